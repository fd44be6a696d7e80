"""Turning, mirroring and resizing a schematic, or turning and mirroring a part of one."""

import dataclasses
from collections.abc import Callable
from typing import Any, Literal, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from runtime.errors import InputError
from runtime.i18n import tr
from runtime.levels.schematic.blocks.turning import mirrored, turned
from runtime.levels.schematic.box import Box, Position, shifted
from runtime.levels.schematic.edit import entities
from runtime.levels.schematic.edit.clip import copy, erase, moved_ticks, paste
from runtime.levels.schematic.edit.palette import extended, filled, used
from runtime.levels.schematic.edit.solids import Solid, bounds, slices_in
from runtime.levels.schematic.model import Biomes, Entity, Grid, Region, Schematic, check_size
from runtime.levels.schematic.state import BlockState

Axis = Literal["x", "z"]
"""The coordinate that a mirror negates."""

_Cells = TypeVar("_Cells", bound=NDArray[Any])


@dataclasses.dataclass(frozen=True)
class _Motion:
    """Swaps x and z or not, then reverses either: every rotation and mirror is one of these."""

    swaps: bool
    x_sign: int
    z_sign: int
    state: Callable[[BlockState], BlockState]

    def direction(self, x: float, z: float) -> tuple[float, float]:
        x, z = (z, x) if self.swaps else (x, z)
        return self.x_sign * x, self.z_sign * z

    def point(self, point: entities.Point, size: Position) -> entities.Point:
        """In a box that had this size."""
        x, z = self.direction(point[0], point[2])
        width, length = self.direction(size[0], size[2])
        return x - min(width, 0), point[1], z - min(length, 0)

    def cell(self, position: Position, size: Position) -> Position:
        x, y, z = position
        middle = self.point((x + 0.5, y, z + 0.5), size)
        return round(middle[0] - 0.5), y, round(middle[2] - 0.5)

    def entity(self, entity: Entity, size: Position, data_version: int) -> Entity:
        x, y, z = self.point(entity.position, size)
        if entities.is_at_corner(entity):
            x, y, z = map(float, self.cell(entities.cell_of(entity), size))
        return entities.turned(entity, (x, y, z), self.direction, data_version)

    def box(self, box: Box, size: Position) -> Box:
        last = shifted(box.high, (1, 1, 1), -1)
        return Box.between(self.cell(box.low, size), self.cell(last, size))

    def grid(self, cells: _Cells) -> _Cells:
        swapped = cells.swapaxes(1, 2) if self.swaps else cells
        return cast(_Cells, np.ascontiguousarray(swapped[:, :: self.z_sign, :: self.x_sign]))


def rotate(schematic: Schematic, quarters: int) -> Schematic:
    """Clockwise, as seen from above."""
    return _moved(schematic, _rotation(quarters)) if quarters % 4 else schematic


def mirror(schematic: Schematic, axis: Axis) -> Schematic:
    return _moved(schematic, _reflection(axis))


def rotate_part(schematic: Schematic, solid: Solid, quarters: int) -> tuple[Schematic, Solid]:
    """About its middle, shifted if it would stick out. Also gives where it now is."""
    if not quarters % 4:
        return schematic, solid
    return _with_part_moved(schematic, solid, _rotation(quarters))


def mirror_part(schematic: Schematic, solid: Solid, axis: Axis) -> tuple[Schematic, Solid]:
    return _with_part_moved(schematic, solid, _reflection(axis))


def reframe(schematic: Schematic, box: Box) -> Schematic:
    """Crops to a box, with air where the box reaches outside. The anchor stays on its block."""
    check_size(box.size)
    if box == schematic.box:
        return schematic
    width, height, length = box.size
    back, common = shifted((0, 0, 0), box.low, -1), box.within(schematic.box)
    blocks: Grid = np.zeros((height, length, width), schematic.blocks.dtype)
    if common.volume:
        blocks[slices_in(common, box)] = schematic.blocks[common.slices]

    def stays(position: Position) -> bool:
        return box.holds(position) or not schematic.box.holds(position)

    return dataclasses.replace(
        schematic,
        blocks=blocks,
        block_entities={
            shifted(at, back): each
            for at, each in schematic.block_entities.items()
            if box.holds(at) == schematic.box.holds(at)
        },
        entities=tuple(
            entities.moved(each, back)
            for each in schematic.entities
            if stays(entities.cell_of(each))
        ),
        anchor=shifted(schematic.anchor, back),
        regions=_reframed_regions(schematic, box),
        biomes=schematic.biomes and _reframed_biomes(schematic.biomes, box),
        ticks=moved_ticks((each for each in schematic.ticks if stays(each.position)), back),
    )


def trim(schematic: Schematic) -> Schematic:
    """Crops away the air around its blocks and entities."""
    is_kept = filled(schematic)
    for x, y, z in filter(schematic.box.holds, map(entities.cell_of, schematic.entities)):
        is_kept[y, z, x] = True
    box = bounds(is_kept)
    if box is None:
        raise InputError(tr("the schematic holds only air, so nothing would be left"))
    return reframe(schematic, box)


def _rotation(quarters: int) -> _Motion:
    x_sign, z_sign = ((1, 1), (-1, 1), (-1, -1), (1, -1))[quarters % 4]
    return _Motion(quarters % 2 == 1, x_sign, z_sign, lambda state: turned(state, quarters % 4))


def _reflection(axis: Axis) -> _Motion:
    x_sign, z_sign = {"x": (-1, 1), "z": (1, -1)}[axis]
    return _Motion(False, x_sign, z_sign, lambda state: mirrored(state, axis))


def _moved(schematic: Schematic, motion: _Motion) -> Schematic:
    size, biomes = schematic.size, schematic.biomes
    is_used = used(schematic.blocks, schematic.palette)
    states = (motion.state(s) if is_used[n] else s for n, s in enumerate(schematic.palette))
    palette, table = extended(schematic.palette, states)
    return dataclasses.replace(
        schematic,
        palette=palette,
        blocks=table[motion.grid(schematic.blocks)],
        block_entities={motion.cell(at, size): e for at, e in schematic.block_entities.items()},
        entities=tuple(
            motion.entity(each, size, schematic.data_version) for each in schematic.entities
        ),
        anchor=motion.cell(schematic.anchor, size),
        regions=tuple(
            dataclasses.replace(each, box=motion.box(each.box, size)) if each.box.volume else each
            for each in schematic.regions
        ),
        biomes=biomes and Biomes(biomes.palette, motion.grid(biomes.grid)),
        ticks=tuple(
            dataclasses.replace(each, position=motion.cell(each.position, size))
            for each in schematic.ticks
        ),
    )


def _with_part_moved(
    schematic: Schematic, solid: Solid, motion: _Motion
) -> tuple[Schematic, Solid]:
    solid = solid.within(schematic.box)
    if not solid:
        return schematic, solid
    clip = _moved(copy(schematic, solid), motion)
    if clip.box.within(schematic.box) != clip.box:
        raise InputError(
            tr("once turned, the selection would not fit; enlarge the schematic first")
        )
    # Rounding towards zero brings it back to its place after a second turn.
    x, y, z = (
        min(max(low + int((old - new) / 2), 0), room - new)
        for low, old, new, room in zip(
            solid.box.low, solid.box.size, clip.size, schematic.size, strict=True
        )
    )
    mask = None if solid.mask is None else motion.grid(solid.mask)
    return paste(erase(schematic, solid), clip, (x, y, z)), Solid(clip.box.moved((x, y, z)), mask)


def _reframed_regions(schematic: Schematic, box: Box) -> tuple[Region, ...]:
    """A region that was the whole schematic still is. The writer houses blocks that have none."""
    back = shifted((0, 0, 0), box.low, -1)
    parts = [
        (each, box if each.box == schematic.box else each.box.within(box))
        for each in schematic.regions
    ]
    return tuple(
        dataclasses.replace(each, box=part.moved(back)) for each, part in parts if part.volume
    )


def _reframed_biomes(biomes: Biomes, box: Box) -> Biomes:
    """New cells take the nearest biome."""
    xs, ys, zs = (np.arange(low, high) for low, high in zip(box.low, box.high, strict=True))
    grid = biomes.grid if len(biomes.grid) == 1 else biomes.grid.take(ys, 0, mode="clip")
    return Biomes(biomes.palette, grid.take(zs, 1, mode="clip").take(xs, 2, mode="clip"))
