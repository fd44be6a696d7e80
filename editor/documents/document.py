"""An open room: what is selected in it, and edits that may be dragged out."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from editor.documents.base import Change, Document, Step
from editor.documents.room_file import RoomFile
from editor.documents.step_titles import step_title
from runtime.errors import InputError
from runtime.levels.edit.selection import Selection
from runtime.levels.room import Room

__all__ = ["Change", "RoomDocument"]

Edited = Room | tuple[Room, Selection]


@dataclass(frozen=True)
class _State:
    room: Room
    selection: Selection = field(default_factory=Selection)
    group: int = 0

    def valid(self) -> "_State":
        group = max(0, min(self.group, len(self.room.groups) - 1))
        return _State(self.room, self.selection.valid_in(self.room), group)


def _describe(title: str, old: _State, new: _State) -> str | None:
    return None if old.room == new.room else step_title(title, old.room, new.room)


class RoomDocument(Document[Room]):
    def __init__(self, file: RoomFile, unsaved: bool = False) -> None:
        super().__init__(file, unsaved)
        self._state = _State(file.room)
        self._before_drag: _State | None = None

    @property
    def level(self) -> Room:
        return self._state.room

    @property
    def room(self) -> Room:
        return self._state.room

    @property
    def selection(self) -> Selection:
        return self._state.selection

    @property
    def group(self) -> int:
        """The index of the group that new monsters join."""
        return self._state.group

    @property
    def is_dragging(self) -> bool:
        return self._before_drag is not None

    def select(self, selection: Selection, group: int | None = None) -> None:
        """Choosing is no undo step, though each step brings back the choice that went with it."""
        self._show(_State(self.room, selection, self.group if group is None else group).valid())

    def edit(
        self,
        title: str,
        change: Callable[[Room], Edited],
        *,
        group: int | None = None,
        merge: object = None,
    ) -> bool:
        """Makes one undo step. Steps in a row with an equal `merge` key become one.

        `change` gives the new room, with or without a new selection. It may raise InputError.
        """
        self.cancel_drag()
        old = self._state
        new = self._after(old, change, group)
        if new is None:
            return False
        if new.room == old.room:
            self._show(replace(new, room=old.room))
        else:
            self.undo_stack.push(Step(partial(_describe, title), self._show, old, new, merge))
        return True

    def drag(self, change: Callable[[Room], Edited], *, from_start: bool = False) -> None:
        """Shows part of an edit that `end_drag` will make one step.

        With `from_start` it replaces the parts before it, and does not add to them.
        """
        self._before_drag = self._before_drag or self._state
        if new := self._after(self._before_drag if from_start else self._state, change, None):
            self._show(new)

    def end_drag(self, title: str) -> None:
        old, self._before_drag = self._before_drag, None
        if old is not None:
            if old.room != self.room:
                self.undo_stack.push(
                    Step(partial(_describe, title), self._show, old, self._state, None)
                )
            self.changed.emit(Change.SETTLED)

    def cancel_drag(self) -> None:
        old, self._before_drag = self._before_drag, None
        if old is not None:
            self._show(old)
            self.changed.emit(Change.SETTLED)

    def set_draft(self, change: Callable[[Room], Room] | None) -> None:
        """Notes an edit that is still being typed, for the recovery copy."""
        before, self.draft = self.draft, None
        with suppress(InputError):
            self.draft = change(self.room) if change else None
        if self.draft is not before:
            self.drafted.emit()

    def _after(
        self, state: _State, change: Callable[[Room], Edited], group: int | None
    ) -> _State | None:
        try:
            edited = change(state.room)
        except InputError as error:
            self.refused.emit(str(error))
            return None
        room, selection = edited if isinstance(edited, tuple) else (edited, state.selection)
        return _State(room, selection, state.group if group is None else group).valid()

    def _show(self, new: _State) -> None:
        old, self._state = self._state, new
        was, now = old.room, new.room
        change = Change(0)
        for flag, differs in (
            (Change.MAP, was.map != now.map),
            (Change.THINGS, (was.groups, was.bonuses) != (now.groups, now.bonuses)),
            (Change.TYPES, was.monsters != now.monsters),
            (Change.LOOKS, (was.name, was.background) != (now.name, now.background)),
            (Change.SELECTION, old.selection != new.selection),
            (Change.GROUP, old.group != new.group),
        ):
            if differs:
                change |= flag
        if change & Change.ROOM:
            self.draft = None
        if change & Change.ROOM and not self.is_dragging:
            change |= Change.SETTLED
        if change:
            self.changed.emit(change)
