"""The numbers that tell one skill from another."""

from dataclasses import dataclass
from typing import Final

from runtime.engine.bots.base import Skill


@dataclass
class Talent:
    reaction: int
    """Ticks from something appearing to the bot knowing of it."""
    think_every: int
    """Ticks between two decisions."""
    aim_error: int
    """The most that its aim strays, in 1/1024 of a turn."""
    lead: int
    """Percent of a target's motion that it allows for."""
    attention: int
    """Percent of shots that it notices at all."""
    foresight: int
    """Ticks ahead that it follows a shot."""
    standoff: int
    """The distance at which it fights, in percent of its range."""
    detour: int
    """Steps that it will go out of its way for a bonus."""
    reflexes: int
    """Percent chance, at each decision, of remembering its shield or dash when one would help."""


TALENTS: Final = {
    Skill.NOVICE: Talent(
        reaction=10,
        think_every=5,
        aim_error=32,
        lead=50,
        attention=60,
        foresight=8,
        standoff=55,
        detour=6,
        reflexes=12,
    ),
    Skill.REGULAR: Talent(
        reaction=7,
        think_every=4,
        aim_error=18,
        lead=80,
        attention=85,
        foresight=11,
        standoff=70,
        detour=12,
        reflexes=45,
    ),
    Skill.EXPERT: Talent(
        reaction=5,
        think_every=3,
        aim_error=8,
        lead=100,
        attention=100,
        foresight=14,
        standoff=85,
        detour=18,
        reflexes=100,
    ),
}
