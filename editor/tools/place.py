"""Puts down the spawn, the exit, a bonus or a monster. Dragging then moves it."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from editor.painting.areas import paint_preview
from editor.painting.camera import Camera
from editor.tools.base import Pointer, Tool
from editor.tools.inks import Ink
from editor.tools.room_surface import RoomSurface
from runtime.i18n import tr
from runtime.levels.area import Area
from runtime.levels.fields import Cell

GHOST_OPACITY = 0.6


class Place(Tool):
    surface: RoomSurface

    def __init__(self, surface: RoomSurface, ink: Ink) -> None:
        super().__init__(surface)
        self.ink = ink
        self._grabbed_at: Cell | None = None

    def hint(self) -> str:
        return tr("Click to place. Drag a thing to move it; right-click removes it.")

    def press(self, pointer: Pointer) -> None:
        # Shift stacks a monster on another, as groups that share a cell need.
        grabs = not pointer.shift and self.surface.select_thing_at(pointer.cell, ghosts=False)
        self._grabbed_at = pointer.cell if grabs else None
        self.move(pointer)

    def move(self, pointer: Pointer) -> None:
        if self._grabbed_at:
            (x0, y0), (x1, y1) = self._grabbed_at, pointer.cell
            self.surface.drag_selection(x1 - x0, y1 - y0)
        else:
            self.surface.place(self.ink, pointer.cell)

    def release(self, pointer: Pointer) -> None:
        title = tr("Move") if self._grabbed_at else tr("Place {thing}", thing=self.ink.title)
        self.surface.finish(title)
        self._grabbed_at = None

    def paint(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        document = self.surface.document
        if self.pointer is None or document.is_dragging:
            return
        cell = self.pointer.cell
        if self.surface.thing_at(cell, ghosts=False) and not self.pointer.shift:
            paint_preview(painter, camera, viewport, Area.of_cells([cell]), False)
            return
        painter.setOpacity(GHOST_OPACITY)
        for each in self.surface.cells_for(self.ink, cell):
            self.ink.draw(painter, camera.cell_rect(each), document.images)
