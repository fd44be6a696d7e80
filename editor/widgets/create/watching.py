"""A replay of the room in front, in the editor's place."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from editor.widgets.common import button, column, row, set_role
from editor.widgets.play import ReplayViewer
from runtime.i18n import tr


class WatchPage(QWidget):
    closed = Signal()

    def __init__(self, back_text: str = "") -> None:
        super().__init__()
        self.viewer = ReplayViewer()
        back = button(back_text or tr("Back to the editor"), self.closed.emit, "flat", "arrow-left")
        self.setLayout(column(row(back, None, margin=4), self.viewer, spacing=0))
        self.setFocusProxy(self.viewer)
        set_role(self, "panel")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            event.ignore()
