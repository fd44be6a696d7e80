"""Moving and turning entities, with the tags that say where they face and hang."""

import dataclasses
from array import array
from collections.abc import Callable
from math import floor
from typing import Final, TypeGuard

from runtime.levels.schematic.box import Position, shifted
from runtime.levels.schematic.model import Entity
from runtime.levels.schematic.tags import Compound, TagList

Point = tuple[float, float, float]
Turn = Callable[[float, float], tuple[float, float]]
"""What becomes of a direction's x and z."""
_Facings = dict[int, tuple[int, int]]

_TILE: Final = ("TileX", "TileY", "TileZ")
_SOUTH, _WEST, _NORTH, _EAST = (0, 1), (-1, 0), (0, -1), (1, 0)
_PAINTING_FACINGS: Final = {0: _SOUTH, 1: _WEST, 2: _NORTH, 3: _EAST}
_FRAME_FACINGS: Final = {2: _NORTH, 3: _SOUTH, 4: _WEST, 5: _EAST}
_FRAMES_RENUMBERED: Final = 1456
"""The data version, early in 1.13, before which a frame was numbered as a painting is."""
_FACING_KEYS: Final = ("Facing", "facing", "Direction")


def cell_of(entity: Entity) -> Position:
    """The block that it stands in or hangs from. A point that is no number counts as 0."""
    x, y, z = (n if abs(n) < float("inf") else 0 for n in entity.position)
    is_centred = _is_painting(entity) and not is_at_corner(entity)
    if is_centred and (facing := _facing(entity, _PAINTING_FACINGS)):
        # An even side puts its middle half a block above, or anticlockwise of, its own block.
        x, y, z = x - facing[1] / 4, y - 1 / 4, z + facing[0] / 4
    return floor(x), floor(y), floor(z)


def is_at_corner(entity: Entity) -> bool:
    """Some tools give a hanging entity's block as its position, which turns as a block does."""
    return _hangs(entity) and all(n % 1 == 0 for n in entity.position)


def moved(entity: Entity, offset: Position) -> Entity:
    (x, y, z), (dx, dy, dz) = entity.position, offset
    data = _with_tile_moved(entity.data, offset)
    return dataclasses.replace(entity, position=(x + dx, y + dy, z + dz), data=data)


def turned(entity: Entity, position: Point, turn: Turn, data_version: int) -> Entity:
    """Puts it at another point, looking and moving another way."""
    data = _turned_tags(entity.data, turn)
    is_old = data_version < _FRAMES_RENUMBERED
    facings = _PAINTING_FACINGS if is_old or _is_painting(entity) else _FRAME_FACINGS
    if facing := _facing(entity, facings):
        number = _numbered(facings, turn(*facing))
        data |= {key: type(data[key])(number) for key in _FACING_KEYS if _is_whole(data, key)}
    travel = shifted(cell_of(Entity(entity.id, position, data)), cell_of(entity), -1)
    return dataclasses.replace(entity, position=position, data=_with_tile_moved(data, travel))


def _turned_tags(tags: Compound, turn: Turn) -> Compound:
    data = dict(tags)
    if _holds_numbers(rotation := data.get("Rotation"), 2):
        # Yaw runs clockwise from the south; a mirror makes it run the other way.
        south, west = (_numbered(_PAINTING_FACINGS, turn(*each)) for each in (_SOUTH, _WEST))
        yaw = (90 * south + (1 if (west - south) % 4 == 1 else -1) * rotation[0]) % 360
        data["Rotation"] = _like(rotation, yaw, rotation[1])
    if _holds_numbers(motion := data.get("Motion"), 3):
        x, z = turn(motion[0], motion[2])
        data["Motion"] = _like(motion, x, motion[1], z)
    if isinstance(riders := data.get("Passengers"), TagList):
        each = (_turned_tags(one, turn) if isinstance(one, dict) else one for one in riders)
        data["Passengers"] = TagList(each, riders.element_id)
    return data


def _with_tile_moved(data: Compound, offset: Position) -> Compound:
    """Files count a hanging entity's block from several origins, so it is only ever shifted."""
    if all(_is_whole(data, key) for key in _TILE):
        pairs = zip(_TILE, offset, strict=True)
        data = data | {key: type(data[key])(_wrapped(data[key] + n)) for key, n in pairs}
    tile = data.get("block_pos")
    if isinstance(tile, array) and tile.typecode == "i" and len(tile) == len(offset):
        data = data | {"block_pos": array("i", map(_wrapped, shifted(tuple(tile), offset)))}
    return data


def _numbered(facings: _Facings, direction: tuple[float, float]) -> int:
    return next(number for number, each in facings.items() if each == direction)


def _wrapped(number: int) -> int:
    return (number + 2**31) % 2**32 - 2**31


def _is_painting(entity: Entity) -> bool:
    return entity.id.lower().endswith("painting")


def _hangs(entity: Entity) -> bool:
    return _is_painting(entity) or entity.id.lower().endswith("frame")


def _facing(entity: Entity, facings: _Facings) -> tuple[int, int] | None:
    """None for what does not hang on a wall."""
    numbers = (entity.data[key] for key in _FACING_KEYS if _is_whole(entity.data, key))
    return facings.get(next(numbers, -1)) if _hangs(entity) else None


def _is_whole(data: Compound, key: str) -> bool:
    return isinstance(data.get(key), int)


def _holds_numbers(tag: object, count: int) -> TypeGuard[TagList]:
    return isinstance(tag, TagList) and len(tag) == count and isinstance(tag[0], float)


def _like(old: TagList, *values: float) -> TagList:
    return TagList(map(type(old[0]), values), old.element_id)
