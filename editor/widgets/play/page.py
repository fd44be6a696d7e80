"""The playtest: a room played in the window, from its first tick to its result."""

import secrets
from collections.abc import Callable
from typing import ClassVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from editor.painting.play.hud.strips import Hud
from editor.widgets.play.cards import Card, PauseCard, ResultCard
from editor.widgets.play.crosshair import crosshair
from editor.widgets.play.helm import Helm, control_hints
from editor.widgets.play.report import Tally
from editor.widgets.play.session_page import Phase, SessionPage
from runtime.engine.replay import Practice
from runtime.formats.images import Images
from runtime.i18n import tr
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset
from runtime.levels.vocabulary import Outcome
from runtime.modes.dungeon.attempt import Attempt

_SEEDS = 2**31


class PlayPage(SessionPage):
    finished = Signal(object)
    """The Replay, at every ending. A run that is restarted or left has no ending."""
    submit_requested = Signal()
    restarts: ClassVar[bool] = True
    """Not where a run has something at stake."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.attempt: Attempt | None = None
        self._images: Images | None = None
        self._tally = Tally()

        self.pause_card, self.result_card = PauseCard(self.restarts), ResultCard()
        for card in (self.pause_card, self.result_card):
            card.setParent(self)
            card.restarted.connect(self.restart)
            card.closed.connect(self._close)
        self.pause_card.resumed.connect(self.resume)
        self.result_card.submitted.connect(self.submit_requested)

        self.setAccessibleName(tr("Playtest"))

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
        super().stop()

    def restart(self) -> None:
        if (attempt := self.attempt) is not None:
            self.start(attempt.room, self._images, attempt.ruleset, attempt.practice)

    def set_submit_blocker(self, reason: str | None) -> None:
        """Why the room cannot be submitted, or None if it can. Call it after `finished`."""
        self.result_card.set_blocker(reason)
        self._place_card()

    def _new_attempt(
        self, room: Room, ruleset: Ruleset | None, practice: Practice | None, seed: int
    ) -> Attempt:
        return Attempt(room, ruleset, seed=seed, practice=practice)

    def _speed(self) -> float:
        practice = self.attempt.practice if self.attempt else None
        return practice.speed / 100 if practice else 1

    def _enter(self, phase: Phase) -> None:
        super()._enter(phase)
        if phase is Phase.PLAYING:
            self.setCursor(crosshair(self.devicePixelRatioF()))
        else:
            self.unsetCursor()
        if (scene := self.view.scene) is not None and scene.hud is not None:
            scene.hud.shows_hints = self._card() is None
        self._show_aim()

    def _card(self) -> Card | None:
        return {Phase.PAUSED: self.pause_card, Phase.RESULT: self.result_card}.get(self.phase)

    def _play_tick(self) -> None:
        if (attempt := self.attempt) is not None:
            attempt.step([self._steer()])
            self._tally.count(attempt.session.world)
            if attempt.session.outcome is not None:
                self._finish(attempt)

    def _finish(self, attempt: Attempt) -> None:
        self._end()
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

    def _command(self, key: int) -> Callable[[], None] | None:
        if key in (Qt.Key.Key_R, Qt.Key.Key_F5) and self.restarts:
            return self.restart
        if key == Qt.Key.Key_Escape and self.phase is Phase.RESULT:
            return self._close
        if key in (Qt.Key.Key_Escape, Qt.Key.Key_P):
            return self.resume if self.phase is Phase.PAUSED else self.pause
        return None


def _tags(practice: Practice | None) -> tuple[str, ...]:
    if practice is None:
        return ()
    if practice.speed < 100:
        return (tr("PRACTICE {speed}%", speed=practice.speed),)
    return (tr("PRACTICE"),)
