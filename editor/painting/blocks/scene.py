"""A schematic as the isometric view has it: turned, cut away and tinted."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import product
from math import ceil, floor
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRect

from editor.painting.blocks.looks import Look, Rgb, look_of
from editor.painting.blocks.models import faces_of, hits, seen
from editor.painting.blocks.shapes import CUBE, pieces_of
from editor.painting.blocks.sprites import GHOST, Sprite
from runtime.levels.schematic.blocks.forms import Form, form_of
from runtime.levels.schematic.blocks.turning import turned
from runtime.levels.schematic.box import Box, Position
from runtime.levels.schematic.model import Grid, Schematic, index_type
from runtime.levels.schematic.state import BlockState

Point = tuple[float, float, float]
Mask = NDArray[np.bool_]

_FACE_ACROSS = (2, 0, 1)
"""For each axis, which of a block's top, south and east faces lies across it."""
_GHOSTS = 255
_WATER = "minecraft:water"
_SUBMERGED = ("kelp", "kelp_plant", "seagrass", "tall_seagrass")


class Cover:
    """How much of what lies behind a block hides. Plain numbers: numpy widens an enum's."""

    NONE: Final = 0
    SHAPED: Final = 1
    CLEAR: Final = 2
    """A cube that is seen through."""
    SOLID: Final = 3


class Tint(NamedTuple):
    mask: Mask
    colour: Rgb


@lru_cache(maxsize=1 << 14)
def cover_of(state: BlockState) -> int:
    if pieces_of(state) != (CUBE,):
        return Cover.NONE if state.is_air else Cover.SHAPED
    is_opaque = all(face[..., 3].min() == 1 for face in faces_of(state))
    return Cover.SOLID if is_opaque else Cover.CLEAR


@dataclass(frozen=True, eq=False)
class Scene:
    """A value. Points are the schematic's own unless a name says that they are turned."""

    schematic: Schematic
    quarters: int = 0
    """Clockwise from above."""
    cut: int | None = None
    """The last layer shown: those between it and the eye are cut away."""
    tints: tuple[Tint, ...] = ()
    step: int = 1
    """Seen from afar, a cube this many blocks across is drawn as one."""
    axis: int = 1
    """The place in a position of the axis that the cut's layers are counted along."""

    @cached_property
    def box(self) -> Box:
        """The part that is shown."""
        whole = self.schematic.box
        if self.cut is None:
            return whole
        if self.to_eye < 0:
            x, y, z = (self.cut if n == self.axis else 0 for n in range(3))
            return whole.within(Box((x, y, z), whole.high))
        x, y, z = (self.cut + 1 if n == self.axis else whole.high[n] for n in range(3))
        return whole.within(Box(whole.low, (x, y, z)))

    @property
    def turned_size(self) -> Position:
        """Of the part that is shown. Turned, that part always starts at 0, 0, 0."""
        width, height, length = self.box.size
        return (length, height, width) if self.quarters % 2 else (width, height, length)

    def cuts_away(self, position: Position) -> bool:
        """It may lie outside the schematic, as an anchor may."""
        return self.cut is not None and (position[self.axis] - self.cut) * self.to_eye > 0

    @property
    def to_eye(self) -> int:
        """The step along the cut's axis that comes nearer."""
        return -1 if self.unturned((0, 0, 0))[self.axis] else 1

    def turned(self, point: Point) -> Point:
        (x, y, z), (width, _, length) = point, self.schematic.size
        for _ in range(self.quarters % 4):
            x, z, width, length = length - z, x, length, width
        return x, y, z

    def unturned(self, point: Point) -> Point:
        (x, y, z), (width, _, length) = point, self.schematic.size
        spots = ((x, z), (z, length - x), (width - x, length - z), (width - z, x))
        x, z = spots[self.quarters % 4]
        return x, y, z

    def spot(self, point: Point) -> tuple[float, float]:
        """Its u and v."""
        x, y, z = self.turned(point)
        return x - z, x + z - 2 * y

    def outline(self, box: Box) -> QRect:
        """The bounds of a box in u and v."""
        spots = [self.spot((x, y, z)) for x, y, z in product(*zip(*box, strict=True))]
        (left, top), (right, bottom) = np.min(spots, 0).tolist(), np.max(spots, 0).tolist()
        return QRect(left, top, right - left, bottom - top)

    def block_at(self, u: float, v: float) -> Position | None:
        """The nearest block that is drawn there."""
        width, height, length = self.turned_size
        east, south = (v + u) / 2, (v - u) / 2
        highest = min(height - 1, floor(width - east), floor(length - south))
        for y in range(highest, max(0, floor(-east) - 1, floor(-south) - 1) - 1, -1):
            x0, z0 = floor(east + y), floor(south + y)
            middle = (x0 + 1, z0) if east % 1 > south % 1 else (x0, z0 + 1)
            for x, z in ((x0 + 1, z0 + 1), middle, (x0, z0)):
                x1, _, z1 = map(floor, self.unturned((x + 0.5, y, z + 0.5)))
                if self._is_drawn((x1, y, z1), u - (x - z), v - (x + z - 2 * y)):
                    return x1, y, z1
        return None

    def _is_drawn(self, position: Position, u: float, v: float) -> bool:
        if not self.box.holds(position):
            return False
        state, (x, y, z) = self.schematic.state_at(position), position
        if state.is_air:
            return any(tint.mask[y, z, x] for tint in self.tints)
        state, line = turned(state, self.quarters), np.array([[u], [v]], np.float32)
        met = [hits(piece, line[0], line[1]) for piece in pieces_of(state)]
        return cover_of(state) >= Cover.CLEAR or bool(seen(state, met)[0, 3] > 0)

    @cached_property
    def volume(self) -> "Volume":
        return Volume(self)

    def with_step(self, step: int) -> "Scene":
        return self if step == self.step else replace(self, step=step)


class Volume:
    """A scene's cells in one flat array, for lines of sight. All its coordinates are turned."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        palette = scene.schematic.palette
        traits = _traits(palette)
        grid, height = scene.schematic.blocks, scene.box.high[1]
        self._is_cut = scene.step == 1 and scene.box != scene.schematic.box
        self._cut_axis = 2 - scene.axis if scene.quarters % 2 else scene.axis
        if scene.tints:
            grid = grid.astype(index_type(len(palette) * (len(scene.tints) + 1)))
            for n, tint in enumerate(scene.tints, 1):
                grid[tint.mask] = scene.schematic.blocks[tint.mask] + grid.dtype.type(
                    n * len(palette)
                )
            tinted = traits.copy()
            tinted[0, traits[0] == Cover.NONE] = Cover.CLEAR
            tinted[2, traits[0] == Cover.NONE] = _GHOSTS
            traits = np.hstack([traits, *[tinted] * len(scene.tints)])
        self.covers, self.glows, self.bodies, self.casts_shade = traits
        if scene.step > 1:
            grid = _pooled(grid[:height], scene.step, self.covers)
        grid = np.ascontiguousarray(grid)
        self.cells: Grid = grid.ravel()

        _, length, width = grid.shape
        first, east, south = 0, 1, width
        for _ in range(scene.quarters % 4):
            first, east, south = first + (length - 1) * south, -south, east
            width, length = length, width
        self.size = tuple(ceil(side / scene.step) for side in scene.turned_size)
        self.first = first
        self.strides = np.array([east, width * length, south])

    def at(self, points: NDArray[np.intp], offsets: NDArray[np.intp]) -> Grid:
        """The cell at each offset from each point, by offset; air outside. Axes come first."""
        is_inside = np.ones((offsets.shape[1], points.shape[1]), bool)
        for along, offset, side in zip(points, offsets, self.size, strict=True):
            is_inside &= np.array([along > 0, along >= 0, along < side - 1])[offset + 1]
        places = (self.first + self.strides @ offsets)[:, None] + self.strides @ points
        cells: Grid = self.cells.take(places, mode="clip") * is_inside
        return cells

    def is_cut(self, points: NDArray[np.intp]) -> Mask:
        """Whether each block had another before it, that the cut-away took."""
        axis = self._cut_axis
        found: Mask = (points[axis] == self.size[axis] - 1) & self._is_cut
        before = self.first + self.strides @ points[:, found] + self.strides[axis]
        found[found] = self.covers[self.cells[before]] == Cover.SOLID
        return found

    def sprite(self, cell: int, is_cut: bool) -> Sprite:
        scene = self._scene
        tint, index = divmod(cell, len(scene.schematic.palette))
        state = scene.schematic.palette[index]
        colour = scene.tints[tint - 1].colour if tint else None
        face = _FACE_ACROSS[self._cut_axis] if is_cut else None
        return Sprite(_turned(state, scene.quarters), colour, face)


@lru_cache(maxsize=1 << 14)
def _turned(state: BlockState, quarters: int) -> BlockState:
    return GHOST if state.is_air else turned(state, quarters)


@lru_cache(maxsize=4)
def _traits(palette: tuple[BlockState, ...]) -> NDArray[np.uint8]:
    """For each state: its cover, whether it glows, its body, and whether it shades others.

    Clear cubes that look alike are one body, and what grows under water is part of the water.
    """
    bodies: dict[Look, int] = {}
    traits = []
    for state in palette:
        is_submerged = state.short_name in _SUBMERGED
        cover, look = cover_of(state), look_of(_WATER if is_submerged else state.name)
        has_body = cover == Cover.CLEAR or is_submerged
        body = bodies.setdefault(look, len(bodies) % (_GHOSTS - 1) + 1) if has_body else 0
        is_bulky = cover == Cover.SOLID or form_of(state) is Form.STAIRS
        traits.append((cover, look.glows, body, is_bulky and not look.glows))
    return np.array(traits, np.uint8).T.copy()


def _pooled(grid: Grid, step: int, covers: NDArray[np.uint8]) -> Grid:
    """A cell for each cube of cells. Any block wins over air, so thin floors and walls stay."""
    if not covers[1:].all():
        table = (np.arange(len(covers)) * (covers > 0)).astype(grid.dtype)
        grid = table[grid]
    for axis in range(3):
        grid = grid.swapaxes(0, axis)
        pooled = grid[::step].copy("K")
        for offset in range(1, min(step, len(grid))):
            rest = grid[offset::step]
            np.maximum(pooled[: len(rest)], rest, out=pooled[: len(rest)])
        grid = pooled.swapaxes(0, axis)
    return grid
