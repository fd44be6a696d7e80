"""Where the boss in front is worked on: edited, fought and summoned."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from editor.actions import Actions
from editor.documents.base import Change
from editor.settings import Settings
from editor.widgets.boss.editor import BossEditor
from editor.widgets.boss.state import BossState
from editor.widgets.boss.summoning.page import SummoningPage
from editor.widgets.common import column, framed, show_error
from editor.widgets.create.saving import finish_typing
from editor.widgets.create.status import RoomStatus
from editor.widgets.create.tab import BossTab
from editor.widgets.play import PlayPage
from runtime.errors import InputError
from runtime.formats.images import Images
from runtime.i18n import tr
from runtime.levels.boss import Boss
from runtime.levels.fields import Cell


class BossBench(QStackedWidget):
    def __init__(
        self, tab: BossTab, actions: Actions, settings: Settings, status: RoomStatus
    ) -> None:
        super().__init__()
        self.tab: BossTab | None = None
        self._actions = actions
        self._status = status
        self.state = BossState(self, tab.document.level, tab.standing.ruleset)
        with actions.scoped("boss"):
            self.editor = BossEditor(self.state, actions, settings, self.why_not_edit)
            actions.bind("edit.undo", partial(self._step, True), partial(self._why_no_step, True))
            actions.bind("edit.redo", partial(self._step, False), partial(self._why_no_step, False))
            actions.bind("room.test", self.fight, self._why_no_boss)
            actions.bind(
                "room.submit", self.edit, lambda: tr("Place the boss in a room, and submit that.")
            )
        self._notices = column(spacing=0)
        self._editing = framed(column(self._notices, self.editor, spacing=0))
        self.play = PlayPage()
        self.summoning = SummoningPage(self.state)
        for page in (self._editing, self.play, self.summoning):
            self.addWidget(page)
        self.state.edit_requested.connect(self._apply)
        self.editor.images_added.connect(self._keep_images)
        self.editor.tool_changed.connect(self._show_hint)
        self.editor.summon_requested.connect(self.summon)
        self.editor.canvas.hovered.connect(self._show_cell)
        self.play.closed.connect(self.edit)
        self.summoning.closed.connect(self.edit)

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
            self._notices.addWidget(tab.notices)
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

    def why_not_edit(self) -> str | None:
        is_editing = self.tab is None or self.currentWidget() is self._editing
        return self._why_no_boss() if is_editing else tr("Go back to the editor first.")

    def _why_no_boss(self) -> str | None:
        return tr("Open a boss first.") if self.tab is None else None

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
        self._actions.refresh()

    def _show_standing(self) -> None:
        if self.tab is not None:
            self.editor.show_problems(self.tab.standing.problems)
            self._status.show_standing(*self.tab.standing.summary())

    def _keep_images(self, images: Images) -> None:
        if self.tab is not None:
            self.tab.document.add_images(images)

    def _show_hint(self) -> None:
        if self.tab is not None:
            self._status.show_hint("" if self.why_not_edit() else self.editor.tool.hint())

    def _show_cell(self, cell: Cell | None) -> None:
        inside = cell is not None and self.state.room.contains(cell)
        self._status.cell.setText(f"{cell[0]}, {cell[1]}" if cell and inside else "")
