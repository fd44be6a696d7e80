"""Scrolls, scrap and tickets, which are known by their type and never by their name."""

from typing import Final

from runtime.i18n import mark, tr
from runtime.items.definition import SCRAP_TIERS, ConsumableType, Library
from runtime.items.holdings import Holdings
from runtime.items.inventory import Refusal, check_owner, name_of, take
from runtime.items.item import Item

_NOT_ONE: Final = {
    ConsumableType.UNBIND: mark("{item} is not an unbind scroll."),
    ConsumableType.REPAIR_SCRAP: mark("{item} is not scrap."),
    ConsumableType.LUCKY_TICKET: mark("{item} is not a lucky ticket."),
}


def is_a(item: Item, type: ConsumableType) -> bool:
    tiers = SCRAP_TIERS if type is ConsumableType.REPAIR_SCRAP else (None,)
    return bool(item.consumable and item.consumable.type is type and item.consumable.tier in tiers)


def use_one(
    holdings: Holdings, uid: str, type: ConsumableType, library: Library
) -> tuple[Holdings, Item]:
    """Its file must still be installed and enabled, with the same type and material."""
    holdings, item = take(holdings, uid, 1)
    if not is_a(item, type):
        raise Refusal(tr(_NOT_ONE[type], item=name_of(item)))
    check_owner(holdings, item)
    file = library.get(item.definition)
    is_same = file and (file.consumable, file.material) == (item.consumable, item.material)
    if not (file and file.enabled and is_same):
        cause = tr(
            "{item} cannot be used: its file, {id}.yml, is missing, disabled or changed.",
            item=name_of(item),
            id=item.definition,
        )
        raise Refusal(cause)
    return holdings, item
