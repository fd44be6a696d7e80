"""Rings the spawn and the exit when the map is too small on screen to find them."""

from itertools import islice

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from editor.painting.camera import Camera
from editor.painting.markers import EXIT_COLOUR, SPAWN_COLOUR
from editor.widgets.room.state import EditorState
from runtime.levels.grid import EXIT, SPAWN, find

_LARGEST_SCALE = 8
_RADIUS = 11
_MOST_RINGS = 8


def paint_landmarks(state: EditorState, painter: QPainter, camera: Camera, viewport: QRect) -> None:
    if camera.scale > _LARGEST_SCALE:
        return
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for tile, colour in ((SPAWN, SPAWN_COLOUR), (EXIT, EXIT_COLOUR)):
        for cell in islice(find(state.room.map, tile), _MOST_RINGS):
            for pen in (QPen(QColor("black"), 6), QPen(QColor(colour), 3)):
                painter.setPen(pen)
                painter.drawEllipse(camera.cell_rect(cell).center(), _RADIUS, _RADIUS)
