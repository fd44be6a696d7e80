"""The scene in which the portal is charged."""

from collections import deque
from dataclasses import dataclass
from itertools import cycle
from math import pi, sin

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from editor.painting.figures import round_pen
from editor.painting.play import actors, art
from editor.painting.play.dungeon.gate import CHARGE_COLOUR, draw_door, draw_gate
from editor.painting.play.dungeon.treasure import draw_treasure
from editor.painting.play.frame import MUTED, TEXT, Frame
from editor.painting.play.hud.lettering import CENTRE, plate, width_of, write
from editor.painting.play.scene import Scene
from editor.painting.raster import faded
from runtime.engine.numbers.units import TICKS_PER_SECOND
from runtime.items.holdings import Currency
from runtime.modes.expedition.yard import DOOR_CELL, PORTAL_CELL, Yard

_GATE_CELLS, _DOOR_CELLS = 5, 2
_DOOR_TICKS = 14
_MOTE_TICKS = 16
_MOST_MOTES = 48
_ARCS = (-1.6, 1.1, -0.6, 1.7, -1.1, 0.5)
"""Cells by which one mote after another swings away from the straight line."""


@dataclass(frozen=True)
class _Mote:
    resource: Currency
    x: int
    y: int
    born: int
    arc: float


class YardScene(Scene):
    def __init__(self, yard: Yard) -> None:
        super().__init__(yard.room, yard.session)
        self.framing.least_cell = 0
        self.is_live = True
        self.caption = ""
        self._yard = yard
        self._charge, self._door = self._share(), float(bool(yard.session.goals))
        self._motes: deque[_Mote] = deque(maxlen=_MOST_MOTES)
        self._arcs = cycle(_ARCS)

    def follow_yard(self) -> None:
        """Call after each of its ticks."""
        world = self.session.world
        ship = world.players[0]
        for born, resource in enumerate(self._yard.spent, world.tick):
            self._motes.append(_Mote(resource, ship.x, ship.y, born, next(self._arcs)))
        self._charge += (self._share() - self._charge) * 0.25
        self._door = min(1, max(0, self._door + (1 if self.session.goals else -1) / _DOOR_TICKS))

    def paint_action(self, frame: Frame) -> None:
        painter, scale, seconds = frame.painter, frame.camera.scale, frame.now / TICKS_PER_SECOND
        portal, door = (frame.camera.cell_rect(at).center() for at in (PORTAL_CELL, DOOR_CELL))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.is_live:
            painter.setOpacity(0.2 + 0.5 * self._charge)
            frame.art.draw(painter, art.glow, CHARGE_COLOUR, portal, 1.6 * _GATE_CELLS * scale)
        painter.setOpacity(0.35)
        frame.art.draw(painter, art.halo, MUTED, door, 1.5 * scale)
        painter.setOpacity(1)
        if self._door:
            for width, alpha in ((0.5, 0.2), (0.22 + 0.05 * sin(seconds * 9), 0.5), (0.07, 1)):
                painter.setPen(round_pen(faded(CHARGE_COLOUR, alpha * self._door), width * scale))
                painter.drawLine(QLineF(portal, door))
            draw_door(painter, door, _DOOR_CELLS * scale * self._door, seconds)
        draw_gate(painter, portal, _GATE_CELLS * scale, self._charge, seconds, self.is_live)
        self._effects.paint(frame)
        actors.paint_ships(frame, {}, self.aim)
        actors.paint_shots(frame)
        for mote in self._motes:
            if 0 <= (age := (frame.now + 1 - mote.born) / _MOTE_TICKS) < 1:
                _paint_mote(frame, mote, portal, age)
        if self.caption:
            self._paint_caption(frame, portal + QPointF(0, 0.66 * _GATE_CELLS * scale))

    def _share(self) -> float:
        return min(1, self._yard.portal.life / self._yard.rules.portal.life)

    def _paint_caption(self, frame: Frame, at: QPointF) -> None:
        width = min(width_of(self.caption, 16), frame.field.width() * 0.8)
        box = QRectF(at.x() - width / 2 - 14, at.y() - 16, width + 28, 32)
        plate(frame.painter, box, rim=faded(CHARGE_COLOUR if self.is_live else MUTED, 0.6))
        write(frame.painter, self.caption, at.x(), at.y(), 16, TEXT, CENTRE, most=width)


def _paint_mote(frame: Frame, mote: _Mote, portal: QPointF, age: float) -> None:
    start, scale = frame.point(mote.x, mote.y), frame.camera.scale
    at = start + (portal - start) * age + QPointF(0, mote.arc * scale * sin(age * pi))
    draw_treasure(frame.painter, mote.resource, at, scale * (0.25 + 0.4 * sin(age * pi)))
