"""Where a player can go from the ground outside, and which chests can be opened from there.

Heights are in half blocks, for slabs and fences. A crouching player is three halves tall and jumps
two. Grids are indexed `[half, z, x]`, and have a margin wide enough that no look-up leaves them.
"""

from collections.abc import Iterator
from enum import IntFlag
from functools import cache
from itertools import product
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import label
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order

from runtime.checks.structure.ground import ground_level
from runtime.levels.area import Coordinates, Mask
from runtime.levels.schematic.blocks.forms import (
    Form,
    form_of,
    is_climbable,
    is_passable,
    obstacle_height,
)
from runtime.levels.schematic.box import Box
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.state import BlockState

_REACH: Final = 4.5
_EYES: Final = 1.62
_JUMP: Final = 2
_LEAP: Final = 3
"""Blocks forward, which clears a gap of two."""
_SIDE, _BELOW, _ABOVE = 5, 14, 10
_MOST_CELLS: Final = 1 << 25
_MOST_CHESTS: Final = 100_000
_OPAQUE: Final = (Form.CUBE, Form.SLAB, Form.STAIRS, Form.PANE, Form.WALL, Form.CHEST)

_Labels = NDArray[np.signedinteger[Any]]


class _Half(IntFlag):
    BLOCKS = 1
    BEARS = 2
    """A player can stand on top of it."""
    HOLDS = 4
    """A player can stay in it, on a ladder or in water."""
    HIDES = 8


def can_search(built: Box, chests: int) -> bool:
    """Whether it takes no more than a few seconds and a few hundred megabytes."""
    width, height, length = built.size
    cells = (width + 2 * _SIDE) * (2 * height + _BELOW + _ABOVE) * (length + 2 * _SIDE)
    return cells <= _MOST_CELLS and chests <= _MOST_CHESTS


def within_reach(schematic: Schematic, built: Box, chests: Coordinates) -> Mask:
    """For each row of x, y and z, whether a player can come close enough and see it."""
    halves = _halves(schematic, built)
    stood_on, hides = _visited(halves).ravel(), _having(halves, _Half.HIDES).ravel()
    xs, ys, zs = (chests - built.low).T
    places = np.ravel_multi_index((2 * ys + _BELOW, zs + _SIDE, xs + _SIDE), halves.shape)
    strides = np.array(halves.strides)
    is_seen, left = np.zeros(len(places), np.bool_), np.arange(len(places))
    for feet, rays in zip(*_sight_lines(), strict=True):
        near = left[stood_on[places[left] + feet @ strides]]
        if near.size:
            is_hidden = hides[places[near, None, None] + rays @ strides] & rays.any(axis=-1)
            is_seen[near] = ~is_hidden.any(axis=-1).all(axis=-1)
            left = left[~is_seen[left]]
    return is_seen


def _halves_of(state: BlockState) -> tuple[int, int, int, int]:
    """What a block makes of the half below it, of its own two, and of the half above."""
    form, height = form_of(state), obstacle_height(state)
    if not height and not is_passable(state):
        return 0, _Half.BLOCKS, _Half.BLOCKS, 0
    if is_climbable(state) and not height:
        return 0, _Half.HOLDS, _Half.HOLDS | _Half.BEARS, 0
    is_top = "top" in (state.get("type"), state.get("half"))
    if form is Form.TRAPDOOR and is_top:
        return 0, 0, _Half.BEARS, 0
    if form in (Form.TRAPDOOR, Form.CARPET) and height < 0.5:
        return _Half.BEARS, 0, 0, 0
    firm = _Half.BLOCKS | _Half.BEARS
    full = firm | _Half.HIDES if form in _OPAQUE else firm
    if form in (Form.SLAB, Form.STAIRS):
        other = firm if form is Form.STAIRS else 0
        return (0, other, full, 0) if is_top else (0, full, other, 0)
    return 0, full * (height > 0), full * (height > 0.5), firm * (height > 1)


def _halves(schematic: Schematic, built: Box) -> NDArray[np.uint8]:
    width, height, length = built.size
    shape = (2 * height + _BELOW + _ABOVE, length + 2 * _SIDE, width + 2 * _SIDE)
    halves = np.zeros(shape, np.uint8)
    # Outside, the ground may be at any level up to the highest, as if one could climb to it.
    halves[_BELOW : _BELOW + 2 * (ground_level(schematic, built) - built.low[1]) + 1] = _Half.HOLDS
    inside = halves[:, _SIDE:-_SIDE, _SIDE:-_SIDE]
    inside[:] = 0
    halves[:_BELOW] = _Half.BLOCKS | _Half.BEARS | _Half.HIDES
    tables = np.array([_halves_of(state) for state in schematic.palette], np.uint8).T
    for start, table in enumerate(tables, _BELOW - 1):
        if table.any():
            inside[start : start + 2 * height : 2] |= table[schematic.blocks[built.slices]]
    return halves


def _having(halves: NDArray[np.uint8], flag: _Half) -> Mask:
    found: Mask = (halves & flag.value) != 0
    return found


def _visited(halves: NDArray[np.uint8]) -> Mask:
    """Where a player's feet can come to rest."""
    fits = ~_having(halves, _Half.BLOCKS)
    fits[:-2] &= fits[1:-1] & fits[2:]
    rests = _having(halves, _Half.HOLDS)
    rests[1:] |= _having(halves[:-1], _Half.BEARS)
    rests &= fits
    # A floor, a ladder or a pool is one place; only leaving it may be one-way.
    places, count = label(rests)
    for half in range(1, len(places)):
        np.copyto(places[half], places[half - 1], where=fits[half] & ~rests[half])

    graph: Any = csr_array((count + 1, count + 1), dtype=np.bool_)
    for start, end in _moves(fits, rests, places):
        is_a_way = (end != start) & (end != 0)
        pairs = start[is_a_way], end[is_a_way]
        graph += csr_array((np.ones(len(pairs[0]), np.bool_), pairs), shape=graph.shape)
    outside, rested_in = int(places[_BELOW, 0, 0]), places[rests]
    del places, fits  # The search widens the graph, and needs their room.
    is_reached = np.zeros(count + 1, np.bool_)
    is_reached[breadth_first_order(graph, outside, return_predecessors=False)] = True
    rests[rests] = is_reached[rested_in]
    return rests


def _moves(fits: Mask, rests: Mask, places: _Labels) -> Iterator[tuple[_Labels, _Labels]]:
    """Places, and those that a step, jump or drop from them ends in: 0 for a wall or lava."""
    up, south, east = rests.strides
    fit, rest, place = fits.ravel(), rests.ravel(), places.ravel()

    def edge(step: int) -> Coordinates:
        return np.flatnonzero(rest & ~np.roll(rest, -step))

    for step, most in ((-up, 1), (up, _JUMP)):
        cells = edge(step)
        for n in range(1, most + 1):
            cells = cells[fit[cells + n * step]]
            yield place[cells], place[cells + n * step]
    for step in (south, -south, east, -east):
        cells = edge(step)
        for rise in range(_JUMP + 1):
            cells = cells[fit[cells + rise * up]]
            yield place[cells], place[cells + rise * up + step]
        for forward in range(1, _LEAP):
            cells = cells[fit[cells + _JUMP * up + forward * step]]
            yield place[cells], place[cells + _JUMP * up + (forward + 1) * step]


@cache
def _sight_lines() -> tuple[Coordinates, Coordinates]:
    """Where feet may be, nearest first, and the halves that a look at each face crosses from there.

    All are counted from the chest's lower half. A line's unused entries are that half itself.
    """
    scale = np.array([0.5, 1, 1])
    across = range(-4, 5)
    feet = np.array(list(product(range(-12, 8), across, across)))
    # Slightly off centre, so that no line slips between two blocks that share only an edge.
    eyes = feet * scale + (_EYES, 0.513, 0.493)
    gaps = np.linalg.norm(eyes - eyes.clip(0, 1), axis=1)
    order = np.argsort(gaps, kind="stable")[: np.count_nonzero(gaps <= _REACH)]
    faces = [(0.97, 0.5, 0.5), (0.03, 0.5, 0.5)]
    faces += [(0.7, z, x) for z, x in ((0.03, 0.5), (0.97, 0.5), (0.5, 0.03), (0.5, 0.97))]

    start = (eyes[order] / scale)[:, None, None, :]
    way = (np.array(faces) / scale)[None, :, None, :] - start
    crossings = (np.arange(-12, 13)[:, None] - start) / way
    times = np.sort(crossings.reshape(*crossings.shape[:2], -1).clip(0, 1))
    middles = (times[..., 1:] + times[..., :-1]) / 2
    cells = np.floor(start + middles[..., None] * way).astype(np.intp)
    is_chest = (cells[..., 0] // 2 == 0) & (cells[..., 1:] == 0).all(axis=-1)
    cells[is_chest | (times[..., 1:] == times[..., :-1])] = 0
    is_unused = ~cells.any(axis=-1)
    first = np.argsort(is_unused, kind="stable")[..., : (~is_unused).sum(axis=-1).max(), None]
    return feet[order], np.take_along_axis(cells, first, axis=2)
