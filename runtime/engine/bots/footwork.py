"""How a bot moves while it has its quarry in sight."""

from typing import Final

from runtime.engine.bots.geometry import bearing, distance
from runtime.engine.bots.hunt import Hunt, Tactic
from runtime.engine.bots.talent import Talent
from runtime.engine.controls import direction_along, heading_of
from runtime.engine.entities import Monster, Player
from runtime.engine.numbers.angles import EIGHTH_TURN, HALF_TURN, QUARTER_TURN, x_part, y_part
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.rng import Rng
from runtime.engine.numbers.units import CELL, TICKS_PER_SECOND
from runtime.engine.space.terrain import Terrain
from runtime.engine.world import World

POINT_BLANK: Final = 2 * CELL

_SLACK: Final = CELL // 2
_STEP: Final = CELL * 5 // 4
_MEAN_TICKS_PER_SIDE: Final = 4 * TICKS_PER_SECOND


class Footwork:
    def __init__(self, talent: Talent, rng: Rng) -> None:
        self._talent = talent
        self._rng = rng
        self.spin = 1 - 2 * rng.below(2)
        """The side to which it circles: 1 or -1."""

    def step(self, terrain: Terrain, me: Player, hunt: Hunt, nearest: Monster | None) -> int:
        """The direction that circles the quarry, closing in or backing off to keep its range."""
        quarry = hunt.quarry
        if quarry is None or hunt.tactic is Tactic.AMBUSH:
            return 0
        gap, toward = distance(me, quarry), bearing(me, quarry)
        if hunt.tactic is not Tactic.CAREFUL:
            return direction_along(toward) if gap > POINT_BLANK else 0
        if self._rng.below(_MEAN_TICKS_PER_SIDE) < self._talent.think_every:
            self.spin = -self.spin

        standoff = me.spec.range * self._talent.standoff // 100
        if nearest is not None and distance(me, nearest) < standoff - 2 * _SLACK:
            away = bearing(me, nearest) + HALF_TURN
            return (
                self._veer(terrain, me, quarry, away, -EIGHTH_TURN)
                or _if_open(terrain, me, quarry, away)
                or self._veer(terrain, me, quarry, away, -QUARTER_TURN)
            )
        if gap > standoff + _SLACK:
            return self._veer(terrain, me, quarry, toward, EIGHTH_TURN) or direction_along(toward)
        return self._veer(terrain, me, quarry, toward, QUARTER_TURN)

    def _veer(self, terrain: Terrain, me: Player, quarry: Monster, angle: i64, turn: int) -> int:
        """Turns off an angle to its own side, or else changes sides; 0 if both are closed."""
        direction = _if_open(terrain, me, quarry, angle + self.spin * turn)
        if direction == 0:
            direction = _if_open(terrain, me, quarry, angle - self.spin * turn)
            if direction:
                self.spin = -self.spin
        return direction


def giving_way(world: World, seat: int, wish: int) -> int:
    """Lets an earlier seat that it touches go first, so that one blast does not catch a party."""
    me = world.players[seat]
    for index in range(seat):
        other = world.players[index]
        if other.life > 0 and distance(me, other) < CELL:
            return 0 if other.vx or other.vy else wish or direction_along(seat * QUARTER_TURN)
    return wish


def _if_open(terrain: Terrain, me: Player, quarry: Monster, angle: i64) -> int:
    """The direction along an angle, if a step that way has room and leaves a line of fire."""
    direction = direction_along(angle)
    heading = heading_of(direction)
    x, y = me.x + x_part(heading, _STEP), me.y + y_part(heading, _STEP)
    is_open = terrain.sees(me.x, me.y, x, y) and terrain.sees(x, y, quarry.x, quarry.y)
    return direction if is_open else 0
