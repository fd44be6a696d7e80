"""The numbers of rewarded runs. Their values live in `rulesets/expedition.yaml`."""

from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Annotated, Final, Literal

from pydantic import Field

from runtime.formats.ruleset_yaml import STANDARD_RULESET_PATH, _laid_over
from runtime.formats.text.source import Source
from runtime.levels.expedition import Factors, RoomRules
from runtime.levels.fields import WHOLE, Count, Model, Name, Percent, Seconds, choice_of
from runtime.limits import MAX_PARTY, MAX_STAT

EXPEDITION_RULES_PATH: Final = STANDARD_RULESET_PATH.with_name("expedition.yaml")

_Some = Annotated[int, Field(ge=1, le=MAX_STAT), WHOLE]


class Weekday(StrEnum):
    MONDAY = "monday"
    TUESDAY = "tuesday"
    WEDNESDAY = "wednesday"
    THURSDAY = "thursday"
    FRIDAY = "friday"
    SATURDAY = "saturday"
    SUNDAY = "sunday"


class Rates(Model):
    crystal: _Some
    plutonium: _Some
    deuterium: _Some
    iridium: _Some


class PortalRules(Model):
    life: _Some
    rates: Rates
    per_hit: _Some
    cooldown: Seconds


class SupplyRules(Model):
    starting: Count
    daily: Count
    relief: bool


class LobbyRules(Model):
    capacity: Annotated[int, Field(ge=1, le=MAX_PARTY), WHOLE]


class TransitionRules(Model):
    duration: Annotated[Seconds, Field(le=600)]
    repair: Percent
    revival: Percent


class ItemRules(Model):
    first_level: Count
    levels_per_round: Count
    most_per_line: Count


class WeekendRules(Model):
    days: tuple[Annotated[Weekday, choice_of(Weekday)], ...]
    factors: Factors


class StreakRules(Model):
    coins: Count
    longest: Count


class LevelRules(Model):
    first: _Some
    step: Count
    highest: Annotated[int, Field(ge=1, le=10_000), WHOLE]


class ExpeditionRules(Model):
    format: Literal[1] = 1
    kind: Literal["ruleset"] = "ruleset"
    mode: Literal["expedition"] = "expedition"
    name: Name = ""
    portal: PortalRules
    supplies: SupplyRules
    lobby: LobbyRules
    transition: TransitionRules
    room: RoomRules
    items: ItemRules
    weekend: WeekendRules
    streak: StreakRules
    levels: LevelRules


@cache
def standard_expedition_rules() -> ExpeditionRules:
    return load_expedition_rules(EXPEDITION_RULES_PATH)


def load_expedition_rules(path: Path | str) -> ExpeditionRules:
    source = Source.read(Path(path))
    standard = {**Source.read(EXPEDITION_RULES_PATH).tree, "name": Path(path).stem}
    return source.validate(ExpeditionRules, _laid_over(standard, source.body("ruleset", 1)))
