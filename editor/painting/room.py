"""Paints a room: the one painter behind the canvas, the play view, thumbnails and exports."""

from math import ceil, floor

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QRegion

from editor.painting.backdrop import paint_galaxy
from editor.painting.camera import Camera
from editor.painting.galaxies import galaxy_named
from editor.painting.ground import Ground
from editor.painting.raster import device_pixels, faded
from editor.painting.things import Markers, Monsters, View
from runtime.formats.images import Images
from runtime.levels.room import Room

_SURROUND = QColor(3, 4, 9, 178)


class RoomPainter:
    """Keeps what it has drawn from frame to frame. Each thread needs one of its own."""

    def __init__(self, room: Room, images: Images | None = None) -> None:
        self._room = room
        self._images = images
        self._ground = Ground(room.map, galaxy_named(room.background))
        self._markers: Markers | None = None
        self._monsters: Monsters | None = None

    def set_room(self, room: Room, images: Images | None = None) -> None:
        """Takes an edited room with all of its images, and forgets only what changed."""
        old, self._room, self._images = self._room, room, images
        if (room.width, room.height, room.background) == (old.width, old.height, old.background):
            self._ground.set_rows(room.map)
        else:
            self._ground = Ground(room.map, galaxy_named(room.background))
        if room.map != old.map or room.bonuses != old.bonuses:
            self._markers = None
        if room.groups != old.groups or room.monsters != old.monsters:
            self._monsters = None

    def paint_ground(
        self, painter: QPainter, camera: Camera, viewport: QRect, grid: bool = False
    ) -> None:
        """Fills the viewport with the galaxy, the floor and the walls."""
        if viewport.isEmpty():
            return
        with device_pixels(painter) as ratio:
            view = _view(camera, viewport, ratio)
            galaxy = self._ground.galaxy
            paint_galaxy(painter, galaxy, view.area, ratio)
            extent = self._ground.extent(view.corner, view.scale)
            _fill_around(painter, extent, view.area, _SURROUND)
            line = max(1, round(ratio))
            for width, alpha in ((line, 0.34), (3 * line, 0.08)):
                frame = extent.adjusted(-width, -width, width, width).intersected(view.area)
                _fill_around(painter, extent, frame, faded(galaxy.rim, alpha))
            self._ground.paint(painter, view.corner, view.scale, view.area, grid)

    def paint_things(
        self,
        painter: QPainter,
        camera: Camera,
        viewport: QRect,
        group: int | None = None,
        others: float = 0.35,
    ) -> None:
        """With the index of a `group`, the monsters of the rest get the opacity `others`."""
        self._markers = self._markers or Markers(self._room)
        self._monsters = self._monsters or Monsters(self._room)
        with device_pixels(painter) as ratio:
            view = _view(camera, viewport, ratio)
            painter.setClipRect(view.area, Qt.ClipOperation.IntersectClip)
            self._markers.paint(painter, view)
            self._monsters.paint(painter, view, self._images, group, others)


def _view(camera: Camera, viewport: QRect, ratio: float) -> View:
    left, top = floor(viewport.x() * ratio), floor(viewport.y() * ratio)
    right = ceil((viewport.x() + viewport.width()) * ratio)
    bottom = ceil((viewport.y() + viewport.height()) * ratio)
    corner = QPoint(floor(camera.x * ratio + 0.5), floor(camera.y * ratio + 0.5))
    return View(corner, camera.scale * ratio, QRect(left, top, right - left, bottom - top), ratio)


def _fill_around(painter: QPainter, hole: QRect, area: QRect, colour: QColor) -> None:
    if not area.isEmpty():
        painter.save()
        painter.setClipRegion(QRegion(area).subtracted(hole), Qt.ClipOperation.IntersectClip)
        painter.fillRect(area, colour)
        painter.restore()
