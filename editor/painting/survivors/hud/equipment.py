"""The strip under the world: life, the equipment bar, and what else the player holds."""

from dataclasses import dataclass
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from editor.painting.figures import Figure
from editor.painting.play.frame import ABSORB, FRIEND, MUTED, TEXT, Frame, font
from editor.painting.play.hazards.emblems import padlock
from editor.painting.play.hud.lettering import CENTRE, RIGHT, bar, plate, width_of, write
from editor.painting.play.hud.strips import share_colour
from editor.painting.raster import faded
from editor.painting.survivors.art.gear import GEAR
from editor.painting.survivors.art.prizes import PRIZES
from editor.painting.survivors.art.sites import DROPS
from editor.painting.survivors.hud.readout import Slot, equipment, points, seconds_in
from editor.painting.survivors.standing import draw_figure
from runtime.i18n import tr
from runtime.modes.survivors.play.run import Run
from runtime.modes.survivors.vocabulary import DropKind, Prize, Upgrade
from runtime.modes.survivors.wording import title_of

HEIGHT = 68

_SLOT, _PITCH, _TOP = 42, 46, 7
_LEAST_FLANK = 130


@dataclass(frozen=True)
class Belongings:
    weapons: tuple[Slot, ...]
    passives: tuple[Slot, ...]
    life: tuple[int, int]
    shield: tuple[int, int]
    """Each as it is, and at its most."""
    counts: tuple[tuple[Figure, str], ...]


def belongings(run: Run) -> Belongings:
    player, stats = run.player, run.build.stats
    counts = (
        (PRIZES[Prize.EXTRA_LIFE], run.build.lives),
        (DROPS[DropKind.ECHO], run.echoes),
        (PRIZES[Prize.TRIBUTE], run.tributes),
        (DROPS[DropKind.MAGNET], seconds_in(run.magnet_until - run.world.tick)),
    )
    return Belongings(
        *equipment(run.build),
        (player.life, stats.max_life),
        (player.barrier, stats.max_shield),
        tuple((glyph, str(count)) for glyph, count in counts if count > 0),
    )


def paint_equipment(frame: Frame, box: QRectF, held: Belongings) -> None:
    width = (len(held.weapons) + 1 + len(held.passives)) * _PITCH
    left = round(box.center().x() - width / 2)
    gap = left + len(held.weapons) * _PITCH
    _group(frame, held.weapons, left, tr("Weapons"), Upgrade.WEAPON_SLOTS)
    _group(frame, held.passives, gap + _PITCH, tr("Passives"), Upgrade.PASSIVE_SLOTS)
    if left >= _LEAST_FLANK:
        flank = min(280, left - 44)
        _vitals(frame, QRectF(left - 28 - flank, _TOP, flank, _SLOT), held)
        _counts(frame, QRectF(QPointF(left + width + 20, _TOP), box.bottomRight()), held)


def _group(frame: Frame, slots: tuple[Slot, ...], left: int, title: str, upgrade: Upgrade) -> None:
    for n, slot in enumerate(slots):
        _slot(frame, QRectF(left + n * _PITCH, _TOP, _SLOT, _SLOT), slot)
    if any(slot.is_locked for slot in slots):
        title = tr("Upgrade to unlock: {upgrade}", upgrade=title_of(upgrade))
    width, y = len(slots) * _PITCH - (_PITCH - _SLOT), _TOP + _SLOT + 10
    # A long caption runs on to the left, where nothing else is written.
    right = min(left + width + _PITCH * 0.7, left + (width + width_of(title, 10, False)) / 2)
    write(frame.painter, title, right, y, 10, MUTED, RIGHT, bold=False, most=right)


def _slot(frame: Frame, box: QRectF, slot: Slot) -> None:
    painter = frame.painter
    if slot.gear is None:
        plate(
            painter, box, QColor("#0e1220" if slot.is_locked else "#141a2b"), faded("white", 0.16)
        )
        if slot.is_locked:
            frame.art.draw(painter, padlock, "#6d7893", box.center(), _SLOT * 0.55)
        return
    plate(painter, box, QColor("#1b2338"), faded(FRIEND, 0.7))
    draw_figure(frame, GEAR[slot.gear], box.center() - QPointF(1, 1), _SLOT - 6)
    level = str(slot.level)
    corner = box.bottomRight() - QPointF(4 + width_of(level, 12) / 2, 8)
    frame.art.write(painter, level, font(12), TEXT, corner)


def _vitals(frame: Frame, box: QRectF, held: Belongings) -> None:
    painter, (life, most), (shield, capacity) = frame.painter, held.life, held.shield
    share, y = life / max(1, most), box.top() + 9
    write(painter, tr("Life"), box.left(), y, 13, MUTED, bold=False)
    figure = f"{points(life)} / {points(most)}"
    if shield:
        figure += f" + {points(shield)}"
    write(painter, figure, box.right(), y, 15, TEXT, RIGHT, most=box.width() - 30)
    bar(painter, QRectF(box.left(), y + 12, box.width(), 12), share, share_colour(share))
    if shield or capacity:
        under = QRectF(box.left(), y + 27, box.width(), 5)
        bar(painter, under, shield / max(shield, capacity), ABSORB)


def _counts(frame: Frame, box: QRectF, held: Belongings) -> None:
    widths = [38 + width_of(count, 14) for _, count in held.counts]
    y = box.top() + _SLOT / 2
    for (glyph, count), width, end in zip(held.counts, widths, accumulate(widths), strict=True):
        if end <= box.width():
            x = box.left() + end - width
            draw_figure(frame, glyph, QPointF(x + 13, y), 26)
            write(frame.painter, count, x + 28 + width_of(count, 14) / 2, y, 14, TEXT, CENTRE)
