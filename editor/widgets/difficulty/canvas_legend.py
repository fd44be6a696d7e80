"""A line in a canvas's corner that names the marks on it."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from editor.painting.camera import Camera
from editor.painting.overlays import NIGHT
from editor.painting.raster import faded

Mark = Callable[[QPainter, QRectF], None]
Legend = list[tuple[Mark, str]]

_LEGEND_HEIGHT = 22


def paint_legend(legend: Legend, painter: QPainter, camera: Camera, viewport: QRect) -> None:
    font = QFont(painter.font())
    font.setPixelSize(12)
    painter.setFont(font)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    left = 0.0
    for draw, text in legend:
        entry = QRectF(left, 0, painter.fontMetrics().horizontalAdvance(text) + 36, _LEGEND_HEIGHT)
        painter.fillRect(entry, faded(NIGHT, 0.8))
        draw(painter, QRectF(left + 9.5, entry.center().y() - 6.5, 13, 13))
        painter.setPen(QColor("white"))
        painter.drawText(entry.adjusted(28, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text)
        left = entry.right()
