"""The boss fight that decides an attempt to enchant."""

from PySide6.QtCore import Signal

from editor.widgets.play.page import PlayPage
from editor.widgets.play.session_page import Phase
from runtime.i18n import tr
from runtime.levels.vocabulary import Outcome


class ChallengePage(PlayPage):
    ended = Signal()
    """In place of the result card, and on giving up."""
    restarts = False

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Challenge"))
        self.pause_card.back.setText(tr("Give up"))
        self.closed.connect(self.ended)

    @property
    def is_won(self) -> bool:
        return self.attempt is not None and self.attempt.session.outcome is Outcome.CLEARED

    def _enter(self, phase: Phase) -> None:
        if phase is Phase.RESULT:
            self.ended.emit()
        else:
            super()._enter(phase)
