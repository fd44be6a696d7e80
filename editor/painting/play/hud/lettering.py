"""The strokes that the HUD is made of: words, plates and bars."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from editor.painting.play.frame import INK, TEXT, font
from editor.painting.raster import faded

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


@lru_cache(maxsize=256)
def width_of(text: str, pixels: int, bold: bool = True) -> float:
    return QFontMetricsF(font(pixels, bold)).horizontalAdvance(text)


def write(
    painter: QPainter,
    text: str,
    x: float,
    y: float,
    pixels: int,
    colour: str = TEXT,
    anchor: float = LEFT,
    bold: bool = True,
    most: float = 4000,
) -> float:
    """One line centred on `y`, shortened to `most` pixels. Gives its width."""
    text, width, height = _fitted(text, pixels, bold, max(0, ceil(most) + 1))
    painter.setFont(font(pixels, bold))
    painter.setPen(QColor(colour))
    painter.drawText(QPointF(round(x - width * anchor), round(y + height / 2)), text)
    return width


@lru_cache(maxsize=256)
def _fitted(text: str, pixels: int, bold: bool, most: int) -> tuple[str, float, float]:
    metrics = QFontMetricsF(font(pixels, bold))
    text = metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, most)
    return text, metrics.horizontalAdvance(text), metrics.capHeight()


def plate(
    painter: QPainter,
    box: QRectF,
    fill: QColor | None = None,
    rim: QColor | None = None,
    radius: float = 6,
) -> None:
    painter.setPen(Qt.PenStyle.NoPen if rim is None else QPen(rim, 1))
    painter.setBrush(faded(INK, 0.8) if fill is None else fill)
    painter.drawRoundedRect(QRectF(box.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


def bar(painter: QPainter, box: QRectF, share: float, colour: str, trough: bool = True) -> None:
    radius = min(3, box.height() / 2)
    painter.setPen(Qt.PenStyle.NoPen)
    if trough:
        painter.setBrush(faded("white", 0.13))
        painter.drawRoundedRect(box, radius, radius)
    if share > 0:
        filled = QRectF(box.x(), box.y(), max(2, box.width() * min(1, share)), box.height())
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(filled, radius, radius)
