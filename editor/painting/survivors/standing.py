"""Draws the upright figures of a run, from images that are made once for each size."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from editor.painting.figures import INK, Figure
from editor.painting.play.frame import Frame
from editor.painting.raster import MEGABYTE, ImageCache, faded, tinted
from editor.painting.survivors.icons import upright

_images = ImageCache(12 * MEGABYTE)


def draw_figure(
    frame: Frame, art: Figure, centre: QPointF, size: float, flipped: bool = False, flash: float = 0
) -> None:
    """`art` must be one of the constants of `art`. `flash`, from 0 to 1, whitens it."""
    ratio, whiteness = frame.art.ratio, round(flash * 4) / 4
    pixels = max(1, round(size * ratio))

    def make() -> QImage:
        image = QImage(upright(art, pixels))
        if whiteness:
            image = tinted(image, faded("white", whiteness))
        if flipped:
            image = image.flipped(Qt.Orientation.Horizontal)
        image.setDevicePixelRatio(ratio)
        return image

    # Hashing a figure would take longer than drawing it.
    image = _images.get((id(art), pixels, ratio, flipped, whiteness), make)
    half = pixels / ratio / 2
    frame.painter.drawImage(QPointF(centre.x() - half, centre.y() - half), image)


def draw_shadow(frame: Frame, feet: QPointF, width: float) -> None:
    frame.art.draw(frame.painter, _shadow, INK, feet, width)


def _shadow(painter: QPainter, colour: str) -> None:
    painter.setBrush(faded(colour, 0.3))
    painter.drawEllipse(QRectF(-48, -19, 96, 38))
    painter.drawEllipse(QRectF(-38, -14, 76, 28))
