"""The blow that ends a boss's warning. Each shape has its own, and none spills over its edge."""

from math import cos, sin, tau

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainterPath

from editor.painting.figures import round_pen
from editor.painting.play.frame import Frame
from editor.painting.play.hazards.marks import heading
from editor.painting.raster import faded, mixed
from runtime.engine.entities import Hazard
from runtime.engine.numbers.angles import TURN
from runtime.engine.numbers.units import CELL
from runtime.levels.vocabulary import ShapeType

_CONE_RAYS = 9


def paint_strike(frame: Frame, mark: Hazard, shape: QPainterPath, colour: str, age: float) -> None:
    """`shape` is the ground that it hurt, from its place. `age` runs from 0 to 1."""
    painter, unit = frame.painter, frame.camera.scale / CELL
    size, girth, rush = mark.radius * unit, mark.girth * unit, 1 - (1 - age) ** 3
    light = faded(mixed("white", colour, age), 1 - age)
    painter.save()
    painter.translate(frame.point(mark.x, mark.y))
    painter.fillPath(shape, faded(mixed("white", colour, 0.5 + age / 2), 0.7 * (1 - age) ** 2))
    painter.strokePath(shape, round_pen(faded(colour, 1 - age), 2))
    painter.setClipPath(shape, Qt.ClipOperation.IntersectClip)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(round_pen(light, max(1.5, frame.camera.scale * 0.35 * (1 - age))))
    if mark.shape is ShapeType.CIRCLE:
        for share in (rush, rush * 0.6):
            painter.drawEllipse(QPointF(), size * share, size * share)
    elif mark.shape is ShapeType.RING:
        for way in (-1, 1):
            radius = (size + girth + way * (size - girth) * rush) / 2
            painter.drawEllipse(QPointF(), radius, radius)
    elif mark.shape is ShapeType.CONE:
        for n in range(_CONE_RAYS):
            angle = (mark.angle + mark.girth * ((2 * n + 1) / _CONE_RAYS - 1)) * tau / TURN
            ray = QPointF(cos(angle), sin(angle)) * size * (1 - 0.15 * (n % 2))
            painter.drawLine(QLineF(ray * (0.1 + 0.8 * age), ray * (0.4 + 0.6 * rush)))
    else:
        ahead = heading(mark) * size
        painter.setPen(round_pen(light, max(1.5, girth * (1 - age))))
        painter.drawLine(QLineF(-ahead, ahead))
        if mark.shape is ShapeType.CROSS:
            aside = QPointF(-ahead.y(), ahead.x())
            painter.drawLine(QLineF(-aside, aside))
    painter.restore()
