"""Lays the HUD out round the world: three bars above, equipment below, and a column beside."""

from PySide6.QtCore import QPoint, QRect, QRectF

from editor.painting.play.frame import Frame
from editor.painting.play.hud.lettering import RIGHT, bar, write
from editor.painting.play.hud.strips import HINTS, Hud, is_roomy, paint_hints, paint_tags
from editor.painting.raster import faded
from editor.painting.survivors.hud import compass, equipment, readout
from editor.painting.survivors.hud.panels import Panels
from runtime.modes.survivors.play.run import Run

_TOP, _SIDE = 42, 232
_COMPASS_TICKS = 5
"""Its distances could not be read if they changed more often."""
_RULE = faded("white", 0.12)


def free_area(viewport: QRect, hud: Hud) -> QRect:
    """A small view keeps only the three bars."""
    if not is_roomy(viewport):
        return viewport.adjusted(0, _TOP, 0, 0)
    return viewport.adjusted(0, _TOP, -_SIDE, -equipment.HEIGHT - (HINTS if hud.hints else 0))


class Strips:
    def __init__(self) -> None:
        self._panels = Panels()
        self._bearings: tuple[readout.Bearing, ...] = ()
        self._sighted: object = None

    def paint(self, frame: Frame, hud: Hud, run: Run) -> None:
        view, field, panels = frame.viewport, frame.field.toRect(), self._panels
        top = QRect(field.left(), view.top(), field.width(), _TOP)
        panels.paint(frame, top, _paint_gauges, (readout.gauges(run), hud.tags))
        if not is_roomy(view):
            return
        below = QRect(field.left(), field.bottom() + 1, field.width(), equipment.HEIGHT)
        panels.paint(frame, below, equipment.paint_equipment, equipment.belongings(run))
        line = QRect(QPoint(view.left(), below.bottom() + 1), view.bottomRight())
        panels.paint(frame, line, paint_hints, hud.hints if hud.shows_hints else ())

        lines = readout.scoreboard(run)
        height = len(lines) * compass.SCORE_LINE + compass.MARGIN
        scores = QRect(field.right() + 1, view.top(), _SIDE, height)
        panels.paint(frame, scores, compass.paint_scoreboard, lines)
        rest = QRect(scores.left(), scores.bottom() + 1, _SIDE, below.bottom() - scores.bottom())
        panels.paint(frame, rest, compass.paint_compass, self._sight(run))
        frame.painter.fillRect(scores.left(), view.top(), 1, height + rest.height(), _RULE)
        for y in (top.bottom(), below.top()):
            frame.painter.fillRect(field.left(), y, field.width(), 1, _RULE)

    def _sight(self, run: Run) -> tuple[readout.Bearing, ...]:
        if (moment := (run.layout, run.world.tick // _COMPASS_TICKS)) != self._sighted:
            self._sighted, self._bearings = moment, readout.compass(run)
        return self._bearings


def _paint_gauges(
    frame: Frame, box: QRectF, values: tuple[tuple[readout.Gauge, ...], tuple[str, ...]]
) -> None:
    painter, (gauges, tags) = frame.painter, values
    pixels, gap = (13, 20) if box.width() >= 700 else (10, 8)
    right = paint_tags(frame, tags, box.right() - gap, box.center().y(), pixels - 2)
    width = (right - gap - (gap / 2 if tags else 0) + gap) / len(gauges) - gap
    for n, gauge in enumerate(gauges):
        left = round(gap + n * (width + gap))
        taken = write(painter, gauge.figure, left + width, 14, pixels, anchor=RIGHT, bold=False)
        write(painter, gauge.title, left, 14, pixels, most=width - taken - 4)
        bar(painter, QRectF(left, 25, width, 8), gauge.share, gauge.colour)
