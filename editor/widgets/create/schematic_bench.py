"""Where the schematic in front is worked on: edited, flattened and submitted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from editor.documents.base import Change
from editor.documents.room_file import RoomFile
from editor.tools.layer import Cut
from editor.widgets.common import column
from editor.widgets.create.saving import finish_typing
from editor.widgets.create.schematic_saving import SchematicSaver
from editor.widgets.create.tab import SchematicTab
from editor.widgets.review.requests import RequestedChanges
from editor.widgets.review.status import SubmissionBanner, submitted_standing
from editor.widgets.review.submit import open_submit_dialog
from editor.widgets.schematic.blocks import block_text, place_text, size_text
from editor.widgets.schematic.editor import SchematicEditor
from editor.widgets.schematic.iso_view import Mark
from editor.widgets.schematic.state import SchematicState
from review.records import Thread
from runtime.errors import InputError
from runtime.i18n import tr, trn
from runtime.levels.schematic.box import Position
from runtime.levels.schematic.edit.rooms import flatten_layer

if TYPE_CHECKING:
    from editor.widgets.create.workspace import CreateWorkspace


class SchematicBench(QWidget):
    def __init__(self, tab: SchematicTab, home: CreateWorkspace) -> None:
        super().__init__()
        self.tab: SchematicTab | None = None
        self._home = home
        self._status = home.status
        actions = home.commands
        self.state = state = SchematicState(self, tab.document, tab.standing)
        with actions.scoped("schematic"):
            self.editor = SchematicEditor(state, actions, home.settings, self.why_not_edit)
            actions.bind("room.submit", self.submit, self._why_not_submit)
            actions.bind("schematic.flatten", self._flatten, self._why_not_flatten)
            actions.bind("room.test", self.setFocus, self._why_not_test)
        self.answer = SubmissionBanner(home.link)
        self.pins = RequestedChanges(self.editor, home.link)
        self._notices = column(self.answer, spacing=0)
        self.setLayout(column(self._notices, self.editor, spacing=0))
        self.setFocusProxy(self.editor.canvas)
        state.changed.connect(self._follow)
        state.standing_changed.connect(self._show_standing)
        state.tool_changed.connect(self._show_hint)
        home.link.changed.connect(self._show_standing)
        self.editor.hovered.connect(self._show_block)
        self.editor.materials.export_requested.connect(self._export_materials)
        self.pins.changed.connect(self._show_pins)
        self.pins.chosen.connect(self._show_thread)
        self.answer.review_requested.connect(actions["go.review"].trigger)

    def show_tab(self, tab: SchematicTab | None) -> None:
        canvas, old, self.tab = self.editor.canvas, self.tab, tab
        if old is not None:
            canvas.cancel_gesture()
            self.state.tool.cancel()
            old.camera = None if canvas.is_fitted else canvas.camera
            old.viewpoint = self.state.viewpoint
            old.notices.hide()
            self._status.show_block("", "")
        if tab is not None:
            self._notices.insertWidget(0, tab.notices)
            tab.notices.show()
            self.state.show_document(tab.document, tab.standing, tab.viewpoint)
            self.editor.fit()
            if tab.camera:
                canvas.look_through(tab.camera)
            self._status.show_view(True)
            self._status.zoom.clear()
            self._show_hint()
            self.setFocus()

    def submit(self) -> None:
        finish_typing()
        document = self.state.document
        open_submit_dialog(self, self._home.link, document.level, {}, None, document.path)

    def why_not_edit(self) -> str | None:
        return tr("Open a schematic first.") if self.tab is None else None

    def _why_not_test(self) -> str:
        return self.why_not_edit() or tr(
            "A schematic is not played. Make it a boss's arena, or flatten a layer into a room."
        )

    def _why_not_submit(self) -> str | None:
        if errors := sum(problem.is_error for problem in self.state.standing.problems):
            return self.why_not_edit() or trn(
                "Fix {n} error before submitting.", "Fix {n} errors before submitting.", errors
            )
        return self.why_not_edit() or self._home.link.why_cannot_submit()

    def _why_not_flatten(self) -> str | None:
        is_level = self.state.layer.cut is Cut.TOP
        return self.why_not_edit() or (None if is_level else tr("Go to the top cut first."))

    def _flatten(self) -> None:
        state = self.state
        try:
            room = flatten_layer(state.level, state.layer.index)
        except InputError as error:
            self._status.notify(str(error))
        else:
            beginning = tr("Flattened {name}", name=state.document.title)
            self._home.add_level(RoomFile(room), unsaved=True, beginning=beginning)

    def _export_materials(self, data: bytes) -> None:
        saver = SchematicSaver(self, self._home.settings)
        if path := saver.export_table(self.state.document, data):
            self._status.notify(tr("Exported {name}", name=path.name), "success")

    def _follow(self, change: Change) -> None:
        document = self.state.document
        if self.tab is not None and change & (Change.SETTLED | Change.FILE):
            self._status.extent.setText(size_text(document.level.size))
            for follower in (self.answer, self.pins):
                follower.follow(document.path, document.level)

    def _show_thread(self, thread: Thread) -> None:
        if thread.block is not None:
            self.state.reveal(thread.block)

    def _show_pins(self) -> None:
        pins = [
            Mark(thread.block, "success" if thread.changed else "warning", str(number))
            for number, thread in self.pins.open_threads
            if thread.block
        ]
        self.editor.show_pins(pins)

    def _show_standing(self) -> None:
        if self.tab is not None:
            submitted = submitted_standing(self._home.link, self.state.level)
            self._status.show_standing(*submitted or self.tab.standing.summary())
            self._home.commands.refresh()

    def _show_hint(self) -> None:
        if self.tab is not None:
            self._status.show_hint(self.state.tool.hint())

    def _show_block(self, position: Position | None) -> None:
        level = self.state.level
        if self.tab is not None and position and level.box.holds(position):
            block = level.state_at(position)
            name = tr("air") if block.is_air else block_text(block)
            self._status.show_block(place_text(position), name)
        else:
            self._status.show_block("", "")
