"""A level as a still picture, drawn off the UI thread."""

from functools import partial

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from editor.jobs import run_job
from editor.painting.export import thumbnail
from editor.painting.overlays import NIGHT
from editor.theme import colour
from review.kinds import handler_of
from review.kinds.base import Content
from runtime.formats.images import Images
from runtime.levels.schematic.model import Schematic


def picture_of(content: Content, size: QSize, images: Images) -> QImage:
    """Of exactly that size. Any thread may draw it."""
    if not isinstance(content, Schematic):
        room = handler_of(content.kind).played(content)
        return thumbnail(room, size, images) if room else QImage()
    from editor.painting.blocks.picture import schematic_picture

    image, drawn = QImage(size, QImage.Format.Format_RGB32), schematic_picture(content, fit=size)
    image.fill(NIGHT)
    with QPainter(image) as painter:
        painter.drawImage(image.rect().center() - drawn.rect().center(), drawn)
    return image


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


class LevelPicture(QWidget):
    def __init__(self, content: Content, images: Images, size: QSize) -> None:
        super().__init__()
        self._image: QImage | None = None
        self.setFixedSize(size)
        run_job(
            self, partial(picture_of, content, size * self.devicePixelRatioF(), images), self._drawn
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_picture(painter, self.rect(), self._image, 6)

    def _drawn(self, image: QImage) -> None:
        self._image = image
        self.update()
