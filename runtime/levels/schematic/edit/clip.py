"""Copying, pasting and moving blocks, with what they hold and what stands among them."""

import dataclasses
from collections.abc import Iterable

import numpy as np

from runtime.levels.schematic.box import Position, shifted
from runtime.levels.schematic.edit import entities
from runtime.levels.schematic.edit.paint import empty_chest, fill, lay
from runtime.levels.schematic.edit.palette import extended, used, where
from runtime.levels.schematic.edit.solids import Solid, slices_in
from runtime.levels.schematic.model import Grid, Schematic, Tick, check_size
from runtime.levels.schematic.state import AIR, UNTOUCHED, BlockState


def copy(schematic: Schematic, solid: Solid) -> Schematic:
    """A schematic the size of the solid's box, whose other cells are `UNTOUCHED`."""
    check_size(solid.box.size)
    inside, back = solid.within(schematic.box), shifted((0, 0, 0), solid.box.low, -1)
    taken = schematic.blocks[inside.box.slices]
    is_used = used(taken, schematic.palette)
    states = [state if is_used[n] else AIR for n, state in enumerate(schematic.palette)]
    palette, table = extended((AIR, UNTOUCHED), states)
    blocks: Grid = np.full(solid.cells.shape, palette.index(UNTOUCHED), table.dtype)
    if inside:
        np.copyto(blocks[slices_in(inside.box, solid.box)], table[taken], where=inside.cells)
    return Schematic(
        palette,
        blocks,
        {shifted(at, back): each for at, each in schematic.block_entities.items() if at in inside},
        tuple(entities.moved(e, back) for e in schematic.entities if entities.cell_of(e) in inside),
        data_version=schematic.data_version,
        ticks=moved_ticks((each for each in schematic.ticks if each.position in inside), back),
    )


def erase(schematic: Schematic, solid: Solid) -> Schematic:
    """Removes all that `copy` takes."""
    inside = solid.within(schematic.box)
    erased = fill(schematic, inside, AIR)
    left = tuple(each for each in erased.entities if entities.cell_of(each) not in inside)
    return erased if left == erased.entities else dataclasses.replace(erased, entities=left)


def paste(schematic: Schematic, clip: Schematic, at: Position, with_air: bool = False) -> Schematic:
    """Puts the clip's lowest corner at a position."""

    def lands(state: BlockState) -> bool:
        return state != UNTOUCHED and (with_air or not state.is_air)

    box = clip.box.moved(at).within(schematic.box)
    if not box.volume:
        return schematic
    given = clip.blocks[slices_in(box, clip.box.moved(at))]
    landing = Solid(box, where(clip, lands, given))
    is_used = used(given, clip.palette)
    states = [s if is_used[n] and lands(s) else AIR for n, s in enumerate(clip.palette)]
    palette, table = extended(schematic.palette, states)
    pasted = lay(schematic, landing, palette, table[given])

    # A chest pasted over a chest takes its place, whatever either holds.
    block_entities = dict(pasted.block_entities)
    for position in filter(landing.__contains__, schematic.block_entities):
        block_entities.pop(position, None)
        if (state := pasted.state_at(position)).is_chest:
            block_entities[position] = empty_chest(state)
    for position, each in clip.block_entities.items():
        if (target := shifted(position, at)) in landing:
            block_entities[target] = each
    arrivals = tuple(
        arrival
        for arrival in (entities.moved(each, at) for each in clip.entities)
        if schematic.box.holds(entities.cell_of(arrival)) and arrival not in schematic.entities
    )
    ticks = tuple(each for each in pasted.ticks if each.position not in landing)
    ticks += tuple(each for each in moved_ticks(clip.ticks, at) if each.position in landing)
    if not arrivals and (block_entities, ticks) == (pasted.block_entities, pasted.ticks):
        return pasted
    return dataclasses.replace(
        pasted, block_entities=block_entities, entities=schematic.entities + arrivals, ticks=ticks
    )


def move(schematic: Schematic, solid: Solid, offset: Position) -> Schematic:
    """Leaves air behind. The air that it carries covers nothing."""
    solid = solid.within(schematic.box)
    if not solid or offset == (0, 0, 0):
        return schematic
    return paste(erase(schematic, solid), copy(schematic, solid), shifted(solid.box.low, offset))


def moved_ticks(ticks: Iterable[Tick], offset: Position) -> tuple[Tick, ...]:
    return tuple(
        dataclasses.replace(each, position=shifted(each.position, offset)) for each in ticks
    )
