"""Which blocks show in each triangle of an area, and how their neighbours shade them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRect

from editor.painting.blocks.lattice import FACETS
from editor.painting.blocks.scene import Cover, Volume
from editor.painting.blocks.sprites import AROUND, FACE_AXES

Indices = NDArray[np.intp]

_MOST_LAYERS = 6
"""Blocks drawn on one line of sight in front of the solid one that ends it."""
_NOTHING = -1

_FACET_I, _FACET_J = np.array(FACETS).T[..., None]
_NEIGHBOURS = np.array(
    [
        [out]
        + [out + a * first + b * second for a, b in AROUND]
        + [a * first + b * second for a, b in AROUND[:4]]
        for out, first, second in np.array(FACE_AXES)
    ]
)
"""For each face: the cell before it, the eight around that one, and the four beside the block."""
_BITS = (1 << np.arange(8, dtype=np.uint8))[:, None]


class Fragments(NamedTuple):
    """The triangles of blocks that show, sorted by the area's triangle, then from back to front."""

    triangle: Indices
    facet: Indices
    sprite: Indices
    """Twice the block's cell, plus one if it is cut."""
    corners: Indices
    edges: Indices
    """With `corners`, the bits that `shades` takes."""


def fragments_in(volume: Volume, area: QRect) -> Fragments:
    """`area` starts at an even u and v. Its triangles are numbered as `layout` has them."""
    width, height = area.width(), area.height()
    points, cells = _candidates(volume, area)
    x, y, z = points
    covers, nearness = volume.covers[cells], x + y + z
    column, row = x - z - area.left(), x + z - 2 * y - area.top()

    # In each triangle, nothing shows behind the nearest solid block of the three that cover it.
    solid = covers == Cover.SOLID
    walls = np.full((height + 3, width + 1), _NOTHING)
    walls[row[solid] + 1, column[solid]] = nearness[solid]
    walls = np.maximum(walls[:, :-1], walls[:, 1:])
    walls = np.maximum(np.maximum(walls[:-2], walls[1:-1]), walls[2:])
    i, j = column + _FACET_I, row + _FACET_J
    triangles = j * width + i
    shows = (i >= 0) & (i < width) & (j >= 0) & (j <= height)
    shows &= nearness >= walls.take(triangles, mode="clip")

    corners, edges = np.zeros((2, len(_NEIGHBOURS), len(cells)), np.intp)
    is_shaded = solid & (volume.glows[cells] == 0)
    for face, offsets in enumerate(_NEIGHBOURS):
        facets = shows[2 * face : 2 * face + 2]
        is_seen = facets.any(0)
        shaded = np.flatnonzero(is_seen & is_shaded)
        near = volume.at(points[:, shaded], offsets[1:].T)
        corners[face, shaded] = (volume.casts_shade.take(near[:8]) * _BITS).sum(0)
        edges[face, shaded] = ((volume.covers.take(near[8:]) != Cover.SOLID) * _BITS[:4]).sum(0)
        # A body of water or glass has only an outside.
        clear = np.flatnonzero(is_seen & (covers == Cover.CLEAR))
        before = volume.bodies[volume.at(points[:, clear], offsets[:1].T)[0]]
        facets[:, clear[before == volume.bodies[cells[clear]]]] = False

    facet, block = np.nonzero(shows)
    triangle = triangles[facet, block]
    order = np.argsort(triangle * sum(volume.size) + nearness[block])
    facet, block = facet[order], block[order]
    sprites = 2 * cells.astype(np.intp) + volume.is_cut(points)
    faces = facet // 2, block
    return Fragments(triangle[order], facet, sprites[block], corners[faces], edges[faces])


def _candidates(volume: Volume, area: QRect) -> tuple[Indices, Indices]:
    """The places and cells of the blocks on the area's lines of sight, up to a solid one."""
    width, height, length = volume.size
    v, u = np.indices((area.height() + 3, area.width() + 1))
    u, v = u + area.left(), v + area.top() - 1
    east, south = (v + u) // 2, (v - u) // 2
    highest = np.minimum(height - 1, np.minimum(width - 1 - east, length - 1 - south))
    counts = highest + 1 - np.maximum(0, -np.minimum(east, south))
    lines = ((u + v) % 2 == 0) & (counts > 0)
    counts = counts[lines]
    starts = np.stack([(east + highest)[lines], highest[lines], (south + highest)[lines]])

    depths = np.arange(counts.max(initial=1))
    places = (volume.first + volume.strides @ starts)[:, None] - depths * volume.strides.sum()
    cells = volume.cells.take(places, mode="clip")
    covers = volume.covers.take(cells)
    solid = covers == Cover.SOLID
    ends = np.minimum(np.where(solid.any(1), solid.argmax(1) + 1, counts), counts)
    wanted = (covers > 0) & (depths < ends[:, None])
    wanted[:, 1:] &= (covers[:, 1:] != Cover.CLEAR) | (cells[:, 1:] != cells[:, :-1])
    line, depth = np.divmod(np.flatnonzero(wanted), len(depths))
    kept = (places_in_runs(line) < _MOST_LAYERS) | solid[line, depth]
    line, depth = line[kept], depth[kept]
    return starts[:, line] - depth, cells[line, depth].astype(np.intp)


def places_in_runs(values: Indices) -> Indices:
    """For each of some sorted values, how many equal ones come before it."""
    places = np.arange(len(values))
    firsts: Indices = np.maximum.accumulate(np.where(np.diff(values, prepend=-1), places, 0))
    return places - firsts
