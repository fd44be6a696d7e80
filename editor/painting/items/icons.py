"""An item's picture: its shape and colour follow from its material."""

from dataclasses import replace
from functools import lru_cache
from zlib import crc32

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter

from editor.painting.figures import BOX, Figure, draw_glow, parse_outline, render_figure
from editor.painting.items.shapes import SCRAP, SLANTED, UPRIGHT
from editor.painting.raster import blank, faded, painting
from runtime.items.definition import ConsumableType, Definition
from runtime.items.item import Item

CARD_GROUND = "#170a21"

_SHAPES = {
    "helmet": ("head", "skull", "pumpkin"),
    "wings": ("elytra", "feather", "membrane"),
    "scroll": ("paper", "map"),
    "ticket": ("tag",),
    "rod": ("stick", "bone", "torch"),
    "spear": ("arrow",),
    "gem": ("diamond", "emerald", "shard", "quartz", "lazuli", "crystal", "crystals"),
    "ingot": ("brick", "nugget", "scrap"),
    "flask": ("potion", "bottle", "breath"),
    "dust": ("powder", "gunpowder", "dye", "redstone", "sugar"),
}
_SHAPE_BY_WORD = {word: shape for shape, words in _SHAPES.items() for word in words}
_TINTS = {
    **dict.fromkeys(("wooden", "leather", "brown"), "#b07a45"),
    **dict.fromkeys(("golden", "gold", "yellow", "glowstone"), "#f2c037"),
    **dict.fromkeys(("turtle", "emerald", "green", "lime"), "#4cc46a"),
    **dict.fromkeys(("red", "redstone"), "#e0453f"),
    **dict.fromkeys(("lapis", "blue"), "#4a6fe8"),
    **dict.fromkeys(("amethyst", "purple"), "#a877f0"),
    "stone": "#868b96",
    "copper": "#d9794e",
    "chainmail": "#7f9c94",
    "diamond": "#45d6e0",
    "netherite": "#75608a",
}
_COVERS = ("#7a4fd8", "#c8434f", "#2f7fd6", "#2fa06a", "#d9822b", "#c24fb0", "#27a3ad")
_GLINT = "#c58bff"
_SPARK = "M0 -10 Q1 -1 10 0 Q1 1 0 10 Q-1 1 -10 0 Q-1 -1 0 -10Z"


def item_icon(thing: Item | Definition, pixels: int) -> QImage:
    art, degrees = _art(thing)
    return QImage(_render(art, degrees, bool(thing.enchantments), pixels))


def item_picture(thing: Item | Definition, size: QSize) -> QImage:
    """Its icon on the card's dark ground, for a shelf of thumbnails."""
    image, side = blank(size.width(), size.height()), size.height() * 3 // 4
    image.fill(QColor(CARD_GROUND))
    with painting(image) as painter:
        corner = QPointF(size.width() - side, size.height() - side) / 2
        painter.drawImage(corner.toPoint(), item_icon(thing, side))
    return image


def _art(thing: Item | Definition) -> tuple[Figure, int]:
    words = thing.material.lower().split("_")
    if consumable := thing.consumable:
        if consumable.type is ConsumableType.REPAIR_SCRAP:
            return SCRAP[min(consumable.tier or 1, len(SCRAP)) - 1], -90
        words = ["scroll" if consumable.type is ConsumableType.UNBIND else "ticket"]
    shape = _SHAPE_BY_WORD.get(words[-1], words[-1])
    art = SLANTED.get(shape) or UPRIGHT.get(shape, UPRIGHT["charm"])
    tint = _TINTS["brown"] if words == ["book"] else _TINTS.get(words[0], art.colour)
    if thing.is_book and thing.enchantments:
        tint = _COVERS[crc32(next(iter(thing.enchantments)).encode()) % len(_COVERS)]
    return replace(art, colour=tint), -45 if shape in SLANTED else -90


@lru_cache(maxsize=256)
def _render(art: Figure, degrees: int, glints: bool, pixels: int) -> QImage:
    image = render_figure(art, pixels, degrees)
    if glints:
        with painting(image) as painter:
            painter.scale(pixels / BOX, pixels / BOX)
            _draw_glint(painter)
    return image


def _draw_glint(painter: QPainter) -> None:
    sheen = QLinearGradient(0, BOX * 0.8, BOX, BOX * 0.2)
    bands = ((0.2, 0), (0.32, 0.4), (0.42, 0), (0.58, 0), (0.68, 0.5), (0.78, 0))
    sheen.setStops([(place, faded(_GLINT, strength)) for place, strength in bands])
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
    painter.fillRect(0, 0, BOX, BOX, sheen)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
    centre = QPointF(15, 15)
    draw_glow(painter, centre, 14, QColor(_GLINT))
    painter.fillPath(parse_outline(_SPARK).translated(centre), QColor("white"))
