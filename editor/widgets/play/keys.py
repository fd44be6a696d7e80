"""Keeps the window's single-key shortcuts away from a widget that has its own use for keys."""

from collections.abc import Container

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

_CHORD = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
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
