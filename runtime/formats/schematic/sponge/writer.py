"""Writes Sponge's versions 2 and 3."""

from typing import Any, Final

import numpy as np

from runtime.errors import InputError, quoted
from runtime.formats.schematic import extension, fields
from runtime.formats.schematic.census import COMPOUND
from runtime.formats.schematic.fields import int_array, lenient, without
from runtime.formats.schematic.indices import encode_varints
from runtime.formats.schematic.kept import SPONGE, Dialect, Kept, Record, kept_of, record_of
from runtime.formats.schematic.palettes import numbered
from runtime.formats.schematic.sponge.reader import OFFSET_KEYS, ROOT, SIDES, Wrappers
from runtime.formats.schematic.things import PLACING_KEYS, block_entity_id, hung_at
from runtime.i18n import tr
from runtime.levels.schematic.box import Position, shifted
from runtime.levels.schematic.model import TILE_KEYS, Biomes, BlockEntity, Entity, Schematic
from runtime.levels.schematic.state import BlockState
from runtime.levels.schematic.tags import Compound, Float, Int, Long, Short, TagList

_ZERO: Final = (0, 0, 0)


def write_sponge(schematic: Schematic, dialect: Dialect) -> tuple[str, Compound]:
    """The root's name and the root."""
    kept = kept_of(schematic, *SPONGE)
    wrappers = kept.details if isinstance(kept.details, Wrappers) else Wrappers({}, {}, {})
    is_v3 = dialect is Dialect.SPONGE_3
    corner = _corner(schematic, kept)
    tags = without(kept.rest, ["BlockEntities"] if is_v3 else [])
    tags |= {"Version": Int(3 if is_v3 else 2), "DataVersion": Int(schematic.data_version)}
    for key, side in zip(SIDES, schematic.size, strict=True):
        tags[key] = Short(side - (side >> 15 << 16))
    tags["Offset"] = int_array(fields.negated(schematic.anchor) if is_v3 else corner)
    metadata = _metadata(schematic, kept, corner, dialect)
    if metadata or "Metadata" in tags:
        tags["Metadata"] = metadata
    states, ids = numbered(schematic.palette, [*schematic.counts, *kept.idle], kept.spellings)
    texts = [kept.spellings.get(state) or _text(state) for state in states]
    holder = dict(wrappers.blocks) if is_v3 else tags
    holder["Palette"] = {text: Int(id) for id, text in enumerate(texts)}
    holder["Data" if is_v3 else "BlockData"] = encode_varints(schematic.blocks, ids)
    if kept.dialect is not dialect or not kept.rest:
        holder["BlockEntities"] = TagList((), COMPOUND)
    block_entities = [
        _block_entity(entity, position, schematic.state_at(position), dialect)
        for position, entity in schematic.block_entities.items()
    ]
    fields.put_list(holder, "BlockEntities", block_entities)
    is_relative = is_v3 or (kept.counts_from_corner and OFFSET_KEYS[0] not in metadata)
    entities = [_entity(each, corner, is_relative, dialect) for each in schematic.entities]
    fields.put_list(tags, "Entities", entities)
    if schematic.biomes:
        tags |= _biomes(schematic.biomes, schematic.size[1], wrappers, is_v3)
    if is_v3:
        return kept.root_name, {**wrappers.root, ROOT: {**tags, "Blocks": holder}}
    return ROOT, {**tags, "PaletteMax": Int(len(texts))}


def _corner(schematic: Schematic, kept: Kept) -> Position:
    """In its world. Moving the anchor leaves the build where it was, and so does a resize."""
    if kept.site is None:
        return fields.negated(schematic.anchor)
    if kept.site.size == schematic.size:
        return kept.site.corner
    return shifted(shifted(kept.site.corner, kept.site.anchor), schematic.anchor, -1)


def _metadata(schematic: Schematic, kept: Kept, corner: Position, dialect: Dialect) -> Compound:
    metadata = dict(kept.rest.get("Metadata", {}))
    if schematic.name != lenient(metadata, "Name", str, ""):
        metadata["Name"] = schematic.name
    if kept.author:
        metadata["Author"] = kept.author
    if kept.date:
        metadata.setdefault("Date", Long(kept.date))
    extension.extend(metadata, schematic)
    offset, origin = fields.negated(schematic.anchor), shifted(corner, schematic.anchor)
    worldedit = dict(lenient(metadata, "WorldEdit", dict, {}))
    if "Offset" in worldedit:
        worldedit["Offset"] = int_array(offset)
    if "Origin" in worldedit or (dialect is Dialect.SPONGE_3 and origin != _ZERO):
        worldedit["Origin"] = int_array(origin)
    if worldedit:
        metadata["WorldEdit"] = worldedit
    if dialect is Dialect.SPONGE_3:
        return metadata if kept.dialect is dialect else without(metadata, OFFSET_KEYS)
    if offset != _ZERO or OFFSET_KEYS[0] in metadata or not kept.rest:
        metadata |= fields.xyz(offset, "WEOffset")
    return metadata


def _text(state: BlockState) -> str:
    text = str(state)
    if BlockState.parse(text) != state:
        raise InputError(tr("the block {text} cannot be written as Sponge", text=quoted(text)))
    return text


def _entry(id: str, position: Any, data: Compound, record: Record) -> Compound:
    if record.dialect is not Dialect.SPONGE_3:
        return {**data, "Id": id, "Pos": position}
    beside = {key: record.entry[key] for key in record.private}
    is_wrapped = data or "Data" in record.entry or not record.entry
    return {**beside, "Id": id, "Pos": position, **({"Data": data} if is_wrapped else {})}


def _old_data(record: Record) -> Compound:
    is_v3 = record.dialect is Dialect.SPONGE_3
    return lenient(record.entry, "Data", dict, {}) if is_v3 else record.entry


def _block_entity(
    entity: BlockEntity, position: Position, state: BlockState, dialect: Dialect
) -> Compound:
    record = record_of(entity, dialect)
    # Some tools leave these in the data, where WorldEdit overwrites them.
    data = fields.only(_old_data(record), PLACING_KEYS) | entity.data
    return _entry(block_entity_id(entity, state), int_array(position), data, record)


def _entity(entity: Entity, corner: Position, is_relative: bool, dialect: Dialect) -> Compound:
    record = record_of(entity, dialect)
    position = fields.point_tag(
        entity.position, _ZERO if is_relative else corner, record.entry, "Pos"
    )
    in_world = fields.point_tag(entity.position, corner, {}, "Pos")
    old = _old_data(record)
    data = fields.only(old, ("id", "Pos"))
    if position is record.entry.get("Pos"):
        data |= entity.data | fields.only(old, TILE_KEYS)
    else:
        data |= hung_at(entity, tuple(in_world)) | ({"Pos": in_world} if "Pos" in data else {})
    # WorldEdit refuses a whole file for an entity without it.
    data.setdefault("Rotation", TagList([Float(0), Float(0)]))
    return _entry(entity.id, position, data, record)


def _biomes(biomes: Biomes, height: int, wrappers: Wrappers, is_v3: bool) -> Compound:
    grid = biomes.grid[:1]
    if is_v3:
        grid = np.broadcast_to(biomes.grid, (height, *grid.shape[1:]))
    palette = {name: Int(id) for id, name in enumerate(biomes.palette)}
    data = encode_varints(grid, np.arange(len(palette), dtype=np.uint32))
    if is_v3:
        return {"Biomes": {**wrappers.biomes, "Palette": palette, "Data": data}}
    return {"BiomePaletteMax": Int(len(palette)), "BiomePalette": palette, "BiomeData": data}
