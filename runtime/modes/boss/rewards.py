"""Rewards go by rank of damage, not in proportion to it."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import inf

from runtime.errors import InputError, quoted
from runtime.formats.boss_yaml import boss_rules
from runtime.i18n import tr
from runtime.levels.fields import plain_number


@dataclass(frozen=True)
class Standing:
    rank: int
    """From 1. Equal damage shares the better rank, and the next is skipped."""
    share: Fraction
    """Percent of all the damage."""
    reward: float
    """Percent of a full reward."""


def reward_shares(damages: Sequence[float]) -> list[float]:
    """Percent of the reward for each player, in the order given."""
    return [standing.reward for standing in standings(damages)]


def standings(damages: Sequence[float]) -> list[Standing]:
    for given in damages:
        if not 0 <= given < inf:
            raise InputError(
                tr("damage must be a finite number, 0 or more; found {value}", value=quoted(given))
            )
    rules = boss_rules().rewards
    exact = [_as_typed(damage) for damage in damages]
    total, rising, least = sum(exact), sorted(exact), _as_typed(rules.least_share)
    ranked = []
    for damage in exact:
        ahead = len(rising) - bisect_right(rising, damage)
        share = 100 * damage / total if total else Fraction(0)
        reward = rules.ranks[min(ahead, len(rules.ranks) - 1)] if damage and share >= least else 0
        ranked.append(Standing(ahead + 1, share, plain_number(reward)))
    return ranked


def _as_typed(number: float) -> Fraction:
    """By its decimal digits: in binary, 0.3 is a little under 5% of 6."""
    return Fraction(number) if isinstance(number, int) else Fraction(str(number))
