"""What review draws over a room. Shape and lightness tell the marks apart; hue only helps."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QPainter, QPainterPath, QPen

from editor.painting.areas import ERROR, paint_area
from editor.painting.camera import Camera
from editor.painting.figures import draw_glow
from editor.painting.overlays import DANGER_SHADES, NIGHT
from editor.painting.raster import faded
from editor.widgets.difficulty.canvas_legend import Legend, Mark
from review.records import ReportSpot
from runtime.analysis.diff import RoomDiff
from runtime.i18n import tr
from runtime.levels.area import Area
from runtime.levels.fields import Cell

ADDED = QColor("#b6ffd6")
REMOVED = QColor("#ff7078")
MOVED = QColor("#ffd479")

_SMALLEST_MARKED_CELL = 9
_SMALLEST_MARK = 14
_MOST_MARKS = 1_500


def _stroke(painter: QPainter, path: QPainterPath, colour: QColor, dashed: bool = False) -> None:
    """With a dark edge, so that it shows on any galaxy."""
    painter.strokePath(path, QPen(faded(NIGHT, 0.8), 4))
    painter.strokePath(
        path, QPen(colour, 2, Qt.PenStyle.DotLine if dashed else Qt.PenStyle.SolidLine)
    )


def _lines(*lines: QLineF) -> QPainterPath:
    path = QPainterPath()
    for line in lines:
        path.moveTo(line.p1())
        path.lineTo(line.p2())
    return path


def _square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def _plus(painter: QPainter, cell: QRectF) -> None:
    box, (x, y) = (
        _square(cell.center(), cell.width() * 0.55),
        (cell.center().x(), cell.center().y()),
    )
    across, down = QLineF(box.left(), y, box.right(), y), QLineF(x, box.top(), x, box.bottom())
    _stroke(painter, _lines(across, down), ADDED)


def _cross(painter: QPainter, cell: QRectF) -> None:
    box = _square(cell.center(), cell.width() * 0.45)
    falling, rising = (
        QLineF(box.topLeft(), box.bottomRight()),
        QLineF(box.bottomLeft(), box.topRight()),
    )
    _stroke(painter, _lines(falling, rising), REMOVED)


def _ring(painter: QPainter, cell: QRectF, colour: QColor, dashed: bool = False) -> None:
    path = QPainterPath()
    path.addEllipse(cell)
    _stroke(painter, path, colour, dashed)


def _diamond(painter: QPainter, cell: QRectF) -> None:
    centre, reach = cell.center(), cell.width() * 0.6
    path = QPainterPath(centre + QPointF(0, -reach))
    for x, y in ((reach, 0), (0, reach), (-reach, 0), (0, -reach)):
        path.lineTo(centre + QPointF(x, y))
    _stroke(painter, path, QColor("white"))


def _arrow(painter: QPainter, line: QLineF) -> None:
    barbs = [QLineF.fromPolar(7, line.angle() + turn).translated(line.p2()) for turn in (150, -150)]
    _stroke(painter, _lines(line, *barbs), MOVED)


def _short_arrow(painter: QPainter, cell: QRectF) -> None:
    _arrow(painter, QLineF(cell.left(), cell.center().y(), cell.right(), cell.center().y()))


def _around(camera: Camera, cell: Cell) -> QRectF:
    return _square(camera.cell_rect(cell).center(), max(camera.scale * 1.35, _SMALLEST_MARK))


def paint_diff(diff: RoomDiff, painter: QPainter, camera: Camera, viewport: QRect) -> None:
    walls = ((diff.walls_added, ADDED, 0.55, _plus), (diff.walls_removed, REMOVED, 0.16, _cross))
    seen = camera.visible_cells(viewport)
    for area, colour, fill, draw in walls:
        if area:
            paint_area(painter, camera, viewport, area, colour, fill)
            _mark_cells(painter, camera, seen, area, draw)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for cell in [cell for cell in diff.retuned if seen.contains(*cell)][:_MOST_MARKS]:
        _diamond(painter, _around(camera, cell))
    near = (c for c in diff.things if any(at and seen.contains(*at) for at in (c.old, c.new)))
    for change in list(near)[:_MOST_MARKS]:
        old, new = (cell and _around(camera, cell) for cell in (change.old, change.new))
        if old and new:
            _ring(painter, old, MOVED, dashed=True)
            _ring(painter, new, MOVED)
            line = QLineF(old.center(), new.center())
            line.setLength(max(1, line.length() - new.width() / 2))
            _arrow(painter, line)
        elif new:
            _ring(painter, new, ADDED)
            _plus(painter, _square(new.topRight(), 18))
        elif old:
            _ring(painter, old, REMOVED, dashed=True)
            _cross(painter, old)


def _mark_cells(painter: QPainter, camera: Camera, seen: QRect, area: Area, draw: Mark) -> None:
    if camera.scale >= _SMALLEST_MARKED_CELL:
        cells = np.argwhere(area.window(seen.x(), seen.y(), seen.width(), seen.height()))
        if len(cells) <= _MOST_MARKS:
            for y, x in cells.tolist():
                draw(painter, camera.cell_rect((seen.x() + x, seen.y() + y)))


def diff_legend(diff: RoomDiff) -> Legend:
    things = diff.things
    entries: list[tuple[object, Mark, str]] = [
        (diff.walls_added or any(not each.old for each in things), _plus, tr("added")),
        (diff.walls_removed or any(not each.new for each in things), _cross, tr("removed")),
        (any(each.old and each.new for each in things), _short_arrow, tr("moved")),
        (diff.retuned, _diamond, tr("retuned")),
    ]
    return [(mark, text) for present, mark, text in entries if present]


def dodge_legend() -> Legend:
    def hatched(painter: QPainter, box: QRectF) -> None:
        painter.fillRect(box, faded(ERROR, 0.5))
        painter.fillRect(box, QBrush(QColor("white"), Qt.BrushStyle.BDiagPattern))

    return [(hatched, tr("cannot be left in time; elsewhere, lighter is tighter"))]


def _shade(count: int, most: int) -> QColor:
    shades = DANGER_SHADES[2:]
    return shades[max(0, -(-count * len(shades) // most) - 1)]


def paint_heat(
    spots: Sequence[ReportSpot], painter: QPainter, camera: Camera, viewport: QRect
) -> None:
    """Lighter where more players reported, with their number in a cell that can hold it."""
    most, seen = max(spot.count for spot in spots), camera.visible_cells(viewport)
    shown = sorted((s for s in spots if seen.contains(*s.cell)), key=lambda s: s.count)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for spot in shown[-_MOST_MARKS:]:
        radius = max(camera.scale, 5) * (1.2 + spot.count / most)
        draw_glow(painter, camera.cell_rect(spot.cell).center(), radius, _shade(spot.count, most))
    font = QFont(painter.font())
    font.setPixelSize(11)
    font.setBold(True)
    painter.setFont(font)
    painter.setPen(NIGHT)
    for spot in shown:
        cell, text = camera.cell_rect(spot.cell), str(spot.count)
        painter.fillRect(cell, faded(_shade(spot.count, most), 0.9))
        if painter.fontMetrics().horizontalAdvance(text) + 4 <= camera.scale:
            painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, text)


def heat_legend(spots: Sequence[ReportSpot]) -> Legend:
    def ramp(painter: QPainter, box: QRectF) -> None:
        for n in range(4):
            strip = QRectF(
                box.left() + n * box.width() / 4, box.top(), box.width() / 4, box.height()
            )
            painter.fillRect(strip, faded(_shade(n + 1, 4), 0.9))

    most = max(spot.count for spot in spots)
    return [(ramp, tr("reports per cell, up to {most}", most=most))]
