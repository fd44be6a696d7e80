"""The commands that reshape the whole map. Their dialogs are imported when first asked for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from editor.actions import Actions
from editor.actions.registry import WhyNot
from editor.widgets.room.state import EditorState
from runtime.levels.edit.selection import Selection

if TYPE_CHECKING:
    from editor.widgets.room.layout.dialog import LayoutDialog


def bind_layout_commands(
    parent: QWidget, state: EditorState, actions: Actions, why_not: WhyNot
) -> None:
    def offer(id: str, dialog: LayoutDialog) -> None:
        document = dialog.document

        def apply() -> None:
            change = dialog.change()
            size = document.room.width, document.room.height
            document.edit(actions.title(id), lambda room: (change(room), Selection()))
            if size != (document.room.width, document.room.height):
                actions["view.fit"].trigger()

        dialog.accepted.connect(apply)
        dialog.open()

    def resize() -> None:
        from editor.widgets.room.layout.resize_dialog import ResizeDialog

        offer("room.resize", ResizeDialog(parent, state.document))

    def generate() -> None:
        from editor.widgets.room.layout.generate_dialog import GenerateDialog

        offer("room.generate", GenerateDialog(parent, state.document))

    actions.bind("room.resize", resize, why_not)
    actions.bind("room.generate", generate, why_not)
