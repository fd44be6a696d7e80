"""A tick in which monsters and their warnings stand still: every timer of theirs ends one later."""

from runtime.engine.entities import FightState, Monster
from runtime.engine.world import World


def hold_still(world: World) -> None:
    for monster in world.monsters:
        hold_monster(monster)
    for hazard in world.hazards:
        hazard.start += 1
        hazard.strike += 1
        hazard.end += 1


def hold_monster(monster: Monster) -> None:
    monster.global_ready += 1
    monster.poison_ready += 1
    monster.child_ready += 1
    monster.contact_ready += 1
    monster.provoked_until += 1
    if monster.turn_at:
        monster.turn_at += 1
    if monster.bursts_at:
        monster.bursts_at += 1
    _delay(monster.weapon_ready)
    _delay(monster.shield_ready)
    if monster.fight is not None:
        _hold_fight(monster.fight)


def _hold_fight(fight: FightState) -> None:
    fight.began += 1
    fight.phase_began += 1
    fight.ready += 1
    if fight.repeat_at:
        fight.repeat_at += 1
    _delay(fight.attack_ready)


def _delay(timers: list[int]) -> None:
    for slot in range(len(timers)):
        timers[slot] += 1
