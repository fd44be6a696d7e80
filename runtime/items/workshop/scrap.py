"""Breaking items down into the scrap that repairs others."""

import logging
import math
from collections.abc import Sequence
from dataclasses import dataclass

from runtime.engine.numbers.rng import Rng
from runtime.engine.numbers.units import milli
from runtime.i18n import tr
from runtime.items.definition import SCRAP_TIERS, Consumable, ConsumableType, Definition, Library
from runtime.items.drops import new_uid
from runtime.items.holdings import Haul, Holdings
from runtime.items.inventory import (
    Refusal,
    check_owner,
    find,
    make_item,
    name_of,
    receive,
    take,
    why_not,
)
from runtime.items.item import Item
from runtime.items.rules import WorkshopRules

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Scrapped:
    successes: int
    failures: int
    scrap: tuple[Item, ...]
    kept: tuple[tuple[Item, str], ...]
    """What stayed in the inventory, and why."""


def tier_of(level: float, rules: WorkshopRules) -> int:
    """By the level rounded half up: 49.5 is already the second tier."""
    tier = math.floor(level + 0.5) // rules.scrap.levels_per_tier + 1
    return min(max(tier, SCRAP_TIERS[0]), SCRAP_TIERS[-1])


def scrap_for(item: Item, library: Library, rules: WorkshopRules) -> Definition:
    """The scrap that an item gives. Refuses if it is missing, disabled or of another tier."""
    tier = tier_of(item.level, rules)
    id = rules.scrap.items[tier - 1]
    file = library.get(id)
    if file and file.enabled and file.consumable == Consumable(ConsumableType.REPAIR_SCRAP, tier):
        return file
    cause = tr(
        "{item} cannot be scrapped: {id}.yml is missing, disabled or not scrap of tier {tier}.",
        item=name_of(item),
        id=id,
        tier=tier,
    )
    raise Refusal(cause)


def scrap(
    holdings: Holdings, uids: Sequence[str], library: Library, rules: WorkshopRules, rng: Rng
) -> tuple[Holdings, Scrapped]:
    """Each item of each stack rolls alone, and is used up whether or not it gives scrap."""
    if cause := why_not_scrap(holdings, uids, library, rules):
        raise Refusal(cause)
    chance = milli(rules.enchanting.scrap_chance)
    used, made, kept = 0, [], []
    for item in [find(holdings, uid) for uid in dict.fromkeys(uids)]:
        if cause := why_not(_check, holdings, item, library, rules):
            _log.warning("%r was not scrapped: %r", item.definition, cause)
            kept.append((item, cause))
            continue
        holdings, _ = take(holdings, item.uid)
        used += item.count
        if count := sum(rng.roll(chance) for _ in range(item.count)):
            made.append(make_item(scrap_for(item, library, rules), new_uid(rng), 0, rules, count))
    successes = sum(item.count for item in made)
    result = Scrapped(successes, used - successes, tuple(made), tuple(kept))
    return receive(holdings, Haul(items=result.scrap), rules), result


def why_not_scrap(
    holdings: Holdings, uids: Sequence[str], library: Library, rules: WorkshopRules
) -> str | None:
    """None as long as one of them can be scrapped."""
    if not uids:
        return tr("Choose something to scrap.")
    if gone := next(filter(None, (why_not(find, holdings, uid) for uid in uids)), None):
        return gone
    causes = [why_not(_check, holdings, find(holdings, uid), library, rules) for uid in uids]
    return causes[0] if all(causes) else None


def _check(holdings: Holdings, item: Item, library: Library, rules: WorkshopRules) -> None:
    if item.consumable:
        raise Refusal(tr("Scrolls, tickets and scrap cannot be scrapped."))
    check_owner(holdings, item)
    scrap_for(item, library, rules)
