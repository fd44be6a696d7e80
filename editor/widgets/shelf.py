"""A wrapping grid of pictures with captions."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from editor.widgets.common import set_role


class Shelf(QListWidget):
    def __init__(self, tile: QSize, picture: QSize, fits_content: bool = False) -> None:
        """With `fits_content` it grows to show every tile, and never scrolls."""
        super().__init__()
        self._fits_content = fits_content
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        if fits_content:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setGridSize(tile)
        self.setIconSize(picture)
        self.setUniformItemSizes(True)
        self.setMinimumWidth(tile.width() + 14)
        set_role(self, "shelf")

    def add(self, picture: QIcon, caption: str) -> QListWidgetItem:
        item = QListWidgetItem(picture, caption)
        item.setSizeHint(self.gridSize() - QSize(2, 2))
        item.setTextAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
        self.addItem(item)
        self._fit()
        return item

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        if self._fits_content:
            columns = max(1, (self.viewport().width() - 1) // self.gridSize().width())
            self.setFixedHeight(-(-self.count() // columns) * self.gridSize().height() + 2)
