"""The alliance's portal: a ring whose lamps fill with its life, around an iris; and its door."""

from collections.abc import Callable
from functools import partial
from math import sin
from typing import Final

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QRadialGradient

from editor.painting.figures import (
    BOX,
    Material,
    draw_glow,
    figure,
    one,
    parse_outline,
    render_figure,
    ring,
)
from editor.painting.raster import blank, draw_stamp, faded, mixed, painting, stamp

CHARGE_COLOUR: Final = "#b98cff"

_LAMPS = 24
_LAMP_RADIUS, _LAMP_WIDTH = 34.5, 3.2
_HOUSING = figure(
    "#7466c8",
    CHARGE_COLOUR,
    ring(Material.SHADE, 4, "M24 27 L30 37 35 35 37 30 27 24Z"),
    one(Material.IRON, "O0 0 41 O0 0 28.5"),
    one(Material.SOCKET, "O0 0 37 O0 0 32"),
    ring(Material.GROOVE, 12, "M36.2 9.7 L39.6 10.6"),
    ring(Material.STEEL, 4, "M38 -9 L44 -7 49 0 44 7 38 9Z"),
    ring(Material.PAINT, 4, "M39.5 -5 L43 -4 46 0 43 4 39.5 5Z"),
    ring(Material.LENS, 4, "O42 0 1.6"),
    ring(Material.STEEL, 8, "M31 -2.6 L25.5 -1.2 25.5 1.2 31 2.6Z"),
)
_IRIS = figure(
    "#4a4478",
    CHARGE_COLOUR,
    one(Material.SOCKET, "O0 0 30"),
    ring(Material.IRON, 8, "M4 2 L29 -8 Q31 6 26 15Z"),
)
_FRAME = figure(
    "#7466c8",
    CHARGE_COLOUR,
    one(Material.NEON, "O0 0 38"),
    ring(Material.PAINT, 6, "M37 -11 L44 -8 48 0 44 8 37 11 39 0Z"),
)


def draw_gate(
    painter: QPainter,
    centre: QPointF,
    size: float,
    charge: float,
    seconds: float,
    is_live: bool = True,
) -> None:
    """`charge` runs from 0 to 1. A portal that is not live takes no charge."""
    colour = CHARGE_COLOUR if is_live else "#6b7288"
    draw_stamp(painter, partial(_part, "iris"), centre, size, charge * 90)
    beat = 1 + 0.08 * sin(seconds * 3)
    draw_glow(painter, centre, size * (0.08 + 0.3 * charge) * beat, QColor(colour))
    draw_glow(painter, centre, size * (0.03 + 0.1 * charge), faded("white", 0.9 * is_live))
    draw_stamp(painter, partial(_part, "housing"), centre, size)
    _lamps(painter, centre, size / BOX, charge, colour)


def draw_door(painter: QPainter, centre: QPointF, size: float, seconds: float) -> None:
    draw_glow(painter, centre, size, faded(CHARGE_COLOUR, 0.8))
    draw_stamp(painter, partial(_part, "door"), centre, size * 0.8, -seconds * 90)
    draw_stamp(painter, partial(_part, "frame"), centre, size, seconds * 12)


def _lamps(painter: QPainter, centre: QPointF, unit: float, charge: float, colour: str) -> None:
    reach = QPointF(_LAMP_RADIUS, _LAMP_RADIUS) * unit
    box, span = QRectF(centre - reach, centre + reach), 360 * 16 // _LAMPS
    for n in range(_LAMPS):
        lit = min(1.0, max(0.0, charge * _LAMPS - n))
        tone = mixed("#232842", mixed(colour, "white", 0.3), lit)
        painter.setPen(QPen(tone, _LAMP_WIDTH * unit, c=Qt.PenCapStyle.FlatCap))
        painter.drawArc(box, 90 * 16 - n * span - 20, 40 - span)


def _part(name: str, pixels: int) -> QImage:
    return stamp(("portal", name), pixels, _RENDERERS[name])


def _render_door(pixels: int) -> QImage:
    image = blank(pixels, pixels)
    well = QRadialGradient(0, 0, 48)
    well.setStops([(0, QColor("#f0e0ff")), (0.35, QColor("#8a4cf0")), (1, QColor("#1c0c52"))])
    arm = parse_outline("M0 0 C12 -18 38 -12 46 13 L41 25 C39 -2 17 -11 0 0Z")
    with painting(image) as painter:
        painter.translate(pixels / 2, pixels / 2)
        painter.scale(pixels / BOX, pixels / BOX)
        painter.fillPath(parse_outline("O0 0 48"), well)
        for n in range(12):
            painter.fillPath(arm, faded("#7fe8ff", 0.3) if n % 2 else faded("#e6d0ff", 0.5))
            painter.rotate(30)
        draw_glow(painter, QPointF(), 26, QColor("white"))
    return image


_RENDERERS: Final[dict[str, Callable[[int], QImage]]] = {
    "housing": partial(render_figure, _HOUSING),
    "iris": partial(render_figure, _IRIS),
    "frame": partial(render_figure, _FRAME),
    "door": _render_door,
}
