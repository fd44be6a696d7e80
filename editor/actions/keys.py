"""Shortcuts as text. They are stored in English and shown in the user's language."""

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from editor.actions.digits import digit_shortcut

_Key = Qt.Key
_Modifier = Qt.KeyboardModifier
_PORTABLE = QKeySequence.SequenceFormat.PortableText
_NOT_KEYS = {
    *(_Key.Key_Control, _Key.Key_Shift, _Key.Key_Alt, _Key.Key_AltGr, _Key.Key_Meta),
    *(_Key.Key_Super_L, _Key.Key_Super_R, _Key.Key_CapsLock, _Key.Key_NumLock, _Key.Key_unknown),
}
_HELD = (
    _Modifier.ControlModifier
    | _Modifier.ShiftModifier
    | _Modifier.AltModifier
    | _Modifier.MetaModifier
)

RESERVED = frozenset({"Space", "Return", "Enter", "Left", "Right", "Up", "Down"})
"""The canvas, lists and buttons need these for themselves."""


def sequence(key: str) -> QKeySequence:
    return QKeySequence(key, _PORTABLE)


def shown(key: str) -> str:
    return sequence(key).toString(QKeySequence.SequenceFormat.NativeText)


def tidied(key: str) -> str:
    """A key's one spelling; empty if the text names no key."""
    return sequence(key).toString(_PORTABLE)


def pressed(event: QKeyEvent) -> str:
    """The shortcut that a key press stands for; empty for a modifier on its own."""
    key, held = event.key(), event.modifiers() & _HELD
    if not key or key in _NOT_KEYS:
        return ""
    if (digit := digit_shortcut(event)) is not None:
        return digit.toString(_PORTABLE)
    if key == _Key.Key_Backtab:
        key = _Key.Key_Tab
    elif _Key.Key_Space < key < _Key.Key_Escape and not chr(key).isalpha():
        held &= ~_Modifier.ShiftModifier  # It only served to type the symbol.
    return QKeySequence(QKeyCombination(held, _Key(key))).toString(_PORTABLE)
