"""Asks which block the one in hand is to replace."""

from collections import Counter

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from editor.widgets.common import label
from editor.widgets.dialog import Dialog
from editor.widgets.schematic.blocks import block_picture, block_title
from runtime.i18n import tr
from runtime.levels.schematic.edit.solids import Solid
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.state import AIR, BlockState

_MOST_LISTED = 400


class ReplaceDialog(Dialog):
    def __init__(self, parent: QWidget, level: Schematic, solid: Solid, new: BlockState) -> None:
        super().__init__(parent, tr("Replace blocks"), tr("Replace"))
        totals = np.zeros(len(level.palette), np.int64)
        for blocks, cells in zip(level.blocks[solid.box.slices], solid.cells, strict=True):
            totals += np.bincount(blocks[cells], minlength=len(totals))
        counts: Counter[str] = Counter()
        for block, total in zip(level.palette, totals.tolist(), strict=True):
            counts[AIR.name if block.is_air else block.name] += total
        self._names = sorted(+counts, key=lambda name: (name == AIR.name, -counts[name]))
        self.list = QListWidget()
        self.list.setIconSize(QSize(24, 24))
        self.list.setMinimumSize(320, 260)
        for name in self._names[:_MOST_LISTED]:
            text = f"{block_title(name)}  × {counts[name]}"
            self.list.addItem(QListWidgetItem(block_picture(BlockState(name)), text))
        self.list.setCurrentRow(0)
        self.list.itemDoubleClicked.connect(self.accept)
        question = tr("Which block becomes {block}, the one in hand?", block=block_title(new.name))
        self.set_content(label(question, wrap=True), self.list)

    def old(self) -> BlockState:
        """With no properties, so that every state of it is meant."""
        return BlockState(self._names[self.list.currentRow()])
