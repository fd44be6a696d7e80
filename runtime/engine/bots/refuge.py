"""Leaving blasts, pools and bosses' marks, and taking cover from global attacks."""

from typing import Final

from runtime.engine.bots.course import Course
from runtime.engine.bots.geometry import span
from runtime.engine.bots.senses import Senses
from runtime.engine.entities import Hazard, HazardKind, Player
from runtime.engine.numbers.units import CELL, CELL_SHIFT, centre_of
from runtime.engine.space.terrain import Terrain
from runtime.engine.tick.hazards import covers
from runtime.engine.world import World

NEVER: Final = 1 << 30

_MARGIN: Final = CELL // 4
_SPARE_TICKS: Final = 14
_MOST_CELLS: Final = 500
_RETRY_TICKS: Final = 10
_SIDES: Final = [(1, 0), (0, 1), (-1, 0), (0, -1)]
_WAYS: Final = [*_SIDES, (1, 1), (-1, 1), (-1, -1), (1, -1)]
_LONGEST_RUN: Final = 400
"""In tenths of a cell, as are the next two."""
_DIAGONAL: Final = 14
_PAST_A_BODY: Final = 25
_BODY_BERTH: Final = 3 * CELL


def in_area(terrain: Terrain, area: Hazard, x: int, y: int) -> bool:
    """Whether a point is in a blast or a pool, or too near its edge for comfort."""
    if area.kind is HazardKind.ATTACK:
        return covers(terrain, area, x, y) or _is_exposed(terrain, area, x, y)
    return span(x - area.x, y - area.y) < area.radius + _MARGIN and terrain.sees(
        area.x, area.y, x, y
    )


class Refuge:
    def __init__(self, senses: Senses) -> None:
        self._senses = senses
        self._course: Course | None = None
        self._hiding_until = 0
        self._retry_at = 0
        self.struck_in = NEVER
        """Ticks until it is hurt, if it stays where it is."""
        self.is_late = False
        """Whether walking will not get it out in time."""

    def seek(self, world: World, me: Player, speed: int) -> Course | None:
        """The way to safety, when it is time to take it."""
        senses, tick = self._senses, world.tick
        area_in = global_in = NEVER
        self.struck_in = NEVER
        for area in senses.areas:
            if in_area(world.terrain, area, me.x, me.y):
                area_in = min(area_in, max(area.strike - tick, 0))
        for attack in senses.global_attacks:
            global_in = min(global_in, attack.strike - tick)
            if covers(world.terrain, attack, me.x, me.y):
                self.struck_in = min(self.struck_in, attack.strike - tick)
        self.struck_in = min(self.struck_in, area_in)
        self.is_late = False
        if area_in == NEVER and global_in == NEVER:
            self._course = None
            return None

        course = self._safe_course(world, me, area_in != NEVER)
        if course is None:
            self.is_late = True
            return None
        walk = course.steps(me) * CELL // max(speed, 1)
        self.is_late = walk > self.struck_in
        if global_in <= walk + _SPARE_TICKS:
            self._hiding_until = tick + global_in
        if area_in != NEVER or tick < self._hiding_until:
            return course
        return None

    def _safe_course(self, world: World, me: Player, is_in_area: bool) -> Course | None:
        course = self._course
        if course is not None and not self._is_safe(world.terrain, course.x, course.y, True):
            course = None
        # Until it sets off, it moves about, and so the nearest cover changes.
        is_stale = course is None or not (is_in_area or world.tick < self._hiding_until)
        if is_stale and (world.tick >= self._retry_at or course is not self._course):
            course = self._straight_run(world, me) or self._search(world, me, True)
            if course is None and is_in_area and self._senses.global_attacks:
                course = self._search(world, me, False)
            if course is None or not is_in_area:
                self._retry_at = world.tick + _RETRY_TICKS
        self._course = course
        return course

    def _straight_run(self, world: World, me: Player) -> Course | None:
        """The shortest straight way out of a boss's marks, which may be too large to search."""
        terrain, senses = world.terrain, self._senses
        if not senses.bodies and not any(a.kind is HazardKind.ATTACK for a in senses.areas):
            return None
        best_x = best_y = 0
        least = _LONGEST_RUN
        for dx, dy in _WAYS:
            x, y = me.x >> CELL_SHIFT, me.y >> CELL_SHIFT
            cost = 0
            while cost < least:
                if self._is_safe(terrain, centre_of(x), centre_of(y), True):
                    best_x, best_y, least = x, y, cost
                    break
                if terrain.is_wall(x + dx, y) or terrain.is_wall(x, y + dy):
                    break
                x, y = x + dx, y + dy
                if terrain.is_wall(x, y):
                    break
                cost += _DIAGONAL if dx and dy else 10
                for body in senses.bodies:
                    if span(body.x - centre_of(x), body.y - centre_of(y)) < _BODY_BERTH:
                        cost += _PAST_A_BODY
        return Course(world, best_x, best_y) if least < _LONGEST_RUN else None

    def _search(self, world: World, me: Player, with_cover: bool) -> Course | None:
        """Spreads out from the ship to the nearest safe cell."""
        terrain = world.terrain
        start = (me.x >> CELL_SHIFT, me.y >> CELL_SHIFT)
        queue = [start]
        queued = {start}
        for index in range(_MOST_CELLS):
            if index == len(queue):
                break
            x, y = queue[index]
            if self._is_safe(terrain, centre_of(x), centre_of(y), with_cover):
                return Course(world, x, y)
            for dx, dy in _SIDES:
                cell = (x + dx, y + dy)
                if not terrain.is_wall(x + dx, y + dy) and cell not in queued:
                    queued.add(cell)
                    queue.append(cell)
        return None

    def _is_safe(self, terrain: Terrain, x: int, y: int, with_cover: bool) -> bool:
        for area in self._senses.areas:
            if in_area(terrain, area, x, y):
                return False
        if with_cover:
            for attack in self._senses.global_attacks:
                if _is_exposed(terrain, attack, x, y):
                    return False
        return True


def _is_exposed(terrain: Terrain, attack: Hazard, x: int, y: int) -> bool:
    """A ship never stops dead on a point, so cover must hide what is around it too."""
    return (
        covers(terrain, attack, x - _MARGIN, y - _MARGIN)
        or covers(terrain, attack, x + _MARGIN, y + _MARGIN)
        or covers(terrain, attack, x - _MARGIN, y + _MARGIN)
        or covers(terrain, attack, x + _MARGIN, y - _MARGIN)
    )
