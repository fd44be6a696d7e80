"""The sections of a Survivors ruleset, which `rules.py` puts together."""

from itertools import pairwise
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from runtime.formats.ruleset_yaml import laid_over
from runtime.i18n import tr
from runtime.levels.fields import FieldError, Model, Percent, choice_of, keyword
from runtime.modes.survivors.measures import (
    IN_TICKS,
    Arc,
    Body,
    Factor,
    Few,
    Fine,
    Length,
    Many,
    Pace,
    Period,
    Quantity,
    Several,
    Time,
    WorldNumber,
)
from runtime.modes.survivors.vocabulary import (
    Enemy,
    ScorpionTier,
)


def _rising(numbers: tuple[float, ...]) -> tuple[float, ...]:
    if any(earlier >= later for earlier, later in pairwise(numbers)):
        raise FieldError(tr("each number must be greater than the one before"))
    return numbers


def _merged(sections: object) -> object:
    """`Scythe` changes what the standard rules give for `scythe`, as `scythe` would."""
    if not isinstance(sections, dict):
        return sections
    merged: dict[str, object] = {}
    for name, section in sections.items():
        key = keyword(str(name))
        merged[key] = laid_over(merged.get(key), section)
    return merged


MERGED = BeforeValidator(_merged)
_FOUR_RISING = (Field(min_length=4, max_length=4), AfterValidator(_rising))


def _in_order(model: Model, low: str, high: str) -> None:
    if getattr(model, low) > getattr(model, high):
        raise FieldError(tr("{low} must not be greater than {high}", low=low, high=high), (low,))


def check_chances(total: float, *path: str) -> None:
    if total > 100:
        raise FieldError(tr("these chances add up to more than 100"), path)


class DifficultyRules(Model):
    base: Factor
    slope: Factor


class Mix(Model):
    from_level: Annotated[Many, Field(ge=1)]
    weights: dict[Annotated[Enemy, choice_of(Enemy)], Many]

    @model_validator(mode="after")
    def _draws_something(self) -> Self:
        if not any(self.weights.values()):
            raise FieldError(tr("at least one weight must be above 0"), ("weights",))
        return self


class GrowthRules(Model):
    acceleration: Fine
    slope: Fine
    top_speed: Factor
    budget: Annotated[Quantity, Field(le=5000)]
    budget_per_level: Annotated[Quantity, Field(le=100)]
    emeralds: Quantity
    emerald_divisor: Factor
    experience: Annotated[Quantity, Field(ge=1)]
    mix: Annotated[tuple[Mix, ...], Field(min_length=1)]

    @model_validator(mode="after")
    def _every_level_has_a_mix(self) -> Self:
        levels = [0, *(mix.from_level for mix in self.mix)]
        for index, (earlier, later) in enumerate(pairwise(levels)):
            if later <= earlier or (index == 0 and later != 1):
                cause = tr("the levels must start at 1 and rise")
                raise FieldError(cause, ("mix", index, "from_level"))
        return self


class SpawnRules(Model):
    every: Period
    level_every: Period
    nearest: Length
    farthest: Length
    cone: Arc
    cone_chance: Percent
    threats: Annotated[tuple[Many, ...], *_FOUR_RISING]

    @model_validator(mode="after")
    def _is_a_ring(self) -> Self:
        _in_order(self, "nearest", "farthest")
        return self


class EnemyRules(Model):
    cost: Several
    life: Factor
    speed: Factor
    radius: Body
    range: Length = 0
    every: Period = 1
    warning: Time = 0
    blast: Length = 0
    power: Factor = 1


class ScorpionTierRules(Model):
    chance: Percent = 0
    stats: Factor
    loot: Several
    scale: Annotated[Factor, Field(le=10)]
    least_echoes: Many
    most_echoes: Many

    @model_validator(mode="after")
    def _is_a_range(self) -> Self:
        _in_order(self, "least_echoes", "most_echoes")
        return self


class ScorpionRules(Model):
    sacrifices: Annotated[tuple[Many, ...], Field(min_length=3, max_length=3)]
    warning: Time
    life: Factor
    damage: Factor
    catch_up_from: Length
    catch_up_to: Length
    catch_up_factor: Factor
    tiers: Annotated[
        dict[Annotated[ScorpionTier, choice_of(ScorpionTier)], ScorpionTierRules], MERGED
    ]

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        _in_order(self, "catch_up_from", "catch_up_to")
        check_chances(sum(tier.chance for tier in self.tiers.values()), "tiers")
        return self


class GhostRules(Model):
    after: Time
    faster_every: Period
    faster: Factor
    life: Factor
    speed: Pace
    every: Period
    count: Few


class DropRules(Model):
    shards: Few
    chicken: Percent
    chicken_heals: Quantity
    magnet: Percent
    magnet_lasts: Time
    nuke: Percent
    echo: Percent
    pickup: Length
    attraction: Length
    flight: Pace


class PlayerRules(Model):
    life: Annotated[Quantity, Field(ge=1)]
    speed: Annotated[Pace, Field(le=19)]
    radius: Body
    reach: Length
    recovery: Time
    weapon_slots: Several
    passive_slots: Few
    shield: Quantity
    shield_regeneration: Quantity
    shield_delay: Time
    critical_factor: Factor
    most_dodge: Percent
    revival_protection: Time
    jumps: Few
    jump_lasts: Period
    jump_speed: Factor


class BalanceRules(Model):
    dps: Quantity
    targets: Several
    upgrade: Percent


class WeaponRules(Model):
    cooldown: Period
    reach: Length
    arc: Arc = 0
    speed: Annotated[Pace, Field(ge=1)] = 1
    hits: Several = 1
    count: Several = 1
    levels_per_extra: Few = 0


class PassiveRules(Model):
    base: Quantity
    chest: Percent = 20


class RarityRules(Model):
    deviation: Factor
    bounds: Annotated[tuple[Percent, ...], *_FOUR_RISING]
    most_luck: Percent


class PlaceRules(Model):
    start_portal: Many
    hourglass_radius: Length
    hourglass_tiers: Annotated[tuple[Period, ...], *_FOUR_RISING, IN_TICKS]
    hourglass_most_saved: Percent
    chest_price: Quantity
    chest_price_step: Quantity
    shrine_price: Quantity
    shrine_price_step: Quantity
    shrine_stays: Percent
    shrine_vanishes: Percent
    vase_shards: Few
    vase_magnet: Percent
    vase_chicken: Percent
    altar_steps: Annotated[tuple[Percent, ...], Field(min_length=1, max_length=10)]
    altar_floor: Percent
    altar_shards: Few
    altar_pool: Quantity
    altar_world: WorldNumber
    magnet_lasts: Time
    time_stop_lasts: Time
    time_stop_world: WorldNumber
    compass_portals: Few

    @model_validator(mode="after")
    def _shrine_odds_fit(self) -> Self:
        check_chances(self.shrine_stays + self.shrine_vanishes, "shrine_stays")
        return self


class PrizeRules(Model):
    nearest: Annotated[Many, Field(ge=16, le=10_000)]
    farthest: Annotated[Many, Field(le=10_000)]
    echoes: Many
    experience: Many
    arcane_area: Percent
    arcane_tempo: Percent
    arcane_critical: Percent
    stone_levels: Few
    banner_radius: Length

    @model_validator(mode="after")
    def _is_a_ring(self) -> Self:
        _in_order(self, "nearest", "farthest")
        return self


class UpgradeRules(Model):
    step: Few
    prices: Annotated[tuple[Many, ...], Field(max_length=20)]
