"""The numbers of structures and their loot. Their values live in `rulesets/structures.yaml`."""

from functools import cache
from pathlib import Path
from typing import Annotated, Final, Literal

from pydantic import Field

from runtime.formats.text.source import Source
from runtime.levels.fields import Count, Model, Name, Percent, choice_of
from runtime.levels.ruleset import RULESET_FORMAT
from runtime.levels.schematic.model import Purpose

_PATH: Final = Path(__file__).parent.parent / "rulesets" / "structures.yaml"


class TierRules(Model):
    chance: Percent
    luck: Count
    """Added to the player's luck when the chest's passive is drawn."""
    shards: Count


class LootRules(Model):
    rare: TierRules
    legendary: TierRules
    found_in: tuple[Annotated[Purpose, choice_of(Purpose)], ...]


class StructureRules(Model):
    format: Literal[1]
    kind: Literal["ruleset"]
    mode: Literal["structures"]
    loot: LootRules
    cells: dict[Name, Annotated[Count, Field(ge=1)]]
    """Blocks across, by what is placed. A schematic's purpose is a key if it has a cell."""


@cache
def structure_rules() -> StructureRules:
    source = Source.read(_PATH)
    return source.validate(StructureRules, source.body("ruleset", RULESET_FORMAT))
