"""Key events, for widgets that have their own use for plain keys."""

from collections.abc import Container

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

_CHORD = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


_REPEAT_GAP_MS = 10


class Repeats:
    """On a busy machine, X11 reports some repeats of a held key as a release and a new press."""

    def __init__(self) -> None:
        self._released: dict[int, int] = {}

    def is_repeat(self, event: QKeyEvent) -> bool:
        """Give it releases as well as presses."""
        if event.type() == QEvent.Type.KeyRelease:
            self._released[event.key()] = event.timestamp()
            return event.isAutoRepeat()
        released = self._released.get(event.key())
        return event.isAutoRepeat() or bool(
            released and 0 <= event.timestamp() - released <= _REPEAT_GAP_MS
        )


def is_plain(event: QKeyEvent) -> bool:
    """Whether a key comes alone, or with Shift."""
    return not event.modifiers() & _CHORD


def claim_plain_key(event: QEvent, keys: Container[int] | None = None) -> bool:
    """Call from `event`. Claims those keys, or else all, when they are about to be a shortcut."""
    if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
        return False
    if is_plain(event) and (keys is None or event.key() in keys):
        event.accept()
        return True
    return False
