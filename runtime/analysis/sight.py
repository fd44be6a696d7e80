"""Every cell that one cell can see: the engine's answer, for a whole neighbourhood at once."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil, floor

import numpy as np

from runtime.engine.numbers.units import CELL, length
from runtime.levels.area import Area, Mask
from runtime.levels.fields import Cell
from runtime.levels.grid import WALL
from runtime.levels.room import Room

LEAST_SIGHT = 12
"""Cells within which a monster notices a ship, however short its range."""

Window = tuple[slice, slice]
"""The part of a `[y, x]` array that a mask covers."""

_WALLS = re.compile(f"{WALL}+")
_PAST_DIAGONAL = 1.0001


class Sightlines:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._columns = ["".join(column) for column in zip(*room.map, strict=True)]

    def seen_from(self, cell: Cell, reach: int) -> tuple[Window, Mask]:
        """The cells whose centres are in sight, and within `reach` in the engine's units."""
        room, (x, y), cells = self._room, cell, reach // CELL
        if room.is_wall(cell):
            return (slice(0, 0), slice(0, 0)), np.zeros((0, 0), bool)
        left, right = max(0, x - cells), min(room.width, x + cells + 1)
        top, bottom = max(0, y - cells), min(room.height, y + cells + 1)
        seen = np.zeros((bottom - top, right - left), bool)
        seen[y - top, x - left] = True
        for way in (1, -1):
            for row, first, end in _quarter(room.map, y, x, way, cells):
                seen[row - top, first - left : end - left] = True
            for column, first, end in _quarter(self._columns, x, y, way, cells):
                seen[first - top : end - top, column - left] = True
        down, across = np.arange(top - y, bottom - y), np.arange(left - x, right - x)
        seen &= down[:, None] ** 2 + across**2 <= reach**2 // CELL**2
        return (slice(top, bottom), slice(left, right)), seen


def _quarter(
    lines: Sequence[str], start: int, side: int, way: int, reach: int
) -> Iterator[tuple[int, int, int]]:
    """Crosses one line of cells after another, keeping the slopes that no wall has touched.

    Gives each run of seen cells as its line, its first cell and its end.
    """
    beams = [(-_PAST_DIAGONAL, _PAST_DIAGONAL)]
    size = len(lines[0])
    for depth in range(1, reach + 1):
        number = start + way * depth
        if not beams or not 0 <= number < len(lines):
            return
        least, most = max(0, side - depth), min(size - 1, side + depth)
        # A diagonal also grazes a corner of the line before.
        before = lines[number - way]
        if side - least == depth and before[least] == WALL:
            beams[0] = max(beams[0][0], -1), beams[0][1]
        if most - side == depth and before[most] == WALL:
            beams[-1] = beams[-1][0], min(beams[-1][1], 1)
        near, far, passing = depth - 0.5, depth + 0.5, []
        for low, high in beams:
            first = max(least, side + floor(low * depth) - 1)
            last = min(most, side + ceil(high * depth) + 1)
            for run in _WALLS.finditer(lines[number], first, max(first, last + 1)):
                left, right = run.start() - side - 0.5, run.end() - side - 0.5
                shade = min(left / near, left / far, high)
                if low < shade:
                    passing.append((low, shade))
                low = max(low, right / near, right / far)
            if low < high:
                passing.append((low, high))
        beams = passing
        for low, high in beams:
            first, last = floor(low * depth), ceil(high * depth)
            while first / depth <= low:
                first += 1
            while last / depth >= high:
                last -= 1
            first, last = max(least, side + first), min(most, side + last)
            if first <= last:
                yield number, first, last + 1


@dataclass(frozen=True)
class Coverage:
    in_range: Area
    in_sight: Area
    """Where a ship is noticed, or struck by a global attack."""


def coverage(room: Room, monsters: Sequence[tuple[str, Cell]]) -> Coverage:
    """What monsters, given by type and cell, cover between them from where they stand."""
    lines = Sightlines(room)
    in_range, in_sight = np.zeros((2, room.height, room.width), bool)
    for name, cell in set(monsters):
        monster = room.monsters[name]
        reach = monster.stats.range
        sight = room.width + room.height if monster.global_attack else max(reach, LEAST_SIGHT)
        for covered, cells in ((in_range, reach), (in_sight, sight)):
            window, seen = lines.seen_from(cell, length(cells))
            covered[window] |= seen
    return Coverage(Area.of_mask(in_range), Area.of_mask(in_sight))
