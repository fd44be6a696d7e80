"""The changes that moderators asked of the room being edited: pins on the canvas, and a list."""

from editor.documents.document import Change
from editor.queue_link import QueueLink
from editor.widgets.review.requests import RequestedChanges
from editor.widgets.room.editor import RoomEditor
from review.records import Thread


class Pins(RequestedChanges):
    def __init__(self, editor: RoomEditor, link: QueueLink) -> None:
        super().__init__(editor, link)
        self._state = editor.state
        editor.canvas.layers.append(self.paint_pins)
        editor.state.changed.connect(self._follow_edit)
        self.changed.connect(editor.canvas.update)
        self.chosen.connect(self._reveal)
        self._follow_edit(Change.FILE)

    def _follow_edit(self, change: Change) -> None:
        if change & (Change.SETTLED | Change.FILE):
            self.follow(self._state.document.path, self._state.room)

    def _reveal(self, thread: Thread) -> None:
        if thread.cell and self._state.room.contains(thread.cell):
            self._state.surface.select_thing_at(thread.cell)
            self._state.reveal(thread.cell)
