"""The room that an import would give, with a ring wherever an object is left out."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from editor.painting.camera import Camera
from editor.painting.room import RoomPainter
from editor.theme import colour
from runtime.formats.images import Images
from runtime.levels.fields import Cell
from runtime.levels.room import Room

_MARGIN = 12
_MOST_RINGS = 2_000
_RING = "#ffc857"  # The galaxy behind it is dark in either theme.


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.message = ""
        self._shown: tuple[Room, RoomPainter] | None = None
        self._rings: Sequence[Cell] = ()
        self.setMinimumSize(360, 220)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_room(self, room: Room, images: Images, left_out: Sequence[Cell]) -> None:
        self.message = ""
        self._shown = room, RoomPainter(room, images)
        self._rings = [cell for cell in dict.fromkeys(left_out) if room.contains(cell)]
        self.update()

    def show_message(self, text: str) -> None:
        self.message, self._shown = text, None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.rect()
        with QPainter(self) as painter:
            if self._shown is None:
                painter.fillRect(area, colour("window"))
                painter.setPen(colour("muted"))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(area.adjusted(24, 24, -24, -24), flags, self.message)
                return
            room, room_painter = self._shown
            camera = Camera.fit(room.width, room.height, area, _MARGIN, max_scale=48)
            room_painter.paint_ground(painter, camera, area)
            room_painter.paint_things(painter, camera, area)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(_RING), 1.5))
            radius = max(2.5, camera.scale * 0.28)
            for cell in self._rings[:_MOST_RINGS]:
                painter.drawEllipse(camera.cell_rect(cell).center(), radius, radius)
