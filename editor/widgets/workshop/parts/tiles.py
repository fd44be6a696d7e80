"""An item's picture with its count, wear and marks, and the data of its drag."""

from PySide6.QtCore import QMimeData, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QDrag, QFont, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from editor.painting.items.icons import item_icon
from editor.theme import colour, icon
from runtime.items.item import Item

_MIME = "application/x-roomwright-item"
_DRAGGED = 48
_MARK = 14
_Align = Qt.AlignmentFlag


def sized(font: QFont, pixels: int, bold: bool = False) -> QFont:
    made = QFont(font)
    made.setPixelSize(pixels)
    made.setBold(bold)
    return made


def paint_well(painter: QPainter, area: QRect, edge: str = "border", dashed: bool = False) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    painter.setPen(QPen(colour(edge), 1 if edge in ("border", "disabled") else 2, style))
    painter.setBrush(colour("surface"))
    painter.drawRoundedRect(QRectF(area).adjusted(1, 1, -1, -1), 8, 8)


def paint_picture(painter: QPainter, area: QRect, item: Item) -> None:
    pixels = round(area.width() * painter.device().devicePixelRatioF())
    painter.drawImage(area, item_icon(item, pixels))


def paint_item(painter: QPainter, area: QRect, item: Item, equipped: bool = False) -> None:
    inset = area.width() // 6
    paint_picture(painter, area.adjusted(inset, inset - 2, -inset, -inset - 2), item)
    inner = area.adjusted(5, 5, -5, -4)
    if item.owner is not None:
        corner = QRect(inner.right() - _MARK + 2, inner.y(), _MARK, _MARK)
        icon("lock", "muted").paint(painter, corner)
    if equipped:
        badge = QRect(area.x() - 4, area.y() - 3, _MARK + 2, _MARK + 2)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour("success"))
        painter.drawEllipse(badge)
        icon("check-bold", "panel").paint(painter, badge.adjusted(2, 2, -2, -2))
    if item.max_durability:
        _paint_wear(painter, QRectF(inner.x() + 2, inner.bottom() - 5, inner.width() - 4, 4), item)
        inner.adjust(0, 0, 0, -7)
    if item.count > 1:
        painter.setFont(sized(painter.font(), 12, bold=True))
        painter.setPen(colour("text"))
        painter.drawText(inner, _Align.AlignRight | _Align.AlignBottom, str(item.count))


def _paint_wear(painter: QPainter, bar: QRectF, item: Item) -> None:
    left = item.durability / item.max_durability
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour("border"))
    painter.drawRoundedRect(bar, 2, 2)
    painter.setBrush(colour("success" if left > 0.5 else "warning" if left > 0.2 else "error"))
    bar.setWidth(max(bar.height(), bar.width() * left))
    painter.drawRoundedRect(bar, 2, 2)


def drag_data(item: Item) -> QMimeData:
    data = QMimeData()
    data.setData(_MIME, item.uid.encode())
    return data


def dragged_uid(data: QMimeData) -> str | None:
    return bytes(data.data(_MIME).data()).decode(errors="replace") or None


def start_drag(source: QWidget, item: Item) -> None:
    drag = QDrag(source)
    drag.setMimeData(drag_data(item))
    drag.setPixmap(QPixmap.fromImage(item_icon(item, _DRAGGED)))
    drag.setHotSpot(QPoint(_DRAGGED // 2, _DRAGGED // 2))
    drag.exec(Qt.DropAction.MoveAction)
