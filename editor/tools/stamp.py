"""Puts down a paste or a saved stamp, which follows the mouse as a ghost until then."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QRegion

from editor.documents.stamps import StampFile
from editor.painting.areas import paint_preview
from editor.painting.camera import Camera
from editor.painting.room import RoomPainter
from editor.tools.base import Pointer, Tool
from editor.tools.place import GHOST_OPACITY
from editor.tools.room_surface import RoomSurface
from runtime.i18n import tr
from runtime.levels.edit.stamp import put_stamp, turn_stamp
from runtime.levels.fields import Cell
from runtime.levels.isometry import Turn


class StampTool(Tool):
    surface: RoomSurface

    def __init__(
        self, surface: RoomSurface, file: StampFile, when_used: Callable[[], None] | None = None
    ) -> None:
        """With `when_used` it is a paste, for one click unless Shift is held."""
        super().__init__(surface)
        self.file = file
        self.stamp = file.stamp
        self._when_used = when_used
        self._ghost = RoomPainter(self.stamp.room, file.images)

    def hint(self) -> str:
        return tr("Click to put it down. X and Y flip it, Z rotates it, Esc drops it.")

    def turn(self, how: Turn) -> None:
        self.stamp = turn_stamp(self.stamp, how)
        self._ghost.set_room(self.stamp.room, self.file.images)

    def release(self, pointer: Pointer) -> None:
        document, corner = self.surface.document, self._corner(pointer.cell)
        document.add_images(self.file.images)
        title = tr("Paste") if self._when_used else tr("Stamp")
        document.edit(title, lambda room: put_stamp(room, self.stamp, corner, document.group))
        if self._when_used and not pointer.shift:
            self._when_used()

    def paint(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        if self.pointer is None:
            return
        left, top = self._corner(self.pointer.cell)
        origin, piece = camera.to_screen(left, top), self.stamp.room
        inner = Camera(camera.scale, origin.x(), origin.y())
        painter.save()
        painter.setOpacity(GHOST_OPACITY)
        if self.stamp.area:
            extent = QRectF(origin, inner.to_screen(piece.width, piece.height)).toRect()
            painter.save()
            painter.setClipRegion(QRegion(extent))
            self._ghost.paint_ground(painter, inner, extent.intersected(viewport))
            painter.restore()
        self._ghost.paint_things(painter, inner, viewport)
        painter.restore()
        paint_preview(painter, inner, viewport, self.stamp.area, False)

    def _corner(self, centre: Cell) -> Cell:
        return centre[0] - self.stamp.room.width // 2, centre[1] - self.stamp.room.height // 2
