"""What comes up over a bench once it has done its work: a moment's suspense, then the outcome."""

from collections.abc import Callable
from dataclasses import dataclass
from math import cos, sin, tau

from PySide6.QtCore import QPointF, QRect, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QWidget

from editor.theme import colour, icon
from editor.widgets.common import button, column, framed, label, literal, row, set_role
from editor.widgets.workshop.parts.tiles import paint_picture
from runtime.i18n import tr
from runtime.items.item import Item

_DURATION_MS = 1700
_REVEAL = 0.5
"""The share of the animation that is suspense."""
_SPARKS = 18
_PICTURE = 96
_HALO = 120


@dataclass(frozen=True)
class Verdict:
    title: str
    story: str
    tone: str
    glyph: str
    item: Item
    is_lost: bool = False
    announcement: str = ""
    answer: str = ""
    """In place of Continue."""
    then: Callable[[], object] | None = None


class Ceremony(QWidget):
    revealed = Signal(object)
    """The Verdict, as the suspense ends."""
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.verdict: Verdict | None = None
        self.title = label(role="display")
        self.story = label(wrap=True)
        self.announcement = label(role="accent", wrap=True)
        for text in (self.title, self.story, self.announcement):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.answer = button("", self.advance, "primary")
        self.answer.setMinimumSize(180, 34)
        self.answer.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._halo = QWidget()
        self._halo.setFixedHeight(2 * _HALO)
        words = column(self.title, self.story, self.announcement, 8, row(None, self.answer, None))
        self._words = framed(words)
        self._words.setFixedWidth(460)
        policy = self._words.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._words.setSizePolicy(policy)
        self.setLayout(column(None, self._halo, row(None, self._words, None), None))
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_DURATION_MS)
        self._clock.valueChanged.connect(self._follow_clock)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        set_role(self, "card")

    @property
    def is_revealed(self) -> bool:
        return bool(self._clock.currentValue() >= _REVEAL)

    def begin(self, verdict: Verdict, suspense: bool) -> None:
        self.verdict = verdict
        self.title.setText(verdict.title)
        self.story.setText(verdict.story)
        self.announcement.setText(verdict.announcement)
        self.announcement.setVisible(bool(verdict.announcement))
        self.answer.setText(literal(verdict.answer or tr("Continue")))
        self.setAccessibleName(f"{verdict.title} {verdict.story}")
        self._clock.stop()
        self._words.hide()
        self._clock.start()
        if not suspense:
            self._reveal()
        self._follow_clock()

    def advance(self) -> None:
        """Cuts the suspense short, or else goes on."""
        if not self.is_revealed:
            self._reveal()
        elif (verdict := self.verdict) is not None:
            self.verdict = None
            self.closed.emit()
            if verdict.then is not None:
                verdict.then()

    def _reveal(self) -> None:
        self._clock.setCurrentTime(round(_DURATION_MS * _REVEAL) + 1)

    def _follow_clock(self) -> None:
        if self.is_revealed and self._words.isHidden() and self.verdict is not None:
            self.revealed.emit(self.verdict)
        self._words.setVisible(self.is_revealed)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space, Qt.Key.Key_Escape)
        if event.key() not in keys:
            event.ignore()
        elif not event.isAutoRepeat():
            self.advance()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.is_revealed:
            self._reveal()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (verdict := self.verdict) is None:
            return
        time = self._clock.currentValue()
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.translate(self._halo.geometry().center())
            if self.is_revealed:
                _paint_burst(painter, verdict, (time - _REVEAL) / (1 - _REVEAL))
            else:
                _paint_gathering(painter, verdict.item, time / _REVEAL)


def _paint_gathering(painter: QPainter, item: Item, time: float) -> None:
    _paint_glow(painter, "accent", 0.3 + 0.7 * time)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour("accent_text"))
    for spark in range(_SPARKS):
        reach = _HALO * (1 - 0.6 * ((time * 1.5 + spark * 0.37) % 1))
        painter.drawEllipse(_towards(spark / _SPARKS + time / 3) * reach, 2.5, 2.5)
    painter.translate(3 * time * sin(time * 70), 0)
    paint_picture(painter, _centred(_PICTURE), item)


def _paint_burst(painter: QPainter, verdict: Verdict, time: float) -> None:
    eased = 1 - (1 - time) ** 3
    _paint_glow(painter, verdict.tone, 1)
    painter.setPen(QPen(colour(verdict.tone), 3, c=Qt.PenCapStyle.RoundCap))
    painter.setOpacity(1 - 0.6 * eased)
    for spark in range(_SPARKS):
        way, reach = _towards(spark / _SPARKS), _HALO * (0.5 + (0.3 + spark % 2 / 8) * eased)
        painter.drawLine(way * reach, way * (reach - 24 + 14 * eased))
    painter.setOpacity(1 - 0.75 * eased if verdict.is_lost else 1)
    paint_picture(painter, _centred(_PICTURE), verdict.item)
    painter.setOpacity(1)
    painter.translate(_PICTURE * 0.45, _PICTURE * 0.45)
    painter.setBrush(colour("panel"))
    painter.drawEllipse(_centred(40))
    icon(verdict.glyph, verdict.tone).paint(painter, _centred(24))


def _paint_glow(painter: QPainter, tone: str, strength: float) -> None:
    glow, tint = QRadialGradient(0, 0, _HALO), colour(tone)
    for stop, alpha in ((0, 0.45 * strength), (1, 0)):
        tint.setAlphaF(alpha)
        glow.setColorAt(stop, tint)
    painter.fillRect(_centred(2 * _HALO), glow)


def _towards(turns: float) -> QPointF:
    return QPointF(cos(turns * tau), sin(turns * tau))


def _centred(side: int) -> QRect:
    return QRect(-side // 2, -side // 2, side, side)
