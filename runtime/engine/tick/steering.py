"""The nine ways in which monsters move."""

from typing import Final

from runtime.engine.entities import LANE_BLOCKED, LANE_CLEAR, LANE_UNKNOWN, Monster, Player
from runtime.engine.numbers.angles import (
    ANGLE_MASK,
    EIGHTH_TURN,
    HALF_TURN,
    QUARTER_TURN,
    TURN,
    angle_of,
    hypotenuse,
    root,
    x_part,
    y_part,
)
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CELL, CELL_SHIFT, TICKS_PER_SECOND
from runtime.engine.space.motion import has_lane, skirt, slide, walk
from runtime.engine.space.navigation import NO_WAY, PathField
from runtime.engine.tick.roaming import way_round
from runtime.engine.world import World
from runtime.levels.vocabulary import Movement

_NEXT_CELL: Final = CELL * 9 // 10
_FAR_STEPS: Final = 64

_TIGHTEST_ORBIT: Final = CELL * 3 // 2
_WIDEST_ORBIT: Final = CELL * 6
# This far outside its orbit, a circling monster heads straight in.
_SPIRAL: Final = CELL * 2
# It keeps circling this long after a pillar hides its target.
_ORBIT_MEMORY: Final = TICKS_PER_SECOND * 3 // 2

# The free runs that a monster looks for, longest first. The last fits inside a single cell.
_RUNS: Final = [CELL * 2, CELL * 2 // 3, CELL // 6]
_SWERVES: Final = [0, 1, -1, 2, -2, 3, -3, 4]

_ELBOW_ROOM: Final = CELL * 9 // 10
_NEIGHBOURS_FELT: Final = 8
_STRONGEST_PUSH: Final = CELL // 20
_FAINTEST_PUSH: Final = CELL // 256
# A push lasts several ticks, so a firmer one would overshoot and make crowds tremble.
_PUSH_SOFTNESS: Final = 20


def first_heading(movement: Movement) -> i64:
    return QUARTER_TURN if movement is Movement.VERTICAL else 0


def steer(world: World, monster: Monster, target: Player, distance2: i64) -> None:
    """Moves a monster for one tick. `distance2` is the squared distance to its target."""
    spec = monster.spec
    movement = spec.movement
    if spec.ghostly:
        _haunt(monster, target, distance2)
        return
    if movement is Movement.STILL or spec.speed == 0:
        return
    if monster.push_x or monster.push_y:
        slide(world.terrain, monster, monster.push_x, monster.push_y)
        dx, dy = target.x - monster.x, target.y - monster.y
        distance2 = dx * dx + dy * dy
    if movement is Movement.ADVANCE:
        _close_in(world, monster, target, distance2, _firing_distance(monster))
    elif movement is Movement.ADJACENT:
        _press(world, monster, target, distance2)
    elif movement is Movement.CONSTANT:
        _circle(world, monster, target, distance2)
    elif movement is Movement.RETREAT:
        _keep_away(world, monster, target, distance2, spec.range * 9 // 10)
    elif movement is Movement.RANDOM:
        _wander(world, monster)
    elif movement is Movement.STRAIGHT:
        _patrol(world, monster, QUARTER_TURN)
    else:
        _patrol(world, monster, HALF_TURN)


def feel_neighbours(world: World, monster: Monster) -> None:
    """Sets the push that keeps monsters from piling onto one spot. Patrols keep their lines."""
    if _keeps_its_line(monster.spec.movement):
        return
    push_x: i64 = 0
    push_y: i64 = 0
    for other in world.crowd.near(monster.x, monster.y, _ELBOW_ROOM, _NEIGHBOURS_FELT):
        if other is monster:
            continue
        dx, dy = monster.x - other.x, monster.y - other.y
        overlap = _ELBOW_ROOM - hypotenuse(dx, dy)
        if overlap > 0:
            # Monsters on the very same spot part by id.
            away = angle_of(dx, dy) if dx or dy else (monster.id * 397) & ANGLE_MASK
            push_x += x_part(away, overlap)
            push_y += y_part(away, overlap)
    monster.push_x = monster.push_y = 0
    if push_x or push_y:
        strength = hypotenuse(push_x, push_y) // _PUSH_SOFTNESS
        if strength >= _FAINTEST_PUSH:
            strength = min(strength, _STRONGEST_PUSH, monster.spec.speed // 2)
            angle = angle_of(push_x, push_y)
            monster.push_x, monster.push_y = x_part(angle, strength), y_part(angle, strength)


def _keeps_its_line(movement: Movement) -> bool:
    return (
        movement is Movement.STILL
        or movement is Movement.STRAIGHT
        or movement is Movement.HORIZONTAL
        or movement is Movement.VERTICAL
    )


def _go(world: World, monster: Monster, heading: i64, distance: i64) -> bool:
    monster.heading = monster.facing = heading
    return walk(world.terrain, monster, heading, distance)


def _bearing(monster: Monster, target: Player) -> i64:
    return angle_of(target.x - monster.x, target.y - monster.y)


def _way_to(world: World, monster: Monster, target: Player) -> i64:
    """The heading to the target, around walls if need be; NO_WAY if there is none."""
    if world.is_open_country:
        return way_round(world, monster, target)
    if monster.sees_target:
        # Sight is not enough: a line passes corners on which a body would catch.
        if monster.lane == LANE_UNKNOWN:
            is_clear = has_lane(world.terrain, monster.x, monster.y, target.x, target.y)
            monster.lane = LANE_CLEAR if is_clear else LANE_BLOCKED
        if monster.lane == LANE_CLEAR:
            return _bearing(monster, target)
    heading = _field_to(world, monster, target).heading_from(monster.x, monster.y)
    return _bearing(monster, target) if heading == NO_WAY and monster.sees_target else heading


def _field_to(world: World, monster: Monster, target: Player) -> PathField:
    navigator = world.navigator
    if world.terrain.is_vast():
        trail = navigator.lasting_field_to(
            target.trail_x >> CELL_SHIFT, target.trail_y >> CELL_SHIFT
        )
        if not 0 <= trail.steps_from(monster.x >> CELL_SHIFT, monster.y >> CELL_SHIFT) < _FAR_STEPS:
            return trail
    return navigator.field_to(target.x >> CELL_SHIFT, target.y >> CELL_SHIFT)


def _firing_distance(monster: Monster) -> i64:
    return max(monster.spec.range * 17 // 20, CELL // 4)


def _close_in(world: World, monster: Monster, target: Player, distance2: i64, stop: i64) -> None:
    step = monster.spec.speed
    if monster.sees_target and distance2 < (stop + step) * (stop + step):
        if distance2 <= stop * stop:
            return
        # Only as far as needed, so that it follows a slow target without stopping and starting.
        step = root(distance2) + 1 - stop
    heading = _way_to(world, monster, target)
    if heading != NO_WAY:
        _go(world, monster, heading, step)


def _press(world: World, monster: Monster, target: Player, distance2: i64) -> None:
    ring = min(_NEXT_CELL, _firing_distance(monster))
    if distance2 > ring * ring:
        _close_in(world, monster, target, distance2, ring)
    elif monster.push_x or monster.push_y:
        # A pack stays around the ship, never on top of it.
        _keep_away(world, monster, target, distance2, ring)


def _keep_away(world: World, monster: Monster, target: Player, distance2: i64, gap: i64) -> None:
    if monster.sees_target and distance2 < gap * gap:
        step = min(monster.spec.speed, gap - root(distance2))
        skirt(world.terrain, monster, (_bearing(monster, target) + HALF_TURN) & ANGLE_MASK, step)


def _circle(world: World, monster: Monster, target: Player, distance2: i64) -> None:
    spec = monster.spec
    orbit = max(_TIGHTEST_ORBIT, min(spec.range * 3 // 5, _WIDEST_ORBIT))
    outside = root(distance2) - orbit
    if (monster.sees_target and outside < _SPIRAL) and (
        world.tick <= monster.circling_until or _can_start_circling(world, monster, target)
    ):
        monster.circling_until = world.tick + _ORBIT_MEMORY
    if _hold_course(world, monster):
        return
    if world.tick > monster.circling_until or outside >= _SPIRAL:
        heading = _way_to(world, monster, target)
        x, y = monster.x, monster.y
        if heading != NO_WAY:
            _go(world, monster, heading, spec.speed)
        if monster.x == x and monster.y == y:
            _wander(world, monster)
        return

    bearing = _bearing(monster, target)
    turn = min(QUARTER_TURN - outside * QUARTER_TURN // _SPIRAL, QUARTER_TURN + EIGHTH_TURN)
    heading = (bearing + monster.spin * turn) & ANGLE_MASK
    if _is_free(world, monster, heading, max(_RUNS[1], spec.speed)):
        _go(world, monster, heading, spec.speed)
    else:
        _swerve(world, monster, heading)
        # It goes on circling the way that the wall sent it.
        monster.spin = 1 if (monster.heading - bearing) & ANGLE_MASK < HALF_TURN else -1


def _can_start_circling(world: World, monster: Monster, target: Player) -> bool:
    """Not from behind a door, where its first steps would hide the target again."""
    dx, dy = target.x - monster.x, target.y - monster.y
    if dx * dx + dy * dy <= _TIGHTEST_ORBIT * _TIGHTEST_ORBIT:
        return True
    ahead = (angle_of(dx, dy) + monster.spin * QUARTER_TURN) & ANGLE_MASK
    x, y = monster.x + x_part(ahead, _RUNS[0]), monster.y + y_part(ahead, _RUNS[0])
    return world.terrain.sees(x, y, target.x, target.y)


def _wander(world: World, monster: Monster) -> None:
    if _hold_course(world, monster):
        return
    heading = world.rng.below(TURN)
    if _is_free(world, monster, heading, _RUNS[0]):
        _go(world, monster, heading, monster.spec.speed)
    else:
        _swerve(world, monster, heading)
    monster.turn_at = world.tick + TICKS_PER_SECOND // 2 + world.rng.below(TICKS_PER_SECOND)


def _hold_course(world: World, monster: Monster) -> bool:
    """Takes one whole step of the run that it set off on. If it cannot, it takes none."""
    x, y = monster.x, monster.y
    if world.tick < monster.turn_at and _go(world, monster, monster.heading, monster.spec.speed):
        return True
    monster.x, monster.y, monster.turn_at = x, y, 0
    return False


def _swerve(world: World, monster: Monster, wanted: i64) -> None:
    """Sets off on a free run, in whichever of eight directions is nearest to the wanted one."""
    speed = monster.spec.speed
    nearest = (wanted + EIGHTH_TURN // 2) // EIGHTH_TURN
    side = 1 if wanted >= nearest * EIGHTH_TURN else -1
    for run in _RUNS:
        for swerve in _SWERVES:
            heading = ((nearest + side * swerve) * EIGHTH_TURN) & ANGLE_MASK
            if _is_free(world, monster, heading, run):
                monster.turn_at = world.tick + run // speed
                _go(world, monster, heading, speed)
                return


def _is_free(world: World, monster: Monster, heading: i64, distance: i64) -> bool:
    x, y = monster.x, monster.y
    return has_lane(
        world.terrain, x, y, x + x_part(heading, distance), y + y_part(heading, distance)
    )


def _haunt(monster: Monster, target: Player, distance2: i64) -> None:
    """Straight at the target, whatever stands between."""
    step = min(monster.spec.speed, root(distance2) - CELL // 2)
    if step > 0:
        monster.facing = _bearing(monster, target)
        monster.x += x_part(monster.facing, step)
        monster.y += y_part(monster.facing, step)


def _patrol(world: World, monster: Monster, turn_at_walls: i64) -> None:
    if not _go(world, monster, monster.heading, monster.spec.speed):
        monster.heading = (monster.heading + turn_at_walls) & ANGLE_MASK
