"""The four odds of an enchantment as one bar. Each has a pattern, an icon and a figure."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from editor.theme import colour, icon
from editor.widgets.workshop.parts.figures import in_percent
from editor.widgets.workshop.parts.tiles import sized
from runtime.i18n import mark, tr


@dataclass(frozen=True)
class Look:
    title: str
    tone: str
    glyph: str
    pattern: Qt.BrushStyle
    line: Qt.PenStyle
    symbol: str
    """Of pyqtgraph's."""


_Brush, _Pen = Qt.BrushStyle, Qt.PenStyle
LOOKS = {
    "success": Look(mark("Success"), "success", "check-bold", _Brush.NoBrush, _Pen.SolidLine, "o"),
    "challenge": Look(
        mark("Challenge"), "warning", "sword-cross", _Brush.BDiagPattern, _Pen.DashLine, "t1"
    ),
    "failure": Look(mark("Failure"), "muted", "close", _Brush.Dense7Pattern, _Pen.DotLine, "s"),
    "critical": Look(
        mark("Critical failure"), "error", "skull", _Brush.DiagCrossPattern, _Pen.DashDotLine, "x"
    ),
}
"""By the names of the odds' fields."""

_BAR = 14
_LINE = 20
_THINNEST = 5
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class OddsBar(QWidget):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.title = title
        self.percents: Sequence[float] = ()
        """In the order of `LOOKS`."""
        self._is_current = False
        self.setAccessibleName(title)
        self.setFixedHeight(2 * _LINE + _BAR + 4)

    def show_odds(self, percents: Sequence[float], is_current: bool) -> None:
        self.percents, self._is_current = percents, is_current
        self.setAccessibleDescription(", ".join(self._captions()))
        self.update()

    def _captions(self) -> list[str]:
        pairs = zip(LOOKS.values(), self.percents, strict=False)
        return [f"{tr(look.title)} {in_percent(points)}" for look, points in pairs]

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            heading = QRect(0, 0, self.width(), _LINE)
            if self._is_current:
                icon("arrow-right-bold", "accent_text").paint(painter, QRect(0, 3, 14, 14))
                heading.setLeft(18)
            painter.setFont(sized(self.font(), 12, bold=self._is_current))
            painter.setPen(colour("text" if self._is_current else "muted"))
            painter.drawText(heading, _LEFT, self.title)
            self._paint_legend(painter)
            painter.setOpacity(1 if self._is_current else 0.45)
            self._paint_bar(painter, QRectF(0, _LINE, self.width(), _BAR))

    def _paint_bar(self, painter: QPainter, bar: QRectF) -> None:
        outline = QPainterPath()
        outline.addRoundedRect(bar, 5, 5)
        painter.setClipPath(outline)
        # A risk of one in a hundred must still be seen.
        widths = [max(_THINNEST, bar.width() * p / 100) if p else 0 for p in self.percents]
        left, scale = 0.0, (bar.width() + 2) / (sum(widths) or 1)
        for look, width in zip(LOOKS.values(), widths, strict=False):
            part = QRectF(left, bar.top(), max(0, width * scale - 2), bar.height())
            painter.fillRect(part, colour(look.tone))
            painter.fillRect(part, QBrush(colour("panel"), look.pattern))
            left += width * scale

    def _paint_legend(self, painter: QPainter) -> None:
        painter.setFont(sized(self.font(), 12))
        captions, top = self._captions(), _LINE + _BAR + 3
        widths = [painter.fontMetrics().horizontalAdvance(text) + 18 for text in captions]
        left, gap = 0, max(4, (self.width() - sum(widths)) // 3)
        for look, text, width in zip(LOOKS.values(), captions, widths, strict=False):
            icon(look.glyph, look.tone).paint(painter, QRect(left, top + 3, 14, 14))
            painter.drawText(QRect(left + 18, top, width, _LINE), _LEFT, text)
            left += width + gap
