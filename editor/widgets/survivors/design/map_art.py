"""What the world map draws over the ground. The ground is dark in either theme."""

from collections.abc import Sequence
from itertools import count, product
from math import cos, log, pi, sin
from typing import Final

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from editor.painting.camera import Camera
from editor.painting.raster import resized
from editor.painting.survivors.ground import GroundPainter, far_image
from editor.painting.survivors.icons import prize_icon, site_icon
from editor.widgets.difficulty.plots import small_font
from editor.widgets.survivors.design.site_index import BUILT, LOOT, SiteIndex
from editor.widgets.workshop.parts.figures import grouped
from runtime.i18n import tr, trn
from runtime.modes.survivors.vocabulary import SiteKind
from runtime.modes.survivors.wording import title_of
from runtime.modes.survivors.worlds.layout import Layout
from runtime.modes.survivors.worlds.sites import Box

TINTS: Final = {
    SiteKind.TOWER: "#f2f4fa",
    SiteKind.WALL: "#a5adc0",
    SiteKind.TREE: "#3fae6b",
    SiteKind.VASE: "#b9825a",
    SiteKind.CHEST: "#b4f05a",
    SiteKind.SHRINE: "#ff9ad5",
    SiteKind.HOURGLASS: "#ffe866",
    SiteKind.PORTAL: "#c07bff",
    SiteKind.BLOOD_ALTAR: "#ff4d5e",
    SiteKind.MAGNET_SHRINE: "#3fe0d0",
    SiteKind.TIME_STOP: "#b5ecff",
    SiteKind.RARE_CHEST: "#5aa8ff",
    SiteKind.LEGENDARY_CHEST: "#ffa01e",
    SiteKind.POINT_OF_INTEREST: "#ffd98a",
}

_INK: Final = QColor("#f2f4fa")
_PLATE: Final = QColor(13, 15, 22, 215)
_ROOM_FOR_ICONS: Final = 44
"""Pixels between two of a kind, below which they are dots."""
_BUILDS_SHOW: Final = 1.5
"""The scale from which a structure's own picture says enough."""
_CLEAR_GROUND: Final = 2.0
_PLAIN_GROUND: Final = 0.25
_LARGEST_DOT: Final = 4
_OCTANTS: Final = 8
_NAMED_RING: Final = 110
_LEAST_RULER: Final = 70


def box_in_view(camera: Camera, viewport: QRect, margin: int = 0) -> Box:
    cells = camera.visible_cells(viewport.adjusted(-margin, -margin, margin, margin))
    return cells.left(), cells.top(), cells.right() + 1, cells.bottom() + 1


class Backdrop:
    """The ground. From afar it is only noise, so it fades to one colour and the marks stand out."""

    def __init__(self, layout: Layout) -> None:
        self._ground = GroundPainter(layout)
        self._plain = (
            resized(far_image(layout, 0, 0, 16, 16, 97), 1, 1).pixelColor(0, 0).darker(190)
        )

    def paint(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        fade = log(_CLEAR_GROUND / camera.scale) / log(_CLEAR_GROUND / _PLAIN_GROUND)
        if fade < 1:
            self._ground.paint(painter, camera, viewport)
        if fade > 0:
            painter.setOpacity(min(1, fade))
            painter.fillRect(viewport, self._plain)


def paint_grid(
    painter: QPainter, camera: Camera, viewport: QRect, kind: SiteKind, size: int
) -> None:
    left, top, right, bottom = box_in_view(camera, viewport)
    tint = QColor(TINTS[kind])
    tint.setAlpha(110)
    xs = [camera.to_screen(n * size, 0).x() for n in range(left // size, right // size + 1)]
    ys = [camera.to_screen(0, n * size).y() for n in range(top // size, bottom // size + 1)]
    painter.setPen(tint)
    painter.drawLines([QLineF(x, 0, x, viewport.height()) for x in xs])
    painter.drawLines([QLineF(0, y, viewport.width(), y) for y in ys])


def paint_sites(
    painter: QPainter, camera: Camera, viewport: QRect, sites: SiteIndex, kinds: Sequence[SiteKind]
) -> None:
    if camera.scale >= _BUILDS_SHOW:
        kinds = [kind for kind in kinds if kind not in BUILT]
    dotted = [kind for kind in kinds if sites.spacing(kind) * camera.scale < _ROOM_FOR_ICONS]
    if dotted:
        _paint_dots(painter, camera, viewport, sites, sorted(dotted, key=sites.spacing))
    for kind in (each for each in kinds if each not in dotted):
        least, blocks = (16, 1) if kind in LOOT else (20, 2)
        side = max(least, round(camera.scale * blocks))
        image = site_icon(kind, round(side * painter.device().devicePixelRatioF()))
        for x, y in sites.spots(kind, box_in_view(camera, viewport, side)).tolist():
            painter.drawImage(_square(camera.to_screen(x + 0.5, y + 0.5), side).toRect(), image)


def _paint_dots(
    painter: QPainter, camera: Camera, viewport: QRect, sites: SiteIndex, kinds: Sequence[SiteKind]
) -> None:
    """Into one picture, since a painter takes too long over ten thousand points."""
    rim = 2 * _LARGEST_DOT
    pixels = np.zeros((viewport.height() + 2 * rim, viewport.width() + 2 * rim), np.uint32)
    for kind in kinds:
        apart = sites.spacing(kind) * camera.scale
        side = max(2, min(_LARGEST_DOT, round(apart / 9)))
        # The commonest are the faintest, or they would drown the rest.
        tint = QColor(TINTS[kind])
        tint.setAlphaF(1 if kind in LOOT else min(1, apart / _ROOM_FOR_ICONS + 0.15))
        spots = sites.spots(kind, box_in_view(camera, viewport)) + 0.5
        corners = spots * camera.scale + (camera.x, camera.y) + rim - side / 2
        xs, ys = corners.astype(int).clip(0, np.subtract(pixels.shape[::-1], side)).T
        for down, across in product(range(side), repeat=2):
            pixels[ys + down, xs + across] = tint.rgba()
    height, width = pixels.shape
    image = QImage(pixels.data, width, height, QImage.Format.Format_ARGB32)
    painter.drawImage(-rim, -rim, image)


def paint_points(painter: QPainter, camera: Camera, layout: Layout, ring: tuple[int, int]) -> None:
    """The points of interest, in their ring and its octants."""
    tint, centre = QColor(TINTS[SiteKind.POINT_OF_INTEREST]), camera.to_screen(0.5, 0.5)
    near, far = (each * camera.scale for each in ring)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    band = QPainterPath()
    for radius in (near, far):
        band.addEllipse(centre, radius, radius)
    painter.setPen(tint)
    if camera.scale < _PLAIN_GROUND:
        painter.setBrush(QColor(tint.red(), tint.green(), tint.blue(), 22))
    painter.drawPath(band)
    for octant in range(_OCTANTS):
        way = QPointF(cos(2 * pi * octant / _OCTANTS), sin(2 * pi * octant / _OCTANTS))
        painter.drawLine(centre + way * near, centre + way * far)
    side = 30 if far >= _NAMED_RING else 14
    for site in layout.points:
        assert site.prize is not None
        spot = camera.to_screen(site.x + 0.5, site.y + 0.5)
        painter.setPen(tint)
        painter.setBrush(_PLATE)
        painter.drawEllipse(_square(spot, side + 4))
        pixels = round(side * painter.device().devicePixelRatioF())
        painter.drawImage(_square(spot, side), prize_icon(site.prize, pixels))
        if far >= _NAMED_RING:
            _paint_tag(painter, spot + QPointF(0, side / 2 + 13), title_of(site.prize))


def paint_pin(painter: QPainter, camera: Camera, cell: tuple[int, int]) -> None:
    spot = camera.to_screen(cell[0] + 0.5, cell[1] + 0.5)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for pen in (QPen(_PLATE, 5), QPen(_INK, 2)):
        painter.setPen(pen)
        painter.drawEllipse(spot, 8, 8)
        for way in (QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1)):
            painter.drawLine(spot + way * 8, spot + way * 13)
    _paint_tag(painter, spot + QPointF(0, 25), tr("Spawn") if cell == (0, 0) else tr("Start here"))


def paint_ruler(painter: QPainter, camera: Camera, viewport: QRect) -> None:
    lengths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    blocks = next(each for each in lengths if each * camera.scale >= _LEAST_RULER)
    bar = QRectF(16, viewport.height() - 18, blocks * camera.scale, 3)
    painter.fillRect(bar.adjusted(-6, -20, 6, 6), _PLATE)
    painter.fillRect(bar, _INK)
    painter.setPen(_INK)
    painter.setFont(small_font())
    text = trn("{amount} block", "{amount} blocks", blocks, amount=grouped(blocks))
    painter.drawText(bar.topLeft() - QPointF(0, 5), text)


def _paint_tag(painter: QPainter, centre: QPointF, text: str) -> None:
    painter.setFont(small_font())
    plate = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + 10, 17)
    plate.moveCenter(centre)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_PLATE)
    painter.drawRoundedRect(plate, 4, 4)
    painter.setPen(_INK)
    painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, text)


def _square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)
