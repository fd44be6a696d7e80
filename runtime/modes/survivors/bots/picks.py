"""What a bot answers on a reward screen."""

from typing import Final

from runtime.engine.numbers.rng import Rng
from runtime.modes.survivors.figures import SwitchTable
from runtime.modes.survivors.play.player.offer import REROLL, Offer, Option, ban, take
from runtime.modes.survivors.play.run import Run
from runtime.modes.survivors.vocabulary import WEAPONS, Gear

_NEW_WEAPON: Final = 150
_SPARE_DAMAGE: Final = 4
"""A weapon that deals so many times an enemy's life gains little from more."""
_POOR: Final = 12
_WORTHS: Final = {
    Gear.SCYTHE: 60,
    Gear.CENSER: 45,
    Gear.WHIP: 70,
    Gear.CROSSBOW: 55,
    Gear.BONUS_LIFE: 40,
    Gear.VAMPIRISM: 38,
    Gear.ATTACK_SPEED: 32,
    Gear.SHADOW_STEP: 28,
    Gear.EBONY_HEART: 24,
    Gear.CRITICAL: 22,
    Gear.EXPERIENCE: 20,
    Gear.LUCK: 16,
    Gear.TWILIGHT_COIN: 16,
    Gear.SHIELDS: 14,
    Gear.DODGE: 12,
    Gear.CHRONOMANCER_TOKEN: 4,
    Gear.SHADOW_JUMP: 3,
    Gear.SHADOW_FLIGHT: 2,
}
"""Of a common one, to a player who knows the game."""


def pick(run: Run, offer: Offer, judgement: int, rng: Rng) -> str:
    """`judgement` is the percent of screens on which it thinks; on the others, it takes any."""
    if rng.below(100) >= judgement:
        return take(rng.below(len(offer.options)))
    worths = [worth_of(run, option) for option in offer.options]
    if max(worths) < _POOR:
        if offer.bans:
            return ban(worths.index(min(worths)))
        if offer.rerolls:
            return REROLL
    return take(worths.index(max(worths)))


def worth_of(run: Run, option: Option) -> int:
    gear, tables = option.gear, run.tables
    if _does_nothing(gear, tables.switches):
        return 0
    worth = _WORTHS[gear]
    if gear not in WEAPONS:
        return worth * (option.after - option.before) // max(tables.passives[gear].base, 1)
    if option.level == 1:
        return _NEW_WEAPON + worth
    if option.before > _SPARE_DAMAGE * tables.wave(run.wave).life:
        worth //= 3
    return worth * option.rarity.value


def _does_nothing(gear: Gear, switches: SwitchTable) -> bool:
    return (
        (gear is Gear.CRITICAL and not switches.critical_is_rolled)
        or (gear is Gear.DODGE and not switches.dodge_is_rolled)
        or (gear is Gear.SHIELDS and not switches.shields_have_capacity)
        or (gear is Gear.EXPERIENCE and not switches.experience_bonus_applies)
        or (gear is Gear.SHADOW_FLIGHT and not switches.gravity_applies)
    )
