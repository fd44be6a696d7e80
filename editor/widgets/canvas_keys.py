"""The keys that concern a canvas while a panel has the focus."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QWidget
from shiboken6 import isValid


class SpaceBar(QObject):
    """Knows whether Space is held, by listening to whichever widget has the focus."""

    changed = Signal()

    def __init__(self, canvas: QWidget) -> None:
        super().__init__(canvas)
        self.is_held = False
        self._canvas = canvas
        self._focus: QWidget | None = None
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self.follow_focus)

    def follow_focus(self) -> None:
        if self._focus is not None and isValid(self._focus):
            self._focus.removeEventFilter(self)
        if not isValid(self._canvas):
            return  # The focus moves as a window is destroyed.
        self._focus = QApplication.focusWidget() if self._canvas.isVisible() else None
        if self._focus is None:
            self._hold(False)  # The release would go unheard.
        else:
            self._focus.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.key() != Qt.Key.Key_Space:
            return False
        if event.type() == QEvent.Type.KeyRelease and not event.isAutoRepeat():
            self._hold(False)
        elif event.type() == QEvent.Type.KeyPress:
            self._hold(True)
            # It would drop a list open or blank a number. A name needs its space, but only one.
            disturbs = isinstance(watched, QComboBox | QAbstractSpinBox) or event.isAutoRepeat()
            return disturbs and self._canvas.underMouse()
        return False

    def _hold(self, is_held: bool) -> None:
        if is_held != self.is_held:
            self.is_held = is_held
            self.changed.emit()


class EnterReturnsFocus(QObject):
    """Enter in one of a panel's fields hands the keys back to the canvas."""

    def __init__(self, panel: QWidget, canvas: QWidget) -> None:
        super().__init__(panel)
        self._canvas = canvas
        panel.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if is_enter := event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._canvas.activateWindow()  # The panel may be floating.
            self._canvas.setFocus()
        return is_enter
