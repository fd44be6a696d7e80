"""What is drawn around the blocks: the ground, the compass, boxes and marks."""

from collections.abc import Sequence
from itertools import product
from math import ceil, log2
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from editor.painting.blocks.lattice import RISE
from editor.painting.blocks.scene import Point, Scene
from editor.painting.camera import Camera
from editor.painting.raster import faded, mixed
from editor.theme import colour
from runtime.i18n import tr
from runtime.levels.schematic.box import Box, Position

_GRID_GAP = 9
_MOST_GRID_LINES = 600
_MOST_PINS = 400
_MOST_LABELS = 40
_LABEL_WIDTH = 160
_PIN_RADIUS = 5
_PIN_HEIGHT = 14
_COMPASS_RADIUS = 22


class Mark(NamedTuple):
    position: Position
    colour: str
    """The name of one of the theme's."""
    text: str = ""


def pins_in_view(
    marks: Sequence[Mark], scene: Scene, camera: Camera, viewport: QRect
) -> list[tuple[Mark, QPointF]]:
    """The marks that are not cut away, each with the place of its pin's head."""
    pins, area = [], QRectF(viewport)
    for each in marks:
        x, y, z = each.position
        u, v = scene.spot((x + 0.5, y + 1, z + 0.5))
        head = camera.to_screen(u, v * RISE) - QPointF(0, _PIN_HEIGHT)
        if not scene.cuts_away(each.position) and area.contains(head):
            pins.append((each, head))
    return pins


class Guides:
    def __init__(self, painter: QPainter, scene: Scene, camera: Camera, viewport: QRect) -> None:
        self._painter, self._scene, self._camera, self._viewport = painter, scene, camera, viewport

    def paint_ground(self) -> None:
        painter, (width, _, length) = self._painter, self._scene.schematic.size
        painter.setPen(QPen(colour("disabled"), 0))
        painter.setBrush(mixed(colour("window"), colour("border"), 0.35))
        painter.drawPolygon(self._plane(self._scene.schematic.box, 1, 0))
        least = max(_GRID_GAP / self._camera.scale, (width + length) / _MOST_GRID_LINES)
        gap = 1 << max(0, ceil(log2(least)))
        lines = [self._line((x, 0, 0), (x, 0, length)) for x in range(gap, width, gap)]
        lines += [self._line((0, 0, z), (width, 0, z)) for z in range(gap, length, gap)]
        painter.setPen(QPen(colour("border"), 0))
        painter.drawLines(lines)

    def paint_cut(self) -> None:
        """The rim of the last layer shown."""
        scene = self._scene
        if scene.cut is not None:
            near = (scene.box.high if scene.to_eye > 0 else scene.box.low)[scene.axis]
            self._painter.setPen(QPen(faded(colour("accent_text"), 0.55), 0))
            self._painter.setBrush(Qt.BrushStyle.NoBrush)
            self._painter.drawPolygon(self._plane(scene.box, scene.axis, near))

    def paint_box(self, box: Box, tone: QColor, wash: float) -> None:
        """Its three far edges are fainter."""
        painter, scene = self._painter, self._scene
        corners = [scene.turned(corner) for corner in box]
        ends = [sorted(pair) for pair in zip(*corners, strict=True)]

        def corner(x: int, y: int, z: int) -> QPointF:
            return self._place(scene.unturned((ends[0][x], ends[1][y], ends[2][z])))

        rim = [(0, 1, 0), (1, 1, 0), (1, 0, 0), (1, 0, 1), (0, 0, 1), (0, 1, 1)]
        painter.setPen(QPen(tone, 1.5))
        painter.setBrush(faded(tone, wash))
        painter.drawPolygon(QPolygonF([corner(*each) for each in rim]))
        painter.drawLines([QLineF(corner(1, 1, 1), corner(*each)) for each in rim[1::2]])
        if box.volume > 1:
            painter.setPen(QPen(faded(tone, 0.35), 0))
            painter.drawLines([QLineF(corner(0, 0, 0), corner(*each)) for each in rim[::2]])

    def paint_marks(self, marks: Sequence[Mark]) -> None:
        """A pin on each block, and its text where there is room."""
        painter, labels = self._painter, list[QRectF]()
        pins = pins_in_view(marks, self._scene, self._camera, self._viewport)[:_MOST_PINS]
        for each, head in pins:
            painter.setPen(QPen(colour(each.colour), 2))
            painter.drawLine(head, head + QPointF(0, _PIN_HEIGHT))
            painter.setPen(QPen(colour("window"), 1.5))
            painter.setBrush(colour(each.colour))
            painter.drawEllipse(head, _PIN_RADIUS, _PIN_RADIUS)
        metrics = painter.fontMetrics()
        for each, head in pins[:_MOST_LABELS]:
            line = " ".join(each.text.split())
            text = metrics.elidedText(line, Qt.TextElideMode.ElideRight, _LABEL_WIDTH)
            label = QRectF(0, 0, metrics.horizontalAdvance(text) + 12, metrics.height() + 2)
            label.moveCenter(head - QPointF(0, 4))
            if text and not any(label.intersects(other) for other in labels):
                labels.append(label)
                painter.setPen(QPen(colour(each.colour), 1))
                painter.setBrush(colour("panel"))
                painter.drawRoundedRect(label, 6, 6)
                painter.setPen(colour("text"))
                painter.drawText(label, Qt.AlignmentFlag.AlignCenter, text)

    def paint_compass(self) -> None:
        painter, radius = self._painter, _COMPASS_RADIUS
        centre = QPointF(self._viewport.bottomLeft()) + QPointF(radius + 20, -radius - 10)
        origin = self._place((0, 0, 0))
        north, east = (
            (self._place(way) - origin) * (radius * 0.62 / self._camera.scale)
            for way in ((0, 0, -1), (1, 0, 0))
        )
        painter.setPen(QPen(colour("border"), 1))
        painter.setBrush(faded(colour("panel"), 0.85))
        painter.drawEllipse(centre, radius, radius * RISE)
        painter.setPen(Qt.PenStyle.NoPen)
        for tip, tone in ((north, "error"), (-north, "disabled")):
            painter.setBrush(colour(tone))
            painter.drawPolygon([centre + tip, centre + east * 0.3, centre - east * 0.3])
        letter = QRectF(0, 0, 18, 18)
        letter.moveCenter(centre + north * 1.75)
        painter.setPen(QPen(colour("border"), 1))
        painter.setBrush(colour("panel"))
        painter.drawEllipse(letter)
        painter.setPen(colour("text"))
        painter.drawText(letter, Qt.AlignmentFlag.AlignCenter, tr("North")[0])

    def paint_notice(self, text: str) -> None:
        painter, metrics = self._painter, self._painter.fontMetrics()
        label = QRectF(0, 0, metrics.horizontalAdvance(text) + 20, metrics.height() + 8)
        label.moveTopRight(QPointF(self._viewport.topRight()) + QPointF(-10, 10))
        painter.setPen(QPen(colour("accent"), 1))
        painter.setBrush(colour("panel"))
        painter.drawRoundedRect(label, 6, 6)
        painter.setPen(colour("text"))
        painter.drawText(label, Qt.AlignmentFlag.AlignCenter, text)

    def _place(self, point: Point) -> QPointF:
        u, v = self._scene.spot(point)
        return self._camera.to_screen(u, v * RISE)

    def _line(self, start: Point, end: Point) -> QLineF:
        return QLineF(self._place(start), self._place(end))

    def _plane(self, box: Box, axis: int, at: int) -> QPolygonF:
        ends = [(at,) if n == axis else (box.low[n], box.high[n]) for n in range(3)]
        a, b, c, d = (self._place((x, y, z)) for x, y, z in product(*ends))
        return QPolygonF([a, b, d, c])
