"""Read-only tables of plain text."""

from collections.abc import Sequence

from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from editor.widgets.common import tooltip


class TextTable(QTreeWidget):
    def __init__(self, name: str, *headings: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setHeaderLabels(headings)
        self.setRootIsDecorated(False)
        self.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)

    def add_row(self, cells: Sequence[str]) -> QTreeWidgetItem:
        item = QTreeWidgetItem(self, [" ".join(cell.split()) for cell in cells])
        for place, cell in enumerate(cells):
            item.setToolTip(place, tooltip(cell))
        return item
