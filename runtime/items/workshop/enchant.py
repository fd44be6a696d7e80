"""Enchanting, in steps that a store can make durable one at a time.

`quote` looks, `pay` takes the stake, `roll` draws, and `settle` or `refund` ends the attempt.
A challenge is no end: it is fought first, and gives the outcome to settle.
"""

import re
from dataclasses import dataclass, replace

from runtime.engine.numbers.rng import Rng
from runtime.i18n import tr
from runtime.items.colours import plain
from runtime.items.definition import ConsumableType, Library
from runtime.items.enchantments import conflict, fits, is_known, title, weight
from runtime.items.gear import form_of
from runtime.items.holdings import Currency, Haul, Holdings
from runtime.items.inventory import (
    Refusal,
    check_owner,
    name_of,
    receive,
    spend,
    stow,
    take,
    why_not,
)
from runtime.items.item import Item, Slot
from runtime.items.rules import WorkshopRules
from runtime.items.workshop.consumables import use_one
from runtime.items.workshop.odds import Odds, Outcome, odds, price

__all__ = [
    "Outcome",
    "Quote",
    "Settlement",
    "Stake",
    "enchanted",
    "pay",
    "quote",
    "refund",
    "roll",
    "settle",
    "why_not_enchant",
]


@dataclass(frozen=True)
class Quote:
    weight: int
    price: int
    odds: Odds
    result: Item
    """The item, should it succeed."""


@dataclass(frozen=True)
class Stake:
    """All that the enchanter holds during an attempt."""

    item: Item
    book: Item
    ticket: Item | None
    price: int
    odds: Odds
    slot: Slot | None = None
    """Where the item was equipped."""
    place: int = 0
    """Where it was in the inventory."""


@dataclass(frozen=True)
class Settlement:
    outcome: Outcome | None
    """None if the stake was refunded, for the reason in `refusal`."""
    item: Item | None
    """None if it was destroyed."""
    announcement: str = ""
    refusal: str = ""


def enchanted(item: Item, book: Item, rules: WorkshopRules) -> Item:
    """The item with the book's levels added to its own. Refuses what the rules do not allow."""
    form = form_of(item)
    if form is None:
        raise Refusal(tr("Only gear can be enchanted."))
    if not book.is_book:
        raise Refusal(tr("{item} is not an enchanted book.", item=name_of(book)))
    if not book.enchantments or min(book.enchantments.values()) < 1:
        raise Refusal(tr("{item} holds no valid enchantment.", item=name_of(book)))
    levels = dict(item.enchantments)
    for name, level in book.enchantments.items():
        levels[name] = levels.get(name, 0) + level
    for name, level in levels.items():
        _check_level(name, level, rules)
    for name in book.enchantments:
        if not fits(name, form):
            cause = tr("{name} does not fit {item}.", name=title(name), item=name_of(item))
            raise Refusal(cause)
        # Rivals that an item was made with may stay, and grow.
        rivals = [] if name in item.enchantments else [n for n in levels if conflict(name, n)]
        if rivals:
            cause = tr("{name} cannot go with {rival}.", name=title(name), rival=title(rivals[0]))
            raise Refusal(cause)
    return replace(item, enchantments=levels)


def quote(
    holdings: Holdings,
    uid: str,
    book: str,
    ticket: str | None,
    library: Library,
    rules: WorkshopRules,
) -> Quote:
    """What the attempt would be, whether or not the player can afford it."""
    _, stake = _set_aside(holdings, uid, book, ticket, library, rules)
    result = enchanted(stake.item, stake.book, rules)
    return Quote(weight(stake.item), stake.price, stake.odds, result)


def pay(
    holdings: Holdings,
    uid: str,
    book: str,
    ticket: str | None,
    library: Library,
    rules: WorkshopRules,
) -> tuple[Holdings, Stake]:
    """The holdings without the item, one book, the ticket and the coins."""
    holdings, stake = _set_aside(holdings, uid, book, ticket, library, rules)
    return spend(holdings, stake.price), stake


def why_not_enchant(
    holdings: Holdings,
    uid: str,
    book: str,
    ticket: str | None,
    library: Library,
    rules: WorkshopRules,
) -> str | None:
    return why_not(pay, holdings, uid, book, ticket, library, rules)


def roll(stake: Stake, rng: Rng, *, can_challenge: bool = True) -> Outcome:
    """A challenge succeeds at once if none is installed."""
    outcome = stake.odds.draw(rng)
    return Outcome.SUCCESS if outcome is Outcome.CHALLENGE and not can_challenge else outcome


def settle(
    holdings: Holdings, stake: Stake, outcome: Outcome, rules: WorkshopRules
) -> tuple[Holdings, Settlement]:
    """Ends the attempt. If the rules no longer allow the enchantment, it is refunded instead."""
    if outcome is Outcome.CHALLENGE:
        raise ValueError("a challenge is fought before it is settled")
    try:
        result = enchanted(stake.item, stake.book, rules)
    except Refusal as refusal:
        return refund(holdings, stake, rules), Settlement(None, stake.item, refusal=str(refusal))
    if outcome is Outcome.CRITICAL:
        return holdings, Settlement(outcome, None)
    if outcome is Outcome.FAILURE:
        return _hand_back(holdings, stake, stake.item, rules), Settlement(outcome, stake.item)
    announcement = _announcement(holdings.owner, result, rules)
    return _hand_back(holdings, stake, result, rules), Settlement(outcome, result, announcement)


def refund(holdings: Holdings, stake: Stake, rules: WorkshopRules) -> Holdings:
    """Gives back the item, the book, the ticket and the coins."""
    holdings = stow(holdings, filter(None, (stake.book, stake.ticket)), rules)
    holdings = _hand_back(holdings, stake, stake.item, rules)
    return receive(holdings, Haul({Currency.COINS: stake.price}), rules)


def _check_level(name: str, level: int, rules: WorkshopRules) -> None:
    if not is_known(name):
        raise Refusal(tr("The enchanter does not know {name}.", name=title(name)))
    if rules.enchantment(name) is None:
        raise Refusal(tr("{name} is disabled in these rules.", name=title(name)))
    if level > (cap := rules.cap(name)):
        cause = tr(
            "{name} would be level {level}; its cap is {cap}.",
            name=title(name),
            level=level,
            cap=cap,
        )
        raise Refusal(cause)


def _set_aside(
    holdings: Holdings,
    uid: str,
    book_uid: str,
    ticket_uid: str | None,
    library: Library,
    rules: WorkshopRules,
) -> tuple[Holdings, Stake]:
    rest, item = take(holdings, uid, 1)
    rest, book = take(rest, book_uid, 1)
    check_owner(holdings, item)
    check_owner(holdings, book)
    enchanted(item, book, rules)
    ticket = None
    if ticket_uid is not None:
        rest, ticket = use_one(rest, ticket_uid, ConsumableType.LUCKY_TICKET, library)
    return rest, Stake(
        item,
        book,
        ticket,
        price(weight(item)),
        odds(weight(item), ticket is not None, rules),
        slot=next((slot for slot, each in holdings.equipped.items() if each == uid), None),
        place=[each.uid for each in holdings.items].index(uid),
    )


def _hand_back(holdings: Holdings, stake: Stake, item: Item, rules: WorkshopRules) -> Holdings:
    """To its old place, and to its old slot if that is still empty."""
    after = stow(holdings, (item,), rules)
    if len(after.items) == len(holdings.items):
        return after
    *items, back = after.items
    items.insert(stake.place, back)
    equipped = {stake.slot: back.uid, **after.equipped} if stake.slot else after.equipped
    return replace(after, items=tuple(items), equipped=equipped)


def _announcement(player: str, item: Item, rules: WorkshopRules) -> str:
    if weight(item) <= rules.enchanting.announce_above:
        return ""
    if template := plain(rules.enchanting.success_announcement).strip():
        names = {"$player": player, "$itemName": name_of(item)}
        return re.sub(r"\$player|\$itemName", lambda found: names[found[0]], template)
    return tr(
        "{player} has enchanted {item} to weight {weight}!",
        player=player,
        item=name_of(item),
        weight=weight(item),
    )
