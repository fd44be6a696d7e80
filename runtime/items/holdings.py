"""All that one player owns."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import Final

from runtime.i18n import mark
from runtime.items.item import Item, Slot


class Currency(StrEnum):
    COINS = "coins"
    GEMS = "gems"
    EXPERIENCE = "experience"
    RECRUITS = "recruits"
    CRYSTAL = "crystal"
    PLUTONIUM = "plutonium"
    DEUTERIUM = "deuterium"
    IRIDIUM = "iridium"


CURRENCY_TITLES: Final = {
    Currency.COINS: mark("Coins"),
    Currency.GEMS: mark("Gems"),
    Currency.EXPERIENCE: mark("Experience"),
    Currency.RECRUITS: mark("Recruits"),
    Currency.CRYSTAL: mark("Crystal"),
    Currency.PLUTONIUM: mark("Plutonium"),
    Currency.DEUTERIUM: mark("Deuterium"),
    Currency.IRIDIUM: mark("Iridium"),
}


@dataclass(frozen=True)
class Haul:
    """What a player gains at one time."""

    amounts: Mapping[Currency, int] = field(default_factory=dict)
    items: tuple[Item, ...] = ()


@dataclass(frozen=True)
class Holdings:
    """A value: an operation gives new holdings, or raises and leaves nothing changed."""

    owner: str
    amounts: Mapping[Currency, int] = field(default_factory=dict)
    items: tuple[Item, ...] = ()
    """The inventory, equipped items included."""
    equipped: Mapping[Slot, str] = field(default_factory=dict)
    """The uid of the item in each slot."""
    overflow: tuple[Item, ...] = ()
    """What did not fit, kept for pickup."""
    streak: int = 0
    last_run: date | None = None

    def amount(self, currency: Currency) -> int:
        return self.amounts.get(currency, 0)
