"""Writes the game's structure format."""

from collections.abc import Iterator
from typing import Final

import numpy as np
from numpy.typing import NDArray

from runtime.formats.schematic import extension, fields
from runtime.formats.schematic.kept import Dialect, kept_of, record_of
from runtime.formats.schematic.nbt import Encoded, Writer
from runtime.formats.schematic.packing import check_unpacked
from runtime.formats.schematic.palettes import check_states, state_of, state_tag
from runtime.formats.schematic.structure.reader import (
    FIRST_DATA_VERSION,
    PLAIN_BLOCK,
    POS_HEAD,
    STATE_HEAD,
    Listing,
)
from runtime.formats.schematic.things import PLACING_KEYS, block_entity_id
from runtime.levels.schematic.box import Position
from runtime.levels.schematic.edit.entities import cell_of
from runtime.levels.schematic.model import Entity, Grid, Schematic, index_type
from runtime.levels.schematic.state import UNTOUCHED, BlockState
from runtime.levels.schematic.tags import Compound, Int, TagList

_RUN: Final = 1 << 16


def write_structure(schematic: Schematic) -> tuple[str, Compound]:
    """The root's name and the root."""
    kept = kept_of(schematic, Dialect.STRUCTURE)
    listing = kept.details if isinstance(kept.details, Listing) else None
    count = schematic.blocks.size - schematic.counts.get(UNTOUCHED, 0)
    check_unpacked(count * PLAIN_BLOCK.itemsize)
    in_place = listing if listing and listing.size == schematic.size else None
    ids, palettes = _ids_and_palettes(schematic, listing, in_place)
    extras = dict(in_place.extras) if in_place else {}
    strays = {}
    for position, entity in schematic.block_entities.items():
        state = schematic.state_at(position)
        if state == UNTOUCHED or not schematic.box.holds(position):
            strays[position] = entity
            continue
        old = record_of(entity, Dialect.STRUCTURE).entry
        data = fields.only(old, PLACING_KEYS) | entity.data
        if entity.id or not old:
            data["id"] = block_entity_id(entity, state)
        extras[position] = {**extras.get(position, {}), "nbt": data}
    root = dict(kept.rest or {"entities": TagList()})
    if "DataVersion" in root or schematic.data_version != FIRST_DATA_VERSION:
        root["DataVersion"] = Int(schematic.data_version)
    if kept.author:
        root["author"] = kept.author
    root["size"] = fields.int_list(schematic.size)
    if listing and listing.has_variants:
        root["palettes"] = TagList(map(TagList, palettes))
    else:
        root["palette"] = TagList(palettes[0])
    cells = _order(schematic, in_place)
    root["blocks"] = Encoded(len(cells), _entries(schematic.size, cells, ids, extras))
    fields.put_list(root, "entities", [_entity(entity) for entity in schematic.entities])
    extension.extend(
        root,
        schematic,
        Name=schematic.name,
        Anchor=any(schematic.anchor) and fields.int_array(schematic.anchor),
        BlockEntities=extension.stray_tags(strays),
    )
    return kept.root_name, root


def _ids_and_palettes(
    schematic: Schematic, listing: Listing | None, in_place: Listing | None
) -> tuple[Grid, list[list[Compound]]]:
    """Each cell's id, and the palettes. An edited cell varies as others of its block do."""
    old = listing.states if listing else []
    palettes = [list(palette) for palette in listing.palettes] if listing else [[]]
    id_of = {state: id for id, state in reversed(list(enumerate(old)))}
    like = {state.name: id for state, id in id_of.items()}
    for state in sorted(schematic.counts.keys() - id_of.keys() - {UNTOUCHED}):
        id_of[state] = len(palettes[0])
        for palette in palettes:
            model = state_of(palette[like[state.name]]) if state.name in like else state
            palette.append(state_tag(BlockState(model.name, state.properties)))
    check_states(sum(map(len, palettes)))
    table: Grid = np.array(
        [id_of.get(s, 0) for s in schematic.palette], index_type(len(palettes[0]))
    )
    ids = table[schematic.blocks.ravel()]
    if in_place and len(set(old)) < len(old):
        # Two entries can be alike in the first palette and differ in another.
        first = np.array([id_of[state] for state in old])
        is_same = ids[in_place.cells] == first[in_place.ids]
        ids[in_place.cells[is_same]] = in_place.ids[is_same]
    if len(palettes) > 1:
        return ids, palettes
    used = sorted({id_of[state] for state in schematic.counts if state != UNTOUCHED})
    renumbered: Grid = np.zeros(len(palettes[0]) + 1, ids.dtype)
    for new, id in enumerate(used):
        renumbered[id] = new
    for id, state in enumerate(old):
        renumbered[id] = renumbered[id_of[state]]
    return renumbered[ids], [[palettes[0][id] for id in used]]


def _order(schematic: Schematic, in_place: Listing | None) -> NDArray[np.uint32]:
    """The file's own order, in which supports come before what leans on them, then from below."""
    is_left = np.array([s != UNTOUCHED for s in schematic.palette])[schematic.blocks.ravel()]
    runs = []
    if in_place:
        runs.append(in_place.cells[is_left[in_place.cells]])
        is_left[in_place.cells] = False
    for start in range(0, len(is_left), _RUN):
        runs.append((np.flatnonzero(is_left[start : start + _RUN]) + start).astype(np.uint32))
    return np.concatenate(runs)


def _entries(
    size: Position, cells: NDArray[np.uint32], ids: Grid, extras: dict[Position, Compound]
) -> Iterator[bytes]:
    width, _, length = size
    special = {(y * length + z) * width + x: tags for (x, y, z), tags in extras.items()}
    is_special = np.zeros(len(ids), np.bool_)
    is_special[list(special)] = True
    writer = Writer()
    for start in range(0, len(cells), _RUN):
        run = cells[start : start + _RUN]
        entries = np.zeros(len(run), PLAIN_BLOCK)
        entries["pos_head"], entries["state_head"] = POS_HEAD, STATE_HEAD
        rows, entries["pos"][:, 0] = np.divmod(run, width)
        entries["pos"][:, 1], entries["pos"][:, 2] = np.divmod(rows, length)
        entries["state"] = ids[run]
        done = 0
        for n in np.flatnonzero(is_special[run]).tolist():
            # The entry's end gives way to its other tags.
            yield entries[done : n + 1].tobytes()[:-1] + writer.bytes_of(special[int(run[n])], 2)
            done = n + 1
        yield entries[done:].tobytes()


def _entity(entity: Entity) -> Compound:
    entry = record_of(entity, Dialect.STRUCTURE).entry
    position = fields.point_tag(entity.position, (0, 0, 0), entry, "pos")
    data = {"Pos": entry.get("nbt", {}).get("Pos", position), **entity.data}
    tags = {**entry, "pos": position, "nbt": {**data, "id": entity.id} if entity.id else data}
    if position is not entry.get("pos"):
        tags["blockPos"] = fields.int_list(cell_of(entity))
    return tags
