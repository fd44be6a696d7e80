"""Bots, which play with a player's own inputs."""

from runtime.engine.bots.base import Bot, Skill
from runtime.engine.bots.fighter import Fighter


def make_bot(skill: Skill, seed: int, seat: int = 0) -> Bot:
    """A bot for the player at index `seat`."""
    return Bot(seat) if skill is Skill.IDLE else Fighter(seat)


__all__ = ["Bot", "Skill", "make_bot"]
