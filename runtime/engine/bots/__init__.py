"""Bots, which play with a player's own inputs.

They read only what the screen shows: never the world's random numbers, nor a monster's stats,
cooldowns or plans. Like a player, they know by sight which monsters hurt by touch or burst.
The three skills are one design, `Fighter`, with three sets of numbers.
"""

from runtime.engine.bots.base import Bot, Skill
from runtime.engine.bots.fighter import Fighter
from runtime.engine.bots.talent import TALENTS
from runtime.engine.numbers.rng import stream


def make_bot(skill: Skill, seed: int, seat: int = 0) -> Bot:
    """A bot for the player at index `seat`. It plays one run, and acts once in each tick."""
    if skill is Skill.IDLE:
        return Bot(seat)
    return Fighter(seat, TALENTS[skill], stream(seed, f"bot {seat}"))


__all__ = ["Bot", "Skill", "make_bot"]
