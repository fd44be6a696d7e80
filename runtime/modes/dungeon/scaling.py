"""How rounds strengthen monsters. Results are in thousandths, worked out in integers."""

from fractions import Fraction

from runtime.engine.numbers.units import MILLI, milli
from runtime.levels.monster import MonsterType
from runtime.levels.ruleset import Ruleset
from runtime.levels.vocabulary import LifeRule


def round_multiplier(ruleset: Ruleset, round: int) -> Fraction:
    return Fraction(milli(ruleset.rounds.growth), MILLI) ** (round - 1)


def scaled_attack(monster: MonsterType, ruleset: Ruleset, round: int) -> int:
    return scaled_damage(monster.stats.attack, ruleset, round)


def scaled_damage(points: float, ruleset: Ruleset, round: int) -> int:
    return int(milli(points) * round_multiplier(ruleset, round))


def scaled_life(monster: MonsterType, ruleset: Ruleset, round: int) -> int:
    multiplier = round_multiplier(ruleset, round)
    if monster.stats.life <= 1 or monster.life_rule is LifeRule.ONE_PER_HIT:
        multiplier = min(multiplier, Fraction(milli(ruleset.rounds.fragile_life_cap), MILLI))
    return max(1, int(milli(monster.stats.life) * multiplier))
