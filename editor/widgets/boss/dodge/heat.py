"""Spare time on the canvas. Lighter is tighter, and unfair cells are hatched as well."""

import numpy as np
from PySide6.QtCore import QLocale, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from editor.painting.areas import ERROR, paint_area
from editor.painting.camera import Camera
from editor.painting.overlays import NIGHT, ROUTE, paint_shades, paint_tag
from editor.painting.raster import faded
from editor.theme import colour
from editor.widgets.common import tooltip
from runtime.analysis.dodge.result import Dodge, Route
from runtime.i18n import tr
from runtime.levels.area import Area
from runtime.levels.fields import Cell

_STEPS = (0, 0.1, 0.25, 0.5, 1)
"""The spare seconds at which each shade begins."""
_SHADES = (
    faded("#fff3b0", 0.62),
    faded("#b5de5a", 0.52),
    faded("#3fbf8f", 0.44),
    faded("#2a8fae", 0.38),
    faded("#3b58b0", 0.32),
)
_UNFAIR_FILL = 0.5
_HATCH = QBrush(faded("white", 0.8), Qt.BrushStyle.BDiagPattern)


def seconds(value: float) -> str:
    return tr("{seconds} s", seconds=QLocale().toString(float(value), "g", 4))


class HeatMap:
    def __init__(self, dodge: Dodge) -> None:
        self.dodge = dodge
        self._spare = dodge.spare
        shades = np.array([0, *(shade.rgba() for shade in _SHADES)], np.uint32)
        self._shades = shades[np.searchsorted(_STEPS, np.nan_to_num(self._spare, nan=-1), "right")]
        self._unfair = Area.of_mask(dodge.unfair)
        rows, columns = np.nonzero(np.diff(np.pad(dodge.unfair, ((0, 0), (1, 1)))))
        self._runs = np.column_stack([rows[::2], columns[::2], columns[1::2]]).tolist()
        self._route: tuple[Cell, Route | None] | None = None

    def paint(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        paint_shades(painter, camera, viewport, self._shades)
        paint_area(painter, camera, viewport, self._unfair, ERROR, _UNFAIR_FILL)
        for y, first, end in self._runs:
            corners = camera.to_screen(first, y).toPoint(), camera.to_screen(end, y + 1).toPoint()
            painter.fillRect(QRectF(*corners), _HATCH)

    def describe(self, cell: Cell) -> str:
        """Empty where the attack is not used."""
        (x, y), (height, width) = cell, self._spare.shape
        spare = float(self._spare[y, x]) if 0 <= x < width and 0 <= y < height else np.nan
        if np.isnan(spare):
            return ""
        if np.isinf(spare):
            return tr("No way out")
        if spare < 0:
            return tr("{time} too late", time=seconds(-spare))
        return tr("{time} to spare", time=seconds(spare))

    def paint_route(self, painter: QPainter, camera: Camera, viewport: QRect, cell: Cell) -> None:
        """Dotted while the player has not reacted yet."""
        if self._route is None or self._route[0] != cell:
            self._route = cell, self.dodge.route(cell)
        if route := self._route[1]:
            points = [camera.to_screen(*point) for point in route.points]
            ink = QColor("white") if self.dodge.unfair[cell[1], cell[0]] else ROUTE
            turn, cap = self.dodge.reaction_ticks, Qt.PenCapStyle.RoundCap
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for pen, part in (
                (QPen(faded(NIGHT, 0.8), 6, c=cap), points),
                (QPen(ink, 2.5, Qt.PenStyle.DotLine, cap), points[: turn + 1]),
                (QPen(ink, 2.5, c=cap), points[turn:]),
            ):
                painter.setPen(pen)
                painter.drawPolyline(QPolygonF(part))
            for point, fill in ((points[0], NIGHT), (points[-1], ink)):
                painter.setPen(QPen(ink, 2))
                painter.setBrush(fill)
                painter.drawEllipse(point, 4, 4)
        if text := self.describe(cell):
            goes_up = route is not None and route.points[-1][1] < cell[1]
            paint_tag(painter, camera, viewport, cell, text, below=goes_up)


class Legend(QWidget):
    """The shades, over the canvas's own night, with the seconds at which each begins."""

    def __init__(self) -> None:
        super().__init__()
        self.setToolTip(tooltip(tr("Seconds to spare. Hatched cells cannot be left in time.")))
        self.setFixedSize(QSize(30 * (len(_SHADES) + 1), 24))

    def paintEvent(self, event: QPaintEvent) -> None:
        texts = ["< 0", *(QLocale().toString(float(step)) for step in _STEPS)]
        texts[-1] += "+"
        with QPainter(self) as painter:
            font = painter.font()
            font.setPixelSize(10)
            painter.setFont(font)
            painter.setPen(colour("muted"))
            shades = (faded(ERROR, _UNFAIR_FILL), *_SHADES)
            for n, (shade, text) in enumerate(zip(shades, texts, strict=True)):
                swatch = QRect(30 * n, 1, 29, 10)
                for fill in (NIGHT, shade, *([] if n else [_HATCH])):
                    painter.fillRect(swatch, fill)
                painter.drawText(QRect(30 * n, 11, 29, 13), Qt.AlignmentFlag.AlignCenter, text)
