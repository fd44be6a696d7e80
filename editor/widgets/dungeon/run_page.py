"""The play page, for the rooms of a rewarded run and the transitions between them."""

from collections import Counter
from collections.abc import Callable

from PySide6.QtCore import Qt, Signal

from editor.painting.play.dungeon.allies import PartyPanel
from editor.painting.play.dungeon.treasure import CRATE
from editor.widgets.common import button
from editor.widgets.dungeon.hauls import listed, totals
from editor.widgets.dungeon.journey import Journey
from editor.widgets.dungeon.transition import TransitionCard, multiplier_text
from editor.widgets.play.cards import Card
from editor.widgets.play.page import PlayPage
from editor.widgets.play.session_page import Phase
from runtime.i18n import tr
from runtime.items.holdings import Haul
from runtime.modes.dungeon.attempt import Attempt
from runtime.modes.expedition.attempt import Tally

_HURRIED = 8


class RunPage(PlayPage):
    restarts = False
    report_requested = Signal()
    moved_on = Signal()
    """It has entered another phase."""

    def __init__(self) -> None:
        super().__init__()
        self.journey: Journey | None = None
        self.transition = TransitionCard()
        self.transition.setParent(self)
        self.transition.entered.connect(self._enter_room)
        self.transition.reported.connect(self.report_requested)
        self.transition.left.connect(self._close)
        report = button(tr("Report this room"), self.report_requested.emit, glyph="flag-outline")
        self.pause_card.add_answer(report, 1)
        self.pause_card.back.setText(tr("Leave the run"))
        self.setAccessibleName(tr("Dungeon run"))

    @property
    def is_in_a_room(self) -> bool:
        return self.phase in (Phase.PLAYING, Phase.PAUSED, Phase.ENDING)

    def follow(self, journey: Journey) -> None:
        self.journey = journey
        journey.drawn.connect(self._show_draw)
        self._brief()

    def pause(self) -> None:
        self.transition.hold()
        super().pause()

    def _brief(self) -> None:
        assert self.journey is not None
        self.transition.begin(self.journey)
        self._enter(Phase.BRIEFING)

    def _show_draw(self) -> None:
        journey = self.journey
        assert journey is not None
        if (attempt := journey.attempt) is not None and journey.room is not None:
            expedition = journey.expedition
            tags = (tr("ROUND {n}", n=expedition.round), multiplier_text(expedition))
            self.fly(attempt, journey.room.images, tags, Phase.BRIEFING)
            assert self.view.scene is not None and self.view.scene.hud is not None
            hud, banked = self.view.scene.hud, totals(journey.hauls)
            hud.names = tuple(member.name for member in expedition.party)
            hud.side = PartyPanel(
                attempt.session, hud.names, lambda: listed(banked + _taken(attempt.tallies[0]))
            )
        self.transition.show_draw(journey)
        self._place_card()

    def _enter_room(self) -> None:
        if self.phase is Phase.BRIEFING and self.journey and self.journey.attempt:
            self.journey.enter_room()
            self._enter(Phase.PLAYING)

    def _card(self) -> Card | None:
        return self.transition if self.phase is Phase.BRIEFING else super()._card()

    def _enter(self, phase: Phase) -> None:
        if phase is not Phase.RESULT:
            super()._enter(phase)
            self.moved_on.emit()
        elif (journey := self.journey) is not None:
            self.view.clock.stop()
            journey.finish_room()
            if journey.is_over:
                super()._enter(Phase.STOPPED)
            else:
                self._brief()

    def _finish(self, attempt: Attempt) -> None:
        self._end()

    def _tick(self) -> None:
        super()._tick()
        if (scene := self.view.scene) is not None and scene.hud is not None:
            watching = tr("Your ship is destroyed. Your allies fight on. F: fast forward")
            scene.hud.notice = watching if self._is_watching else ""

    @property
    def _is_watching(self) -> bool:
        attempt = self.attempt if self.is_flying else None
        return attempt is not None and attempt.session.world.players[0].life <= 0

    def _command(self, key: int) -> Callable[[], None] | None:
        return self._hurry if key == Qt.Key.Key_F and self._is_watching else super()._command(key)

    def _hurry(self) -> None:
        self.view.clock.speed = _HURRIED if self.view.clock.speed == 1 else 1


def _taken(tally: Tally) -> Counter[str]:
    taken = totals([Haul(tally.amounts)])
    taken[CRATE] = tally.items + len(tally.chests)
    return taken
