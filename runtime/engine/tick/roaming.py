"""Finding the way in open country, where walls are few and a horde is large.

A monster walks straight at its target until something is in the way. Near the target it then
follows one small path field, which the whole horde shares; farther off, it feels its way along.
"""

from typing import Final

from runtime.engine.entities import LANE_BLOCKED, LANE_CLEAR, LANE_UNKNOWN, Monster, Player
from runtime.engine.numbers.angles import (
    ANGLE_MASK,
    EIGHTH_TURN,
    QUARTER_TURN,
    angle_of,
    x_part,
    y_part,
)
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CELL, CELL_SHIFT, TICKS_PER_SECOND, magnitude
from runtime.engine.space.motion import has_lane
from runtime.engine.space.navigation import NEARBY, NO_WAY
from runtime.engine.world import World

_FEELER: Final = CELL
_NEAR: Final = NEARBY * CELL
_DETOUR: Final = TICKS_PER_SECOND


def way_round(world: World, monster: Monster, target: Player) -> i64:
    """The heading to take. The ground is felt only when `monster.lane` has been forgotten."""
    dx, dy = target.x - monster.x, target.y - monster.y
    bearing = angle_of(dx, dy)
    is_near = magnitude(dx) < _NEAR and magnitude(dy) < _NEAR
    if monster.lane == LANE_UNKNOWN:
        if is_near and world.tick <= monster.circling_until:
            # Only the whole way will do, or it would walk back into the nook that it just left.
            is_clear = has_lane(world.terrain, monster.x, monster.y, target.x, target.y)
        else:
            is_clear = _is_free(world, monster, bearing)
        monster.lane = LANE_CLEAR if is_clear else LANE_BLOCKED
        monster.circling_until = 0 if is_clear else world.tick + _DETOUR
        if not is_clear:
            monster.heading = _along_the_wall(world, monster, bearing)
    if monster.lane == LANE_CLEAR:
        return bearing
    if is_near:
        field = world.navigator.field_near(target.x >> CELL_SHIFT, target.y >> CELL_SHIFT)
        heading = field.heading_from(monster.x, monster.y)
        if heading != NO_WAY:
            return heading
    return monster.heading


def _along_the_wall(world: World, monster: Monster, bearing: i64) -> i64:
    """It keeps to one side until that side is closed."""
    nearest = (bearing + EIGHTH_TURN // 2) // EIGHTH_TURN
    for swerve in range(4):
        heading = ((nearest + monster.spin * swerve) * EIGHTH_TURN) & ANGLE_MASK
        if _is_free(world, monster, heading):
            return heading
    monster.spin = -monster.spin
    return (bearing + monster.spin * QUARTER_TURN) & ANGLE_MASK


def _is_free(world: World, monster: Monster, heading: i64) -> bool:
    x, y = monster.x, monster.y
    return has_lane(world.terrain, x, y, x + x_part(heading, _FEELER), y + y_part(heading, _FEELER))
