"""A room as a still picture, drawn off the UI thread at the size that it is shown."""

from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from editor.jobs import LatestJob
from editor.painting.export import thumbnail
from editor.theme import colour
from runtime.formats.images import Images
from runtime.levels.room import Room


def paint_picture(painter: QPainter, area: QRect, image: QImage | None, radius: int) -> None:
    """An image with rounded corners, or the blank where it will be."""
    outline = QPainterPath()
    outline.addRoundedRect(QRectF(area), radius, radius)
    painter.save()
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    painter.fillPath(outline, colour("window"))
    if image is not None and not image.isNull():
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        painter.drawImage(area, image)
    painter.restore()


class RoomPicture(QWidget):
    def __init__(self, radius: int = 0) -> None:
        super().__init__()
        self.image: QImage | None = None
        self._radius = radius
        self._room: Room | None = None
        self._images: Images = {}
        self._drawing: LatestJob[QImage] = LatestJob(self, self._drawn)

    def show_room(self, room: Room | None, images: Images | None = None) -> None:
        self._room, self._images, self.image = room, images or {}, None
        self._drawing.cancel()
        self._draw()
        self.update()

    def showEvent(self, event: QShowEvent) -> None:
        self._draw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._draw()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_picture(painter, self.rect(), self.image, self._radius)

    def _draw(self) -> None:
        size = self.size() * self.devicePixelRatioF()
        stale = self.image is None or self.image.size() != size
        if self._room is not None and self.isVisible() and stale:
            self._drawing.request(partial(thumbnail, self._room, size, self._images))

    def _drawn(self, image: QImage) -> None:
        self.image = image
        self.update()
