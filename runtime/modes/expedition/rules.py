"""The numbers of rewarded runs. Their values live in `rulesets/expedition.yaml`."""

from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from runtime.formats.ruleset_yaml import load_rules, standard_rules
from runtime.levels.expedition import Factors, RoomRules
from runtime.levels.fields import WHOLE, Count, Model, Percent, Seconds, choice_of
from runtime.levels.ruleset import ModeRules
from runtime.limits import MAX_PARTY, MAX_STAT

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


class ExpeditionRules(ModeRules):
    mode: Literal["expedition"] = "expedition"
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
    return standard_rules(ExpeditionRules)


def load_expedition_rules(path: Path | str) -> ExpeditionRules:
    return load_rules(path, ExpeditionRules)
