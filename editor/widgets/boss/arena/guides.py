"""Draws the chosen attack's outline, its distances and its handles."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from editor.painting.areas import SELECTION
from editor.painting.camera import Camera
from editor.painting.raster import faded
from editor.widgets.boss.arena.handles import (
    Fall,
    Handle,
    Look,
    heading_of,
    middle_of,
    origin_of,
)
from runtime.engine.entities import Hazard
from runtime.engine.numbers.angles import TURN
from runtime.engine.numbers.units import CELL
from runtime.levels.fields import Cell
from runtime.levels.vocabulary import ShapeType

_BAND = QColor("#6fe3c4")
_INK = QColor("#0a0c14")
_PLAIN = QColor("white")
_MOST_VOLLEYS = 8


def outline_of(mark: Hazard, turn: float = 0) -> QPainterPath:
    """In cells, on the map."""
    size, girth, path = mark.radius / CELL, mark.girth / CELL, QPainterPath()
    if mark.shape is ShapeType.CONE:
        half = mark.girth * 360 / TURN
        path.arcTo(QRectF(-size, -size, 2 * size, 2 * size), -half, 2 * half)
        path.closeSubpath()
    elif mark.shape is ShapeType.LINE:
        path.addRect(0, -girth, size, 2 * girth)
    elif mark.shape is ShapeType.CROSS:
        path.addRect(-size, -girth, 2 * size, 2 * girth)
        path = path.united(QTransform().rotate(90).map(path))
    else:
        path.addEllipse(QPointF(), size, size)
        if mark.shape is ShapeType.RING:
            path.addEllipse(QPointF(), girth, girth)
    origin = origin_of(mark)
    return QTransform().translate(origin.x(), origin.y()).rotate(heading_of(mark) + turn).map(path)


def paint_attack(painter: QPainter, camera: Camera, fall: Fall) -> None:
    """Later volleys that turn are drawn faintly."""
    attack, marks = fall.attack, {(m.x, m.y, m.angle): m for m in fall.marks}.values()
    to_screen = QTransform(camera.scale, 0, 0, camera.scale, camera.x, camera.y)
    for volley in range(min(attack.repeat if attack.turn else 1, _MOST_VOLLEYS)):
        for mark in marks:
            outline = to_screen.map(outline_of(mark, volley * attack.turn))
            if volley == 0:
                painter.fillPath(outline, faded(SELECTION, 0.16))
            painter.strokePath(outline, QPen(faded(SELECTION, 0.35 if volley else 1), 1.5))
    for distance in (attack.when.within, attack.when.beyond):
        if distance is not None:
            paint_circle(painter, camera, fall.boss_cell, distance, _BAND)


def paint_circle(
    painter: QPainter, camera: Camera, cell: Cell, radius: float, colour: QColor
) -> None:
    painter.setPen(QPen(colour, 1.2, Qt.PenStyle.DashLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    reach = radius * camera.scale
    painter.drawEllipse(on_screen(camera, middle_of(cell)), reach, reach)


def on_screen(camera: Camera, point: QPointF) -> QPointF:
    return camera.to_screen(point.x(), point.y())


def paint_handle(painter: QPainter, camera: Camera, handle: Handle, is_hot: bool) -> None:
    """Squares measure, discs turn, and diamonds are points."""
    centre, half = on_screen(camera, handle.at), 5.5 if is_hot else 4
    painter.setPen(QPen(_INK, 1.5))
    painter.setBrush({Look.BAND: _BAND, Look.DISC: SELECTION}.get(handle.look, _PLAIN))
    if handle.look is Look.TURN:
        painter.drawEllipse(centre, half + 1, half + 1)
    elif handle.look is Look.POINT:
        corners = ((1, 0), (0, 1), (-1, 0), (0, -1))
        painter.drawPolygon(QPolygonF([centre + QPointF(*c) * (half + 2.5) for c in corners]))
    else:
        painter.drawRect(QRectF(centre.x() - half, centre.y() - half, 2 * half, 2 * half))


def paint_tag(
    painter: QPainter, viewport: QRect, near: QPointF, text: str, leftwards: bool
) -> None:
    tag = QRectF(painter.fontMetrics().boundingRect(text)).adjusted(-7, -3, 7, 3)
    left = near.x() - tag.width() - 10 if leftwards else near.x() + 10
    tag.moveTo(max(0, min(left, viewport.width() - tag.width())), max(near.y() - tag.height(), 0))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(_INK, 0.85))
    painter.drawRoundedRect(tag, 4, 4)
    painter.setPen(QColor("white"))
    painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, text)
