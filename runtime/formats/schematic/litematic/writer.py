"""Writes Litematica's format."""

import math
from dataclasses import dataclass, field
from typing import Final

import numpy as np

from runtime.formats.schematic import extension, fields
from runtime.formats.schematic.indices import bits_for, pack_bits
from runtime.formats.schematic.kept import Dialect, Kept, Record, kept_of, record_of
from runtime.formats.schematic.litematic.layout import Layout
from runtime.formats.schematic.litematic.reader import (
    LISTS,
    TICK_LISTS,
    KeptRegion,
    assumed_data_version,
)
from runtime.formats.schematic.palettes import numbered, state_tag
from runtime.formats.schematic.things import block_entity_id
from runtime.levels.schematic.box import Position, shifted
from runtime.levels.schematic.model import Grid, Region, Schematic, index_type
from runtime.levels.schematic.state import AIR
from runtime.levels.schematic.tags import Compound, Int, Long, TagList

_VERSIONS: Final = ((3837, 7), (2860, 6), (1451, 5))
"""The format's version that Litematica writes, from each of the game's data versions."""


@dataclass
class _Part:
    """A region, as its lists are gathered."""

    region: Region
    kept: KeptRegion | None
    lists: dict[str, list[Compound]] = field(default_factory=lambda: {key: [] for key in LISTS})

    def local(self, position: Position) -> Position:
        return shifted(position, self.region.box.low, -1)

    @property
    def corner_and_size(self) -> tuple[Position, Position]:
        """Each axis runs the way that it did in the file."""
        old = fields.position_at(self.kept.rest, "Size") if self.kept else (1, 1, 1)
        (x, dx), (y, dy), (z, dz) = (
            (low, high - low) if side > 0 else (high - 1, low - high)
            for low, high, side in zip(*self.region.box, old, strict=True)
        )
        return (x, y, z), (dx, dy, dz)


def write_litematic(schematic: Schematic, layout: Layout) -> tuple[str, Compound]:
    """The root's name and the root."""
    kept = kept_of(schematic, Dialect.LITEMATIC)
    parts = [_Part(r, r.kept if isinstance(r.kept, KeptRegion) else None) for r in layout.regions]
    _share_block_entities(schematic, parts, layout.is_as_read)
    _share_entities_and_ticks(schematic, parts, layout.is_as_read)
    regions, total = {}, 0
    for part in parts:
        corner, size = part.corner_and_size
        tags: Compound = dict(part.kept.rest) if part.kept else {key: TagList() for key in LISTS}
        tags["Position"] = fields.xyz(shifted(corner, schematic.anchor, -1))
        tags["Size"] = fields.xyz(size)
        total += _put_blocks(tags, _own_blocks(schematic, part, layout.is_as_read), part)
        for key, entries in part.lists.items():
            fields.put_list(tags, key, entries)
        regions[part.region.name] = tags
    root = dict(kept.rest or _new_root(schematic, kept))
    if "MinecraftDataVersion" in root or schematic.data_version != assumed_data_version(root):
        root["MinecraftDataVersion"] = Int(schematic.data_version)
    root["Metadata"] = {
        **root.get("Metadata", {}),
        "Name": schematic.name,
        "EnclosingSize": fields.xyz(schematic.size),
        "RegionCount": Int(len(parts)),
        "TotalBlocks": Int(total),
        "TotalVolume": Int(sum(part.region.box.volume for part in parts)),
    }
    extension.extend(root, schematic)
    return kept.root_name, {**root, "Regions": regions}


def _new_root(schematic: Schematic, kept: Kept) -> Compound:
    version = next((v for first, v in _VERSIONS if schematic.data_version >= first), 4)
    return {
        "MinecraftDataVersion": Int(schematic.data_version),
        "Version": Int(version),
        **({"SubVersion": Int(1)} if version >= 6 else {}),
        "Metadata": {
            "Author": kept.author,
            "Description": "",
            "TimeCreated": Long(kept.date),
            "TimeModified": Long(kept.date),
        },
    }


def _own_blocks(schematic: Schematic, part: _Part, is_as_read: bool) -> Schematic:
    """A region's blocks, with those that another one covers wherever that cell was not edited."""
    box, covered = part.region.box, part.kept.covered if part.kept and is_as_read else None
    if covered is None:
        is_whole = box == schematic.box
        return schematic if is_whole else Schematic(schematic.palette, schematic.blocks[box.slices])
    palette = tuple(dict.fromkeys(schematic.palette + covered.palette))
    index = {state: n for n, state in enumerate(palette)}
    now = np.array([index[state] for state in covered.palette])
    blocks: Grid = schematic.blocks[box.slices].astype(index_type(len(palette)))
    shown = blocks[covered.cells]
    blocks[covered.cells] = np.where(shown == now[covered.shown], now[covered.own], shown)
    return Schematic(palette, blocks)


def _put_blocks(tags: Compound, own: Schematic, part: _Part) -> int:
    """Gives the number that are not air."""
    spellings = {AIR: state_tag(AIR), **(part.kept.spellings if part.kept else {})}
    idle = part.kept.idle if part.kept else ()
    states, ids = numbered(own.palette, [AIR, *own.counts, *idle], spellings)
    tags["BlockStatePalette"] = TagList(spellings.get(s) or state_tag(s) for s in states)
    tags["BlockStates"] = pack_bits(own.blocks, ids, bits_for(len(states)))
    return sum(n for state, n in own.counts.items() if not state.is_air)


def _homes(parts: list[_Part], position: Position, record: Record) -> list[_Part]:
    """The regions that hold a place, or one if none does. A thing's own region comes first."""
    ordered = sorted(parts, key=lambda part: part.region.name != record.region)
    return [part for part in ordered if part.region.box.holds(position)] or ordered[:1]


def _has_stayed(part: _Part, position: Position, record: Record) -> bool:
    is_own = bool(record.entry) and part.region.name == record.region
    return is_own and fields.position_in(record.entry) == part.local(position)


def _share_block_entities(schematic: Schematic, parts: list[_Part], is_as_read: bool) -> None:
    for part in parts:
        for entry, shown in part.kept.covered_entities if part.kept and is_as_read else ():
            position = shifted(fields.position_in(entry), part.region.box.low)
            if schematic.block_entities.get(position) == shown:
                part.lists["TileEntities"].append(entry)
    named = {part.region.name: part for part in parts}
    for position, entity in schematic.block_entities.items():
        record = record_of(entity, Dialect.LITEMATIC)
        own = named.get(record.region) if is_as_read else None
        id = entity.id if record.entry else block_entity_id(entity, schematic.state_at(position))
        # Any region may be pasted last, so each one that has the block needs its contents.
        homes = _homes(parts, position, record)
        if own and _has_stayed(own, position, record):
            homes = [own, *(part for part in homes if part.kept is None)]
        for part in homes:
            entry = {**entity.data, **fields.xyz(part.local(position))}
            part.lists["TileEntities"].append({**entry, "id": id} if id else entry)


def _share_entities_and_ticks(schematic: Schematic, parts: list[_Part], is_as_read: bool) -> None:
    named = {part.region.name: part for part in parts} if is_as_read else {}
    for entity in schematic.entities:
        record = record_of(entity, Dialect.LITEMATIC)
        x, y, z = map(math.floor, entity.position)
        part = named.get(record.region) or _homes(parts, (x, y, z), record)[0]
        base = fields.negated(part.corner_and_size[0])
        position = fields.point_tag(entity.position, base, record.entry, "Pos")
        id = {"id": entity.id} if entity.id else {}
        part.lists["Entities"].append({**entity.data, **id, "Pos": position})
    for tick in schematic.live_ticks:
        part = _homes(parts, tick.position, record_of(tick, Dialect.LITEMATIC))[0]
        entry = {**tick.data, **fields.xyz(part.local(tick.position))}
        part.lists[TICK_LISTS[tick.is_fluid]].append(entry)
