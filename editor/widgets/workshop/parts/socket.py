"""A place for one item, on the ship or on a bench."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragLeaveEvent,
    QDropEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QAbstractButton, QApplication

from editor.theme import colour, icon
from editor.widgets.common import tooltip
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

CAPTION = 18

_OVERHANG = 14


class Socket(QAbstractButton):
    dropped = Signal(str)
    emptied = Signal()
    """By a double click or a right click."""

    def __init__(self, title: str, glyph: str, side: int) -> None:
        super().__init__()
        self.item: Item | None = None
        self.title = title
        self.takes: Callable[[str], bool] = lambda uid: False
        self._glyph, self._side = glyph, side
        self._is_lit = self._is_hovered = False
        self._pressed_at: QPoint | None = None
        self.setFixedSize(QSize(side + 2 * _OVERHANG, side + CAPTION))
        self.setAcceptDrops(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.hold(None)

    def hold(self, item: Item | None) -> None:
        self.item = item
        self.setToolTip(item_tooltip(item) if item else tooltip(self.title))
        self.setAccessibleName(self.title)
        self.setAccessibleDescription(name_of(item) if item else "")
        self.update()

    def light(self, is_lit: bool) -> None:
        """Shows that this is where the chosen item goes."""
        self._is_lit = is_lit
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        well = QRect(_OVERHANG, 0, self._side, self._side)
        edge = "accent" if self._is_lit else "disabled"
        edge = "success" if self._is_hovered else "text" if self.hasFocus() else edge
        with QPainter(self) as painter:
            paint_well(painter, well, edge, dashed=self.item is None)
            if self.item is None:
                inset = self._side * 3 // 10
                ghost = well.adjusted(inset, inset, -inset, -inset)
                icon(self._glyph, "disabled").paint(painter, ghost)
            else:
                paint_item(painter, well, self.item)
            painter.setFont(sized(self.font(), 11, bold=self._is_lit))
            painter.setPen(colour("accent_text" if self._is_lit else "muted"))
            title = painter.fontMetrics().elidedText(
                self.title, Qt.TextElideMode.ElideRight, self.width()
            )
            caption = QRect(0, self._side, self.width(), CAPTION)
            painter.drawText(caption, Qt.AlignmentFlag.AlignCenter, title)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().toPoint()
        if event.button() == Qt.MouseButton.RightButton:
            self.mouseDoubleClickEvent(event)
        else:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = None
        if self.item is not None:
            self.emptied.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.item is not None and self._pressed_at is not None:
            moved = (event.position().toPoint() - self._pressed_at).manhattanLength()
            if moved > QApplication.startDragDistance():
                self._pressed_at = None
                self.setDown(False)
                start_drag(self, self.item)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        uid = dragged_uid(event.mimeData())
        self._is_hovered = uid is not None and event.source() is not self and self.takes(uid)
        event.setAccepted(self._is_hovered)
        self.update()

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._is_hovered = False
        self.update()

    def dropEvent(self, event: QDropEvent) -> None:
        self._is_hovered = False
        self.update()
        event.accept()
        self.dropped.emit(dragged_uid(event.mimeData()))
