"""One layer of a schematic as a flat grid, so that the canvas's tools can work on it."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from runtime.levels.area import Area
from runtime.levels.fields import Cell
from runtime.levels.schematic.box import Box, Position
from runtime.levels.schematic.edit.solids import Solid


class Cut(IntEnum):
    """Its value is the place in a position of the axis that it looks along."""

    SIDE = 0
    """From the west: south is to the right."""
    TOP = 1
    FRONT = 2
    """From the south: east is to the right."""

    @property
    def axis(self) -> Literal["x", "y", "z"]:
        return "x" if self is Cut.SIDE else "y" if self is Cut.TOP else "z"

    @property
    def away(self) -> int:
        """The step to the layer below or behind."""
        return 1 if self is Cut.SIDE else -1

    def stack(self, grid: NDArray[Any]) -> NDArray[Any]:
        """A view of a (y, z, x) grid that is indexed by layer, row and column."""
        if self is Cut.TOP:
            return grid
        return grid[::-1].transpose((1, 0, 2) if self is Cut.FRONT else (2, 0, 1))

    def offset(self, across: int, down: int, layers: int = 0) -> Position:
        if self is Cut.TOP:
            return across, layers, down
        return (across, -down, layers) if self is Cut.FRONT else (layers, -down, across)


@dataclass(frozen=True)
class Layer:
    cut: Cut
    index: int
    size: Position
    """Of the schematic."""

    @property
    def extent(self) -> Cell:
        width, height, length = self.size
        return length if self.cut is Cut.SIDE else width, length if self.cut is Cut.TOP else height

    @property
    def count(self) -> int:
        return self.size[self.cut]

    @property
    def box(self) -> Box:
        width, height = self.extent
        return Box.between(self.position((0, 0)), self.position((width - 1, height - 1)))

    def position(self, cell: Cell) -> Position:
        x, y, z = self.cut.offset(*cell, self.index)
        return x, y if self.cut is Cut.TOP else y + self.size[1] - 1, z

    def cell(self, position: Position) -> Cell:
        """Where a block of any layer shows."""
        x, y, z = position
        if self.cut is Cut.TOP:
            return x, z
        return x if self.cut is Cut.FRONT else z, self.size[1] - 1 - y

    def solid(self, area: Area, through: int | None = None) -> Solid:
        """An area's cells in this layer, and in each as far as the layer `through`."""
        far = self if through is None else Layer(self.cut, through, self.size)
        end = area.left + area.width - 1, area.top + area.height - 1
        box = Box.between(self.position((area.left, area.top)), far.position(end))
        if area.mask.all():
            return Solid(box)
        width, height, length = box.size
        mask = np.empty((height, length, width), np.bool_)
        self.cut.stack(mask)[:] = area.mask
        return Solid(box, mask)

    def outline(self, box: Box) -> Area:
        """A box as it is seen along the cut, whichever layers it is in."""
        x, y, z = box.high
        return Area.rectangle(self.cell(box.low), self.cell((x - 1, y - 1, z - 1)))

    def area(self, solid: Solid) -> Area:
        """A solid's cells in this layer."""
        depth = self.index - solid.box.low[self.cut]
        if not 0 <= depth < solid.box.size[self.cut]:
            return Area()
        whole = self.outline(solid.box)
        if solid.mask is None:
            return whole
        return Area.of_mask(self.cut.stack(solid.mask)[depth], whole.left, whole.top)

    def shadow(self, solid: Solid) -> Area:
        """A solid's cells in any layer."""
        whole = self.outline(solid.box)
        if solid.mask is None:
            return whole
        return Area.of_mask(
            np.asarray(self.cut.stack(solid.mask).any(axis=0)), whole.left, whole.top
        )
