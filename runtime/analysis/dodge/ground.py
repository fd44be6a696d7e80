"""The engine's walking and sight, for many bodies at once. Tests hold them equal to its own."""

from functools import cached_property
from typing import Final

import numpy as np
from numpy.typing import NDArray

from runtime.engine.controls import heading_of
from runtime.engine.numbers.angles import x_part, y_part
from runtime.engine.numbers.units import CELL, CELL_SHIFT, HALF_CELL
from runtime.engine.space.motion import BODY
from runtime.levels.area import Mask

Ints = NDArray[np.int64]

DIRECTIONS: Final = np.arange(1, 9)
"""As in the engine's inputs: clockwise from east, with 0 for standing."""

_FENCE = 2
_SLACK = HALF_CELL - BODY - 1


def centres(cells: Ints) -> Ints:
    return (cells << CELL_SHIFT) + HALF_CELL


class Ground:
    def __init__(self, walls: Mask, step: int) -> None:
        """`walls` is indexed `[y, x]`, and `step` is the length walked in a tick."""
        self.walls = walls
        self.step = step
        headings = [heading_of(direction) for direction in range(1, 9)]
        self.dx = np.array([0, *(x_part(heading, step) for heading in headings)], np.int64)
        self.dy = np.array([0, *(y_part(heading, step) for heading in headings)], np.int64)
        self._fenced = np.pad(walls, _FENCE, constant_values=True)
        self._stride = self._fenced.shape[1]
        self._flat = self._fenced.ravel()

    @cached_property
    def _cramped(self) -> Mask:
        """The cells that touch a wall. From any other, a step meets nothing."""
        if self.step + BODY >= CELL:
            return np.ones_like(self._flat)
        wide = self._fenced | np.roll(self._fenced, 1, 0) | np.roll(self._fenced, -1, 0)
        cramped: Mask = (wide | np.roll(wide, 1, 1) | np.roll(wide, -1, 1)).ravel()
        return cramped

    def _index(self, cell_x: Ints, cell_y: Ints) -> Ints:
        index: Ints = cell_y * self._stride + cell_x + _FENCE * (self._stride + 1)
        return index

    def _is_wall(self, cell_x: Ints, cell_y: Ints) -> Mask:
        return self._flat[self._index(cell_x, cell_y)]

    def walk(self, x: Ints, y: Ints, direction: Ints) -> tuple[Ints, Ints]:
        """Where each body is after one tick."""
        dx, dy = self.dx[direction], self.dy[direction]
        to_x, to_y = x + dx, y + dy
        near = np.flatnonzero(self._cramped[self._index(x >> CELL_SHIFT, y >> CELL_SHIFT)])
        if near.size:
            near = near[self._may_touch(x[near], y[near], to_x[near], to_y[near])]
        if near.size:
            to_x[near], to_y[near] = self._slide(x[near], y[near], dx[near], dy[near])
        return to_x, to_y

    def _may_touch(self, x: Ints, y: Ints, to_x: Ints, to_y: Ints) -> Mask:
        """Whether a wall lies under a corner of the box that the step sweeps."""
        if self.step + 2 * BODY >= CELL:  # The box may then span a wall between its corners.
            return np.ones(x.size, bool)
        left, right = np.minimum(x, to_x) - BODY, np.maximum(x, to_x) + BODY
        top, bottom = np.minimum(y, to_y) - BODY, np.maximum(y, to_y) + BODY
        first = self._index(left >> CELL_SHIFT, top >> CELL_SHIFT)
        last = self._index(right >> CELL_SHIFT, bottom >> CELL_SHIFT)
        wide, flat = (right >> CELL_SHIFT) - (left >> CELL_SHIFT), self._flat
        touches: Mask = flat[first] | flat[first + wide] | flat[last - wide] | flat[last]
        return touches

    def _slide(self, x: Ints, y: Ints, dx: Ints, dy: Ints) -> tuple[Ints, Ints]:
        to_x = self._advance(x, y, dx, True)
        to_y = self._advance(y, to_x, dy, False)
        cell_x, cell_y = x >> CELL_SHIFT, y >> CELL_SHIFT
        is_open = ~self._is_wall(cell_x + np.sign(dx), cell_y + np.sign(dy))
        for along, across, step, to_along, to_across, aside, horizontal in (
            (x, y, dx, to_x, to_y, dy, True),
            (y, x, dy, to_y, to_x, dx, False),
        ):
            # A body that only clips the edge of an opening is eased into it.
            eased = np.flatnonzero(
                is_open & (aside == 0) & (step != 0) & (to_along != along + step)
            )
            if eased.size:
                spare = np.abs(along + step - to_along)[eased]
                offset = HALF_CELL - (across[eased] & (CELL - 1))
                shift = np.maximum(0, np.minimum(np.abs(offset) - _SLACK, spare))
                to_across[eased] += np.sign(offset) * shift
                rest = np.sign(step[eased]) * (spare - shift)
                to_along[eased] = self._advance(to_along[eased], to_across[eased], rest, horizontal)
        return to_x, to_y

    def _advance(self, along: Ints, across: Ints, step: Ints, horizontal: bool) -> Ints:
        front = np.where(step > 0, BODY, -BODY)
        entered = (along + step + front) >> CELL_SHIFT
        low, high = (across - BODY) >> CELL_SHIFT, (across + BODY) >> CELL_SHIFT
        if horizontal:
            blocked = self._is_wall(entered, low) | self._is_wall(entered, high)
        else:
            blocked = self._is_wall(low, entered) | self._is_wall(high, entered)
        stop = (entered << CELL_SHIFT) + np.where(step > 0, -BODY - 1, CELL + BODY)
        return np.where(blocked, stop, along + step)

    def sees(self, x0: Ints, y0: Ints, x1: Ints, y1: Ints) -> Mask:
        """The far ends lie on the map; the near ones may be anywhere."""
        height, width = self.walls.shape
        x, y = np.clip(x0 >> CELL_SHIFT, -1, width), np.clip(y0 >> CELL_SHIFT, -1, height)
        span_x, span_y = np.abs(x1 - x0), np.abs(y1 - y0)
        edge_x = np.where(x1 >= x0, CELL - (x0 & (CELL - 1)), x0 & (CELL - 1))
        edge_y = np.where(y1 >= y0, CELL - (y0 & (CELL - 1)), y0 & (CELL - 1))
        step_x, step_y = np.where(x1 >= x0, 1, -1), np.where(y1 >= y0, 1, -1) * self._stride
        left_x, left_y = np.abs((x1 >> CELL_SHIFT) - x), np.abs((y1 >> CELL_SHIFT) - y)
        lead, here = edge_y * span_x - edge_x * span_y, self._index(x, y)
        seen = ~self._flat[here]
        rays = np.stack(
            [np.arange(x.size), here, lead, left_x, left_y, step_x, step_y, span_x, span_y]
        )[:, seen & (left_x + left_y > 0)]
        while rays.size:
            ray, here, lead, left_x, left_y, step_x, step_y, span_x, span_y = rays
            sideways = (left_y == 0) | ((left_x > 0) & (lead >= 0))
            grazes = sideways & (lead == 0) & (left_y > 0) & self._flat[here + step_y]
            here += np.where(sideways, step_x, step_y)
            lead += np.where(sideways, -span_y, span_x) << CELL_SHIFT
            left_x -= sideways
            left_y -= ~sideways
            blocked = grazes | self._flat[here]
            seen[ray[blocked]] = False
            rays = rays.compress(~blocked & (left_x + left_y > 0), axis=1)
        return seen
