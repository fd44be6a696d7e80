"""The play page, for a Survivors run and the cards that hold it up."""

from collections.abc import Container

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent

from editor.actions import Actions
from editor.painting.play.hud.strips import Hud
from editor.painting.survivors.scene import SurvivorsScene
from editor.painting.survivors.tags import run_tags
from editor.widgets.play.cards import Card
from editor.widgets.play.helm import MOVES
from editor.widgets.play.keys import is_plain
from editor.widgets.play.session_page import Phase, SessionPage
from editor.widgets.survivors.controls import Walker, control_hints
from editor.widgets.survivors.outing import Outing
from editor.widgets.survivors.pause_cards import RunPauseCard, StatsCard
from editor.widgets.survivors.reward_card import RewardCard
from runtime.i18n import tr
from runtime.modes.survivors.bots import Bystander, make_survivor

_BOT_SPEEDS = (1, 4, 16)
_KEYS = frozenset(key for key in (*MOVES, *Walker.buttons) if isinstance(key, int))


class RunPage(SessionPage):
    """It is `closed` once the run's ending has been seen."""

    moved_on = Signal()
    """It has entered another phase, or shows another offer."""

    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.outing: Outing | None = None
        self.shows_stats = False
        self._actions = actions
        self._helm = Walker()
        self._hud = Hud()
        self._bot: Bystander | None = None
        self._hurry = 0
        self.pause_card, self.stats_card = RunPauseCard(actions), StatsCard(actions)
        self.reward_card = RewardCard(actions)
        for card in (self.pause_card, self.stats_card, self.reward_card):
            card.setParent(self)
        self.pause_card.resumed.connect(self.resume)
        self.stats_card.closed.connect(self.toggle_stats)
        self.reward_card.answered.connect(self._answer)
        self.setAccessibleName(tr("Survivors run"))

    def follow(self, outing: Outing) -> None:
        self.outing, self.shows_stats, self._hurry = outing, False, 0
        attempt, skill = outing.attempt, outing.skill
        self._bot = None if skill is None else make_survivor(skill, attempt.seed)
        hints = control_hints(self._actions, by_bot=skill is not None)
        self._hud = Hud(run_tags(attempt.setting, skill is not None), ("E",), hints)
        self.pause_card.show_hints(hints)
        self.view.show_scene(SurvivorsScene(attempt.session, self._hud, outing.images))
        self._enter(Phase.PLAYING)
        self.setFocus()
        if not self.isVisible():
            self.pause()

    def stop(self) -> None:
        self.outing = self._bot = None
        super().stop()

    def go_back(self) -> None:
        """One step toward the game, or from the game to the pause."""
        if self.shows_stats:
            self.toggle_stats()
        elif self.phase is Phase.CHOOSING:
            self.reward_card.ban.setChecked(False)
        elif self.phase is Phase.PAUSED:
            self.resume()
        else:
            self.pause()

    def toggle_stats(self) -> None:
        assert self.outing is not None
        self.shows_stats = not self.shows_stats
        if self.shows_stats:
            self.stats_card.show_run(self.outing.attempt.session.run)
        if self.phase is Phase.CHOOSING:
            self._enter(Phase.CHOOSING)
        else:
            self._enter(Phase.PAUSED if self.shows_stats else Phase.PLAYING)

    def hurry(self) -> None:
        self._hurry = (self._hurry + 1) % len(_BOT_SPEEDS)
        self.view.clock.speed = self._speed()
        self._hud.notice = tr("Speed ×{factor}", factor=self._speed()) if self._hurry else ""

    def _speed(self) -> float:
        return _BOT_SPEEDS[self._hurry]

    def _card(self) -> Card | None:
        if self.shows_stats and self.phase is not Phase.STOPPED:
            return self.stats_card
        return {Phase.PAUSED: self.pause_card, Phase.CHOOSING: self.reward_card}.get(self.phase)

    def _enter(self, phase: Phase) -> None:
        if phase is Phase.RESULT:
            self._close()
            return
        super()._enter(phase)
        self._hud.shows_hints = self._card() is None
        self.moved_on.emit()

    def _play_tick(self) -> None:
        if (outing := self.outing) is None:
            return
        session = outing.attempt.session
        outing.attempt.step([self._bot.act(session) if self._bot else self._steer()])
        outing.bank()
        if session.outcome is not None:
            outing.finish()
            self._end()
        elif session.offer is not None:
            self._go_on(outing)

    def _go_on(self, outing: Outing) -> None:
        """To the next reward screen that a person has to answer, or else back to the game."""
        session = outing.attempt.session
        while self._bot and session.offer is not None:
            outing.attempt.choose(self._bot.choose(session))
        if session.offer is not None:
            run = session.run
            self.reward_card.show_offer(session.offer, run.build.level, run.tables.switches)
            self._enter(Phase.CHOOSING)
            self.reward_card.default().setFocus()
        elif self.phase is Phase.CHOOSING:
            self._enter(Phase.PLAYING)

    def _answer(self, answer: str) -> None:
        if self.outing is not None and self.phase is Phase.CHOOSING:
            self.outing.attempt.choose(answer)
            self._go_on(self.outing)

    def _own_keys(self) -> Container[int]:
        return _KEYS

    def _show_aim(self) -> None:
        """Nothing aims."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.phase is Phase.CHOOSING and is_plain(event) and event.key() in MOVES:
            self._helm.press(event.key(), repeat=True)
        else:
            super().keyPressEvent(event)
