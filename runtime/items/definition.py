"""What an item's file says, whichever of its forms it is written in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final

BOOK: Final = "ENCHANTED_BOOK"
SCRAP_TIERS: Final = range(1, 6)


class Availability(StrEnum):
    CUSTOM = "custom"
    """Dropped at random, and sold in the shop."""
    UNIQUE = "unique"
    """Only from loot tables."""
    DROPPABLE = "droppable"
    """Dropped at random, but never sold."""


class ConsumableType(StrEnum):
    UNBIND = "unbind"
    REPAIR_SCRAP = "repair_scrap"
    LUCKY_TICKET = "lucky_ticket"


@dataclass(frozen=True)
class Consumable:
    type: ConsumableType
    tier: int | None = None
    """Only scrap has one."""


@dataclass(frozen=True)
class Definition:
    id: str
    """Its file's name, without the extension."""
    name: str
    """With its colour codes, as are the lines of `lore`."""
    material: str
    lore: tuple[str, ...] = ()
    enchantments: Mapping[str, int] = field(default_factory=dict)
    """Levels by today's names, such as `minecraft:sharpness` and `elitemobs:drilling`."""
    consumable: Consumable | None = None
    availability: Availability = Availability.CUSTOM
    soulbound: bool = True
    enabled: bool = True
    """An invalid consumable disables its item."""
    level: int | None = None
    """Otherwise it takes the level of whatever dropped it."""
    drop_weight: float | None = None

    @property
    def is_book(self) -> bool:
        return self.material == BOOK


Library = Mapping[str, Definition]
"""The installed definitions, by id."""
