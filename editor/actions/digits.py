"""Makes the digit row work unshifted on layouts such as AZERTY, where it types symbols."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

_DIGITS = "1234567890"
_MAC_KEYS = (18, 19, 20, 21, 23, 22, 26, 28, 25, 29)
_WINDOWS_SCAN_CODES = range(2, 12)
_X11_SCAN_CODES = range(10, 20)


def digit_shortcut(event: QKeyEvent) -> QKeySequence | None:
    """The shortcut that a key would be on QWERTY, if it lies in the digit row."""
    if sys.platform == "darwin":
        codes, code = list(_MAC_KEYS), event.nativeVirtualKey()
    else:
        is_windows = sys.platform == "win32"
        codes = list(_WINDOWS_SCAN_CODES if is_windows else _X11_SCAN_CODES)
        code = event.nativeScanCode()
    if code not in codes:
        return None
    digit = Qt.Key(ord(_DIGITS[codes.index(code)]))
    return QKeySequence(QKeyCombination(event.modifiers(), digit))


class DigitRow(QObject):
    """Lends the symbol being pressed to its digit's action, just before Qt looks for a shortcut.

    So it works wherever the digit would: over a list, but not in a text field.
    """

    def __init__(self, window: QWidget, with_key: Callable[[QKeySequence], QAction | None]) -> None:
        super().__init__(window)
        self._with_key = with_key
        self._action: QAction | None = None
        self._stand_in = QShortcut(window)
        self._stand_in.activated.connect(self._trigger)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            digit, typed = digit_shortcut(event), QKeySequence(event.keyCombination())
            self._action = None
            if digit is not None and self._with_key(typed) is None:
                self._action = self._with_key(digit)
            self._stand_in.setAutoRepeat(self._action is None or self._action.autoRepeat())
            self._stand_in.setKey(typed if self._action else QKeySequence())
        return False

    def _trigger(self) -> None:
        if self._action is not None:
            self._action.trigger()
