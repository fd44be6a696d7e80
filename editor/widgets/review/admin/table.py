"""A table that loads a page at a time, and keeps its selection when it loads again."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QSignalBlocker,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QTreeView

from editor.queue_link import QueueLink
from editor.theme import colour
from editor.widgets.common import set_role, tooltip
from review import Queue
from review.records import ItemT, Page

Index = QModelIndex | QPersistentModelIndex
Pages = Callable[[Queue, int | None], Page[ItemT]]
"""Gives the page that follows an `after`."""

PAGE = 100

_LEAST_WIDEST = 150
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_Flag = QItemSelectionModel.SelectionFlag


@dataclass(frozen=True)
class Column(Generic[ItemT]):
    title: str
    text: Callable[[ItemT], object]
    width: int = 0
    """With none, it takes the room that is left."""
    numeric: bool = False
    tone: Callable[[ItemT], str] = lambda _: "text"
    tip: str = ""


class PagedModel(QAbstractTableModel, Generic[ItemT]):
    def __init__(self, parent: QObject, columns: Sequence[Column[ItemT]]) -> None:
        super().__init__(parent)
        self.items: list[ItemT] = []
        self.more: Callable[[], None] | None = None
        """Asks for the next page, if there is one."""
        self._columns = columns

    def replace(self, items: Sequence[ItemT]) -> None:
        self.beginResetModel()
        self.items = list(items)
        self.endResetModel()

    def extend(self, items: Sequence[ItemT]) -> None:
        if items:
            self.beginInsertRows(_ROOT, len(self.items), len(self.items) + len(items) - 1)
            self.items += items
            self.endInsertRows()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._columns)

    def canFetchMore(self, parent: Index) -> bool:
        return self.more is not None and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        more, self.more = self.more, None
        if more is not None:
            more()

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        column, item = self._columns[index.column()], self.items[index.row()]
        match role:
            case _Role.DisplayRole:
                return " ".join(str(column.text(item)).split())
            case _Role.ToolTipRole if not column.numeric:
                return tooltip(str(column.text(item)))
            case _Role.ToolTipRole if column.tip:
                return tooltip(column.tip)
            case _Role.ForegroundRole:
                return colour(column.tone(item))
            case _Role.TextAlignmentRole:
                return _alignment(column)
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        column = self._columns[section]
        answers: dict[int, object] = {
            _Role.DisplayRole: column.title,
            _Role.ToolTipRole: tooltip(column.tip),
            _Role.TextAlignmentRole: _alignment(column),
        }
        return answers.get(role)


class PagedTable(QTreeView, Generic[ItemT]):
    loaded = Signal()
    failed = Signal(object)
    chosen = Signal()
    """The selection, or what is known of it, has changed."""

    def __init__(
        self, link: QueueLink, columns: Sequence[Column[ItemT]], key: Callable[[ItemT], Hashable]
    ) -> None:
        super().__init__(rootIsDecorated=False, uniformRowHeights=True, allColumnsShowFocus=True)
        self.rows = PagedModel(self, columns)
        self.has_more = False
        self.keys: dict[int, Callable[[], object]] = {}
        """What plain keys do while it has the focus. They win over the window's."""
        self._link = link
        self._key = key
        self._request = 0
        self.setModel(self.rows)
        self.setSelectionMode(QTreeView.SelectionMode.ExtendedSelection)
        set_role(self, "rows")
        header = self.header()
        header.setStretchLastSection(False)
        header.setSectionsMovable(False)
        for index, column in enumerate(columns):
            if column.width:
                header.resizeSection(index, max(column.width, header.sectionSizeHint(index)))
        self._widest = next(index for index, column in enumerate(columns) if not column.width)
        self.selectionModel().selectionChanged.connect(self.chosen)

    @property
    def items(self) -> list[ItemT]:
        return self.rows.items

    def selected(self) -> list[ItemT]:
        return [self.items[row] for row in self._selected_rows()]

    def load(self, pages: Pages[ItemT], afresh: bool = False) -> None:
        """Unless `afresh`, it loads as many rows as it had, and the view keeps its place."""
        count = 0 if afresh else len(self.items)
        self._ask(pages, None, count, lambda items: self._replace(items, afresh))

    def empty(self) -> None:
        self._request += 1
        self.rows.more, self.has_more = None, False
        self.rows.replace([])

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a small screen it scrolls sideways, where a stretched column would vanish."""
        super().resizeEvent(event)
        others = self.header().length() - self.columnWidth(self._widest)
        self.setColumnWidth(self._widest, max(_LEAST_WIDEST, self.viewport().width() - others))

    def event(self, event: QEvent) -> bool:
        overrides = event.type() == QEvent.Type.ShortcutOverride
        if overrides and isinstance(event, QKeyEvent) and self._takes(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._takes(event):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.keys[event.key()]()

    def _takes(self, event: QKeyEvent) -> bool:
        return event.key() in self.keys and not event.modifiers()

    def _selected_rows(self) -> list[int]:
        return sorted(index.row() for index in self.selectionModel().selectedRows())

    def _ask(
        self,
        pages: Pages[ItemT],
        after: int | None,
        count: int,
        take: Callable[[Sequence[ItemT]], None],
    ) -> None:
        def arrived(page: Page[ItemT]) -> None:
            if request == self._request:
                take(page.items)
                self.has_more = page.next is not None
                if self.has_more:
                    self.rows.more = lambda: self._ask(pages, page.next, 0, self._extend)
                self.loaded.emit()

        self.rows.more = None
        self._request = request = self._request + 1
        self._link.ask(
            self, lambda queue: _at_least(count, pages, queue, after), arrived, self.failed.emit
        )

    def _extend(self, items: Sequence[ItemT]) -> None:
        # A ranking can shift between two pages.
        known = set(map(self._key, self.items))
        self.rows.extend([item for item in items if self._key(item) not in known])

    def _replace(self, items: Sequence[ItemT], afresh: bool) -> None:
        if list(items) == self.items:
            return
        before = [] if afresh else self._selected_rows()
        wanted = {self._key(self.items[row]) for row in before}
        scrolled = 0 if afresh else self.verticalScrollBar().value()
        with QSignalBlocker(self):
            self.rows.replace(items)
            kept = [row for row, item in enumerate(items) if self._key(item) in wanted]
            if items:
                self._select(kept or [min(before[0] if before else 0, len(items) - 1)])
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        self.chosen.emit()

    def _select(self, rows: list[int]) -> None:
        selection, model = QItemSelection(), self.rows
        for row in rows:
            selection.select(model.index(row, 0), model.index(row, model.columnCount() - 1))
        self.selectionModel().setCurrentIndex(model.index(rows[0], 0), _Flag.NoUpdate)
        self.selectionModel().select(selection, _Flag.ClearAndSelect)


def _at_least(count: int, pages: Pages[ItemT], queue: Queue, after: int | None) -> Page[ItemT]:
    page = pages(queue, after)
    while page.next is not None and len(page.items) < count:
        following = pages(queue, page.next)
        page = Page(page.items + following.items, following.next)
    return page


def _alignment(column: Column[Any]) -> Qt.AlignmentFlag:
    side = Qt.AlignmentFlag.AlignRight if column.numeric else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignVCenter
