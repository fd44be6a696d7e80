"""The items that it takes to build the schematic, or what is selected of it."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from editor.documents.base import Change
from editor.widgets.common import button, column, label, row, set_role, tooltip
from editor.widgets.forms.inputs import FlagInput
from editor.widgets.schematic.blocks import block_picture, block_title
from editor.widgets.schematic.panels.survey import Survey
from editor.widgets.schematic.state import SchematicState
from runtime.i18n import tr, trn
from runtime.levels.schematic.blocks.catalogue import completed
from runtime.levels.schematic.edit.solids import Solid
from runtime.levels.schematic.materials import Material, materials_csv, materials_of
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.state import BlockState

_MOST_LISTED = 500
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def table(*titles: str) -> QTreeWidget:
    """Its first column takes the room that the others leave."""
    tree = set_role(QTreeWidget(), "rows")
    tree.setIconSize(QSize(20, 20))
    tree.setHeaderLabels(titles)
    tree.header().setStretchLastSection(False)
    tree.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    return tree


class MaterialsPanel(QWidget):
    counted = Signal(list)
    """The commonest state of each block in use, commonest first."""
    export_requested = Signal(object)
    """The bytes of a CSV file."""

    def __init__(self, state: SchematicState) -> None:
        super().__init__()
        self._state = state
        self._materials: list[Material] = []
        self._listed: list[Material] | None = None
        self.list = table(tr("Item"), tr("Count"))
        self.list.setRootIsDecorated(False)
        self.total = label(role="muted", wrap=True)
        self.selected_only = FlagInput(tr("Selection only"))
        export = button(tr("Export CSV…"), self._export, glyph="export")
        self.setLayout(
            column(self.total, self.list, row(self.selected_only, None, export), margin=8)
        )
        set_role(self, "panel")
        self._survey = Survey(
            self, state, lambda: partial(_count, state.level, self._part()), self._take
        )
        self.selected_only.edited.connect(lambda: self._survey.start())
        state.changed.connect(self._follow)

    def showEvent(self, event: QShowEvent) -> None:
        self._list()

    def _part(self) -> Solid | None:
        return self._state.document.selection if self.selected_only.isChecked() else None

    def _follow(self, change: Change) -> None:
        if change == Change.SELECTION and self.selected_only.isChecked():
            self._survey.start_soon()

    def _take(self, found: tuple[list[Material], list[BlockState]]) -> None:
        self._materials, in_use = found
        self.counted.emit(in_use)
        if self.isVisible():
            self._list()

    def _list(self) -> None:
        materials = self._materials
        if materials == self._listed:
            return
        self._listed = materials
        items = sum(each.count for each in materials)
        self.total.setText(
            trn("{n} item", "{n} items", items)
            if items
            else tr("Draw some blocks to list them here.")
        )
        self.list.clear()
        for each in materials[:_MOST_LISTED]:
            item = QTreeWidgetItem(self.list, [block_title(each.name), str(each.count)])
            item.setIcon(0, block_picture(completed(BlockState(each.name))))
            item.setTextAlignment(1, _RIGHT)
            stacks = f"{each.stacks} × {each.stack_size} + {each.remainder}"
            for place in range(2):
                item.setToolTip(place, tooltip(f"{each.name}\n{stacks}"))
        if (unlisted := len(materials) - _MOST_LISTED) > 0:
            QTreeWidgetItem(self.list, [trn("and {n} more", "and {n} more", unlisted)])

    def _export(self) -> None:
        self.export_requested.emit(materials_csv(materials_of(self._state.level, self._part())))


def _count(level: Schematic, part: Solid | None) -> tuple[list[Material], list[BlockState]]:
    commonest: dict[str, BlockState] = {}
    for block in sorted(level.counts, key=level.counts.__getitem__, reverse=True):
        if not block.is_air:
            commonest.setdefault(block.name, block)
    return materials_of(level, part), list(commonest.values())
