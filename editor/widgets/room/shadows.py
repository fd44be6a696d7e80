"""Dark ground under the monsters that are drawn faint, so that no galaxy can swallow them."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QImage, QPainter

from editor.painting.camera import Camera
from editor.painting.overlays import NIGHT
from editor.painting.raster import blank, faded, painting, stamp
from editor.painting.things import Layer, View
from runtime.levels.room import Room

_CELLS_ACROSS = 1.1
_SMALLEST_CELL = 8


class Shadows:
    def __init__(self, room: Room) -> None:
        self._layer = Layer((placement.at, 0, group) for group, _, placement in room.placements())

    def paint(self, painter: QPainter, camera: Camera, viewport: QRect, but_group: int) -> None:
        if camera.scale < _SMALLEST_CELL:
            return
        view = View(QPoint(round(camera.x), round(camera.y)), camera.scale, viewport, 1)
        side = view.pixels(_CELLS_ACROSS)
        disc = stamp("shadow", side, _disc)
        for places in self._layer.visible(view, side, self._layer.groups != but_group).values():
            for x, y, _ in places:
                painter.drawImage(x - side // 2, y - side // 2, disc)


def _disc(side: int) -> QImage:
    image = blank(side, side)
    with painting(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(NIGHT, 0.75))
        painter.drawEllipse(image.rect())
    return image
