"""An item as the game shows it under the mouse."""

import html
import random
from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QHideEvent,
    QLinearGradient,
    QPainter,
    QPaintEvent,
    QPen,
    QShowEvent,
    QTextCharFormat,
    QTextLayout,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from editor.painting.items.icons import CARD_GROUND, item_icon
from editor.theme import colour
from editor.widgets.items.wording import Line, card_lines
from runtime.i18n import tr
from runtime.items.colours import Span
from runtime.items.definition import Definition
from runtime.items.item import Item

_RIM = ("#6a3df0", "#33177a")
_PADDING, _ICON, _BREAK = 12, 48, 8
_NAME_PIXELS, _TEXT_PIXELS = 16, 13
_DARKEST = 48
"""Darker text gets a pale ground, or nobody could tell that it is there."""
_SCRAMBLE_MS = 70
_GLYPHS = ("ijlI1.,:;'", "ftrJ", "mwMW", "abcdeghknopqsuvxyzEFLPSTZ023456789")


class ItemCard(QWidget):
    """As tall as its text needs at the width that it is given."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.thing: Item | Definition | None = None
        self.lines: list[Line] = []
        self.placeholder = tr("Choose an item to see it here.")
        self._timer = QTimer(self, interval=_SCRAMBLE_MS)
        self._timer.timeout.connect(self.update)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setMinimumWidth(200)

    def show_item(self, thing: Item | Definition | None, extra_lines: Iterable[str] = ()) -> None:
        self.thing = thing
        self.lines = card_lines(thing, extra_lines) if thing else []
        self.setAccessibleName(self.text())
        self._animate(self.isVisible())
        self.updateGeometry()
        self.update()

    def text(self) -> str:
        return "\n".join("".join(span.text for span in line) for line in self.lines)

    def sizeHint(self) -> QSize:
        return QSize(300, self.heightForWidth(300))

    def heightForWidth(self, width: int) -> int:
        return round(self._lay_out(width)[1])

    def showEvent(self, event: QShowEvent) -> None:
        self._animate(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self._animate(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        layouts, height = self._lay_out(self.width())
        frame = QRectF(0, 0, self.width(), min(height, self.height())).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.thing is None:
                painter.setPen(QPen(colour("border"), 1, Qt.PenStyle.DashLine))
                painter.drawRoundedRect(frame, 6, 6)
                painter.setPen(colour("muted"))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(frame.adjusted(_PADDING, 0, -_PADDING, 0), flags, self.placeholder)
                return
            rim = QLinearGradient(frame.topLeft(), frame.bottomLeft())
            rim.setStops([(0, QColor(_RIM[0])), (1, QColor(_RIM[1]))])
            painter.setPen(QPen(rim, 2))
            painter.setBrush(QColor(CARD_GROUND))
            painter.drawRoundedRect(frame, 6, 6)
            picture = item_icon(self.thing, round(_ICON * self.devicePixelRatioF()))
            painter.drawImage(QRectF(_PADDING, _PADDING, _ICON, _ICON), picture)
            for layout, corner in layouts:
                layout.draw(painter, corner)

    def _animate(self, is_shown: bool) -> None:
        scrambles = any(span.obfuscated for line in self.lines for span in line)
        self._timer.start() if is_shown and scrambles else self._timer.stop()

    def _lay_out(self, width: int) -> tuple[list[tuple[QTextLayout, QPointF]], float]:
        placed, top = [], float(_PADDING)
        for index, line in enumerate(self.lines):
            font = QFont(self.font())
            font.setPixelSize(_TEXT_PIXELS if index else _NAME_PIXELS)
            left = _PADDING if index else _PADDING + _ICON + _BREAK
            layout, height = _wrapped(line, font, width - left - _PADDING)
            room = max(height, _ICON) if index == 0 else height if line else _BREAK
            placed.append((layout, QPointF(left, top + (room - height) / 2)))
            top += room + (2 if index else 4)
        return placed, max(top - 2, _PADDING + _ICON) + _PADDING


def item_tooltip(thing: Item | Definition, extra_lines: Iterable[str] = ()) -> str:
    """Rich text, on the game's dark ground in either theme."""
    lines = ("".join(map(_markup, line)) for line in card_lines(thing, extra_lines))
    cell = f"<td style='white-space: pre-wrap'>{'<br>'.join(lines)}</td>"
    return f"<table bgcolor='{CARD_GROUND}' cellpadding='8'><tr>{cell}</tr></table>"


def _markup(span: Span) -> str:
    text = html.escape(_scrambled(span.text) if span.obfuscated else span.text)
    tags = {"b": span.bold, "i": span.italic, "u": span.underlined, "s": span.strikethrough}
    for tag in filter(tags.get, tags):
        text = f"<{tag}>{text}</{tag}>"
    return f"<span style='color: {span.colour}'>{text}</span>"


def _wrapped(line: Line, font: QFont, width: float) -> tuple[QTextLayout, float]:
    """Scrambled text is spaced to its own width, so that nothing around it shakes."""
    shown, ranges = "", []
    for span in line:
        pieces = [(span.text, 0.0)]
        if span.obfuscated:
            metrics = QFontMetricsF(_format(span).font().resolve(font))
            advance = metrics.horizontalAdvance
            letters = zip(span.text, _scrambled(span.text), strict=True)
            pieces = [(new, advance(old) - advance(new)) for old, new in letters]
        for text, spacing in pieces:
            part = QTextLayout.FormatRange()
            part.start, part.length = _units(shown), _units(text)
            part.format = _format(span, spacing)
            ranges.append(part)
            shown += text
    layout, height = QTextLayout(shown, font), 0.0
    option = layout.textOption()
    option.setWrapMode(option.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.setFormats(ranges)
    layout.beginLayout()
    while (row := layout.createLine()).isValid():
        row.setLineWidth(max(width, _ICON))
        row.setPosition(QPointF(0, height))
        height += row.height()
    layout.endLayout()
    return layout, height


def _format(span: Span, spacing: float = 0) -> QTextCharFormat:
    format, ink = QTextCharFormat(), QColor(span.colour or "white")
    format.setForeground(ink)
    if ink.value() < _DARKEST:
        format.setBackground(QColor(255, 255, 255, 56))
    format.setFontWeight(QFont.Weight.ExtraBold if span.bold else QFont.Weight.Medium)
    format.setFontItalic(span.italic)
    format.setFontUnderline(span.underlined)
    format.setFontStrikeOut(span.strikethrough)
    if spacing:
        format.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
        format.setFontLetterSpacing(spacing)
    return format


def _units(text: str) -> int:
    """Qt counts in UTF-16."""
    return len(text.encode("utf-16-le", "replace")) // 2


def _scrambled(text: str) -> str:
    return "".join(c if c.isspace() else random.choice(_glyphs_like(c)) for c in text)


def _glyphs_like(letter: str) -> str:
    """Those of about its width, as the game picks."""
    return next((group for group in _GLYPHS if letter in group), _GLYPHS[-1])
