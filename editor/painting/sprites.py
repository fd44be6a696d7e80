"""Ships and monsters: the built-in ones, and the creator's own images."""

from collections.abc import Callable
from functools import partial
from typing import Final

from PySide6.QtCore import QBuffer, QByteArray, QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter, QTransform

from editor.painting.figures import render_figure
from editor.painting.raster import (
    MEGABYTE,
    PREMULTIPLIED,
    ImageCache,
    blank,
    draw_stamp,
    faded,
    painting,
    pixel_ratio,
    stamp,
    stamps,
    tinted,
)
from editor.painting.shapes import SHAPES, UNKNOWN
from runtime.formats.images import Images, looks_like_image

MONSTER_SIZE: Final = 1.15
"""The side of a monster's sprite, in cells. The body inside it is close to the hit circle."""
BOSS_SIZE: Final = 2.4

MAX_IMAGE_SIDE: Final = 4096
"""A creator's image that is wider or taller is not decoded, and shows as missing."""

_KEPT_SIDE = 512
_FLASH_STEPS = 6
_LARGEST_POSE = 96
_POSE_DEGREES = 3
_poses = ImageCache(48 * MEGABYTE)
_decoded = ImageCache(32 * MEGABYTE)


def draw_sprite(
    painter: QPainter,
    name: str,
    centre: QPointF,
    size: float,
    angle: float = 0,
    images: Images | None = None,
    flash: float = 0,
) -> None:
    """`angle` is in degrees clockwise from east. `flash`, from 0 to 1, whitens the sprite."""
    whiteness = round(min(1.0, max(0.0, flash)) * _FLASH_STEPS)

    def art(pixels: int) -> QImage:
        image = _facing_east(name, pixels, images)
        if not whiteness:
            return image
        white = faded("white", 0.9 * whiteness / _FLASH_STEPS)
        return stamps.get(("flash", image.cacheKey(), whiteness), lambda: tinted(image, white))

    ratio = pixel_ratio(painter)
    pixels = round(size * ratio)
    if not 0 < pixels <= _LARGEST_POSE:
        draw_stamp(painter, art, centre, size, angle)
        return
    # Crowds are small sprites. Copying one that is already turned is several times quicker.
    turn = round(angle / _POSE_DEGREES) * _POSE_DEGREES % 360
    data = images.get(name) if images else None
    key = (name, hash(data), pixels, ratio, turn, whiteness)
    pose = _poses.get(key, lambda: _pose(art, pixels, turn, ratio))
    half = pose.width() / 2
    left, top = round(centre.x() * ratio - half), round(centre.y() * ratio - half)
    painter.drawImage(QPointF(left / ratio, top / ratio), pose)


def sprite_image(name: str, pixels: int, images: Images | None = None) -> QImage:
    """A square portrait: built-in sprites face up, and a creator's image stays as it was drawn."""
    image = _facing_east(name, pixels, images)
    if _own_image(name, images) is None:
        upright = partial(image.transformed, QTransform().rotate(-90))
        image = stamps.get(("upright", image.cacheKey()), upright)
    return QImage(image)


def sprite_colour(name: str) -> QColor:
    """The colour that stands for a sprite, in its shots, its debris or on a minimap."""
    return QColor(SHAPES.get(name.casefold(), UNKNOWN).colour)


def _pose(art: Callable[[int], QImage], pixels: int, angle: float, ratio: float) -> QImage:
    side = pixels + 2 * (pixels // 5 + 1)
    image = blank(side, side)
    with painting(image) as painter:
        draw_stamp(painter, art, QPointF(side / 2, side / 2), pixels, angle)
    image.setDevicePixelRatio(ratio)
    return image


def _facing_east(name: str, pixels: int, images: Images | None) -> QImage:
    if (own := _own_image(name, images)) is not None:
        return stamps.get(("own", own.cacheKey(), pixels), lambda: _squared(own, max(1, pixels)))
    known = name.casefold() if name.casefold() in SHAPES else ""
    return stamp(("sprite", known), pixels, partial(render_figure, SHAPES.get(known, UNKNOWN)))


def _own_image(name: str, images: Images | None) -> QImage | None:
    if not images or (data := images.get(name)) is None:
        return None
    # Keyed by content, as two rooms may give one name to different images. Bytes remember
    # their hash, so this costs nothing after the first time.
    image = _decoded.get((hash(data), len(data)), lambda: _decode(data))
    return None if image.isNull() else image


def _decode(data: bytes) -> QImage:
    """A null image if the file is broken or too large."""
    if not looks_like_image(data):
        return QImage()
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    size = reader.size()
    if size.isEmpty() or max(size.width(), size.height()) > MAX_IMAGE_SIDE:
        return QImage()
    image = reader.read().convertToFormat(PREMULTIPLIED)
    image.setDevicePixelRatio(1)
    return _fitted(image, _KEPT_SIDE) if max(image.width(), image.height()) > _KEPT_SIDE else image


def _fitted(image: QImage, side: int) -> QImage:
    longest = max(image.width(), image.height())
    # Pixel art stays crisp when enlarged.
    crisp = side >= 2 * longest
    return image.scaled(
        max(1, image.width() * side // longest),
        max(1, image.height() * side // longest),
        Qt.AspectRatioMode.IgnoreAspectRatio,
        Qt.TransformationMode.FastTransformation
        if crisp
        else Qt.TransformationMode.SmoothTransformation,
    )


def _squared(image: QImage, side: int) -> QImage:
    fitted = _fitted(image, side)
    square = blank(side, side)
    with painting(square) as painter:
        corner = QPoint((side - fitted.width()) // 2, (side - fitted.height()) // 2)
        painter.drawImage(corner, fitted)
    return square
