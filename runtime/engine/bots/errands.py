"""Which bonus is worth the walk, and which exit is nearest."""

from typing import Final

from runtime.engine.bots.course import Course, course_to
from runtime.engine.bots.geometry import fewest_steps
from runtime.engine.entities import Pickup, Player
from runtime.engine.numbers.units import CELL_SHIFT, CERTAIN
from runtime.engine.world import World
from runtime.levels.vocabulary import BonusType

_NOT_WANTED: Final = -1


def bonus_course(world: World, me: Player, detour: int, is_fighting: bool) -> Course | None:
    """The way to the bonus that it wants most, within about `detour` steps."""
    best: Pickup | None = None
    most_spare = -1
    for pickup in world.pickups:
        worth = _steps_worth(world, me, pickup.type, detour, is_fighting)
        if worth - fewest_steps(me, pickup.x, pickup.y) > most_spare:
            steps = _steps_to(world, me, pickup.x >> CELL_SHIFT, pickup.y >> CELL_SHIFT)
            if steps >= 0 and worth - steps > most_spare:
                best, most_spare = pickup, worth - steps
    return None if best is None else course_to(world, best.x, best.y)


def goal_course(world: World, me: Player, goals: list[tuple[int, int]]) -> Course | None:
    """The way to the nearest of the goals that can be reached."""
    best = fewest = -1
    for index, (x, y) in enumerate(goals):
        steps = _steps_to(world, me, x, y)
        if steps >= 0 and (best < 0 or steps < fewest):
            best, fewest = index, steps
    return None if best < 0 else Course(world, goals[best][0], goals[best][1])


def _steps_to(world: World, me: Player, cell_x: int, cell_y: int) -> int:
    # One field from the ship serves any number of places.
    field = world.navigator.field_to(me.x >> CELL_SHIFT, me.y >> CELL_SHIFT)
    return field.steps_from(cell_x, cell_y)


def _steps_worth(world: World, me: Player, bonus: BonusType, detour: int, is_fighting: bool) -> int:
    if bonus is BonusType.REPAIR:
        lost = me.spec.life - me.life
        is_needed = lost > 0 and lost >= me.spec.life * world.rules.repair_share // CERTAIN
        return 2 * detour if is_needed else _NOT_WANTED
    if bonus is BonusType.SHIELD:
        return detour
    if not is_fighting:
        return _NOT_WANTED
    if bonus is BonusType.OVERDRIVE:
        return detour * 2 // 3 if world.tick > me.overdrive_until else _NOT_WANTED
    if bonus is BonusType.HASTE:
        return detour // 3 if world.tick > me.haste_until else _NOT_WANTED
    is_spent = len(me.shield_ready) > 0 and world.tick < me.shield_ready[0]
    return detour // 2 if is_spent else _NOT_WANTED
