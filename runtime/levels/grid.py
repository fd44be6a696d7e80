"""A room's map: rows of text, one character per cell."""

import re
from collections.abc import Iterator

from runtime.errors import quoted
from runtime.i18n import tr
from runtime.levels.fields import Cell, FieldError
from runtime.limits import MAX_ROOM_SIDE

Rows = tuple[str, ...]

WALL = "#"
FLOOR = "."
SPAWN = "S"
EXIT = "E"

_STRANGER = re.compile(r"[^#.SEse]")


def parse_rows(value: object) -> Rows:
    """Reads a map from a block of text or a list of rows."""
    if isinstance(value, str):
        lines = value.split("\n")
    elif isinstance(value, list | tuple) and all(type(row) is str for row in value):
        lines = list(value)
    elif isinstance(value, list):
        raise FieldError(
            tr(
                "in a list, a row that starts with # is read as a comment and lost; "
                "write 'map: |' and put the rows below it with no dashes"
            )
        )
    else:
        raise FieldError(tr("write 'map: |' and put the rows below it"))

    # Editors turn three dots into an ellipsis as they are typed.
    numbered = [(n, line.strip().replace("…", "...")) for n, line in enumerate(lines)]
    numbered = [(n, row) for n, row in numbered if row]
    if not numbered:
        raise FieldError(tr("the map has no rows; indent them below 'map: |'"))
    width = _usual_width([row for _, row in numbered])
    if len(numbered) <= MAX_ROOM_SIDE:
        for n, row in numbered:
            _check_row(row, n, width)
    if max(width, len(numbered)) > MAX_ROOM_SIDE:
        raise FieldError(
            tr(
                "{width}x{height} cells is beyond the limit of {limit}x{limit}",
                width=width,
                height=len(numbered),
                limit=MAX_ROOM_SIDE,
            )
        )
    return tuple(row.upper() for _, row in numbered)


def _usual_width(rows: list[str]) -> int:
    """The commonest length, so that the odd row is blamed even when it is the first."""
    counts: dict[int, int] = {}
    for row in rows:
        counts[len(row)] = counts.get(len(row), 0) + 1
    return max(counts, key=counts.__getitem__)


def _check_row(row: str, number: int, width: int) -> None:
    if stranger := _STRANGER.search(row):
        cause = tr(
            "unknown character {character} in column {column}; "
            "below 'map: |', use # for wall, . for floor, S for spawn and E for exit",
            character=quoted(stranger.group()),
            column=stranger.start() + 1,
        )
        raise FieldError(cause, row=number)
    if len(row) != width:
        cause = tr(
            "this row is {found} cells wide, but the others are {width}",
            found=len(row),
            width=width,
        )
        raise FieldError(cause, row=number)


def find(rows: Rows, tile: str) -> Iterator[Cell]:
    """The cells that hold a tile, in reading order."""
    for y, row in enumerate(rows):
        x = row.find(tile)
        while x >= 0:
            yield x, y
            x = row.find(tile, x + 1)
