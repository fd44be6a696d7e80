"""The tabs: the start page, then one for each open level.

An editor is built when the first of its kind opens, so that the start page comes up at once.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from editor.actions import Actions
from editor.folders import recovery_folder
from editor.queue_link import QueueLink
from editor.settings import Settings
from editor.theme import icon
from editor.widgets.common import Banner, column, label, literal, row, tooltip
from editor.widgets.create.start_page import StartPage
from editor.widgets.create.status import RoomStatus
from editor.widgets.review.welcome import Welcome
from editor.widgets.workspace import Workspace
from runtime.i18n import tr

if TYPE_CHECKING:
    from editor.documents.level_file import LevelFile
    from editor.documents.proofs import ProofStore
    from editor.widgets.create.bench import Bench
    from editor.widgets.create.boss_bench import BossBench
    from editor.widgets.create.files import FileCommands
    from editor.widgets.create.kinds import AnyBench
    from editor.widgets.create.tab import RoomTab, Tab

_LONGEST_TAB = 36
_TABS_KEY = "tabs/open"
_FRONT_KEY = "tabs/front"


class CreateWorkspace(Workspace):
    title_changed = Signal(str)
    library_changed = Signal()
    """An item has been saved in the user's library."""
    trial_requested = Signal(object, object)
    """The Schematic or the Boss to try in Survivors, as it is on screen, and its images."""
    run_opened = Signal(object)
    """The Replay of a Survivors run, which needs no level."""

    def __init__(self, link: QueueLink, actions: Actions, settings: Settings) -> None:
        super().__init__()
        self.tabs: list[Tab] = []
        self.benches: dict[str, AnyBench] = {}
        """By kind, for those that have been opened."""
        self.link: QueueLink = link
        self.commands = actions
        self.settings = settings
        self.status = RoomStatus()
        self.status.hide()
        self._status_holder = QWidget()
        self._progress = label(role="muted")
        self._progress.hide()
        self._status_holder.setLayout(row(self._progress, self.status))
        self.banner = Banner()
        self.start_page = StartPage(actions, settings, Welcome(link))
        self.start_page.chosen.connect(lambda path: self.files.open(path))
        self._pages = QStackedWidget()
        self._pages.addWidget(self.start_page)

        self.tab_bar = QTabBar(tabsClosable=True, expanding=False, documentMode=True)
        self.tab_bar.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tab_bar.addTab(icon("home-outline"), tr("Start"))
        for side in QTabBar.ButtonPosition:
            self.tab_bar.setTabButton(0, side, None)
        self.tab_bar.currentChanged.connect(self._show_current)
        self.tab_bar.tabCloseRequested.connect(lambda index: self.close_tab(self.tabs[index - 1]))
        self.tab_bar.installEventFilter(self)
        self.test_button = actions.push_button("room.test", "primary")
        self.submit_button = actions.push_button("room.submit")
        self.trial_button = actions.push_button("room.survivors")
        self.trial_button.hide()
        controls = (self.trial_button, self.test_button, self.submit_button)
        for each in controls:
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        buttons = row(*controls, 2, margin=3, spacing=6)
        top = row(self.tab_bar, buttons)
        top.setStretch(0, 1)
        top.setAlignment(self.tab_bar, Qt.AlignmentFlag.AlignBottom)
        self.setLayout(column(top, self.banner, self._pages, spacing=0))
        self._bind()
        link.changed.connect(self._take_ruleset)

    @cached_property
    def files(self) -> FileCommands:
        from editor.widgets.create.files import FileCommands

        return FileCommands(self, self.settings)

    @cached_property
    def proofs(self) -> ProofStore:
        from editor.documents.proofs import ProofStore

        return ProofStore()

    @property
    def bench(self) -> Bench | None:
        """The rooms'."""
        return cast("Bench | None", self.benches.get("room"))

    @property
    def boss_bench(self) -> BossBench | None:
        return cast("BossBench | None", self.benches.get("boss"))

    @property
    def current(self) -> Tab | None:
        index = self.tab_bar.currentIndex()
        return self.tabs[index - 1] if index > 0 else None

    def status_widget(self) -> QWidget:
        return self._status_holder

    def offer_recovery(self) -> None:
        """Picks up where the last run left off: its tabs after a quit, its work after a crash."""
        if names := self.settings.texts(_TABS_KEY):
            # Taken, so that a second window does not open the same files.
            self.settings.forget(_TABS_KEY)
            self.files.reopen([Path(name) for name in names], Path(self.settings.text(_FRONT_KEY)))
        if any(recovery_folder().glob("*.json")):
            self.files.offer_recovery()

    def show_progress(self, text: str) -> None:
        self._progress.setText(text)
        self._progress.setVisible(bool(text))

    def add_level(
        self,
        file: LevelFile[Any],
        *,
        unsaved: bool = False,
        origin: Path | None = None,
        recovered_from: Path | None = None,
        beginning: str = "",
    ) -> Tab:
        from editor.widgets.create.kinds import KINDS

        tab = KINDS[file.kind].open_tab(self, file, unsaved, (origin, recovered_from))
        document = tab.document
        document.beginning = beginning or document.beginning
        document.changed.connect(self._show_titles)
        document.refused.connect(self.status.notify)
        tab.save_requested.connect(self._save_current)
        self.tabs.append(tab)
        self.tab_bar.addTab(icon(KINDS[file.kind].glyph), "")
        self.bring_forward(tab)
        return tab

    def bring_forward(self, tab: Tab) -> None:
        self.commands["go.create"].trigger()
        self.tab_bar.setCurrentIndex(self.tabs.index(tab) + 1)

    def close_tab(self, tab: Tab) -> None:
        if self._may_close(tab):
            index = self.tabs.index(tab)
            if tab is self.current:
                self.tab_bar.setCurrentIndex(index + 2 if index + 1 < len(self.tabs) else index)
            self.tabs.remove(tab)
            self.tab_bar.blockSignals(True)
            self.tab_bar.removeTab(index + 1)
            self.tab_bar.blockSignals(False)
            self._show_titles()
            tab.close()

    def can_close(self) -> bool:
        return all(self._may_close(tab) for tab in self.tabs)

    def shut_down(self) -> None:
        self.settings.put(_TABS_KEY, [str(tab.source) for tab in self.tabs if tab.source])
        self.settings.put(_FRONT_KEY, str((self.current and self.current.source) or ""))
        for bench in self.benches.values():
            bench.show_tab(None)
            bench.editor.save_layout()
        while self.tabs:
            self.tab_bar.setCurrentIndex(0)
            self.tabs.pop().close()

    def activate(self) -> None:
        if self.current is not None and (bench := self._pages.currentWidget()):
            bench.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonRelease:
            index = self.tab_bar.tabAt(event.position().toPoint())
            if event.button() == Qt.MouseButton.MiddleButton and index > 0:
                self.close_tab(self.tabs[index - 1])
        return False

    def _bind(self) -> None:
        def on_tab(
            id: str,
            run: Callable[[Tab], object],
            needs: Callable[[Tab], str | None] = lambda _: None,
        ) -> None:
            def why_not() -> str | None:
                return needs(self.current) if self.current else tr("Open a level first.")

            self.commands.bind(id, lambda: self.current and run(self.current), why_not, "create")

        def on_room(id: str, run: Callable[[RoomTab], object]) -> None:
            def tab() -> RoomTab | None:
                return self.bench.tab if self.bench else None

            def why_not() -> str | None:
                return None if tab() else tr("Open a room first.")

            self.commands.bind(id, lambda: (room := tab()) and run(room), why_not, "create")

        def step(offset: int) -> None:
            self.tab_bar.setCurrentIndex(
                (self.tab_bar.currentIndex() + offset) % self.tab_bar.count()
            )

        def show_start() -> None:
            self.commands["go.create"].trigger()
            self.tab_bar.setCurrentIndex(0)

        self.commands.bind("file.new", lambda: self.files.new())
        self.commands.bind("file.new_boss", lambda: self.files.new_boss())
        self.commands.bind("file.new_schematic", lambda: self.files.new_schematic())
        self.commands.bind("file.new_arena", lambda: self.files.new_arena())
        self.commands.bind("file.new_item", lambda: self.files.new_item())
        self.commands.bind("file.new_book", lambda: self.files.new_book())
        self.commands.bind("file.open", lambda: self.files.choose_and_open())
        self.commands.bind("file.start", show_start)
        self.commands.bind("view.next_tab", partial(step, 1))
        self.commands.bind("view.previous_tab", partial(step, -1))
        on_tab("file.save", lambda tab: self.files.save(tab))
        on_tab("file.save_as", lambda tab: self.files.save(tab, ask_where=True))
        on_tab(
            "file.export",
            lambda tab: self.files.export(tab),
            lambda tab: self.files.why_not_export(tab),
        )
        on_room("room.raise", lambda tab: self.files.raise_room(tab))
        on_room("file.export_proof", lambda tab: self.files.export_proof(tab))
        on_tab("room.survivors", self._ask_for_trial, _why_no_trial)
        on_tab("file.close", self.close_tab)

    def _ask_for_trial(self, tab: Tab) -> None:
        from editor.widgets.create.saving import finish_typing

        finish_typing()
        self.trial_requested.emit(tab.document.level, tab.document.images)

    def _save_current(self, ask_where: bool) -> None:
        if self.current is not None:
            self.files.save(self.current, ask_where)

    def _may_close(self, tab: Tab) -> bool:
        from editor.widgets.create.saving import finish_typing

        finish_typing()
        if tab.document.is_modified:
            self.bring_forward(tab)
        return self.files.saver_of(tab).may_close(tab.document)

    def _show_current(self) -> None:
        from editor.widgets.create.kinds import KINDS

        tab = self.current
        name = tab.document.file.kind if tab else None
        self.commands.kind = name
        self.commands.scope = KINDS[name].scope if name else ""
        for other, bench in self.benches.items():
            if other != name:
                bench.show_tab(None)
        if name not in self.benches:
            # Also before a bench is built, so that the last gives back the ticks it borrowed.
            self._turn_to(self.start_page)
        if name is not None:
            if name not in self.benches:
                self.benches[name] = KINDS[name].build_bench(self, tab)
            self._turn_to(cast(QWidget, self.benches[name]))
            self.benches[name].show_tab(tab)
        self.status.setVisible(tab is not None)
        self.trial_button.setVisible(tab is not None and _why_no_trial(tab) is None)
        self._show_titles()
        self.commands.refresh()

    def _turn_to(self, page: QWidget) -> None:
        if self._pages.indexOf(page) < 0:
            self._pages.addWidget(page)
        self._pages.setCurrentWidget(page)

    def _show_titles(self) -> None:
        for index, tab in enumerate(self.tabs, 1):
            document = tab.document
            title = document.title
            title = title if len(title) <= _LONGEST_TAB else title[: _LONGEST_TAB - 1] + "…"
            text = literal(title) + (" •" if document.is_modified else "")
            if text != self.tab_bar.tabText(index):
                self.tab_bar.setTabText(index, text)
            self.tab_bar.setTabToolTip(index, tooltip(str(document.path or tr("Not saved yet"))))
        self.title_changed.emit(self.current.document.title if self.current else "")

    def _take_ruleset(self) -> None:
        for tab in self.tabs:
            tab.standing.set_ruleset(self.link.ruleset)


def _why_no_trial(tab: Tab) -> str | None:
    is_fit = tab.document.file.kind in ("schematic", "boss")
    return None if is_fit else tr("Open a schematic or a boss first.")
