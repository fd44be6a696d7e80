"""The playtest: a room played in the window, from its first tick to its result."""

import secrets
from collections.abc import Callable
from enum import Enum, auto
from typing import ClassVar

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from editor.painting.play.hud.strips import Hud
from editor.widgets.play.cards import Card, PauseCard, ResultCard
from editor.widgets.play.cockpit import Cockpit
from editor.widgets.play.crosshair import crosshair
from editor.widgets.play.helm import Helm, control_hints
from editor.widgets.play.report import Tally
from runtime.engine.replay import Practice
from runtime.formats.images import Images
from runtime.i18n import tr
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset
from runtime.levels.vocabulary import Outcome
from runtime.modes.dungeon.attempt import Attempt

RESULT_DELAY = 16
"""Ticks from the ending to the result: time to see it happen, and to let go of the keys."""

_CARD_WIDTH = 470
_SEEDS = 2**31


class Phase(Enum):
    STOPPED = auto()
    BRIEFING = auto()
    """Before the first tick, behind a card that a mode puts up."""
    PLAYING = auto()
    PAUSED = auto()
    ENDING = auto()
    RESULT = auto()


class PlayPage(Cockpit):
    finished = Signal(object)
    """The Replay, at every ending. A run that is restarted or left has no ending."""
    closed = Signal()
    submit_requested = Signal()
    restarts: ClassVar[bool] = True
    """Not where a run has something at stake."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.attempt: Attempt | None = None
        self.phase = Phase.STOPPED
        self._images: Images | None = None
        self._tally = Tally()
        self._ticks_to_result = 0
        self._driven = False

        self.pause_card, self.result_card = PauseCard(self.restarts), ResultCard()
        for card in (self.pause_card, self.result_card):
            card.setParent(self)
            card.restarted.connect(self.restart)
            card.closed.connect(self._close)
        self.pause_card.resumed.connect(self.resume)
        self.result_card.submitted.connect(self.submit_requested)

        self.setAccessibleName(tr("Playtest"))

    @property
    def is_flying(self) -> bool:
        return self.phase is Phase.PLAYING

    def start(
        self,
        room: Room,
        images: Images | None,
        ruleset: Ruleset | None,
        practice: Practice | None = None,
        *,
        seed: int | None = None,
    ) -> None:
        """Raises InputError, and changes nothing, if the room cannot be played."""
        seed = secrets.randbelow(_SEEDS) if seed is None else seed
        self.fly(self._new_attempt(room, ruleset, practice, seed), images, _tags(practice))

    def fly(
        self,
        attempt: Attempt,
        images: Images | None,
        tags: tuple[str, ...] = (),
        phase: Phase = Phase.PLAYING,
    ) -> None:
        """Plays an attempt that a mode has set up."""
        self.attempt, self._images, self._tally = attempt, images, Tally()
        if self.phase is Phase.STOPPED:
            self._helm = Helm()
        hud = Hud(tags, hints=control_hints(self.restarts))
        self.view.show_session(attempt.room, attempt.session, images, hud)
        self._enter(phase)
        if phase is Phase.PLAYING:
            self.setFocus()

    def stop(self) -> None:
        self.attempt = None
        self._enter(Phase.STOPPED)
        self.view.clear()

    def restart(self) -> None:
        if (attempt := self.attempt) is not None:
            self.start(attempt.room, self._images, attempt.ruleset, attempt.practice)

    def pause(self) -> None:
        if self.phase is Phase.PLAYING:
            self._enter(Phase.PAUSED)

    def resume(self) -> None:
        if self.phase is Phase.PAUSED:
            self._enter(Phase.PLAYING)
            self.setFocus()

    def set_submit_blocker(self, reason: str | None) -> None:
        """Why the room cannot be submitted, or None if it can. Call it after `finished`."""
        self.result_card.set_blocker(reason)
        self._place_card()

    def advance(self, ticks: int) -> None:
        """Lets ticks go by at once. From then on only this, not real time, plays a run.

        The result comes up `RESULT_DELAY` ticks after the ending, by either kind of time.
        """
        self._driven = True
        if self.phase is Phase.PLAYING:
            self.view.clock.stop()
        for _ in range(ticks):
            if self.phase in (Phase.PLAYING, Phase.ENDING):
                self.view.advance()
        self._show_aim()
        self.view.settle()

    def _new_attempt(
        self, room: Room, ruleset: Ruleset | None, practice: Practice | None, seed: int
    ) -> Attempt:
        return Attempt(room, ruleset, seed=seed, practice=practice)

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        if phase is not Phase.PLAYING:
            self._helm.release_all()
        practice = self.attempt.practice if self.attempt else None
        clock = self.view.clock
        clock.speed = practice.speed / 100 if practice and phase is Phase.PLAYING else 1
        if phase is Phase.ENDING or (phase is Phase.PLAYING and not self._driven):
            clock.start()
        else:
            clock.stop()

        if self._card() is None and self._card_has_focus():
            # Or hiding a card would hand the focus to whatever comes next in the window.
            self.setFocus()
        for each in self.findChildren(Card):
            each.setVisible(each is self._card())
        if card := self._card():
            self._place_card()
            if self.hasFocus():
                card.default().setFocus()
        if phase is Phase.PLAYING:
            self.setCursor(crosshair(self.devicePixelRatioF()))
        else:
            self.unsetCursor()
        if (scene := self.view.scene) is not None and scene.hud is not None:
            scene.hud.shows_hints = card is None
        self.view.set_dimmed(card is not None)
        self._show_aim()

    def _card(self) -> Card | None:
        return {Phase.PAUSED: self.pause_card, Phase.RESULT: self.result_card}.get(self.phase)

    def _card_has_focus(self) -> bool:
        focus = self.window().focusWidget()
        return focus is not None and isinstance(focus.parent(), Card)

    def _place_card(self) -> None:
        if card := self._card():
            width = max(card.minimumSizeHint().width(), min(_CARD_WIDTH, self.width() - 16))
            height = card.heightForWidth(width) if card.hasHeightForWidth() else -1
            height = max(height, card.minimumSizeHint().height())
            left, top = (self.width() - width) // 2, (self.height() - height) // 2
            card.setGeometry(max(0, left), max(0, top), width, height)

    def _tick(self) -> None:
        attempt = self.attempt
        if self.phase is Phase.ENDING:
            self._ticks_to_result -= 1
            if self._ticks_to_result <= 0:
                self._enter(Phase.RESULT)
        elif self.phase is Phase.PLAYING and attempt is not None:
            attempt.step([self._steer()])
            self._tally.count(attempt.session.world)
            if attempt.session.outcome is not None:
                self._finish(attempt)

    def _finish(self, attempt: Attempt) -> None:
        self._ticks_to_result = RESULT_DELAY
        self._enter(Phase.ENDING)
        self.result_card.show_report(
            self._tally.report(attempt.session), attempt.practice is not None
        )
        if attempt.practice is not None:
            self.set_submit_blocker(tr("Practice is never a proof. Clear a test to submit."))
        elif attempt.session.outcome is Outcome.CLEARED:
            self.set_submit_blocker(tr("Checking the clear…"))
        else:
            self.set_submit_blocker(tr("Win a test to submit it."))
        self.finished.emit(attempt.replay())

    def _close(self) -> None:
        self.stop()
        self.closed.emit()

    def _command(self, key: int) -> Callable[[], None] | None:
        if key in (Qt.Key.Key_R, Qt.Key.Key_F5) and self.restarts:
            return self.restart
        if key == Qt.Key.Key_Escape and self.phase is Phase.RESULT:
            return self._close
        if key in (Qt.Key.Key_Escape, Qt.Key.Key_P):
            return self.resume if self.phase is Phase.PAUSED else self.pause
        return None

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowDeactivate:
            self.pause()
        return super().event(event)

    def focusNextPrevChild(self, next: bool) -> bool:
        if card := self._card():
            card.move_focus(next)
        return self.phase is not Phase.STOPPED or super().focusNextPrevChild(next)

    def focusInEvent(self, event: QFocusEvent) -> None:
        card = self._card()
        if card is not None and card.isVisibleTo(self):
            card.default().setFocus()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.pause()

    def hideEvent(self, event: QHideEvent) -> None:
        self.pause()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_card()


def _tags(practice: Practice | None) -> tuple[str, ...]:
    if practice is None:
        return ()
    if practice.speed < 100:
        return (tr("PRACTICE {speed}%", speed=practice.speed),)
    return (tr("PRACTICE"),)
