"""The numbers of boss fights. Their values live in `rulesets/boss.yaml`."""

from typing import Annotated, Literal

from pydantic import Field

from runtime.levels.fields import Amount, Model, Name, Percent, Positive, Seconds
from runtime.levels.ruleset import ModeRules


class WaveRules(Model):
    life_per_level: Positive
    life_less: Amount
    levels_per_damage: Positive


class RewardRules(Model):
    ranks: Annotated[tuple[Percent, ...], Field(min_length=1)]
    least_share: Percent


class Essence(Model):
    id: Name
    family: Name


class BossRules(ModeRules):
    mode: Literal["boss"] = "boss"
    waves: WaveRules
    echo_growth: Positive
    rewards: RewardRules
    reaction: Seconds
    essences: tuple[Essence, ...] = ()
