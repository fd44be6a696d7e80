"""What stands on the floor besides monsters: bonuses, the spawn pad, the exit, group badges."""

from collections.abc import Callable
from functools import partial
from math import sin
from typing import Final

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QRadialGradient

from editor.painting.figures import (
    BOX,
    INK,
    Material,
    draw_glow,
    figure,
    one,
    parse_outline,
    render_figure,
    ring,
    round_pen,
)
from editor.painting.raster import blank, draw_stamp, faded, mixed, painting, stamp, stamps
from runtime.levels.vocabulary import BonusType

BONUS_SIZE: Final = 0.9
"""In cells, as are the two below."""
SPAWN_SIZE: Final = 1.2
EXIT_SIZE: Final = 1.35

SPAWN_COLOUR: Final = "#4fd8ff"
EXIT_COLOUR: Final = "#52ffb8"

_BONUSES: Final = {
    BonusType.REPAIR: (
        "#4be37a",
        "M-7 -21 L7 -21 7 -7 21 -7 21 7 7 7 7 21 -7 21 -7 7 -21 7 -21 -7 -7 -7Z",
    ),
    BonusType.SHIELD: (
        "#54a8ff",
        "M0 -23 Q9 -16 19 -16 C20 4 14 16 0 24 C-14 16 -20 4 -19 -16 Q-9 -16 0 -23Z",
    ),
    BonusType.OVERDRIVE: (
        "#ff6a4a",
        "M2 -26 C4 -14 18 -8 18 6 C18 17 9 23 0 23 C-10 23 -18 16 -18 6 Q-18 -3 -11 -11 "
        "Q-10 -4 -6 -3 Q-8 -17 2 -26Z M0 3 Q-8 10 -6 15 Q0 21 6 15 Q8 10 0 3Z",
    ),
    BonusType.HASTE: (
        "#c78bff",
        "M-21 -18 L-10 -18 4 0 -10 18 -21 18 -7 0Z M-1 -18 L10 -18 24 0 10 18 -1 18 13 0Z",
    ),
    BonusType.RECHARGE: ("#ffd83d", "M7 -26 L-16 5 -3 5 -7 26 16 -6 3 -6Z"),
}

_PAD = figure(
    SPAWN_COLOUR,
    SPAWN_COLOUR,
    one(Material.IRON, "M-18 -42 L18 -42 42 -18 42 18 18 42 -18 42 -42 18 -42 -18Z"),
    one(Material.SOCKET, "O0 0 33"),
    ring(Material.STEEL, 4, "M21 35 L35 21 38 25 25 38Z"),
    ring(Material.LAMP, 4, "M36 -9 L39 -9 39 9 36 9Z"),
    one(Material.NEON, "O0 0 28"),
    one(Material.LAMP, "M0 -19 L15 14 0 7 -15 14Z"),
)

_GATE_PARTS = (
    one(Material.IRON, "O0 0 41 O0 0 32"),
    ring(Material.STEEL, 6, "M29 -5 L43 -9 47 -5 47 5 43 9 29 5Z"),
    ring(Material.LAMP, 6, "M35 -1.8 L43 -2.6 43 2.6 35 1.8Z"),
)
_OPEN_GATE = figure(EXIT_COLOUR, EXIT_COLOUR, *_GATE_PARTS, one(Material.NEON, "O0 0 30"))
_SHUT_GATE = figure(
    "#56607a",
    "#d9503f",
    one(Material.SOCKET, "O0 0 33"),
    ring(Material.IRON, 6, "M3 2 L33 -7 Q34 12 23 25Z"),
    *_GATE_PARTS,
)

_WALL = figure(
    "#8f9fdc",
    "#c4d6ff",
    one(Material.PAINT, "M-36 -43 L36 -43 43 -36 43 -6 36 1 1 1 1 36 -6 43 -36 43 -43 36 -43 -36Z"),
    one(Material.SHADE, "M-33 -33 L33 -33 33 -9 -9 -9 -9 33 -33 33Z"),
    one(Material.GROOVE, "M0 -33 L0 -9 M-33 0 L-9 0"),
    one(Material.LAMP, "M10 -6 L26 -6 26 -2 10 -2Z M-6 10 L-6 26 -2 26 -2 10Z"),
)

# Strokes in a box of 6 by 10, so that badges need no font.
_DIGITS = (
    "M3 0 C7 0 7 10 3 10 C-1 10 -1 0 3 0",
    "M1 2 L3.6 0 3.6 10",
    "M0.3 2.2 C1 -1.2 7 -0.5 5.4 3.8 Q4.6 5.6 0.2 10 L6 10",
    "M0.4 1.2 C4 -2 8.4 3.6 2.6 4.7 C9 5 5 12.6 0.2 8.8",
    "M4.6 10 L4.6 0 -0.2 7 6.2 7",
    "M5.5 0 L1 0 0.6 4.5 C8 1.6 7.4 13.2 0.2 9",
    "M5 0.2 C-1 -0.6 -1.4 10 3 10 C7 10 7 4 3 4 Q1 4 0.2 6",
    "M0 0 L6 0 2 10",
    "M3 4.6 C-0.5 4.4 -0.5 0 3 0 C6.5 0 6.5 4.4 3 4.6 C-1 4.8 -1 10 3 10 C7 10 7 4.8 3 4.6",
    "M1 9.8 C7 10.6 7.4 0 3 0 C-1 0 -1 6 3 6 Q5 6 5.8 4",
)


def draw_bonus(painter: QPainter, type: BonusType | str, centre: QPointF, size: float) -> None:
    draw_stamp(painter, partial(_marker, str(type)), centre, size)


def draw_spawn(painter: QPainter, centre: QPointF, size: float) -> None:
    draw_stamp(painter, partial(_marker, "spawn"), centre, size)


def draw_exit(
    painter: QPainter, centre: QPointF, size: float, open: bool = True, phase: float = 0
) -> None:
    """A portal, which swirls as `phase` (in seconds) goes by, or its shut iris."""
    if not open:
        draw_stamp(painter, partial(_marker, "shut"), centre, size)
        return
    pulse = 1 + 0.03 * sin(phase * 4)
    draw_stamp(painter, partial(_marker, "vortex"), centre, size * pulse, -phase * 150)
    draw_stamp(painter, partial(_marker, "gate"), centre, size, phase * 14)


def marker_image(name: str, pixels: int) -> QImage:
    """An icon for "spawn", "exit", "wall" or a type of bonus."""
    return QImage(_marker(str(name), pixels))


def bonus_colour(type: BonusType | str) -> QColor:
    return QColor(_BONUSES[BonusType(type)][0])


def badge_image(number: int, height: int) -> QImage:
    """A number on a dark pill."""
    return stamps.get(("badge", number, height), lambda: _render_badge(str(number), height))


def _marker(name: str, pixels: int) -> QImage:
    render = _RENDERERS.get(name) or partial(_render_bonus, BonusType(name))
    return stamp(("marker", name), pixels, render)


def _enter_box(painter: QPainter, pixels: int) -> None:
    painter.translate(pixels / 2, pixels / 2)
    painter.scale(pixels / BOX, pixels / BOX)


def _render_bonus(type: BonusType, pixels: int) -> QImage:
    colour, glyph = _BONUSES[type]
    capsule = figure(
        colour,
        colour,
        one(Material.PAINT, "M0 -45 L39 -22.5 39 22.5 0 45 -39 22.5 -39 -22.5Z"),
        one(Material.SOCKET, "M0 -38 L33 -19 33 19 0 38 -33 19 -33 -19Z"),
    )
    image = render_figure(capsule, pixels)
    with painting(image) as painter:
        _enter_box(painter, pixels)
        draw_glow(painter, QPointF(), 40, faded(colour, 0.6))
        painter.fillPath(parse_outline(glyph), mixed(colour, "white", 0.7))
    return image


def _render_vortex(pixels: int) -> QImage:
    image = blank(pixels, pixels)
    well = QRadialGradient(0, 0, 34)
    well.setStops([(0, QColor(EXIT_COLOUR)), (0.5, QColor("#0c8f88")), (1, QColor("#06304a"))])
    arm = parse_outline("M0 0 C8 -12 26 -8 31 10 L27 19 C26 0 12 -7 0 0Z")
    with painting(image) as painter:
        _enter_box(painter, pixels)
        draw_glow(painter, QPointF(), 50, QColor(EXIT_COLOUR))
        painter.fillPath(parse_outline("O0 0 34"), well)
        for _ in range(5):
            painter.fillPath(arm, faded("#b4ffe4", 0.75))
            painter.rotate(72)
        draw_glow(painter, QPointF(), 20, QColor("white"))
    return image


def _render_exit(pixels: int) -> QImage:
    image = _render_vortex(pixels)
    with painting(image) as painter:
        painter.drawImage(0, 0, render_figure(_OPEN_GATE, pixels))
    return image


def _render_badge(digits: str, height: int) -> QImage:
    advance, tall = 8.6, 20
    wide = tall + advance * (len(digits) - 1)
    image = blank(round(height * wide / tall), height)
    with painting(image) as painter:
        painter.scale(height / tall, height / tall)
        painter.setPen(round_pen("#8e9bbd", 1.1))
        painter.setBrush(faded(INK, 0.92))
        painter.drawRoundedRect(QRectF(1, 1, wide - 2, tall - 2), 9, 9, Qt.SizeMode.AbsoluteSize)
        painter.translate(7, 5)
        for digit in digits:
            painter.strokePath(parse_outline(_DIGITS[int(digit)]), round_pen("white", 2))
            painter.translate(advance, 0)
    return image


_RENDERERS: Final[dict[str, Callable[[int], QImage]]] = {
    "spawn": partial(render_figure, _PAD),
    "exit": _render_exit,
    "wall": partial(render_figure, _WALL),
    "gate": partial(render_figure, _OPEN_GATE),
    "shut": partial(render_figure, _SHUT_GATE),
    "vortex": _render_vortex,
}
