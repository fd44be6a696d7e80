"""The list beside the room that is chosen: the whole queue, or the profile's own submissions."""

from dataclasses import replace
from functools import partial
from operator import methodcaller

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from editor.actions import Actions
from editor.queue_link import QueueLink
from editor.widgets.common import Banner, EmptyState, button, column, framed, show_error, tooltip
from editor.widgets.play.keys import is_plain
from editor.widgets.review.case.desk import Desk
from editor.widgets.review.case.view import CaseView
from editor.widgets.review.listing.filters import FilterBar
from editor.widgets.review.listing.model import Filter, LevelModel
from editor.widgets.review.listing.view import LevelList
from editor.widgets.review.stage.stage import Scene
from editor.widgets.review.welcome import DemoProgress
from review.records import Action, Counts, Level, State
from review.wording import live_news, title_of
from review.workflow import why_cannot
from runtime.engine.numbers.units import TICKS_PER_SECOND
from runtime.i18n import mark, tr

_LAYOUT_KEY = "review/splitter"
_LEAP = 5 * TICKS_PER_SECOND
_RECEIPTS = {
    State.APPROVED: (mark("You approved “{name}”, revision {n}. {news}"), "success"),
    State.PENDING: (
        mark("You approved “{name}”, revision {n}. It needs a second approval."),
        "success",
    ),
    State.CHANGES_REQUESTED: (
        mark("You sent “{name}”, revision {n}, back for changes."),
        "warning",
    ),
    State.REJECTED: (mark("You rejected “{name}”, revision {n}."), "error"),
}


class QueuePage(QWidget):
    def __init__(self, link: QueueLink, actions: Actions) -> None:
        super().__init__()
        self._link, self._actions = link, actions
        self._author: str | None = None
        self._must_be_listed = False
        """If the next load does not list the level on show, the first that it lists is shown."""
        self._followed: int | None = None
        self._decided: Level | None = None
        self.desk = Desk(self, link)
        self.model = LevelModel(self, link)
        self.filters = FilterBar()
        self.list = LevelList(link, self.model)
        self.progress = DemoProgress(link)
        self.progress.setContentsMargins(14, 8, 8, 10)
        panel = framed(column(self.filters, self.list, self.progress, spacing=0), "panel")
        panel.setMinimumWidth(204)
        self.receipt = Banner()
        self.case_view = CaseView(self.desk, actions)
        self.add_demo = button(tr("Add demo levels, played by a bot"), self._add_demo)
        self.empty = EmptyState("inbox-outline", "", self.add_demo)
        self._detail = QStackedWidget()
        self._detail.addWidget(self.empty)
        self._detail.addWidget(self.case_view)
        splitter = QSplitter(childrenCollapsible=False)
        splitter.addWidget(panel)
        splitter.addWidget(framed(column(self.receipt, self._detail, spacing=4)))
        splitter.setStretchFactor(1, 1)
        splitter.setSizes([290, 1000])
        splitter.restoreState(link.settings.layout(_LAYOUT_KEY))
        splitter.splitterMoved.connect(lambda: link.settings.put(_LAYOUT_KEY, splitter.saveState()))
        self.setLayout(column(splitter))

        self.desk.changed.connect(self._follow_desk)
        self.model.loaded.connect(self._listed)
        self.filters.changed.connect(self._refilter)
        self.filters.search.returnPressed.connect(self.list.setFocus)
        self.filters.view.activated.connect(lambda: self.list.setFocus())
        self.list.chosen.connect(self._choose)
        self.case_view.decision.decided.connect(self._move_on)
        self.case_view.stage.room_view.canvas.escaped.connect(self.list.setFocus)
        self.case_view.dossier.threads.finished.connect(self.list.setFocus)
        self.case_view.removed.connect(self.list.thumbnails.forget)
        self._bind()

    def start_over(self, author: str | None) -> None:
        """Lists one author's rooms, or with None the rooms that wait."""
        self._author = author
        self.receipt.hide()
        self.filters.start_over("all" if author else "pending", self.desk.moderates and not author)
        self._must_be_listed = True

    def show_level(self, id: int, reports: bool = False) -> None:
        self._must_be_listed = False
        self.desk.show_level(id, then=self.case_view.show_reports if reports else None)

    def reload(self) -> None:
        self.progress.follow()
        self.model.load(replace(self.filters.filter, author=self._author), self.list.top_row)
        if self._author is None:
            counts = methodcaller("counts", self.filters.filter.kind)
            self._link.ask(self, counts, self._show_counts, lambda _: None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that nothing else has taken."""
        key, stage, comment = event.key(), self.case_view.stage, self.case_view.decision.comment
        if key == Qt.Key.Key_Escape or (key == Qt.Key.Key_Down and self.filters.search.hasFocus()):
            self.list.setFocus()
        elif not is_plain(event) or not self.case_view.isVisible():
            event.ignore()
        elif key == Qt.Key.Key_Space and stage.scene is Scene.PROOF:
            stage.viewer.toggle()
        elif key == Qt.Key.Key_Space:
            stage.show_scene(Scene.PROOF)
            stage.viewer.play()
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right) and self.list.hasFocus():
            stage.viewer.seek(stage.viewer.tick + (_LEAP if key == Qt.Key.Key_Right else -_LEAP))
        elif event.text().strip() and event.text().isprintable() and comment.isVisible():
            comment.setFocus()
            comment.insertPlainText(event.text())
        else:
            event.ignore()

    def _bind(self) -> None:
        def needs_list() -> str | None:
            return None if self.isVisible() else tr("Go to the queue first.")

        def needs_row(step: int) -> str | None:
            return needs_list() or (None if self._neighbour(step) else tr("The list ends here."))

        def needs_decision() -> str | None:
            return needs_list() or (None if self._decided else tr("Nothing was decided yet."))

        for id, step in (("review.next", 1), ("review.previous", -1)):
            self._actions.bind(id, partial(self._step, step), partial(needs_row, step))
        self._actions.bind("review.back", self._go_back, needs_decision)
        self._actions.bind("review.search", self._search, needs_list)
        self._actions.bind("review.filter", self.filters.view.showPopup, needs_list)

    def _search(self) -> None:
        self.filters.search.setFocus()
        self.filters.search.selectAll()

    def _neighbour(self, step: int) -> Level | None:
        row, levels = self.model.row_of(self.desk.level_id), self.model.levels
        row = 0 if row is None else row + step
        return levels[row] if 0 <= row < len(levels) else None

    def _step(self, step: int) -> None:
        if level := self._neighbour(step):
            self._choose(level.id)
            self.list.setFocus()

    def _choose(self, id: int) -> None:
        if id != self.desk.level_id:
            self.receipt.hide()
            self.show_level(id)

    def _refilter(self) -> None:
        self._must_be_listed = True
        self.receipt.hide()
        self.reload()
        self.list.scrollToTop()

    def _show_counts(self, counts: Counts) -> None:
        if self._author is None:
            self.filters.show_counts(counts)

    def _listed(self) -> None:
        levels, shown = self.model.levels, self.desk.level_id
        unlisted = self._must_be_listed and self.model.row_of(shown) is None
        self._must_be_listed = False
        if shown is None and self._decided is not None and self.receipt.isVisible():
            if following := self._next_to_decide(self._decided):
                self.desk.show_level(following.id)
        elif levels and (unlisted or shown is None):
            # Someone who tries the whole path alone has come for their own room.
            own = (level for level in levels if not level.demo)
            self.desk.show_level(next(own, levels[0]).id)
        elif unlisted:
            self.desk.clear()
        self._follow_desk()
        self._actions.refresh()

    def _follow_desk(self) -> None:
        id = self.desk.level_id
        self.list.follow(id, scroll=id != self._followed)
        self._followed = id
        self.empty.message.setText(self._emptiness())
        self.add_demo.setVisible(self._author is None and self._link.can_add_demo)
        if id is None or not self.desk.is_loading:
            self._detail.setCurrentWidget(self.empty if id is None else self.case_view)

    def _emptiness(self) -> str:
        wanted = self.model.filter
        if self.model.levels:
            return tr("Nothing else in this list waits for your decision.")
        if wanted == Filter(author=wanted.author) and wanted.author:
            return tr(
                "You have submitted nothing yet. In Create, submit a room, a boss or a schematic."
            )
        if wanted == Filter(State.PENDING, order=wanted.order):
            return tr("Nothing is waiting for review. New submissions show here as they arrive.")
        return tr("Nothing matches. Change the search or the filter.")

    def _move_on(self, action: Action, level: Level) -> None:
        self._decided = level
        sentence, tone = _RECEIPTS[level.state]
        if level.suspended and level.state is State.APPROVED:
            sentence = mark("You approved “{name}”, revision {n}. It is still suspended.")
        if self.desk.level_id == level.id and self.model.filter.state is State.PENDING:
            if following := self._next_to_decide(level):
                self.desk.show_level(following.id)
            else:
                self.desk.clear()
            self.list.setFocus()
        if self.desk.level_id == level.id:
            self.receipt.hide()  # The level stays on show, and tells its own news.
            return
        news = live_news(level.kind)
        back = button(tr("Back to it"), self._go_back, "flat", "arrow-u-left-top")
        back.setToolTip(tooltip(self._actions.hint("review.back")))
        self.receipt.say(
            tr(sentence, name=title_of(level), n=level.revision, news=news), back, tone=tone
        )

    def _next_to_decide(self, decided: Level) -> Level | None:
        profile, levels = self._link.profile, self.model.levels
        row = self.model.row_of(decided.id) or 0
        able = (
            level
            for level in levels[row:] + levels[:row]
            if profile
            and level.id != decided.id
            and profile.name not in level.approved_by
            and not why_cannot(Action.REQUEST_CHANGES, profile, level)
        )
        return next(able, None)

    def _go_back(self) -> None:
        if self._decided is not None:
            self.receipt.hide()
            self.desk.show_level(self._decided.id, self._decided.revision)
            self.list.setFocus()

    def _add_demo(self) -> None:
        self._link.add_demo(lambda error: show_error(self, tr("The demo stopped"), error))
