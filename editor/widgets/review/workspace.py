"""The Review workspace: the list of submissions, and the one that is chosen."""

from enum import IntEnum

from PySide6.QtCore import QFileInfo, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListView, QSplitter, QStackedWidget, QTabBar, QWidget

from editor.actions import Actions
from editor.queue_link import QueueLink
from editor.settings import Settings
from editor.widgets.common import (
    ElidedLabel,
    EmptyState,
    button,
    column,
    framed,
    label,
    row,
    show_error,
)
from editor.widgets.review import memory
from editor.widgets.review.case_view import CaseView
from editor.widgets.review.level_list import Filter, LevelDelegate, LevelModel
from editor.widgets.review.welcome import DemoProgress, Welcome
from editor.widgets.workspace import Workspace
from review.records import Account, Level, Order, State
from review.wording import title_of
from review.workflow import MODERATORS
from runtime.i18n import mark, tr, trn

_LAYOUT_KEY = "review/splitter"


class Tab(IntEnum):
    PENDING = 0
    MINE = 1
    ALL = 2


_TITLES = {Tab.PENDING: mark("Pending"), Tab.MINE: mark("Mine"), Tab.ALL: mark("All")}
_WHEN_EMPTY = {
    Tab.PENDING: mark("No room is waiting for review. New submissions show here as they arrive."),
    Tab.MINE: mark("You have submitted nothing yet. In Create, clear a room, then submit it."),
    Tab.ALL: mark("Nothing has been submitted yet. In Create, clear a room, then submit it."),
}


class ReviewWorkspace(Workspace):
    edit_requested = Signal(object, object)
    """A stored room and its images, to edit."""
    open_requested = Signal(object)
    """The path of the file that a submission came from."""

    def __init__(self, link: QueueLink, actions: Actions, settings: Settings) -> None:
        super().__init__()
        self._link, self._settings = link, settings
        self._profile: Account | None = None
        self._fallback_row: int | None = None
        """Where the selection goes if the next load does not list the level on show."""
        self.status = ElidedLabel(role="muted")
        self.status.setContentsMargins(10, 0, 0, 0)
        self.model = LevelModel(self, link, self.devicePixelRatioF)
        self.case_view = CaseView(link, actions)
        self.add_demo = button(tr("Add demo rooms, played by a bot"), self._add_demo)
        self.empty = EmptyState("inbox-outline", "", self.add_demo)
        self._detail = _stack(self.empty, self.case_view)
        self._splitter = QSplitter(childrenCollapsible=False)
        self._splitter.addWidget(self._build_list(actions))
        self._splitter.addWidget(self._detail)
        self._splitter.setStretchFactor(1, 1)
        self._splitter.setSizes([310, 990])
        self._splitter.restoreState(settings.layout(_LAYOUT_KEY))
        self._splitter.splitterMoved.connect(self._keep_layout)

        self.welcome = Welcome(link)
        self.welcome.setFixedWidth(580)
        self._first_start = framed(column(None, row(None, self.welcome, None), None))
        self._retry = button(tr("Try again"), link.refresh)
        self.trouble = EmptyState("database-alert-outline", "", self._retry)
        self._pages = _stack(self.trouble, self._first_start, self._splitter)
        self.setLayout(column(self._pages))

        actions.bind("review.refresh", link.refresh)
        self.model.loaded.connect(self._listed)
        self.model.failed.connect(self._unlisted)
        self.case_view.decision.decided.connect(self._decided)
        self.case_view.decision.edit_requested.connect(self._edit)
        link.changed.connect(self._follow_link)

    def status_widget(self) -> QWidget:
        return self.status

    def activate(self) -> None:
        self.list.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_link()

    def _build_list(self, actions: Actions) -> QWidget:
        self.tabs = QTabBar(expanding=False, usesScrollButtons=False)
        for tab in Tab:
            self.tabs.addTab(tr(_TITLES[tab]))
        self.tabs.currentChanged.connect(self._change_tab)
        self.list = QListView(uniformItemSizes=True)
        self.list.setAccessibleName(tr("Submissions"))
        self.list.setModel(self.model)
        self.list.setItemDelegate(LevelDelegate(self.list))
        self.list.setMouseTracking(True)
        self.list.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.selectionModel().selectionChanged.connect(self._show_selected)
        self._count = label(role="muted")
        top = row(self.tabs, None, self._count, actions.tool_button("review.refresh"), margin=6)
        self._progress = DemoProgress(self._link)
        self._progress.setContentsMargins(14, 8, 8, 10)
        panel = framed(column(top, self.list, self._progress, spacing=0), "panel")
        panel.setMinimumWidth(280)
        return panel

    def _follow_link(self) -> None:
        link = self._link
        if not self.isVisible():
            return
        if link.error or link.profile is None:
            self.trouble.message.setText(link.error or tr("Opening the review queue…"))
            self._retry.setVisible(link.error is not None)
            self._pages.setCurrentWidget(self._first_start if link.needs_setup else self.trouble)
            return
        self._pages.setCurrentWidget(self._splitter)
        self._progress.follow()
        wanted, link.wanted_level = link.wanted_level, None
        switched = link.profile != self._profile
        if switched or wanted is not None:
            self._profile = link.profile
            self.status.setText("")
            self._fallback_row = None if self.case_view.level_id is None else 0
            with QSignalBlocker(self.tabs):
                self.tabs.setCurrentIndex(self._first_tab(link.profile))
        if wanted is not None:
            self._fallback_row = None
            self.case_view.show_level(wanted)
        else:
            # Authors know what they sent; a moderator is told of a new revision, not moved to it.
            case = self.case_view.case
            owns = case is not None and case.level.author == link.profile.name
            self.case_view.reload(latest=switched or owns)
        self._load()

    def _first_tab(self, profile: Account) -> Tab:
        only_a_demo = not self._link.can_add_demo and not self._link.submissions(profile.name)
        return Tab.PENDING if profile.role in MODERATORS or only_a_demo else Tab.MINE

    def _change_tab(self) -> None:
        self._fallback_row = 0
        self._load()

    def _load(self) -> None:
        filters = {
            Tab.PENDING: Filter(state=State.PENDING, order=Order.OLDEST),
            Tab.MINE: Filter(author=self._profile.name if self._profile else None),
            Tab.ALL: Filter(),
        }
        self.model.load(filters[Tab(self.tabs.currentIndex())])

    def _listed(self) -> None:
        model, view = self.model, self.case_view
        row, fallback, self._fallback_row = model.row_of(view.level_id), self._fallback_row, None
        if view.level_id is None and fallback is None:
            fallback = next((n for n, level in enumerate(model.levels) if not level.demo), 0)
        if row is None and fallback is not None:
            if model.levels:
                row = min(fallback, len(model.levels) - 1)
                view.show_level(model.levels[row].id)
            else:
                view.clear()
        if row is not None and not self.list.selectionModel().isRowSelected(row):
            self.list.setCurrentIndex(model.index(row))
        count = len(model.levels)
        self._count.setText(
            tr("{n}+ rooms", n=count) if model.has_more else trn("{n} room", "{n} rooms", count)
        )
        tab = Tab(self.tabs.currentIndex())
        self.empty.message.setText(tr(_WHEN_EMPTY[tab]))
        self.add_demo.setVisible(tab is not Tab.MINE and self._link.can_add_demo)
        self._detail.setCurrentWidget(self.empty if view.level_id is None else view)

    def _unlisted(self, error: Exception) -> None:
        self.trouble.message.setText(str(error))
        self._retry.show()
        self._pages.setCurrentWidget(self.trouble)

    def _show_selected(self) -> None:
        for index in self.list.selectionModel().selectedIndexes():
            level = self.model.levels[index.row()]
            if level.id != self.case_view.level_id:
                self.case_view.show_level(level.id)

    def _decided(self, level: Level) -> None:
        if level.state is State.APPROVED:
            self.status.setText(tr("Approved “{name}”. It is in the pool.", name=title_of(level)))
        else:
            self.status.setText(tr("Sent “{name}” back to its author.", name=title_of(level)))
        self._fallback_row = self.model.row_of(level.id) or 0
        self.list.setFocus()
        self._load()

    def _edit(self) -> None:
        if (case := self.case_view.case) is None:
            return
        path = memory.file_of(self._link, case.level.id)
        if path is not None and case.revision == case.level.revision and QFileInfo(path).isFile():
            self.open_requested.emit(path)
        else:
            self.edit_requested.emit(case.room, dict(case.bundle.files))

    def _add_demo(self) -> None:
        self._link.add_demo(lambda error: show_error(self, tr("The demo stopped"), error))

    def _keep_layout(self) -> None:
        self._settings.put(_LAYOUT_KEY, self._splitter.saveState())


def _stack(*pages: QWidget) -> QStackedWidget:
    stack = QStackedWidget()
    for page in pages:
        stack.addWidget(page)
    return stack
