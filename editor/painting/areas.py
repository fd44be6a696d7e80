"""Areas of cells on the canvas: selections, tools' previews and heat maps."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from editor.painting.camera import Camera
from editor.painting.raster import faded
from runtime.levels.area import Area, Mask
from runtime.levels.fields import Cell

# The canvas is a night sky in both themes, so these do not follow the theme.
SELECTION = QColor("#7fb0ff")
ERROR = QColor("#ff5d66")
WARNING = QColor("#ffbe45")

_MOST_EDGES = 1_500


def paint_cells(painter: QPainter, camera: Camera, argb: NDArray[np.uint32], corner: Cell) -> None:
    """Fills each cell with its own colour. `argb` is indexed `[y, x]`, and starts at `corner`."""
    height, width = argb.shape
    pixels = np.ascontiguousarray(argb)
    image = QImage(pixels.data, width, height, 4 * width, QImage.Format.Format_ARGB32)
    end = camera.to_screen(corner[0] + width, corner[1] + height)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    painter.drawImage(QRectF(camera.to_screen(*corner), end), image)
    painter.restore()


def paint_area(
    painter: QPainter, camera: Camera, viewport: QRect, area: Area, colour: QColor, fill: float
) -> None:
    """Tints an area and outlines it."""
    # With a margin, so that the edge of the view is not outlined.
    seen = camera.visible_cells(viewport).adjusted(-1, -1, 1, 1)
    seen &= QRect(area.left, area.top, area.width, area.height)
    if seen.isEmpty():
        return
    mask = area.window(seen.x(), seen.y(), seen.width(), seen.height())
    tint = np.uint32(faded(colour, fill).rgba())
    paint_cells(painter, camera, mask * tint, (seen.x(), seen.y()))

    across, down = _edges(mask), _edges(mask.T)
    if len(across) + len(down) <= _MOST_EDGES:
        origin, scale = camera.to_screen(seen.x(), seen.y()), camera.scale
        offset = (origin.x(), origin.y()) * 2
        ends = np.concatenate([across[:, [1, 0, 2, 0]], down[:, [0, 1, 0, 2]]]) * scale + offset
        painter.setPen(QPen(colour, 1))
        painter.drawLines([QLineF(*line) for line in ends.round().tolist()])


def _edges(mask: Mask) -> NDArray[np.intp]:
    """The runs of edge between rows, each as its row, first column and last column."""
    padded = np.pad(mask, 1)
    edges = padded[1:] != padded[:-1]
    rows, columns = np.nonzero(edges[:, 1:] != edges[:, :-1])
    return np.column_stack([rows[::2], columns[::2], columns[1::2]])


def paint_preview(
    painter: QPainter, camera: Camera, viewport: QRect, area: Area, removes: bool
) -> None:
    paint_area(painter, camera, viewport, area, ERROR if removes else QColor("white"), 0.2)


def paint_size(painter: QPainter, camera: Camera, area: Area, near: Cell) -> None:
    """A tag with an area's size, beside the cell under the mouse."""
    text = f"{area.width} × {area.height}"
    tag = QRectF(painter.fontMetrics().boundingRect(text)).adjusted(-6, -3, 6, 3)
    tag.moveTopLeft(camera.cell_rect(near).bottomRight() + QPointF(6, 6))
    painter.fillRect(tag, faded("black", 0.75))
    painter.setPen(QColor("white"))
    painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, text)
