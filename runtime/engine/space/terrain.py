"""Walls, and the lines that they block. Coordinates are signed, and walls never move."""

from typing import Final

from mypy_extensions import mypyc_attr

from runtime.engine.numbers.angles import x_part, y_part
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CELL, CELL_SHIFT

UNREACHED: Final = -1
BLOCKED: Final = -2

_CLEAR: Final = -1
_VAST_CELLS: Final = 96 * 96


class Region:
    """The cells that a path search may cover, in reading order, fenced by a ring of wall."""

    def __init__(self, terrain: "Terrain", left: i64, top: i64, width: i64, height: i64) -> None:
        self.left = left - 1
        self.top = top - 1
        self.width = width + 2
        self.height = height + 2
        self.cells = [BLOCKED] * (self.width * self.height)
        for y in range(top, top + height):
            start = self.index(left, y)
            for x in range(width):
                if not terrain.is_wall(left + x, y):
                    self.cells[start + x] = UNREACHED

    def index(self, cell_x: i64, cell_y: i64) -> i64:
        """A cell's place in `cells`. All that lies outside shares the fence's corner."""
        x = cell_x - self.left
        y = cell_y - self.top
        return y * self.width + x if 0 <= x < self.width and 0 <= y < self.height else 0


@mypyc_attr(allow_interpreted_subclasses=True)
class Terrain:
    """A grid of walls, bounded or endless."""

    def is_wall(self, cell_x: i64, cell_y: i64) -> bool:
        raise NotImplementedError

    def region_around(self, cell_x: i64, cell_y: i64) -> Region:
        """Where paths to a cell are searched."""
        raise NotImplementedError

    def is_vast(self) -> bool:
        """Whether a region is too large to search each time that a player changes cell."""
        return False

    def sees(self, x0: i64, y0: i64, x1: i64, y1: i64) -> bool:
        """Whether no wall lies between two points."""
        return self._first_wall(x0, y0, x1, y1) == _CLEAR

    def open_length(self, x: i64, y: i64, angle: i64, distance: i64) -> i64:
        """How much of a line lies before the first wall."""
        share = self._first_wall(x, y, x + x_part(angle, distance), y + y_part(angle, distance))
        return distance if share == _CLEAR else (distance * share) >> CELL_SHIFT

    def _first_wall(self, x0: i64, y0: i64, x1: i64, y1: i64) -> i64:
        """Walks the cells under a line. Gives the share of it before a wall, out of CELL."""
        x, y = x0 >> CELL_SHIFT, y0 >> CELL_SHIFT
        last_x, last_y = x1 >> CELL_SHIFT, y1 >> CELL_SHIFT
        if self.is_wall(x, y):
            return 0
        if x1 >= x0:
            step_x, span_x, edge_x = 1, x1 - x0, ((x + 1) << CELL_SHIFT) - x0
        else:
            step_x, span_x, edge_x = -1, x0 - x1, x0 - (x << CELL_SHIFT)
        if y1 >= y0:
            step_y, span_y, edge_y = 1, y1 - y0, ((y + 1) << CELL_SHIFT) - y0
        else:
            step_y, span_y, edge_y = -1, y0 - y1, y0 - (y << CELL_SHIFT)

        while x != last_x or y != last_y:
            lead = edge_y * span_x - edge_x * span_y
            if y == last_y or (x != last_x and lead >= 0):
                # Exactly through a corner, the walls on both sides of it count.
                grazes = lead == 0 and y != last_y and self.is_wall(x, y + step_y)
                x += step_x
                if grazes or self.is_wall(x, y):
                    return (edge_x << CELL_SHIFT) // span_x
                edge_x += CELL
            else:
                y += step_y
                if self.is_wall(x, y):
                    return (edge_y << CELL_SHIFT) // span_y
                edge_y += CELL
        return _CLEAR


class BoundedTerrain(Terrain):
    """A room. Outside it is wall."""

    def __init__(self, width: i64, height: i64, walls: bytes) -> None:
        self.width = width
        self.height = height
        self._walls = walls
        self._region: Region | None = None

    def is_wall(self, cell_x: i64, cell_y: i64) -> bool:
        if 0 <= cell_x < self.width and 0 <= cell_y < self.height:
            return self._walls[cell_y * self.width + cell_x] != 0
        return True

    def region_around(self, cell_x: i64, cell_y: i64) -> Region:
        if self._region is None:
            self._region = Region(self, 0, 0, self.width, self.height)
        return self._region

    def is_vast(self) -> bool:
        return self.width * self.height > _VAST_CELLS
