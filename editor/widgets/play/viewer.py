"""The replay viewer, for the editor and for review."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QStackedWidget, QWidget

from editor.painting.play.reel import Reel, SessionReel
from editor.theme import icon
from editor.widgets.common import (
    Banner,
    ElidedLabel,
    EmptyState,
    button,
    column,
    framed,
    icon_button,
    label,
    row,
)
from editor.widgets.play.gif_export import GifButton
from editor.widgets.play.keys import claim_plain_key, is_plain
from editor.widgets.play.report import fine_clock, pilot_text
from editor.widgets.play.scene_view import SceneView
from editor.widgets.play.timeline import Timeline
from runtime.engine.numbers.units import TICKS_PER_SECOND, clock
from runtime.engine.replay import Replay
from runtime.errors import InputError
from runtime.formats.images import Images
from runtime.i18n import tr
from runtime.levels.hashing import gameplay_hash
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)

_INDEX_SLICE = 0.004
_SEEK_PATIENCE = 0.05
"""Seconds. A seek that needs longer lands when the index gets there."""
_AFTERGLOW_TICKS = 16
_LEAP = 5 * TICKS_PER_SECOND


class ReplayViewer(QWidget):
    moved = Signal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.reel: SessionReel | None = None
        self.playing = False
        self._sought: int | None = None
        self._told_tick = 0
        self._told_divergence = False
        self._play_next = False
        """Whether to play once the viewer is shown, or once a scrub ends."""
        self._afterglow = 0
        self._indexer = QTimer(self, interval=1)
        self._indexer.timeout.connect(self._index)

        self.view = SceneView()
        self.view.ticked.connect(self._on_tick)
        self.view.clock.framed.connect(self._show_position)
        self.note = Banner()
        self.anyway = button(tr("Play it anyway"), self._reveal)
        self.notice = EmptyState("movie-open-outline", "", self.anyway)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.notice)
        self._pages.addWidget(self.view)
        self._controls = self._build_controls()
        layout = column(self.note, self._pages, self._controls, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setAccessibleName(tr("Replay viewer"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.clear()

    def _build_controls(self) -> QWidget:
        self.timeline = Timeline()
        self.timeline.grabbed.connect(self._begin_scrub)
        self.timeline.scrubbed.connect(self.seek)
        self.timeline.released.connect(self._play_if_due)
        self.play_button = icon_button("play", tr("Play or pause (Space)"), self.toggle)
        back = icon_button("step-backward", tr("One tick back (Left)"), lambda: self.step(-1))
        forward = icon_button("step-forward", tr("One tick forward (Right)"), lambda: self.step(1))
        back.setAutoRepeat(True)
        forward.setAutoRepeat(True)
        self.time = label()
        self.time.setMinimumWidth(self.time.fontMetrics().horizontalAdvance("0:00.00 / 0:00.000"))
        self.pilot = ElidedLabel(role="muted")
        self.speed_box = QComboBox()
        self.speed_box.addItems([f"{speed:g}×" for speed in SPEEDS])
        self.speed_box.setFixedWidth(self.speed_box.fontMetrics().horizontalAdvance("0.25×") + 34)
        self.speed_box.setToolTip(tr("Speed (+ and −)"))
        self.speed_box.setAccessibleName(tr("Speed"))
        self.speed_box.currentIndexChanged.connect(self._apply_speed)
        self.speed_box.setCurrentIndex(SPEEDS.index(1))
        self.follow = icon_button("crosshairs-gps", tr("Follow the ship (F)"), self._apply_follow)
        self.follow.setCheckable(True)
        self.gif = GifButton()
        self.gif.setIconSize(QSize(18, 18))
        self.gif.opened.connect(self.pause)
        self.gif.saved.connect(self._say_saved)
        for control in (self.play_button, back, forward, self.speed_box, self.follow, self.gif):
            # After a click, keys still go to the viewer.
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        left = (self.play_button, back, forward, 4, self.time, self.pilot)
        buttons = row(*left, self.speed_box, self.follow, self.gif, spacing=2)
        buttons.setStretchFactor(self.pilot, 1)
        layout = column(self.timeline, buttons, spacing=0)
        layout.setContentsMargins(8, 3, 8, 5)
        return framed(layout, "panel")

    @property
    def tick(self) -> int:
        if self.reel is None:
            return 0
        return self.reel.tick if self._sought is None else min(self._sought, self.reel.length)

    def load(
        self,
        room: Room,
        replay: Replay,
        images: Images | None = None,
        ruleset: Ruleset | None = None,
        autoplay: bool = True,
    ) -> None:
        """A replay that cannot be played gets a message in the viewer, not an exception."""
        self.clear()
        try:
            self.reel = Reel(room, replay, images, ruleset)
        except InputError as error:
            self._say(tr("This replay cannot be played on this room: {cause}.", cause=error.cause))
            return
        self._play_next = autoplay
        if replay.gameplay_hash == gameplay_hash(room):
            self._reveal()
        else:
            self._say(tr("This replay is of another room, or another version of this one."))
            self.anyway.show()

    def show_reel(self, reel: SessionReel) -> None:
        """Plays a replay of a mode that has no room."""
        self.clear()
        self.reel, self._play_next = reel, True
        self._reveal()

    def clear(self) -> None:
        self.pause()
        self._indexer.stop()
        self.reel = self.gif.reel = self._sought = None
        self._told_tick, self._told_divergence, self._play_next = 0, False, False
        self.view.clear()
        self.note.hide()
        self.pilot.setText("")
        self._controls.setEnabled(False)
        self._say(tr("No replay is open."), "movie-open-outline")
        self._show_position()

    def play(self) -> None:
        if self.view.scene is not None and self.reel is not None:
            if self.tick >= self.reel.length:
                self.seek(0)
            self._set_playing(True)

    def pause(self) -> None:
        self._set_playing(False)

    def toggle(self) -> None:
        if self.playing:
            self.pause()
        else:
            self.play()

    def step(self, ticks: int) -> None:
        self.pause()
        self.seek(self.tick + ticks)

    def seek(self, tick: int) -> None:
        if self.reel is not None:
            self._sought = max(0, tick)
            self.reel.index(_SEEK_PATIENCE, self._sought)
            self._land()
            self._show_position()

    def _say(self, text: str, glyph: str = "movie-open-off-outline") -> None:
        self.notice.glyph.set_glyph(glyph, "disabled")
        self.notice.message.setText(text)
        self.anyway.hide()
        self._pages.setCurrentWidget(self.notice)

    def _reveal(self) -> None:
        assert self.reel is not None
        self.gif.reel = self.reel
        self.pilot.setText(pilot_text(self.reel.replay))
        self.view.show_scene(self.reel.scene)
        self._apply_follow()
        if self.anyway.hasFocus():
            self.setFocus()
        self._pages.setCurrentWidget(self.view)
        self._controls.setEnabled(True)
        self._indexer.start()
        self._show_position()
        self._play_if_due()

    def _play_if_due(self) -> None:
        if self._play_next and self.isVisible() and self.reel and self.view.scene is not None:
            self._play_next = False
            self._set_playing(self.tick < self.reel.length)

    def _begin_scrub(self) -> None:
        was_playing = self.playing
        self.pause()
        self._play_next = was_playing

    def _set_playing(self, playing: bool) -> None:
        self.playing, self._play_next = playing, False
        self.play_button.setIcon(icon("pause" if playing else "play"))
        if playing:
            self.view.clock.start()
        else:
            self.view.clock.stop()
            self.view.settle()

    def _on_tick(self) -> None:
        reel = self.reel
        if reel is None or self._sought is not None:
            return
        if reel.tick < reel.length:
            reel.step()
            self._afterglow = _AFTERGLOW_TICKS if reel.scene.session.outcome else 0
        elif self._afterglow > 0:
            self._afterglow -= 1
        else:
            self.pause()

    def _index(self) -> None:
        assert self.reel is not None
        self.reel.index(_INDEX_SLICE if self._sought is None else 4 * _INDEX_SLICE)
        if self.reel.is_indexed:
            self._indexer.stop()
        self._land()
        self._show_position()

    def _land(self) -> None:
        """Goes to the tick that was asked for, once that takes no time."""
        reel = self.reel
        if reel is None or self._sought is None:
            return
        arrived = self.tick <= max(reel.indexed, reel.tick + 1)
        if arrived:
            reel.seek(self._sought)
            self._sought = None
            self.view.settle()
        self.view.set_dimmed(not arrived)

    def _show_position(self) -> None:
        reel, tick = self.reel, self.tick
        self.timeline.show_reel(reel if self.view.scene else None, tick)
        position = f"{fine_clock(tick)} / {fine_clock(reel.length if reel else 0)}"
        self.time.setText(position if self._sought is None else tr("Seeking…"))
        if reel is not None and reel.diverged_at is not None and not self._told_divergence:
            self._told_divergence = True
            note = tr(
                "Playback parts from the recording by {time}. From there on, this is not what "
                "the pilot saw.",
                time=clock(reel.diverged_at),
            )
            self.note.say(note, tone="warning")
        if tick != self._told_tick:
            self._told_tick = tick
            self.moved.emit(tick)

    def _apply_speed(self) -> None:
        self.view.clock.speed = SPEEDS[self.speed_box.currentIndex()]

    def _shift_speed(self, steps: int) -> None:
        index = self.speed_box.currentIndex() + steps
        self.speed_box.setCurrentIndex(min(max(index, 0), len(SPEEDS) - 1))

    def _apply_follow(self) -> None:
        self.follow.setVisible(isinstance(self.reel, Reel))
        if isinstance(self.reel, Reel):
            self.reel.follow(self.follow.isChecked())
            self.view.update()

    def _say_saved(self, path: Path) -> None:
        self.note.say(tr("Saved {file}.", file=path), tone="success")

    def _jump_group(self, forward: bool) -> None:
        if (reel := self.reel) is not None:
            starts = [0, *(group.tick for group in reel.groups), reel.length]
            # Backward skips a start that has only just gone by, or it could never be passed.
            grace = TICKS_PER_SECOND if self.playing else 0
            later = [start for start in starts if start > self.tick]
            earlier = [start for start in starts if start < self.tick - grace]
            self.seek(min(later, default=reel.length) if forward else max(earlier, default=0))

    def _commands(self, leap: bool = False) -> dict[int, Callable[[], None]]:
        if self.reel is None or self.view.scene is None:
            return {}
        key, length = Qt.Key, self.reel.length

        def move(sign: int) -> None:
            if leap:
                self.seek(self.tick + sign * _LEAP)
            else:
                self.step(sign)

        return {
            key.Key_Space: self.toggle,
            key.Key_Left: lambda: move(-1),
            key.Key_Right: lambda: move(1),
            key.Key_Up: lambda: self._jump_group(False),
            key.Key_Down: lambda: self._jump_group(True),
            key.Key_Home: lambda: self.seek(0),
            key.Key_End: lambda: self.step(length),
            key.Key_Plus: lambda: self._shift_speed(1),
            key.Key_Equal: lambda: self._shift_speed(1),
            key.Key_Minus: lambda: self._shift_speed(-1),
            key.Key_F: self.follow.click,
        }

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:
            return claim_plain_key(event, self._commands()) or super().event(event)
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        leap = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        command = self._commands(leap).get(event.key())
        if command is None or not is_plain(event):
            event.ignore()
        elif not (event.isAutoRepeat() and event.key() in (Qt.Key.Key_Space, Qt.Key.Key_F)):
            command()

    def showEvent(self, event: QShowEvent) -> None:
        self._play_if_due()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.playing:
            self.pause()
