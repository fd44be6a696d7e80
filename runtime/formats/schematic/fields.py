"""Typed reading of tags, with errors that name the tag, and the small tags that writers need."""

import math
from array import array
from collections.abc import Collection, Iterable, Sequence
from typing import Any, TypeVar

from runtime.errors import InputError, quoted
from runtime.i18n import tr
from runtime.levels.schematic.box import Position
from runtime.levels.schematic.tags import Compound, Double, Int, TagList

Point = tuple[float, float, float]

T = TypeVar("T")


def need(tags: Compound, key: str, kind: type[T]) -> T:
    if key not in tags:
        raise InputError(tr("the tag {tag} is missing", tag=quoted(key)))
    value = tags[key]
    if not isinstance(value, kind):
        raise wrong_type(key)
    return value


def optional(tags: Compound, key: str, kind: type[T], default: T) -> T:
    return need(tags, key, kind) if key in tags else default


def lenient(tags: Compound, key: str, kind: type[T], default: T) -> T:
    """For a tag that a build can do without: one of another type is as good as none."""
    value = tags.get(key)
    return value if isinstance(value, kind) else default


def array_at(tags: Compound, key: str, code: str) -> "array[int]":
    values: array[int] = need(tags, key, array)
    if values.typecode != code:
        raise wrong_type(key)
    return values


def compounds(tags: Compound, key: str) -> Sequence[Compound]:
    """Empty if the list is absent."""
    items = optional(tags, key, TagList, TagList())
    if items and not isinstance(items[0], dict):
        raise wrong_type(key)
    return items


def position_at(tags: Compound, key: str, default: Position | None = None) -> Position:
    """From an array, a list or a compound of x, y and z: tools differ."""
    if key not in tags and default is not None:
        return default
    value = need(tags, key, object)
    if isinstance(value, dict):
        return position_in(value)
    x, y, z = map(int, _three(value, key, int))
    return x, y, z


def position_in(tags: Compound, prefix: str = "") -> Position:
    keys = [prefix + axis for axis in ("XYZ" if prefix else "xyz")]
    x, y, z = (int(need(tags, key, int)) for key in keys)
    return x, y, z


def point_at(tags: Compound, key: str, base: Position = (0, 0, 0)) -> Point:
    """Counted from `base`."""
    x, y, z = map(float, _three(need(tags, key, object), key, int | float))
    if not all(map(math.isfinite, (x, y, z))):
        raise wrong_type(key)
    return x - base[0], y - base[1], z - base[2]


def point_tag(point: Point, base: Position, entry: Compound, key: str) -> Any:
    """The reverse of `point_at`. The entry's own tag serves if it still fits, as sums round."""
    if key in entry and point_at(entry, key, base) == point:
        return entry[key]
    return TagList(Double(n + offset) for n, offset in zip(point, base, strict=True))


def int_array(numbers: Iterable[int]) -> "array[int]":
    try:
        return array("i", numbers)
    except OverflowError as error:
        raise InputError(tr("a position is too far away for the format")) from error


def int_list(numbers: Iterable[int]) -> TagList:
    return TagList(map(Int, numbers))


def xyz(position: Position, prefix: str = "") -> Compound:
    axes = "XYZ" if prefix else "xyz"
    return {prefix + axis: Int(n) for axis, n in zip(axes, position, strict=True)}


def negated(position: Position) -> Position:
    return -position[0], -position[1], -position[2]


def without(tags: Compound, keys: Collection[str]) -> Compound:
    return {key: value for key, value in tags.items() if key not in keys}


def only(tags: Compound, keys: Collection[str]) -> Compound:
    return {key: tags[key] for key in keys if key in tags}


def hollowed(tags: Compound, lists: Collection[str], dropped: Collection[str] = ()) -> Compound:
    """Without some tags, and with some lists emptied: `put_list` fills them again."""
    return {
        key: TagList((), value.element_id) if key in lists and type(value) is TagList else value
        for key, value in without(tags, dropped).items()
    }


def put_list(tags: Compound, key: str, items: Sequence[Compound]) -> None:
    """With no items, the list stays as it was: absent, or empty with its declared type."""
    if items:
        tags[key] = TagList(items)


def private_paths(tags: Compound, shared: Collection[str], prefix: str = "") -> tuple[str, ...]:
    """The tags that hold something and are not among those that every format has a place for."""
    empty: tuple[object, ...] = ("", [], {})
    return tuple(prefix + key for key, value in without(tags, shared).items() if value not in empty)


def wrong_type(key: str) -> InputError:
    return InputError(tr("the tag {tag} does not hold what the format requires", tag=quoted(key)))


def _three(value: object, key: str, kind: Any) -> Sequence[Any]:
    if not isinstance(value, array | list) or len(value) != 3 or not isinstance(value[0], kind):
        raise wrong_type(key)
    return value
