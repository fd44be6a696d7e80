"""The small vector language that sprites and markers are written in, and its renderer.

A figure fills a box from -50 to 50 and faces east. It is a stack of parts, each an outline in a
material. Lighting comes from the material alone, so that all the art looks like one set.
"""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
    QTransform,
)

from editor.painting.raster import blank, faded, mixed, painting, resized, tinted

BOX = 100
INK = "#070912"
_SHADOW = faded(INK, 0.42)
_LARGEST_PLAIN = 32
"""Pixels. Shadows and bevels would only muddy a figure this small."""
_MIRROR = QTransform.fromScale(1, -1)
_COMMAND = re.compile(r"([MLQCOZ])([^MLQCOZ]*)")


class Material(Enum):
    PAINT = auto()
    SHADE = auto()
    PALE = auto()
    STEEL = auto()
    IRON = auto()
    SOCKET = auto()
    LAMP = auto()
    LENS = auto()
    FLAME = auto()
    GROOVE = auto()
    NEON = auto()


@dataclass(frozen=True)
class Part:
    """`outline` holds SVG's absolute M, L, Q, C and Z, and `O x y r` for a circle."""

    material: Material
    outline: str
    mirrored: bool = False
    joined: bool = False
    turns: int = 1

    def paths(self) -> list[QPainterPath]:
        path = parse_outline(self.outline)
        if self.joined:
            path.connectPath(_MIRROR.map(path).toReversed())
            path.closeSubpath()
        copies = [path, _MIRROR.map(path)] if self.mirrored else [path]
        return [
            QTransform().rotate(360 * turn / self.turns).map(copy)
            for turn in range(self.turns)
            for copy in copies
        ]


@dataclass(frozen=True)
class Figure:
    colour: str
    light: str
    parts: tuple[Part, ...]


def figure(colour: str, light: str, *parts: Part) -> Figure:
    """`colour` is that of the paintwork, `light` that of lamps, eyes and engines."""
    return Figure(colour, light, parts)


def one(material: Material, outline: str) -> Part:
    return Part(material, outline)


def pair(material: Material, outline: str) -> Part:
    """A part and its mirror image across the long axis."""
    return Part(material, outline, mirrored=True)


def hull(material: Material, half: str) -> Part:
    """A symmetric part, given by the half that runs from the axis back to the axis."""
    return Part(material, half, joined=True)


def ring(material: Material, turns: int, outline: str) -> Part:
    """A part repeated around the centre."""
    return Part(material, outline, turns=turns)


def parse_outline(outline: str) -> QPainterPath:
    path = QPainterPath()
    for command, text in _COMMAND.findall(outline):
        numbers = [float(number) for number in text.replace(",", " ").split()]
        points = [QPointF(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=False)]
        if command == "O":
            path.addEllipse(points[0], numbers[2], numbers[2])
        elif command == "Z":
            path.closeSubpath()
        elif command == "Q":
            for i in range(0, len(points), 2):
                path.quadTo(points[i], points[i + 1])
        elif command == "C":
            for i in range(0, len(points), 3):
                path.cubicTo(points[i], points[i + 1], points[i + 2])
        else:
            if command == "M":
                path.moveTo(points.pop(0))
            for point in points:
                path.lineTo(point)
    return path


def round_pen(colour: QColor | str, width: float) -> QPen:
    pen = QPen(QColor(colour), width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return pen


def draw_glow(painter: QPainter, centre: QPointF, radius: float, colour: QColor) -> None:
    """A soft spot of light."""
    glow = QRadialGradient(centre, radius)
    for place, strength in ((0, 1), (0.3, 0.62), (0.65, 0.18), (1, 0)):
        glow.setColorAt(place, faded(colour, colour.alphaF() * strength))
    painter.fillRect(QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius), glow)


def render_figure(art: Figure, pixels: int, degrees: float = 0) -> QImage:
    """The figure over a faint halo of its colour, which lifts it off any galaxy."""
    body = blank(pixels, pixels)
    with painting(body) as painter:
        painter.translate(pixels / 2, pixels / 2)
        painter.scale(pixels / BOX, pixels / BOX)
        painter.rotate(degrees)
        for part in art.parts:
            for path in part.paths():
                _draw_part(painter, art, part, path, fine=pixels > _LARGEST_PLAIN)
    image = blank(pixels, pixels)
    with painting(image) as painter:
        painter.setOpacity(0.5)
        painter.drawImage(image.rect(), _halo(body, QColor(art.colour)))
        painter.setOpacity(1)
        painter.drawImage(QPoint(), body)
    return image


def _halo(body: QImage, colour: QColor) -> QImage:
    halo = resized(resized(tinted(resized(body, 13, 13), colour), 19, 19), 48, 48)
    # It must reach nothing at the image's edge, or the square would show.
    fade = QRadialGradient(24, 24, 24)
    fade.setColorAt(0.72, QColor("black"))
    fade.setColorAt(1, faded("black", 0))
    with painting(halo) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        painter.fillRect(halo.rect(), fade)
    return halo


def _draw_part(painter: QPainter, art: Figure, part: Part, path: QPainterPath, fine: bool) -> None:
    light = QColor(art.light)
    box = path.boundingRect()
    match part.material:
        case Material.GROOVE:
            painter.strokePath(path, round_pen(faded(INK, 0.55), 1.3))
        case Material.NEON:
            painter.strokePath(path, round_pen(faded(light, 0.3), 4.6))
            painter.strokePath(path, round_pen(mixed(light, "white", 0.35), 1.8))
        case Material.SOCKET:
            painter.fillPath(path, mixed(INK, art.colour, 0.1))
        case Material.LAMP:
            painter.strokePath(path, round_pen(faded(light, 0.35), 3))
            painter.fillPath(path, mixed(light, "white", 0.45))
        case Material.FLAME:
            flame = QLinearGradient(box.right(), 0, box.left(), 0)
            flame.setStops([(0.1, QColor("white")), (0.45, light), (1, faded(light, 0.1))])
            painter.fillPath(path, flame)
        case Material.LENS:
            _draw_lens(painter, path, light)
        case _:
            _draw_plate(painter, art, part, path, fine)


@lru_cache(maxsize=256)
def _plate_tones(material: Material, paint: str) -> tuple[QColor, QColor, QColor, QColor]:
    """A material's glint, lit side, own colour and shaded side."""
    colour = {
        Material.PAINT: QColor(paint),
        Material.SHADE: mixed(paint, "#171233", 0.42),
        Material.PALE: mixed(paint, "white", 0.78),
        Material.STEEL: mixed("#a3b0c8", paint, 0.1),
        Material.IRON: mixed("#48526e", paint, 0.1),
    }[material]
    glint, bright = mixed(colour, "white", 0.75), mixed(colour, "#fffbee", 0.34)
    return glint, bright, colour, mixed(colour, "#120e2c", 0.38)


def _draw_plate(painter: QPainter, art: Figure, part: Part, path: QPainterPath, fine: bool) -> None:
    """A solid part: its shadow, an inked edge, a shaded face and a bright bevel."""
    glint, bright, colour, dark = _plate_tones(part.material, art.colour)
    box = path.boundingRect()
    if fine:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.fillPath(path.translated(-2.6, 1.8), _SHADOW)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
    painter.strokePath(path, QPen(QColor(INK), 2.4 if fine else 1.6))
    if part.joined:
        face = QLinearGradient(box.topLeft(), box.bottomLeft())
        face.setStops([(0, colour), (0.49, bright), (0.51, colour), (1, dark)])
    else:
        face = QLinearGradient(box.topRight(), box.bottomLeft())
        face.setStops([(0.05, bright), (0.45, colour), (1, dark)])
    painter.fillPath(path, face)
    if fine:
        bevel = QLinearGradient(box.topRight(), box.bottomLeft())
        bevel.setStops([(0.1, glint), (0.9, colour)])
        painter.strokePath(path, QPen(QBrush(bevel), 0.8))


def _draw_lens(painter: QPainter, path: QPainterPath, light: QColor) -> None:
    box = path.boundingRect()
    radius = max(box.width(), box.height()) / 2
    painter.strokePath(path, round_pen(INK, 2.6))
    glass = QRadialGradient(box.center() + QPointF(box.width(), -box.height()) * 0.12, radius * 1.2)
    glass.setStops([(0.08, QColor("white")), (0.5, light), (1, mixed(light, INK, 0.55))])
    painter.fillPath(path, glass)
    draw_glow(painter, box.center(), radius * 1.7, faded(light, 0.35))
