"""What the game makes of a schematic's chests."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final

from runtime.engine.numbers.rng import stream
from runtime.engine.numbers.units import CERTAIN
from runtime.i18n import mark
from runtime.levels.fields import thousandths
from runtime.levels.schematic.box import Position
from runtime.levels.schematic.edit.palette import where
from runtime.levels.schematic.edit.solids import positions
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.rules import LootRules, structure_rules


class ChestTier(StrEnum):
    REMOVED = "removed"
    RARE = "rare"
    LEGENDARY = "legendary"


TIER_TITLES: Final = {
    ChestTier.REMOVED: mark("Removed"),
    ChestTier.RARE: mark("Rare"),
    ChestTier.LEGENDARY: mark("Legendary"),
}


@dataclass(frozen=True)
class Yield:
    """Of one placement, on average."""

    chests: int
    tiers: dict[ChestTier, float]
    shards: float
    legendary_chance: float
    """Of at least one, in percent."""


def chests_of(schematic: Schematic) -> list[Position]:
    """From the lowest layer up. Each half of a double chest counts, as it does in the game."""
    if not any(state.is_chest for state in schematic.palette):
        return []
    return positions(where(schematic, lambda state: state.is_chest))


def odds(rules: LootRules | None = None) -> dict[ChestTier, float]:
    """In percent."""
    rules = rules or structure_rules().loot
    rare, legendary = rules.rare.chance, rules.legendary.chance
    removed = 100 - rare - legendary
    return {ChestTier.REMOVED: removed, ChestTier.RARE: rare, ChestTier.LEGENDARY: legendary}


def roll_chest(position: Position, seed: int, rules: LootRules | None = None) -> ChestTier:
    """Each position has a stream of its own, so no chest's roll depends on another chest."""
    rules = rules or structure_rules().loot
    x, y, z = position
    drawn = stream(seed, f"chest {x},{y},{z}").below(CERTAIN)
    if drawn < thousandths(rules.legendary.chance):
        return ChestTier.LEGENDARY
    is_kept = drawn < thousandths(rules.legendary.chance + rules.rare.chance)
    return ChestTier.RARE if is_kept else ChestTier.REMOVED


def roll_chests(
    schematic: Schematic, seed: int, rules: LootRules | None = None
) -> dict[Position, ChestTier]:
    return {position: roll_chest(position, seed, rules) for position in chests_of(schematic)}


def expected_yield(schematic: Schematic, rules: LootRules | None = None) -> Yield:
    rules = rules or structure_rules().loot
    chests = sum(count for state, count in schematic.counts.items() if state.is_chest)
    tiers = {tier: chests * chance / 100 for tier, chance in odds(rules).items()}
    shards = chests * sum(each.chance * each.shards for each in (rules.rare, rules.legendary)) / 100
    no_legendary = (1 - rules.legendary.chance / 100) ** chests
    return Yield(chests, tiers, shards, round(100 * (1 - no_legendary), 6))
