"""The plinth under a bench's sockets. It glows once the bench is ready to work."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QWidget

from editor.theme import colour

_ABOVE, _BELOW = 22, 30
_WIDEST = 620
_DEPTH = 72
_RINGS = ((0, Qt.PenStyle.SolidLine), (7, Qt.PenStyle.DashDotLine))


class Altar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._is_ready = False
        self.setContentsMargins(0, _ABOVE, 0, _BELOW)

    def kindle(self, is_ready: bool) -> None:
        self._is_ready = is_ready
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width = min(self.width() - 2, _WIDEST)
        disc = QRectF((self.width() - width) / 2, self.height() - _DEPTH - 2, width, _DEPTH)
        tint = colour("accent" if self._is_ready else "disabled")
        glow = QRadialGradient(QPointF(0.5, 0.5), 0.5)
        glow.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
        for stop, alpha in ((0, 0.3), (1, 0)):
            tint.setAlphaF(alpha)
            glow.setColorAt(stop, tint)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(QRectF(disc.left(), 0, width, self.height()), glow)
            tint.setAlphaF(0.55 if self._is_ready else 0.3)
            for inset, style in _RINGS:
                painter.setPen(QPen(tint, 1.5, style))
                painter.drawEllipse(disc.adjusted(2 * inset, inset, -2 * inset, -inset))
