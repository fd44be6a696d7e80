"""Where the room in front is worked on: edited, tested, watched and submitted."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from editor.actions import Actions
from editor.documents.document import Change
from editor.queue_link import QueueLink
from editor.settings import Settings
from editor.widgets.common import column, framed, show_error
from editor.widgets.create.saving import finish_typing
from editor.widgets.create.status import RoomStatus
from editor.widgets.create.tab import RoomTab
from editor.widgets.create.watching import WatchPage
from editor.widgets.play import PlayPage
from editor.widgets.review.status import SubmissionBanner, submitted_standing
from editor.widgets.review.submit import open_submit_dialog
from editor.widgets.room.editor import RoomEditor
from editor.widgets.room.panels.pins import Pins
from editor.widgets.room.practice import PracticeSetup
from runtime.engine.replay import Practice, Replay
from runtime.errors import InputError
from runtime.i18n import tr
from runtime.levels.fields import Cell
from runtime.levels.vocabulary import Outcome

_NATURAL_SCALE = 32


class Bench(QStackedWidget):
    def __init__(
        self,
        tab: RoomTab,
        actions: Actions,
        settings: Settings,
        link: QueueLink,
        status: RoomStatus,
    ) -> None:
        super().__init__()
        self.tab: RoomTab | None = None
        self._actions = actions
        self._link = link
        self._status = status
        self.editor = RoomEditor(
            tab.document, tab.standing, actions, settings, link, self.why_not_edit
        )
        self.answer = SubmissionBanner(link)
        self.pins = Pins(self.editor, link)
        self._notices = column(self.answer, spacing=0)
        self._editing = framed(column(self._notices, self.editor, spacing=0))
        self.play = PlayPage()
        self.watching = WatchPage()
        for page in (self._editing, self.play, self.watching):
            self.addWidget(page)

        state, canvas = self.editor.state, self.editor.canvas
        state.changed.connect(self._follow)
        state.standing_changed.connect(self._show_standing)
        state.tool_changed.connect(self._show_hint)
        canvas.hovered.connect(self._show_cell)
        canvas.zoomed.connect(self._show_zoom)
        link.changed.connect(self._show_standing)
        self.editor.difficulty.watch_requested.connect(self.watch)
        self.play.finished.connect(self._record)
        self.play.closed.connect(self.edit)
        self.play.submit_requested.connect(self.submit)
        self.watching.closed.connect(self.edit)
        self.answer.review_requested.connect(actions["go.review"].trigger)
        actions.bind("room.test", self.test, self._why_not_test)
        self._practice = PracticeSetup(self, state, settings)
        self._practice.requested.connect(self.test)
        actions.bind("room.practice", self._set_up_practice, self._why_not_practise)
        actions.bind("room.watch", self._watch_proof, self.why_no_proof)
        actions.bind("room.submit", self.submit, self._why_not_submit)

    def show_tab(self, tab: RoomTab | None) -> None:
        """With None, the start page is in front."""
        canvas, old, self.tab = self.editor.canvas, self.tab, tab
        if old is not None:
            canvas.cancel_gesture()
            old.camera = None if canvas.is_fitted else canvas.camera
            old.notices.hide()
        if tab is not None:
            self._notices.insertWidget(0, tab.notices)
            tab.notices.show()
            self.editor.show_document(tab.document, tab.standing)
            canvas.look_through(tab.camera) if tab.camera else canvas.fit()
        self.edit()

    def edit(self) -> None:
        self._turn_to(self._editing)

    def test(self, practice: Practice | None = None) -> None:
        finish_typing()
        self.editor.canvas.cancel_gesture()
        state = self.editor.state
        try:
            self.play.start(state.room, state.document.images, state.standing.ruleset, practice)
        except InputError as error:
            show_error(self, tr("The room cannot be played"), error)
            return
        self._turn_to(self.play)

    def watch(self, replay: Replay, start: int = 0) -> None:
        state = self.editor.state
        self._turn_to(self.watching)
        self.watching.viewer.load(state.room, replay, state.document.images, state.standing.ruleset)
        if start:
            self.watching.viewer.seek(start)

    def submit(self) -> None:
        finish_typing()
        document, proof = self.editor.state.document, self.editor.state.standing.proof
        if proof is not None and self._why_not_submit() is None:
            self.edit()
            open_submit_dialog(
                self, self._link, document.room, document.images, proof, document.path
            )

    def why_not_edit(self) -> str | None:
        if self.tab is None:
            return tr("Open a room first.")
        return None if self.currentWidget() is self._editing else tr("Go back to the editor first.")

    def why_no_proof(self) -> str | None:
        if self.tab is None:
            return tr("Open a room first.")
        return None if self.tab.standing.proof else tr("This version has not been cleared yet.")

    def _set_up_practice(self) -> None:
        finish_typing()
        self.editor.canvas.cancel_gesture()
        self.edit()
        self._practice.open()

    def _why_not_practise(self) -> str | None:
        return tr("Open a room first.") if self.tab is None else None

    def _why_not_test(self) -> str | None:
        if self.tab is None:
            return tr("Open a room first.")
        return None if self.tab.document.room.spawns else tr("Place the spawn first.")

    def _why_not_submit(self) -> str | None:
        if self.tab is None:
            return tr("Open a room first.")
        return self.tab.standing.why_not_ready() or self._link.why_cannot_submit()

    def _turn_to(self, page: QWidget) -> None:
        self.setCurrentWidget(page)
        self.setFocusProxy(self.editor.canvas if page is self._editing else page)
        self.setFocus()
        if page is not self.play:
            self.play.stop()
        if page is not self.watching:
            self.watching.viewer.clear()
        self._status.show_view(page is self._editing)
        self._show_hint()
        self._actions.refresh()

    def _watch_proof(self) -> None:
        if proof := self.editor.state.standing.proof:
            self.watch(proof)

    def _record(self, replay: Replay) -> None:
        if self.tab is not None and self.play.attempt is not None:
            try:
                self.tab.standing.record(self.play.attempt.room, replay)
            except InputError as error:
                text = tr("The clear counts, but only until you quit. {cause}", cause=error)
                self.tab.banner.say(text, tone="warning")

    def _follow(self, change: Change) -> None:
        document = self.editor.state.document
        if change & (Change.SETTLED | Change.FILE):
            self._status.extent.setText(f"{document.room.width} × {document.room.height}")
            self.answer.follow(document.path, document.room)

    def _show_standing(self) -> None:
        if self.tab is None:
            return
        text, tone = self.editor.state.standing.summary()
        if submitted := submitted_standing(self._link, self.editor.state.room):
            text, tone = submitted
        elif tone == "success" and (why_not := self._link.why_cannot_submit()):
            text, tone = tr("Cleared. {reason}", reason=why_not), "warning"
        self._status.show_standing(text, tone)
        attempt = self.play.attempt
        if attempt and attempt.session.outcome is Outcome.CLEARED and attempt.practice is None:
            self.play.set_submit_blocker(self._why_not_submit())
        self._actions.refresh()

    def _show_hint(self) -> None:
        self._status.show_hint("" if self.why_not_edit() else self.editor.state.tool.hint())

    def _show_cell(self, cell: Cell | None) -> None:
        inside = cell is not None and self.editor.state.room.contains(cell)
        self._status.cell.setText(f"{cell[0]}, {cell[1]}" if cell and inside else "")

    def _show_zoom(self) -> None:
        self._status.zoom.setText(f"{self.editor.canvas.camera.scale / _NATURAL_SCALE:.0%}")
