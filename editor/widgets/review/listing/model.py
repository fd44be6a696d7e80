"""The submissions that match a filter, loaded a page at a time as the list scrolls."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)

from editor.queue_link import QueueLink
from editor.widgets.common import tooltip
from editor.widgets.review.facts import badges_of
from review import Queue
from review.records import Account, Kind, Level, Order, Page, State

Index = QModelIndex | QPersistentModelIndex

PAGE = 50
LEVEL_ROLE = Qt.ItemDataRole.UserRole

_ROOT = QModelIndex()


@dataclass(frozen=True)
class Filter:
    """The arguments of `Queue.levels`."""

    state: State | None = None
    author: str | None = None
    search: str = ""
    flagged: bool | None = None
    reported: bool | None = None
    suspended: bool | None = None
    claimed: bool | None = None
    order: Order = Order.NEWEST
    kind: Kind | None = None

    def pages(self, queue: Queue, after: int | None, count: int) -> list[Page[Level]]:
        pages = [queue.levels(**asdict(self), after=after, limit=PAGE)]
        while len(pages) < count and pages[-1].next is not None:
            pages.append(queue.levels(**asdict(self), after=pages[-1].next, limit=PAGE))
        return pages


class LevelModel(QAbstractListModel):
    loaded = Signal()
    failed = Signal(object)

    def __init__(self, parent: QObject, link: QueueLink) -> None:
        super().__init__(parent)
        self.levels: list[Level] = []
        self.filter = Filter()
        self.is_loading = False
        self.fresh_from = 0
        """The rows before this one were out of view at the last load, and may be out of date."""
        self._link = link
        self._pages: list[Page[Level]] = []
        self._rows: dict[int, int] = {}
        self._request = 0

    @property
    def has_more(self) -> bool:
        return bool(self._pages) and self._pages[-1].next is not None

    def load(self, wanted: Filter, top_row: int = 0) -> None:
        """With the same filter, it reads again only the pages around the row at the view's top."""
        if wanted != self.filter:
            self.filter, self._pages = wanted, []
        first = max(0, min(top_row // PAGE, len(self._pages)) - 1)
        self._ask(first, max(1, min(3, len(self._pages) - first)), partial(self._replace, first))

    def row_of(self, id: int | None) -> int | None:
        return None if id is None else self._rows.get(id)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.levels)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        level = self.levels[index.row()]
        match role:
            case Qt.ItemDataRole.DisplayRole:
                return level.name
            case Qt.ItemDataRole.ToolTipRole:
                return tooltip(f"#{level.id} {level.name}\n{_describe(level, self._link.profile)}")
            case Qt.ItemDataRole.AccessibleDescriptionRole:
                return _describe(level, self._link.profile)
        return level if role == LEVEL_ROLE else None

    def canFetchMore(self, parent: Index) -> bool:
        return self.has_more and not self.is_loading

    def fetchMore(self, parent: Index) -> None:
        if self.canFetchMore(parent):
            self._ask(len(self._pages), 1, self._append)

    def _ask(self, first: int, count: int, take: Callable[[list[Page[Level]]], None]) -> None:
        request = self._request = self._request + 1
        after = self._pages[first - 1].next if first else None

        def answered(pages: list[Page[Level]]) -> None:
            if request == self._request:
                self.is_loading = False
                take(pages)
                self.loaded.emit()

        def failed(error: Exception) -> None:
            if request == self._request:
                self.is_loading = False
                self.failed.emit(error)

        self.is_loading = True
        self._link.ask(self, partial(self.filter.pages, after=after, count=count), answered, failed)

    def _replace(self, first: int, pages: list[Page[Level]]) -> None:
        self._pages[first:], self.fresh_from = pages, first * PAGE
        # A room that has moved since the earlier pages were read is listed once.
        levels = {level.id: level for page in self._pages for level in page.items}
        if list(levels) != list(self._rows):
            self.beginResetModel()
            self.levels, self._rows = list(levels.values()), {id: n for n, id in enumerate(levels)}
            self.endResetModel()
        elif levels:
            self.levels = list(levels.values())
            self.dataChanged.emit(self.index(0), self.index(len(levels) - 1))

    def _append(self, pages: list[Page[Level]]) -> None:
        self._pages += pages
        if levels := [level for level in pages[0].items if level.id not in self._rows]:
            start = len(self.levels)
            self.beginInsertRows(_ROOT, start, start + len(levels) - 1)
            self._rows |= {level.id: n for n, level in enumerate(levels, start)}
            self.levels += levels
            self.endInsertRows()


def _describe(level: Level, profile: Account | None) -> str:
    viewer = profile.name if profile else None
    return "\n".join([level.author, *(badge.meaning for badge in badges_of(level, viewer))])
