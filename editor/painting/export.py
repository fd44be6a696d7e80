"""Rooms as images: exports and thumbnails. None of it needs a display, or the UI thread."""

from typing import Final

from PySide6.QtCore import QCoreApplication, QPoint, QRect, QSize
from PySide6.QtGui import QGuiApplication, QImage

from editor.painting.camera import Camera
from editor.painting.png import png_bytes
from editor.painting.raster import painting
from editor.painting.room import RoomPainter
from runtime.errors import InputError
from runtime.formats.images import Images
from runtime.i18n import tr
from runtime.levels.room import Room

__all__ = ["MAX_RENDER_SIDE", "ensure_gui", "png_bytes", "render_room", "thumbnail"]

MAX_RENDER_SIDE: Final = 16_384
"""Pixels. It admits the largest room at 32 pixels a cell."""

_application: QGuiApplication | None = None


def ensure_gui() -> None:
    """Starts Qt without a display, unless it is running already."""
    global _application
    if QCoreApplication.instance() is None:
        _application = QGuiApplication(["roomwright", "-platform", "offscreen"])


def render_room(room: Room, cell: int, images: Images | None = None) -> QImage:
    """The whole room and nothing around it, at `cell` pixels a cell."""
    if cell < 1:
        raise InputError(tr("a cell must be at least 1 pixel wide, not {cell}", cell=cell))
    width, height = room.width * cell, room.height * cell
    if max(width, height) > MAX_RENDER_SIDE:
        raise InputError(
            tr(
                "{width}x{height} pixels is beyond the limit of {limit}x{limit}; "
                "this room allows at most {most} pixels a cell",
                width=width,
                height=height,
                limit=MAX_RENDER_SIDE,
                most=MAX_RENDER_SIDE // max(room.width, room.height),
            )
        )
    return _picture(room, images, QSize(width, height), Camera(cell, 0, 0))


def thumbnail(room: Room, size: QSize, images: Images | None = None) -> QImage:
    """The whole room, centred in an image of exactly that size."""
    if size.isEmpty():
        return QImage()
    margin = min(size.width(), size.height()) * 0.04
    camera = Camera.fit(room.width, room.height, QRect(QPoint(), size), margin)
    return _picture(room, images, size, camera)


def _picture(room: Room, images: Images | None, size: QSize, camera: Camera) -> QImage:
    image = QImage(size, QImage.Format.Format_RGB32)
    if image.isNull():
        raise InputError(
            tr(
                "there is not enough memory for an image of {width}x{height} pixels",
                width=size.width(),
                height=size.height(),
            )
        )
    room_painter = RoomPainter(room, images)
    with painting(image) as painter:
        room_painter.paint_ground(painter, camera, image.rect())
        room_painter.paint_things(painter, camera, image.rect())
    return image
