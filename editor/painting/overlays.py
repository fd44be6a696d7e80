"""What the canvas draws about a room. Lightness and dashes tell things apart."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from editor.painting.areas import paint_area, paint_cells
from editor.painting.camera import Camera
from editor.painting.raster import faded
from runtime.levels.area import Area
from runtime.levels.fields import Cell

IN_RANGE = QColor("#9df0ff")
IN_SIGHT = QColor("#6aa8bd")
PATROL = QColor("#ffd9a0")
ROUTE = QColor("#8dffc0")
NIGHT = QColor("#0b0e18")

DANGER_STEPS = (0, 2, 4, 8, 16, 32)
"""Where each shade begins, in percent of the ship's life per second."""
DANGER_SHADES = (
    faded("#5b2a9d", 0.45),
    faded("#a02f9a", 0.52),
    faded("#e0436b", 0.58),
    faded("#fb7d3c", 0.64),
    faded("#fdc04a", 0.70),
    faded("#fffbd0", 0.76),
)

_MOST_FINE_LEGS = 120
_ARROW_GAP = 90
_ARROW = 5
_SMALLEST_FINE_CELL = 6


def paint_coverage(
    painter: QPainter, camera: Camera, viewport: QRect, in_range: Area, in_sight: Area
) -> None:
    paint_area(painter, camera, viewport, in_sight, IN_SIGHT, 0.12)
    paint_area(painter, camera, viewport, in_range, IN_RANGE, 0.3)


def shade_danger(danger: NDArray[np.float32], ship_life: float) -> NDArray[np.uint32]:
    shades = np.array([0, *(shade.rgba() for shade in DANGER_SHADES)], np.uint32)
    return shades[np.searchsorted(np.array(DANGER_STEPS) * ship_life / 100, danger)]


def paint_shades(
    painter: QPainter, camera: Camera, viewport: QRect, shades: NDArray[np.uint32]
) -> None:
    seen = camera.visible_cells(viewport) & QRect(0, 0, shades.shape[1], shades.shape[0])
    if not seen.isEmpty():
        part = shades[seen.top() : seen.bottom() + 1, seen.left() : seen.right() + 1]
        paint_cells(painter, camera, part, (seen.x(), seen.y()))


class Trails:
    """Paths through the centres of cells, with arrows along them."""

    def __init__(self, paths: Sequence[Sequence[Cell]], colour: QColor, dashed: bool) -> None:
        legs = {(*a, *b) for path in paths for a, b in pairwise(path)}
        self._legs = np.array(sorted(legs), float).reshape(-1, 4) + 0.5
        self._colour = colour
        self._style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine

    def paint(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        legs = self._legs * camera.scale + (camera.x, camera.y) * 2
        low, high = np.minimum(legs[:, :2], legs[:, 2:]), np.maximum(legs[:, :2], legs[:, 2:])
        corner = (viewport.left() - _ARROW, viewport.top() - _ARROW)
        end = (viewport.right() + _ARROW, viewport.bottom() + _ARROW)
        legs = legs[(high >= corner).all(axis=1) & (low <= end).all(axis=1)]
        lines = [QLineF(*leg) for leg in legs.round().tolist()]
        if len(lines) > _MOST_FINE_LEGS or camera.scale < _SMALLEST_FINE_CELL:
            painter.setPen(QPen(self._colour, 0, self._style))
            painter.drawLines(lines)
            return
        arrows = [barb for line in lines for barb in _arrows(line, QRectF(viewport))]
        painter.setPen(QPen(faded(NIGHT, 0.7), 4))
        painter.drawLines(lines)
        painter.setPen(QPen(self._colour, 2, self._style))
        painter.drawLines(lines)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(self._colour, 2))
        painter.drawLines(arrows)


def _arrows(line: QLineF, seen: QRectF) -> list[QLineF]:
    """Off the middle of each gap, so that those of a way back fall between them."""
    count = round(line.length() / _ARROW_GAP)
    if not count:
        return []
    back = QPointF(-line.dx(), -line.dy()) * (_ARROW / line.length())
    aside = QPointF(back.y(), -back.x())
    tips = (line.pointAt((n + 0.75) / count) for n in range(count))
    return [
        QLineF(tip, tip + back + aside * side)
        for tip in tips
        if seen.contains(tip)
        for side in (1, -1)
    ]


def paint_tag(
    painter: QPainter, camera: Camera, viewport: QRect, cell: Cell, text: str, below: bool = False
) -> None:
    """A few words beside a cell, kept inside the view."""
    tag = QRectF(painter.fontMetrics().boundingRect(text)).adjusted(-6, -3, 6, 3)
    tag.moveBottomLeft(camera.cell_rect(cell).topRight() + QPointF(4, -4))
    if below:
        tag.moveTop(min(camera.cell_rect(cell).bottom() + 4, viewport.bottom() - tag.height()))
    tag.moveRight(min(tag.right(), viewport.right()))
    tag.moveTop(max(tag.top(), viewport.top()))
    painter.fillRect(tag, faded("black", 0.8))
    painter.setPen(QColor("white"))
    painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, text)
