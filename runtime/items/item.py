"""An item that somebody holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from runtime.items.definition import BOOK, Consumable


class Slot(StrEnum):
    """Where gear goes on a ship. An item's material decides."""

    WEAPON = "weapon"
    SIDEARM = "sidearm"
    SHIELD = "shield"
    HELM = "helm"
    HULL = "hull"
    ENGINE = "engine"
    CHARM = "charm"


@dataclass(frozen=True)
class Item:
    """A copy of what its definition said when it was made, so it outlives that file."""

    uid: str
    definition: str
    name: str
    material: str
    lore: tuple[str, ...] = ()
    enchantments: Mapping[str, int] = field(default_factory=dict)
    consumable: Consumable | None = None
    level: float = 0
    durability: int = 0
    max_durability: int = 0
    """0 for what does not wear out."""
    count: int = 1
    soulbound: bool = False
    """It binds to whoever receives it."""
    owner: str | None = None
    prestige: int | None = None

    @property
    def is_book(self) -> bool:
        return self.material == BOOK
