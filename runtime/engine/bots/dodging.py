"""Bending the way that a bot wants to go, around shots, areas, harmful bodies and walls."""

from typing import Final

from runtime.engine.bots.geometry import span
from runtime.engine.bots.refuge import in_area
from runtime.engine.bots.senses import Senses
from runtime.engine.controls import heading_of
from runtime.engine.entities import Player
from runtime.engine.numbers.angles import x_part, y_part
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CELL
from runtime.engine.space.motion import BODY
from runtime.engine.space.terrain import Terrain

HIT: Final = 100
"""The cost of a move that runs into a shot."""

_GRAZE: Final = 20
_AREA: Final = 120
_CROWDING: Final = 30
"""For each cell that a stride ends within the berth of a harmful body."""
_BRUSH: Final = 60
_FLEEING_DISCOUNT: Final = 6
_WALL: Final = 30
_STANDING: Final = 14
_EIGHTH_ASTRAY: Final = 5

_ELBOW: Final = CELL // 4
_TOUCH: Final = CELL // 2
_LUNGE: Final = CELL // 2
_BERTH_PER_FORESIGHT: Final = CELL // 6
_STRIDE_TICKS: Final = 7
_PASSING_TICKS: Final = 16
_TURNS: Final = [0, 1, -1, 2, -2, 3, -3, 4]


class Dodger:
    """Tries each direction, from the most wanted, as a short stride followed by a halt."""

    def __init__(self, senses: Senses, foresight: int) -> None:
        self._senses = senses
        self._foresight = foresight
        self.danger = 0
        """What the direction last chosen still costs in shots and areas."""
        self.minds_areas = True
        self.is_fleeing = False
        """On its way out of an area, it swerves only a little for a harmful body."""

    def steer(
        self, terrain: Terrain, me: Player, wish: int, spin: int, speed: i64, on_path: bool
    ) -> int:
        """The best direction near `wish`. A path is trusted to miss the walls."""
        # A short stride would always back away from a chaser, into a corner.
        is_passing = len(self._senses.bodies) > 0 and not self.is_fleeing
        stride = speed * (_PASSING_TICKS if is_passing else _STRIDE_TICKS)
        best, least = 0, -1
        if wish == 0:
            least = self.danger = self._danger(terrain, me, 0, 0, 1)
        for turn in _TURNS:
            cost = abs(turn) * _EIGHTH_ASTRAY if wish else _EIGHTH_ASTRAY
            if 0 <= least <= cost:
                break
            direction = (wish - 1 + turn * spin) % 8 + 1
            heading = heading_of(direction)
            room = _room(terrain, me, heading, stride)
            if room < CELL // 2 and not (on_path and direction == wish):
                cost += _WALL
            danger = self._danger(terrain, me, heading, room, speed)
            if least < 0 or cost + danger < least:
                best, least, self.danger = direction, cost + danger, danger
        if wish and least > _STANDING:
            danger = self._danger(terrain, me, 0, 0, 1)
            if _STANDING + danger < least:
                best, self.danger = 0, danger
        return best

    def dash(self, terrain: Terrain, me: Player, wish: int, leap: int, speed: i64) -> int:
        """The direction nearest `wish` in which a dash is safe; 0 if there is none."""
        for turn in _TURNS:
            direction = (wish - 1 + turn) % 8 + 1
            heading = heading_of(direction)
            room = _room(terrain, me, heading, leap)
            if room > leap // 2 and self._danger(terrain, me, heading, room, speed) < HIT:
                return direction
        return 0

    def _danger(self, terrain: Terrain, me: Player, heading: i64, room: int, speed: i64) -> int:
        ticks = min(room // max(speed, 1), self._foresight)
        step_x, step_y = x_part(heading, speed), y_part(heading, speed)
        danger = 0
        for shot in self._senses.shots:
            x, y = shot.x - me.x, shot.y - me.y
            pace = shot.weapon.speed
            shot_x, shot_y = x_part(shot.angle, pace), y_part(shot.angle, pace)
            closing_x, closing_y = shot_x - step_x, shot_y - step_y
            gap = min(
                _nearest_pass(x, y, closing_x, closing_y, ticks),
                _nearest_pass(
                    x + closing_x * ticks,
                    y + closing_y * ticks,
                    shot_x,
                    shot_y,
                    self._foresight - ticks,
                ),
            )
            gap -= me.spec.radius + shot.weapon.radius
            if gap < _ELBOW and terrain.sees(
                shot.x, shot.y, me.x + step_x * (ticks >> 1), me.y + step_y * (ticks >> 1)
            ):
                danger += HIT if gap <= 0 else _GRAZE
        if self.minds_areas and ticks:
            # Getting out of the one that it is in is the refuge's job.
            ahead = min(ticks, _STRIDE_TICKS - 2)
            x, y = me.x + step_x * ahead, me.y + step_y * ahead
            for area in self._senses.areas:
                if in_area(terrain, area, x, y) and not in_area(terrain, area, me.x, me.y):
                    danger += _AREA
        if self._senses.bodies:
            crowding = self._crowding(me, step_x, step_y, room // max(speed, 1))
            danger += crowding // _FLEEING_DISCOUNT if self.is_fleeing else crowding
        return danger

    def _crowding(self, me: Player, step_x: int, step_y: int, ticks: int) -> int:
        """What a stride costs in touches, and in ending near whatever could touch it next."""
        berth = self._foresight * _BERTH_PER_FORESIGHT
        cost = 0
        for body in self._senses.bodies:
            x, y = body.x - me.x, body.y - me.y
            reach = me.spec.radius + body.spec.radius + _TOUCH
            burst = body.spec.burst
            if burst is not None:
                reach = max(reach, burst.radius // 2)
            gap = span(x - step_x * ticks, y - step_y * ticks) - reach
            if gap < berth:
                cost += (berth - gap) * _CROWDING // CELL
            if gap < 0:
                cost += HIT
            elif _nearest_pass(x, y, -step_x, -step_y, ticks) < min(reach + _LUNGE, span(x, y)):
                cost += _BRUSH
        return cost


def _room(terrain: Terrain, me: Player, heading: i64, wanted: int) -> int:
    """How far a ship can go before it touches a wall."""
    return max(terrain.open_length(me.x, me.y, heading, wanted + BODY) - BODY, 0)


def _nearest_pass(x: i64, y: i64, step_x: int, step_y: int, ticks: int) -> int:
    """How near the origin a moving point comes within some ticks."""
    toward = -(x * step_x + y * step_y)
    if toward <= 0 or ticks == 0:
        return span(x, y)
    sixteenths = min((toward << 4) // (step_x * step_x + step_y * step_y), ticks << 4)
    return span(x + ((step_x * sixteenths) >> 4), y + ((step_y * sixteenths) >> 4))
