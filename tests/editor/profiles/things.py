"""A profile whose contents are known, and ways to count and to break things."""

import sqlite3
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace

from sqlalchemy import event, exc

from editor.profiles.desk import ProfileDatabase
from runtime.engine.numbers.rng import stream
from runtime.items.holdings import Currency, Holdings
from runtime.items.inventory import make_item
from runtime.items.item import Item, Slot
from runtime.items.workshop.odds import Odds

COINS = Currency.COINS
PRICE = 14_641  # Of weight 10, from the source.
SHARPNESS = "minecraft:sharpness"
SWORD = Item("sword", "sword", "&bSword", "IRON_SWORD", (), {SHARPNESS: 10}, None, 1, 400, 500)
BOOKS = Item("books", "book", "Book", "ENCHANTED_BOOK", (), {SHARPNESS: 1}, count=3)
HELM = Item("helm", "helm", "Helm", "IRON_HELMET", durability=100, max_durability=100)


def stock(store, name="Ada"):
    ticket = make_item(store.catalogue.library["lucky_ticket"], "ticket", count=2)
    items = (SWORD, BOOKS, ticket, HELM)
    holdings = Holdings(name, {COINS: 100_000}, items, {Slot.WEAPON: "sword"})
    store.change(name, "Stocked", lambda _: (holdings, None))
    return holdings


def earn(coins):
    def add(holdings):
        return replace(holdings, amounts={COINS: holdings.amount(COINS) + coins}), coins

    return add


def tally(holdings):
    counts = Counter(coins=holdings.amount(COINS))
    for item in (*holdings.items, *holdings.overflow):
        counts[item.definition] += item.count
    return +counts


def drawing(outcome, ticket=False):
    """Luck that gives this outcome at weight 10."""
    odds = Odds(73, 0, 8, 19) if ticket else Odds(36, 1, 19, 44)
    seed = next(n for n in range(9999) if odds.draw(stream(n, "test")) == outcome)
    return stream(seed, "test")


class Saboteur:
    """Breaks the `nth` transaction that writes, and then the next `outage` of any kind."""

    MOMENTS = ("before", "statement", "commit", "after")

    def __init__(self, monkeypatch, strike=None):
        self.arm(0, "before")
        self._strike = strike or self._raise
        real = ProfileDatabase._transaction

        @contextmanager
        def transaction(database, begin):
            self._nth -= begin != "BEGIN"
            moment = self._moment if self._nth == 0 and begin != "BEGIN" else None
            if moment:
                self.struck = True
            elif self.struck and self._outage:
                self._outage, moment = self._outage - 1, "before"
            if moment == "before":
                self._fail(database, real)
            with real(database, begin) as connection:
                if moment == "statement":
                    event.listen(connection, "after_cursor_execute", self._after_statement)
                yield connection
                if moment == "commit":
                    self._strike()
            if moment == "after":
                self._fail(database, real)

        monkeypatch.setattr(ProfileDatabase, "_transaction", transaction)

    def arm(self, nth, moment, outage=0):
        self._nth, self._moment, self._outage, self.struck = nth, moment, outage, False

    def rest(self):
        self.arm(0, "before")

    def _after_statement(self, connection, cursor, statement, *_):
        if statement.startswith(("INSERT", "UPDATE", "DELETE")):
            self._strike()

    def _fail(self, database, real):
        with real(database, "BEGIN"):  # So that it is worded as a real fault is.
            self._strike()

    @staticmethod
    def _raise():
        raise exc.OperationalError("", (), sqlite3.OperationalError("disk I/O error"))
