"""Freeing an item from its owner, for one scroll."""

from dataclasses import replace

from runtime.i18n import tr
from runtime.items.definition import ConsumableType, Library
from runtime.items.holdings import Holdings
from runtime.items.inventory import Refusal, find, name_of, put, why_not
from runtime.items.item import Item
from runtime.items.workshop.consumables import use_one


def unbind(holdings: Holdings, uid: str, scroll: str, library: Library) -> tuple[Holdings, Item]:
    """The scroll must be the player's. The item may be bound to anyone."""
    item = find(holdings, uid)
    if not item.max_durability:
        raise Refusal(tr("Only gear can be unbound."))
    if item.owner is None and item.prestige is None:
        raise Refusal(tr("{item} is not bound to anyone.", item=name_of(item)))
    holdings, _ = use_one(holdings, scroll, ConsumableType.UNBIND, library)
    freed = replace(item, owner=None, prestige=None, soulbound=False)
    return put(holdings, freed), freed


def why_not_unbind(holdings: Holdings, uid: str, scroll: str, library: Library) -> str | None:
    return why_not(unbind, holdings, uid, scroll, library)
