"""The mouse pointer of a playtest. As a real cursor, it never lags behind the hand."""

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QCursor, QPixmap

from editor.painting.figures import round_pen
from editor.painting.raster import blank, painting

_SIDE = 32


def crosshair(ratio: float) -> QCursor:
    image = blank(round(_SIDE * ratio), round(_SIDE * ratio))
    image.setDevicePixelRatio(ratio)
    with painting(image) as painter:
        painter.translate(_SIDE / 2, _SIDE / 2)
        for colour, width in (("#05070f", 4.0), ("#e9fbff", 1.8)):
            painter.setPen(round_pen(colour, width))
            painter.drawEllipse(QPointF(), 8, 8)
            painter.drawPoint(QPointF())
            for _ in range(4):
                painter.drawLine(QLineF(6, 0, 13, 0))
                painter.rotate(90)
    return QCursor(QPixmap.fromImage(image))
