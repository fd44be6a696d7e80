"""What runs add up to: levels, the daily streak, and the weekend event."""

from bisect import bisect_right
from dataclasses import replace
from datetime import date, timedelta

from runtime.items.holdings import Currency, Haul, Holdings
from runtime.levels.expedition import Factors
from runtime.modes.expedition.rules import ExpeditionRules, Weekday, standard_expedition_rules


def experience_for(level: int, rules: ExpeditionRules | None = None) -> int:
    """All the experience that it takes to reach a level. Level 1 takes none."""
    levels, climbed = (rules or standard_expedition_rules()).levels, max(0, level - 1)
    return climbed * levels.first + climbed * (climbed - 1) // 2 * levels.step


def level_of(experience: int, rules: ExpeditionRules | None = None) -> int:
    rules = rules or standard_expedition_rules()
    above_first = range(2, rules.levels.highest + 1)
    return 1 + bisect_right(above_first, experience, key=lambda n: experience_for(n, rules))


def is_weekend(today: date, rules: ExpeditionRules | None = None) -> bool:
    return list(Weekday)[today.weekday()] in (rules or standard_expedition_rules()).weekend.days


def factors_on(today: date | None, rules: ExpeditionRules) -> Factors:
    return rules.weekend.factors if today and is_weekend(today, rules) else Factors()


def streak_on(holdings: Holdings, today: date) -> int:
    """The days in a row with a run, or 0 once a day has been missed."""
    is_kept = holdings.last_run is not None and today - holdings.last_run <= timedelta(days=1)
    return holdings.streak if is_kept else 0


def count_run(
    holdings: Holdings, today: date, rules: ExpeditionRules | None = None
) -> tuple[Holdings, Haul]:
    """Holdings with a run counted, and the bonus that is still to be added to them.

    Only the day's first run counts, and a calendar set back earns nothing.
    """
    if holdings.last_run is not None and today <= holdings.last_run:
        return holdings, Haul()
    bonus, streak = (rules or standard_expedition_rules()).streak, streak_on(holdings, today) + 1
    coins = bonus.coins * min(streak, bonus.longest)
    counted = replace(holdings, streak=streak, last_run=today)
    return counted, Haul({Currency.COINS: coins} if coins else {})
