"""The receptacles of summoning rituals, and the pieces that fill them. See `figures`."""

from functools import partial
from math import cos, pi, sin, tau

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from editor.painting.figures import Figure, draw_glow, figure, hull, one, pair, render_figure, ring
from editor.painting.raster import draw_stamp, faded, stamp
from editor.painting.shapes import GROOVE, IRON, LAMP, LENS, NEON, PAINT, PALE, SHADE, SOCKET, STEEL
from runtime.levels.summoning import ReceptacleType, Ritual

_UPRIGHT = -90
_HEADS_IN_A_ROW = 6

_PORTAL = figure(
    "#3d7f78",
    "#7dffc8",
    one(SHADE, "O0 0 40"),
    ring(GROOVE, 24, "M31 0 L40 0"),
    one(IRON, "O0 0 31"),
    one(SOCKET, "O0 0 28"),
    ring(NEON, 6, "M21 -8 Q24 0 21 8"),
    ring(NEON, 3, "M11 -9 Q17 0 11 9"),
    one(LENS, "O0 0 4"),
)
_FRAME = figure(
    "#cfc98f",
    "#7dffc8",
    one(PAINT, "M-42 -34 L-34 -42 34 -42 42 -34 42 34 34 42 -34 42 -42 34Z"),
    ring(IRON, 4, "M42 18 L42 34 34 42 18 42 22 30 30 22Z"),
    one(SHADE, "O0 0 29"),
    one(SOCKET, "O0 0 24"),
)
_EYE = figure(
    "#2fbf8a",
    "#8dffb0",
    one(PAINT, "O0 0 29"),
    one(LENS, "O0 0 23"),
    hull(SOCKET, "M19 0 Q0 12 -19 0"),
)
_STATUE = figure(
    "#8a6a55",
    "#62e6ff",
    hull(IRON, "M-38 0 L-38 27 -47 32 -47 0"),
    hull(STEEL, "M-32 0 L-32 19 -39 22 -39 0"),
    hull(SHADE, "M0 0 L0 14 -20 9 -33 13 -33 0"),
    pair(PAINT, "M-4 2 L-3 21 -9 19 -9 2Z"),
    pair(PAINT, "M-13 2 L-12 16 -18 14 -18 2Z"),
    hull(PAINT, "M14 0 L14 42 9 46 1 42 3 14 -2 0"),
    pair(GROOVE, "M14 14 L3 14 M14 29 L8 27 2 29"),
    one(NEON, "M-8 0 L-28 0"),
    one(LENS, "O6 0 3.5"),
)
_NECK = figure("#8a6a55", "#62e6ff", hull(IRON, "M-26 0 L-22 24 -44 30 -44 0"))
_HEAD = figure(
    "#59607a",
    "#62e6ff",
    hull(SHADE, "M-8 0 L-8 22 -36 18 -38 0"),
    hull(PAINT, "M40 0 Q40 34 6 33 L-14 27 -20 16 -22 0"),
    pair(SOCKET, "M4 5 L15 26 -2 24 -7 12Z"),
    pair(LAMP, "O2 16 4"),
    hull(SOCKET, "M-8 0 L-17 4 -17 0"),
    pair(GROOVE, "M-23 4 L-34 4 M-22 11 L-34 11"),
)
_ALTAR = figure(
    "#8d7fb8",
    "#ffb347",
    ring(IRON, 8, "M30 -9 L46 -5 46 5 30 9Z"),
    one(SHADE, "O0 0 40"),
    ring(GROOVE, 16, "M28 0 L40 0"),
    one(PAINT, "O0 0 27"),
    one(SOCKET, "O0 0 22"),
    ring(NEON, 3, "M18 0 L-9 15.6"),
    one(LENS, "O0 0 4"),
)
_BOWL = figure(
    "#8d7fb8",
    "#ffb347",
    ring(PALE, 4, "M20 20 L36 36 34 14Z"),
    one(STEEL, "O0 0 37"),
    one(SOCKET, "O0 0 29"),
)
_GEM = figure(
    "#ff8a3c",
    "#ffd27a",
    hull(PAINT, "M32 0 L14 23 -14 23 -32 0"),
    hull(LENS, "M20 0 L9 13 -9 13 -20 0"),
)

_ART = {
    ReceptacleType.FRAMES: (_PORTAL, _FRAME, _EYE),
    ReceptacleType.STATUE: (_STATUE, _NECK, _HEAD),
    ReceptacleType.ALTAR: (_ALTAR, _BOWL, _GEM),
}


def draw_receptacle(
    painter: QPainter, ritual: Ritual, centre: QPointF, side: float, filled: int, is_fighting: bool
) -> None:
    body, socket, piece = _ART[ritual.receptacle]
    is_statue = ritual.receptacle is ReceptacleType.STATUE
    glow = 0.8 if is_fighting else 0.15 + 0.5 * filled / ritual.pieces
    draw_glow(painter, centre, side * 0.5, faded(body.light, glow))
    if is_statue and is_fighting:
        return
    spots, size = _rows(ritual.pieces) if is_statue else _circle(ritual.pieces)
    _draw(painter, body, centre, side)
    for index, spot in enumerate(spots):
        _draw(painter, socket, centre + spot * side, size * side)
        if index < filled:
            draw_glow(painter, centre + spot * side, size * side * 0.8, faded(piece.light, 0.5))
            _draw(painter, piece, centre + spot * side, size * side)


def _circle(count: int) -> tuple[list[QPointF], float]:
    """Where the pieces go, and their size, in sides of the receptacle."""
    angles = [tau * n / count - pi / 2 for n in range(count)]
    return [QPointF(cos(a), sin(a)) * 0.37 for a in angles], min(0.24, 2.1 / count)


def _rows(count: int) -> tuple[list[QPointF], float]:
    across = min(count, _HEADS_IN_A_ROW)
    size = min(0.3, 0.88 / across, 0.36 / -(-count // across))
    spots = [
        QPointF((n % across - (across - 1) / 2) * size, -0.13 - (n // across + 0.42) * size)
        for n in range(count)
    ]
    return spots, size


def _draw(painter: QPainter, art: Figure, centre: QPointF, size: float) -> None:
    image = partial(stamp, ("receptacle", art), render=partial(render_figure, art))
    draw_stamp(painter, image, centre, size, _UPRIGHT)
