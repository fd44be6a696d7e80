"""A rehearsal as a still or a GIF. Each plays its own copy, so any thread may call it."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QImage

from editor.painting.camera import Camera
from editor.painting.play.rehearsal.showing import Showing
from editor.painting.raster import painting
from runtime.formats.images import Images
from runtime.modes.boss.rehearsal import Rehearsal

Progress = Callable[[float], object]
"""Gets shares from 0 to 1, and may raise to cancel."""

_BAR = 30


def moment_image(
    source: Rehearsal, images: Images | None, tick: int, progress: Progress = lambda share: None
) -> QImage:
    """At twice the screen's density, for documents."""
    return _drawer(source, images, 800, 2, progress)(tick)


def rehearsal_gif(
    source: Rehearsal,
    images: Images | None,
    start: int,
    end: int,
    progress: Progress = lambda share: None,
) -> bytes:
    from editor.painting.play.gif import encode_gif

    draw = _drawer(source, images, 640, 1, progress)
    return encode_gif(draw, start, min(end, source.length), progress)


def scout_fully(rehearsal: Rehearsal, progress: Callable[[], object]) -> Rehearsal:
    while not rehearsal.is_scouted:
        progress()
        rehearsal.scout(0.05)
    return rehearsal


def _drawer(
    source: Rehearsal, images: Images | None, side: int, ratio: int, progress: Progress
) -> Callable[[int], QImage]:
    room = source.room
    rehearsal = scout_fully(Rehearsal(room, source.ruleset, source.script), lambda: progress(0))
    showing = Showing(rehearsal, images)
    view = QRect(0, 0, side, round(side * min(max(room.height / room.width, 0.5), 1)) + _BAR)
    camera = Camera.fit(room.width, room.height, view.adjusted(0, _BAR, 0, 0), 6)

    def draw(tick: int) -> QImage:
        showing.seek(tick)
        image = QImage(QSize(view.size()) * ratio, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        with painting(image) as painter:
            showing.paint(painter, camera, view, ground=True)
        return image

    return draw
