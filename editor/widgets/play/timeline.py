"""The bar that a replay is scrubbed on, with marks for its groups, its hits and its ending."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from editor.painting.figures import round_pen
from editor.painting.play.reel import Reel, SessionReel
from editor.theme import colour, icon
from editor.widgets.common import tooltip
from editor.widgets.play.report import ENDINGS, ending_title
from runtime.engine.numbers.units import MILLI, clock
from runtime.i18n import tr

_HEIGHT = 36
_TRACK_Y = 20
_LEFT, _RIGHT = 8, 26
_NEAR = 5
"""Pixels within which the pointer is on a mark."""


class Timeline(QWidget):
    grabbed = Signal()
    scrubbed = Signal(int)
    released = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._reel: SessionReel | None = None
        self._tick = 0
        self.setFixedHeight(_HEIGHT)
        self.setAccessibleName(tr("Timeline"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_reel(self, reel: SessionReel | None, tick: int) -> None:
        self._reel, self._tick = reel, tick
        self.update()

    def x_of(self, tick: int) -> float:
        length = max(1, self._reel.length if self._reel else 0)
        return _LEFT + (self.width() - _LEFT - _RIGHT) * min(1, tick / length)

    def tick_at(self, x: float) -> int:
        share = min(1, max(0, (x - _LEFT) / max(1, self.width() - _LEFT - _RIGHT)))
        return round(share * self._reel.length) if self._reel else 0

    def describe(self, x: float) -> str:
        """The time under the pointer, and the marks there."""
        lines = [clock(self.tick_at(x))]
        if (reel := self._reel) is None:
            return ""
        near = [each for each in reel.groups if abs(self.x_of(each.tick) - x) <= 2 * _NEAR]
        lines += map(reel.mark_title, near[:4])
        if lost := sum(amount for tick, amount in reel.hits if abs(self.x_of(tick) - x) <= _NEAR):
            lines.append(tr("Damage taken: {points}", points=f"{lost / MILLI:g}"))
        if reel.diverged_at is not None and abs(self.x_of(reel.diverged_at) - x) <= _NEAR:
            lines.append(tr("Playback has parted from the recording"))
        if isinstance(reel, Reel) and reel.is_indexed and x >= self.x_of(reel.length) - _NEAR:
            lines.append(ending_title(reel.outcome, reel.room.needs_exit))
        return "\n".join(lines)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), tooltip(self.describe(event.pos().x())), self)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.grabbed.emit()
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.scrubbed.emit(self.tick_at(event.position().x()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.released.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._stretch(painter, _LEFT, self.width() - _RIGHT, "border")
            if (reel := self._reel) is None:
                return
            if not reel.is_indexed:
                self._stretch(painter, _LEFT, self.x_of(reel.indexed), "disabled")
            self._stretch(painter, _LEFT, self.x_of(self._tick), "accent")
            if reel.diverged_at is not None:
                x = self.x_of(reel.diverged_at)
                self._stretch(painter, x, self.width() - _RIGHT, "warning")
                icon("alert", "warning").paint(painter, round(x) - 7, 1, 14, 14)
            self._paint_hits(painter, reel)
            self._paint_groups(painter, reel)
            if reel.is_indexed:
                ending = ENDINGS[reel.outcome]
                icon(ending.glyph, ending.tone).paint(
                    painter, self.width() - 18, _TRACK_Y - 9, 18, 18
                )
            painter.setPen(round_pen(colour("panel"), 2))
            painter.setBrush(colour("text"))
            painter.drawEllipse(QPointF(self.x_of(self._tick), _TRACK_Y), 6.5, 6.5)

    def _stretch(self, painter: QPainter, left: float, right: float, role: str) -> None:
        painter.setPen(round_pen(colour(role), 4))
        painter.drawLine(QPointF(left, _TRACK_Y), QPointF(right, _TRACK_Y))

    def _paint_hits(self, painter: QPainter, reel: SessionReel) -> None:
        """Below the track, longer for a harder hit."""
        lost: dict[int, int] = {}
        for tick, amount in reel.hits:
            x = round(self.x_of(tick))
            lost[x] = lost.get(x, 0) + amount
        worst, red = max(lost.values(), default=1), colour("error")
        for x, amount in lost.items():
            painter.fillRect(x - 1, _TRACK_Y + 5, 2, 4 + 6 * amount // worst, red)

    def _paint_groups(self, painter: QPainter, reel: SessionReel) -> None:
        font = painter.font()
        font.setPixelSize(10)
        font.setBold(True)
        painter.setFont(font)
        free_from = 0.0
        for group in reel.groups:
            x, number = round(self.x_of(group.tick)), str(group.index + 1)
            painter.fillRect(x, 8, 1, _TRACK_Y - 6, colour("muted"))
            flag = QRectF(x, 1, painter.fontMetrics().horizontalAdvance(number) + 8, 13)
            if x >= free_from:
                free_from = flag.right() + 1
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour("muted"))
                painter.drawRoundedRect(flag, 2, 2)
                painter.setPen(colour("panel"))
                painter.drawText(flag, Qt.AlignmentFlag.AlignCenter, number)
