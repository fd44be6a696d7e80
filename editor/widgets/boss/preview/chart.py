"""Where things lie on the timeline, and how it is drawn. `lanes.py` gives it the mouse."""

from dataclasses import dataclass
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPolygonF

from editor.painting.figures import round_pen
from editor.painting.play.art import Art
from editor.painting.play.frame import INK
from editor.painting.play.hazards.emblems import ELEMENTS
from editor.painting.play.hazards.telegraphs import warning_colour
from editor.painting.play.hud.lettering import plate, width_of, write
from editor.painting.play.rehearsal.wording import seconds_text
from editor.painting.raster import faded
from editor.theme import colour
from runtime.engine.numbers.units import TICKS_PER_SECOND
from runtime.i18n import tr
from runtime.modes.boss.rehearsal import Rehearsal, Use

NAMES: Final = 132
RULER: Final = 20
HEAD: Final = RULER + 20
"""The ruler and the interval's lane, which do not scroll."""
LANE: Final = 28

_RIGHT_MARGIN = 12
_REACH = 6
_STEPS = (1, 2, 5, 10, 30, 60, 120)


@dataclass(frozen=True)
class Grip:
    key: str
    """The field that it edits: "warning", "cooldown" or "every"."""
    attack: int | None
    origin: int
    ticks: int
    """It lies this long after `origin`."""


@dataclass(frozen=True)
class Chart:
    rehearsal: Rehearsal
    view: QRect
    span: int
    """The ticks across its width."""
    scroll: int

    def x_of(self, tick: float) -> float:
        return NAMES + tick * self._pixels_per_tick

    def tick_at(self, x: float) -> int:
        return round((x - NAMES) / self._pixels_per_tick)

    def top_of(self, attack: int) -> int:
        return HEAD + attack * LANE - self.scroll

    def attack_at(self, y: float) -> int | None:
        lane = int(y - HEAD + self.scroll) // LANE
        return lane if y >= HEAD and lane < len(self.rehearsal.phase.attacks) else None

    def place_of(self, grip: Grip) -> QPointF:
        x = self.x_of(grip.origin + grip.ticks)
        if grip.attack is None:
            return QPointF(x, (RULER + HEAD) / 2)
        return QPointF(x, self.top_of(grip.attack) + (10 if grip.key == "warning" else 22))

    def grips(self, attack: int | None) -> list[Grip]:
        """Those of one lane; None is the interval's."""
        phase = self.rehearsal.phase
        if attack is None:
            return [Grip("every", None, 0, phase.every)]
        spec = phase.attacks[attack]
        return [
            Grip(key, attack, use.start, ticks)
            for use in self._uses(attack)
            for key, ticks in (("warning", spec.warning), ("cooldown", spec.cooldown))
        ]

    def grip_at(self, point: QPointF) -> Grip | None:
        attack = self.attack_at(point.y())
        if attack is None and not RULER <= point.y() < HEAD:
            return None
        gaps = [(self.place_of(grip) - point, grip) for grip in self.grips(attack)]
        near = [(gap, grip) for gap, grip in gaps if abs(gap.x()) <= _REACH and abs(gap.y()) <= 10]
        return min(near, key=lambda pair: pair[0].manhattanLength())[1] if near else None

    def why_unused(self, attack: int) -> str:
        rehearsal = self.rehearsal
        if not rehearsal.is_scouted or rehearsal.first_use(attack):
            return ""
        if attack in rehearsal.in_band:
            return tr("In range, but not picked in this stretch")
        return tr("The dummy's distance never triggers it. Double-click to move the dummy.")

    def paint(self, painter: QPainter, art: Art, chosen: int | None, lit: Grip | None) -> None:
        view, attacks = self.view, self.rehearsal.phase.attacks
        if chosen is not None:
            painter.fillRect(0, self.top_of(chosen), view.width(), LANE, colour("selection"))
        for tick in self._ruled_ticks():
            line = QRectF(round(self.x_of(tick)), HEAD, 1, view.height())
            painter.fillRect(line, faded(colour("border"), 0.55))
        for attack in range(len(attacks)):
            if HEAD - LANE < self.top_of(attack) < view.height():
                self._paint_lane(painter, art, attack, attack == chosen, lit)
        if not attacks:
            text = tr("This phase has no attack yet. Add one to see its lane.")
            write(painter, text, NAMES + 8, HEAD + LANE / 2, 12, _ink("muted"), bold=False)
        self._paint_head(painter, lit)
        x = round(self.x_of(self.rehearsal.tick))
        painter.fillRect(QRectF(x - 1, RULER - 6, 2, view.height()), colour("accent"))
        plate(painter, QRectF(x - 5, RULER - 13, 10, 12), colour("accent"), radius=3)

    @property
    def _pixels_per_tick(self) -> float:
        return max(1, self.view.width() - NAMES - _RIGHT_MARGIN) / self.span

    def _uses(self, attack: int) -> list[Use]:
        return [use for use in self.rehearsal.uses if use.attack == attack]

    def _ruled_ticks(self) -> range:
        second = self._pixels_per_tick * TICKS_PER_SECOND
        step = next((step for step in _STEPS if step * second >= 44), _STEPS[-1])
        return range(0, self.span + 1, step * TICKS_PER_SECOND)

    def _paint_head(self, painter: QPainter, lit: Grip | None) -> None:
        rehearsal, width, muted = self.rehearsal, self.view.width(), _ink("muted")
        painter.fillRect(0, 0, width, HEAD, colour("panel"))
        for y in (RULER - 1, HEAD - 1):
            painter.fillRect(0, y, width, 1, colour("border"))
        for tick in self._ruled_ticks():
            x, text = round(self.x_of(tick)), seconds_text(tick)
            painter.fillRect(x, 4, 1, RULER - 4, colour("border"))
            if x + 7 + width_of(text, 10, False) < width:
                write(painter, text, x + 7, 9, 10, muted, bold=False)
        for tick in set(rehearsal.hits):
            painter.fillRect(QRectF(self.x_of(tick) - 1, RULER - 6, 3, 5), colour("error"))
        if (clear_at := rehearsal.script.clear_at) is not None:
            painter.setPen(round_pen(colour("success"), 2))
            painter.drawLine(QLineF(self.x_of(clear_at), 3, self.x_of(clear_at), HEAD - 2))
        y, every = (RULER + HEAD) // 2, rehearsal.phase.every
        write(painter, tr("Interval"), 10, y, 12, muted, bold=False, most=NAMES - 16)
        starts = [0, *(use.start for use in rehearsal.uses)]
        for start, following in zip(starts, [*starts[1:], starts[-1] + every], strict=True):
            left, right = self.x_of(start), self.x_of(min(start + every, following))
            tint = faded(colour("accent"), 0.13 if start else 0.35)
            plate(painter, QRectF(left + 1, y - 7, max(1, right - left - 1), 13), tint, radius=3)
        if width_of(text := seconds_text(every), 10) + 14 < self.x_of(every) - NAMES:
            write(painter, text, NAMES + 7, y - 1, 10, _ink("text"))
        self._paint_grips(painter, None, lit)

    def _paint_lane(
        self, painter: QPainter, art: Art, attack: int, is_chosen: bool, lit: Grip | None
    ) -> None:
        spec, top = self.rehearsal.phase.attacks[attack], self.top_of(attack)
        y, why = top + LANE / 2, self.why_unused(attack)
        painter.fillRect(0, top + LANE - 1, self.view.width(), 1, faded(colour("border"), 0.55))
        art.draw(painter, *ELEMENTS[spec.element], QPointF(18, y), 18)
        write(painter, spec.name, 33, y, 12, _ink("text"), bold=is_chosen, most=NAMES - 42)
        if why:
            most = self.view.width() - NAMES - 16
            write(painter, why, NAMES + 8, y, 12, _ink("muted"), bold=False, most=most)
        for use in self._uses(attack):
            self._paint_use(painter, use, top)
        self._paint_grips(painter, attack, lit)

    def _paint_use(self, painter: QPainter, use: Use, top: int) -> None:
        left, strike = self.x_of(use.start), self.x_of(use.first_strike)
        if use.ready > use.start:
            cooling = QRectF(left, top + 20, self.x_of(use.ready) - left, 4)
            painter.fillRect(cooling, faded(colour("accent_text"), 0.6))
        if use.end > use.first_strike:
            volleys = QRectF(strike, top + 6, self.x_of(use.end) - strike, 8)
            painter.fillRect(volleys, faded(warning_colour(1), 0.3))
        heat = QLinearGradient(left, 0, max(strike, left + 1), 0)
        heat.setStops([(share, warning_colour(share)) for share in (0, 0.5, 1)])
        painter.setPen(QColor(0, 0, 0, 0))
        painter.setBrush(heat)
        painter.drawRoundedRect(QRectF(left, top + 3, strike - left, 14), 3, 3)
        if width_of(text := seconds_text(use.first_strike - use.start), 10) + 11 < strike - left:
            write(painter, text, left + 4, top + 10, 10, INK)
        for x in {round(self.x_of(tick)) for tick in use.strikes if tick > use.first_strike}:
            _diamond(painter, QPointF(x, top + 10), 4, warning_colour(1))

    def _paint_grips(self, painter: QPainter, attack: int | None, lit: Grip | None) -> None:
        for grip in self.grips(attack):
            is_lit = lit is not None and (lit.key, lit.attack) == (grip.key, grip.attack)
            at, tint = self.place_of(grip), colour("text" if is_lit else "accent_text")
            if grip.key == "warning":
                _diamond(painter, at, 8 if is_lit else 7, colour("text"))
            else:
                half = 7 if attack is None else 4
                plate(painter, QRectF(at.x() - 2, at.y() - half, 5, 2 * half), tint, radius=2)


def _diamond(painter: QPainter, at: QPointF, half: float, fill: QColor) -> None:
    corners = ((0, -half), (half * 0.75, 0), (0, half), (-half * 0.75, 0))
    painter.setPen(round_pen(colour("panel"), 1))
    painter.setBrush(fill)
    painter.drawPolygon(QPolygonF([at + QPointF(*corner) for corner in corners]))


def _ink(role: str) -> str:
    return colour(role).name()
