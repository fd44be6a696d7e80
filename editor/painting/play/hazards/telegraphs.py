"""Hazards on the floor. Each is drawn over exactly the ground that it will hurt."""

from collections.abc import Callable
from functools import lru_cache
from math import cos, inf, sin, tau

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QRadialGradient,
    QTransform,
)

from editor.painting.figures import round_pen
from editor.painting.play.frame import CAUTION, FRIEND, INK, POISON, Frame
from editor.painting.play.hazards import marks
from editor.painting.play.hazards.emblems import ELEMENTS
from editor.painting.play.hazards.sight import NearSight, Sight
from editor.painting.raster import blank, faded, mixed, painting
from runtime.engine.entities import Hazard, HazardKind
from runtime.engine.numbers.units import CELL
from runtime.levels.vocabulary import ShapeType

_ORANGE, _RED = "#ff8a1f", "#ff2f3d"
_MOST_GLOBALS = 4
"""Only the soonest are drawn: more would hide the room."""
_MOST_DETAILED = 40
_KEPT_SHAPES = 2048
_STRIPE = 14
_SHADES = 24


def warning_colour(progress: float) -> QColor:
    """Yellow, through orange, to red."""
    if progress < 0.5:
        return mixed(CAUTION, _ORANGE, 2 * progress)
    return mixed(_ORANGE, _RED, 2 * progress - 1)


def progress_of(hazard: Hazard, now: float) -> float:
    return min(1, max(0, (now - hazard.start + 1) / max(1, hazard.strike - hazard.start)))


class Telegraphs:
    def __init__(self, sight: Sight | NearSight) -> None:
        self._sight = sight
        self._shapes: dict[tuple[object, ...], QPainterPath] = {}

    def shape(self, x: int, y: int, radius: int | None, scale: float) -> QPainterPath:
        """The ground within `radius`, or anywhere, that sees a point: in pixels from that point."""
        key = (x, y, radius, scale)
        return self._kept(key, lambda: self._trace(x / CELL, y / CELL, radius, scale))

    def outline(self, hazard: Hazard, scale: float) -> QPainterPath:
        """The ground that a boss's attack hurts: in pixels from its place."""

        def trace() -> QPainterPath:
            whole = marks.outline(hazard, scale)
            if not hazard.cover:
                return whole
            reach = marks.reach_of(hazard) / CELL
            return whole.intersected(self._seen(hazard.x / CELL, hazard.y / CELL, reach, scale))

        form = (hazard.shape, hazard.radius, hazard.girth, hazard.angle, hazard.cover)
        return self._kept((hazard.x, hazard.y, *form, scale), trace)

    def paint(self, frame: Frame, hazards: list[Hazard] | None = None) -> None:
        """Those given, or else all the world's."""
        hazards = frame.world.hazards if hazards is None else hazards
        painter, scale = frame.painter, frame.camera.scale
        wide = sorted((h for h in hazards if h.kind is HazardKind.GLOBAL), key=lambda h: h.strike)
        local = [h for h in hazards if h.kind is not HazardKind.GLOBAL]
        detailed = len(local) <= _MOST_DETAILED
        for hazard in (*reversed(wide[:_MOST_GLOBALS]), *local):
            centre = frame.point(hazard.x, hazard.y)
            is_global = hazard.kind is HazardKind.GLOBAL
            if not is_global and not frame.reach(marks.reach_of(hazard) / CELL).contains(centre):
                continue
            if hazard.kind is HazardKind.ATTACK:
                _attack(frame, hazard, self.outline(hazard, scale), detailed)
                continue
            shape = self.shape(hazard.x, hazard.y, None if is_global else hazard.radius, scale)
            radius, progress = max(1, hazard.radius / CELL * scale), progress_of(hazard, frame.now)
            painter.save()
            painter.translate(centre)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, detailed)
            if is_global:
                _global(frame, shape, progress)
            elif hazard.kind is HazardKind.BLAST:
                colour = QColor(FRIEND) if hazard.friendly else warning_colour(progress)
                _countdown(painter, shape, radius, progress, colour)
                if detailed:
                    _crosshair(painter, min(radius * 0.3, scale * 0.4), colour)
            elif frame.world.tick < hazard.strike:
                _countdown(painter, shape, radius, progress, faded(POISON, 0.6), dashed=True)
            else:
                painter.setOpacity(min(1, 0.45 + (hazard.end - frame.now) / 16))
                _pool(painter, shape, radius, frame.now + hazard.id * 7 if detailed else None)
            painter.restore()

    def _kept(self, key: tuple[object, ...], trace: Callable[[], QPainterPath]) -> QPainterPath:
        if (path := self._shapes.get(key)) is None:
            if len(self._shapes) >= _KEPT_SHAPES:
                self._shapes.clear()
            path = self._shapes[key] = trace()
        return path

    def _seen(self, x: float, y: float, reach: float, scale: float) -> QPainterPath:
        outline = self._sight.outline(x, y, reach)
        seen = QPainterPath()
        seen.addPolygon(QPolygonF([QPointF(a - x, b - y) * scale for a, b in outline]))
        seen.closeSubpath()
        return seen

    def _trace(self, x: float, y: float, radius: int | None, scale: float) -> QPainterPath:
        seen = self._seen(x, y, inf if radius is None else radius / CELL, scale)
        if radius is None:
            return seen
        circle = QPainterPath()
        circle.addEllipse(QPointF(), radius / CELL * scale, radius / CELL * scale)
        return circle if seen.contains(circle) else circle.intersected(seen)


def _attack(frame: Frame, hazard: Hazard, shape: QPainterPath, detailed: bool) -> None:
    """Its front leaves the centre, the hole or the boss, and meets the far edge at the strike."""
    painter, scale = frame.painter, frame.camera.scale
    size, progress = max(1, hazard.radius / CELL * scale), progress_of(hazard, frame.now)
    hole = hazard.girth / max(1, hazard.radius) if hazard.shape is ShapeType.RING else 0
    is_line = hazard.shape is ShapeType.LINE
    along = QLinearGradient(QPointF(), marks.heading(hazard) * size) if is_line else None
    painter.save()
    painter.translate(frame.point(hazard.x, hazard.y))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, detailed)
    front = hole + (1 - hole) * progress
    _countdown(painter, shape, size, front, warning_colour(progress), fill=along)
    side = min(28, max(15, scale * 1.1))
    if detailed and (spot := marks.emblem_spot(hazard, shape, scale, side)) is not None:
        emblem, colour = ELEMENTS[hazard.element]
        frame.art.draw(painter, emblem, colour, spot, side)
    painter.restore()


def _countdown(
    painter: QPainter,
    shape: QPainterPath,
    radius: float,
    progress: float,
    colour: QColor,
    dashed: bool = False,
    fill: QGradient | None = None,
) -> None:
    """A disc that grows to the rim: it tells the time without colour."""
    front, strength = min(0.99, max(0.02, progress)), colour.alphaF()
    line = min(front / 2, 2.5 / radius)
    fill = fill or QRadialGradient(0, 0, radius)
    fill.setStops(
        [
            (0, faded(colour, 0.3 * strength)),
            (front - line, faded(colour, 0.55 * strength)),
            (front - line / 2, faded(mixed(colour, "white", 0.6), 0.95 * strength)),
            (front, faded(colour, 0.13)),
            (1, faded(colour, 0.13)),
        ]
    )
    painter.fillPath(shape, fill)
    pen = round_pen(faded(colour, 1), 1.5 if dashed else 2)
    if dashed:
        pen.setDashPattern([3, 3])
    painter.strokePath(shape, pen)


def _crosshair(painter: QPainter, size: float, colour: QColor) -> None:
    painter.setPen(round_pen(mixed(colour, "white", 0.6), 2))
    painter.drawLines([QLineF(-size, 0, size, 0), QLineF(0, -size, 0, size)])


def _pool(painter: QPainter, shape: QPainterPath, radius: float, time: float | None) -> None:
    depth = QRadialGradient(0, 0, radius)
    depth.setStops(
        [(0, faded("#3d7a12", 0.55)), (0.8, faded("#5fae1c", 0.5)), (1, faded(POISON, 0.65))]
    )
    painter.fillPath(shape, depth)
    painter.strokePath(shape, round_pen(POISON, 1.5))
    if time is None:
        return
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for n in range(7):
        generation, age = divmod(time / 22 + n / 7, 1)
        angle, distance = (n * 0.38 + generation * 0.23) * tau, radius * (0.2 + 0.09 * n)
        spot = QPointF(cos(angle), sin(angle)) * distance
        if shape.contains(spot):
            painter.setPen(QPen(faded("#e4ffa8", 1 - age * age), 1))
            size = min(radius * 0.14, 9) * (0.3 + age)
            painter.drawEllipse(spot, size, size)


def _global(frame: Frame, shape: QPainterPath, progress: float) -> None:
    """Stripes mark the exposed ground, and thicken as the strike nears. Cover stays clear."""
    painter, colour, ratio = frame.painter, warning_colour(progress), frame.art.ratio
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.save()
    # In device pixels the stripes are copied, which is many times quicker than scaling them.
    painter.scale(1 / ratio, 1 / ratio)
    stripes = _stripes(round(progress * _SHADES), round(_STRIPE * ratio))
    painter.fillPath(QTransform.fromScale(ratio, ratio).map(shape), QBrush(stripes))
    painter.restore()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    edge = QPen(mixed(colour, "white", 0.25), 1)
    edge.setCosmetic(True)
    painter.strokePath(shape, edge)

    radius = max(9, frame.camera.scale * 1.9)
    dial = QRectF(-radius, -radius, 2 * radius, 2 * radius)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(round_pen(faded(INK, 0.7), max(4, radius / 6)))
    painter.drawEllipse(dial)
    painter.setPen(round_pen(colour, max(2, radius / 10)))
    painter.drawArc(dial, 90 * 16, -round(progress * 360 * 16))


@lru_cache(maxsize=2 * _SHADES)
def _stripes(shade: int, period: int) -> QImage:
    progress, side = shade / _SHADES, period * 8
    colour = warning_colour(progress)
    image = blank(side, side)
    with painting(image) as painter:
        painter.fillRect(image.rect(), faded(colour, 0.07 + 0.12 * progress))
        painter.setPen(QPen(faded(colour, 0.2), period * (0.08 + 0.27 * progress)))
        for offset in range(0, 2 * side + 1, period):
            painter.drawLine(QLineF(offset + period, -period, -period, offset + period))
    return image
