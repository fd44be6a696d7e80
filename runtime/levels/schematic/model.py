"""A schematic, whatever format it came in.

numpy is imported on first use, because every command that opens a room imports this module.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Final, Self

from runtime.errors import InputError
from runtime.i18n import tr
from runtime.levels.schematic.box import Box, Position
from runtime.levels.schematic.state import AIR, BlockState
from runtime.levels.schematic.tags import Compound
from runtime.limits import MAX_BLOCKS, MAX_SCHEMATIC_SIDE

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Grid = NDArray[np.unsignedinteger[Any]]
    """Indices into a palette, with the shape (y, z, x)."""
else:
    Grid = Any

NEW_DATA_VERSION: Final = 3465
"""Minecraft 1.20.1, for new files: it has sculk, and every later server upgrades it."""
TILE_KEYS: Final = ("TileX", "TileY", "TileZ", "block_pos")
"""Where the data of a frame or a painting names its block, counted from its world's origin."""


class Purpose(StrEnum):
    """What the game places it as."""

    OTHER = "other"
    TOWER = "tower"
    WALL = "wall"
    TREE = "tree"
    ARENA = "arena"


@dataclass(frozen=True)
class BlockEntity:
    id: str
    """Empty if the file gave none."""
    data: Compound = field(default_factory=dict)
    """Without the id and the position."""
    kept: object = field(default=None, compare=False, repr=False)
    """The format's own record of it."""


@dataclass(frozen=True)
class Entity:
    id: str
    position: tuple[float, float, float]
    """From the lowest corner."""
    data: Compound = field(default_factory=dict)
    kept: object = field(default=None, compare=False, repr=False)
    """The format's own record of it."""


@dataclass(frozen=True)
class Tick:
    """An update that a block or a fluid was waiting for, as Litematica saves them."""

    position: Position
    block: str
    """The name of the block that was there. The tick lapses if another takes its place."""
    is_fluid: bool
    data: Compound
    kept: object = field(default=None, compare=False, repr=False)
    """The format's own record of it."""


@dataclass(frozen=True)
class Region:
    """A named part of a Litematica file."""

    name: str
    box: Box
    kept: object = field(default=None, compare=False, repr=False)
    """The format's own record of it."""


@dataclass(frozen=True, eq=False)
class Biomes:
    palette: tuple[str, ...]
    grid: Grid
    """One layer high where the format gives a biome to each column."""

    def __eq__(self, other: object) -> bool:
        import numpy as np

        return (
            isinstance(other, Biomes)
            and self.palette == other.palette
            and np.array_equal(self.grid, other.grid)
        )


@dataclass(frozen=True, eq=False)
class Schematic:
    """A value: an edit gives a new one."""

    kind: ClassVar[str] = "schematic"

    palette: tuple[BlockState, ...]
    """Air comes first and no state comes twice. Edits only add to it, so some may be unused."""
    blocks: Grid
    block_entities: Mapping[Position, BlockEntity] = field(default_factory=dict)
    """A file may hold one that lies outside its box."""
    entities: tuple[Entity, ...] = ()
    anchor: Position = (0, 0, 0)
    """The block that lands where the player stands to paste. It may lie outside."""
    name: str = ""
    purpose: Purpose = Purpose.OTHER
    world: int = 0
    """The Survivors world that it is meant for, from 1; 0 for any."""
    data_version: int = NEW_DATA_VERSION
    regions: tuple[Region, ...] = ()
    biomes: Biomes | None = None
    kept: object = None
    """What its file held besides, for the format that read it to write again."""
    oddities: tuple[str, ...] = ()
    """What was strange about that file. The checks give these as warnings."""
    ticks: tuple[Tick, ...] = ()

    def __post_init__(self) -> None:
        self.blocks.setflags(write=False)

    @classmethod
    def empty(cls, size: Position, **details: Any) -> Self:
        import numpy as np

        check_size(size)
        width, height, length = size
        return cls((AIR,), np.zeros((height, length, width), np.uint16), **details)

    @property
    def size(self) -> Position:
        height, length, width = self.blocks.shape
        return width, height, length

    @property
    def box(self) -> Box:
        return Box((0, 0, 0), self.size)

    def state_at(self, position: Position) -> BlockState:
        """Air outside."""
        x, y, z = position
        return self.palette[int(self.blocks[y, z, x])] if self.box.holds(position) else AIR

    @property
    def live_ticks(self) -> list[Tick]:
        return [tick for tick in self.ticks if self.state_at(tick.position).name == tick.block]

    @cached_property
    def counts(self) -> dict[BlockState, int]:
        """Of each state in use, air included."""
        import numpy as np

        totals = np.zeros(len(self.palette), np.int64)
        cells = self.blocks.ravel()
        # bincount widens what it is given to 64 bits, so it takes a run at a time.
        for start in range(0, len(cells), 1 << 17):
            totals += np.bincount(cells[start : start + (1 << 17)], minlength=len(totals))
        return {state: int(n) for state, n in zip(self.palette, totals, strict=True) if n}

    def __eq__(self, other: object) -> bool:
        """The same states in the same places, however the palettes are ordered."""
        import numpy as np

        if not isinstance(other, Schematic):
            return NotImplemented
        skipped = ("palette", "blocks", "kept", "oddities")
        details = [each.name for each in fields(self) if each.name not in skipped]
        return self is other or (
            all(getattr(self, name) == getattr(other, name) for name in details)
            and np.array_equal(self.blocks, other.blocks_in(self.palette))
        )

    def blocks_in(self, palette: tuple[BlockState, ...]) -> Grid:
        """The blocks as indices into another palette. A state that it lacks is past its end."""
        import numpy as np

        if palette[: len(self.palette)] == self.palette:
            return self.blocks
        index = {state: n for n, state in enumerate(palette)}
        table = [index.get(state, len(palette)) for state in self.palette]
        indices: Grid = np.array(table, index_type(len(palette) + 1))
        return indices[self.blocks]


def index_type(states: int) -> type[np.uint16] | type[np.uint32]:
    import numpy as np

    return np.uint16 if states <= 1 << 16 else np.uint32


def check_size(size: Position) -> None:
    """Call it before allocating anything for a size that was typed or read."""
    width, height, length = size
    shown = f"{width}×{height}×{length}"
    if not all(1 <= side <= MAX_SCHEMATIC_SIDE for side in size):
        cause = tr(
            "the size {size} has a side outside the limits of 1 to {limit}",
            size=shown,
            limit=MAX_SCHEMATIC_SIDE,
        )
        raise InputError(cause)
    if width * height * length > MAX_BLOCKS:
        raise InputError(
            tr("the size {size} is over the limit of {limit} blocks", size=shown, limit=MAX_BLOCKS)
        )
