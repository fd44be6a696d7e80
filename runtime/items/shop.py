"""The shop, which sells every `custom` item at the player's level and buys what is unbound."""

from dataclasses import dataclass, replace

from runtime.i18n import tr
from runtime.items.definition import Availability, ConsumableType, Definition, Library
from runtime.items.drops import in_circulation
from runtime.items.enchantments import weight
from runtime.items.gear import slot_of, strength
from runtime.items.holdings import Currency, Haul, Holdings
from runtime.items.inventory import Refusal, make_item, name_of, receive, spend, take, why_not
from runtime.items.item import Item, Slot
from runtime.items.rules import WorkshopRules


@dataclass(frozen=True)
class Offer:
    definition: Definition
    item: Item
    """What the buyer gets, but for its uid."""
    price: int


def price_of(item: Item, rules: WorkshopRules) -> int:
    """The coins that one such item costs new."""
    shop = rules.shop
    if item.consumable:
        price = {
            ConsumableType.UNBIND: shop.unbind,
            ConsumableType.LUCKY_TICKET: shop.lucky_ticket,
            ConsumableType.REPAIR_SCRAP: shop.scrap_per_tier * (item.consumable.tier or 1),
        }[item.consumable.type]
    elif slot_of(item):
        price = shop.gear * strength(item.material, item.level, rules)
    else:
        price = shop.book if item.is_book else shop.other
    return max(1, round(price + shop.per_weight * weight(item)))


def offers(library: Library, player_level: int, rules: WorkshopRules) -> list[Offer]:
    """Gear by slot, then books, then the rest; the cheapest of each first."""

    def shelf(offer: Offer) -> tuple[int, bool, int]:
        return [*Slot, None].index(slot_of(offer.item)), not offer.item.is_book, offer.price

    sold = (d for d in in_circulation(library) if d.availability is Availability.CUSTOM)
    made = [(d, make_item(d, d.id, player_level, rules)) for d in sold]
    return sorted((Offer(d, item, price_of(item, rules)) for d, item in made), key=shelf)


def buy(holdings: Holdings, offer: Offer, uid: str, rules: WorkshopRules) -> Holdings:
    bought = Haul(items=(replace(offer.item, uid=uid),))
    return receive(spend(holdings, offer.price), bought, rules)


def why_not_buy(holdings: Holdings, offer: Offer) -> str | None:
    return why_not(spend, holdings, offer.price)


def sale_price(item: Item, rules: WorkshopRules) -> int:
    """The coins that the shop pays for one of it."""
    condition = item.durability / item.max_durability if item.max_durability else 1
    return int(price_of(item, rules) * rules.shop.buys_at * condition / 100)


def sell(holdings: Holdings, uid: str, rules: WorkshopRules, count: int | None = None) -> Holdings:
    """Part of a stack, or all of it."""
    holdings, item = take(holdings, uid, count)
    if item.owner is not None:
        raise Refusal(tr("{item} is soulbound, so it cannot be sold.", item=name_of(item)))
    if not (coins := sale_price(item, rules) * item.count):
        raise Refusal(tr("The shop pays nothing for {item}.", item=name_of(item)))
    return receive(holdings, Haul({Currency.COINS: coins}), rules)


def why_not_sell(holdings: Holdings, uid: str, rules: WorkshopRules) -> str | None:
    return why_not(sell, holdings, uid, rules)
