"""A picture for each currency and for an item's crate. Each has an outline of its own."""

from functools import partial
from typing import Final

from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPainter

from editor.painting.figures import Figure, Material, figure, hull, one, pair, render_figure, ring
from editor.painting.raster import draw_stamp, stamp
from runtime.i18n import tr
from runtime.items.holdings import CURRENCY_TITLES, Currency

CRATE: Final = "crate"

_PRIZES = (Currency.EXPERIENCE, Currency.COINS, Currency.GEMS, Currency.RECRUITS, CRATE)
TREASURES: Final[tuple[str, ...]] = (*_PRIZES, *(each for each in Currency if each not in _PRIZES))
"""In the order in which a haul is listed."""

_FIGURES: Final[dict[str, Figure]] = {
    Currency.COINS: figure(
        "#ffc93c",
        "#fff0b0",
        one(Material.PAINT, "O0 0 38"),
        one(Material.SHADE, "O0 0 28"),
        one(Material.PALE, "M0 -19 L13 0 0 19 -13 0Z"),
    ),
    Currency.GEMS: figure(
        "#ff5fc8",
        "#ffd0f0",
        one(Material.PAINT, "M-24 -30 L24 -30 42 -8 0 40 -42 -8Z"),
        one(Material.SHADE, "M16 -8 L42 -8 0 40Z"),
        one(Material.PALE, "M-10 -30 L10 -30 16 -8 -16 -8Z"),
        one(Material.GROOVE, "M-42 -8 L42 -8 M-16 -8 L0 40"),
    ),
    Currency.EXPERIENCE: figure(
        "#8ee85a",
        "#e4ffc8",
        one(Material.PAINT, "M0 -43 L12 -14 43 -12 19 8 27 39 0 22 -27 39 -19 8 -43 -12 -12 -14Z"),
        one(Material.LENS, "O0 1 10"),
    ),
    Currency.RECRUITS: figure(
        "#7fb2ff",
        "#5fe3ff",
        one(Material.SHADE, "M-36 40 Q-34 14 0 14 Q34 14 36 40Z"),
        one(Material.PALE, "O0 -10 29"),
        one(Material.LENS, "M-20 -18 Q0 -25 20 -18 Q22 4 0 5 Q-22 4 -20 -18Z"),
    ),
    Currency.CRYSTAL: figure(
        "#6fe0ff",
        "#d8f8ff",
        one(Material.SHADE, "M-8 38 L-34 6 -36 -16 -18 -6 2 30Z M8 38 L34 14 38 -6 20 2 0 30Z"),
        one(Material.PAINT, "M0 -44 L16 -22 12 38 -12 38 -16 -22Z"),
        one(Material.PALE, "M0 -44 L-1 38 -12 38 -16 -22Z"),
    ),
    Currency.PLUTONIUM: figure(
        "#b4e82e",
        "#c8ff4a",
        one(Material.IRON, "M-22 -40 L22 -40 30 -32 30 32 22 40 -22 40 -30 32 -30 -32Z"),
        ring(Material.LAMP, 3, "M-3 -6 L-11 -20 Q0 -26 11 -20 L3 -6Z"),
        pair(Material.PAINT, "M-30 -34 L30 -34 30 -27 -30 -27Z"),
    ),
    Currency.DEUTERIUM: figure(
        "#7d8cff",
        "#b8c2ff",
        one(
            Material.PAINT,
            "M0 -44 C10 -22 31 -6 31 12 C31 50 -31 50 -31 12 C-31 -6 -10 -22 0 -44Z",
        ),
        one(Material.LENS, "O-9 14 8 O10 14 8"),
    ),
    Currency.IRIDIUM: figure(
        "#ffa06a",
        "#ffe0c8",
        one(Material.SHADE, "M-44 26 L-34 -2 16 -2 24 26Z"),
        one(Material.PAINT, "M16 -2 L36 -24 44 2 24 26Z"),
        one(Material.PALE, "M-34 -2 L-10 -24 36 -24 16 -2Z"),
    ),
    CRATE: figure(
        "#c08cff",
        "#ffe27a",
        hull(Material.PAINT, "M38 0 L38 -24 30 -32 -30 -32 -38 -24 -38 0"),
        one(Material.STEEL, "M-28 -34 L-17 -34 -17 34 -28 34Z M17 -34 L28 -34 28 34 17 34Z"),
        one(Material.GROOVE, "M-38 -6 L38 -6"),
        one(Material.LENS, "M0 -16 L9 -5 0 9 -9 -5Z"),
    ),
}


def treasure_image(kind: str, pixels: int) -> QImage:
    """`kind` is a currency, or CRATE."""
    return stamp(("treasure", str(kind)), pixels, partial(render_figure, _FIGURES[kind]))


def treasure_name(kind: str) -> str:
    return tr("Items") if kind == CRATE else tr(CURRENCY_TITLES[Currency(kind)])


def treasure_colour(kind: str) -> str:
    return _FIGURES[kind].colour


def draw_treasure(painter: QPainter, kind: str, centre: QPointF, size: float) -> None:
    draw_stamp(painter, partial(treasure_image, kind), centre, size)
