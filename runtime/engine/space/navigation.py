"""Paths around walls. The caches change how fast an answer comes, never what it is."""

from typing import Final

from runtime.engine.numbers.angles import angle_of
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CELL_SHIFT, centre_of
from runtime.engine.space.terrain import UNREACHED, Region, Terrain

NO_WAY: Final = -1
NEARBY: Final = 24
"""How many cells `field_near` covers at least, on each side of its goal."""

_CACHED_CELLS: Final = 6_000_000
_ROW_SHIFT: Final = 28
_PATCH: Final = 16


class PathField:
    """Steps from each cell to one goal, searched only as far as anyone has asked."""

    def __init__(self, region: Region, goal_x: i64, goal_y: i64) -> None:
        self.region = region
        self._steps = region.cells.copy()
        self._frontier: list[int] = []
        self._depth = 0
        goal = region.index(goal_x, goal_y)
        if self._steps[goal] == UNREACHED:
            self._steps[goal] = 0
            self._frontier.append(goal)

    def steps_from(self, cell_x: i64, cell_y: i64) -> i64:
        """The number of side steps to the goal; negative if there is no way."""
        index = self.region.index(cell_x, cell_y)
        while self._steps[index] == UNREACHED and self._frontier:
            self._widen()
        return self._steps[index]

    def heading_from(self, x: i64, y: i64) -> i64:
        """The angle from a point to the next cell on the way; NO_WAY at the goal or cut off."""
        cell_x, cell_y = x >> CELL_SHIFT, y >> CELL_SHIFT
        nearer = self.steps_from(cell_x, cell_y) - 1
        if nearer < 0:
            return NO_WAY
        steps, width = self._steps, self.region.width
        index = self.region.index(cell_x, cell_y)
        dx: i64 = 1 if steps[index + 1] == nearer else -1 if steps[index - 1] == nearer else 0
        dy: i64 = (
            1 if steps[index + width] == nearer else -1 if steps[index - width] == nearer else 0
        )
        if dx and dy and steps[index + dx + dy * width] != nearer - 1:
            dy = 0
        return angle_of(centre_of(cell_x + dx) - x, centre_of(cell_y + dy) - y)

    def _widen(self) -> None:
        steps, width = self._steps, self.region.width
        self._depth += 1
        reached: list[int] = []
        for index in self._frontier:
            for neighbour in (index + 1, index - 1, index + width, index - width):
                if steps[neighbour] == UNREACHED:
                    steps[neighbour] = self._depth
                    reached.append(neighbour)
        self._frontier = reached


class Navigator:
    """Hands out path fields, forgetting the oldest to stay within a bound on memory."""

    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self._fields: dict[int, PathField] = {}
        self._cells = 0
        self._latest: PathField | None = None
        self._latest_key: i64 = 0
        self._near: PathField | None = None
        self._near_key: i64 = 0

    def field_near(self, cell_x: i64, cell_y: i64) -> PathField:
        """A small field, for a goal that never comes back: only the latest is kept."""
        key, field = (cell_y << _ROW_SHIFT) + cell_x, self._near
        if field is not None and key == self._near_key:
            return field
        left, top = (cell_x & -_PATCH) - NEARBY, (cell_y & -_PATCH) - NEARBY
        if field is not None and field.region.left + 1 == left and field.region.top + 1 == top:
            region = field.region
        else:
            region = Region(self.terrain, left, top, _PATCH + 2 * NEARBY, _PATCH + 2 * NEARBY)
        field = PathField(region, cell_x, cell_y)
        self._near, self._near_key = field, key
        return field

    def field_to(self, cell_x: i64, cell_y: i64) -> PathField:
        key = (cell_y << _ROW_SHIFT) + cell_x
        # A whole pack asks for the same field, one after the other.
        if self._latest is not None and key == self._latest_key:
            return self._latest
        field = self._fields.get(key)
        if field is None:
            field = PathField(self.terrain.region_around(cell_x, cell_y), cell_x, cell_y)
            self._cells += len(field.region.cells)
            while self._cells > _CACHED_CELLS and self._fields:
                self._cells -= len(self._fields.pop(next(iter(self._fields))).region.cells)
            self._fields[key] = field
        self._latest, self._latest_key = field, key
        return field

    def lasting_field_to(self, cell_x: i64, cell_y: i64) -> PathField:
        """The same, for a field that is costly to search again: it is forgotten last."""
        field = self.field_to(cell_x, cell_y)
        key = (cell_y << _ROW_SHIFT) + cell_x
        self._fields[key] = self._fields.pop(key)
        return field
