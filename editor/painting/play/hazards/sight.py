"""The exact outline of what a point can see, which is where walls give no cover from it."""

import re
from collections.abc import Sequence
from math import floor, inf

from runtime.engine.world import World
from runtime.levels.grid import WALL, Rows

Point = tuple[float, float]

_WALLS = re.compile(f"{WALL}+")
_TINY = 1e-9
_FARTHEST = 48
"""Cells: beyond any view of an endless world."""


class Sight:
    def __init__(self, rows: Rows) -> None:
        # Fenced with wall, so that every line of sight ends.
        fence = WALL * (len(rows[0]) + 2)
        self._rows = [fence, *(WALL + row + WALL for row in rows), fence]
        self._columns = ["".join(column) for column in zip(*self._rows, strict=True)]

    def outline(self, x: float, y: float, reach: float = inf) -> list[Point]:
        """A polygon in cells, cut off by a square a little more than `reach` from the point."""
        column, row = floor(x) + 1, floor(y) + 1
        inside = 0 <= row < len(self._rows) and 0 <= column < len(self._columns)
        if not inside or self._rows[row][column] == WALL:
            return []
        east, west = (_sweep(self._columns, x + 1, y + 1, way, reach) for way in (1, -1))
        south, north = (_sweep(self._rows, y + 1, x + 1, way, reach) for way in (1, -1))
        return [
            *((x + depth, y + aside) for depth, aside in east),
            *((x + aside, y + depth) for depth, aside in reversed(south)),
            *((x - depth, y + aside) for depth, aside in reversed(west)),
            *((x + aside, y - depth) for depth, aside in north),
        ]


class NearSight:
    """The same in a world with no edge, of which it reads only the cells around the point."""

    def __init__(self, world: World) -> None:
        self.world = world

    def outline(self, x: float, y: float, reach: float = inf) -> list[Point]:
        span, is_wall = int(min(reach, _FARTHEST)) + 2, self.world.terrain.is_wall
        left, top, side = floor(x) - span, floor(y) - span, range(2 * span + 1)
        rows = tuple(
            "".join([WALL if is_wall(left + dx, top + dy) else " " for dx in side]) for dy in side
        )
        return [(a + left, b + top) for a, b in Sight(rows).outline(x - left, y - top, reach)]


def _sweep(lines: Sequence[str], start: float, side: float, way: int, reach: float) -> list[Point]:
    """A quarter of the view, crossing one line of cells after another, as (depth, aside) points.

    It keeps the ranges of slope that no wall has stopped yet.
    """
    beams = [(-1.0, 1.0)]
    stopped: list[tuple[float, list[Point]]] = []
    number = floor(start)
    while beams:
        edge = number - start if way > 0 else start - number - 1
        near, far = max(edge, _TINY), max(edge + 1, _TINY)
        if near > reach:
            stopped += [(low, [(near, low * near), (near, high * near)]) for low, high in beams]
            break
        passing = []
        for low, high in beams:
            first = max(0, floor(side + min(low * near, low * far)))
            last = floor(side + max(high * near, high * far))
            for run in _WALLS.finditer(lines[number], first, last + 1):
                left, right = run.start() - side, run.end() - side
                hit_from = max(low, min(left / near, left / far))
                hit_to = min(high, max(right / near, right / far))
                if hit_from < hit_to:
                    if hit_from > low + _TINY:
                        passing.append((low, hit_from))
                    stopped.append((hit_from, _face(left, right, near, hit_from, hit_to)))
                    low = hit_to
            if high > low + _TINY:
                passing.append((low, high))
        beams = passing
        number += way
    return [point for _, points in sorted(stopped) for point in points]


def _face(left: float, right: float, near: float, low: float, high: float) -> list[Point]:
    """Where a range of slopes meets a run of wall: on its front, or on the flank toward the eye."""
    flank = left if left > 0 else right if right < 0 else 0
    corner = [flank / near] if flank and low < flank / near < high else []
    points = []
    for slope in (low, *corner, high):
        depth = max(near, flank / slope) if flank else near
        points.append((depth, slope * depth))
    return points
