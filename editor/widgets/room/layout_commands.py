"""The commands that reshape the whole map."""

from PySide6.QtWidgets import QWidget

from editor.actions import Actions
from editor.actions.registry import WhyNot
from editor.widgets.room.state import EditorState


def bind_layout_commands(
    parent: QWidget, state: EditorState, actions: Actions, why_not: WhyNot
) -> None:
    pass
