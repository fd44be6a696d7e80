"""The moves that keep a shape: shifts, flips and quarter turns of the grid."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from runtime.levels.area import Area, Coordinates
from runtime.levels.fields import Cell


class Turn(Enum):
    FLIP_X = auto()
    FLIP_Y = auto()
    RIGHT = auto()
    LEFT = auto()


@dataclass(frozen=True)
class Isometry:
    """Swaps the axes or not, then negates either, then shifts."""

    dx: int = 0
    dy: int = 0
    swaps_axes: bool = False
    x_sign: int = 1
    y_sign: int = 1

    @classmethod
    def turning(cls, turn: Turn, left: int, top: int, width: int, height: int) -> Self:
        """Turns a rectangle about its centre. Four quarter turns bring it back exactly."""
        right, bottom = left + width - 1, top + height - 1
        if turn is Turn.FLIP_X:
            return cls(dx=left + right, x_sign=-1)
        if turn is Turn.FLIP_Y:
            return cls(dy=top + bottom, y_sign=-1)
        slack = int((width - height) / 2)
        new_left, new_top = left + slack, top - slack
        if turn is Turn.RIGHT:
            return cls(new_left + bottom, new_top - left, swaps_axes=True, x_sign=-1)
        return cls(new_left - top, new_top + right, swaps_axes=True, y_sign=-1)

    def then_shifted(self, dx: int, dy: int) -> Self:
        return replace(self, dx=self.dx + dx, dy=self.dy + dy)

    def cell(self, cell: Cell) -> Cell:
        x, y = cell[::-1] if self.swaps_axes else cell
        return x * self.x_sign + self.dx, y * self.y_sign + self.dy

    def coordinates(self, xs: Coordinates, ys: Coordinates) -> tuple[Coordinates, Coordinates]:
        if self.swaps_axes:
            xs, ys = ys, xs
        return xs * self.x_sign + self.dx, ys * self.y_sign + self.dy

    def area(self, area: Area) -> Area:
        return Area.of_coordinates(*self.coordinates(*area.coordinates()))
