"""Gets names into the recovery copy while they are still being typed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit

from editor.documents.document import RoomDocument
from editor.widgets.room.state import EditorState
from runtime.levels.edit.things import placement_of
from runtime.levels.edit.types import rename_type
from runtime.levels.room import Room

Naming = Callable[[RoomDocument, str, Room], Room]


def keep_draft(field: QLineEdit, state: EditorState, naming: Naming) -> None:
    field.textEdited.connect(
        lambda text: state.document.set_draft(partial(naming, state.document, text))
    )
    field.editingFinished.connect(lambda: state.document.set_draft(None))


def name_room(document: RoomDocument, name: str, room: Room) -> Room:
    return room.changed(name=name)


def name_selected_type(document: RoomDocument, name: str, room: Room) -> Room:
    chosen = document.selection.monsters
    return rename_type(room, placement_of(room, chosen[0]).type, name) if chosen else room
