"""Giving an item its durability back, for one scrap."""

from dataclasses import dataclass, replace

from runtime.i18n import tr
from runtime.items.definition import ConsumableType, Library
from runtime.items.holdings import Holdings
from runtime.items.inventory import Refusal, find, name_of, put, why_not
from runtime.items.item import Item
from runtime.items.rules import WorkshopRules
from runtime.items.workshop.consumables import use_one


@dataclass(frozen=True)
class Repaired:
    item: Item
    restored: int


def repair_amount(scrap: Item, rules: WorkshopRules) -> int:
    """The most that it restores."""
    return (scrap.consumable.tier or 0) * rules.scrap.repairs_per_tier if scrap.consumable else 0


def repair(
    holdings: Holdings, uid: str, scrap: str, library: Library, rules: WorkshopRules
) -> tuple[Holdings, Repaired]:
    """The scrap is used up even if the item is intact."""
    item = find(holdings, uid)
    if not item.max_durability:
        raise Refusal(tr("{item} does not wear out.", item=name_of(item)))
    holdings, used = use_one(holdings, scrap, ConsumableType.REPAIR_SCRAP, library)
    restored = min(repair_amount(used, rules), item.max_durability - item.durability)
    item = replace(item, durability=item.durability + restored)
    return put(holdings, item), Repaired(item, restored)


def why_not_repair(
    holdings: Holdings, uid: str, scrap: str, library: Library, rules: WorkshopRules
) -> str | None:
    return why_not(repair, holdings, uid, scrap, library, rules)
