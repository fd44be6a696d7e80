"""Puts down a paste or a saved stamp, which follows the mouse as a ghost until then."""

from collections.abc import Callable
from dataclasses import dataclass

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
from runtime.levels.edit.stamp import Stamp, put_stamps, touches, turn_stamp, without_markers
from runtime.levels.fields import Cell
from runtime.levels.grid import EXIT, SPAWN
from runtime.levels.isometry import Turn


@dataclass(frozen=True)
class _Ghost:
    """The stamp as it would be put down, or one of its mirror images."""

    stamp: Stamp
    painter: RoomPainter
    flips: tuple[Turn, ...]


class StampTool(Tool):
    surface: RoomSurface
    is_carried = True

    def __init__(
        self, surface: RoomSurface, file: StampFile, when_used: Callable[[], None] | None = None
    ) -> None:
        """With `when_used` it is a paste, for one click unless Shift is held."""
        super().__init__(surface)
        self.file = file
        self.stamp = file.stamp
        self._when_used = when_used
        self._ghosts: list[_Ghost] = []
        self._ghosts_for: object = None

    def hint(self) -> str:
        return tr("Click to put it down. X and Y flip it, Z rotates it, right-click drops it.")

    def turn(self, how: Turn) -> None:
        self.stamp = turn_stamp(self.stamp, how)
        self._ghosts_for = None

    def ghosts(self) -> list[_Ghost]:
        """What a click would put down. A room gets no second spawn or exit, mirror or not."""
        surface, room = self.surface, self.surface.document.room
        present = SPAWN * bool(room.spawns) + EXIT * bool(room.exits)
        if (wanted := (present, surface.mirror_x, surface.mirror_y)) != self._ghosts_for:
            self._ghosts_for = wanted
            images: dict[tuple[Turn, ...], Stamp] = {(): without_markers(self.stamp, present)}
            for how, is_on in ((Turn.FLIP_X, surface.mirror_x), (Turn.FLIP_Y, surface.mirror_y)):
                if is_on:
                    images |= {
                        (*flips, how): turn_stamp(without_markers(stamp, SPAWN + EXIT), how)
                        for flips, stamp in images.items()
                    }
            self._ghosts = [
                _Ghost(stamp, RoomPainter(stamp.room, self.file.images), flips)
                for flips, stamp in images.items()
            ]
        return self._ghosts

    def release(self, pointer: Pointer) -> None:
        document = self.surface.document
        placings = [(ghost.stamp, self._corner(ghost, pointer.cell)) for ghost in self.ghosts()]
        stamp, corner = placings[0]
        if not touches(document.room, stamp, corner):
            document.refused.emit(
                tr("A room has only one spawn and one exit, so there is nothing to put down.")
                if touches(document.room, self.stamp, corner)
                else tr("That is outside the map. Click inside it.")
            )
            return
        document.add_images(self.file.images)
        title = tr("Paste") if self._when_used else tr("Stamp")
        document.edit(title, lambda room: put_stamps(room, placings, document.group))
        if self._when_used and not pointer.shift:
            self._when_used()

    def paint(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        if self.pointer is not None:
            for ghost in reversed(self.ghosts()):
                origin = camera.to_screen(*self._corner(ghost, self.pointer.cell))
                _paint_ghost(painter, Camera(camera.scale, origin.x(), origin.y()), viewport, ghost)

    def _corner(self, ghost: _Ghost, centre: Cell) -> Cell:
        room, piece = self.surface.document.room, ghost.stamp.room
        left, top = centre[0] - piece.width // 2, centre[1] - piece.height // 2
        return (
            room.width - left - piece.width if Turn.FLIP_X in ghost.flips else left,
            room.height - top - piece.height if Turn.FLIP_Y in ghost.flips else top,
        )


def _paint_ghost(painter: QPainter, camera: Camera, viewport: QRect, ghost: _Ghost) -> None:
    piece = ghost.stamp.room
    painter.save()
    painter.setOpacity(GHOST_OPACITY)
    if ghost.stamp.area:
        extent = QRectF(camera.to_screen(0, 0), camera.to_screen(piece.width, piece.height))
        painter.save()
        painter.setClipRegion(QRegion(extent.toRect()))
        ghost.painter.paint_ground(painter, camera, extent.toRect().intersected(viewport))
        painter.restore()
    ghost.painter.paint_things(painter, camera, viewport)
    painter.restore()
    paint_preview(painter, camera, viewport, ghost.stamp.area, False)
