"""Badges that tell an attack's element, and a minion's nature, by shape as well as colour."""

from typing import Final

from PySide6.QtGui import QColor, QPainter

from editor.painting.figures import INK, parse_outline, round_pen
from editor.painting.play.art import Drawing
from editor.painting.raster import faded
from runtime.levels.vocabulary import Element


def _badge(filled: str = "", stroked: str = "") -> Drawing:
    def draw(painter: QPainter, colour: str) -> None:
        disc = parse_outline("O0 0 45")
        painter.fillPath(disc, faded(INK, 0.85))
        painter.strokePath(disc, round_pen(faded(colour, 0.8), 5))
        painter.fillPath(parse_outline(filled), QColor(colour))
        painter.strokePath(parse_outline(stroked), round_pen(colour, 8))

    return draw


_BLADE = "M26 -26 L24 -10 -2 14 -14 2 10 -24Z"
_FLAME = (
    "M2 -33 Q4 -16 15 -6 Q30 12 14 26 Q12 10 0 4 Q-12 12 -11 27 "
    "Q-32 12 -17 -12 L-10 -3 Q-12 -22 2 -33Z"
)
_BOLT = "M10 -33 L-20 6 -3 6 -10 33 20 -7 3 -7Z"
_DROP = "M0 -32 Q20 -4 20 9 Q19 28 0 29 Q-19 28 -20 9 Q-20 -4 0 -32Z"

ELEMENTS: Final[dict[Element, tuple[Drawing, str]]] = {
    Element.PHYSICAL: (_badge(_BLADE, "M-20 0 L0 20 M-10 10 L-22 22"), "#ffdfbd"),
    Element.FIRE: (_badge(_FLAME), "#ff9a4d"),
    Element.FROST: (_badge(stroked="M0 -29 L0 29 M-25 -14 L25 14 M-25 14 L25 -14"), "#9fe4ff"),
    Element.SHOCK: (_badge(_BOLT), "#fff06a"),
    Element.POISON: (_badge(_DROP), "#a6e22e"),
    Element.VOID: (_badge("O0 0 8", "O0 0 25"), "#c9a0ff"),
}

padlock: Final = _badge("M-22 -4 L22 -4 22 26 -22 26Z", "M-13 -4 Q-15 -27 0 -27 Q15 -27 13 -4")


def armour(painter: QPainter, colour: str) -> None:
    """Eight plates, around what cannot be destroyed."""
    plate = parse_outline("M42 -12 L42 12")
    for _ in range(8):
        painter.strokePath(plate, round_pen(faded(INK, 0.8), 12))
        painter.strokePath(plate, round_pen(colour, 7))
        painter.rotate(45)
