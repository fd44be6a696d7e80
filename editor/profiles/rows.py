"""Holdings and other values, to and from their rows."""

import json
from collections import Counter
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter
from sqlalchemy import Connection, delete, insert, select, update

from editor.profiles.records import Difference
from editor.profiles.schema import balances, items, profiles, shared
from review.store.database import Damaged
from review.text import name_key
from runtime.errors import InputError
from runtime.i18n import tr
from runtime.items.holdings import Currency, Holdings
from runtime.items.item import Item, Slot

ValueT = TypeVar("ValueT")

MAX_AMOUNT = 10**18
"""SQLite's integers have 64 bits."""


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def packed(value: object) -> str:
    kind: type = type(value)
    return json.dumps(_adapter(kind).dump_python(value, mode="json"))


def unpacked(kind: type[ValueT], text: str) -> ValueT:
    hashable: type = kind
    try:
        value: ValueT = _adapter(hashable).validate_python(json.loads(text))
    except (ValueError, TypeError) as error:
        raise Damaged from error
    return value


def find_profile(sql: Connection, name: str) -> int | None:
    id: int | None = sql.scalar(select(profiles.c.id).where(profiles.c.name_key == name_key(name)))
    return id


def add_profile(sql: Connection, holdings: Holdings) -> int:
    row = {"name": holdings.owner, "name_key": name_key(holdings.owner), "streak": 0}
    id = sql.execute(insert(profiles), row).lastrowid
    put_holdings(sql, id, Holdings(holdings.owner), holdings)
    return id


def holdings_of(sql: Connection, id: int) -> Holdings:
    profile = sql.execute(select(profiles).where(profiles.c.id == id)).one()
    amounts = sql.execute(select(balances).where(balances.c.profile_id == id)).all()
    query = select(items).where(items.c.profile_id == id).order_by(items.c.position)
    held = [(row, unpacked(Item, row.item)) for row in sql.execute(query).all()]
    try:
        return Holdings(
            owner=profile.name,
            amounts={Currency(row.currency): int(row.amount) for row in amounts},
            items=tuple(item for row, item in held if row.place == "inventory"),
            equipped={Slot(row.slot): item.uid for row, item in held if row.slot},
            overflow=tuple(item for row, item in held if row.place != "inventory"),
            streak=profile.streak,
            last_run=profile.last_run,
        )
    except ValueError as error:
        raise Damaged from error


def put_holdings(sql: Connection, id: int, old: Holdings, new: Holdings) -> None:
    """Writes the parts that differ."""
    if (old.streak, old.last_run) != (new.streak, new.last_run):
        streak = {"streak": new.streak, "last_run": new.last_run}
        sql.execute(update(profiles).where(profiles.c.id == id), streak)
    if old.amounts != new.amounts:
        if any(amount > MAX_AMOUNT for amount in new.amounts.values()):
            raise InputError(tr("a profile holds at most {limit} of a currency", limit=MAX_AMOUNT))
        sql.execute(delete(balances).where(balances.c.profile_id == id))
        for currency, amount in new.amounts.items():
            row = {"profile_id": id, "currency": currency.value, "amount": amount}
            sql.execute(insert(balances), row)
    if (old.items, old.equipped) != (new.items, new.equipped):
        slots = {uid: slot.value for slot, uid in new.equipped.items()}
        _put_items(sql, id, "inventory", new.items, slots)
    if old.overflow != new.overflow:
        _put_items(sql, id, "overflow", new.overflow, {})


def _put_items(
    sql: Connection, id: int, place: str, held: tuple[Item, ...], slots: dict[str, str]
) -> None:
    sql.execute(delete(items).where(items.c.profile_id == id, items.c.place == place))
    rows = [
        {"position": position, "slot": slots.get(item.uid), "item": packed(item)}
        for position, item in enumerate(held)
    ]
    if rows:
        sql.execute(insert(items).values(profile_id=id, place=place), rows)


def difference(old: Holdings, new: Holdings) -> Difference:
    counts: Counter[str] = Counter()
    for sign, holdings in ((-1, old), (1, new)):
        for item in (*holdings.items, *holdings.overflow):
            counts[item.name] += sign * item.count
    amounts = {each: new.amount(each) - old.amount(each) for each in Currency}
    return Difference(
        {currency: amount for currency, amount in amounts.items() if amount},
        {name: count for name, count in counts.items() if count},
    )


def shared_value(sql: Connection, key: str, kind: type[ValueT]) -> ValueT | None:
    stored = sql.scalar(select(shared.c.value).where(shared.c.key == key))
    return None if stored is None else unpacked(kind, stored)


def share(sql: Connection, key: str, value: object) -> None:
    sql.execute(delete(shared).where(shared.c.key == key))
    if value is not None:
        sql.execute(insert(shared), {"key": key, "value": packed(value)})
