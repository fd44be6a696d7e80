"""Blocks as the editor's lists show them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QIcon

from editor.painting.blocks.flat import block_icon
from editor.widgets.common import tooltip
from editor.widgets.pictures import icon_of
from runtime.levels.schematic.box import Position
from runtime.levels.schematic.state import VANILLA, BlockState

_ICON_PIXELS = 64
_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole


@lru_cache(maxsize=2048)
def block_picture(block: BlockState) -> QIcon:
    return icon_of(block_icon(block, _ICON_PIXELS))


def block_title(name: str) -> str:
    return name.removeprefix(VANILLA).replace("_", " ")


def block_text(block: BlockState) -> str:
    """As a builder would type it."""
    return str(block).removeprefix(VANILLA)


def place_text(position: Position) -> str:
    return ", ".join(map(str, position))


def size_text(size: Position) -> str:
    return " × ".join(map(str, size))


class BlockList(QAbstractListModel):
    """Draws a block's picture only when its row comes into view."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.blocks: Sequence[BlockState] = ()

    def show_blocks(self, blocks: Sequence[BlockState]) -> None:
        if blocks != self.blocks:
            self.beginResetModel()
            self.blocks = blocks
            self.endResetModel()

    def rowCount(self, parent: _Index = QModelIndex()) -> int:  # noqa: B008 (Qt's signature)
        return 0 if parent.isValid() else len(self.blocks)

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> Any:
        block = self.blocks[index.row()]
        if role == _Role.DisplayRole:
            return block_title(block.name)
        if role == _Role.DecorationRole:
            return block_picture(block)
        return tooltip(str(block)) if role == _Role.ToolTipRole else None
