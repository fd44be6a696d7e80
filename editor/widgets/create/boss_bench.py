"""Where the boss in front is worked on: edited, fought, summoned and submitted."""

from collections.abc import Callable
from functools import partial
from weakref import WeakSet

from PySide6.QtWidgets import QStackedWidget, QWidget

from editor.actions import Actions
from editor.documents.base import Change
from editor.documents.proofs import ProofStore
from editor.queue_link import QueueLink
from editor.settings import Settings
from editor.widgets.boss.editor import BossEditor
from editor.widgets.boss.state import BossState
from editor.widgets.boss.summoning.page import SummoningPage
from editor.widgets.common import column, framed, show_error
from editor.widgets.create.saving import finish_typing
from editor.widgets.create.status import RoomStatus
from editor.widgets.create.tab import BossTab
from editor.widgets.create.watching import WatchPage
from editor.widgets.play import PlayPage
from editor.widgets.review.requests import RequestedChanges
from editor.widgets.review.status import SubmissionBanner, submitted_standing
from editor.widgets.review.submit import open_submit_dialog
from review.records import Thread
from runtime.engine.numbers.units import clock
from runtime.engine.replay import Replay
from runtime.errors import InputError
from runtime.formats.images import Images
from runtime.i18n import tr, trn
from runtime.levels.boss import Boss
from runtime.levels.fields import Cell
from runtime.levels.vocabulary import Outcome
from runtime.modes.boss.encounter import PLAIN, arena_room


class BossBench(QStackedWidget):
    def __init__(
        self,
        tab: BossTab,
        actions: Actions,
        settings: Settings,
        link: QueueLink,
        status: RoomStatus,
    ) -> None:
        super().__init__()
        self.tab: BossTab | None = None
        self._actions = actions
        self._status = status
        self._link = link
        self.win: Replay | None = None
        """Against this very version, with no tribute and at its first rarity."""
        self._proofs = ProofStore()
        self._once_won: WeakSet[BossTab] = WeakSet()
        self.state = BossState(self, tab.document.level, tab.standing.ruleset)
        with actions.scoped("boss"):
            self.editor = BossEditor(self.state, actions, settings, self.why_not_edit)
            actions.bind("edit.undo", partial(self._step, True), partial(self._why_no_step, True))
            actions.bind("edit.redo", partial(self._step, False), partial(self._why_no_step, False))
            actions.bind("room.test", self.fight, self._why_no_boss)
            actions.bind("room.watch", self._watch_win, self._why_no_win)
            actions.bind("room.submit", self.submit, self._why_not_submit)
        self.answer = SubmissionBanner(link)
        self.pins = RequestedChanges(self.editor, link)
        self.editor.canvas.layers.append(self.pins.paint_pins)
        self._notices = column(self.answer, spacing=0)
        self._editing = framed(column(self._notices, self.editor, spacing=0))
        self.play = PlayPage()
        self.summoning = SummoningPage(self.state)
        self.watching = WatchPage()
        for page in (self._editing, self.play, self.summoning, self.watching):
            self.addWidget(page)
        self.state.edit_requested.connect(self._apply)
        self.editor.images_added.connect(self._keep_images)
        self.editor.tool_changed.connect(self._show_hint)
        self.editor.summon_requested.connect(self.summon)
        self.editor.canvas.hovered.connect(self._show_cell)
        self.play.closed.connect(self.edit)
        self.play.finished.connect(self._record)
        self.play.submit_requested.connect(self.submit)
        self.summoning.closed.connect(self.edit)
        self.watching.closed.connect(self.edit)
        self.answer.review_requested.connect(actions["go.review"].trigger)
        self.pins.changed.connect(self.editor.canvas.update)
        self.pins.chosen.connect(self._show_thread)
        link.changed.connect(self._show_progress)

    def show_tab(self, tab: BossTab | None) -> None:
        canvas, old, self.tab = self.editor.canvas, self.tab, None
        if old is not None:
            canvas.cancel_gesture()
            old.camera = None if canvas.is_fitted else canvas.camera
            old.viewpoint = self.editor.viewpoint
            old.notices.hide()
            old.document.changed.disconnect(self._follow)
            old.standing.changed.disconnect(self._show_standing)
        self.tab = tab
        if tab is not None:
            self._notices.insertWidget(0, tab.notices)
            tab.notices.show()
            tab.document.changed.connect(self._follow)
            tab.standing.changed.connect(self._show_standing)
            self.editor.history.setStack(tab.document.undo_stack)
            self.editor.history.setEmptyLabel(tab.document.beginning)
            self._follow(Change.ALL)
            self.editor.resume(tab.viewpoint)
            self._show_standing()
            canvas.look_through(tab.camera) if tab.camera else canvas.fit()
            self._status.zoom.clear()
        self.edit()

    def edit(self) -> None:
        self._turn_to(self._editing)

    def fight(self) -> None:
        finish_typing()
        try:
            self.play.start(self.state.room, self.state.images, self.state.ruleset)
        except InputError as error:
            show_error(self, tr("The boss cannot be fought"), error)
        else:
            self._turn_to(self.play)

    def summon(self) -> None:
        finish_typing()
        self._turn_to(self.summoning)
        self.summoning.start()

    def submit(self) -> None:
        finish_typing()
        if self.tab is not None and self._why_not_submit() is None:
            self.edit()
            document = self.tab.document
            open_submit_dialog(
                self, self._link, document.level, document.images, self.win, document.path
            )

    def why_not_edit(self) -> str | None:
        is_editing = self.tab is None or self.currentWidget() is self._editing
        return self._why_no_boss() if is_editing else tr("Go back to the editor first.")

    def _why_no_boss(self) -> str | None:
        return tr("Open a boss first.") if self.tab is None else None

    def _why_no_win(self) -> str | None:
        if self.tab is None or self.win is not None:
            return self._why_no_boss()
        if self.tab in self._once_won:
            return tr("Edited since your win, so the proof is void. Fight it again, or undo.")
        return tr("Not beaten yet. Win against this version in a test first.")

    def _why_not_submit(self) -> str | None:
        if self.tab is None:
            return self._why_no_boss()
        if errors := sum(problem.is_error for problem in self.tab.standing.problems):
            return trn(
                "Fix {n} error before submitting.", "Fix {n} errors before submitting.", errors
            )
        unchecked = None if self.tab.standing.is_checked else tr("Checking…")
        return self._why_no_win() or unchecked or self._link.why_cannot_submit()

    def _watch_win(self) -> None:
        if self.win is not None:
            state = self.state
            self._turn_to(self.watching)
            self.watching.viewer.load(arena_room(state.boss), self.win, state.images, state.ruleset)

    def _record(self, replay: Replay) -> None:
        if self.tab is None or self.play.attempt is None:
            return
        try:
            self._proofs.keep(self.play.attempt.room, replay, self.tab.standing.ruleset)
        except InputError as error:
            text = tr("The clear counts, but only until you quit. {cause}", cause=error)
            self.tab.banner.say(text, tone="warning")
        self._find_win()

    def _find_win(self) -> None:
        if self.tab is not None:
            room = arena_room(self.tab.document.level)
            self.win = self._proofs.proof_of(room, self.tab.standing.ruleset)
            if self.win is not None:
                self._once_won.add(self.tab)
            self._show_progress()

    def _why_no_step(self, back: bool) -> str | None:
        if self.tab is None or self.why_not_edit():
            return self.why_not_edit()
        stack = self.tab.document.undo_stack
        if back:
            return None if stack.canUndo() else tr("Nothing to undo.")
        return None if stack.canRedo() else tr("Nothing to redo.")

    def _step(self, back: bool) -> None:
        if self.tab is not None and not self.editor.canvas.cancel_gesture():
            stack = self.tab.document.undo_stack
            stack.undo() if back else stack.redo()

    def _apply(self, title: str, change: Callable[[Boss], Boss], merge: object) -> None:
        if self.tab is not None and not self.tab.document.edit(title, change, merge):
            self.state.changed.emit()  # So that the inputs show the value that was kept.

    def _turn_to(self, page: QWidget) -> None:
        self.setCurrentWidget(page)
        self.setFocusProxy(self.editor.canvas if page is self._editing else page)
        if page is not self.play:
            self.play.stop()
        if page is not self.summoning:
            self.summoning.stop()
        if page is not self.watching:
            self.watching.viewer.clear()
        if self.tab is not None:
            self.setFocus()
            self._status.show_view(page is self._editing)
            self._show_hint()
        self._actions.refresh()

    def _follow(self, change: Change) -> None:
        if self.tab is not None and change & Change.ROOM:
            document, state = self.tab.document, self.state
            state.show(document.level, document.images, self.tab.standing.ruleset)
            self._status.extent.setText(f"{state.room.width} × {state.room.height}")
        if self.tab is not None and change & (Change.SETTLED | Change.FILE):
            for follower in (self.answer, self.pins):
                follower.follow(self.tab.document.path, self.tab.document.level)
        self._find_win()
        self._actions.refresh()

    def _show_standing(self) -> None:
        if self.tab is not None:
            self.editor.show_problems(self.tab.standing.problems)
            self._find_win()

    def _show_progress(self) -> None:
        if self.tab is None:
            return
        self._status.show_standing(*self._progress(self.tab))
        attempt = self.play.attempt
        if attempt and attempt.session.outcome is Outcome.CLEARED:
            why_not = self._why_not_submit()
            if self.win is None and self.state.variant != PLAIN:
                why_not = tr("A proof is a win with no tribute, at the first rarity and wave.")
            self.play.set_submit_blocker(why_not)
        self._actions.refresh()

    def _progress(self, tab: BossTab) -> tuple[str, str]:
        """One line for the status bar, and the theme's colour for it."""
        checks, tone = tab.standing.summary()
        if submitted := submitted_standing(self._link, tab.document.level):
            return submitted
        if tone == "error":
            return checks, tone
        if self.win is None and tab in self._once_won:
            return tr("Proof void: edited since the win. Fight again, or undo."), "warning"
        if self.win is None:
            return tr("{checks} · Beat it in a test to submit it", checks=checks), tone
        if why_not := self._link.why_cannot_submit():
            return tr("Beaten. {reason}", reason=why_not), "warning"
        return tr("Beaten in {time}: ready to submit", time=clock(self.win.ticks)), "success"

    def _show_thread(self, thread: Thread) -> None:
        if thread.part is not None:
            phase = "phases", thread.part[0]
            attack = ("attacks", thread.part[1]) if thread.part[1:] else ()
            self.editor.subject.choose((*phase, *attack))
        elif thread.cell is not None:
            self.editor.canvas.reveal(thread.cell)

    def _keep_images(self, images: Images) -> None:
        if self.tab is not None:
            self.tab.document.add_images(images)

    def _show_hint(self) -> None:
        if self.tab is not None:
            self._status.show_hint("" if self.why_not_edit() else self.editor.tool.hint())

    def _show_cell(self, cell: Cell | None) -> None:
        inside = cell is not None and self.state.room.contains(cell)
        self._status.cell.setText(f"{cell[0]}, {cell[1]}" if cell and inside else "")
