"""Reads Litematica's regions, and merges them into the box around them."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Final

import numpy as np
from numpy.typing import NDArray

from runtime.errors import InputError, quoted
from runtime.formats.schematic import extension, fields
from runtime.formats.schematic.fields import lenient, need, optional, position_at, without
from runtime.formats.schematic.indices import Lookup, bits_for, longs_for, unpack_bits
from runtime.formats.schematic.kept import Dialect, Kept, Record
from runtime.formats.schematic.palettes import Palette, check_states, state_of
from runtime.formats.schematic.things import PLACING_KEYS
from runtime.i18n import tr
from runtime.levels.schematic.box import Box, Position, shifted
from runtime.levels.schematic.model import (
    BlockEntity,
    Entity,
    Grid,
    Region,
    Schematic,
    Tick,
    check_size,
    index_type,
)
from runtime.levels.schematic.state import UNTOUCHED, BlockState
from runtime.levels.schematic.tags import Compound
from runtime.limits import MAX_BLOCKS, MAX_REGIONS

TICK_LISTS: Final = {False: "PendingBlockTicks", True: "PendingFluidTicks"}
LISTS: Final = ("TileEntities", "Entities", *TICK_LISTS.values())

_SHARED: Final = ("Version", "SubVersion", "MinecraftDataVersion", "Metadata", extension.KEY)
_SHARED_METADATA: Final = (
    *("Name", "Author", "TimeCreated"),
    *("EnclosingSize", "RegionCount", "TotalBlocks", "TotalVolume"),
)


@dataclass(frozen=True, eq=False)
class Covered:
    """The cells of a region where an overlapping one shows something else."""

    cells: NDArray[np.bool_]
    own: Grid
    shown: Grid
    palette: tuple[BlockState, ...]

    @property
    def block_count(self) -> int:
        return int(np.array([not state.is_air for state in self.palette])[self.own].sum())


@dataclass(eq=False)
class KeptRegion:
    """`Region.kept`."""

    rest: Compound
    spellings: dict[BlockState, Compound]
    idle: frozenset[BlockState]
    box: Box
    siblings: int
    covered: Covered | None = None
    covered_entities: list[tuple[Compound, BlockEntity]] = field(default_factory=list)
    """Each entry that another at the same place hides, with that other one."""


def read_litematic(root_name: str, root: Compound) -> Schematic:
    version = need(root, "Version", int)
    if version < 2:
        cause = tr(
            "it is version {version} of Litematica's format; save it again with a later Litematica",
            version=version,
        )
        raise InputError(cause)
    listed = need(root, "Regions", dict)
    if not 1 <= len(listed) <= MAX_REGIONS:
        raise InputError(tr("it must have from 1 to {limit} regions", limit=MAX_REGIONS))
    parts: dict[str, Compound] = {name: need(listed, name, dict) for name in listed}
    placed = {name: _box(tags) for name, tags in parts.items()}
    whole = reduce(Box.around, placed.values())
    check_size(whole.size)
    if sum(box.volume for box in placed.values()) > 2 * MAX_BLOCKS:
        cause = tr("its regions add up to more than {limit} blocks", limit=2 * MAX_BLOCKS)
        raise InputError(cause)
    check_states(sum(len(fields.compounds(t, "BlockStatePalette")) for t in parts.values()))
    anchor = fields.negated(whole.low)
    palette, regions, grids = Palette(), {}, []
    for name, tags in parts.items():
        entries = fields.compounds(tags, "BlockStatePalette")
        states = [state_of(entry) for entry in entries]
        grids.append(_grid(name, tags, placed[name], [palette.index(each) for each in states]))
        rest = fields.hollowed(tags, LISTS, ("BlockStates", "BlockStatePalette"))
        spellings = dict(zip(states, entries, strict=True))
        idle = palette.idle(states, grids[-1])
        regions[name] = KeptRegion(rest, spellings, idle, placed[name].moved(anchor), len(parts))
    # Whatever can be refused comes before the grid, which far-apart regions do not pay for.
    block_entities = _block_entities(parts, regions)
    entities = tuple(each for name, tags in parts.items() for each in _entities(name, tags, anchor))
    data_version = int(optional(root, "MinecraftDataVersion", int, assumed_data_version(root)))
    metadata = optional(root, "Metadata", dict, {})
    blocks = _merged(list(regions.values()), grids, palette, whole.size)
    rest = without(root, ["Regions"])
    private = fields.private_paths(rest, _SHARED)
    private += fields.private_paths(metadata, _SHARED_METADATA, "Metadata.")
    for name, region in regions.items():
        private += fields.private_paths(region.rest, ("Position", "Size"), f"Regions.{name}.")
    schematic = Schematic(
        palette.states,
        blocks,
        block_entities,
        entities,
        anchor,
        lenient(metadata, "Name", str, ""),
        data_version=data_version,
        regions=tuple(Region(name, region.box, region) for name, region in regions.items()),
        kept=Kept(
            Dialect.LITEMATIC,
            root_name,
            rest,
            private,
            author=lenient(metadata, "Author", str, ""),
            date=lenient(metadata, "TimeCreated", int, 0),
        ),
    )
    ticks = (
        t for name, tags in parts.items() for t in _ticks(schematic, name, tags, regions[name])
    )
    return extension.extended(replace(schematic, ticks=tuple(ticks)), root)


def assumed_data_version(root: Compound) -> int:
    """For a file that gives none: Minecraft 1.13.2 from version 5, and 1.12.2 before."""
    return 1631 if root["Version"] >= 5 else 1343


def _box(tags: Compound) -> Box:
    """A negative size reaches back from the position, but the data still starts at the low end."""
    position, size = position_at(tags, "Position"), position_at(tags, "Size")
    width, height, length = map(abs, size)
    check_size((width, height, length))
    dx, dy, dz = (side - 1 if side > 0 else side + 1 for side in size)
    return Box.between(position, shifted(position, (dx, dy, dz)))


def _grid(name: str, tags: Compound, box: Box, indices: list[int]) -> Grid:
    data, bits = fields.array_at(tags, "BlockStates", "q"), bits_for(len(indices))
    width, height, length = box.size
    if len(data) != longs_for(box.volume, bits):
        cause = tr(
            "the region {name}, of size {size}, needs {needed} longs of data but holds {found}",
            name=quoted(name),
            size=f"{width}×{height}×{length}",
            needed=longs_for(box.volume, bits),
            found=len(data),
        )
        raise InputError(cause)
    lookup = Lookup(dict(enumerate(indices)))
    return unpack_bits(data, box.volume, bits, lookup).reshape(height, length, width)


def _merged(regions: list[KeptRegion], grids: list[Grid], palette: Palette, size: Position) -> Grid:
    """Where regions overlap, the last one that has a block there shows."""
    if len(grids) == 1:
        return grids[0]
    untouched, states = palette.index(UNTOUCHED), palette.states
    is_air = np.array([state.is_air for state in states])
    width, height, length = size
    blocks: Grid = np.full((height, length, width), untouched, index_type(len(states)))
    for region, grid in zip(regions, grids, strict=True):
        part = blocks[region.box.slices]
        np.copyto(part, grid, "unsafe", where=~is_air[grid] | (part == untouched))
    for region, grid in zip(regions, grids, strict=True):
        part = blocks[region.box.slices]
        if (cells := part != grid).any():
            region.covered = Covered(cells, grid[cells], part[cells], states)
    return blocks


def _block_entities(
    parts: dict[str, Compound], regions: dict[str, KeptRegion]
) -> dict[Position, BlockEntity]:
    found: dict[Position, list[BlockEntity]] = {}
    for name, tags in parts.items():
        for entry in fields.compounds(tags, "TileEntities"):
            record = Record(Dialect.LITEMATIC, entry, region=name)
            id, data = optional(entry, "id", str, ""), without(entry, PLACING_KEYS)
            position = shifted(fields.position_in(entry), regions[name].box.low)
            found.setdefault(position, []).append(BlockEntity(id, data, record))
    for *hidden, shown in found.values():
        for entity in hidden:
            assert isinstance(entity.kept, Record)
            regions[entity.kept.region].covered_entities.append((entity.kept.entry, shown))
    return {position: entities[-1] for position, entities in found.items()}


def _entities(name: str, tags: Compound, anchor: Position) -> list[Entity]:
    """These count from the region's position, where all else counts from its lowest corner."""
    base = fields.negated(shifted(position_at(tags, "Position"), anchor))
    return [
        Entity(
            optional(entry, "id", str, ""),
            fields.point_at(entry, "Pos", base),
            without(entry, ("id", "Pos")),
            Record(Dialect.LITEMATIC, entry, region=name),
        )
        for entry in fields.compounds(tags, "Entities")
    ]


def _ticks(schematic: Schematic, name: str, tags: Compound, region: KeptRegion) -> Iterator[Tick]:
    for is_fluid, key in TICK_LISTS.items():
        for entry in fields.compounds(tags, key):
            position = shifted(fields.position_in(entry), region.box.low)
            data, record = (
                without(entry, ("x", "y", "z")),
                Record(Dialect.LITEMATIC, entry, (), name),
            )
            yield Tick(position, schematic.state_at(position).name, is_fluid, data, record)
