"""The map's legend: a line for each kind of site, with its count in view and its cell size."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QCheckBox, QGridLayout, QSpinBox, QWidget

from editor.painting.survivors.icons import site_icon
from editor.widgets.common import label, literal, set_role, tooltip
from editor.widgets.survivors.design.choices import RunChoices
from editor.widgets.survivors.design.map_art import TINTS
from editor.widgets.survivors.design.map_canvas import MapCanvas
from editor.widgets.survivors.design.rules_bar import narrow_box
from editor.widgets.workshop.parts.figures import grouped
from runtime.i18n import tr
from runtime.modes.survivors.vocabulary import SiteKind
from runtime.modes.survivors.wording import title_of
from runtime.modes.survivors.worlds.layout import CHUNK

_KEY_SIZE = QSize(30, 20)
_LINE_HEIGHT = 29
_LARGEST_CELL = 100_000
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class MapLayers(QWidget):
    def __init__(self, choices: RunChoices, canvas: MapCanvas) -> None:
        super().__init__()
        self._choices, self._canvas = choices, canvas
        self.boxes = {kind: QCheckBox(literal(title_of(kind))) for kind in SiteKind}
        self.counts = {kind: label(role="muted") for kind in SiteKind}
        self.cells = {
            kind: self._cell_input(kind) for kind in SiteKind if kind in choices.rules.cells
        }
        self.grid = narrow_box(tr("Placement grid"), 10)
        self.grid.addItems([tr("No placement grid"), *map(_grid_title, self.cells)])
        self.grid.currentIndexChanged.connect(self._choose_grid)
        table = QGridLayout(self)
        table.setContentsMargins(0, 0, 0, 0)
        table.setVerticalSpacing(1)
        table.setHorizontalSpacing(10)
        table.setColumnStretch(0, 1)
        table.setColumnMinimumWidth(1, 52)
        for place, title in enumerate((tr("Layer"), tr("In view"), tr("Cell size"))):
            table.addWidget(heading := label(title, "heading"), 0, place)
            if place == 1:
                heading.setAlignment(_RIGHT)
        for line, (kind, box) in enumerate(self.boxes.items(), 1):
            box.setChecked(True)
            box.setIcon(_key_icon(kind))
            box.setIconSize(_KEY_SIZE)
            box.toggled.connect(partial(self._switch, kind))
            self.counts[kind].setAlignment(_RIGHT)
            table.setRowMinimumHeight(line, _LINE_HEIGHT)
            table.addWidget(box, line, 0)
            table.addWidget(self.counts[kind], line, 1)
            if kind in self.cells:
                table.addWidget(self.cells[kind], line, 2)
        table.setRowMinimumHeight(table.rowCount(), 4)
        table.addWidget(self.grid, table.rowCount(), 0, 1, 3)
        table.setRowStretch(table.rowCount(), 1)
        canvas.surveyed.connect(self._count)

    def follow(self) -> None:
        """After the canvas has taken another world."""
        sites = self._canvas.sites
        assert sites is not None
        for kind, box in self.boxes.items():
            box.setEnabled(sites.spacing(kind) > 0)
        for kind, field in self.cells.items():
            size, used = self._choices.rules.cells[kind], sites.spacing(kind)
            if field.value() != size:
                with QSignalBlocker(field):
                    field.setValue(size)
            tip = tr("Blocks across the square that holds one. A chunk is 16.")
            if used > size:
                tip = tr("Its structures need more room, so the world uses {size}.", size=used)
            field.setEnabled(used > 0)
            field.setSuffix(" *" if used > size else "")
            field.setToolTip(tooltip(tip))

    def _cell_input(self, kind: SiteKind) -> QSpinBox:
        field = QSpinBox(minimum=CHUNK, maximum=_LARGEST_CELL, singleStep=CHUNK)
        field.setKeyboardTracking(False)
        field.setFixedWidth(76)
        field.setAccessibleName(_grid_title(kind))
        field.valueChanged.connect(partial(self._resize_cells, kind))
        return field

    def _resize_cells(self, kind: SiteKind, size: int) -> None:
        self.grid.setCurrentIndex(1 + list(self.cells).index(kind))
        self.boxes[kind].setChecked(True)
        self._choices.set_cell(kind, size)
        self._canvas.approach(kind)

    def _switch(self, kind: SiteKind, on: bool) -> None:
        (self._canvas.kinds.add if on else self._canvas.kinds.discard)(kind)
        self._canvas.look_again()

    def _choose_grid(self, index: int) -> None:
        kind = self._canvas.grid = list(self.cells)[index - 1] if index else None
        if kind:
            self._canvas.approach(kind)
        self._canvas.update()

    def _count(self) -> None:
        canvas = self._canvas
        for kind, count in self.counts.items():
            if not (canvas.sites and canvas.sites.spacing(kind) and kind in canvas.kinds):
                text = ""
            elif canvas.is_drawn(kind):
                text = grouped(canvas.sites.count(kind, canvas.box))
            else:
                text = tr("zoom in")
            count.setText(text)
            set_role(count, "strong" if canvas.is_surveyed and canvas.is_drawn(kind) else "muted")


def _grid_title(kind: SiteKind) -> str:
    return tr("Grid: {kind}", kind=title_of(kind))


def _key_icon(kind: SiteKind) -> QIcon:
    """Its dot from afar, and its picture from near."""
    picture = QPixmap(_KEY_SIZE * 2)
    picture.fill(QColor("#12141a"))
    with QPainter(picture) as painter:
        painter.fillRect(4, 14, 12, 12, QColor(TINTS[kind]))
        painter.drawImage(20, 0, site_icon(kind, 40))
    return QIcon(picture)
