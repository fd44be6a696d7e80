"""Getting, keeping and giving up items and coins."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import count as counting
from typing import ParamSpec

from runtime.i18n import tr, trn
from runtime.items.colours import plain
from runtime.items.definition import Definition, Library
from runtime.items.gear import slot_of
from runtime.items.holdings import Currency, Haul, Holdings
from runtime.items.item import Item, Slot
from runtime.items.rules import WorkshopRules, standard_workshop_rules

P = ParamSpec("P")


class Refusal(Exception):
    """A rule's no, in words for the player."""


def why_not(action: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> str | None:
    """What an action would be refused for, if anything. Actions are pure, so trying is free."""
    try:
        action(*args, **kwargs)
    except Refusal as refusal:
        return str(refusal)
    return None


def make_item(
    definition: Definition,
    uid: str,
    level: float = 0,
    rules: WorkshopRules | None = None,
    count: int = 1,
) -> Item:
    """Only gear takes `level`, and only if its file sets none."""
    gear = (rules or standard_workshop_rules()).gear
    is_gear = slot_of(definition) is not None
    durability = gear.grade(definition.material).durability if is_gear else 0
    return Item(
        uid=uid,
        definition=definition.id,
        name=definition.name,
        material=definition.material,
        lore=definition.lore,
        enchantments=dict(definition.enchantments),
        consumable=definition.consumable,
        level=definition.level if definition.level is not None else level if is_gear else 0,
        durability=durability,
        max_durability=durability,
        count=count,
        soulbound=definition.soulbound,
    )


def name_of(thing: Item | Definition) -> str:
    """Its name for a sentence: without colours, and never empty."""
    return plain(thing.name).strip() or thing.material.replace("_", " ").title()


def starting_holdings(owner: str, library: Library, rules: WorkshopRules) -> Holdings:
    """Enough to try every bench. A gift that is not installed is left out."""
    holdings = Holdings(owner, dict(rules.start.amounts))
    for number, gift in enumerate(rules.start.items, 1):
        definition = library.get(gift.id)
        if definition is None or not definition.enabled:
            continue
        item = make_item(definition, f"start-{number}", 1, rules, gift.count)
        item = replace(item, durability=round(item.durability * (1 - gift.worn / 100)))
        holdings = receive(holdings, Haul(items=(item,)), rules)
        if gift.equipped and not why_not(equip, holdings, item.uid):
            holdings = equip(holdings, item.uid)
    return holdings


def find(holdings: Holdings, uid: str) -> Item:
    for item in holdings.items:
        if item.uid == uid:
            return item
    raise Refusal(tr("That item is no longer in your inventory."))


def check_owner(holdings: Holdings, item: Item) -> None:
    if item.owner not in (None, holdings.owner):
        raise Refusal(tr("{item} is bound to {owner}.", item=name_of(item), owner=item.owner))


def receive(holdings: Holdings, haul: Haul, rules: WorkshopRules) -> Holdings:
    """Soulbound items bind, like items stack, and what does not fit is kept for pickup."""
    amounts = dict(holdings.amounts)
    for currency, amount in haul.amounts.items():
        amounts[currency] = amounts.get(currency, 0) + amount
    bound = (
        replace(item, owner=holdings.owner) if item.soulbound and item.owner is None else item
        for item in haul.items
    )
    return stow(replace(holdings, amounts=amounts), bound, rules)


def stow(holdings: Holdings, arriving: Iterable[Item], rules: WorkshopRules) -> Holdings:
    """Adds items just as they are. One keeps its uid unless another item has it."""
    items, overflow = list(holdings.items), list(holdings.overflow)
    taken = {item.uid for item in (*items, *overflow)}
    for item in arriving:
        stack = 1 if slot_of(item) else rules.inventory.stack
        left = _top_up(items, item, item.count, stack)
        while left > 0:
            has_room = len(items) < rules.inventory.places
            if not has_room and not (left := _top_up(overflow, item, left, stack)):
                break
            part = replace(item, uid=_free_uid(item.uid, taken), count=min(left, stack))
            (items if has_room else overflow).append(part)
            taken.add(part.uid)
            left -= part.count
    return replace(holdings, items=tuple(items), overflow=tuple(overflow))


def pick_up(holdings: Holdings, rules: WorkshopRules, uid: str | None = None) -> Holdings:
    """Takes in as much of the overflow as fits, or of one of its items."""
    chosen = [item for item in holdings.overflow if uid in (None, item.uid)]
    if not chosen:
        raise Refusal(tr("Nothing is waiting to be picked up."))
    others = tuple(item for item in holdings.overflow if uid not in (None, item.uid))
    after = stow(replace(holdings, overflow=others), chosen, rules)
    if after.items == holdings.items:
        raise Refusal(tr("Your inventory is full. Scrap, sell or discard something first."))
    return after


def equip(holdings: Holdings, uid: str) -> Holdings:
    item = find(holdings, uid)
    slot = slot_of(item)
    if slot is None:
        raise Refusal(tr("{item} is not gear.", item=name_of(item)))
    check_owner(holdings, item)
    return replace(holdings, equipped={**holdings.equipped, slot: uid})


def unequip(holdings: Holdings, slot: Slot) -> Holdings:
    return replace(holdings, equipped={s: u for s, u in holdings.equipped.items() if s != slot})


def take(holdings: Holdings, uid: str, count: int | None = None) -> tuple[Holdings, Item]:
    """Removes part of a stack, or all of it, and gives what was removed."""
    item = find(holdings, uid)
    count = item.count if count is None else count
    if not 1 <= count <= item.count:
        raise Refusal(tr("You do not have {count} of {item}.", count=count, item=name_of(item)))
    if count < item.count:
        return put(holdings, replace(item, count=item.count - count)), replace(item, count=count)
    items = tuple(each for each in holdings.items if each.uid != uid)
    equipped = {slot: each for slot, each in holdings.equipped.items() if each != uid}
    return replace(holdings, items=items, equipped=equipped), item


def put(holdings: Holdings, item: Item) -> Holdings:
    """Replaces the item of the same uid, in its place."""
    items = tuple(item if each.uid == item.uid else each for each in holdings.items)
    return replace(holdings, items=items)


def discard(holdings: Holdings, uid: str, count: int | None = None) -> Holdings:
    """From the inventory, or else a whole stack from the overflow."""
    overflow = tuple(item for item in holdings.overflow if item.uid != uid)
    if len(overflow) < len(holdings.overflow):
        return replace(holdings, overflow=overflow)
    return take(holdings, uid, count)[0]


def spend(holdings: Holdings, amount: int, currency: Currency = Currency.COINS) -> Holdings:
    if amount < 0:
        raise ValueError(f"cannot spend {amount}")
    if (short := amount - holdings.amount(currency)) > 0:
        if currency is Currency.COINS:
            raise Refusal(trn("You need {n} more coin.", "You need {n} more coins.", short))
        raise Refusal(tr("You need {amount} more.", amount=short))
    return replace(holdings, amounts={**holdings.amounts, currency: -short})


def _top_up(stacks: list[Item], item: Item, left: int, stack: int) -> int:
    """Fills the stacks of its like, and gives how many are still left."""
    for place, held in enumerate(stacks):
        moved = min(left, stack - held.count)
        if moved > 0 and replace(item, uid=held.uid, count=held.count) == held:
            stacks[place] = replace(held, count=held.count + moved)
            left -= moved
    return left


def _free_uid(uid: str, taken: set[str]) -> str:
    if uid not in taken:
        return uid
    return next(free for number in counting(2) if (free := f"{uid}-{number}") not in taken)
