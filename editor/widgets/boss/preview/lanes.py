"""The timeline's lanes: scrub on them, choose an attack, and drag its timing."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPointF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QToolTip

from editor.painting.play.art import Art
from editor.painting.play.hud.lettering import CENTRE, write
from editor.painting.play.rehearsal.wording import band_text, seconds_text
from editor.theme import colour
from editor.widgets.boss.preview.chart import HEAD, LANE, NAMES, Chart, Grip
from editor.widgets.boss.preview.controller import Preview
from editor.widgets.common import tooltip
from runtime.engine.numbers.units import TICKS_PER_SECOND
from runtime.i18n import mark, tr
from runtime.levels.edit.values import value_at
from runtime.levels.fields import KeyPath

_LONGEST_WARNING = 60 * TICKS_PER_SECOND
_WORDS = {
    "warning": (mark("Change the warning"), mark("Warning: {time}")),
    "cooldown": (mark("Change the cooldown"), mark("Cooldown: {time}")),
    "every": (mark("Change the interval"), mark("Interval: {time}")),
}
_Key = Qt.Key


@dataclass(eq=False)
class _Drag:
    """Also the merge key that makes it one undo step."""

    grip: Grip
    path: KeyPath
    before: float
    span: int
    """The scale stays as it was, or the grip would run from the mouse."""
    offset: float
    ticks: int


class Lanes(QAbstractScrollArea):
    def __init__(self, preview: Preview) -> None:
        super().__init__()
        self._preview, self._state, self._art = preview, preview.state, Art()
        self._drag: _Drag | None = None
        self._hovered: Grip | None = None
        self._is_scrubbing = False
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName(tr("Timeline"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setMouseTracking(True)
        preview.moved.connect(self.viewport().update)
        preview.recast.connect(self._fit_scroll)
        self._state.chosen.connect(self._reveal_choice)

    @property
    def chart(self) -> Chart | None:
        if (rehearsal := self._preview.rehearsal) is None:
            return None
        span = self._drag.span if self._drag else rehearsal.length
        return Chart(rehearsal, self.viewport().rect(), span, self.verticalScrollBar().value())

    def sizeHint(self) -> QSize:
        return QSize(640, HEAD + 3 * LANE)

    def minimumSizeHint(self) -> QSize:
        return QSize(2 * NAMES, HEAD + LANE)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.viewport().rect()
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(area, colour("panel"))
            self._art.ratio = self.devicePixelRatioF()
            if chart := self.chart:
                lit = self._drag.grip if self._drag else self._hovered
                chart.paint(painter, self._art, self._state.attack, lit)
            else:
                text = tr("Nothing to preview: {cause}.", cause=self._preview.problem)
                x, y, muted = area.center().x(), area.center().y(), colour("muted").name()
                write(painter, text, x, y, 13, muted, CENTRE, False, area.width() - 16)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_scroll()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._hovered = None
            self.viewport().update()
        return super().viewportEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or (chart := self.chart) is None:
            return
        point, state = event.position(), self._state
        attack, grip = chart.attack_at(point.y()), chart.grip_at(point)
        if grip and state.boss.phases:
            holder: KeyPath = () if attack is None else ("attacks", attack)
            path = ("phases", state.phase, *holder, grip.key)
            offset = point.x() - chart.place_of(grip).x()
            before = value_at(state.boss, path)
            self._drag = _Drag(grip, path, before, chart.span, offset, grip.ticks)
        if attack is not None and attack != state.attack:
            state.choose(state.phase, attack)
        elif grip is None and point.x() >= NAMES:
            self._is_scrubbing = True
            self._preview.pause()
            self._preview.seek(chart.tick_at(point.x()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        chart = self.chart
        attack = chart.attack_at(event.position().y()) if chart else None
        if chart and attack is not None and chart.why_unused(attack):
            self._state.choose(self._state.phase, attack)
            self._preview.bring_into_band(attack)
        else:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (chart := self.chart) is None:
            return
        point = event.position()
        if drag := self._drag:
            self._retime(drag, chart.tick_at(point.x() - drag.offset) - drag.grip.origin)
            text = tr(_WORDS[drag.grip.key][1], time=seconds_text(drag.ticks))
            QToolTip.showText(event.globalPosition().toPoint(), tooltip(text), self)
        elif self._is_scrubbing:
            self._preview.seek(chart.tick_at(point.x()))
        else:
            self._hover(chart, point)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._drag, self._is_scrubbing = None, False
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        preview, state, key = self._preview, self._state, event.key()
        stride = TICKS_PER_SECOND if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
        if key == _Key.Key_Escape and (drag := self._drag):
            self._retime(drag, drag.grip.ticks)
            self._drag = None
        elif key == _Key.Key_Space:
            preview.play_pause()
        elif key in (_Key.Key_Left, _Key.Key_Right):
            preview.step(stride if key == _Key.Key_Right else -stride)
        elif key == _Key.Key_Home:
            preview.seek(0)
        elif key in (_Key.Key_Up, _Key.Key_Down):
            now = -1 if state.attack is None else state.attack
            state.choose(state.phase, max(0, now + (1 if key == _Key.Key_Down else -1)))
        else:
            event.ignore()

    def _retime(self, drag: _Drag, ticks: int) -> None:
        grip = drag.grip
        ticks = max(1 if grip.key == "every" else 0, ticks)
        ticks = min(ticks, _LONGEST_WARNING) if grip.key == "warning" else ticks
        if ticks == drag.ticks:
            return
        drag.ticks, seconds = ticks, ticks / TICKS_PER_SECOND
        if grip.key == "every":
            # The lane shows the interval after the tributes have quickened it.
            for tribute in self._state.boss.tributes[: self._state.variant.tributes]:
                seconds *= tribute.pace
        value = drag.before if ticks == grip.ticks else round(seconds, 3)
        self._state.set_value(tr(_WORDS[grip.key][0]), drag.path, value, drag)

    def _hover(self, chart: Chart, point: QPointF) -> None:
        grip, attack, port = chart.grip_at(point), chart.attack_at(point.y()), self.viewport()
        if grip:
            lines = [
                tr(_WORDS[grip.key][1], time=seconds_text(grip.ticks)),
                tr("Drag to change it"),
            ]
        elif attack is not None:
            spec = chart.rehearsal.phase.attacks[attack]
            lines = [spec.name, band_text(spec), chart.why_unused(attack)]
        else:
            lines = [tr("Drag to scrub. Red marks are hits on the dummy.")]
        port.setToolTip(tooltip("\n".join(lines).strip()))
        port.setCursor(Qt.CursorShape.SizeHorCursor if grip else Qt.CursorShape.ArrowCursor)
        if grip != self._hovered:
            self._hovered = grip
            port.update()

    def _fit_scroll(self) -> None:
        rehearsal, bar = self._preview.rehearsal, self.verticalScrollBar()
        shown = self.viewport().height() - HEAD
        bar.setRange(0, max(0, len(rehearsal.phase.attacks) * LANE - shown) if rehearsal else 0)
        bar.setPageStep(shown)
        bar.setSingleStep(LANE // 2)

    def _reveal_choice(self) -> None:
        if (attack := self._state.attack) is not None:
            bar, top = self.verticalScrollBar(), attack * LANE
            bar.setValue(min(top, max(bar.value(), top + LANE - bar.pageStep())))
        self.viewport().update()
