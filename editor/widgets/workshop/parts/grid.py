"""A wrapping grid of items, which keeps its selection as they change."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSignalBlocker,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from editor.theme import colour
from editor.widgets.items.tooltip import item_tooltip
from editor.widgets.workshop.parts.tiles import (
    dragged_uid,
    paint_item,
    paint_well,
    sized,
    start_drag,
)
from runtime.items.inventory import name_of
from runtime.items.item import Item

Index = QModelIndex | QPersistentModelIndex

TILE = QSize(94, 104)

_WELL = 64
_LINE = 14
_USUAL_LINES, _MOST_LINES = 2, 3
_INSET = 3
_LONGEST_NAME = 200
_SCROLL_BAR = 14
TALLEST_TILE = TILE.height() + (_MOST_LINES - _USUAL_LINES) * _LINE
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_CENTRED = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop


class ItemModel(QAbstractListModel):
    def __init__(self, parent: QListView) -> None:
        super().__init__(parent)
        self.items: list[Item] = []
        self.equipped: Collection[str] = ()
        self.dimmed: Collection[str] = ()
        self.captions: Mapping[str, str] = {}
        """By uid, a line under the name, such as a price."""

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsDragEnabled

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        item = self.items[index.row()]
        if role == _Role.DisplayRole:
            return name_of(item)
        return item_tooltip(item) if role == _Role.ToolTipRole else None


class _Tiles(QStyledItemDelegate):
    def __init__(self, grid: "ItemGrid") -> None:
        super().__init__(grid)
        self._grid, self._rows = grid, grid.rows

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        # The tiles share what is left of a row. A scroll bar has its room, shown or not.
        room = max(TILE.width(), self._grid.width() - _SCROLL_BAR)
        width, metrics = room // (room // TILE.width()), QFontMetrics(sized(option.font, 11))
        names = {name_of(item) for item in self._rows.items}
        lines = max([_USUAL_LINES, *(len(name_lines(metrics, name, width)) for name in names)])
        extra = lines - _USUAL_LINES + bool(self._rows.captions)
        return QSize(width, TILE.height() + extra * _LINE)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item, area, state = self._rows.items[index.row()], option.rect, option.state
        is_selected = bool(state & QStyle.StateFlag.State_Selected)
        is_dimmed = item.uid in self._rows.dimmed or not self._grid.isEnabled()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if is_selected or state & QStyle.StateFlag.State_MouseOver:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("selection" if is_selected else "hover"))
            painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), 8, 8)
        well = QRect(area.center().x() - _WELL // 2 + 1, area.y() + 5, _WELL, _WELL)
        paint_well(painter, well, "accent" if is_selected else "border")
        painter.setOpacity(0.4 if is_dimmed else 1)
        paint_item(painter, well, item, item.uid in self._rows.equipped)
        painter.setOpacity(1)
        line = QRect(area.x(), well.bottom() + 3, area.width(), _LINE + 2)
        # Above the name, so that the prices of a row are level.
        if caption := self._rows.captions.get(item.uid):
            painter.setFont(sized(option.font, 11, bold=True))
            painter.setPen(colour("muted" if is_dimmed else "warning"))
            painter.drawText(line, _CENTRED, caption)
            line.translate(0, _LINE)
        painter.setFont(sized(option.font, 11))
        painter.setPen(colour("muted" if is_dimmed else "text"))
        for text in name_lines(painter.fontMetrics(), name_of(item), area.width()):
            painter.drawText(line, _CENTRED, text)
            line.translate(0, _LINE)
        painter.restore()


def name_lines(metrics: QFontMetrics, name: str, tile_width: int) -> list[str]:
    """Wrapped between words. The last line takes what is left, cut short if need be."""
    width, lines = tile_width - 2 * _INSET, list[str]()
    for word in name[:_LONGEST_NAME].split():
        if lines and (
            len(lines) == _MOST_LINES or metrics.horizontalAdvance(f"{lines[-1]} {word}") < width
        ):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return [metrics.elidedText(line, Qt.TextElideMode.ElideRight, width) for line in lines]


class ItemGrid(QListView):
    chosen = Signal()
    """The selection has changed."""
    picked = Signal(object)
    """An Item was clicked, or chosen with Enter."""
    used = Signal(object)
    """An Item was double-clicked, or chosen with Enter."""
    dropped = Signal(str)

    def __init__(self, title: str) -> None:
        super().__init__()
        self.rows = ItemModel(self)
        self.takes: Callable[[str], bool] = lambda uid: False
        self.empty_text = ""
        self.setAccessibleName(title)
        self.setModel(self.rows)
        self.setItemDelegate(_Tiles(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setDragDropMode(QListView.DragDropMode.DragDrop)
        self.setMouseTracking(True)
        self.setMinimumSize(2 * TILE.width() + _SCROLL_BAR, TILE.height())
        self.selectionModel().selectionChanged.connect(self.chosen)
        self.clicked.connect(lambda index: self.picked.emit(self.items[index.row()]))

    @property
    def items(self) -> list[Item]:
        return self.rows.items

    @property
    def current(self) -> Item | None:
        return next((self.items[index.row()] for index in self.selectedIndexes()), None)

    def show_items(
        self,
        items: Sequence[Item],
        *,
        equipped: Collection[str] = (),
        dimmed: Collection[str] = (),
        captions: Mapping[str, str] | None = None,
    ) -> None:
        before, rows = self.current, self.rows
        scrolled = self.verticalScrollBar().value()
        with QSignalBlocker(self):
            rows.beginResetModel()
            rows.items, rows.equipped, rows.dimmed = list(items), equipped, dimmed
            rows.captions = captions or {}
            rows.endResetModel()
            if before is not None:
                self.select(before.uid)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        self.chosen.emit()

    def select(self, uid: str | None) -> None:
        row = next((n for n, item in enumerate(self.items) if item.uid == uid), -1)
        self.setCurrentIndex(self.rows.index(row))

    def go_to_first(self) -> None:
        if self.items:
            self.select(self.items[0].uid)
            self.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click may have changed the items. Then the second must choose nothing."""
        is_same = self.indexAt(event.position().toPoint()) in self.selectedIndexes()
        if is_same and event.button() == Qt.MouseButton.LeftButton:
            self.used.emit(self.current)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        item = self.current
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
            if self.current is None and self.currentIndex().isValid():
                self.select(self.items[self.currentIndex().row()].uid)
        elif item is not None and not event.isAutoRepeat():
            self.picked.emit(item)
            self.used.emit(item)

    def startDrag(self, actions: Qt.DropAction) -> None:
        if (item := self.current) is not None:
            start_drag(self, item)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.dragMoveEvent(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        uid = dragged_uid(event.mimeData())
        event.setAccepted(uid is not None and event.source() is not self and self.takes(uid))

    def dropEvent(self, event: QDropEvent) -> None:
        event.accept()
        self.dropped.emit(dragged_uid(event.mimeData()))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.items:
            with QPainter(self.viewport()) as painter:
                painter.setPen(colour("muted"))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                area = self.viewport().rect().adjusted(24, 0, -24, 0)
                painter.drawText(area, flags, self.empty_text)
