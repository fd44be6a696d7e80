"""The status bar while a level is in front."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from editor.widgets.common import ElidedLabel, Glyph, label, row, set_role

_NOTICE_MS = 5000
_GLYPHS = {
    "success": "check-circle",
    "warning": "alert",
    "error": "alert-circle",
    "muted": "circle-outline",
}


class RoomStatus(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.cell = label(role="muted")
        self.cell.setMinimumWidth(64)
        self.extent = label(role="muted")
        self.zoom = label(role="muted")
        self.zoom.setMinimumWidth(44)
        self._glyph = Glyph("circle-outline", side=15)
        self.standing = ElidedLabel()
        self.hint = ElidedLabel(role="muted")
        self.hint.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.block = ElidedLabel()
        self.block.hide()
        self._hint = ""
        self._timer = QTimer(self, singleShot=True, interval=_NOTICE_MS)
        self._timer.timeout.connect(lambda: self.show_hint(self._hint))
        standing = row(self._glyph, self.standing, spacing=5)
        layout = row(
            4, self.cell, self.extent, self.zoom, standing, self.block, self.hint, 4, spacing=14
        )
        layout.setStretchFactor(self.hint, 1)
        self.setLayout(layout)

    def show_standing(self, text: str, tone: str) -> None:
        self.standing.setText(text)
        set_role(self.standing, tone)
        self._glyph.set_glyph(_GLYPHS[tone], tone)

    def show_view(self, shown: bool) -> None:
        """The cell and the zoom are the canvas's, so they leave with it."""
        self.cell.setVisible(shown)
        self.zoom.setVisible(shown)

    def show_block(self, place: str, name: str) -> None:
        """What is under the mouse in a schematic."""
        self.cell.setText(place)
        self.block.setText(name)
        self.block.setVisible(bool(name))

    def show_hint(self, text: str) -> None:
        self._hint = text
        set_role(self.hint, "muted").setText(text)

    def notify(self, text: str, tone: str = "warning") -> None:
        """Takes the hint's place for a moment."""
        set_role(self.hint, tone).setText(text)
        self._timer.start()
