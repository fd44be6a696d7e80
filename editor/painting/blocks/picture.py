"""Schematics as images: exports and thumbnails. None of it needs a display, or the UI thread."""

from math import ceil

import numpy as np
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QImage

from editor.painting.blocks.frame import Frame, detail_for, in_view
from editor.painting.blocks.lattice import RISE
from editor.painting.blocks.scene import Scene
from editor.painting.camera import Camera
from editor.painting.export import MAX_RENDER_SIDE
from editor.painting.raster import blank, painting, resized
from runtime.errors import InputError
from runtime.i18n import tr
from runtime.levels.schematic.box import Box
from runtime.levels.schematic.model import Schematic

_USUAL_BLOCK = 32
_USUAL_LONGEST_SIDE = 4096
_BAND = 512
_SMOOTHED_PIXELS = 2_000_000


def schematic_picture(
    schematic: Schematic,
    pixels_per_block: float | None = None,
    *,
    fit: QSize | None = None,
    quarters: int = 0,
    top: int | None = None,
) -> QImage:
    """The blocks on a clear background, each that many pixels wide, with no air around them.

    With `fit`, they are centred in an image of exactly that size.
    """
    scene = Scene(schematic, quarters, top)
    area = _filled_area(scene)
    width, height = area.width(), area.height() * RISE
    if fit is None:
        scale = (pixels_per_block or usual_block_width(schematic)) / 2
        size = _allowed(width, height, scale)
    elif fit.isEmpty():
        return QImage()
    else:
        size, scale = fit, 0.94 * min(fit.width() / width, fit.height() / height, 64)
    centre = area.x() + width / 2, area.y() * RISE + height / 2
    return _drawn(scene, size, Camera(scale, 0, 0).centred_on(*centre, QRect(QPoint(), size)))


def usual_block_width(schematic: Schematic) -> float:
    """In pixels: 32, or less where the picture would be very large."""
    area = Scene(schematic).outline(schematic.box)
    most = 2 * _USUAL_LONGEST_SIDE / max(area.width(), area.height() * RISE)
    return min(_USUAL_BLOCK, int(most) or most)


def _filled_area(scene: Scene) -> QRect:
    """The u and v of the blocks that are shown, or of the ground if there are none."""
    width, height, length = scene.box.size
    is_block = np.array([not state.is_air for state in scene.schematic.palette])
    filled = np.rot90(is_block[scene.schematic.blocks[:height]], -scene.quarters, (1, 2))
    if not filled.any():
        return scene.outline(Box((0, 0, 0), (width, 0, length)))
    # Of each row of blocks from west to east, only the two ends matter.
    y, z = np.nonzero(filled.any(2))
    first, last = filled.argmax(2)[y, z], filled.shape[2] - 1 - filled[..., ::-1].argmax(2)[y, z]
    left, right = int((first - z).min()) - 1, int((last - z).max()) + 1
    top, bottom = int((first + z - 2 * y).min()) - 2, int((last + z - 2 * y).max()) + 2
    return QRect(left, top, right - left, bottom - top)


def _allowed(width: float, height: float, scale: float) -> QSize:
    most = 2 * MAX_RENDER_SIDE / max(width, height)
    if 2 * scale > most:
        raise InputError(
            tr(
                "the picture would be beyond the limit of {limit}x{limit} pixels; "
                "this schematic allows at most {most} pixels a block",
                limit=MAX_RENDER_SIDE,
                most=int(most) or round(most, 2),
            )
        )
    return QSize(ceil(width * scale), ceil(round(height * scale, 6)))


def _drawn(scene: Scene, size: QSize, camera: Camera) -> QImage:
    """A square at a time, so that a large picture needs little more memory than its own."""
    image = blank(size.width(), size.height())
    if image.isNull():
        raise InputError(
            tr(
                "there is not enough memory for an image of {width}x{height} pixels",
                width=size.width(),
                height=size.height(),
            )
        )
    # Drawing at twice the size and shrinking smooths the edges.
    finer = 2 if size.width() * size.height() <= _SMOOTHED_PIXELS else 1
    lattice, step = detail_for(camera.scale * finer)
    scene = scene.with_step(step)
    with painting(image) as painter:
        for y in range(0, size.height(), _BAND):
            for x in range(0, size.width(), _BAND):
                square = QRect(x, y, _BAND, _BAND) & image.rect()
                frame = Frame(scene, lattice, in_view(square.adjusted(-2, -2, 2, 2), camera))
                large = blank(finer * square.width(), finer * square.height())
                with painting(large) as inner:
                    inner.scale(finer, finer)
                    frame.paint(inner, camera.panned(-x, -y))
                painter.drawImage(x, y, resized(large, square.width(), square.height()))
    return image
