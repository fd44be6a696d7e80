"""An open room: its state, its undo history and its one change event."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Flag, auto
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from editor.documents.room_file import RoomFile, fingerprint_of, write_room_file
from editor.documents.step_titles import step_title
from runtime.errors import InputError
from runtime.formats.images import Images
from runtime.i18n import tr
from runtime.levels.edit.selection import Selection
from runtime.levels.room import Room

Edited = Room | tuple[Room, Selection]


class Change(Flag):
    MAP = auto()
    THINGS = auto()
    TYPES = auto()
    """The monster types or their images."""
    LOOKS = auto()
    """The room's name or galaxy."""
    SELECTION = auto()
    GROUP = auto()
    """Another group is the current one."""
    FILE = auto()
    """The path, or whether there are unsaved edits."""
    HISTORY = auto()
    """What can be undone or redone."""
    SETTLED = auto()
    """The room has changed, and no drag is under way."""

    ROOM = MAP | THINGS | TYPES | LOOKS
    ALL = ROOM | SELECTION | GROUP | FILE | HISTORY | SETTLED


@dataclass(frozen=True)
class _State:
    room: Room
    selection: Selection = field(default_factory=Selection)
    group: int = 0

    def valid(self) -> "_State":
        group = max(0, min(self.group, len(self.room.groups) - 1))
        return _State(self.room, self.selection.valid_in(self.room), group)


class _Step(QUndoCommand):
    """Every undo step is the state before and the state after. Rooms share what is unchanged."""

    def __init__(
        self, title: str, show: Callable[[_State], None], old: _State, new: _State, merge: object
    ) -> None:
        super().__init__(step_title(title, old.room, new.room))
        self._title = title
        self._show = show
        self._old = old
        self._new = new
        self._merge = merge

    def undo(self) -> None:
        self._show(self._old)

    def redo(self) -> None:
        self._show(self._new)

    def id(self) -> int:
        return -1 if self._merge is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Step) or other._merge != self._merge:
            return False
        self._new = other._new
        self.setText(step_title(self._title, self._old.room, self._new.room))
        self.setObsolete(self._new.room == self._old.room)
        return True


class RoomDocument(QObject):
    changed = Signal(Change)
    refused = Signal(str)
    """An edit was not possible, and this is why."""
    drafted = Signal()

    def __init__(self, file: RoomFile, unsaved: bool = False) -> None:
        """`unsaved` marks work that exists nowhere else, such as an import or a recovery."""
        super().__init__()
        self.file = file
        """As last read or written."""
        self.images: Images = dict(file.images)
        self.undo_stack = QUndoStack(self)
        self.beginning = tr("Opened {name}", name=file.title)
        """What the history calls the room before its first step."""
        self.draft: Room | None = None
        """The room as it would be if what is being typed were applied."""
        self._state = _State(file.room)
        self._before_drag: _State | None = None
        if unsaved:
            self.undo_stack.resetClean()
        self.undo_stack.cleanChanged.connect(self._announce_file)
        self.undo_stack.indexChanged.connect(self._announce_history)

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
    def path(self) -> Path | None:
        return self.file.path

    @property
    def title(self) -> str:
        return self.snapshot().title

    @property
    def is_modified(self) -> bool:
        return not self.undo_stack.isClean()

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
            self.undo_stack.push(_Step(title, self._show, old, new, merge))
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
                self.undo_stack.push(_Step(title, self._show, old, self._state, None))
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

    def add_images(self, images: Images) -> None:
        """Makes images available as sprites. Saving writes those in use beside the room."""
        if added := {name: data for name, data in images.items() if name not in self.images}:
            self.images = {**self.images, **added}
            self.changed.emit(Change.TYPES)

    def reload(self, file: RoomFile) -> None:
        """Takes what is now on disk, as a step that can be undone."""
        self.file = file
        self.images = {**self.images, **file.images}
        self.edit(tr("Reload from disk"), lambda _: file.room)
        self.undo_stack.setClean()
        self.changed.emit(Change.TYPES | Change.FILE)

    def overrule(self, file: RoomFile) -> None:
        """Keeps what is open over this version on disk, which a save then replaces unasked."""
        self.file = replace(self.file, fingerprint=file.fingerprint)
        self.undo_stack.resetClean()
        self._announce_file()

    def snapshot(self) -> RoomFile:
        return replace(self.file, room=self.room, images=self.images)

    def changed_on_disk(self) -> bool:
        return self.path is not None and fingerprint_of(self.path) not in (
            "",
            self.file.fingerprint,
        )

    def save(self, path: Path) -> None:
        """Raises InputError, with the old file whole and the edits still here."""
        self.cancel_drag()
        # A typed file that has not been edited keeps its own layout.
        is_as_read = path == self.path and not self.is_modified
        if not is_as_read or fingerprint_of(path) != self.file.fingerprint:
            self.file = write_room_file(self.snapshot(), path)
        self.undo_stack.setClean()
        self._announce_file()

    def _announce_file(self) -> None:
        self.changed.emit(Change.FILE)

    def _announce_history(self) -> None:
        self.changed.emit(Change.HISTORY)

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
