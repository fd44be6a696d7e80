"""What the world map draws over the ground. The ground is dark in either theme."""

from itertools import count
from math import cos, pi, sin
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from editor.painting.camera import Camera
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
_BUILDS_SHOW: Final = 1.0
"""The scale from which a structure's own picture says enough."""
_OCTANTS: Final = 8
_NAMED_RING: Final = 110
_LEAST_RULER: Final = 70


def box_in_view(camera: Camera, viewport: QRect, margin: int = 0) -> Box:
    cells = camera.visible_cells(viewport.adjusted(-margin, -margin, margin, margin))
    return cells.left(), cells.top(), cells.right() + 1, cells.bottom() + 1


def paint_veil(painter: QPainter, camera: Camera, viewport: QRect) -> None:
    """From afar the ground is only noise, so it gives way to the marks."""
    if (strength := min(1.0, (2 - camera.scale) / 1.7)) > 0:
        painter.fillRect(viewport, QColor(13, 15, 22, round(165 * strength)))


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
    painter: QPainter, camera: Camera, viewport: QRect, sites: SiteIndex, kind: SiteKind
) -> None:
    apart = sites.spacing(kind) * camera.scale
    if kind in BUILT and camera.scale >= _BUILDS_SHOW:
        return
    if apart >= _ROOM_FOR_ICONS:
        least = 16 if kind in LOOT else 20
        side = max(least, min(128, round(camera.scale * (1 if kind in LOOT else 2))))
        image = site_icon(kind, round(side * painter.device().devicePixelRatioF()))
        for x, y in sites.spots(kind, box_in_view(camera, viewport, side)):
            painter.drawImage(_square(camera.to_screen(x + 0.5, y + 0.5), side).toRect(), image)
        return
    pen = QPen(QColor(TINTS[kind]), max(2, min(5, round(apart / 7))))
    pen.setCosmetic(True)
    painter.save()
    painter.setPen(pen)
    painter.translate(camera.x, camera.y)
    painter.scale(camera.scale, camera.scale)
    for dots in sites.dots(kind, box_in_view(camera, viewport)):
        painter.drawPoints(dots)
    painter.restore()


def paint_points(painter: QPainter, camera: Camera, layout: Layout, ring: tuple[int, int]) -> None:
    """The points of interest, in their ring and its octants."""
    tint, centre = QColor(TINTS[SiteKind.POINT_OF_INTEREST]), camera.to_screen(0.5, 0.5)
    near, far = (each * camera.scale for each in ring)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(tint)
    for radius in (near, far):
        painter.drawEllipse(centre, radius, radius)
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
