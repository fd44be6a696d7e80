"""The hash that says which version of a schematic this is. It is stored for good.

It covers the model, and not the format, the order of a palette or the compression.
`docs/schematic-formats.md` spells out the recipe.
"""

import hashlib
from array import array
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from runtime.levels.hashing import digest
from runtime.levels.schematic.model import TILE_KEYS, Entity, Grid, Purpose, Schematic


def schematic_hash(schematic: Schematic) -> str:
    names = [str(state) for state in schematic.palette]
    biomes, block_entities = schematic.biomes, schematic.block_entities
    ticks = schematic.live_ticks
    optional = {
        "name": schematic.name,
        "purpose": schematic.purpose is not Purpose.OTHER and schematic.purpose.value,
        "world": schematic.world,
        "anchor": any(schematic.anchor) and schematic.anchor,
        "block_entities": [
            [at, block_entities[at].id, _plain(block_entities[at].data)]
            for at in sorted(block_entities)
        ],
        "entities": sorted(map(_entity_digest, schematic.entities)),
        "ticks": sorted(_digest([t.position, t.is_fluid, _plain(t.data)]) for t in ticks),
        "regions": [[region.name, *region.box] for region in schematic.regions],
        "biomes": biomes
        and _grid(biomes.grid, biomes.palette, (biomes.palette[n] for n in np.unique(biomes.grid))),
    }
    return _digest(
        {
            "size": schematic.size,
            "data_version": schematic.data_version,
            "blocks": _grid(schematic.blocks, names, map(str, schematic.counts)),
            **{key: value for key, value in optional.items() if value},
        }
    )


def _digest(value: object) -> str:
    return digest("roomwright.schematic.1", value)


def _entity_digest(entity: Entity) -> str:
    """Formats count from different origins, so the position is rounded and the tile left out."""
    data = {key: tag for key, tag in entity.data.items() if key not in TILE_KEYS}
    return _digest([entity.id, [f"{n:z.6f}" for n in entity.position], _plain(data)])


def _grid(grid: Grid, names: Sequence[str], used: Iterable[str]) -> list[object]:
    ordered = sorted(set(used))
    rank = {name: n for n, name in enumerate(ordered)}
    table = np.array([rank.get(name, 0) for name in names], "<u4")
    cells = hashlib.sha256()
    for layer in grid:
        cells.update(table.take(layer).tobytes())
    return [ordered, cells.hexdigest()]


def _plain(tag: Any) -> object:
    if isinstance(tag, dict):
        return {key: _plain(value) for key, value in tag.items()}
    if isinstance(tag, str):
        return tag
    if isinstance(tag, list):
        return ["List", *map(_plain, tag)]
    if isinstance(tag, array):
        values = np.asarray(tag).astype(f"<i{tag.itemsize}", copy=False)
        return [tag.typecode, hashlib.sha256(values.data).hexdigest()]
    return [type(tag).__name__, tag.hex() if isinstance(tag, float) else int(tag)]
