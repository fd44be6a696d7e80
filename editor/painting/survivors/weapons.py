"""The four weapons at work: a sweep, an aura, a chain of lightning and arrows."""

from math import atan2, cos, degrees, hypot, sin, tau

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QConicalGradient, QPainter, QPainterPath, QPen, QRadialGradient

from editor.painting.figures import INK, parse_outline, round_pen
from editor.painting.play import art
from editor.painting.play.effects import Effect, eased
from editor.painting.play.frame import Frame
from editor.painting.raster import faded, mixed
from runtime.engine.numbers.angles import TURN
from runtime.engine.numbers.units import CELL
from runtime.modes.survivors.play.run import Run
from runtime.modes.survivors.vocabulary import Gear

COLOURS = {
    Gear.SCYTHE: "#8fe8ff",
    Gear.CENSER: "#c9a0ff",
    Gear.WHIP: "#ffe9a8",
    Gear.CROSSBOW: "#9dffc0",
}

_PUFFS = 10
_KINK_CELLS = 1.1


def draw_sweep(frame: Frame, effect: Effect, centre: QPointF, age: float) -> None:
    """The blade crosses the ground that it hurt. The effect's size is the arc, in degrees."""
    event, painter, arc = effect.event, frame.painter, effect.size
    radius = event.amount / CELL * frame.camera.scale
    start = -degrees(atan2(event.to_y - event.y, event.to_x - event.x)) + arc / 2
    swept = max(1, arc * eased(min(1, age * 1.5)))
    rim = QRectF(-radius, -radius, 2 * radius, 2 * radius)
    blade = QPainterPath()
    blade.arcMoveTo(rim, start)
    blade.arcTo(rim, start, -swept)
    edge = QPainterPath(blade)
    for step in range(13):
        angle, reach = (start - swept * (1 - step / 12)) * tau / 360, 0.3 + 0.68 * (step / 12) ** 2
        blade.lineTo(cos(angle) * reach * radius, -sin(angle) * reach * radius)
    trail = QConicalGradient(QPointF(), start - swept - 2)
    tail = min(1, (swept + 2) / 360)
    trail.setStops(
        [(0, QColor("white")), (tail * 0.15, faded(effect.colour, 0.6)), (tail, faded(INK, 0))]
    )
    painter.save()
    painter.translate(frame.place(frame.world.players[0]))
    painter.setOpacity(min(1, 2.5 * (1 - age)))
    painter.fillPath(blade, trail)
    painter.strokePath(edge, QPen(faded(mixed(effect.colour, "white", 0.5), 0.8), 2))
    painter.restore()


def draw_aura(frame: Frame, effect: Effect, centre: QPointF, age: float) -> None:
    painter, radius = frame.painter, effect.event.amount / CELL * frame.camera.scale
    centre = frame.place(frame.world.players[0])
    painter.setOpacity(min(1, 8 * age + 0.3, 3 * (1 - age)))
    frame.art.draw(painter, _smoke, effect.colour, centre, 2 * radius)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(effect.colour), 1))
    for reach in (radius, radius * eased(age)):
        painter.drawEllipse(centre, reach, reach)
    for n in range(_PUFFS):
        angle, reach = n * tau / _PUFFS + age * 1.6, radius * (0.4 + 0.5 * eased(age))
        at = centre + QPointF(cos(angle), sin(angle)) * reach * (1 - 0.25 * (n % 2))
        frame.art.draw(painter, art.glow, "#ffe07a", at, frame.camera.scale * 0.7)


def draw_lash(frame: Frame, effect: Effect, centre: QPointF, age: float) -> None:
    event, painter, scale = effect.event, frame.painter, frame.camera.scale
    end = frame.point(event.to_x, event.to_y)
    along = end - centre
    length = max(1, hypot(along.x(), along.y()))
    aside, kinks = QPointF(-along.y(), along.x()) / length, int(length / scale / _KINK_CELLS) + 2
    bolt = QPainterPath(centre)
    for n in range(1, kinks):
        swing = sin(event.to_x + n * n * 2.4 + int(age * 3)) * 0.25 + (0.2 if n % 2 else -0.2)
        bolt.lineTo(centre + along * (n / kinks) + aside * swing * scale)
    bolt.lineTo(end)
    painter.setOpacity(1 - age * age)
    painter.strokePath(bolt, QPen(faded("#ffb02e", 0.45), max(3, scale * 0.3 * (1 - age))))
    painter.strokePath(bolt, QPen(mixed(effect.colour, "white", 0.6), 1.6))
    frame.art.draw(painter, art.glow, effect.colour, end, scale * 1.7)


def paint_arrows(frame: Frame, run: Run) -> None:
    behind = run.tables.weapons[Gear.CROSSBOW].speed * max(0, frame.world.tick - frame.now)
    for arrow in run.build.arrows:
        angle = arrow.angle * tau / TURN
        at = frame.point(arrow.x - cos(angle) * behind, arrow.y - sin(angle) * behind)
        size = frame.camera.scale * 3.2
        frame.art.draw(frame.painter, _arrow, COLOURS[Gear.CROSSBOW], at, size, degrees(angle))


def _smoke(painter: QPainter, colour: str) -> None:
    haze = QRadialGradient(0, 0, 50)
    haze.setStops([(0.2, faded(colour, 0.04)), (0.8, faded(colour, 0.22)), (1, faded(colour, 0.5))])
    painter.fillPath(parse_outline("O0 0 50"), haze)


def _arrow(painter: QPainter, colour: str) -> None:
    art.flame(painter, colour)
    shaft = parse_outline("M22 0 L-16 0 M-10 0 L-17 -5 M-10 0 L-17 5")
    painter.strokePath(shaft, round_pen(faded(INK, 0.8), 5))
    painter.strokePath(shaft, round_pen(colour, 2.5))
    painter.fillPath(parse_outline("M34 0 L17 -7 20 0 17 7Z"), QColor("white"))
