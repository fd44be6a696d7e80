"""The head-up display: a strip above the room for the run, and one below it for the ship."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QColor

from editor.painting.markers import EXIT_COLOUR, draw_bonus
from editor.painting.play import art
from editor.painting.play.frame import (
    ABSORB,
    CAUTION,
    FRIEND,
    HURT,
    INK,
    LIFE,
    MIRROR,
    MUTED,
    TEXT,
    Frame,
)
from editor.painting.play.hud import readout
from editor.painting.play.hud.boss_bar import paint_boss_bar
from editor.painting.play.hud.lettering import CENTRE, RIGHT, bar, plate, width_of, write
from editor.painting.raster import faded
from runtime.engine.entities import Player
from runtime.engine.numbers.units import MILLI, TICKS_PER_SECOND
from runtime.engine.session import Session
from runtime.modes.dungeon.session import DungeonSession

BOSS_STRIP = 15
"""The height of the boss bar in a small view, where it lies over the room."""
HINTS = 22
"""The height of the line of controls."""

_ROOMY = (760, 440)
"""In a smaller view the two strips merge into one."""
_TOP, _BOTTOM, _COMPACT = 40, 64, 26
_SIDE = 196
_SLOT, _SLOT_PITCH = 36, 68
_STRIP = faded(INK, 0.84)
_RULE = faded("white", 0.1)
_LAST_TICKS = 30 * TICKS_PER_SECOND
_ICONS: dict[str, tuple[art.Drawing, str]] = {
    "absorb": (art.bubble, ABSORB),
    "reflect": (art.mirror, MIRROR),
    "dash": (art.dash_icon, TEXT),
}

SidePanel = Callable[[Frame, QRectF], None]


@dataclass
class Hud:
    tags: tuple[str, ...] = ()
    """Marks such as PRACTICE."""
    keys: tuple[str, ...] = ()
    """Written under the cooldowns."""
    hints: tuple[tuple[str, str], ...] = ()
    """Controls and their keys, on a line of their own under the ship's strip."""
    shows_hints: bool = True
    """Without them their line stays, so that the room does not move."""
    side: SidePanel | None = None
    """A mode's own column, to the right of the room."""
    names: tuple[str, ...] = ()
    """Of the party, by seat."""
    notice: str = ""
    """Stays over the room for as long as it is set."""


def is_roomy(viewport: QRect) -> bool:
    return viewport.width() >= _ROOMY[0] and viewport.height() >= _ROOMY[1]


def free_area(viewport: QRect, hud: Hud) -> QRect:
    if is_roomy(viewport):
        side, hints = _SIDE if hud.side else 0, HINTS if hud.hints else 0
        return viewport.adjusted(0, _TOP, -side, -_BOTTOM - hints)
    return viewport.adjusted(0, _COMPACT, 0, 0)


def paint_hud(frame: Frame, hud: Hud, session: Session, groups: int) -> None:
    view, field, ship = QRectF(frame.viewport), frame.field, frame.world.players[0]
    painter = frame.painter
    top = QRectF(view.topLeft(), QPointF(view.right(), field.top()))
    painter.fillRect(top, _STRIP)
    painter.fillRect(QRectF(top.left(), top.bottom() - 1, top.width(), 1), _RULE)
    if not is_roomy(frame.viewport):
        _compact(frame, hud, session, groups, top.adjusted(8, 0, -8, 0))
        if readout.boss(frame.world):
            below = QRectF(top.left(), top.bottom(), top.width(), BOSS_STRIP)
            painter.fillRect(below, faded(INK, 0.6))
            paint_boss_bar(frame, below.adjusted(8, 0, -8, 0), 10)
        return
    if hud.side:
        side = QRectF(field.topRight(), QPointF(view.right(), field.bottom()))
        painter.fillRect(side, _STRIP)
        painter.fillRect(QRectF(side.left(), side.top(), 1, side.height()), _RULE)
        hud.side(frame, side.adjusted(14, 10, -14, -10))
    top.adjust(16, 0, -16, 0)
    right = paint_tags(frame, hud.tags, top.right(), top.center().y(), 12) - (12 if hud.tags else 0)
    paint_boss_bar(
        frame, QRectF(QPointF(top.center().x() + 56, top.top()), QPointF(right, top.bottom())), 14
    )
    if isinstance(session, DungeonSession):
        _clock(frame, session, top.center().x(), top.center().y(), 22, CENTRE)
        _objective(frame, session, groups, top.adjusted(0, 0, -top.width() / 2 - 50, 0), 14)

    bottom = QRectF(field.bottomLeft(), view.bottomRight())
    painter.fillRect(bottom, _STRIP)
    painter.fillRect(QRectF(bottom.left(), bottom.top(), bottom.width(), 1), _RULE)
    if hud.hints and hud.shows_hints:
        paint_hints(frame, bottom.adjusted(0, _BOTTOM, 0, 0), hud.hints)
    bottom.setHeight(_BOTTOM)
    middle, y = bottom.center().x(), bottom.top()
    timers = readout.cooldowns(ship, frame.now)
    half = len(timers) * _SLOT_PITCH / 2
    for n, timer in enumerate(timers):
        x = middle - half + (n + 0.5) * _SLOT_PITCH
        keyed = n < len(hud.keys)
        _slot(frame, timer, QRectF(x - _SLOT / 2, y + (7 if keyed else 14), _SLOT, _SLOT))
        if keyed:
            write(painter, hud.keys[n], x, y + 53, 11, MUTED, CENTRE, False, _SLOT_PITCH - 2)
    width = min(280, middle - half - 24 - top.left())
    _vitals(frame, ship, QRectF(middle - half - 20 - width, y, width, _BOTTOM))
    _boosts(frame, session, QRectF(QPointF(middle + half + 16, y), bottom.bottomRight()))


def paint_hints(frame: Frame, line: QRectF, hints: tuple[tuple[str, str], ...]) -> None:
    """As many as fit."""
    painter, y, gap = frame.painter, line.center().y(), 18
    painter.fillRect(QRectF(line.left(), line.top(), line.width(), 1), _RULE)
    widths = [width_of(what, 11, False) + 5 + width_of(how, 11) + gap for what, how in hints]
    while sum(widths) > line.width():
        widths.pop()
    x = line.center().x() - (sum(widths) - gap) / 2
    for (what, how), width in zip(hints, widths, strict=False):
        write(painter, how, x + write(painter, what, x, y, 11, MUTED, bold=False) + 5, y, 11)
        x += width


def _compact(frame: Frame, hud: Hud, session: Session, groups: int, strip: QRectF) -> None:
    ship, painter, y = frame.world.players[0], frame.painter, strip.center().y()
    life = QRectF(strip.left(), y - 4, min(110, strip.width() * 0.16), 8)
    bar(painter, life, ship.life / ship.spec.life, life_colour(ship))
    shield = ship.shielding(frame.world.tick) / ship.spec.life
    bar(painter, QRectF(life.x(), y + 6, life.width(), 2), shield, ABSORB, trough=False)
    left = life.right() + 8
    for timer in readout.cooldowns(ship, frame.now):
        _slot(frame, timer, QRectF(left, y - 8, 16, 16))
        left += 18
    right = strip.right()
    if isinstance(session, DungeonSession):
        right -= _clock(frame, session, right, y, 13, RIGHT) + 8
    right = paint_tags(frame, hud.tags, right, y, 9)
    if isinstance(session, DungeonSession):
        space = QRectF(left + 8, strip.top(), right - left - 12, strip.height())
        _objective(frame, session, groups, space, 11)


def _clock(
    frame: Frame, session: DungeonSession, x: float, y: float, pixels: int, anchor: float
) -> float:
    late = session.stage.time_limit - frame.world.tick <= _LAST_TICKS
    colour = HURT if late else TEXT
    return write(frame.painter, readout.time_left(session), x, y, pixels, colour, anchor)


def _objective(
    frame: Frame, session: DungeonSession, groups: int, box: QRectF, pixels: int
) -> None:
    heading, name, alive = readout.objective(session, groups)
    painter, x, y, gap = frame.painter, box.left(), box.center().y(), pixels * 0.85
    colour = EXIT_COLOUR if session.goals else TEXT
    x += write(painter, heading, x, y, pixels, colour, most=box.width()) + gap
    kept = width_of(alive, pixels, False) + gap
    if name.strip() and (space := box.right() - x - kept) > 4 * pixels:
        x += write(painter, name, x, y, pixels, bold=False, most=space) + gap
    if box.right() - x >= kept - gap - 1:
        write(painter, alive, x, y, pixels, MUTED, bold=False)


def paint_tags(frame: Frame, tags: tuple[str, ...], right: float, y: float, pixels: int) -> float:
    """Gives how far left they came."""
    for tag in reversed(tags):
        width, height = width_of(tag, pixels) + pixels * 1.2, pixels * 1.8
        box = QRectF(right - width, y - height / 2, width, height)
        plate(frame.painter, box, QColor(CAUTION), radius=4)
        write(frame.painter, tag, box.center().x(), y, pixels, INK, CENTRE)
        right -= width + 4
    return right


def life_colour(ship: Player) -> str:
    return share_colour(ship.life / ship.spec.life)


def share_colour(share: float) -> str:
    """Of so much of a life."""
    return LIFE if share > 0.5 else CAUTION if share > 0.25 else HURT


def _vitals(frame: Frame, ship: Player, box: QRectF) -> None:
    painter, shield = frame.painter, ship.shielding(frame.world.tick)
    life = str(ceil(ship.life / MILLI))
    left = box.left() + max(42, width_of(life, 20) + 10)
    width, y = box.right() - left, box.center().y()
    write(painter, life, left - 10, y - 7, 20, life_colour(ship), RIGHT)
    bar(painter, QRectF(left, y - 14, width, 14), ship.life / ship.spec.life, life_colour(ship))
    write(painter, str(ceil(shield / MILLI)), left - 10, y + 13, 12, ABSORB, RIGHT)
    bar(painter, QRectF(left, y + 10, width, 6), shield / ship.spec.life, ABSORB)


def _slot(frame: Frame, timer: readout.Cooldown, box: QRectF) -> None:
    painter, side = frame.painter, box.width()
    # A quick weapon would only flicker.
    waiting = timer.left > 0 and timer.total > TICKS_PER_SECOND // 2
    rim = faded("white", 0.16) if waiting else faded(FRIEND, 0.7)
    plate(painter, box, QColor("#141a2b"), rim, side / 6)
    if timer.left > 0:
        charged = box.adjusted(2, 2 + (side - 4) * timer.left / timer.total, -2, -2)
        painter.fillRect(charged, faded(FRIEND, 0.22))
    painter.setOpacity(0.3 if waiting else 1)
    if timer.kind in _ICONS:
        drawing, colour = _ICONS[timer.kind]
        frame.art.draw(painter, drawing, colour, box.center(), side * 0.72)
    else:
        drawing = art.SHOTS.get(timer.kind, art.SHOTS["pulse"])[0]
        centre = box.center() + QPointF(side, -side) * 0.06
        frame.art.draw(painter, drawing, FRIEND, centre, side * 1.05, -45)
    painter.setOpacity(1)
    if waiting and side >= _SLOT:
        seconds = str(ceil(timer.left / TICKS_PER_SECOND))
        write(painter, seconds, box.center().x(), box.center().y(), 15, TEXT, CENTRE)


def _boosts(frame: Frame, session: Session, box: QRectF) -> None:
    limit = session.stage.time_limit if isinstance(session, DungeonSession) else None
    boosts = readout.boosts(frame.world.players[0], frame.world.tick, limit)
    painter, x, y = frame.painter, box.left(), box.center().y()
    named = box.width() >= 140 * len(boosts)
    for boost in boosts:
        if boost.kind == "protection":
            frame.art.draw(painter, art.halo, TEXT, QPointF(x + 13, y), 26)
        else:
            draw_bonus(painter, boost.kind, QPointF(x + 13, y), 28)
        x += 32
        if named:
            x += write(painter, boost.name, x, y, 13, bold=False, most=90) + 6
        if boost.seconds is not None:
            x += write(painter, str(boost.seconds), x, y, 14)
        x += 16
