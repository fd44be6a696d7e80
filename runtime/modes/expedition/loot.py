"""What lies on the floor of a rewarded room, and where it is put."""

from enum import Enum
from typing import Final

from runtime.engine.entities import Player
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CELL_SHIFT, centre_of
from runtime.engine.world import World

ANYONE: Final = -1

_AROUND: Final = [(-2, 0), (0, -2), (2, 0), (0, 2), (-2, -2), (2, -2), (2, 2), (-2, 2)]
_BESIDE: Final = [(-1, 0), (0, -1), (1, 0), (0, 1)]


class LootType(Enum):
    """All but the last two are named after a currency."""

    EXPERIENCE = "experience"
    COINS = "coins"
    GEMS = "gems"
    RECRUITS = "recruits"
    CRYSTAL = "crystal"
    PLUTONIUM = "plutonium"
    DEUTERIUM = "deuterium"
    IRIDIUM = "iridium"
    ITEM = "item"
    """Which item is rolled once the room is over, so that a replay needs no item file."""
    CHEST = "chest"
    """A boss's loot table. Its amount is that boss's id."""


LOOT_TYPES: Final = list(LootType)


class Loot:
    def __init__(
        self, id: int, type: LootType, amount: int, x: i64, y: i64, owner: int, expires: int
    ) -> None:
        self.id = id
        self.type = type
        self.amount = amount
        self.x = x
        self.y = y
        self.owner = owner
        """The seat that it is reserved for. What is for ANYONE goes to each living player."""
        self.expires = expires
        """The tick at whose end it is gone."""

    def pack(self) -> list[int]:
        kind = LOOT_TYPES.index(self.type)
        return [self.id, kind, self.amount, self.x, self.y, self.owner, self.expires]


def unpack_loot(values: list[int]) -> Loot:
    id, kind, amount, x, y, owner, expires = values
    return Loot(id, LOOT_TYPES[kind], amount, x, y, owner, expires)


def spots_around(
    world: World, player: Player, count: int, avoid: list[tuple[int, int]]
) -> list[tuple[int, int]]:
    """Cells that a player can see and reach in a moment; its own where there are too few."""
    here_x, here_y = player.x >> CELL_SHIFT, player.y >> CELL_SHIFT
    cells: list[tuple[int, int]] = []
    for dx, dy in _AROUND + _BESIDE:
        cell = (here_x + dx, here_y + dy)
        is_open = world.terrain.sees(player.x, player.y, centre_of(cell[0]), centre_of(cell[1]))
        if is_open and cell not in avoid:
            cells.append(cell)
    return (cells + [(here_x, here_y)] * count)[:count]
