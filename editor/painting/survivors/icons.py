"""The pictures of a run's classes, gear, sites, prizes and drops, at any size."""

from typing import Final

from PySide6.QtGui import QColor, QImage

from editor.painting.figures import Figure, render_figure
from editor.painting.raster import stamp
from editor.painting.survivors.art.callings import CALLINGS
from editor.painting.survivors.art.gear import GEAR
from editor.painting.survivors.art.prizes import PRIZES
from editor.painting.survivors.art.sites import DROPS, SITES
from runtime.modes.survivors.vocabulary import Calling, DropKind, Gear, Prize, Rarity, SiteKind

RARITY_COLOURS: Final = {
    Rarity.COMMON: "#c3cbdc",
    Rarity.UNCOMMON: "#4be37a",
    Rarity.RARE: "#5aa8ff",
    Rarity.EPIC: "#c58bff",
    Rarity.LEGENDARY: "#ffb02e",
}
"""For a dark ground."""


def upright(art: Figure, pixels: int) -> QImage:
    """It is shared: do not paint on it."""
    return stamp(("upright", art), pixels, lambda side: render_figure(art, side, -90))


def calling_image(calling: Calling, pixels: int) -> QImage:
    return QImage(upright(CALLINGS[calling], pixels))


def gear_icon(gear: Gear, pixels: int) -> QImage:
    return QImage(upright(GEAR[gear], pixels))


def site_icon(kind: SiteKind, pixels: int) -> QImage:
    return QImage(upright(SITES[kind], pixels))


def prize_icon(prize: Prize, pixels: int) -> QImage:
    return QImage(upright(PRIZES[prize], pixels))


def drop_icon(kind: DropKind, pixels: int) -> QImage:
    return QImage(upright(DROPS[kind], pixels))


def rarity_colour(rarity: Rarity | int) -> QColor:
    return QColor(RARITY_COLOURS[Rarity(rarity)])
