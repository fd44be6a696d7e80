"""The arrow: picks and drags a room's things, and leaves its walls alone."""

from PySide6.QtCore import Qt

from editor.tools.base import Combine
from editor.tools.room_surface import RoomSurface
from editor.tools.select import BoxSelect
from runtime.i18n import tr
from runtime.levels.area import Area
from runtime.levels.fields import Cell


class Arrow(BoxSelect):
    cursor = Qt.CursorShape.ArrowCursor
    surface: RoomSurface

    def hint(self) -> str:
        return tr("Click or box things, and drag to move them. Shift adds, Ctrl takes away.")

    def grab(self, cell: Cell) -> bool:
        return self.surface.is_selected(cell) or self.surface.select_thing_at(cell)

    def choose(self, area: Area, combine: Combine) -> None:
        self.surface.select_things(area, combine)
