"""Images, colours and the cache that the rest of the package draws with."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from threading import Lock

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

MEGABYTE = 1024 * 1024
PREMULTIPLIED = QImage.Format.Format_ARGB32_Premultiplied

LARGEST_STAMP = 1024
"""Art shown larger than this many device pixels is stretched."""

_SMALLEST_MASTER = 32
_ENTRY_OVERHEAD = 512


class ImageCache:
    """Keeps the images last used, up to a number of bytes. Any thread may use it."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._images: OrderedDict[Hashable, QImage] = OrderedDict()
        self._lock = Lock()
        self.size = 0

    def get(self, key: Hashable, make: Callable[[], QImage]) -> QImage:
        """The image kept under `key`, made if need be. It is shared: do not paint on it."""
        with self._lock:
            if (image := self._images.get(key)) is not None:
                self._images.move_to_end(key)
                return image
        image = make()
        with self._lock:
            self._drop(key)
            self._images[key] = image
            self.size += image.sizeInBytes() + _ENTRY_OVERHEAD
            while self.size > self._budget and len(self._images) > 1:
                self._drop(next(iter(self._images)))
        return image

    def discard(self, key: Hashable) -> None:
        with self._lock:
            self._drop(key)

    def clear(self) -> None:
        with self._lock:
            self._images.clear()
            self.size = 0

    def _drop(self, key: Hashable) -> None:
        if (image := self._images.pop(key, None)) is not None:
            self.size -= image.sizeInBytes() + _ENTRY_OVERHEAD


stamps = ImageCache(48 * MEGABYTE)
"""Sprites, markers and badges, at the sizes in use."""


def stamp(key: Hashable, pixels: int, render: Callable[[int], QImage]) -> QImage:
    """Square art at any size. Only powers of two are rendered, so that zooming just shrinks."""
    pixels = max(1, pixels)

    def make() -> QImage:
        master = max(_SMALLEST_MASTER, 1 << (pixels - 1).bit_length())
        if master == pixels or pixels > LARGEST_STAMP:
            return render(pixels)
        return resized(stamp(key, master, render), pixels, pixels)

    return stamps.get((key, pixels), make)


def draw_stamp(
    painter: QPainter,
    art: Callable[[int], QImage],
    centre: QPointF,
    size: float,
    angle: float = 0,
) -> None:
    """Draws the image that `art` gives for a number of device pixels, anywhere and at any angle."""
    if size <= 0:
        return
    # Filtering blurs an image of the exact size, so start from a larger one. Coarse steps also
    # let art that pulses or shrinks reuse a few images.
    wanted = int(size * pixel_ratio(painter) * 1.3) + 1
    step = 1 << max(0, wanted.bit_length() - 3)
    image = art(min(LARGEST_STAMP, -(-wanted // step) * step))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    # The art has clear margins, and antialiasing its outline doubles the cost.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.translate(centre)
    if angle:
        painter.rotate(angle)
    painter.drawImage(QRectF(-size / 2, -size / 2, size, size), image)
    painter.restore()


def pixel_ratio(painter: QPainter) -> float:
    return painter.device().devicePixelRatioF()


@contextmanager
def device_pixels(painter: QPainter) -> Iterator[float]:
    """Makes the painter count in device pixels, where images are copied as they are."""
    ratio = pixel_ratio(painter)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    painter.scale(1 / ratio, 1 / ratio)
    try:
        yield ratio
    finally:
        painter.restore()


@contextmanager
def painting(image: QImage) -> Iterator[QPainter]:
    """A smooth painter with no pen."""
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setPen(Qt.PenStyle.NoPen)
    try:
        yield painter
    finally:
        painter.end()


def blank(width: int, height: int) -> QImage:
    image = QImage(width, height, PREMULTIPLIED)
    image.fill(0)
    return image


def resized(image: QImage, width: int, height: int) -> QImage:
    return image.scaled(
        width,
        height,
        Qt.AspectRatioMode.IgnoreAspectRatio,
        Qt.TransformationMode.SmoothTransformation,
    )


def tinted(image: QImage, colour: QColor) -> QImage:
    """A copy with a colour laid over it, as strongly as that colour is opaque."""
    result = blank(image.width(), image.height())
    with painting(result) as painter:
        painter.drawImage(QPoint(), image)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.fillRect(result.rect(), colour)
    return result


def faded(colour: QColor | str, alpha: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(min(1.0, max(0.0, alpha)))
    return result


def mixed(first: QColor | str, second: QColor | str, share: float) -> QColor:
    """`share` of the way from the first colour to the second."""
    a, b = QColor(first), QColor(second)
    return QColor.fromRgbF(
        a.redF() + (b.redF() - a.redF()) * share,
        a.greenF() + (b.greenF() - a.greenF()) * share,
        a.blueF() + (b.blueF() - a.blueF()) * share,
    )
