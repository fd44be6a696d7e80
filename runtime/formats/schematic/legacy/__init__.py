"""Reads `.schematic`, the numbered blocks of Minecraft 1.12 and earlier, as blocks of 1.13."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from runtime.errors import InputError, quoted
from runtime.formats.schematic.legacy.contents import Upgrade, state_with
from runtime.formats.schematic.legacy.neighbours import with_derived_states
from runtime.formats.schematic.legacy.numbers import read_blocks
from runtime.formats.schematic.legacy.table import FLATTENED_DATA_VERSION, renamed
from runtime.i18n import tr, trn
from runtime.levels.schematic.box import Position, shifted
from runtime.levels.schematic.model import (
    BlockEntity,
    Entity,
    Grid,
    Schematic,
    check_size,
    index_type,
)
from runtime.levels.schematic.tags import Byte, Compound

_FRAME_FACINGS = (3, 4, 2, 5)
"""South, west, north and east, as numbered since frames could also face up and down."""


def read_legacy(root: Compound, file: str) -> Schematic:
    try:
        return _read(root)
    except InputError as error:
        raise InputError(error.cause, file) from error


def _read(root: Compound) -> Schematic:
    materials = root.get("Materials", "Alpha")
    if materials != "Alpha":
        cause = tr(
            "its Materials are {materials}; only Alpha, those of Java Edition, can be read",
            materials=quoted(materials),
        )
        raise InputError(cause)
    size = _whole_numbers(root, "Width", "Height", "Length")
    if size is None:
        raise InputError(tr("Width, Height or Length is missing, or is not a whole number"))
    width, height, length = (side + (1 << 16) if -(1 << 15) <= side < 0 else side for side in size)
    check_size((width, height, length))
    schematic = read_blocks(root, (width, height, length))

    upgrade = Upgrade()
    listed_blocks, listed = _listed(root, "TileEntities"), _listed(root, "Entities")
    block_entities = dict(_block_entities(listed_blocks, upgrade))
    # Despite its name, this is where the lowest corner stood in the world.
    corner = _whole_numbers(root, "WEOriginX", "WEOriginY", "WEOriginZ") or (0, 0, 0)
    entities = tuple(_entities(listed, corner, upgrade))
    offset = _whole_numbers(root, "WEOffsetX", "WEOffsetY", "WEOffsetZ") or (0, 0, 0)
    oddities = [*schematic.oddities, *upgrade.oddities()]
    if lost := len(listed_blocks) + len(listed) - len(block_entities) - len(entities):
        oddities.append(
            trn(
                "{n} entity or block entity has no position of its own, and was left out.",
                "{n} entities or block entities have no position of their own, and were left out.",
                lost,
            )
        )
    schematic = replace(
        schematic,
        block_entities=block_entities,
        entities=entities,
        anchor=shifted((0, 0, 0), offset, -1),
        data_version=FLATTENED_DATA_VERSION,
        oddities=tuple(oddities),
    )
    return _without_unused_states(with_derived_states(_with_entities_states(schematic)))


def _whole_numbers(compound: Compound, *keys: str) -> Position | None:
    x, y, z = (compound.get(key) for key in keys)
    if isinstance(x, int) and isinstance(y, int) and isinstance(z, int):
        return int(x), int(y), int(z)
    return None


def _listed(root: Compound, key: str) -> list[Compound]:
    listed: Any = root.get(key)
    return [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []


def _id_of(compound: Compound) -> str:
    written = compound.get("id")
    return renamed(written) if isinstance(written, str) else ""


def _block_entities(
    listed: list[Compound], upgrade: Upgrade
) -> Iterator[tuple[Position, BlockEntity]]:
    for each in listed:
        if position := _whole_numbers(each, "x", "y", "z"):
            yield position, BlockEntity(_id_of(each), upgrade.payload(each, ("id", "x", "y", "z")))


def _entities(listed: list[Compound], corner: Position, upgrade: Upgrade) -> Iterator[Entity]:
    for each in listed:
        match each.get("Pos"):
            case [float(x), float(y), float(z)] if math.isfinite(x + y + z):
                data = upgrade.payload(each, ("id", "Pos"))
                if _id_of(each) == "minecraft:item_frame" and isinstance(data.get("Facing"), int):
                    data = {**data, "Facing": Byte(_FRAME_FACINGS[data["Facing"] % 4])}
                yield Entity(_id_of(each), (x - corner[0], y - corner[1], z - corner[2]), data)


def _with_entities_states(schematic: Schematic) -> Schematic:
    index = {state: n for n, state in enumerate(schematic.palette)}
    changes = {
        position: index.setdefault(state_with(schematic.state_at(position), entity), len(index))
        for position, entity in schematic.block_entities.items()
        if schematic.box.holds(position)
    }
    if not changes:
        return schematic
    blocks: Grid = schematic.blocks.astype(index_type(len(index)))
    for (x, y, z), n in changes.items():
        blocks[y, z, x] = n
    return replace(schematic, palette=tuple(index), blocks=blocks)


def _without_unused_states(schematic: Schematic) -> Schematic:
    """Each step above leaves half-made states behind, which no file should get."""
    palette = tuple(dict.fromkeys([schematic.palette[0], *schematic.counts]))
    return replace(schematic, palette=palette, blocks=schematic.blocks_in(palette))
