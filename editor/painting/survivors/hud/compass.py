"""The column beside the world: the scoreboard, and the compass with its distances."""

from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPen

from editor.painting.figures import Figure
from editor.painting.play import art
from editor.painting.play.frame import FRIEND, MUTED, TEXT, Frame
from editor.painting.play.hud.lettering import CENTRE, RIGHT, write
from editor.painting.raster import faded
from editor.painting.survivors.art.prizes import PRIZES
from editor.painting.survivors.art.sites import SITES
from editor.painting.survivors.hud.readout import Bearing
from editor.painting.survivors.standing import draw_figure
from runtime.i18n import tr
from runtime.modes.survivors.vocabulary import SiteKind
from runtime.modes.survivors.wording import title_of

SCORE_LINE = 21
MARGIN = 12

_ROW = 19
_DIAL, _SMALLEST_DIAL = 176, 120


def paint_scoreboard(frame: Frame, box: QRectF, lines: tuple[tuple[str, str], ...]) -> None:
    box = box.adjusted(MARGIN, MARGIN / 2, -MARGIN, 0)
    for n, (label, value) in enumerate(lines):
        y = box.top() + (n + 0.5) * SCORE_LINE
        taken = write(frame.painter, value, box.right(), y, 14, TEXT, RIGHT, most=box.width() * 0.6)
        room = box.width() - taken - 8
        write(frame.painter, label, box.left(), y, 13, MUTED, bold=False, most=room)


def paint_compass(frame: Frame, box: QRectF, bearings: tuple[Bearing, ...]) -> None:
    """North is up, as in the world. As many distances as fit are listed under the dial."""
    if not bearings:
        return
    box = box.adjusted(MARGIN, 0, -MARGIN, -MARGIN / 2)
    side = min(_DIAL, max(_SMALLEST_DIAL, box.height() - len(bearings) * _ROW - 4))
    _dial(frame, QPointF(box.center().x(), box.top() + side / 2), side / 2, bearings)
    top = box.top() + side + 4
    for n, bearing in enumerate(bearings[: max(0, int((box.bottom() - top) / _ROW))]):
        _row(frame, QRectF(box.left(), top + n * _ROW, box.width(), _ROW), bearing)


def _glyph(bearing: Bearing) -> Figure:
    return SITES[SiteKind.PORTAL] if bearing.prize is None else PRIZES[bearing.prize]


def _dial(frame: Frame, centre: QPointF, radius: float, bearings: tuple[Bearing, ...]) -> None:
    painter, outer, inner = frame.painter, radius - 14, radius * 0.48
    painter.setPen(QPen(faded("white", 0.18), 1))
    painter.setBrush(QColor("#141a2b"))
    painter.drawEllipse(centre, outer, outer)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(centre, inner, inner)
    write(painter, tr("N"), centre.x(), centre.y() - inner + 10, 10, MUTED, CENTRE)
    # The nearest go on top.
    for bearing in reversed(bearings):
        angle, is_portal = radians(bearing.degrees), bearing.prize is None
        at = centre + QPointF(cos(angle), sin(angle)) * (inner if is_portal else outer)
        draw_figure(frame, _glyph(bearing), at, 26 if bearing is bearings[0] else 22)
    frame.art.draw(painter, art.arrow, FRIEND, centre, 24, bearings[0].degrees)


def _row(frame: Frame, box: QRectF, bearing: Bearing) -> None:
    painter, y = frame.painter, box.center().y()
    draw_figure(frame, _glyph(bearing), QPointF(box.left() + 8, y), 18)
    frame.art.draw(painter, art.arrow, TEXT, QPointF(box.right() - 6, y), 13, bearing.degrees)
    taken = write(painter, str(bearing.cells), box.right() - 17, y, 11, TEXT, RIGHT)
    name, room = title_of(bearing.prize or SiteKind.PORTAL), box.width() - taken - 44
    write(painter, name, box.left() + 21, y, 11, MUTED, bold=False, most=room)
