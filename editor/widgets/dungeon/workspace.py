"""The Dungeon workspace: from the portal to the lobby, through a run, to its summary."""

from collections import defaultdict
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from editor.actions import Actions
from editor.profile_link import ProfileLink
from editor.widgets.common import Banner, ElidedLabel, EmptyState, ask, button, column, framed, row
from editor.widgets.dungeon.journey import Journey
from editor.widgets.dungeon.lobby_page import LobbyPage
from editor.widgets.dungeon.pool import EmptyPool, Pool
from editor.widgets.dungeon.portal_page import PortalPage
from editor.widgets.dungeon.reporting import Draft, Evidence, ReportDialog
from editor.widgets.dungeon.run_page import RunPage
from editor.widgets.dungeon.summary import SummaryPage
from editor.widgets.workshop.notices import NoticeBanner
from editor.widgets.workshop.wallet import WalletBar
from editor.widgets.workspace import Workspace
from review.records import Report
from runtime.errors import quoted
from runtime.i18n import tr
from runtime.items.holdings import Currency
from runtime.modes.expedition.run import RoomResult

if TYPE_CHECKING:
    from editor.widgets.dungeon.balance_page import BalancePage

_PLAY, _BALANCE = 0, 1
_HINTED = {PortalPage: ("enter",), LobbyPage: ("add_ally", "start"), RunPage: ("report", "leave")}
_IN_THE_WALLET = (Currency.EXPERIENCE, Currency.COINS, Currency.GEMS, Currency.RECRUITS)


class DungeonWorkspace(Workspace):
    title_changed = Signal(str)
    workspace_requested = Signal(str)

    def __init__(self, player: ProfileLink, actions: Actions) -> None:
        super().__init__()
        self._player, self._link, self._actions = player, player.queue, actions
        self.journey: Journey | None = None
        """From the start of a run until its summary is closed."""
        self._drafts: defaultdict[tuple[int, int], Draft] = defaultdict(Draft)
        self._error: str | None = None
        self.pool = Pool(self, self._link)
        self.status = ElidedLabel(role="muted")
        self.status.setContentsMargins(10, 0, 0, 0)
        self.banner, self._thanks = Banner(), Banner()
        self.notices = NoticeBanner(player)
        self.empty_pool = EmptyPool(self.pool)
        self.portal = PortalPage(player, actions)
        self._switch_back = button(tr("Switch back"), self._return_to_pilot, "primary")
        self._held = EmptyState(
            "account-switch-outline",
            "",
            self._switch_back,
            button(tr("Leave the run"), self._leave),
        )
        self._held.setFocusProxy(self._switch_back)
        self._stages, self._pages = QStackedWidget(), QStackedWidget()
        self._stages.addWidget(self.portal)
        self._stages.addWidget(self._held)
        self._pages.addWidget(self._stages)
        self._pool_notice = framed(column(self.empty_pool))
        banners = (self.banner, self.notices, self._thanks, self._pool_notice)
        layout = column(self._top_bar(), *banners, spacing=4)
        layout.addWidget(self._pages, 1)
        layout.setContentsMargins(0, 0, 4, 0)
        self.setLayout(layout)
        self._bind(actions)
        self.empty_pool.workspace_requested.connect(self.workspace_requested)
        self.portal.yard_view.entered.connect(self._enter_lobby)
        self.portal.yard_view.failed.connect(self._complain)
        self.pool.changed.connect(actions.refresh)
        player.changed.connect(self._follow_player)
        player.open()
        self.notices.refresh()
        self.pool.count()
        self._show(self.portal)

    @cached_property
    def lobby(self) -> LobbyPage:
        page = LobbyPage(self._player, self.pool, self._actions)
        page.closed.connect(self._back_to_portal)
        self._stages.addWidget(page)
        return page

    @cached_property
    def run_page(self) -> RunPage:
        page = RunPage()
        page.closed.connect(self._leave)
        page.report_requested.connect(self._report)
        page.moved_on.connect(self._show_surroundings)
        self._stages.addWidget(page)
        return page

    @cached_property
    def summary(self) -> SummaryPage:
        page = SummaryPage()
        page.closed.connect(self._back_to_portal)
        page.report_requested.connect(self._report_result)
        page.workshop_requested.connect(partial(self.workspace_requested.emit, "workshop"))
        self._stages.addWidget(page)
        return page

    @cached_property
    def balance(self) -> "BalancePage":
        from editor.widgets.dungeon.balance_page import BalancePage

        page = BalancePage(self._player, self.pool, self._actions)
        page.level_requested.connect(self._review)
        page.failed.connect(self._complain)
        self._pages.addWidget(page)
        return page

    def status_widget(self) -> QWidget:
        return self.status

    def activate(self) -> None:
        is_playing = self.tabs.currentIndex() == _PLAY
        self.title_changed.emit(tr("Dungeon") if is_playing else self.tabs.tabText(_BALANCE))
        (self._stages if is_playing else self.balance).setFocus()

    def can_close(self) -> bool:
        if not self._is_running:
            return True
        self.run_page.pause()
        question = tr("Quitting ends your dungeon run. You keep what you have picked up.")
        return ask(self, tr("Leave the run"), question, tr("Leave and quit")) is not None

    def shut_down(self) -> None:
        self.portal.yard_view.save()
        self._leave()
        if "balance" in vars(self):
            self.balance.cancel()

    def _top_bar(self) -> QWidget:
        self.tabs = QTabBar(expanding=False, usesScrollButtons=False, documentMode=True)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for id in ("dungeon.play", "dungeon.balance"):
            self.tabs.addTab(self._actions.title(id))
        self.tabs.currentChanged.connect(self._change_tab)
        self.report = self._actions.push_button("dungeon.report", "flat")
        self.leave = self._actions.push_button("dungeon.leave", "flat")
        for control in (self.report, self.leave):
            control.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._run_controls = framed(row(self.report, self.leave, spacing=2))
        wallet = WalletBar(self._player, *_IN_THE_WALLET)
        return framed(row(self.tabs, None, self._run_controls, 8, wallet, 8))

    def _bind(self, actions: Actions) -> None:
        actions.bind("dungeon.enter", self._enter_lobby, self._why_not_enter)
        actions.bind("dungeon.add_ally", lambda: self.lobby.seats.add_ally(), self._why_no_ally)
        actions.bind("dungeon.start", self._start, self._why_not_start)
        actions.bind("dungeon.report", self._report, self._why_not_report)
        actions.bind("dungeon.leave", self._ask_to_leave, self._why_not_leave)
        actions.bind("dungeon.play", partial(self.tabs.setCurrentIndex, _PLAY))
        actions.bind("dungeon.balance", partial(self.tabs.setCurrentIndex, _BALANCE))
        actions.bind("dungeon.bots", self._run_bots, self._why_no_bots)

    @property
    def _is_running(self) -> bool:
        return self.journey is not None and not self.journey.is_over

    def _is_at(self, stage: type[QWidget]) -> bool:
        return self.tabs.currentIndex() == _PLAY and isinstance(self._stages.currentWidget(), stage)

    def _why_not_enter(self) -> str | None:
        return (
            self.portal.why_no_door() if self._is_at(PortalPage) else tr("Go to the portal first.")
        )

    def _why_not_in_lobby(self) -> str | None:
        if self._is_running:
            return tr("The run has started.")
        return None if self._is_at(LobbyPage) else tr("Enter the lobby first.")

    def _why_no_ally(self) -> str | None:
        return self._why_not_in_lobby() or self.lobby.seats.lobby.why_not_join()

    def _why_not_start(self) -> str | None:
        return self._why_not_in_lobby() or self.lobby.why_not_start()

    def _why_not_report(self) -> str | None:
        has_played = self.journey is not None and (
            self.journey.results or self.run_page.is_in_a_room
        )
        return None if has_played else tr("Enter a room first.")

    def _why_not_leave(self) -> str | None:
        return None if self._is_running else tr("No run is under way.")

    def _why_no_bots(self) -> str | None:
        return self.balance.why_not_run() if "balance" in vars(self) else self.pool.why_unusable()

    def _show(self, stage: QWidget) -> None:
        self._stages.setCurrentWidget(stage)
        self._stages.setFocusProxy(stage)
        self._show_surroundings()
        if self.isVisible():
            self.activate()

    def _show_surroundings(self) -> None:
        in_a_run = self._is_at(RunPage)
        self._thanks.hide()
        # Between two rooms, the card says which of them a report is on.
        self._run_controls.setVisible(in_a_run and self.run_page.is_in_a_room)
        self._pool_notice.setVisible(not in_a_run)
        hinted = next((ids for stage, ids in _HINTED.items() if self._is_at(stage)), ())
        if self.tabs.currentIndex() == _BALANCE:
            hinted = ("bots",)
        self.status.setText(" · ".join(self._actions.hint(f"dungeon.{name}") for name in hinted))
        self._actions.refresh()

    def _change_tab(self, index: int) -> None:
        self._pages.setCurrentWidget(self._stages if index == _PLAY else self.balance)
        self._show_surroundings()
        self.activate()

    def _run_bots(self) -> None:
        self.tabs.setCurrentIndex(_BALANCE)
        self.balance.run()

    def _review(self, level: int) -> None:
        self._link.wanted_level = level
        self.workspace_requested.emit("review")

    def _enter_lobby(self) -> None:
        self._show(self.lobby)

    def _back_to_portal(self) -> None:
        if self._is_running:
            return
        if self.journey is not None:
            self.journey.deleteLater()
        self.journey = None
        self._show(self.portal)

    def _start(self) -> None:
        def begun() -> None:
            if not journey.is_over:
                self.run_page.follow(journey)
                self._show(self.run_page)
                self._follow_player()

        def refused(error: Exception) -> None:
            self.journey = None
            journey.deleteLater()
            self._complain(error)
            self._actions.refresh()

        journey = self.journey = Journey(self, self._player, self.pool, self.lobby.party())
        journey.failed.connect(self._complain)
        journey.ended.connect(self._sum_up)
        journey.begin(begun, refused)
        self._actions.refresh()

    def _ask_to_leave(self) -> None:
        self.run_page.pause()
        question = tr("Leave the run? You keep what you have picked up.")
        if ask(self, tr("Leave the run"), question, tr("Leave")) is not None:
            self._leave()

    def _leave(self) -> None:
        if self.journey is not None:
            self.journey.leave()
            self.run_page.stop()

    def _sum_up(self) -> None:
        if self.journey is not None:
            self.run_page.stop()
            self.summary.show_journey(self.journey)
            self._show(self.summary)

    def _follow_player(self) -> None:
        self._tell_error()
        journey = self.journey
        if journey is None or journey.is_over or self.run_page.journey is not journey:
            return
        if journey.name != self._player.name:
            text = tr(
                "This run belongs to {name}, and waits for that profile.", name=quoted(journey.name)
            )
            self._held.message.setText(text)
            self._show(self._held)
        elif self._stages.currentWidget() is self._held:
            self._show(self.run_page)

    def _return_to_pilot(self) -> None:
        if self.journey is not None:
            self._link.switch_to(self.journey.name)

    def _tell_error(self) -> None:
        player = self._player
        if player.error == self._error:
            return
        self._error = player.error
        if player.error:
            self.banner.say(player.error, button(tr("Try again"), player.refresh), tone="error")
        else:
            self.banner.hide()

    def _complain(self, error: Exception) -> None:
        self.banner.say(str(error), tone="error")

    def _report(self) -> None:
        """On the room that is being played, or else the last."""
        journey = self.journey
        assert journey is not None
        self.run_page.pause()
        if self.run_page.is_in_a_room and journey.attempt and journey.room:
            self._open_report(Evidence.of(journey.room.id, journey.room.revision, journey.attempt))
        else:
            self._report_result(journey.results[-1])

    def _report_result(self, result: RoomResult) -> None:
        self._open_report(Evidence.of(result.room.id, result.room.revision, result.attempt))

    def _open_report(self, evidence: Evidence) -> None:
        def thank(report: Report) -> None:
            text = tr("Your report on {room} is in the review queue.", room=quoted(evidence.name))
            self._thanks.say(text, tone="success")

        assert self.journey is not None
        draft = self._drafts[evidence.level, evidence.revision]
        dialog = ReportDialog(self.window(), self._link, self.journey.name, evidence, draft)
        dialog.filed.connect(thank)
        dialog.open()
