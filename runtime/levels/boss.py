"""A boss file: a fight, its arena, and the variants in which it can be met."""

from typing import Annotated, Final, Literal, Self

from pydantic import Field, model_validator

from runtime.i18n import mark
from runtime.levels.arena import Arena
from runtime.levels.fields import WHOLE, Count, Model, Name, Percent, Points, Positive
from runtime.levels.fight import Factor, Fight, Summons, up_to
from runtime.levels.summoning import Drop, Ritual
from runtime.limits import MAX_ATTACKS, MAX_PHASES, MAX_WAVE

BOSS_FORMAT: Final = 1


class Tribute(Model):
    """What one more tribute adds to those before it."""

    pace: Factor = Field(
        default=1, title=mark("Pace ×"), description=mark("2 halves the time between attacks")
    )
    minions: Summons = Field(default=(), title=mark("Minions"))


class Rarity(Model):
    name: Name = Field(default="", title=mark("Name"))
    chance: Percent = Field(default=100, title=mark("Chance"))
    stats: Factor = Field(default=1, title=mark("Life and damage ×"))
    loot: Factor = Field(default=1, title=mark("Loot ×"))
    scale: Annotated[Positive, Field(le=4)] = Field(default=1, title=mark("Drawn size"))
    least_echoes: Count = Field(default=0, title=mark("Least echoes"))
    most_echoes: Count = Field(default=0, title=mark("Most echoes"))


class Boss(Fight):
    format: Literal[1] = BOSS_FORMAT
    kind: Literal["boss"] = "boss"
    name: Name = Field(default="Untitled", title=mark("Name"))
    sprite: Name = Field(default="warden", title=mark("Sprite"))
    background: Name = Field(default="void", title=mark("Galaxy"))
    life: Positive = Field(default=500, title=mark("Life"))
    dodge: Points = Field(default=0, title=mark("Dodge"))
    wave: Annotated[int, Field(ge=1, le=MAX_WAVE), WHOLE] | None = Field(
        default=None,
        title=mark("Wave level"),
        description=mark("With one, every life and damage is a multiple of that wave's own"),
    )
    arena: Arena = Field(default_factory=Arena)
    tributes: Annotated[tuple[Tribute, ...], up_to(MAX_PHASES)] = ()
    echoes: Count = Field(
        default=0, title=mark("Echoes"), description=mark("Dropped with no tribute")
    )
    rarities: Annotated[tuple[Rarity, ...], up_to(MAX_PHASES)] = ()
    own_design: bool = Field(
        default=False,
        title=mark("Our own design"),
        description=mark("Its fight is invented, not taken from a game's description"),
    )
    ritual: Ritual | None = Field(default=None, title=mark("Summoning ritual"))
    loot: Annotated[tuple[Drop, ...], up_to(MAX_ATTACKS)] = Field(default=(), title=mark("Loot"))

    @model_validator(mode="after")
    def _tributes_bring_known_minions(self) -> Self:
        for n, tribute in enumerate(self.tributes):
            self.check_summons(tribute.minions, ("tributes", n, "minions"))
        return self
