"""The Review workspace: its tabs, and what stands in for them until the queue can be used."""

from enum import IntEnum
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from editor.actions import Actions
from editor.jobs import run_job
from editor.queue_link import QueueLink
from editor.widgets.common import ElidedLabel, EmptyState, button, column, framed, row
from editor.widgets.review import memory
from editor.widgets.review.case.record import Case
from editor.widgets.review.queue_page import QueuePage
from editor.widgets.review.stage.trial import TrialPage
from editor.widgets.review.welcome import Welcome
from editor.widgets.workspace import Workspace
from review.records import Account, Role
from review.workflow import MODERATORS
from runtime.errors import InputError
from runtime.i18n import mark, tr

_CLOCK_MS = 60_000
"""Claims expire and levels age without anything being written."""
_HINTED = ("next", "claim", "approve", "request_changes", "reject", "flag", "thread")


class Tab(IntEnum):
    """Those that need a higher role come later, so that a tab's index never changes."""

    QUEUE = 0
    MINE = 1
    REPORTS = 2
    DASHBOARD = 3
    ACCOUNTS = 4


_TABS = {
    Tab.QUEUE: (mark("Queue"), frozenset(Role)),
    Tab.MINE: (mark("My submissions"), frozenset(Role)),
    Tab.REPORTS: (mark("Reports"), MODERATORS),
    Tab.DASHBOARD: (mark("Dashboard"), MODERATORS),
    Tab.ACCOUNTS: (mark("Accounts"), MODERATORS),
}


class ReviewWorkspace(Workspace):
    title_changed = Signal(str)
    edit_requested = Signal(object, object)
    """A stored level and its images, to edit."""
    open_requested = Signal(object)
    """The path of the file that a submission came from."""

    def __init__(self, link: QueueLink, actions: Actions) -> None:
        super().__init__()
        self._link, self._actions = link, actions
        self._profile: Account | None = None
        self.status = ElidedLabel(role="muted")
        self.status.setContentsMargins(10, 0, 0, 0)
        self.queue = QueuePage(link, actions)
        self.desk, self.case_view = self.queue.desk, self.queue.case_view
        self.pages: dict[Tab, QWidget] = {Tab.QUEUE: self.queue, Tab.MINE: self.queue}
        self._tab_pages = _stack(self.queue)
        self.tabs = QTabBar(expanding=False, usesScrollButtons=False, documentMode=True)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabs.currentChanged.connect(self._change_tab)
        top = row(self.tabs, None, actions.tool_button("review.refresh"), 4)
        self._working = framed(column(top, self._tab_pages, spacing=2))

        self.welcome = Welcome(link)
        self.welcome.setFixedWidth(600)
        self._first_start = framed(column(None, row(None, self.welcome, None), None))
        self._retry = button(tr("Try again"), link.refresh)
        self.trouble = EmptyState("database-alert-outline", "", self._retry)
        self._pages = _stack(self.trouble, self._first_start, self._working)
        self.setLayout(column(self._pages))

        actions.bind("review.refresh", link.refresh)
        actions.bind("review.next_page", partial(self._step, 1), self._needs_tabs)
        actions.bind("review.previous_page", partial(self._step, -1), self._needs_tabs)
        for id in ("review.uphold", "review.dismiss"):  # Until their page is built, and binds them.
            actions.bind(id, lambda: None, lambda: tr("Go to Reports first."))
        actions.refreshed.connect(self._show_keys)
        self.desk.changed.connect(self._show_title)
        self.queue.model.failed.connect(self._unlisted)
        self.case_view.revise_requested.connect(self._revise)
        self.case_view.play_requested.connect(self._play)
        link.changed.connect(self._follow_link)
        clock = QTimer(self, interval=_CLOCK_MS)
        clock.timeout.connect(self._follow_link)
        clock.start()

    @cached_property
    def trial(self) -> TrialPage:
        page = TrialPage()
        page.closed.connect(self._stop_playing)
        self._pages.addWidget(page)
        return page

    def status_widget(self) -> QWidget:
        return self.status

    def activate(self) -> None:
        if self._is_playing:
            self.trial.setFocus()
        elif self._tab_pages.currentWidget() is self.queue:
            self.queue.list.setFocus()

    def shut_down(self) -> None:
        self.desk.clear()  # Stops the replay and the bots.

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_link()

    @property
    def _tab(self) -> Tab:
        return Tab(max(0, self.tabs.currentIndex()))

    @property
    def _is_playing(self) -> bool:
        return isinstance(self._pages.currentWidget(), TrialPage)

    def _follow_link(self) -> None:
        link, profile = self._link, self._link.profile
        if not self.isVisible() or self._is_playing:
            return
        if link.error or profile is None:
            self.trouble.message.setText(link.error or tr("Opening the review queue…"))
            self._retry.setVisible(link.error is not None)
            self._pages.setCurrentWidget(self._first_start if link.needs_setup else self.trouble)
            return
        before, self._profile = self._profile, profile
        wanted, link.wanted_level = link.wanted_level, None
        switched = before is None or (before.name, before.role) != (profile.name, profile.role)
        if switched or wanted is not None:
            self._offer_tabs(profile)
        if wanted is not None:
            self.queue.show_level(wanted)
        elif switched:
            self.desk.show_revision(None)
        elif self.desk.owns and self.desk.case and self.desk.case.is_latest:
            # Authors know what they sent; a moderator is told of a new revision, not moved to it.
            self.desk.reload(latest=True)
        else:
            self.desk.reload()
        self.queue.reload()
        if self._pages.currentWidget() is not self._working or switched:
            self._pages.setCurrentWidget(self._working)
            self.activate()

    def _offer_tabs(self, profile: Account) -> None:
        only_a_demo = not self._link.can_add_demo and not self._link.submissions(profile.name)
        with QSignalBlocker(self.tabs):
            while self.tabs.count():
                self.tabs.removeTab(0)
            for title, roles in _TABS.values():
                if profile.role in roles:
                    self.tabs.addTab(tr(title))
            self.tabs.setCurrentIndex(
                Tab.QUEUE if profile.role in MODERATORS or only_a_demo else Tab.MINE
            )
        self._show_page()

    def _change_tab(self) -> None:
        self._show_page()
        if self.pages[self._tab] is self.queue:
            self.queue.reload()
        self.activate()

    def _show_page(self) -> None:
        tab = self._tab
        if tab not in self.pages:
            self.pages[tab] = self._build(tab)
            self._tab_pages.addWidget(self.pages[tab])
        if self.pages[tab] is self.queue and self._profile is not None:
            self.queue.start_over(self._profile.name if tab is Tab.MINE else None)
        self._tab_pages.setCurrentWidget(self.pages[tab])
        self._show_title()
        self._actions.refresh()

    def _build(self, tab: Tab) -> QWidget:
        if tab is Tab.REPORTS:
            from editor.widgets.review.admin.reports import ReportsPage

            page = ReportsPage(self._link, self._actions)
            page.level_requested.connect(self._show_reported)
            return page
        if tab is Tab.DASHBOARD:
            from editor.widgets.review.admin.dashboard import DashboardPage

            return DashboardPage(self._link)
        from editor.widgets.review.admin.accounts import AccountsPage

        return AccountsPage(self._link)

    def _show_reported(self, id: int) -> None:
        self.tabs.setCurrentIndex(Tab.QUEUE)
        self.queue.filters.start_over("reported", self.desk.moderates)
        self.queue.show_level(id, reports=True)
        self.queue.reload()

    def _needs_tabs(self) -> str | None:
        return (
            None if self._pages.currentWidget() is self._working else tr("Go to the queue first.")
        )

    def _step(self, step: int) -> None:
        self.tabs.setCurrentIndex((self._tab + step) % self.tabs.count())

    def _show_title(self) -> None:
        case = self.desk.case if self._tab_pages.currentWidget() is self.queue else None
        page = tr(_TABS[self._tab][0])
        self.title_changed.emit(f"{case.content.name} – {page}" if case else page)

    def _show_keys(self) -> None:
        hints = (self._actions.hint(f"review.{name}") for name in _HINTED)
        wanted = self.desk.moderates and self.case_view.isVisible()
        self.status.setText(" · ".join(hints) if wanted else "")

    def _unlisted(self, error: Exception) -> None:
        if not self._is_playing:
            self.trouble.message.setText(str(error))
            self._retry.show()
            self._pages.setCurrentWidget(self.trouble)

    def _play(self, case: Case) -> None:
        try:
            self.trial.play(case, self._link.ruleset)
        except InputError as error:
            self.desk.complain(str(error))
        else:
            self._pages.setCurrentWidget(self.trial)
            self.trial.setFocus()

    def _stop_playing(self) -> None:
        self._pages.setCurrentWidget(self._working)
        self._follow_link()
        self.activate()

    def _revise(self, case: Case) -> None:
        def edit(path: Path | None) -> None:
            if path is None:
                self.edit_requested.emit(case.content, dict(case.bundle.files))
            else:
                self.open_requested.emit(path)

        path = memory.file_of(self._link, case.level.id)
        run_job(self, partial(memory.if_it_holds, path, case.content, case.bundle.files), edit)


def _stack(*pages: QWidget) -> QStackedWidget:
    stack = QStackedWidget()
    for page in pages:
        stack.addWidget(page)
    return stack
