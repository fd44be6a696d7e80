"""Sets of blocks: what a tool draws and what a selection holds."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from runtime.levels.area import Area, Mask
from runtime.levels.schematic.box import Box, Position, shifted
from runtime.levels.schematic.model import check_size

NOWHERE = Box((0, 0, 0), (0, 0, 0))


@dataclass(frozen=True, eq=False)
class Solid:
    box: Box = NOWHERE
    mask: Mask | None = None
    """Indexed `[y, z, x]` from the box's lowest corner. None is the whole box."""

    @classmethod
    def of_mask(cls, mask: Mask, low: Position = (0, 0, 0)) -> Solid:
        """Trimmed to its cells."""
        box = bounds(mask)
        return cls(box.moved(low), mask[box.slices]) if box else cls()

    @property
    def cells(self) -> Mask:
        """The mask, spelled out even for a whole box. Read-only."""
        return np.broadcast_to(True if self.mask is None else self.mask, _shape(self.box))

    def __bool__(self) -> bool:
        return self.box.volume > 0 and (self.mask is None or bool(self.mask.any()))

    def __len__(self) -> int:
        return self.box.volume if self.mask is None else int(np.count_nonzero(self.mask))

    def __contains__(self, position: Position) -> bool:
        (x0, y0, z0), (x1, y1, z1) = self.box
        x, y, z = position
        is_in_box = x0 <= x < x1 and y0 <= y < y1 and z0 <= z < z1
        return is_in_box and (self.mask is None or bool(self.mask[y - y0, z - z0, x - x0]))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Solid) and not self - other and not other - self

    def __or__(self, other: Solid) -> Solid:
        if not self or not other:
            return self or other
        box = self.box.around(other.box)
        return Solid(box, self.window(box) | other.window(box))

    def __sub__(self, other: Solid) -> Solid:
        return Solid.of_mask(self.cells & ~other.window(self.box), self.box.low)

    def window(self, box: Box) -> Mask:
        """The mask as seen through another box."""
        seen = np.zeros(_shape(box), np.bool_)
        if part := self.within(box):
            seen[slices_in(part.box, box)] = part.cells
        return seen

    def within(self, box: Box) -> Solid:
        """The part that lies in a box."""
        common = self.box.within(box)
        if not common.volume:
            return Solid()
        return Solid(common, None if self.mask is None else self.mask[slices_in(common, self.box)])

    def moved(self, offset: Position) -> Solid:
        return Solid(self.box.moved(offset), self.mask)

    def core(self) -> Solid:
        """The cells that have a neighbour on all six sides."""
        cells = np.pad(self.cells, 1)
        inner = self.cells.copy()
        for side in (slice(None, -2), slice(2, None)):
            inner &= cells[side, 1:-1, 1:-1] & cells[1:-1, side, 1:-1] & cells[1:-1, 1:-1, side]
        return Solid(self.box, inner)


def bounds(mask: Mask) -> Box | None:
    """The smallest box that holds a mask's cells."""
    ys = np.flatnonzero(mask.any(axis=(1, 2)))
    if not ys.size:
        return None
    plan = np.asarray(mask[ys[0] : ys[-1] + 1].any(axis=0))
    zs, xs = np.flatnonzero(plan.any(axis=1)), np.flatnonzero(plan.any(axis=0))
    return Box.between(
        (int(xs[0]), int(ys[0]), int(zs[0])), (int(xs[-1]), int(ys[-1]), int(zs[-1]))
    )


def positions(mask: Mask, low: Position = (0, 0, 0)) -> list[Position]:
    """A mask's cells, from the lowest layer up."""
    ys, zs, xs = np.unravel_index(np.flatnonzero(mask), mask.shape)
    x, y, z = low
    return list(zip((xs + x).tolist(), (ys + y).tolist(), (zs + z).tolist(), strict=True))


def slices_in(box: Box, frame: Box) -> tuple[slice, slice, slice]:
    """Where a box lies in an array that covers a larger one."""
    return box.moved(shifted((0, 0, 0), frame.low, -1)).slices


def box_solid(box: Box, hollow: bool = False) -> Solid:
    if not hollow:
        return Solid(box)
    check_size(box.size)
    return Solid(box) - Solid(box).core()


def cylinder(box: Box, hollow: bool = False) -> Solid:
    """Upright, filling a box. A hollow one is a tube, open at both ends."""
    check_size(box.size)
    width, _, length = box.size
    disc = Area.ellipse((0, 0), (width - 1, length - 1))
    plan = (disc.hollow() if hollow else disc).window(0, 0, width, length)
    return Solid(box, np.broadcast_to(plan, _shape(box)))


def sphere(box: Box, hollow: bool = False) -> Solid:
    """The cells whose centres lie in the ellipsoid that fills a box."""
    check_size(box.size)
    ys, zs, xs = (((2 * np.arange(side) + 1) / side - 1) ** 2 for side in _shape(box))
    ball = Solid(box, zs[:, None] + xs <= 1 - ys[:, None, None])
    return ball - ball.core() if hollow else ball


def line(start: Position, end: Position) -> Solid:
    box = Box.between(start, end)
    check_size(box.size)
    points = np.floor(np.linspace(start, end, max(box.size)) + 0.5).astype(np.intp)
    xs, ys, zs = (points - box.low).T
    mask = np.zeros(_shape(box), np.bool_)
    mask[ys, zs, xs] = True
    return Solid(box, mask)


def _shape(box: Box) -> tuple[int, int, int]:
    width, height, length = box.size
    return height, length, width
