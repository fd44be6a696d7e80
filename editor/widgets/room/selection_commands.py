"""The commands that act on the selection, or on the stamp in hand."""

from collections.abc import Callable
from functools import partial

from editor.actions import Actions
from editor.actions.registry import WhyNot
from editor.documents.document import RoomDocument
from editor.documents.stamps import StampFile, copy_to_clipboard, stamp_on_clipboard
from editor.tools.base import Combine, Tool
from editor.tools.stamp import StampTool
from editor.widgets.room.state import EditorState
from runtime.errors import InputError
from runtime.i18n import tr
from runtime.levels.area import Area
from runtime.levels.edit.selection import Selection, delete, shift, turn
from runtime.levels.edit.stamp import cut_stamp, put_stamp, turn_room
from runtime.levels.edit.things import things
from runtime.levels.isometry import Turn
from runtime.levels.room import Room

_TURNS = {
    "edit.flip_x": Turn.FLIP_X,
    "edit.flip_y": Turn.FLIP_Y,
    "edit.rotate": Turn.RIGHT,
    "edit.rotate_back": Turn.LEFT,
}


class SelectionCommands:
    def __init__(
        self,
        state: EditorState,
        actions: Actions,
        why_not: WhyNot,
        arrow: Tool,
        save_stamp: Callable[[StampFile], None],
    ) -> None:
        self._state = state
        self._why_not = why_not
        self._arrow = arrow
        self._save_stamp = save_stamp
        actions.bind("edit.cut", self._cut, self._why_no_selection)
        actions.bind("edit.copy", self._copy, self._why_no_selection)
        actions.bind("edit.paste", self._paste, why_not)
        actions.bind("edit.duplicate", self._duplicate, self._why_no_selection)
        actions.bind("edit.delete", partial(self._delete, tr("Delete")), self._why_no_selection)
        actions.bind("edit.save_stamp", self._keep_as_stamp, self._why_no_selection)
        actions.bind("edit.select_all", self._select_all, why_not)
        actions.bind("edit.select_none", self.escape, why_not)
        for id, how in _TURNS.items():
            actions.bind(id, partial(self._turn, actions.title(id), how), self._why_nothing_to_turn)

    @property
    def _document(self) -> RoomDocument:
        return self._state.document

    def escape(self) -> None:
        """Drops the stamp in hand, or else the selection, or else takes the arrow."""
        if isinstance(self._state.tool, StampTool) or not self._document.selection:
            self._state.use(self._arrow)
        else:
            self._document.select(Selection())

    def nudge(self, dx: int, dy: int) -> bool:
        selection = self._document.selection
        if selection:
            move = partial(shift, selection=selection, dx=dx, dy=dy)
            self._document.edit(tr("Move"), move, merge=("nudge", selection.things))
        return bool(selection)

    def _why_no_selection(self) -> str | None:
        return self._why_not() or (
            None if self._document.selection else tr("Select something first.")
        )

    def _why_nothing_to_turn(self) -> str | None:
        return (
            self._why_not() if isinstance(self._state.tool, StampTool) else self._why_no_selection()
        )

    def _selected(self) -> StampFile | None:
        stamp = cut_stamp(self._document.room, self._document.selection)
        return StampFile(stamp, self._document.images) if stamp else None

    def _copy(self) -> None:
        if file := self._selected():
            copy_to_clipboard(file)

    def _cut(self) -> None:
        self._copy()
        self._delete(tr("Cut"))

    def _delete(self, title: str) -> None:
        self._state.tool_changed.emit()  # Ends any drag, whose selection this would outdate.
        selection = self._document.selection
        self._document.edit(title, lambda room: (delete(room, selection), Selection()))

    def _paste(self) -> None:
        try:
            file = stamp_on_clipboard()
        except InputError as error:
            self._document.refused.emit(str(error))
            return
        self._hand_over(file)

    def _hand_over(self, file: StampFile) -> None:
        self._state.use(StampTool(self._state.surface, file, partial(self._state.use, self._arrow)))

    def _duplicate(self) -> None:
        """Puts a copy beside the selection, on the first side with room for it, or in hand."""
        if (file := self._selected()) is None:
            return
        document, room = self._document, self._document.room
        left, top, width, height = document.selection.bounds(room)
        sides = [
            (left + width, top),
            (left, top + height),
            (left - width, top),
            (left, top - height),
        ]
        fitting = (
            (x, y)
            for x, y in sides
            if room.contains((x, y)) and room.contains((x + width - 1, y + height - 1))
        )
        if (corner := next(fitting, None)) is None:
            self._hand_over(file)
            document.refused.emit(tr("No side has room for the copy. Click where it goes."))
            return
        document.edit(
            tr("Duplicate"), lambda room: put_stamp(room, file.stamp, corner, document.group)
        )

    def _keep_as_stamp(self) -> None:
        if file := self._selected():
            self._save_stamp(file)

    def _select_all(self) -> None:
        self._state.surface.select(_whole(self._document.room), Combine.REPLACE)

    def _turn(self, title: str, how: Turn) -> None:
        tool = self._state.tool
        self._state.tool_changed.emit()
        selection = self._document.selection
        if isinstance(tool, StampTool):
            tool.turn(how)
        elif selection.area == _whole(self._document.room):
            self._document.edit(title, partial(_turn_whole, how))
        else:
            self._document.edit(title, partial(turn, selection=selection, how=how))


def _whole(room: Room) -> Area:
    return Area.rectangle((0, 0), (room.width - 1, room.height - 1))


def _turn_whole(how: Turn, room: Room) -> tuple[Room, Selection]:
    room, _ = turn_room(room, how)
    return room, Selection(_whole(room), frozenset(thing for thing, _ in things(room)))
