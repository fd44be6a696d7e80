"""`workshop inventory`, and the commands that move, buy and sell what a profile holds."""

from typing import Annotated

import typer

from editor.cli.review.common import done, listing, when
from editor.cli.support import output
from editor.cli.workshop.common import ItemName, Player, command, described, enchantments_of, pick
from editor.profiles.accounts import raise_level
from runtime.errors import InputError, quoted, suggestion
from runtime.i18n import tr, trn
from runtime.items.colours import plain
from runtime.items.gear import SLOT_TITLES, slot_of
from runtime.items.holdings import CURRENCY_TITLES, Currency, Haul, Holdings
from runtime.items.inventory import (
    Refusal,
    discard,
    equip,
    make_item,
    name_of,
    pick_up,
    receive,
    unequip,
)
from runtime.items.item import Item, Slot
from runtime.items.shop import Offer, buy, offers, sell
from runtime.levels.fields import plain_number

app = typer.Typer()

_MOST_ITEMS = 1000
_MOST_GRANTED = 10**12

_Count = Annotated[
    int | None, typer.Option(metavar="N", min=1, help=tr("This many, not the whole stack."))
]


@command(app, "inventory", tr("List what a profile holds."))
def inventory(player: Player) -> None:
    holdings, level = player.holdings(), _level(player)
    amounts = {currency.value: holdings.amount(currency) for currency in Currency}
    output.answer(
        {
            "name": holdings.owner,
            "level": level,
            "amounts": amounts,
            "items": [described(item) for item in holdings.items],
            "equipped": dict(holdings.equipped),
            "overflow": [described(item) for item in holdings.overflow],
            "in_run": player.store.run_of(player.name) is not None,
        }
    )
    output.say(tr("{name}, level {level}", name=holdings.owner, level=level), "bold")
    output.facts((tr(CURRENCY_TITLES[each]), holdings.amount(each)) for each in Currency)
    slots = {uid: tr(SLOT_TITLES[slot]) for slot, uid in holdings.equipped.items()}
    rows = [_row(item, slots.get(item.uid, "")) for item in holdings.items]
    rows += [_row(item, tr("Waiting for pickup")) for item in holdings.overflow]
    if rows:
        output.say()
        headers = [tr("Item"), tr("Count"), tr("Level"), tr("Durability"), tr("Enchantments")]
        output.table(["uid", *headers, tr("Bound to"), ""], rows)


@command(app, "equip", tr("Put an item on the ship."))
def equip_item(player: Player, item: ItemName) -> None:
    chosen = player.item(item)
    title = tr("Equipped {item}", item=name_of(chosen))
    player.change(title, lambda holdings: equip(holdings, chosen.uid))
    done({"slot": slot_of(chosen), "item": described(chosen)}, title)


@command(app, "unequip", tr("Take an item off the ship."))
def unequip_item(
    player: Player,
    item: Annotated[str, typer.Argument(metavar="ITEM", help=tr("An item, or its slot."))],
) -> None:
    slots = {slot.value: slot for slot in Slot}
    slot = slots.get(item.strip().lower())
    if slot and slot not in player.holdings().equipped:
        raise Refusal(tr("Nothing is equipped there."))
    chosen = player.item(player.holdings().equipped[slot] if slot else item)

    def take_off(holdings: Holdings) -> Holdings:
        for each, uid in holdings.equipped.items():
            if uid == chosen.uid:
                return unequip(holdings, each)
        raise Refusal(tr("{item} is not equipped.", item=name_of(chosen)))

    title = tr("Unequipped {item}", item=name_of(chosen))
    player.change(title, take_off)
    done({"slot": slot_of(chosen), "item": described(chosen)}, title)


@command(app, "pickup", tr("Take in what did not fit in the inventory."))
def pickup(
    player: Player,
    item: Annotated[
        str | None, typer.Argument(metavar="[ITEM]", help=tr("Only this item."))
    ] = None,
) -> None:
    uid = None if item is None else pick(player.holdings().overflow, item).uid
    title = tr("Picked up waiting items")
    after = player.change(title, lambda holdings: pick_up(holdings, player.store.rules, uid))
    done({"overflow": [described(each) for each in after.overflow]}, title)
    _tell_of_overflow(after)


@command(app, "discard", tr("Throw an item away."))
def discard_item(player: Player, item: ItemName) -> None:
    holdings = player.holdings()
    chosen = pick((*holdings.items, *holdings.overflow), item)
    title = tr("Discarded {item}", item=name_of(chosen))
    player.change(title, lambda holdings: discard(holdings, chosen.uid))
    done({"item": described(chosen)}, title)


@command(app, "shop", tr("List what the shop sells."))
def shop(player: Player) -> None:
    shelf = _offers(player)
    listing(
        [
            {"id": each.item.uid, "price": each.price, "item": described(each.item)}
            for each in shelf
        ],
        ["id", tr("Item"), tr("Enchantments"), tr("Price")],
        ([o.item.uid, name_of(o.item), enchantments_of(o.item), o.price] for o in shelf),
        tr("The shop has nothing to sell."),
    )


@command(app, "buy", tr("Buy from the shop."))
def buy_item(
    player: Player,
    item: ItemName,
    count: Annotated[
        int, typer.Option(metavar="N", min=1, max=_MOST_ITEMS, help=tr("How many."))
    ] = 1,
) -> None:
    from editor.profiles.desk import new_id

    shelf = {offer.item.uid: offer for offer in _offers(player)}
    offer = shelf[pick((each.item for each in shelf.values()), item).uid]

    def buy_all(holdings: Holdings) -> Holdings:
        for _ in range(count):
            holdings = buy(holdings, offer, new_id(), player.store.rules)
        return holdings

    title = tr("Bought {item}", item=name_of(offer.item))
    after = player.change(title, buy_all)
    done({"price": offer.price * count, "coins": after.amount(Currency.COINS)}, title)
    _tell_of_overflow(after)


@command(app, "sell", tr("Sell to the shop."))
def sell_item(player: Player, item: ItemName, count: _Count = None) -> None:
    chosen = player.item(item)

    def sale(holdings: Holdings) -> tuple[Holdings, dict[str, int]]:
        after = sell(holdings, chosen.uid, player.store.rules, count)
        coins = after.amount(Currency.COINS)
        return after, {"price": coins - holdings.amount(Currency.COINS), "coins": coins}

    title = tr("Sold {item}", item=name_of(chosen))
    done(player.store.change(player.name, title, sale), title)


@command(app, "grant", tr("Give a profile items or a currency, to try things out."))
def grant(
    player: Player,
    what: Annotated[
        str, typer.Argument(metavar="WHAT", help=tr("An item file's id, or a currency."))
    ],
    count: Annotated[int, typer.Argument(metavar="[COUNT]", min=1, max=_MOST_GRANTED)] = 1,
    level: Annotated[
        int, typer.Option(metavar="N", min=0, max=10_000, help=tr("The level of gear."))
    ] = 1,
) -> None:
    from editor.profiles.desk import new_id

    library, rules = player.store.catalogue.library, player.store.rules
    files = {id.casefold(): file for id, file in library.items()}
    key = what.strip().casefold().removesuffix(".yml")
    if key in list(Currency):
        haul, name = Haul({Currency(key): count}), tr(CURRENCY_TITLES[Currency(key)])
    elif (file := library.get(what) or files.get(key)) is None:
        hint = suggestion(what, [*Currency, *library])
        raise InputError(tr("there is no item {name} here; {hint}", name=quoted(what), hint=hint))
    elif count > _MOST_ITEMS:
        raise InputError(tr("at most {limit} items are given at once", limit=_MOST_ITEMS))
    elif not file.enabled:
        raise Refusal(tr("{item} is disabled.", item=name_of(file)))
    else:
        haul, name = Haul(items=(make_item(file, new_id(), level, rules, count),)), name_of(file)
    title = tr("Granted {count} × {name}", count=count, name=name)
    after = player.change(title, lambda holdings: receive(holdings, haul, rules))
    if Currency.EXPERIENCE in haul.amounts:
        raise_level(player.name, _level(player))
    done({"amounts": haul.amounts, "items": [described(each) for each in haul.items]}, title)
    _tell_of_overflow(after)


@command(app, "history", tr("List what a profile has gained and spent, the newest first."))
def history(
    player: Player,
    limit: Annotated[int, typer.Option(metavar="N", min=1, max=10**9, help=tr("How many."))] = 50,
) -> None:
    records, rows = [], []
    for entry in player.store.history(player.name, limit):
        amounts = dict(entry.difference.amounts)
        items = [(plain(name), count) for name, count in entry.difference.items.items()]
        counted = [{"name": name, "count": count} for name, count in items]
        records.append({"at": entry.at, "title": entry.title, "amounts": amounts, "items": counted})
        parts = [*((tr(CURRENCY_TITLES[each]), n) for each, n in amounts.items()), *items]
        rows.append([when(entry.at), entry.title, ", ".join(f"{n:+} {name}" for name, n in parts)])
    listing(records, [tr("When"), "", ""], rows, tr("Nothing has happened yet."))


def _level(player: Player) -> int:
    from runtime.modes.expedition.progress import level_of

    experience = player.holdings().amount(Currency.EXPERIENCE)
    return level_of(experience, player.store.catalogue.expedition_rules)


def _offers(player: Player) -> list[Offer]:
    return offers(player.store.catalogue.library, _level(player), player.store.rules)


def _row(item: Item, place: str) -> list[object]:
    durability = f"{item.durability}/{item.max_durability}" if item.max_durability else ""
    return [
        item.uid,
        name_of(item),
        item.count,
        plain_number(round(item.level, 1)) if slot_of(item) else "",
        durability,
        enchantments_of(item),
        item.owner,
        place,
    ]


def _tell_of_overflow(holdings: Holdings) -> None:
    if waiting := sum(item.count for item in holdings.overflow):
        output.say(
            trn(
                "{n} item does not fit, and waits for 'workshop pickup'.",
                "{n} items do not fit, and wait for 'workshop pickup'.",
                waiting,
            )
        )
