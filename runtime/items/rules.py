"""The numbers of items and the workshop. Their values live in `rulesets/workshop.yaml`."""

from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from runtime.errors import quoted, suggestion
from runtime.formats.ruleset_yaml import laid_over, rules_from, standard_rules
from runtime.formats.text.source import Source
from runtime.i18n import tr
from runtime.items.enchantments import KNOWN, canonical, is_known
from runtime.items.holdings import Currency
from runtime.items.item import Slot
from runtime.items.materials import grade_of
from runtime.levels.fields import (
    Amount,
    Count,
    FieldError,
    Model,
    Name,
    Percent,
    Points,
    Positive,
    choice_of,
)
from runtime.levels.ruleset import ModeRules
from runtime.limits import MAX_NAME_LENGTH


class Stat(StrEnum):
    """What gear adds to: points for the first four, percent of the ship's own for the rest."""

    PROCESSOR = "processor"
    DODGE = "dodge"
    CRITICAL = "critical"
    PRECISION = "precision"
    ATTACK = "attack"
    LIFE = "life"
    PROPULSION = "propulsion"
    RANGE = "range"
    RELOAD = "reload"
    RECHARGE = "recharge"
    DASH = "dash"


def _short_name(typed: str) -> str:
    if not is_known(typed):
        hint = suggestion(typed, (name.partition(":")[2] for name in KNOWN))
        raise FieldError(tr("unknown enchantment {name}; {hint}", name=quoted(typed), hint=hint))
    return canonical(typed).partition(":")[2]


Some = Annotated[Count, Field(ge=1)]
Bonuses = dict[Annotated[Stat, choice_of(Stat)], Points]


class EnchantingRules(Model):
    """What a server keeps in `SpecialItemSystems.yml`, and its scrapper's chance. In percent."""

    lucky_ticket_multiplier: Positive
    critical_failure_chance: Percent
    challenge_chance: Percent
    critical_failure_during_challenge: Percent
    scrap_chance: Percent
    announce_above: Count
    success_announcement: str = ""
    """With `$player` and `$itemName`. If it is empty, we word the announcement."""


class EnchantmentRules(Model):
    cap: Some
    enabled: bool = True
    gives: Bonuses = Field(default_factory=dict)
    """For each level."""


def _by_short_name(given: Any) -> Any:
    """A user's `DAMAGE_ALL` is laid over the standard `sharpness`, not put beside it."""
    if not isinstance(given, dict):
        return given
    merged: dict[str, Any] = {}
    for typed, entry in given.items():
        try:
            name = _short_name(str(typed))
        except FieldError as error:
            raise FieldError(str(error), (typed,)) from None
        merged[name] = laid_over(merged.get(name), entry)
    return merged


class ScrapRules(Model):
    levels_per_tier: Some
    items: Annotated[tuple[Name, ...], Field(min_length=5, max_length=5)]
    repairs_per_tier: Some


class ChallengeRules(Model):
    shipped: bool
    weight_per_round: Some


class Grade(Model):
    quality: Annotated[Positive, Field(le=1000)]
    durability: Some


class GearRules(Model):
    growth: Percent
    slots: dict[Annotated[Slot, choice_of(Slot)], Bonuses]
    limits: Bonuses
    plain: Grade
    grades: dict[Annotated[Name, AfterValidator(str.lower)], Grade]

    def grade(self, material: str) -> Grade:
        return self.grades.get(grade_of(material), self.plain)


class WearRules(Model):
    shots_per_point: Some
    points_per_hit: Annotated[Count, Field(le=100)]
    mending: Count


class InventoryRules(Model):
    places: Some
    stack: Some


class DropRules(Model):
    weight: Positive
    levels_per_tier: Count


class ShopRules(Model):
    gear: Amount
    book: Amount
    per_weight: Amount
    scrap_per_tier: Amount
    unbind: Amount
    lucky_ticket: Amount
    other: Amount
    buys_at: Percent


class Gift(Model):
    id: Name
    count: Annotated[Some, Field(le=9999)] = 1
    worn: Percent = 0
    equipped: bool = False


class StartRules(Model):
    amounts: dict[Annotated[Currency, choice_of(Currency)], Count]
    items: Annotated[tuple[Gift, ...], Field(max_length=100)]


class WorkshopRules(ModeRules):
    mode: Literal["workshop"] = "workshop"
    enchanting: EnchantingRules
    challenge: ChallengeRules
    scrap: ScrapRules
    gear: GearRules
    wear: WearRules
    inventory: InventoryRules
    drops: DropRules
    shop: ShopRules
    start: StartRules
    enchantments: Annotated[dict[str, EnchantmentRules], BeforeValidator(_by_short_name)]

    def enchantment(self, name: str) -> EnchantmentRules | None:
        """None for one that is unknown or disabled."""
        short = canonical(name).partition(":")[2]
        found = self.enchantments.get(short) if is_known(name) else None
        return found if found and found.enabled else None

    def cap(self, name: str) -> int:
        found = self.enchantment(name)
        return found.cap if found else 0


@cache
def standard_workshop_rules() -> WorkshopRules:
    return standard_rules(WorkshopRules)


def load_workshop_rules(path: Path | str, below: WorkshopRules | None = None) -> WorkshopRules:
    """From a ruleset of ours, or from a server's `SpecialItemSystems.yml`.

    A server's file holds only odds. The rest comes from `below`, or else the standard rules.
    """
    source = Source.read(Path(path))
    if "kind" in source.tree or "mode" in source.tree:
        return rules_from(source, WorkshopRules)

    from runtime.formats.items.systems import read_systems

    below = below or standard_workshop_rules()
    enchanting = {**below.enchanting.model_dump(), **read_systems(Path(path))}
    return below.changed(
        name=Path(path).stem[:MAX_NAME_LENGTH],
        enchanting=source.validate(EnchantingRules, enchanting),
    )
