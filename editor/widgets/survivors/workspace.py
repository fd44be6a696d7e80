"""The Survivors workspace: its pages, and the replays that they lead to."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Final

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from editor.actions import Actions
from editor.painting.survivors.icons import drop_icon
from editor.painting.survivors.reel import SurvivorsReel
from editor.profile_link import ProfileLink
from editor.widgets.common import Banner, ElidedLabel, ask, button, column, framed, label, row
from editor.widgets.create.saving import Saver
from editor.widgets.create.watching import WatchPage
from editor.widgets.survivors.boards_page import BoardsPage
from editor.widgets.survivors.design.choices import RunChoices
from editor.widgets.survivors.design.rules_bar import RulesBar
from editor.widgets.survivors.playing import PlayTab
from editor.widgets.survivors.tiles import Emblem, echoes_text
from editor.widgets.survivors.upgrades_page import UpgradesPage
from editor.widgets.workshop.notices import NoticeBanner
from editor.widgets.workspace import Workspace
from runtime.engine.replay import Replay
from runtime.errors import InputError
from runtime.formats.images import Images
from runtime.formats.replay_json import REPLAY_SUFFIX, save_replay
from runtime.i18n import tr
from runtime.levels.boss import Boss
from runtime.levels.schematic.model import Schematic
from runtime.modes.survivors.vocabulary import DropKind

if TYPE_CHECKING:
    from editor.widgets.survivors.design.map_page import MapPage
    from editor.widgets.survivors.design.runs_page import RunsPage

PAGES: Final = ("play", "upgrades", "boards", "map", "curves", "runs")
_HINTED = {
    "upgrades": ("buy",),
    "boards": ("watch", "save"),
    "map": ("from_here",),
    "runs": ("bots",),
}
_WITH_RULES = ("map", "curves", "runs")


class SurvivorsWorkspace(Workspace):
    title_changed = Signal(str)

    def __init__(self, player: ProfileLink, actions: Actions) -> None:
        super().__init__()
        self._player, self._actions = player, actions
        self._error: str | None = None
        self.choices = RunChoices(self, player.queue)
        self.status = ElidedLabel(role="muted")
        self.status.setContentsMargins(10, 0, 0, 0)
        self.banner, self.notices = Banner(), NoticeBanner(player)
        self.play = PlayTab(player, self.choices, actions)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.play)
        self._pages.setFocusProxy(self.play)
        self.rules_bar = RulesBar(self.choices)
        layout = column(self._top_bar(), self.rules_bar, self.banner, self.notices, spacing=4)
        layout.addWidget(self._pages, 1)
        layout.setContentsMargins(0, 0, 4, 0)
        self.setLayout(layout)
        self._bind(actions)
        self.play.failed.connect(self._complain)
        self.play.wanted.connect(partial(self.turn_to, "play"))
        self.play.moved_on.connect(self._show_surroundings)
        self.choices.changed.connect(actions.refresh)
        player.changed.connect(self._follow_player)
        player.open()
        self.notices.refresh()
        self._follow_player()

    @cached_property
    def upgrades(self) -> UpgradesPage:
        page = UpgradesPage(self._player, self._actions)
        page.failed.connect(self._complain)
        return page

    @cached_property
    def boards(self) -> BoardsPage:
        page = BoardsPage(self._player, self._actions)
        page.failed.connect(self._complain)
        return page

    @cached_property
    def map(self) -> "MapPage":
        from editor.widgets.survivors.design.map_page import MapPage

        page = MapPage(self.choices)
        page.play_requested.connect(self.play.start_from)
        return page

    @cached_property
    def curves(self) -> QWidget:
        from editor.widgets.survivors.design.curves_page import CurvesPage

        return CurvesPage(self.choices)

    @cached_property
    def runs(self) -> "RunsPage":
        from editor.widgets.survivors.design.runs_page import RunsPage

        return RunsPage(self.choices)

    @cached_property
    def watching(self) -> WatchPage:
        page = WatchPage(tr("Back"))
        page.closed.connect(self._show_tab)
        return page

    def status_widget(self) -> QWidget:
        return self.status

    def activate(self) -> None:
        index = self.tabs.currentIndex()
        self.title_changed.emit(self.tabs.tabText(index) if index else tr("Survivors"))
        self._pages.setFocus()

    def can_close(self) -> bool:
        outing = self.play.outing
        if outing is None or outing.is_over or outing.skill is not None:
            return True
        self.play.run_page.pause()
        question = tr("Quitting ends your Survivors run. You keep its soul echoes.")
        return ask(self, tr("Quit the run"), question, tr("Quit")) is not None

    def shut_down(self) -> None:
        self.play.end_run()
        if "runs" in vars(self):
            self.runs.cancel()

    def turn_to(self, name: str) -> None:
        self.banner.setVisible(self._error is not None)
        self.tabs.setCurrentIndex(PAGES.index(name))
        self._show_tab()

    def try_out(self, level: Schematic | Boss, images: Images | None = None) -> None:
        self.turn_to("play")
        self.play.try_out(level, images)

    def watch(self, replay: Replay) -> None:
        """A replay holds no image, so a boss's comes from its run, or from the bosses in use."""
        outing = self.play.outing
        own = outing.images if outing and outing.replay is replay else None
        try:
            reel = SurvivorsReel(replay, own or self.choices.content.images())
        except InputError as error:
            self._complain(error)
        else:
            self.watching.viewer.show_reel(reel)
            self._show(self.watching)

    def _top_bar(self) -> QWidget:
        self.tabs = QTabBar(expanding=False, usesScrollButtons=False, documentMode=True)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for name in PAGES:
            self.tabs.addTab(self._actions.title(f"survivors.{name}"))
        # A click on the tab that is already current leaves a replay.
        self.tabs.tabBarClicked.connect(self._show_tab)
        self.tabs.currentChanged.connect(self._show_tab)
        controls = [self._actions.push_button(f"survivors.{n}", "flat") for n in ("stats", "leave")]
        for control in controls:
            control.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._run_controls = framed(row(*controls, spacing=2))
        self.echoes = label(role="strong")
        purse = (Emblem(drop_icon(DropKind.ECHO, 48), 24), self.echoes)
        return framed(row(self.tabs, None, self._run_controls, 8, *purse, 8))

    def _bind(self, actions: Actions) -> None:
        for name in PAGES:
            actions.bind(f"survivors.{name}", partial(self.turn_to, name))
        actions.bind("survivors.buy", lambda: self.upgrades.buy(), self._why_not_buy)
        for id, page, press in (
            ("from_here", "map", lambda: self.map.play.click()),
            ("bots", "runs", lambda: self.runs.start.click()),
        ):
            actions.bind(f"survivors.{id}", press, partial(self._why_not_at, page))
        actions.bind("survivors.watch", partial(self._with_replay, self.watch), self._why_no_replay)
        actions.bind("survivors.save", partial(self._with_replay, self._save), self._why_no_replay)
        actions.bind("survivors.back", self._go_back, self._why_not_back)

    def _is_at(self, name: str) -> bool:
        return self._pages.currentWidget() is vars(self).get(name)

    def _why_not_at(self, name: str) -> str | None:
        title = self._actions.title(f"survivors.{name}")
        return None if self._is_at(name) else tr("Go to {workspace} first.", workspace=title)

    def _why_not_buy(self) -> str | None:
        return self._why_not_at("upgrades") or self.upgrades.why_not_buy()

    def _why_no_replay(self) -> str | None:
        has_score = self._is_at("boards") and self.boards.table.current is not None
        if has_score or self._replay_in_front() is not None:
            return None
        return tr("Finish a run, or choose one on a leaderboard.")

    def _why_not_back(self) -> str | None:
        return None if self._is_at("watching") else self.play.why_not_back()

    def _go_back(self) -> None:
        self._show_tab() if self._is_at("watching") else self.play.go_back()

    def _replay_in_front(self) -> Replay | None:
        if self._is_at("watching"):
            reel = self.watching.viewer.reel
            return reel.replay if reel else None
        return self.play.outing.replay if self._is_at("play") and self.play.outing else None

    def _with_replay(self, use: Callable[[Replay], None]) -> None:
        if (replay := self._replay_in_front()) is not None:
            use(replay)
        elif (score := self.boards.table.current) is not None:
            self._player.ask(lambda store: store.replay_of(score.id), use, self._complain)

    def _save(self, replay: Replay) -> None:
        saver = Saver(self, self._player.queue.settings)
        suggested = saver.settings.folder() / f"survivors_{replay.seed}{REPLAY_SUFFIX}"
        filters = {tr("Replays") + " (*.json)": REPLAY_SUFFIX}
        if path := saver.choose_target(tr("Save the replay"), suggested, filters):
            try:
                save_replay(replay, path)
            except InputError as error:
                self._complain(error)
            else:
                saver.settings.remember_folder(path)
                self.banner.say(tr("Saved {file}.", file=path), tone="success")

    def _show_tab(self) -> None:
        name, outing = PAGES[self.tabs.currentIndex()], self.play.outing
        if name == "boards" and self._is_at("play") and outing is not None:
            self.boards.turn_to(outing.setup.mode, outing.setup.difficulty)
        self._show(getattr(self, name))
        if "watching" in vars(self):
            self.watching.viewer.clear()

    def _show(self, page: QWidget) -> None:
        if self._pages.indexOf(page) < 0:
            self._pages.addWidget(page)
        self._pages.setCurrentWidget(page)
        self._pages.setFocusProxy(page)
        self._show_surroundings()
        if self.isVisible():
            self.activate()

    def _show_surroundings(self) -> None:
        self.play.is_in_front = self._is_at("play")
        is_starting = self.play.is_in_front and self.play.outing is None
        self.rules_bar.setVisible(is_starting or any(map(self._is_at, _WITH_RULES)))
        self._run_controls.setVisible(self.play.is_in_front and self.play.is_running)
        hinted = next((ids for name, ids in _HINTED.items() if self._is_at(name)), ())
        hinted = self.play.hinted() if self.play.is_in_front else hinted
        self.status.setText(" · ".join(self._actions.hint(f"survivors.{id}") for id in hinted))
        self._actions.refresh()

    def _follow_player(self) -> None:
        player = self._player
        self.echoes.setText(echoes_text(player.legacy.echoes) if player.legacy else "")
        if player.error != self._error:
            self._error = player.error
            self.banner.hide()
            if player.error:
                self.banner.say(player.error, button(tr("Try again"), player.refresh), tone="error")
        self._show_surroundings()

    def _complain(self, error: Exception) -> None:
        self.banner.say(str(error), tone="error")
