"""What is chosen before a run starts. A replay holds it whole."""

from typing import Annotated

from pydantic import Field

from runtime.levels.fields import WHOLE, Model, choice_of
from runtime.modes.survivors.vocabulary import Calling, Difficulty, Gear, Mode, Upgrade

_Rank = Annotated[int, Field(ge=0, le=20), WHOLE]
_GearLevel = Annotated[int, Field(ge=1, le=100), WHOLE]
_Coordinate = Annotated[int, Field(ge=-1_000_000, le=1_000_000), WHOLE]


class Shortcut(Model):
    """A designer's head start. With its defaults, it changes nothing."""

    world: Annotated[int, Field(ge=1, le=3), WHOLE] = 1
    loop: Annotated[int, Field(ge=1, le=100), WHOLE] = 1
    """Endless makes three new worlds for each."""
    wave: Annotated[int, Field(ge=1, le=1000), WHOLE] = 1
    boss: bool = False
    """Start in the final arena."""
    position: tuple[_Coordinate, _Coordinate] | None = None
    """A cell, counted from the world's spawn."""
    build: dict[Annotated[Gear, choice_of(Gear)], _GearLevel] = Field(default_factory=dict)
    """Gear held from the start, and its level, reached by common upgrades."""
    tributes: Annotated[int, Field(ge=0, le=3), WHOLE] = 0

    @property
    def stage(self) -> int:
        """How many worlds come before the one that the run starts in."""
        return 3 * (self.loop - 1) + (3 if self.boss else self.world - 1)

    @property
    def is_used(self) -> bool:
        return self.__dict__ != Shortcut().__dict__


class Setup(Model):
    mode: Annotated[Mode, choice_of(Mode)] = Mode.CHALLENGE
    difficulty: Annotated[Difficulty, choice_of(Difficulty)] = Difficulty.MEDIUM
    calling: Annotated[Calling, choice_of(Calling)] = Calling.REAPER
    upgrades: dict[Annotated[Upgrade, choice_of(Upgrade)], _Rank] = Field(default_factory=dict)
    shortcut: Shortcut = Field(default_factory=Shortcut)

    @property
    def is_ranked(self) -> bool:
        return not self.shortcut.is_used

    def rank(self, upgrade: Upgrade) -> int:
        return self.upgrades.get(upgrade, 0)
