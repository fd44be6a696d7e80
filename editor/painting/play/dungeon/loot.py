"""What lies on the floor of a rewarded room. Whose it is, and how long it stays, are written."""

from collections.abc import Sequence
from math import ceil, sin

from PySide6.QtCore import QPointF, QRectF

from editor.painting.figures import round_pen
from editor.painting.play import art
from editor.painting.play.dungeon.treasure import (
    CRATE,
    draw_treasure,
    treasure_colour,
    treasure_name,
)
from editor.painting.play.frame import INK, MUTED, TEXT, Frame, font
from editor.painting.raster import faded
from runtime.engine.numbers.units import TICKS_PER_SECOND
from runtime.i18n import tr
from runtime.modes.expedition.loot import ANYONE, Loot, LootType
from runtime.modes.expedition.session import RewardedSession

_CRATES = (LootType.ITEM.value, LootType.CHEST.value)
_LAST_TICKS = 10 * TICKS_PER_SECOND
"""A monster's drop shows its time only for these."""
_SMALLEST = 14


def picture_of(type: str) -> str:
    """For the value of a LootType."""
    return CRATE if type in _CRATES else type


def gain_text(type: str, amount: int) -> str:
    if type in _CRATES:
        return tr("Item") if type == LootType.ITEM.value else tr("Boss's chest")
    return tr("{currency} +{amount}", currency=treasure_name(type), amount=amount)


def paint_loot(frame: Frame, session: RewardedSession, names: Sequence[str]) -> None:
    shown = frame.reach(2)
    # The first seat's go on top.
    for loot in sorted(session.loot, key=lambda each: each.owner == 0):
        if shown.contains(centre := frame.point(loot.x, loot.y)):
            if loot.owner == ANYONE:
                _paint_drop(frame, loot, centre)
            else:
                _paint_reserved(frame, loot, centre, session.stakes.reserved_lifetime, names)


def _paint_drop(frame: Frame, loot: Loot, centre: QPointF) -> None:
    kind, left = picture_of(loot.type.value), loot.expires - frame.now
    size = max(_SMALLEST, frame.camera.scale * (1 if loot.type is LootType.CHEST else 0.7))
    bob = QPointF(0, sin(frame.now * 0.15 + loot.id) * size * 0.08)
    draw_treasure(frame.painter, kind, centre + bob, size)
    if left < _LAST_TICKS:
        _dial(frame, centre, size * 0.62, left / _LAST_TICKS, TEXT)


def _paint_reserved(
    frame: Frame, loot: Loot, centre: QPointF, lifetime: int, names: Sequence[str]
) -> None:
    painter, kind, left = frame.painter, picture_of(loot.type.value), loot.expires - frame.now
    is_own = loot.owner == 0
    size = max(_SMALLEST, frame.camera.scale * (0.95 if is_own else 0.6))
    if is_own:
        painter.setOpacity(0.45)
        frame.art.draw(painter, art.glow, treasure_colour(kind), centre, size * 2.2)
    painter.setOpacity(1 if is_own else 0.6)
    draw_treasure(painter, kind, centre, size)
    _dial(frame, centre, size * 0.66, left / max(1, lifetime), TEXT if is_own else MUTED)
    painter.setOpacity(1)
    below = centre + QPointF(0, size * 0.66 + 9)
    if is_own and names:
        text = tr("Yours · {seconds} s", seconds=ceil(left / TICKS_PER_SECOND))
        frame.art.write(painter, text, font(11), TEXT, below)
    else:
        owner = names[loot.owner] if names else tr("Seat {number}", number=loot.owner + 1)
        frame.art.write(painter, owner, font(9), MUTED, below)


def _dial(frame: Frame, centre: QPointF, radius: float, share: float, colour: str) -> None:
    """A ring that runs out like a clock."""
    box = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    for tone, width in ((faded(INK, 0.7), 4), (faded(colour, 1), 2)):
        frame.painter.setPen(round_pen(tone, width))
        frame.painter.drawArc(box, 90 * 16, round(360 * 16 * min(1, share)))
