"""The monsters can be killed in the time that a test allows.

The bound favours the room: every shot lands and is critical, and nobody walks or reloads between
groups. So a room that this refuses truly cannot be cleared.
"""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from runtime.checks.problem import Problem, Severity
from runtime.checks.survey import Survey
from runtime.engine.numbers.units import MILLI, clock, ticks
from runtime.engine.specs import WeaponSpec
from runtime.i18n import tr
from runtime.levels.vocabulary import BonusType, Delivery, LifeRule
from runtime.modes.dungeon.armoury import engine_rules, ship_spec
from runtime.modes.dungeon.scaling import scaled_life

_A_DAY = ticks(24 * 3600)


def check(survey: Survey) -> Iterator[Problem]:
    limit = ticks(survey.ruleset.test.time_limit)
    needed = _least_ticks(survey)
    if needed > limit:
        message = tr(
            "Even at the test ship's best damage, killing every monster takes over {needed}; "
            "a test lasts {limit}.",
            needed=clock(needed) if needed < _A_DAY else tr("a day"),
            limit=clock(limit),
        )
        yield Problem("too-long", Severity.ERROR, message)


def _least_ticks(survey: Survey) -> int:
    room, ruleset = survey.room, survey.ruleset
    ship, rules = ship_spec(0, ruleset.ship, ruleset), engine_rules(ruleset)
    critical = Fraction(max(rules.critical_factor, MILLI), MILLI) if ship.critical else 1
    lives = {n: scaled_life(m, ruleset, ruleset.test.round) for n, m in room.monsters.items()}

    needed = Fraction()
    for group in room.groups:
        rates = [(w, _hits_per_tick(w, len(group.monsters))) for w in ship.weapons]
        hits = sum(rate for _, rate in rates)
        damage = sum(weapon.damage * rate for weapon, rate in rates) * critical
        for placement in group.monsters:
            life = lives[placement.type]
            if room.monsters[placement.type].life_rule is LifeRule.ONE_PER_HIT:
                needed += Fraction(ceil(Fraction(life, MILLI))) / hits
            else:
                needed += Fraction(life) / damage if damage else _A_DAY

    bonuses = [bonus.type for bonus in room.bonuses]
    overdrive = rules.overdrive_duration * max(rules.overdrive_factor - MILLI, 0) // MILLI
    # The first volley is ready on arrival, and each recharge gives another.
    volleys = (1 + bonuses.count(BonusType.RECHARGE)) * max(w.cooldown for w in ship.weapons)
    return ceil(needed) - overdrive * bonuses.count(BonusType.OVERDRIVE) - volleys


def _hits_per_tick(weapon: WeaponSpec, group_size: int) -> Fraction:
    hits = {Delivery.BEAM: 1, Delivery.PROJECTILE: weapon.count, Delivery.BLAST: group_size}
    return Fraction(hits[weapon.delivery], weapon.cooldown)
