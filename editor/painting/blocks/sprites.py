"""The pixels of a block's six triangles, and the shade that its neighbours cast on them."""

from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from editor.painting.blocks.lattice import FACETS, Lattice, samples
from editor.painting.blocks.looks import Rgb
from editor.painting.blocks.models import Floats, Hits, hits, seen
from editor.painting.blocks.pixels import Pixels, packed
from editor.painting.blocks.shapes import CUBE, Piece, pieces_of
from runtime.levels.schematic.state import BlockState

GHOST: Final = BlockState("minecraft:white_stained_glass")
"""Stands for air that is tinted, such as a block that a revision removed."""

FACE_AXES: Final = (
    ((0, 1, 0), (1, 0, 0), (0, 0, 1)),
    ((0, 0, 1), (1, 0, 0), (0, 1, 0)),
    ((1, 0, 0), (0, 0, 1), (0, 1, 0)),
)
"""The top, south and east faces: the way out, then the two ways along."""
AROUND: Final = ((-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1))
"""Steps along a face: past its four edges, then past its four corners."""

_TINT_SHARE = 0.68
_CUT = np.array([0.1, 0.11, 0.15], np.float32)
_KEPT_PIXELS = 2_000_000


class Sprite(NamedTuple):
    """A block as it is drawn."""

    state: BlockState
    tint: Rgb | None = None
    cut_face: int | None = None
    """Which of its top, south and east faces the cut-away took a block off."""


def facets_of(sprites: list[Sprite], lattice: Lattice) -> Pixels:
    """The pixels of a triangle in each row, and six rows for each sprite."""
    kept = _kept(lattice)
    if len(kept) * len(FACETS) * lattice.area > _KEPT_PIXELS:
        kept.clear()
    rows = []
    for sprite in sprites:
        if (pixels := kept.get(sprite)) is None:
            pixels = kept[sprite] = _draw(sprite, lattice)
        rows.append(pixels)
    return np.concatenate(rows)


@lru_cache(maxsize=3)
def _kept(lattice: Lattice) -> dict[Sprite, Pixels]:
    return {}


@lru_cache(maxsize=128)
def _hits(piece: Piece, lattice: Lattice) -> Hits:
    u, v = samples(lattice)
    return hits(piece, u.ravel(), v.ravel())


def _draw(sprite: Sprite, lattice: Lattice) -> Pixels:
    u, v = samples(lattice)
    met = [_hits(piece, lattice) for piece in pieces_of(sprite.state)]
    colours = seen(sprite.state, met).reshape(*u.shape, 4)
    rgb, alpha = colours[..., :3], colours[..., 3:]
    if sprite.tint:
        light = np.repeat(np.array([1, 0.82, 0.66], np.float32), 2).reshape(-1, 1, 1)
        rgb += (np.array(sprite.tint) / 255 * light * alpha - rgb) * _TINT_SHARE
    if sprite.cut_face is not None:
        face = np.s_[:, 2 * sprite.cut_face : 2 * sprite.cut_face + 2]
        is_stripe = (v[face] * 2) % 1 < 0.5
        share = np.where(is_stripe, 0.62, 0.34)[..., None]
        rgb[face] += (_CUT * alpha[face] - rgb[face]) * share
    return packed(colours.mean(0))


@lru_cache(maxsize=4)
def shades(lattice: Lattice) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """The light that a cube's pixels lose, in 256ths, as two tables with a row per triangle.

    The first is by the blocks in front of the face, with a bit for each of `AROUND`: they darken
    the corner that they make. The second is by the edges past which the face does not go on: they
    get a line. The row is six times those bits, plus the facet.
    """
    gaps = _gaps(lattice)
    near = np.clip(1 - gaps / 0.8, 0, 1) ** 2
    bits = (np.arange(256)[:, None] >> np.arange(8) & 1).astype(np.float32)
    corners = []
    for n, (first, second) in enumerate(((0, 2), (1, 2), (0, 3), (1, 3))):
        bits[:, 4 + n] *= (1 - bits[:, first]) * (1 - bits[:, second])
        corners.append(near[first] * near[second])
    gloom = np.einsum("cn,nfp->cfp", 92 * bits, np.concatenate([near, corners]).mean(1))
    width = min(0.2, max(0.045, 1 / lattice.across))
    lines = np.einsum("cn,nfp->cfp", bits[:16, :4], (gaps < width).mean(1, np.float32))
    return (
        gloom.clip(0, 124, out=gloom).astype(np.uint8).reshape(-1, lattice.area),
        (62 * np.minimum(lines, 1)).astype(np.uint8).reshape(-1, lattice.area),
    )


def _gaps(lattice: Lattice) -> Floats:
    """How far each sample of a cube lies from each edge of its face."""
    u, v = samples(lattice)
    y = _hits(CUBE, lattice).nearness.reshape(u.shape) / 16
    point = np.stack([(v + u) / 2 + y, y, (v - u) / 2 + y], -1)
    ways = np.repeat(np.array(FACE_AXES, np.float32)[:, 1:], 2, 0)
    first, second = np.einsum("sfpk,fwk->wsfp", point, ways)
    return np.stack([first, 1 - first, second, 1 - second])
