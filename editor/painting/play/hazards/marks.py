"""The outlines of telegraphs, which follow `runtime.engine.space.shapes`."""

from math import cos, sin, tau

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QTransform

from editor.painting.camera import Camera
from runtime.engine.entities import Hazard
from runtime.engine.numbers.angles import HALF_TURN, TURN
from runtime.engine.numbers.units import CELL
from runtime.levels.vocabulary import ShapeType

_DEGREES = 360 / TURN


def mark_path(hazard: Hazard, camera: Camera) -> QPainterPath:
    """A mark's shape in the camera's pixels, before walls take their cover out of it."""
    return outline(hazard, camera.scale).translated(
        camera.to_screen(hazard.x / CELL, hazard.y / CELL)
    )


def outline(hazard: Hazard, scale: float) -> QPainterPath:
    """The same, in pixels from the hazard's own place."""
    size, girth = hazard.radius / CELL * scale, hazard.girth / CELL * scale
    path = QPainterPath()
    if hazard.shape is ShapeType.LINE:
        path.addRect(QRectF(0, -girth, size, 2 * girth))
    elif hazard.shape is ShapeType.CROSS:
        upright = QPainterPath()
        upright.addRect(QRectF(-girth, -size, 2 * girth, 2 * size))
        path.addRect(QRectF(-size, -girth, 2 * size, 2 * girth))
        path = path.united(upright)
    elif hazard.shape is ShapeType.CONE and hazard.girth < HALF_TURN:
        half = hazard.girth * _DEGREES
        path.arcTo(QRectF(-size, -size, 2 * size, 2 * size), -half, 2 * half)
        path.closeSubpath()
    else:
        path.addEllipse(QPointF(), size, size)
        if hazard.shape is ShapeType.RING:
            path.addEllipse(QPointF(), girth, girth)
    return QTransform().rotate(hazard.angle * _DEGREES).map(path)


def reach_of(hazard: Hazard) -> int:
    """No part of it lies farther from its place."""
    is_straight = hazard.shape in (ShapeType.LINE, ShapeType.CROSS)
    return hazard.radius + hazard.girth if is_straight else hazard.radius


def heading(hazard: Hazard) -> QPointF:
    angle = hazard.angle * tau / TURN
    return QPointF(cos(angle), sin(angle))


def emblem_spot(hazard: Hazard, shape: QPainterPath, scale: float, side: float) -> QPointF | None:
    """Away from the centre, where someone usually stands, and wholly in `shape` if it can be."""
    size = hazard.radius / CELL * scale
    if hazard.shape in (ShapeType.RING, ShapeType.CIRCLE):
        is_ring = hazard.shape is ShapeType.RING
        distance = (size + hazard.girth / CELL * scale) / 2 if is_ring else 0.68 * size
        spots = [QPointF(sin(n * tau / 12), -cos(n * tau / 12)) * distance for n in range(1, 13)]
    else:
        spots = [heading(hazard) * size * share for share in (0.75, 0.55, 0.35, -0.75, -0.5)]
    inside = [spot for spot in spots if shape.contains(spot)]
    box = QRectF(-side / 2, -side / 2, side, side)
    roomy = (spot for spot in inside if shape.contains(box.translated(spot)))
    return next(roomy, inside[0] if inside else None)
