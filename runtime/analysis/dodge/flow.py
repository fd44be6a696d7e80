"""For marks that fall alike on everyone: the way to the nearest safe cell, from every cell."""

import numpy as np

from runtime.analysis.dodge.ground import Ground, Ints, centres
from runtime.analysis.dodge.marks import Mark, is_safe
from runtime.engine.controls import direction_of
from runtime.engine.numbers.units import CELL, CELL_SHIFT, HALF_CELL
from runtime.levels.area import Mask

_MARGIN = 32
"""Cells around the starts in which safety is looked for."""
_FAR = 1 << 40
_DIAGONAL = round(CELL * 2**0.5)
_MOVES = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)]
_TOWARD = np.array([[direction_of(dx, dy) for dx in (-1, 0, 1)] for dy in (-1, 0, 1)])


class Flow:
    def __init__(self, ground: Ground, marks: list[Mark], x: Ints, y: Ints) -> None:
        self._step = ground.step
        rows, columns = (
            slice(max(0, (v.min() >> CELL_SHIFT) - _MARGIN), (v.max() >> CELL_SHIFT) + _MARGIN)
            for v in (y, x)
        )
        floor = np.pad(~ground.walls[rows, columns], 1)
        down, across = np.nonzero(floor)
        x, y = centres(across + columns.start - 1), centres(down + rows.start - 1)
        distance = np.full(floor.shape, _FAR)
        distance[floor] = np.where(is_safe(ground, marks, np.zeros_like(x), x, y), 0, _FAR)
        direction = _spread(floor, distance)

        self._distance = np.full(ground.walls.shape, _FAR)
        self._direction = np.zeros(ground.walls.shape, np.int64)
        self._distance[rows, columns] = distance[1:-1, 1:-1]
        self._direction[rows, columns] = direction
        self.longest_ticks = 2 * int(distance[distance < _FAR].max(initial=0)) // ground.step

    def direction_at(self, x: Ints, y: Ints) -> Ints:
        """In a safe cell, towards its centre. 0 where there is no way."""
        cell = y >> CELL_SHIFT, x >> CELL_SHIFT
        down, across = (HALF_CELL - (v & (CELL - 1)) for v in (y, x))
        row, column = (np.sign(v) * (2 * np.abs(v) > self._step) + 1 for v in (down, across))
        direction: Ints = np.where(
            self._distance[cell] == 0, _TOWARD[row, column], self._direction[cell]
        )
        return direction

    def may_be_safe(self, x: Ints, y: Ints) -> Mask:
        """Sight is costly, so it is only tried beside a cell whose centre is safe."""
        is_near: Mask = self._distance[y >> CELL_SHIFT, x >> CELL_SHIFT] <= 2 * CELL
        return is_near

    def hopeful_ticks(self, x: Ints, y: Ints) -> Ints:
        """A low estimate of the time to safety, allowing for corners that are cut."""
        distance = self._distance[y >> CELL_SHIFT, x >> CELL_SHIFT]
        return np.where(distance < _FAR, (distance * 3 // 4 - 2 * CELL) // self._step, 0)


def _spread(floor: Mask, distance: Ints) -> Ints:
    """Fills in `distance` from its zeros, and gives each inner cell's first direction."""
    height, width = floor.shape

    def beside(dx: int, dy: int) -> tuple[slice, slice]:
        return slice(1 + dy, height - 1 + dy), slice(1 + dx, width - 1 + dx)

    inner = distance[beside(0, 0)]
    direction = np.zeros_like(inner)
    tolls = [
        np.where(
            floor[beside(0, 0)] & floor[beside(dx, 0)] & floor[beside(0, dy)],
            _DIAGONAL if dx and dy else CELL,
            _FAR,
        )
        for dx, dy in _MOVES
    ]
    for _ in range(2 * (width + height)):
        has_changed = False
        for (dx, dy), toll in zip(_MOVES, tolls, strict=True):
            offer = distance[beside(dx, dy)] + toll
            better = offer < inner
            if better.any():
                inner[better], direction[better] = offer[better], direction_of(dx, dy)
                has_changed = True
        if not has_changed:
            break
    return direction
