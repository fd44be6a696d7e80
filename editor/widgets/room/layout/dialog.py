"""What the dialogs that reshape the map share: a live picture of the result, beside its form."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from editor.documents.document import Change, RoomDocument
from editor.jobs import LatestJob
from editor.painting.camera import Camera
from editor.painting.raster import painting
from editor.painting.room import RoomPainter
from editor.theme import colour
from editor.widgets.common import column, framed, label, row, set_role
from editor.widgets.dialog import Dialog
from runtime.formats.images import Images
from runtime.i18n import tr
from runtime.levels.room import Room

_PICTURE = QSize(500, 360)
_FORM_WIDTH = 290
MARGIN = 14


@dataclass(frozen=True)
class Verdict:
    text: str
    role: str = "muted"


Sketch = Callable[[QPainter, QRect], Verdict]
"""Draws the result and sums it up. It runs on another thread, so it must read no widget."""


def paint_room(
    painter: QPainter, camera: Camera, viewport: QRect, room: Room, images: Images
) -> None:
    room_painter = RoomPainter(room, images)
    room_painter.paint_ground(painter, camera, viewport)
    room_painter.paint_things(painter, camera, viewport)


class _Picture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        self.setFixedSize(_PICTURE)
        self.setAccessibleName(tr("Preview"))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour("window"))
            painter.drawImage(0, 0, self.image)


class LayoutDialog(Dialog):
    def __init__(self, parent: QWidget, document: RoomDocument, title: str, verb: str) -> None:
        super().__init__(parent, title, verb)
        self.document = document
        self.picture = _Picture()
        self.verdict = label(role="muted", wrap=True)
        self.job: LatestJob[tuple[QImage, Verdict]] = LatestJob(self, self._show)
        # The file may be reloaded from disk meanwhile.
        document.changed.connect(self._follow)

    def change(self) -> Callable[[Room], Room]:
        """The edit that the form describes now."""
        raise NotImplementedError

    def sketch(self) -> Sketch:
        raise NotImplementedError

    def set_form(self, form: QLayout) -> None:
        side = framed(column(form, self.verdict, None, spacing=14))
        side.setFixedWidth(_FORM_WIDTH)
        self.set_content(row(side, self.picture, spacing=16))

    def preview(self) -> None:
        self.job.request(partial(_draw, self.sketch(), self.devicePixelRatioF()))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.preview()

    def _follow(self, change: Change) -> None:
        if change & Change.ROOM and self.isVisible():
            self.preview()

    def _show(self, result: tuple[QImage, Verdict]) -> None:
        self.picture.image, verdict = result
        self.picture.update()
        set_role(self.verdict, verdict.role).setText(verdict.text)


def _draw(sketch: Sketch, ratio: float) -> tuple[QImage, Verdict]:
    image = QImage(_PICTURE * ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    with painting(image) as painter:
        verdict = sketch(painter, QRect(0, 0, _PICTURE.width(), _PICTURE.height()))
    return image, verdict
