"""The star field behind a room. It is infinitely far away, so it neither pans nor zooms."""

from struct import iter_unpack

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from editor.painting.figures import draw_glow, parse_outline
from editor.painting.galaxies import Galaxy, galaxy_named, seeded_bytes
from editor.painting.gas import gas_image, hides_stars
from editor.painting.raster import MEGABYTE, ImageCache, blank, faded, painting, stamps

_SIZE_STEP = 64
_LARGEST_KEPT = 5120 * 2880
_PIXELS_PER_STAR = 2200
_MOST_STARS = 12_000
_STAR_COLOURS = ("#ffffff", "#bcd4ff", "#ffe6c4", "#dcd2ff")
_STAR_SIZES = (3,) * 40 + (4,) * 15 + (6,) * 6 + (9, 9, 19)

_gas = ImageCache(12 * MEGABYTE)
_skies = ImageCache(96 * MEGABYTE)


def galaxy_image(name: str, size: QSize) -> QImage:
    if size.isEmpty():
        return QImage()
    image = QImage(size, QImage.Format.Format_RGB32)
    with painting(image) as painter:
        paint_galaxy(painter, galaxy_named(name), image.rect())
    return image


def paint_galaxy(painter: QPainter, galaxy: Galaxy, area: QRect, ratio: float = 1) -> None:
    """Fills an area given in device pixels, of which `ratio` make one pixel of the widget."""
    if area.width() * area.height() > _LARGEST_KEPT:
        _paint_sky(painter, galaxy, area, ratio)
        return
    # Sizes are rounded up, so that resizing a window seldom paints a new sky.
    width, height = (-(-side // _SIZE_STEP) * _SIZE_STEP for side in (area.width(), area.height()))

    def make() -> QImage:
        image = QImage(width, height, QImage.Format.Format_RGB32)
        with painting(image) as sky_painter:
            _paint_sky(sky_painter, galaxy, image.rect(), ratio)
        return image

    sky = _skies.get((galaxy, width, height, ratio), make)
    corner = QPoint((width - area.width()) // 2, (height - area.height()) // 2)
    painter.drawImage(area.topLeft(), sky, QRect(corner, area.size()))


def _paint_sky(painter: QPainter, galaxy: Galaxy, area: QRect, ratio: float) -> None:
    gas = _gas.get(galaxy, lambda: gas_image(galaxy))
    zoom = max(area.width() / gas.width(), area.height() / gas.height())
    shown = QRectF(0, 0, area.width() / zoom, area.height() / zoom)
    shown.moveCenter(QRectF(gas.rect()).center())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
    painter.drawImage(QRectF(area), gas, shown)

    count = min(_MOST_STARS, 12 + int(area.width() * area.height() / ratio**2 / _PIXELS_PER_STAR))
    stars = {
        (size, colour): _star(round(size * ratio), colour)
        for size in set(_STAR_SIZES)
        for colour in _STAR_COLOURS
    }
    for x, y, size, colour in iter_unpack("<HHBB", seeded_bytes(galaxy.name, 6 * count)):
        star = stars[_STAR_SIZES[size % len(_STAR_SIZES)], _STAR_COLOURS[colour % 4]]
        left, top = x * area.width() >> 16, y * area.height() >> 16
        if not hides_stars(galaxy, shown.x() + left / zoom, shown.y() + top / zoom):
            painter.drawImage(area.x() + left, area.y() + top, star)
    painter.restore()


def _star(pixels: int, colour: str) -> QImage:
    def make() -> QImage:
        image = blank(pixels, pixels)
        with painting(image) as painter:
            painter.translate(pixels / 2, pixels / 2)
            painter.scale(pixels / 20, pixels / 20)
            if pixels < 9:
                draw_glow(painter, QPointF(), 10, faded(colour, 0.85))
            else:
                draw_glow(painter, QPointF(), 8, faded(colour, 0.3))
                spikes = parse_outline("M10 0 Q0 0 0 10 Q0 0 -10 0 Q0 0 0 -10 Q0 0 10 0Z")
                painter.fillPath(spikes, faded(colour, 0.4))
                draw_glow(painter, QPointF(), 3.4, QColor("white"))
        return image

    return stamps.get(("star", pixels, colour), make)
