"""The telegraphs of a wave's enemies, of which there may be a hundred at once.

They tell the time as a boss's do, by a front that meets the far edge at the strike. They lie over
the horde, which would hide them, and leave out the cover that a wall may give from a burst.
"""

from functools import cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from editor.painting.play.art import LARGEST, Drawing
from editor.painting.play.effects import Effect
from editor.painting.play.frame import Frame
from editor.painting.play.hazards.marks import heading
from editor.painting.play.hazards.telegraphs import progress_of, warning_colour
from editor.painting.raster import faded, mixed
from runtime.engine.entities import Hazard, HazardKind
from runtime.engine.numbers.units import CELL
from runtime.modes.survivors.play.bestiary import GHOST
from runtime.modes.survivors.play.run import Run

_STEPS = 20
_MOST_FILLED = 24
"""Later ones show only their edge, or together they would hide the ground."""
_MOST_SHOWN = 64
"""The rest appear as their strike nears."""


def is_of_wave(run: Run, hazard: Hazard) -> bool:
    return run.bestiary.breeds[hazard.source].kind < GHOST


def paint_marks(frame: Frame, marks: list[Hazard]) -> None:
    painter, unit = frame.painter, frame.camera.scale / CELL
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, len(marks) <= _MOST_FILLED)
    for n, mark in enumerate(sorted(marks, key=lambda each: each.strike)[:_MOST_SHOWN]):
        step, at = round(progress_of(mark, frame.now) * _STEPS), frame.point(mark.x, mark.y)
        colour, is_filled = _shade(step), n < _MOST_FILLED
        side = 2 * mark.radius * unit
        if mark.kind is HazardKind.BLAST and is_filled and side * frame.art.ratio <= LARGEST:
            frame.art.draw(painter, _disc(step), colour.name(), at, side)
            continue
        painter.setPen(QPen(colour, 1))
        painter.setBrush(faded(colour, 0.14) if is_filled else Qt.BrushStyle.NoBrush)
        if mark.kind is HazardKind.BLAST:
            painter.drawEllipse(at, side / 2, side / 2)
            continue
        painter.drawConvexPolygon(_lane(mark, at, unit))
        if is_filled:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(colour, 0.35))
            painter.drawConvexPolygon(_lane(mark, at, unit, length=step / _STEPS))
    painter.restore()


def draw_beam(frame: Frame, effect: Effect, centre: QPointF, age: float) -> None:
    """The strike of a mark that is a line."""
    assert effect.mark is not None
    painter, unit = frame.painter, frame.camera.scale / CELL
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(Qt.PenStyle.NoPen)
    for colour, width in ((effect.colour, 1), ("white", 0.4)):
        painter.setBrush(faded(colour, 0.85 * (1 - age)))
        painter.drawConvexPolygon(_lane(effect.mark, centre, unit, width=width * (1 - age)))
    painter.restore()


def _lane(
    mark: Hazard, start: QPointF, unit: float, length: float = 1, width: float = 1
) -> list[QPointF]:
    ahead = heading(mark)
    end = start + ahead * (mark.radius * unit * length)
    aside = QPointF(-ahead.y(), ahead.x()) * (mark.girth * unit * width)
    return [start + aside, end + aside, end - aside, start - aside]


@cache
def _shade(step: int) -> QColor:
    return warning_colour(step / _STEPS)


@cache
def _disc(step: int) -> Drawing:
    def draw(painter: QPainter, colour: str) -> None:
        painter.setPen(QPen(QColor(colour), 1.6))
        painter.setBrush(faded(colour, 0.1))
        painter.drawEllipse(QPointF(), 49, 49)
        painter.setPen(QPen(mixed(colour, "white", 0.6), 1))
        painter.setBrush(faded(colour, 0.28))
        painter.drawEllipse(QPointF(), 49 * step / _STEPS, 49 * step / _STEPS)

    return draw
