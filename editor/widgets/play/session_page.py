"""What every mode's play page shares: its phases, the cards over them, and pausing."""

from enum import Enum, auto

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from editor.widgets.play.cards import Card
from editor.widgets.play.cockpit import Cockpit

RESULT_DELAY = 16
"""Ticks from the ending to the result: time to see it happen, and to let go of the keys."""


class Phase(Enum):
    STOPPED = auto()
    BRIEFING = auto()
    """Before the first tick, behind a card that a mode puts up."""
    PLAYING = auto()
    CHOOSING = auto()
    """The session waits for the answer to a mode's menu."""
    PAUSED = auto()
    ENDING = auto()
    RESULT = auto()


class SessionPage(Cockpit):
    closed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.phase = Phase.STOPPED
        self._ticks_to_result = 0
        self._driven = False

    @property
    def is_flying(self) -> bool:
        return self.phase is Phase.PLAYING

    def stop(self) -> None:
        self._enter(Phase.STOPPED)
        self.view.clear()

    def pause(self) -> None:
        if self.phase is Phase.PLAYING:
            self._enter(Phase.PAUSED)

    def resume(self) -> None:
        if self.phase is Phase.PAUSED:
            self._enter(Phase.PLAYING)
            self.setFocus()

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

    def _play_tick(self) -> None:
        """Steps the session, and calls `_end` if that ends it."""
        raise NotImplementedError

    def _card(self) -> Card | None:
        """The one that this phase shows."""
        raise NotImplementedError

    def _speed(self) -> float:
        """Of time, while playing."""
        return 1

    def _tick(self) -> None:
        if self.phase is Phase.ENDING:
            self._ticks_to_result -= 1
            if self._ticks_to_result <= 0:
                self._enter(Phase.RESULT)
        elif self.phase is Phase.PLAYING:
            self._play_tick()

    def _end(self) -> None:
        self._ticks_to_result = RESULT_DELAY
        self._enter(Phase.ENDING)

    def _close(self) -> None:
        self.stop()
        self.closed.emit()

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        if phase is Phase.CHOOSING:
            # Whoever runs through a menu is still running after it.
            self._helm.release_buttons()
        elif phase is not Phase.PLAYING:
            self._helm.release_all()
        clock = self.view.clock
        clock.speed = self._speed() if phase is Phase.PLAYING else 1
        if phase is Phase.ENDING or (phase is Phase.PLAYING and not self._driven):
            clock.start()
        else:
            clock.stop()

        card = self._card()
        if self._card_has_focus() and not (card and card.isVisibleTo(self)):
            # Or hiding a card would hand the focus to whatever comes next in the window.
            self.setFocus()
        for each in self.findChildren(Card):
            each.setVisible(each is card)
        if card is not None:
            self._place_card()
            if self.hasFocus():
                card.default().setFocus()
        self.view.set_dimmed(card is not None)

    def _card_has_focus(self) -> bool:
        focus = self.window().focusWidget()
        return focus is not None and any(c.isAncestorOf(focus) for c in self.findChildren(Card))

    def _place_card(self) -> None:
        if card := self._card():
            width = max(card.minimumSizeHint().width(), min(card.usual_width, self.width() - 16))
            height = card.heightForWidth(width) if card.hasHeightForWidth() else -1
            height = max(height, card.minimumSizeHint().height())
            left, top = (self.width() - width) // 2, (self.height() - height) // 2
            card.setGeometry(max(0, left), max(0, top), width, height)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowDeactivate:
            self._helm.release_all()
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
        self._helm.release_all()
        self.pause()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_card()
