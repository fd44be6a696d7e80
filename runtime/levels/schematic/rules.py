"""The numbers of structures and their loot. Their values live in `rulesets/structures.yaml`."""

from functools import cache
from typing import Annotated, Literal

from pydantic import Field

from runtime.formats.ruleset_yaml import standard_rules
from runtime.levels.fields import Count, Model, Name, Percent, choice_of
from runtime.levels.ruleset import ModeRules
from runtime.levels.schematic.model import Purpose


class TierRules(Model):
    chance: Percent
    luck: Count
    """Added to the player's luck when the chest's passive is drawn."""
    shards: Count


class LootRules(Model):
    rare: TierRules
    legendary: TierRules
    found_in: tuple[Annotated[Purpose, choice_of(Purpose)], ...]


class StructureRules(ModeRules):
    mode: Literal["structures"] = "structures"
    loot: LootRules
    cells: dict[Name, Annotated[Count, Field(ge=1)]]
    """Blocks across, by what is placed. A schematic's purpose is a key if it has a cell."""


@cache
def structure_rules() -> StructureRules:
    return standard_rules(StructureRules)
