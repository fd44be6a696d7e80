"""The price and the chances of one attempt to enchant, in the plugin's own arithmetic."""

import math
from dataclasses import dataclass
from enum import StrEnum
from typing import Final

from runtime.engine.numbers.rng import Rng
from runtime.engine.numbers.units import CERTAIN, milli
from runtime.i18n import tr
from runtime.items.inventory import Refusal
from runtime.items.rules import WorkshopRules

MAX_WEIGHT: Final = 214
"""The last whose price fits a signed 32-bit integer."""


class Outcome(StrEnum):
    SUCCESS = "success"
    CRITICAL = "critical"
    CHALLENGE = "challenge"
    FAILURE = "failure"


@dataclass(frozen=True)
class Odds:
    """Whole percents, which add up to 100."""

    success: int
    critical: int
    challenge: int
    failure: int

    def of(self, outcome: Outcome) -> int:
        return int(getattr(self, outcome.value))

    def draw(self, rng: Rng) -> Outcome:
        """One number decides."""
        drawn = rng.below(100)
        for outcome in Outcome:
            if drawn < self.of(outcome):
                return outcome
            drawn -= self.of(outcome)
        return Outcome.FAILURE


def price(weight: int) -> int:
    """For an item that weighs this much before the attempt."""
    if weight > MAX_WEIGHT:
        cause = tr(
            "Above weight {limit} the price is too large, so the enchanter refuses.",
            limit=MAX_WEIGHT,
        )
        raise Refusal(cause)
    return (weight + 1) ** 4


def odds(weight: int, ticket: bool, rules: WorkshopRules) -> Odds:
    # Doubles, in this very order: exact fractions differ from the plugin at weight 16.
    given = rules.enchanting
    multiplier = given.lucky_ticket_multiplier if ticket else 1
    coefficient = fraction(given.critical_failure_chance) / (2 if ticket else 1)
    success = _rounded(min(1, 100 / (weight + 1) * 4 * multiplier / 100))
    critical = _rounded(coefficient * (1 - success))
    challenge = _rounded((1 - success - critical) * fraction(given.challenge_chance))
    failure = _rounded(1 - success - critical - challenge)
    percents = [round(each * 100) for each in (success, critical, challenge, failure)]
    if min(percents) < 0 or sum(percents) != 100:
        raise Refusal(tr("These rules give invalid chances, so the enchanter refuses."))
    return Odds(*percents)


def fraction(percent: float) -> float:
    """The very double that a server reads: 12.3 gives 0.123."""
    return milli(percent) / CERTAIN


def _rounded(chance: float) -> float:
    return math.floor(chance * 100 + 0.5) / 100
