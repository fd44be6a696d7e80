"""Undo across the room and the user's bestiary, in the order in which they were edited."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QUndoStack


class JointHistory(QObject):
    def __init__(self, parent: QObject, room: QUndoStack, bestiary: QUndoStack) -> None:
        super().__init__(parent)
        self._room = room
        self._indices = {stack: stack.index() for stack in (room, bestiary)}
        self._done: list[QUndoStack] = []
        self._undone: list[QUndoStack] = []
        for stack in self._indices:
            stack.indexChanged.connect(self._follow)

    @property
    def to_undo(self) -> QUndoStack:
        self._follow()
        return self._done[-1] if self._done else self._room

    @property
    def to_redo(self) -> QUndoStack:
        self._follow()
        return next((stack for stack in reversed(self._undone) if stack.canRedo()), self._room)

    def _follow(self) -> None:
        for stack, old in self._indices.items():
            moved = stack.index() - old
            self._indices[stack] = stack.index()
            source, target = (self._undone, self._done) if moved > 0 else (self._done, self._undone)
            for _ in range(abs(moved)):
                if stack in source:
                    del source[-1 - source[::-1].index(stack)]
                target.append(stack)
