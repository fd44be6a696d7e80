"""The items that it takes to build a schematic by hand."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Final

import numpy as np

from runtime.formats.spreadsheet import as_text_cell, dump_csv
from runtime.levels.schematic.edit.solids import Solid
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.state import VANILLA, BlockState

CSV_COLUMNS: Final = ("item", "count", "stacks", "remainder", "shulker_boxes")

_BOX_SLOTS: Final = 27
_UNSTACKED = re.compile(r"(^|_)(bed|bucket|shulker_box|cake)$")
_IN_SIXTEENS = re.compile(r"_(sign|banner)$")
_ON_A_WALL = re.compile(r"wall_(?=(torch|sign|hanging_sign|banner|head|skull|fan)$)")
_AMOUNTS: Final = ("candles", "pickles", "eggs", "layers", "flower_amount", "segment_amount")
_BY_PRODUCTS: Final = frozenset(
    {"piston_head", "moving_piston", "fire", "soul_fire", "nether_portal", "end_portal"}
)
_ITEMS: Final = {
    "redstone_wire": "redstone",
    "tripwire": "string",
    "water": "water_bucket",
    "bubble_column": "water_bucket",
    "lava": "lava_bucket",
    "powder_snow": "powder_snow_bucket",
    "water_cauldron": "cauldron",
    "lava_cauldron": "cauldron",
    "powder_snow_cauldron": "cauldron",
    "wheat": "wheat_seeds",
    "beetroots": "beetroot_seeds",
    "carrots": "carrot",
    "potatoes": "potato",
    "cocoa": "cocoa_beans",
    "sweet_berry_bush": "sweet_berries",
    "cave_vines": "glow_berries",
    "cave_vines_plant": "glow_berries",
    "kelp_plant": "kelp",
    "twisting_vines_plant": "twisting_vines",
    "weeping_vines_plant": "weeping_vines",
}


@dataclass(frozen=True)
class Material:
    name: str
    """An item's, with its namespace."""
    count: int

    @property
    def stack_size(self) -> int:
        item = self.name.partition(":")[2]
        return 1 if _UNSTACKED.search(item) else 16 if _IN_SIXTEENS.search(item) else 64

    @property
    def stacks(self) -> int:
        """Full ones."""
        return self.count // self.stack_size

    @property
    def remainder(self) -> int:
        return self.count % self.stack_size

    @property
    def shulker_boxes(self) -> int:
        """How many it takes to carry them all."""
        return -(-self.count // (self.stack_size * _BOX_SLOTS))

    @property
    def amounts(self) -> tuple[int, int, int, int]:
        """The columns of a table, after its name."""
        return self.count, self.stacks, self.remainder, self.shulker_boxes


def materials_of(schematic: Schematic, solid: Solid | None = None) -> list[Material]:
    """The commonest first."""
    totals: Counter[str] = Counter()
    for state, blocks in _counts(schematic, solid).items():
        for name, each in _items(state):
            totals[name] += blocks * each
    return sorted((Material(*pair) for pair in totals.items()), key=lambda m: (-m.count, m.name))


def materials_csv(materials: Iterable[Material]) -> bytes:
    return dump_csv([CSV_COLUMNS, *((as_text_cell(m.name), *m.amounts) for m in materials)])


def _counts(schematic: Schematic, solid: Solid | None) -> dict[BlockState, int]:
    if solid is None:
        return schematic.counts
    solid = solid.within(schematic.box)
    totals = np.bincount(schematic.blocks[solid.box.slices][solid.cells]).tolist()
    return {state: n for state, n in zip(schematic.palette, totals, strict=False) if n}


def _items(state: BlockState) -> Iterator[tuple[str, int]]:
    """What one block is placed from."""
    name = state.short_name
    is_second_half = state.get("half") == "upper" or state.get("part") == "head"
    is_flowing = name in ("water", "lava") and state.get("level", "0") != "0"
    if state.is_air or is_second_half or is_flowing:
        return
    amount = next((state.get(key) for key in _AMOUNTS if state.get(key)), "")
    count = (
        int(amount) if amount in tuple("12345678") else 2 if state.get("type") == "double" else 1
    )
    if not state.name.startswith(VANILLA):
        yield state.name, count
    elif name.startswith("potted_"):
        yield VANILLA + "flower_pot", 1
        yield VANILLA + name.removeprefix("potted_").replace("azalea_bush", "azalea"), 1
    elif name not in _BY_PRODUCTS:
        yield VANILLA + _ITEMS.get(name, _ON_A_WALL.sub("", name)), count
