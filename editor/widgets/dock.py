"""A dock that shows its name once."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget


class Dock(QDockWidget):
    """Among tabs it drops its title bar: its tab already names it, and can be dragged."""

    def __init__(self, title: str, window: QMainWindow) -> None:
        super().__init__(title, window)
        self._window = window
        self._no_title = QWidget(self)
        self._no_title.hide()
        # Later, because Qt is in the middle of moving docks when it reports these.
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._review_titles)
        self.visibilityChanged.connect(lambda: self._timer.start())
        self.topLevelChanged.connect(lambda: self._timer.start())

    def review_title(self) -> None:
        among_tabs = not self.isFloating() and bool(self._window.tabifiedDockWidgets(self))
        if among_tabs != (self.titleBarWidget() is not None):
            self.setTitleBarWidget(self._no_title if among_tabs else None)  # type: ignore[arg-type]

    def _review_titles(self) -> None:
        for dock in self._window.findChildren(Dock):
            dock.review_title()
