"""Open threads, as numbered pins on a room or on blocks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen

from editor.painting.camera import Camera
from editor.painting.overlays import NIGHT
from review.records import Thread
from runtime.levels.fields import Cell

if TYPE_CHECKING:
    from editor.painting.blocks.guides import Mark

_UNCHANGED, _CHANGED = QColor("#ffc247"), QColor("#7fe3ad")
_RADIUS = 10


def place_pins(threads: Sequence[Thread], camera: Camera) -> list[tuple[int, Thread, QRectF]]:
    """Each pin's number, thread and head. Pins on one cell stand side by side."""
    on_cell: Counter[Cell] = Counter()
    placed = []
    for number, thread in enumerate(threads, 1):
        if thread.cell is not None and not thread.resolved:
            head = QRectF(0, 0, 2 * _RADIUS, 2 * _RADIUS)
            shift = QPointF(on_cell[thread.cell] * (2 * _RADIUS + 2), -1.7 * _RADIUS)
            head.moveCenter(_tip(camera, thread.cell) + shift)
            on_cell[thread.cell] += 1
            placed.append((number, thread, head))
    return placed


def paint_pins(
    threads: Sequence[Thread], painter: QPainter, camera: Camera, viewport: QRect
) -> None:
    """Once its spot has changed a pin is hollow, as well as green."""
    font = QFont(painter.font())
    font.setPixelSize(12)
    font.setBold(True)
    painter.setFont(font)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for number, thread, head in place_pins(threads, camera):
        assert thread.cell is not None
        disc, point = QPainterPath(), QPainterPath(_tip(camera, thread.cell))
        disc.addEllipse(head)
        for side in (-1, 1):
            point.lineTo(head.center() + QPointF(side * 0.7, 0.6) * _RADIUS)
        point.closeSubpath()
        fill, ink = (NIGHT, _CHANGED) if thread.changed else (_UNCHANGED, NIGHT)
        painter.setPen(QPen(ink, 1.8))
        painter.setBrush(fill)
        painter.drawPath(disc.united(point))
        painter.drawText(head, Qt.AlignmentFlag.AlignCenter, str(number))


def block_pins(threads: Sequence[Thread]) -> list[Mark]:
    from editor.painting.blocks.guides import Mark

    return [
        Mark(thread.block, "success" if thread.changed else "warning", str(number))
        for number, thread in enumerate(threads, 1)
        if thread.block is not None and not thread.resolved
    ]


def _tip(camera: Camera, cell: Cell) -> QPointF:
    return camera.to_screen(cell[0] + 0.5, cell[1] + 0.1)
