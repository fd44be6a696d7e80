"""The list of submissions: a model that loads a page at a time, and how a row is drawn."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QFont, QImage, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from editor.jobs import run_job
from editor.painting.export import thumbnail
from editor.queue_link import QueueLink
from editor.theme import colour
from editor.widgets.common import tooltip
from editor.widgets.review.facts import STATE_TONES, age
from editor.widgets.review.picture import paint_picture
from review import Bundle, Queue
from review.records import Level, Order, Page, State
from review.wording import state_name
from runtime.i18n import tr

Index = QModelIndex | QPersistentModelIndex

PAGE = 50
LEVEL_ROLE = Qt.ItemDataRole.UserRole

_ROOT = QModelIndex()
_THUMBNAIL = QSize(96, 62)
_THUMBNAILS_KEPT = 300


@dataclass(frozen=True)
class Filter:
    state: State | None = None
    author: str | None = None
    order: Order = Order.NEWEST

    def page(self, queue: Queue, after: int | None) -> Page[Level]:
        return queue.levels(
            state=self.state, author=self.author, order=self.order, after=after, limit=PAGE
        )

    def first(self, queue: Queue, count: int) -> Page[Level]:
        page = self.page(queue, None)
        while page.next is not None and len(page.items) < count:
            following = self.page(queue, page.next)
            page = Page(page.items + following.items, following.next)
        return page


class LevelModel(QAbstractListModel):
    loaded = Signal()
    failed = Signal(object)

    def __init__(self, parent: QObject, link: QueueLink, pixel_ratio: Callable[[], float]) -> None:
        super().__init__(parent)
        self.levels: list[Level] = []
        self._link = link
        self._pixel_ratio = pixel_ratio
        self._filter = Filter()
        self._next: int | None = None
        self._request = 0
        self._thumbnails: dict[str, QImage | None] = {}

    @property
    def has_more(self) -> bool:
        return self._next is not None

    def load(self, wanted: Filter) -> None:
        """With the same filter it reloads as many rows as it had, so the view keeps its place."""
        count = len(self.levels) if wanted == self._filter else 0
        self._filter, self._next = wanted, None
        self._ask(lambda queue: wanted.first(queue, count), self._replace)

    def row_of(self, id: int | None) -> int | None:
        return next((row for row, level in enumerate(self.levels) if level.id == id), None)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.levels)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        level = self.levels[index.row()]
        match role:
            case Qt.ItemDataRole.DisplayRole:
                return level.name
            case Qt.ItemDataRole.ToolTipRole:
                return tooltip(f"{level.name}\n{level.author}")
            case Qt.ItemDataRole.DecorationRole:
                return self._thumbnail(level)
        return level if role == LEVEL_ROLE else None

    def canFetchMore(self, parent: Index) -> bool:
        return self.has_more

    def fetchMore(self, parent: Index) -> None:
        after, self._next = self._next, None
        if after is not None:
            self._ask(partial(self._filter.page, after=after), self._append)

    def _ask(
        self, question: Callable[[Queue], Page[Level]], take: Callable[[list[Level]], None]
    ) -> None:
        request = self._request = self._request + 1

        def answered(page: Page[Level]) -> None:
            if request == self._request:
                take(list(page.items))
                self._next = page.next
                self.loaded.emit()

        self._link.ask(self, question, answered, self.failed.emit)

    def _replace(self, levels: list[Level]) -> None:
        if levels != self.levels:
            self.beginResetModel()
            self.levels = levels
            self.endResetModel()

    def _append(self, levels: list[Level]) -> None:
        if levels:
            self.beginInsertRows(_ROOT, len(self.levels), len(self.levels) + len(levels) - 1)
            self.levels += levels
            self.endInsertRows()

    def _thumbnail(self, level: Level) -> QImage | None:
        key = f"{level.id} {level.revision} {level.content_hash}"
        if key not in self._thumbnails:
            if len(self._thumbnails) >= _THUMBNAILS_KEPT:
                del self._thumbnails[next(iter(self._thumbnails))]
            self._thumbnails[key] = None
            size = _THUMBNAIL * self._pixel_ratio()

            def drawn(image: QImage) -> None:
                self._thumbnails[key] = image
                if (row := self.row_of(level.id)) is not None:
                    self.dataChanged.emit(self.index(row), self.index(row))

            # A row that cannot be drawn stays blank. Selecting it says why.
            def fetched(bundle: Bundle) -> None:
                run_job(self, partial(_draw, bundle, size), drawn, lambda _: None)

            self._link.ask(
                self, lambda queue: queue.bundle(level.id, level.revision), fetched, lambda _: None
            )
        return self._thumbnails[key]


def _draw(bundle: Bundle, size: QSize) -> QImage:
    return thumbnail(bundle.room(), size, bundle.files)


class LevelDelegate(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(_THUMBNAIL.width(), _THUMBNAIL.height() + 16)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        level: Level = index.data(LEVEL_ROLE)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        card = option.rect.adjusted(6, 1, -6, -1)
        selected = option.state & QStyle.StateFlag.State_Selected
        if selected or option.state & QStyle.StateFlag.State_MouseOver:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("selection" if selected else "hover"))
            painter.drawRoundedRect(card, 7, 7)
        picture = QRect(card.left() + 7, card.top() + 7, _THUMBNAIL.width(), _THUMBNAIL.height())
        paint_picture(painter, picture, index.data(Qt.ItemDataRole.DecorationRole), 4)

        left = picture.right() + 11
        line = QRect(left, picture.top(), card.right() - 6 - left, 20)
        _write(painter, line, level.name, _font(option.font, 13, bold=True), "text")
        byline = f"{level.author} · {age(level.changed_at)}"
        _write(painter, line.translated(0, 19), byline, _font(option.font, 12), "muted")
        badges = [(tr("Demo"), "muted")] if level.demo else []
        badges.append((state_name(level.state), STATE_TONES[level.state]))
        if level.revision > 1:
            badges.append((tr("Rev. {n}", n=level.revision), "muted"))
        line = QRect(left, picture.bottom() - 17, line.width(), 18)
        for text, tone in badges:
            line.setLeft(line.left() + _badge(painter, line, text, option.font, tone) + 4)
        painter.restore()


def _font(base: QFont, pixels: int, bold: bool = False) -> QFont:
    font = QFont(base)
    font.setPixelSize(pixels)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return font


def _write(painter: QPainter, area: QRect, text: str, font: QFont, tone: str) -> None:
    painter.setFont(font)
    painter.setPen(colour(tone))
    text = " ".join(text.split())
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, text)


def _badge(painter: QPainter, space: QRect, text: str, base: QFont, tone: str) -> int:
    """Draws at the left of `space` if it has room, and gives the width that it took."""
    font = _font(base, 11, bold=True)
    painter.setFont(font)
    width = min(painter.fontMetrics().horizontalAdvance(text) + 13, space.width())
    if width > 40:
        area = QRect(space.left(), space.top(), width, space.height())
        tint = colour(tone)
        tint.setAlpha(36)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(tint)
        painter.drawRoundedRect(area, 4, 4)
        _write(painter, area.adjusted(6, 0, -5, 0), text, font, tone)
    return width
