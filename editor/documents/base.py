"""What every open level has: its file, its undo history and its one change event."""

from collections.abc import Callable
from dataclasses import replace
from enum import Flag, auto
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from editor.documents.level_file import LevelFile, LevelT, fingerprint_of
from runtime.formats.images import Images
from runtime.i18n import tr

StateT = TypeVar("StateT")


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


class Step(QUndoCommand, Generic[StateT]):
    """Every undo step is the state before and the state after. Levels share what is unchanged."""

    def __init__(
        self,
        describe: Callable[[StateT, StateT], str | None],
        show: Callable[[StateT], None],
        old: StateT,
        new: StateT,
        merge: object,
    ) -> None:
        """`describe` gives the step's title, or None if two states hold the same level."""
        super().__init__(describe(old, new) or "")
        self._describe = describe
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
        if not isinstance(other, Step) or other._merge != self._merge:
            return False
        self._new = other._new
        title = self._describe(self._old, self._new)
        self.setText(title or "")
        self.setObsolete(title is None)
        return True


class Document(QObject, Generic[LevelT]):
    changed = Signal(Change)
    refused = Signal(str)
    """An edit was not possible, and this is why."""
    drafted = Signal()

    def __init__(self, file: LevelFile[LevelT], unsaved: bool = False) -> None:
        """`unsaved` marks work that exists nowhere else, such as an import or a recovery."""
        super().__init__()
        self.file: LevelFile[LevelT] = file
        """As last read or written."""
        self.images: Images = dict(file.images)
        self.undo_stack = QUndoStack(self)
        self.beginning = tr("Opened {name}", name=file.title)
        """What the history calls the level before its first step."""
        self.draft: LevelT | None = None
        """The level as it would be if what is being typed were applied."""
        if unsaved:
            self.undo_stack.resetClean()
        self.undo_stack.cleanChanged.connect(self._announce_file)
        self.undo_stack.indexChanged.connect(self._announce_history)

    @property
    def level(self) -> LevelT:
        raise NotImplementedError

    def edit(self, title: str, change: Callable[[LevelT], LevelT]) -> bool:
        """Makes one undo step. False if `change` raised InputError."""
        raise NotImplementedError

    @property
    def is_dragging(self) -> bool:
        return False

    @property
    def pause_ms(self) -> int:
        """How long to put off checks and copies, which on a large level would slow the edits."""
        return 0

    def cancel_drag(self) -> None:
        """Takes back an edit that is under way, if there can be one."""

    def reload(self, file: LevelFile[LevelT]) -> None:
        """Takes what is now on disk, as a step that can be undone."""
        self.file = file
        self.images = {**self.images, **file.images}
        self.edit(tr("Reload from disk"), lambda _: file.level)
        self.undo_stack.setClean()
        self.changed.emit(Change.TYPES | Change.FILE)

    def snapshot(self) -> LevelFile[LevelT]:
        return replace(self.file, level=self.level, images=self.images)

    @property
    def path(self) -> Path | None:
        return self.file.path

    @property
    def title(self) -> str:
        return self.snapshot().title

    @property
    def is_modified(self) -> bool:
        return not self.undo_stack.isClean()

    def add_images(self, images: Images) -> None:
        """Makes images available as sprites. Saving writes those in use beside the room."""
        if added := {name: data for name, data in images.items() if name not in self.images}:
            self.images = {**self.images, **added}
            self.changed.emit(Change.TYPES)

    def overrule(self, file: LevelFile[LevelT]) -> None:
        """Keeps what is open over this version on disk, which a save then replaces unasked."""
        self.file = replace(self.file, fingerprint=file.fingerprint)
        self.undo_stack.resetClean()
        self._announce_file()

    def changed_on_disk(self) -> bool:
        found = fingerprint_of(self.path, self.file.limit) if self.path else ""
        return found not in ("", self.file.fingerprint)

    def save(self, path: Path) -> None:
        """Raises InputError, with the old file whole and the edits still here."""
        self.cancel_drag()
        self.note_saved(self.file if self.is_stored_at(path) else self.snapshot().write(path))

    def is_stored_at(self, path: Path) -> bool:
        """A file that has not been edited is not written again, so it keeps its own layout."""
        is_as_read = path == self.path and not self.is_modified
        return is_as_read and fingerprint_of(path, self.file.limit) == self.file.fingerprint

    def note_saved(self, file: LevelFile[LevelT]) -> None:
        self.file = file
        self.undo_stack.setClean()
        self._announce_file()

    def _announce_file(self) -> None:
        self.changed.emit(Change.FILE)

    def _announce_history(self) -> None:
        self.changed.emit(Change.HISTORY)
