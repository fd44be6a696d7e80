"""Makes the digit row work unshifted on layouts such as AZERTY, where it types symbols."""

import sys

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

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
