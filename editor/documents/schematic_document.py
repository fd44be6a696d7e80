"""An open schematic: what is selected in it, its undo steps and its problems."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtGui import QUndoCommand

from editor.documents.base import Change, Document
from editor.documents.checked import CheckedStanding
from editor.documents.schematic_file import SchematicFile
from editor.jobs import wait_for
from runtime.checks import Problem, check_schematic
from runtime.errors import InputError
from runtime.levels.schematic.box import Box
from runtime.levels.schematic.edit.patch import Patch, changed_box
from runtime.levels.schematic.edit.solids import Solid
from runtime.levels.schematic.model import Schematic

Edited = Schematic | tuple[Schematic, Solid | None]

_LARGE = 1 << 20
"""Blocks. An edit of this many would hold up the window, so it goes to a thread."""
_BLOCKS_PER_MS_OF_PAUSE = 8000
_LONGEST_PAUSE_MS = 2000


@dataclass(frozen=True, eq=False)
class _State:
    level: Schematic
    selection: Solid | None = None


def _after(state: _State, change: Callable[[Schematic], Edited]) -> _State:
    edited = change(state.level)
    return _State(*edited) if isinstance(edited, tuple) else _State(edited, state.selection)


class PatchStep(QUndoCommand):
    """Holds only what changed, since a schematic's blocks are megabytes that no edit shares."""

    def __init__(
        self,
        title: str,
        patch: Patch,
        selections: tuple[Solid | None, Solid | None],
        replay: Callable[[Callable[[Schematic], Schematic], Solid | None], None],
        merge: object,
    ) -> None:
        super().__init__(" ".join(title.split()))
        self.patches = [patch]
        self._before, self._after = selections
        self._replay = replay
        self._merge = merge
        self._is_new = True

    def undo(self) -> None:
        self._replay(self._revert, self._before)

    def redo(self) -> None:
        # Pushing a step redoes it, and by then the document already shows it.
        is_new, self._is_new = self._is_new, False
        if not is_new:
            self._replay(self._apply, self._after)

    def id(self) -> int:
        return -1 if self._merge is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, PatchStep) or other._merge != self._merge:
            return False
        self.patches += other.patches
        self._after = other._after
        return True

    def _apply(self, level: Schematic) -> Schematic:
        for patch in self.patches:
            level = patch.apply(level)
        return level

    def _revert(self, level: Schematic) -> Schematic:
        for patch in reversed(self.patches):
            level = patch.revert(level)
        return level


class SchematicDocument(Document[Schematic]):
    file: SchematicFile

    def __init__(self, file: SchematicFile, unsaved: bool = False) -> None:
        super().__init__(file, unsaved)
        self._state = _State(file.level)
        self._before_drag: _State | None = None
        self.touched: Box | None = None
        """The blocks that the latest `Change.MAP` is about."""

    @property
    def level(self) -> Schematic:
        return self._state.level

    @property
    def pause_ms(self) -> int:
        return min(self.level.box.volume // _BLOCKS_PER_MS_OF_PAUSE, _LONGEST_PAUSE_MS)

    def snapshot(self) -> SchematicFile:
        return replace(self.file, level=self.level)

    @property
    def selection(self) -> Solid | None:
        return self._state.selection

    @property
    def is_dragging(self) -> bool:
        return self._before_drag is not None

    def select(self, selection: Solid | None) -> None:
        """Choosing is no undo step, though each step brings back the choice that went with it."""
        self._show(_State(self.level, selection))

    def edit(
        self,
        title: str,
        change: Callable[[Schematic], Edited],
        merge: object = None,
        *,
        within: Box | None = None,
    ) -> bool:
        """`change` gives the new schematic, with or without a new selection, on any thread.

        Steps in a row with an equal `merge` key become one. `within` tells how much work it is:
        the box that it concerns, if not the whole.
        """
        self.cancel_drag()
        old = self._state

        def work() -> tuple[_State, Patch]:
            new = _after(old, change)
            return new, Patch.between(old.level, new.level)

        # As during a drag, a change on disk waits until this one is made.
        self._before_drag = old
        try:
            new, patch = wait_for(work) if (within or old.level.box).volume >= _LARGE else work()
        except InputError as error:
            self.refused.emit(str(error))
            return False
        finally:
            self._before_drag = None
        self._show(new)
        self._push(title, old, patch, merge)
        return True

    def drag(self, change: Callable[[Schematic], Edited], *, from_start: bool = False) -> None:
        """Shows part of an edit that `end_drag` will make one step.

        With `from_start` it replaces the parts before it, and does not add to them.
        """
        self._before_drag = self._before_drag or self._state
        try:
            self._show(_after(self._before_drag if from_start else self._state, change))
        except InputError as error:
            self.refused.emit(str(error))

    def end_drag(self, title: str) -> None:
        old, self._before_drag = self._before_drag, None
        if old is not None:
            self._push(title, old, Patch.between(old.level, self.level), None)
            self.changed.emit(Change.SETTLED)

    def cancel_drag(self) -> None:
        if self._before_drag is not None:
            self._show(self._before_drag)
            self._before_drag = None
            self.changed.emit(Change.SETTLED)

    def _push(self, title: str, old: _State, patch: Patch, merge: object) -> None:
        if patch.box is not None or old.level != self.level:
            selections = old.selection, self.selection
            self.undo_stack.push(PatchStep(title, patch, selections, self._replay, merge))

    def _replay(self, change: Callable[[Schematic], Schematic], selection: Solid | None) -> None:
        self.cancel_drag()
        self._show(_State(change(self.level), selection))

    def _show(self, new: _State) -> None:
        old, level = self._state, new.level
        self._state = _State(level, (new.selection or Solid()).within(level.box) or None)
        change = Change(0) if old.selection is new.selection else Change.SELECTION
        if old.level is not level:
            self.touched = changed_box(old.level, level)
            change |= Change.THINGS if self.touched is None else Change.THINGS | Change.MAP
            if not self.is_dragging:
                change |= Change.SETTLED
        if change:
            self.changed.emit(change)


class SchematicStanding(CheckedStanding):
    def _check(self) -> Callable[[], list[Problem]]:
        return partial(check_schematic, self._document.level)
