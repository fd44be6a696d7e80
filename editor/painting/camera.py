"""Where the map lies in a widget. Cell (x, y) covers [x, x+1) x [y, y+1)."""

from dataclasses import dataclass
from math import ceil, floor
from typing import Self

from PySide6.QtCore import QPointF, QRect, QRectF

_SMALLEST_FIT = 0.01


@dataclass(frozen=True)
class Camera:
    """Pixels per cell, and the pixel at which the map's top left corner lies."""

    scale: float
    x: float
    y: float

    @classmethod
    def fit(
        cls, width: float, height: float, viewport: QRect, margin: float = 0, max_scale: float = 96
    ) -> Self:
        """Shows a whole map, centred, with at least `margin` pixels around it."""
        across = (viewport.width() - 2 * margin) / width
        down = (viewport.height() - 2 * margin) / height
        scale = max(_SMALLEST_FIT, min(across, down, max_scale))
        return cls(scale, 0, 0).centred_on(width / 2, height / 2, viewport)

    def to_screen(self, x: float, y: float) -> QPointF:
        return QPointF(self.x + x * self.scale, self.y + y * self.scale)

    def to_world(self, point: QPointF) -> QPointF:
        return QPointF((point.x() - self.x) / self.scale, (point.y() - self.y) / self.scale)

    def cell_at(self, point: QPointF) -> tuple[int, int]:
        world = self.to_world(point)
        return floor(world.x()), floor(world.y())

    def cell_rect(self, cell: tuple[int, int]) -> QRectF:
        corner = self.to_screen(*cell)
        return QRectF(corner.x(), corner.y(), self.scale, self.scale)

    def visible_cells(self, viewport: QRect) -> QRect:
        """Every cell that the viewport touches, inside the map or not."""
        area = QRectF(viewport)
        left, top = self.cell_at(area.topLeft())
        end = self.to_world(area.bottomRight())
        return QRect(left, top, ceil(end.x()) - left, ceil(end.y()) - top)

    def panned(self, dx: float, dy: float) -> Self:
        """Moves the map by that many pixels."""
        return type(self)(self.scale, self.x + dx, self.y + dy)

    def zoomed(self, scale: float, anchor: QPointF) -> Self:
        """Takes a new scale, and keeps what lies under `anchor` in place."""
        world = self.to_world(anchor)
        return type(self)(scale, anchor.x() - world.x() * scale, anchor.y() - world.y() * scale)

    def centred_on(self, x: float, y: float, viewport: QRect) -> Self:
        centre = QRectF(viewport).center()
        return type(self)(self.scale, centre.x() - x * self.scale, centre.y() - y * self.scale)
