"""Text boxes that keep what was typed, through other rooms, refusals and restarts."""

from collections.abc import Callable
from operator import methodcaller
from typing import Any

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit
from shiboken6 import isValid

from editor.widgets.review import memory
from editor.widgets.review.case.desk import Desk


class DraftBox(QPlainTextEdit):
    entered = Signal()
    """Ctrl+Enter, in a box that `takes_enter` from the window's own use of that key."""

    def __init__(self, desk: Desk, hint: str, lines: int = 3, takes_enter: bool = True) -> None:
        super().__init__(tabChangesFocus=True)
        self._desk, self._takes_enter = desk, takes_enter
        self._key: str | None = None
        self.setPlaceholderText(hint)
        self.setAccessibleName(hint)
        self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + 18)
        self.textChanged.connect(self._keep)

    @property
    def text(self) -> str:
        return self.toPlainText().strip()

    def follow(self, subject: str | None) -> None:
        """Shows the profile's draft on a subject, such as `comment/12`."""
        key = memory.draft_key(self._desk.link, subject) if subject else None
        text = self._desk.link.settings.text(key) if key else ""
        if text != self.toPlainText() or key != self._key:
            self._key = None
            self.setPlainText(text)
            self.moveCursor(QTextCursor.MoveOperation.End)
        self._key = key
        self.setReadOnly(key is None)

    def send(
        self,
        request: methodcaller,
        done: Callable[[Any], object] | None = None,
        failed: Callable[[str], object] | None = None,
        *,
        plays: bool = False,
    ) -> None:
        """The draft goes only once the queue has it, and only if nothing was typed since."""
        key, text, settings = self._key, self.toPlainText(), self._desk.link.settings

        def recorded(result: object) -> None:
            if key is not None and settings.text(key) == text:
                settings.forget(key)
                if isValid(self) and key == self._key:
                    self.clear()
            if done:
                done(result)

        self._desk.send(request, recorded, failed, plays=plays)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and self._is_entering(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._is_entering(event):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.entered.emit()

    def _is_entering(self, event: QEvent) -> bool:
        return (
            isinstance(event, QKeyEvent)
            and self._takes_enter
            and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            and bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        )

    def _keep(self) -> None:
        if self._key is not None:
            memory.put(self._desk.link, self._key, self.toPlainText())
