"""Laying, replacing and removing blocks."""

import dataclasses
from typing import Final

import numpy as np

from runtime.levels.schematic.box import Position
from runtime.levels.schematic.edit.palette import Palette, extended, filled, where
from runtime.levels.schematic.edit.solids import Solid, positions
from runtime.levels.schematic.model import BlockEntity, Grid, Schematic, index_type
from runtime.levels.schematic.state import AIR, BlockState
from runtime.levels.schematic.tags import TagList

# A server makes its own for a chest that has none, so a box filled with chests goes without.
_MOST_FURNISHED: Final = 10_000


def fill(schematic: Schematic, solid: Solid, state: BlockState) -> Schematic:
    """What lies outside the schematic is left out, here and in every other edit."""
    palette, index = extended(schematic.palette, [state])
    return lay(schematic, solid.within(schematic.box), palette, index)


def replace(schematic: Schematic, solid: Solid, old: BlockState, new: BlockState) -> Schematic:
    """Replaces the blocks that have the name of `old` and every property that it gives.

    If it gives none, stairs that become other stairs keep their facing, and so on.
    """

    def matches(state: BlockState) -> bool:
        is_named = state.is_air if old == AIR else state.name == old.name
        return is_named and set(old.properties) <= set(state.properties)

    def successor(state: BlockState) -> BlockState:
        if old.properties or old.name == new.name or _last_word(old) != _last_word(new):
            return new
        return new.having(**{key: state.get(key, value) for key, value in new.properties})

    solid = solid.within(schematic.box)
    blocks = schematic.blocks[solid.box.slices]
    states = (successor(state) if matches(state) else state for state in schematic.palette)
    palette, table = extended(schematic.palette, states)
    matching = Solid(solid.box, solid.cells & where(schematic, matches, blocks))
    return lay(schematic, matching, palette, table[blocks])


def hollow(schematic: Schematic, solid: Solid) -> Schematic:
    """Leaves a shell one block thick of what is built in a solid."""
    solid = solid.within(schematic.box)
    built = solid.cells & filled(schematic, schematic.blocks[solid.box.slices])
    return fill(schematic, Solid(solid.box, built).core(), AIR)


def lay(schematic: Schematic, solid: Solid, palette: Palette, indices: Grid) -> Schematic:
    """Writes indices, one for all or one for each cell of its box, into a solid that lies inside.

    A block that only changes state keeps its block entity. If nothing changes, gives `schematic`.
    """
    part = solid.box.slices
    changed = Solid(solid.box, solid.cells & (schematic.blocks[part] != indices))
    if not changed:
        return schematic
    blocks: Grid = schematic.blocks.astype(index_type(len(palette)))
    np.copyto(blocks[part], indices, where=changed.cells)
    laid = dataclasses.replace(schematic, palette=palette, blocks=blocks)

    def stays(position: Position) -> bool:
        if position not in changed:
            return True
        return laid.state_at(position).name == schematic.state_at(position).name

    block_entities = {at: each for at, each in schematic.block_entities.items() if stays(at)}
    chests = changed.cells & where(laid, lambda state: state.is_chest, indices)
    if 0 < np.count_nonzero(chests) <= _MOST_FURNISHED:
        for position in positions(chests, solid.box.low):
            block_entities.setdefault(position, empty_chest(laid.state_at(position)))
    ticks = tuple(each for each in schematic.ticks if stays(each.position))
    return dataclasses.replace(laid, block_entities=block_entities, ticks=ticks)


def empty_chest(state: BlockState) -> BlockEntity:
    return BlockEntity(state.name, {"Items": TagList()})


def _last_word(state: BlockState) -> str:
    return state.short_name.rpartition("_")[2]
