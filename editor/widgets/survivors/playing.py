"""The Play page: from the choices, through a run, to its summary."""

from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from editor.actions import Actions
from editor.profile_link import ProfileLink
from editor.widgets.common import Banner, ask, column
from editor.widgets.play.session_page import Phase
from editor.widgets.survivors.design.choices import RunChoices
from editor.widgets.survivors.design.content import Post
from editor.widgets.survivors.outing import Listener, Outing
from editor.widgets.survivors.run_page import RunPage
from editor.widgets.survivors.shortcuts import ShortcutDialog
from editor.widgets.survivors.start_page import StartPage
from editor.widgets.survivors.summary import SummaryPage
from editor.widgets.survivors.trials import beside_lent_structure
from runtime.engine.bots import Skill
from runtime.errors import InputError, quoted
from runtime.formats.images import Images
from runtime.i18n import tr
from runtime.levels.boss import Boss
from runtime.levels.schematic.model import Schematic
from runtime.modes.survivors.play.player.offer import Offer
from runtime.modes.survivors.setup import Setup, Shortcut

_MOST_CARDS = 4


class PlayTab(QWidget):
    wanted = Signal()
    """It has something to show, and asks to be in front."""
    moved_on = Signal()
    failed = Signal(object)

    def __init__(self, player: ProfileLink, choices: RunChoices, actions: Actions) -> None:
        super().__init__()
        self._player, self._choices, self._actions = player, choices, actions
        self.is_in_front = True
        self.outing: Outing | None = None
        """From the start of a run until its summary is closed."""
        self._when_ready: Callable[[], None] | None = None
        self._has_played = False
        self.owner = Banner()
        self.owner.cross.hide()
        self.start = StartPage(choices, actions)
        self.start.chosen.connect(lambda: self._set_out(self.start.setup, self.start.skill))
        self.start.moved_on.connect(partial(self._show, self.start))
        self._stages = QStackedWidget()
        self.setLayout(column(self.owner, self._stages, spacing=4))
        self._bind(actions)
        self._show(self.start)
        player.changed.connect(self._follow)
        choices.changed.connect(self._follow)

    @cached_property
    def run_page(self) -> RunPage:
        page = RunPage(self._actions)
        page.closed.connect(self.end_run)
        page.moved_on.connect(self.moved_on)
        return page

    @cached_property
    def summary(self) -> SummaryPage:
        page = SummaryPage(self._actions)
        page.closed.connect(self._back_to_start)
        return page

    @property
    def is_running(self) -> bool:
        return self.outing is not None and not self._is_at(SummaryPage)

    def hinted(self) -> tuple[str, ...]:
        """The actions that matter most just now."""
        if self._is_at(SummaryPage):
            return ("again", "watch", "upgrades")
        if self.start.step is not None:
            return ("back",)
        if self.is_running:
            return ("stats", "leave")
        return ("start", *(["again"] if self._has_played else []), "bot", "shortcuts")

    def start_from(self, place: Shortcut) -> None:
        """Starts at once, with the last choices, and any wave or build that was granted."""
        setup = self.start.setup
        granted = setup.shortcut
        shortcut = place.changed(wave=granted.wave, build=granted.build, tributes=granted.tributes)
        self._set_out(setup.changed(shortcut=shortcut), None)

    def try_out(self, level: Schematic | Boss, images: Images | None = None) -> None:
        """Starts a run that has a level from another tab, until its summary is closed."""
        if self.is_running:
            self.failed.emit(InputError(self._why_not_start() or ""))
        elif isinstance(level, Schematic):
            self._choices.lend(level)
            self._once_ready(self._start_beside_structure)
        else:
            question = tr("Where do you want to meet {name}?", name=quoted(level.name))
            answers = (tr("In the final arena, now"), tr("At the portals"))
            if (answer := ask(self, tr("Try in Survivors"), question, *answers)) is not None:
                self._choices.lend(level, (Post.FINAL, Post.PORTAL)[answer], images)
                self.start_from(Shortcut(boss=answer == 0))

    def end_run(self) -> None:
        if (outing := self.outing) is not None and self.is_running:
            outing.finish()
            if outing.replay is not None:
                self.summary.show_outing(outing)
                self._show(self.summary)
                self.run_page.stop()

    def why_not_back(self) -> str | None:
        has_a_way = self.outing is not None or self.start.step is not None
        return None if self.is_in_front and has_a_way else tr("No run is under way.")

    def go_back(self) -> None:
        if self._is_at(RunPage):
            self.run_page.go_back()
        elif not self.is_running:
            self._back_to_start()

    def _bind(self, actions: Actions) -> None:
        def bind(name: str, run: Callable[[], object], why_not: Callable[[], str | None]) -> None:
            actions.bind(f"survivors.{name}", run, why_not)
            # A key that is held must not answer the next screen too.
            actions[f"survivors.{name}"].setAutoRepeat(False)

        bind("start", partial(self._choose, False), self._why_not_start)
        bind("bot", partial(self._choose, True), partial(self._why_not_start, by_bot=True))
        bind("again", self._play_again, self._why_not_again)
        bind("shortcuts", self._edit_shortcuts, self._why_not_idle)
        for index in range(_MOST_CARDS):
            bind(f"card_{index + 1}", partial(self._pick, index), partial(self._why_no_card, index))
        bind(
            "ban", lambda: self.run_page.reward_card.ban.click(), partial(self._why_no_token, True)
        )
        reroll = partial(self._why_no_token, False)
        bind("reroll", lambda: self.run_page.reward_card.reroll.click(), reroll)
        bind("pause", lambda: self.run_page.go_back(), self._why_not_in_a_run)
        bind("stats", lambda: self.run_page.toggle_stats(), self._why_not_in_a_run)
        bind("hurry", lambda: self.run_page.hurry(), self._why_not_hurry)
        bind("leave", self._ask_to_quit, self._why_not_in_a_run)
        actions["survivors.back"].setAutoRepeat(False)

    def _is_at(self, stage: type[QWidget]) -> bool:
        return isinstance(self._stages.currentWidget(), stage)

    def _why_not_idle(self) -> str | None:
        return tr("A run is under way. Finish it or quit it first.") if self.is_running else None

    def _why_not_start(self, by_bot: bool = False) -> str | None:
        player = self._player
        if why_not := self._why_not_idle() or player.error:
            return why_not
        is_settling = self.outing is not None and self.outing.standing is None
        if player.is_surviving and not by_bot and not is_settling:
            return tr("{name} is in a run in another window.", name=quoted(player.name))
        return None

    def _why_not_again(self) -> str | None:
        if self.outing is None:
            return self._why_not_start() if self._has_played else tr("Finish a run first.")
        return self._why_not_start(self.outing.skill is not None)

    def _why_not_in_a_run(self) -> str | None:
        is_on = (
            self.is_in_front and self._is_at(RunPage) and self.run_page.phase is not Phase.ENDING
        )
        return None if is_on else tr("No run is under way.")

    def _why_not_hurry(self) -> str | None:
        is_watched = self.outing is not None and self.outing.skill is not None
        return self._why_not_in_a_run() or (None if is_watched else tr("No bot is playing."))

    def _offer(self) -> Offer | None:
        """The one on screen."""
        if self._why_not_in_a_run() or self.run_page.shows_stats:
            return None
        return self.run_page.reward_card.offer if self.run_page.phase is Phase.CHOOSING else None

    def _why_no_card(self, index: int) -> str | None:
        offer = self._offer()
        is_choosing = self.is_in_front and self.start.step is not None
        count = len(self.start.tiles) if is_choosing else len(offer.options) if offer else 0
        return None if index < count else tr("That card is not on screen.")

    def _why_no_token(self, to_ban: bool) -> str | None:
        if (offer := self._offer()) is None:
            return tr("No reward is on offer.")
        has_one = offer.bans if to_ban else offer.rerolls
        return None if has_one else tr("Soul echoes buy tokens, under Upgrades.")

    def _pick(self, index: int) -> None:
        (self.run_page.reward_card if self._offer() else self.start).pick(index)

    def _show(self, stage: QWidget) -> None:
        if self._stages.indexOf(stage) < 0:
            self._stages.addWidget(stage)
        self._stages.setCurrentWidget(stage)
        self.setFocusProxy(stage)
        self._show_owner()
        self.moved_on.emit()
        if self.isVisible():
            stage.setFocus()

    def _choose(self, by_bot: bool) -> None:
        self._back_to_start()
        self.wanted.emit()
        self.start.begin(by_bot)

    def _edit_shortcuts(self) -> None:
        def use() -> None:
            self.start.set_shortcut(dialog.shortcut())
            if self.outing is not None and not self._choices.content.lent:
                self._back_to_start()
            self.wanted.emit()

        dialog = ShortcutDialog(self, self.start.setup.shortcut)
        dialog.accepted.connect(use)
        dialog.open()

    def _back_to_start(self) -> None:
        if self.outing is not None and self._choices.content.lent:
            self._choices.content.give_back()
        self.outing = None
        self.start.cancel()

    def _once_ready(self, start: Callable[[], None]) -> None:
        """The profile and the structures are read in the background."""
        self._when_ready = start
        self._follow()

    def _follow(self) -> None:
        self._show_owner()
        is_ready = self._player.legacy is not None and self._choices.why_not_ready() is None
        if self._when_ready is not None and is_ready:
            start, self._when_ready = self._when_ready, None
            start()

    def _show_owner(self) -> None:
        outing = self.outing
        self.owner.hide()
        if outing and self.is_running and not outing.skill and outing.name != self._player.name:
            text = tr(
                "This run belongs to {name}. Its soul echoes and its place go to that profile.",
                name=quoted(outing.name),
            )
            self.owner.say(text)

    def _start_beside_structure(self) -> None:
        try:
            self.start_from(beside_lent_structure(self._choices))
        except InputError as error:
            self._choices.content.give_back()
            self.failed.emit(error)

    def _play_again(self) -> None:
        if self.outing is None:
            self._set_out(self.start.setup, None)
        elif self._choices.content.lent and self.outing.skill is None:
            self.start_from(self.outing.setup.shortcut)
        else:
            self._set_out(self.outing.setup, self.outing.skill)

    def _set_out(self, setup: Setup, skill: Skill | None) -> None:
        self._once_ready(partial(self._reserve, setup, skill))

    def _reserve(self, setup: Setup, skill: Skill | None) -> None:
        if why_not := self._why_not_start(skill is not None):
            self.failed.emit(InputError(why_not))
            return
        self.wanted.emit()
        listener = Listener(
            self._begin_run, self._take_refusal, self._show_standing, self.failed.emit
        )
        self.outing = Outing(self._player, self._choices, setup, skill, listener)
        self.start.cancel()
        self.outing.begin()

    def _begin_run(self) -> None:
        assert self.outing is not None
        self._has_played = True
        self._show(self.run_page)
        self.run_page.follow(self.outing)

    def _take_refusal(self, error: Exception) -> None:
        self._back_to_start()
        self.failed.emit(error)

    def _show_standing(self) -> None:
        if self.outing is not None and self._is_at(SummaryPage):
            self.summary.show_outing(self.outing)
            self.moved_on.emit()

    def _ask_to_quit(self) -> None:
        assert self.outing is not None
        self.run_page.pause()
        question = tr("Quit the run? You keep its soul echoes, but it is not ranked.")
        if self.outing.skill or ask(self, tr("Quit the run"), question, tr("Quit")) is not None:
            self.end_run()
