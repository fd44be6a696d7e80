"""Hauls, as pictures with their amounts."""

from collections import Counter
from collections.abc import Iterable

from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from editor.painting.items.icons import item_icon
from editor.painting.play.dungeon.treasure import CRATE, TREASURES, treasure_image, treasure_name
from editor.widgets.common import ElidedLabel, clear_layout, framed, label, row
from editor.widgets.items.tooltip import item_tooltip
from editor.widgets.workshop.parts.figures import grouped
from runtime.i18n import tr
from runtime.items.holdings import Haul
from runtime.items.inventory import name_of
from runtime.items.item import Item

_SHARPNESS = 2


def totals(hauls: Iterable[Haul]) -> Counter[str]:
    """By currency, and the number of items under CRATE."""
    total: Counter[str] = Counter()
    for haul in hauls:
        total.update(haul.amounts)
        total[CRATE] += sum(item.count for item in haul.items)
    return total


def listed(total: Counter[str]) -> dict[str, int]:
    return {kind: total[kind] for kind in TREASURES if total[kind]}


class Picture(QWidget):
    def __init__(self, image: QImage, width: int, height: int | None = None) -> None:
        super().__init__()
        self._image = image
        self.setFixedSize(width, height or width)

    def show_image(self, image: QImage) -> None:
        self._image = image
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(self.rect(), self._image)


def treasure_picture(kind: str, side: int) -> Picture:
    return Picture(treasure_image(kind, side * _SHARPNESS), side)


def item_line(item: Item, remark: str = "", tone: str = "muted") -> QWidget:
    name = ElidedLabel(name_of(item) if item.count == 1 else f"{name_of(item)} ×{item.count}")
    name.setToolTip("")
    line = row(Picture(item_icon(item, 26 * _SHARPNESS), 26), name, label(remark, tone))
    line.setStretch(1, 1)
    widget = framed(line)
    widget.setToolTip(item_tooltip(item))
    return widget


class HaulGrid(QWidget):
    def __init__(self, columns: int) -> None:
        super().__init__()
        self._columns = columns
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        for index in range(columns):
            self._grid.setColumnStretch(index, 1)

    def show_hauls(self, hauls: Iterable[Haul]) -> None:
        clear_layout(self._grid)
        amounts = listed(totals(hauls))
        for index, (kind, amount) in enumerate(amounts.items()):
            figure, name = label(grouped(amount), "strong"), label(treasure_name(kind), "muted")
            cell = row(treasure_picture(kind, 24), name, figure, None, spacing=6)
            self._grid.addLayout(cell, *divmod(index, self._columns))
        if not amounts:
            self._grid.addWidget(label(tr("Nothing"), "muted"))
