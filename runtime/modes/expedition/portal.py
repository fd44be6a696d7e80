"""The alliance's portal, which turns the resources of whoever fires at it into its life."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from enum import StrEnum
from math import ceil
from typing import Final

from runtime.engine.numbers.units import TICKS_PER_SECOND, clock
from runtime.i18n import tr
from runtime.items.holdings import Currency, Haul, Holdings
from runtime.items.inventory import Refusal
from runtime.modes.expedition.rules import ExpeditionRules, standard_expedition_rules

RESOURCES: Final = (Currency.CRYSTAL, Currency.PLUTONIUM, Currency.DEUTERIUM, Currency.IRIDIUM)

Amounts = Mapping[Currency, int]


class PortalState(StrEnum):
    """Its state on the map. It keeps its life through a change."""

    ACTIVE = "active"
    MOVING = "moving"
    UNAVAILABLE = "unavailable"


@dataclass(frozen=True)
class Portal:
    life: int = 0
    state: PortalState = PortalState.ACTIVE
    cools_until: datetime | None = None

    def cooldown(self, now: datetime, rules: ExpeditionRules | None = None) -> float:
        """The seconds left. A clock set back cannot make it longer than the rules say."""
        if self.cools_until is None:
            return 0
        left = (self.cools_until - now).total_seconds()
        return left if 0 < left <= _or_standard(rules).portal.cooldown else 0

    def lacks(self, rules: ExpeditionRules | None = None) -> int:
        return max(0, _or_standard(rules).portal.life - self.life)

    def why_no_charge(self, now: datetime, rules: ExpeditionRules | None = None) -> str | None:
        """What keeps it from taking resources, and its door away, whatever its life."""
        if self.state is PortalState.UNAVAILABLE:
            return tr("The portal is unavailable.")
        if self.state is PortalState.MOVING:
            return tr("The portal is being moved.")
        if left := self.cooldown(now, rules):
            time = clock(ceil(left) * TICKS_PER_SECOND)
            return tr("The portal is cooling down. It can be charged again in {time}.", time=time)
        return None

    def why_no_door(self, now: datetime, rules: ExpeditionRules | None = None) -> str | None:
        if reason := self.why_no_charge(now, rules):
            return reason
        return tr("Fire at the portal to charge it.") if self.lacks(rules) else None

    def has_door(self, now: datetime, rules: ExpeditionRules | None = None) -> bool:
        return self.why_no_door(now, rules) is None

    def charge(
        self, carried: Amounts, now: datetime, rules: ExpeditionRules | None = None, hits: int = 1
    ) -> tuple["Portal", dict[Currency, int]]:
        """The portal after some hits, and what they took. Hits in a batch take the same."""
        rules = _or_standard(rules)
        spent: dict[Currency, int] = {}
        lacking = before = 0 if self.why_no_charge(now, rules) else self.lacks(rules)
        for _ in range(hits):
            left = {each: carried.get(each, 0) - spent.get(each, 0) for each in RESOURCES}
            if not (taken := _one_hit(lacking, left, rules)):
                break
            for resource, units in taken.items():
                spent[resource] = spent.get(resource, 0) + units
            lacking = max(0, lacking - worth(taken, rules))
        return replace(self, life=self.life + before - lacking), spent

    def launched(self, now: datetime, rules: ExpeditionRules | None = None) -> "Portal":
        """A run starts, and uses the whole charge."""
        if reason := self.why_no_door(now, rules):
            raise Refusal(reason)
        cooldown = timedelta(seconds=_or_standard(rules).portal.cooldown)
        return replace(self, life=0, cools_until=now + cooldown)


def rate_of(resource: Currency, rules: ExpeditionRules) -> int:
    rate: int = getattr(rules.portal.rates, resource.value)
    return rate


def worth(amounts: Amounts, rules: ExpeditionRules) -> int:
    """The life that some resources would give."""
    return sum(amounts.get(each, 0) * rate_of(each, rules) for each in RESOURCES)


def fire_at(
    portal: Portal,
    holdings: Holdings,
    hits: int,
    now: datetime,
    rules: ExpeditionRules | None = None,
) -> tuple[Holdings, Portal]:
    """A charge, paid from a player's holdings."""
    portal, spent = portal.charge(holdings.amounts, now, rules, hits)
    left = {resource: holdings.amount(resource) - units for resource, units in spent.items()}
    return replace(holdings, amounts={**holdings.amounts, **left}), portal


def supplies(
    holdings: Holdings, portal: Portal, today: date, rules: ExpeditionRules | None = None
) -> Haul:
    """What the alliance hands a player who comes to the portal. Asking twice gives no more."""
    rules = _or_standard(rules)
    stock = 0
    if holdings.last_run is None:
        stock = rules.supplies.starting
    elif holdings.last_run != today:
        stock = rules.supplies.daily
    gifts = {each: max(0, stock - holdings.amount(each)) for each in RESOURCES}
    short = portal.lacks(rules) - worth(holdings.amounts, rules) - worth(gifts, rules)
    if rules.supplies.relief and short > 0:
        gifts[Currency.CRYSTAL] += -(-short // rules.portal.rates.crystal)
    return Haul({resource: units for resource, units in gifts.items() if units})


def _one_hit(lacking: int, carried: Amounts, rules: ExpeditionRules) -> dict[Currency, int]:
    """The richest first, as far as whole units fit. Only a last unit can be more than is needed."""
    held = sorted((r for r in RESOURCES if carried[r] > 0), key=lambda r: -rate_of(r, rules))
    taken = {}
    for resource in held:
        rate = rate_of(resource, rules)
        if units := min(rules.portal.per_hit, carried[resource], lacking // rate):
            taken[resource] = units
            lacking -= units * rate
    return {held[-1]: 1} if held and lacking and not taken else taken


def _or_standard(rules: ExpeditionRules | None) -> ExpeditionRules:
    return rules or standard_expedition_rules()
