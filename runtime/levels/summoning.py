"""How a boss is summoned, and what it drops. The defaults are part of the boss format."""

from enum import StrEnum
from typing import Annotated, Final

from pydantic import Field, field_validator

from runtime.i18n import mark, tr
from runtime.levels.fields import WHOLE, FieldError, Model, Name, Percent, Seconds, choice_of

MAX_PIECES: Final = 24


class ReceptacleType(StrEnum):
    FRAMES = "frames"
    STATUE = "statue"
    ALTAR = "altar"


class LootKind(StrEnum):
    GEAR = "gear"
    MATERIAL = "material"
    COSMETIC = "cosmetic"
    ESSENCE = "essence"


class Ritual(Model):
    receptacle: Annotated[ReceptacleType, choice_of(ReceptacleType)] = Field(
        default=ReceptacleType.ALTAR, title=mark("Receptacle")
    )
    site: Name = Field(
        default="", title=mark("Site"), description=mark("The temporary arena where it stands")
    )
    piece: Name = Field(
        default="", title=mark("Piece"), description=mark("What players place, such as an eye")
    )
    pieces: Annotated[int, Field(ge=1, le=MAX_PIECES), WHOLE] = Field(
        default=4, title=mark("Pieces"), description=mark("How many fill the receptacle")
    )
    cooldown: Seconds = Field(
        default=0,
        title=mark("Cooldown"),
        description=mark("Seconds from the end of a fight until it takes pieces again"),
    )


class Drop(Model):
    """A line of a loot table, rolled once for each player."""

    id: Name = Field(default="item", title=mark("Item id"))
    kind: Annotated[LootKind, choice_of(LootKind)] = Field(
        default=LootKind.MATERIAL, title=mark("Kind")
    )
    tier: Annotated[int, Field(ge=1, le=99), WHOLE] = Field(
        default=1, title=mark("Tier"), description=mark("Only gear has one")
    )
    count: Annotated[int, Field(ge=1, le=9999), WHOLE] = Field(
        default=1, title=mark("Count"), description=mark("For a full reward")
    )
    chance: Percent = Field(default=100, title=mark("Chance"))

    @field_validator("id")
    @classmethod
    def _names_an_item(cls, given: str) -> str:
        if not given:
            raise FieldError(tr("a drop needs the id of an item"))
        return given
