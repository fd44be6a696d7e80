"""Bending the way that a bot wants to go, round a horde that follows it and out of telegraphs.

A room's `Dodger` takes bodies for still and looks a short stride ahead. Here they all give chase,
and a mark may take seconds to leave.
"""

from typing import Final

from runtime.engine.bots.geometry import span
from runtime.engine.bots.refuge import in_area
from runtime.engine.bots.senses import Senses
from runtime.engine.bots.talent import Talent
from runtime.engine.controls import direction_along, heading_of
from runtime.engine.entities import Hazard, Monster
from runtime.engine.numbers.angles import x_part, y_part
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CELL, TICKS_PER_SECOND
from runtime.engine.space.motion import BODY
from runtime.modes.survivors.play.ghosts import ghost_speed
from runtime.modes.survivors.play.run import Run

_EIGHTH_ASTRAY: Final = 6
_STANDING: Final = 14
_WALL: Final = 30
_TOUCHED: Final = 50
"""For a body that would reach it. The next is added for each cell of berth that it loses."""
_CROWDED: Final = 14
_FATAL: Final = 5
"""How much worse a ghost's touch is."""
_STRUCK: Final = 200
_LINGERING: Final = 15

_TOUCH: Final = CELL // 2
_BERTH: Final = CELL
_GHOST_SIGHT: Final = 12 * CELL
_LONGEST_RUN: Final = 3 * TICKS_PER_SECOND
_TURNS: Final = [0, 1, -1, 2, -2, 3, -3, 4]


class Kiter:
    def __init__(self, senses: Senses, talent: Talent) -> None:
        self._senses = senses
        self._foresight: i64 = talent.foresight
        self._marks: list[Hazard] = []
        self._ghosts: list[Monster] = []
        self._ghost_pace: i64 = 0

    def steer(self, run: Run, wish: int, spin: int, on_path: bool) -> int:
        """The best direction near `wish`. A path is trusted to miss the walls."""
        me, senses = run.player, self._senses
        self._ghosts = [g for g in run.ghosts if span(g.x - me.x, g.y - me.y) < _GHOST_SIGHT]
        self._marks = [area for area in senses.areas if senses.notices(area.id)]
        if not (senses.bodies or self._marks or self._ghosts):
            return wish
        if self._ghosts:
            table = run.tables.ghosts
            self._ghost_pace = ghost_speed(table, run.world_time - table.after)
        ticks = self._foresight
        for area in self._marks:
            ticks = max(ticks, min(area.strike - run.world.tick, _LONGEST_RUN))
        speed: i64 = max(run.build.stats.speed, 1)
        best, least = 0, (_STANDING if wish else 0) + self._danger(run, 0, 0, 0)
        first = wish or direction_along(me.facing)
        for turn in _TURNS:
            cost = (abs(turn) if wish else 1) * _EIGHTH_ASTRAY
            if least <= cost:
                break
            direction = (first - 1 + turn * spin) % 8 + 1
            heading = heading_of(direction)
            room = run.terrain.aloft.open_length(me.x, me.y, heading, speed * ticks + BODY) - BODY
            if room < CELL and not (on_path and direction == wish):
                cost += _WALL
            step_x, step_y = x_part(heading, speed), y_part(heading, speed)
            cost += self._danger(run, step_x, step_y, max(room, 0) // speed)
            if cost < least:
                best, least = direction, cost
        return best

    def _danger(self, run: Run, step_x: i64, step_y: i64, free: i64) -> i64:
        """What a straight run costs, which a wall ends after `free` ticks."""
        me, terrain = run.player, run.terrain
        danger: i64 = 0
        for area in self._marks:
            ticks: i64 = min(max(area.strike - run.world.tick, 1), free)
            if in_area(terrain, area, me.x + step_x * ticks, me.y + step_y * ticks):
                danger += _STRUCK
            elif in_area(terrain, area, me.x + step_x * ticks // 2, me.y + step_y * ticks // 2):
                danger += _LINGERING
        for body in self._senses.bodies:
            danger += self._chase(run, body, body.spec.speed, step_x, step_y, free)
        for ghost in self._ghosts:
            danger += _FATAL * self._chase(run, ghost, self._ghost_pace, step_x, step_y, free)
        return danger

    def _chase(
        self, run: Run, body: Monster, pace: i64, step_x: i64, step_y: i64, free: i64
    ) -> i64:
        """Supposes that a body cuts the corner, and sees how near it comes soon and later."""
        me = run.player
        x, y = body.x - me.x, body.y - me.y
        reach = me.spec.radius + body.spec.radius + _TOUCH
        soon, later = self._foresight // 3, self._foresight
        first, last = min(soon, free), min(later, free)
        gap = min(
            span(x - step_x * first, y - step_y * first) - pace * soon,
            span(x - step_x * last, y - step_y * last) - pace * later * 3 // 4,
        )
        gap -= reach
        if gap >= _BERTH:
            return 0
        return (_BERTH - gap) * _CROWDED // CELL + (_TOUCHED if gap < 0 else 0)
