"""The playtest, with a party of bots in it."""

from collections.abc import Callable

from PySide6.QtCore import Signal

from editor.widgets.play.page import PlayPage
from editor.widgets.play.session_page import Phase
from runtime.engine.replay import Practice
from runtime.i18n import tr
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset
from runtime.modes.boss.raid import Raid

_HURRIED = 40


class FightPage(PlayPage):
    ended = Signal()
    """In place of the result card."""

    def __init__(self, muster: Callable[[int], Raid]) -> None:
        """`muster` makes the fight for a seed."""
        super().__init__()
        self._muster = muster
        self.raid: Raid | None = None
        self.pause_card.back.setText(tr("Give up"))

    def hurry(self) -> None:
        self.resume()
        self.view.clock.speed = _HURRIED if self.view.clock.speed == 1 else 1

    def _new_attempt(
        self, room: Room, ruleset: Ruleset | None, practice: Practice | None, seed: int
    ) -> Raid:
        self.raid = self._muster(seed)
        return self.raid

    def _enter(self, phase: Phase) -> None:
        if phase is Phase.RESULT:
            self.ended.emit()
        else:
            super()._enter(phase)

    def _show_aim(self) -> None:
        if self.raid is not None and not self.raid.party.bot_leads:
            super()._show_aim()
