"""A dock that shows its name once."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget


class Dock(QDockWidget):
    """Among tabs it drops its title bar: its tab already names it, and can be dragged."""

    def __init__(self, title: str, window: QMainWindow, switch: QAction | None = None) -> None:
        """`switch` is ticked while the dock is in view."""
        super().__init__(title, window)
        self._window = window
        self._switch = switch
        self._no_title = QWidget(self)
        self._no_title.hide()
        # Later, because Qt is in the middle of moving docks when it reports these.
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._review_titles)
        self.visibilityChanged.connect(lambda: self._timer.start())
        self.topLevelChanged.connect(lambda: self._timer.start())

    @property
    def is_in_view(self) -> bool:
        # Qt puts a dock behind a tab by moving it out of the window.
        return self.isVisible() and (self.isFloating() or self.geometry().right() >= 0)

    def review_title(self) -> None:
        if self._switch is not None:
            self._switch.setChecked(self.is_in_view)
        among_tabs = not self.isFloating() and bool(self._window.tabifiedDockWidgets(self))
        if among_tabs != (self.titleBarWidget() is not None):
            self.setTitleBarWidget(self._no_title if among_tabs else None)  # type: ignore[arg-type]

    def _review_titles(self) -> None:
        for dock in self._window.findChildren(Dock):
            dock.review_title()
