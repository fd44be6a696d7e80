"""Gives a room another size."""

from dataclasses import dataclass
from typing import Final

import numpy as np

from runtime.errors import InputError
from runtime.i18n import tr
from runtime.levels.area import Area, Mask
from runtime.levels.edit.things import MarkerRef, Thing, remove_things, things, update_things
from runtime.levels.edit.tiles import set_tiles
from runtime.levels.edit.walls import paint
from runtime.levels.fields import Cell
from runtime.levels.grid import FLOOR, WALL
from runtime.levels.room import Room
from runtime.limits import MAX_ROOM_SIDE

Anchor = tuple[int, int]
"""The part of the room that stays put: 0, 1 or 2 from the left, then from the top."""

TOP_LEFT: Final = (0, 0)
CENTRE: Final = (1, 1)

_SIDES = (np.s_[:, :1], np.s_[:1, :], np.s_[:, -1:], np.s_[-1:, :])
"""Left, top, right and bottom."""


@dataclass(frozen=True)
class Resized:
    room: Room
    shift: Cell
    """Where the old top left corner now lies."""
    lost: dict[Thing, Cell]
    """What was cut off, with its cell in the old room."""
    lost_walls: int
    """Not counting a border that was kept."""


def has_border(room: Room) -> bool:
    walls = room.wall_mask()
    return any(_is_border(walls[side]) for side in _SIDES)


def resize(
    room: Room, width: int, height: int, anchor: Anchor = TOP_LEFT, keep_border: bool = False
) -> Resized:
    """New cells are floor. With `keep_border`, each walled side moves with the room's edge."""
    if not (1 <= width <= MAX_ROOM_SIDE and 1 <= height <= MAX_ROOM_SIDE):
        raise InputError(tr("A room is 1 to {limit} cells a side.", limit=MAX_ROOM_SIDE))
    if (width, height) == (room.width, room.height):
        return Resized(room, (0, 0), {}, 0)
    # Rounded towards zero, so that shrinking takes back exactly what growing added.
    dx = int((width - room.width) * anchor[0] / 2)
    dy = int((height - room.height) * anchor[1] / 2)
    growth = (dx, dy, width - room.width - dx, height - room.height - dy)

    def carried(mask: Mask) -> Mask:
        return Area(dx, dy, mask).window(0, 0, width, height)

    old = room.wall_mask()
    borders = [
        (side, moved)
        for side, moved in zip(_SIDES, growth, strict=True)
        if keep_border and _is_border(old[side])
    ]
    staying, inner = np.ones_like(old), old.copy()
    for side, moved in borders:
        inner[side] = False
        if moved:
            staying[side] = False
    # A side that does not move keeps its doorways, and is only made longer.
    fresh, laid = ~carried(staying), np.zeros((height, width), np.bool_)
    for side, moved in borders:
        laid[side] |= True if moved else fresh[side]

    lost: dict[Thing, Cell] = {}
    kept: dict[Thing, Cell] = {}
    for thing, cell in things(room):
        x, y = cell[0] + dx, cell[1] + dy
        if 0 <= x < width and 0 <= y < height and not laid[y, x]:
            kept[thing] = (x, y)
        else:
            lost[thing] = cell
    resized = update_things(room, {thing: {"at": cell} for thing, cell in kept.items()})
    resized = remove_things(resized, lost).model_copy(update={"map": (FLOOR * width,) * height})
    resized = paint(resized, Area(0, 0, carried(old & staying) | laid), WALL)
    markers = {cell: thing.tile for thing, cell in kept.items() if isinstance(thing, MarkerRef)}
    lost_walls = int(inner.sum() - (carried(inner) & ~laid).sum())
    return Resized(set_tiles(resized, markers), (dx, dy), lost, lost_walls)


def _is_border(side: Mask) -> bool:
    return 2 * int(side.sum()) > side.size
