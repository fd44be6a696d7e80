"""The nine ways in which monsters move."""

from typing import Final

from runtime.engine.angles import (
    ANGLE_MASK,
    EIGHTH_TURN,
    HALF_TURN,
    QUARTER_TURN,
    TURN,
    angle_of,
    x_part,
    y_part,
)
from runtime.engine.entities import Monster, Player
from runtime.engine.motion import slide, walk
from runtime.engine.navigation import NO_WAY
from runtime.engine.units import CELL, CELL_SHIFT, TICKS_PER_SECOND
from runtime.engine.world import World
from runtime.levels.vocabulary import Movement

_NEXT_CELL: Final = CELL * 9 // 10
_TIGHTEST_ORBIT: Final = CELL * 3 // 2
_ELBOW_ROOM: Final = CELL * 4 // 5
_NEIGHBOURS_FELT: Final = 6
_ESCAPES: Final = [0, EIGHTH_TURN, -EIGHTH_TURN, EIGHTH_TURN * 3 // 2, -EIGHTH_TURN * 3 // 2]


def first_heading(movement: Movement) -> int:
    return QUARTER_TURN if movement is Movement.VERTICAL else 0


def steer(world: World, monster: Monster, target: Player, distance2: int) -> None:
    """Moves a monster for one tick. `distance2` is the squared distance to its target."""
    spec = monster.spec
    movement = spec.movement
    if movement is Movement.STILL or spec.speed == 0:
        return
    if movement is Movement.ADVANCE:
        _close_in(world, monster, target, distance2, spec.range * 17 // 20)
    elif movement is Movement.ADJACENT:
        _close_in(world, monster, target, distance2, _NEXT_CELL)
    elif movement is Movement.CONSTANT:
        _circle(world, monster, target, distance2)
    elif movement is Movement.RETREAT:
        _keep_away(world, monster, target, distance2)
    elif movement is Movement.RANDOM:
        _wander(world, monster)
    elif movement is Movement.STRAIGHT:
        _patrol(world, monster, QUARTER_TURN)
    else:
        _patrol(world, monster, HALF_TURN)


def feel_neighbours(world: World, monster: Monster) -> None:
    """Sets the push that keeps chasers from piling onto one spot."""
    away_x = away_y = 0
    crowded = False
    for other in world.crowd.near(monster.x, monster.y, _ELBOW_ROOM, _NEIGHBOURS_FELT):
        if other is not monster:
            crowded = True
            away_x += monster.x - other.x
            away_y += monster.y - other.y
    if not crowded:
        monster.push_x = monster.push_y = 0
        return
    # Monsters on the very same spot part by id.
    angle = angle_of(away_x, away_y) if away_x or away_y else (monster.id * 397) & ANGLE_MASK
    strength = min(monster.spec.speed // 2, CELL // 20)
    monster.push_x, monster.push_y = x_part(angle, strength), y_part(angle, strength)


def _go(world: World, monster: Monster, heading: int) -> bool:
    monster.heading = monster.facing = heading
    dx = x_part(heading, monster.spec.speed) + monster.push_x
    dy = y_part(heading, monster.spec.speed) + monster.push_y
    return slide(world.terrain, monster, dx, dy)


def _stand(world: World, monster: Monster) -> None:
    if monster.push_x or monster.push_y:
        slide(world.terrain, monster, monster.push_x, monster.push_y)


def _bearing(monster: Monster, target: Player) -> int:
    return angle_of(target.x - monster.x, target.y - monster.y)


def _chase(world: World, monster: Monster, target: Player) -> bool:
    """Heads for the target, around walls if need be. False if there is no way."""
    if monster.sees_target:
        heading = _bearing(monster, target)
    else:
        field = world.navigator.field_to(target.x >> CELL_SHIFT, target.y >> CELL_SHIFT)
        heading = field.heading_from(monster.x, monster.y)
        if heading == NO_WAY:
            return False
    _go(world, monster, heading)
    return True


def _close_in(world: World, monster: Monster, target: Player, distance2: int, stop: int) -> None:
    stop = max(stop, CELL // 2)
    if (monster.sees_target and distance2 <= stop * stop) or not _chase(world, monster, target):
        _stand(world, monster)


def _circle(world: World, monster: Monster, target: Player, distance2: int) -> None:
    orbit = max(monster.spec.range * 3 // 5, _TIGHTEST_ORBIT)
    outer, inner = orbit * 5 // 4, orbit * 4 // 5
    if not monster.sees_target or distance2 > 4 * orbit * orbit:
        if not _chase(world, monster, target):
            _wander(world, monster)
        return
    turn = QUARTER_TURN
    if distance2 > outer * outer:
        turn -= EIGHTH_TURN
    elif distance2 < inner * inner:
        turn += EIGHTH_TURN
    heading = (_bearing(monster, target) + monster.spin * turn) & ANGLE_MASK
    if not _go(world, monster, heading):
        monster.spin = -monster.spin


def _keep_away(world: World, monster: Monster, target: Player, distance2: int) -> None:
    comfort = monster.spec.range * 9 // 10
    if monster.sees_target and distance2 < comfort * comfort:
        away = _bearing(monster, target) + HALF_TURN
        for turn in _ESCAPES:
            heading = (away + turn) & ANGLE_MASK
            if world.terrain.open_length(monster.x, monster.y, heading, CELL) == CELL:
                _go(world, monster, heading)
                return
    _stand(world, monster)


def _wander(world: World, monster: Monster) -> None:
    if world.tick >= monster.turn_at:
        monster.heading = world.rng.below(TURN)
        monster.turn_at = world.tick + TICKS_PER_SECOND // 2 + world.rng.below(TICKS_PER_SECOND)
    if not _go(world, monster, monster.heading):
        monster.turn_at = 0


def _patrol(world: World, monster: Monster, turn_at_walls: int) -> None:
    monster.facing = monster.heading
    if not walk(world.terrain, monster, monster.heading, monster.spec.speed):
        monster.heading = (monster.heading + turn_at_walls) & ANGLE_MASK
