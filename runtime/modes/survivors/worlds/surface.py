"""What the ground is made of, and its relief, for many cells at once. Neither counts in play."""

from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from runtime.levels.area import Mask
from runtime.modes.survivors.worlds.layout import ARENA_WORLD, Layout
from runtime.modes.survivors.worlds.noise import (
    ACROSS,
    DOWN,
    MASK,
    NOISE_RANGE,
    NOISE_SHIFT,
    STIR,
    ease,
)

Numbers = NDArray[np.int64]

MATERIALS: Final = {
    1: ("minecraft:sculk", "minecraft:gray_concrete_powder"),
    2: ("minecraft:red_nether_bricks", "minecraft:crimson_nylium"),
    3: ("minecraft:end_stone", "minecraft:purpur_block"),
    ARENA_WORLD: ("minecraft:coal_block", "minecraft:coal_block"),
}

# The shift of each octave, and its weight out of 16.
_PATCHES: Final = ((8, 3), (5, 7), (4, 3), (2, 3))
_HILLS: Final = ((8, 4), (5, 9), (3, 3))


class Surface(NamedTuple):
    """Indexed `[row, column]`."""

    is_second: Mask
    """Which of its world's two MATERIALS a cell is."""
    heights: Numbers
    """Below NOISE_RANGE."""


def surface_of(layout: Layout, xs: Numbers, ys: Numbers) -> Surface:
    if layout.is_arena:
        flat = np.full((len(ys), len(xs)), NOISE_RANGE // 2)
        return Surface(np.zeros(flat.shape, np.bool_), flat)
    patches = _octaves(layout.salt("patches"), xs, ys, _PATCHES)
    return Surface(patches > NOISE_RANGE // 2, _octaves(layout.salt("hills"), xs, ys, _HILLS))


def bits_over(salt: int, xs: Numbers, ys: Numbers) -> Numbers:
    """`noise.bits_at` for each row and column."""
    return _mixed(_mixed(salt + xs * ACROSS) + ys[:, None] * DOWN)


def noise_over(salt: int, xs: Numbers, ys: Numbers, shift: int) -> Numbers:
    """`noise.noise_at` for each row and column."""
    columns, left, across = _lattice(xs, shift)
    rows, top, down = _lattice(ys, shift)
    corners = bits_over(salt, columns, rows) >> 24
    along = corners[:, left] * (NOISE_RANGE - across) + corners[:, left + 1] * across
    blend: Numbers = along[top] * (NOISE_RANGE - down[:, None]) + along[top + 1] * down[:, None]
    return blend >> 2 * NOISE_SHIFT


def _lattice(cells: Numbers, shift: int) -> tuple[Numbers, Numbers, Numbers]:
    """The lattice lines needed, each cell's place among them, and its share of the next."""
    before = cells >> shift
    lines = np.union1d(before, before + 1)
    eased = np.array([ease(offset, shift) for offset in (cells - (before << shift)).tolist()])
    return lines, np.searchsorted(lines, before), eased


def _octaves(salt: int, xs: Numbers, ys: Numbers, octaves: tuple[tuple[int, int], ...]) -> Numbers:
    # Each is moved a little, or their lattices would line up and show.
    layers = [
        weight * noise_over(salt + shift, xs + 5 * shift, ys + 3 * shift, shift)
        for shift, weight in octaves
    ]
    total: Numbers = np.sum(layers, 0)
    return total >> 4


def _mixed(numbers: Numbers) -> Numbers:
    numbers = numbers & MASK
    for _ in range(2):
        numbers = (numbers ^ numbers >> 16) * STIR & MASK
    return numbers ^ numbers >> 16
