"""The isometric projection, and the triangles that it cuts the screen into.

The eye looks from the south-east along (-1, -1, -1). A point lands at u = x - z across and
v = x + z - 2y down, so a block is a hexagon 2 wide and 4 high around the spot of its lowest
corner. Every block on one line of sight has the same hexagon, and every hexagon is six triangles
of one grid. Triangle (i, j) lies between u = i and i + 1, and between v = j - 1 and j + 1. It
points right if i + j is odd.
"""

from functools import cache, lru_cache
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

RISE: Final = 0.6
"""A step of v on screen, as a share of a step of u."""

FACETS: Final = ((-1, -1), (0, -1), (-1, 0), (-1, 1), (0, 0), (0, 1))
"""A block's triangles, from its spot: two of its top, two of its south and two of its east face."""

_SAMPLES_ACROSS = 16


class Lattice(NamedTuple):
    """The pixels in a step of u and of v."""

    across: int
    down: int

    @property
    def area(self) -> int:
        """The pixels of a triangle."""
        return self.across * self.down


# In none of these does a triangle's edge meet the centre of a pixel, so all triangles are equal.
LATTICES: Final = tuple(
    Lattice(*steps)
    for steps in (
        *((2, 1), (4, 2), (6, 4), (8, 5), (12, 7)),
        *((16, 10), (24, 14), (32, 19), (48, 29), (64, 38)),
    )
)


def lattice_for(pixels: float) -> Lattice:
    """The coarsest with at least that many pixels in a step of u, or else the finest."""
    return next((each for each in LATTICES if each.across >= pixels), LATTICES[-1])


@cache
def _pixels(lattice: Lattice, points_right: bool) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The rows and the columns of a triangle's pixels, from the top left of its bounds."""
    rows, columns = np.indices((2 * lattice.down, lattice.across))
    u, v = (columns + 0.5) / lattice.across, (rows + 0.5) / lattice.down - 1
    inside = np.abs(v) < (1 - u if points_right else u)
    return rows[inside], columns[inside]


@cache
def samples(lattice: Lattice) -> NDArray[np.float32]:
    """Where to look for the pixels of a block: u and v, by sample, by facet, by pixel."""
    count = min(4, max(2 if lattice.across < 32 else 1, _SAMPLES_ACROSS // lattice.across))
    dv, du = (np.indices((count, count)).reshape(2, -1, 1) + 0.5) / count
    facets = []
    for i, j in FACETS:
        points_right = (i + j) % 2 == 1
        rows, columns = _pixels(lattice, points_right)
        u = (columns + du) / lattice.across
        # A sample stays in its triangle, or a cube's outline would let the background through.
        reach = 0.99 * (1 - u if points_right else u)
        facets.append((i + u, j + np.clip((rows + dv) / lattice.down - 1, -reach, reach)))
    return np.array(facets, np.float32).transpose(1, 2, 0, 3)


@lru_cache(maxsize=8)
def layout(lattice: Lattice, width: int, height: int) -> NDArray[np.intp]:
    """For each pixel of an area, its place among the pixels of the triangles.

    The area is `width` by `height` steps and starts at an even u and v. Its triangles come in
    `height + 1` rows of `width`.
    """
    places = np.empty(((height + 2) * lattice.down, width * lattice.across), np.intp)
    j, i = np.indices((height + 1, width))
    for points_right in (False, True):
        rows, columns = _pixels(lattice, points_right)
        chosen = (i + j) % 2 == points_right
        top, left = j[chosen][:, None], i[chosen][:, None]
        first = (top * width + left) * lattice.area
        places[top * lattice.down + rows, left * lattice.across + columns] = first + np.arange(
            lattice.area
        )
    return places[lattice.down : -lattice.down]
