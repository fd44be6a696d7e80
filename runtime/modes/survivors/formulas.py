"""The game's formulas in exact arithmetic, so that every platform gets the same tables."""

from decimal import ROUND_HALF_UP, Context, Decimal, localcontext
from fractions import Fraction
from functools import cache
from math import floor, isqrt
from typing import Final

from runtime.engine.numbers.units import CERTAIN
from runtime.modes.survivors.rules import SurvivorsRules
from runtime.modes.survivors.vocabulary import Difficulty, Enemy, Gear

_ROOT_SCALE: Final = 10**20
_CONTEXT: Final = Context(prec=40)
_TAU: Final = Decimal("6.283185307179586476925286766559005768394")
_NEVER: Final = 6
"""Deviations beyond which a chance rounds to nothing."""


def exact(number: float) -> Fraction:
    """The decimal that was typed, not the float nearest to it."""
    return Fraction(str(number))


def half_up(number: Fraction) -> int:
    """As Java rounds. Python's `round` would give wave 1 a budget of 6."""
    return floor(number + Fraction(1, 2))


def budget(rules: SurvivorsRules, level: int) -> int:
    return half_up(exact(rules.growth.budget) + exact(rules.growth.budget_per_level) * level)


def life(rules: SurvivorsRules, level: int) -> Fraction:
    points = exact(rules.curves.life_per_level) * level - exact(rules.curves.life_less)
    return Fraction(max(1, half_up(points * 10)), 10)


def contact_damage(rules: SurvivorsRules, level: int) -> int:
    return max(1, floor(level / exact(rules.curves.levels_per_damage)))


def acceleration(rules: SurvivorsRules, difficulty: Difficulty, level: int) -> Fraction:
    """In cells a tick."""
    growth, factors = rules.growth, rules.difficulties[difficulty]
    root = Fraction(isqrt(level * _ROOT_SCALE**2), _ROOT_SCALE)
    base = exact(growth.acceleration) * exact(factors.base)
    return base + exact(growth.slope) * exact(factors.slope) * root


def emeralds(rules: SurvivorsRules, level: int) -> int:
    growth = rules.growth
    return floor((level + exact(growth.emeralds) + level / exact(growth.emerald_divisor)) * level)


def weights(rules: SurvivorsRules, level: int) -> list[int]:
    mix = [mix for mix in rules.growth.mix if mix.from_level <= level][-1]
    return [mix.weights.get(enemy, 0) for enemy in Enemy]


def experience(rules: SurvivorsRules, level: int) -> int:
    """What it takes to leave a level."""
    return half_up(level * Fraction(_CONTEXT.ln(level)) + exact(rules.growth.experience))


def hit_damage(rules: SurvivorsRules, weapon: Gear) -> Fraction:
    """What meets the balance's aim if every hit that it counts on lands."""
    own, balance = rules.weapons[weapon], rules.balance
    return exact(balance.dps) * exact(own.cooldown) / (balance.targets * own.hits)


def rarity_thresholds(rules: SurvivorsRules, luck: Fraction) -> list[int]:
    deviation = exact(rules.rarity.deviation)
    return [_chance_below((exact(bound) - luck) / deviation) for bound in rules.rarity.bounds]


@cache
def _chance_below(deviations: Fraction) -> int:
    """The bell curve's integral, by the series x + x^3/3 + x^5/15..., whose terms never cancel."""
    if abs(deviations) >= _NEVER:
        return CERTAIN if deviations > 0 else 0
    with localcontext(_CONTEXT):
        x = Decimal(deviations.numerator) / deviations.denominator
        total, term, odd = Decimal(0), x, 1
        while total + term != total:
            total += term
            odd += 2
            term = term * x * x / odd
        share = Decimal("0.5") + total * (-x * x / 2).exp() / _TAU.sqrt()
        return int((share * CERTAIN).to_integral_value(ROUND_HALF_UP))
