"""The party of a rewarded run: names, the links of support, and the HUD's column."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRectF

from editor.painting.figures import round_pen
from editor.painting.play.dungeon.treasure import draw_treasure, treasure_name
from editor.painting.play.frame import FRIEND, HURT, LIFE, MUTED, TEXT, Frame, font
from editor.painting.play.hud.lettering import RIGHT, bar, write
from editor.painting.play.hud.strips import life_colour
from editor.painting.raster import faded
from runtime.engine.entities import Player
from runtime.engine.numbers.units import MILLI
from runtime.i18n import tr
from runtime.modes.expedition.session import RewardedSession
from runtime.modes.expedition.support import allies_near

_SEAT_HEIGHT, _LINE_HEIGHT = 36, 24
_NAME_WIDTH, _NAME_HEIGHT = 40, 12


def paint_links(frame: Frame, session: RewardedSession) -> None:
    """From the first ship to each ally that is near enough to share its support."""
    ship = frame.world.players[0]
    pen = round_pen(faded(LIFE, 0.8), 3)
    pen.setDashPattern([0.1, 2.5])
    pen.setDashOffset(-frame.now * 0.25)
    frame.painter.setPen(pen)
    for ally in _linked(frame, session):
        frame.painter.drawLine(QLineF(frame.place(ship), frame.place(ally)))


def paint_names(frame: Frame, names: Sequence[str]) -> None:
    """A huddle gets the name of its first ship, and the number of the others."""
    if len(names) < 2:
        return
    below = QPointF(0, frame.camera.scale * 0.6 + 7)
    huddles: list[tuple[QPointF, list[int]]] = []
    for seat, ship in enumerate(frame.world.players):
        if ship.life > 0:
            at = frame.place(ship) + below
            if near := next((seats for spot, seats in huddles if _overlap(at, spot)), None):
                near.append(seat)
            else:
                huddles.append((at, [seat]))
    for at, (first, *others) in huddles:
        name, pixels, colour = (names[first], 10, FRIEND) if first else (tr("You"), 12, TEXT)
        text = f"{name} +{len(others)}" if others else name
        frame.art.write(frame.painter, text, font(pixels), colour, at)


def _overlap(one: QPointF, other: QPointF) -> bool:
    return abs(one.x() - other.x()) < _NAME_WIDTH and abs(one.y() - other.y()) < _NAME_HEIGHT


@dataclass(frozen=True)
class PartyPanel:
    session: RewardedSession
    names: Sequence[str]
    haul: Callable[[], dict[str, int]]
    """The run's so far, by currency or CRATE."""

    def __call__(self, frame: Frame, box: QRectF) -> None:
        painter, y = frame.painter, box.top() + 8
        write(painter, tr("Party"), box.left(), y, 12, MUTED)
        y += 22
        linked = _linked(frame, self.session)
        for ship, name in zip(frame.world.players, self.names, strict=True):
            _paint_seat(frame, ship, name, ship in linked, QRectF(box.left(), y, box.width(), 0))
            y += _SEAT_HEIGHT
        write(painter, tr("Haul"), box.left(), y + 4, 12, MUTED)
        y += 4 + _LINE_HEIGHT
        if not (haul := self.haul()):
            write(painter, tr("Nothing yet"), box.left(), y, 12, MUTED, bold=False)
        for kind, amount in list(haul.items())[: max(0, ceil((box.bottom() - y) / _LINE_HEIGHT))]:
            title = treasure_name(kind)
            draw_treasure(painter, kind, QPointF(box.left() + 9, y), 20)
            used = write(painter, str(amount), box.right(), y, 13, TEXT, RIGHT)
            write(painter, title, box.left() + 25, y, 12, bold=False, most=box.width() - used - 32)
            y += _LINE_HEIGHT


def _paint_seat(frame: Frame, ship: Player, name: str, is_linked: bool, line: QRectF) -> None:
    painter, y = frame.painter, line.top()
    if ship.life > 0:
        used = write(painter, str(ceil(ship.life / MILLI)), line.right(), y, 12, TEXT, RIGHT)
    else:
        used = write(painter, tr("Destroyed"), line.right(), y, 11, HURT, RIGHT)
    if is_linked:
        used += 8 + write(painter, tr("Linked"), line.right() - used - 8, y, 10, LIFE, RIGHT)
    write(painter, name, line.left(), y, 13, most=line.width() - used - 8)
    gauge = QRectF(line.left(), y + 10, line.width(), 5)
    bar(painter, gauge, ship.life / ship.spec.life, life_colour(ship))


def _linked(frame: Frame, session: RewardedSession) -> list[Player]:
    ship = frame.world.players[0]
    return allies_near(frame.world, ship, session.stakes.support_radius) if ship.life > 0 else []
