"""A plain table of records, or what stands in for it while there are none."""

from collections.abc import Sequence
from datetime import datetime
from typing import Generic

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QHeaderView, QStackedWidget, QTreeView

from editor.widgets.common import EmptyState, set_role
from editor.widgets.review.admin.table import Column, PagedModel
from review.records import ItemT


def when(moment: datetime) -> str:
    local = QDateTime.fromSecsSinceEpoch(int(moment.timestamp()))
    return QLocale().toString(local, QLocale.FormatType.ShortFormat)


class RecordTable(QStackedWidget, Generic[ItemT]):
    def __init__(self, title: str, columns: Sequence[Column[ItemT]], empty: EmptyState) -> None:
        super().__init__()
        self.view = QTreeView(rootIsDecorated=False, uniformRowHeights=True)
        self.view.setAccessibleName(title)
        self.rows = PagedModel(self, columns)
        self.view.setModel(self.rows)
        header = self.view.header()
        header.setStretchLastSection(False)
        for index, column in enumerate(columns):
            if column.width:
                header.resizeSection(index, column.width)
            else:
                header.setSectionResizeMode(index, QHeaderView.ResizeMode.Stretch)
        self.addWidget(empty)
        self.addWidget(set_role(self.view, "rows"))

    @property
    def current(self) -> ItemT | None:
        index = self.view.currentIndex()
        return self.rows.items[index.row()] if index.isValid() else None

    def show_records(self, records: Sequence[ItemT]) -> None:
        if list(records) != self.rows.items:
            before = self.current
            self.rows.replace(records)
            self.setCurrentIndex(bool(records))
            row = records.index(before) if before in records else 0
            self.view.setCurrentIndex(self.rows.index(row, 0))
