"""JSON as text: the line on which a value stands, and a layout that diffs well."""

import json
import re

from runtime.levels.fields import KeyPath

_GAP = re.compile(r"[\s,:]*")
_decode = json.JSONDecoder().raw_decode


def json_line(text: str, path: KeyPath) -> int:
    """The line of the deepest part of a path that a valid document holds."""
    found = value = _skip(text, 0)
    for step in path:
        entry = _entry(text, value, step)
        if entry is None:
            break
        found, value = entry
    return text.count("\n", 0, found) + 1


def _skip(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _entry(text: str, start: int, step: str | int) -> tuple[int, int] | None:
    """Where an entry of the collection at `start` begins, and where its value does."""
    if text[start] != ("[" if isinstance(step, int) else "{"):
        return None
    position, index = _skip(text, start + 1), 0
    while text[position] not in "]}":
        key, value = index, position
        if isinstance(step, str):
            key, end = _decode(text, position)
            value = _skip(text, end)
        if key == step:
            return position, value
        position, index = _skip(text, _decode(text, value)[1]), index + 1
    return None


def dump_json(value: object) -> bytes:
    """Indented, with each innermost object or list of numbers on one line."""
    return (_laid_out(value, "") + "\n").encode()


def _laid_out(value: object, indent: str) -> str:
    inner = indent + "  "
    if isinstance(value, dict) and not all(map(_is_flat, value.values())):
        lines = (f"{inner}{_plain(key)}: {_laid_out(each, inner)}" for key, each in value.items())
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and not _is_flat(value):
        return "[\n" + ",\n".join(inner + _laid_out(each, inner) for each in value) + f"\n{indent}]"
    return _plain(value)


def _is_flat(value: object) -> bool:
    if isinstance(value, list):
        return not value or isinstance(value[0], int | float)
    return not isinstance(value, dict)


def _plain(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
