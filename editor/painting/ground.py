"""A map's walls and floor, as see-through chunks that are kept from frame to frame."""

from functools import partial
from itertools import product
from math import ceil

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QImage, QPainter

from editor.painting import tiles
from editor.painting.galaxies import Galaxy
from editor.painting.raster import MEGABYTE, PREMULTIPLIED, ImageCache, resized
from runtime.levels.grid import WALL, Rows

_CHUNK = 256
"""The side of a chunk, in device pixels."""
_LARGEST_TILE = 512


class Ground:
    """Works in device pixels. Cell `i` starts at pixel `round(i * scale)`, so edges are sharp."""

    def __init__(self, rows: Rows, galaxy: Galaxy) -> None:
        self.galaxy = galaxy
        self._rows = rows
        self.width, self.height = len(rows[0]), len(rows)
        # A margin of floor gives the outer walls their outer edge.
        self._walls = np.pad(_wall_array(rows), 1)
        self._chunks = ImageCache(64 * MEGABYTE)
        self._scale = 0.0
        self._grid = False

    def set_rows(self, rows: Rows) -> None:
        """Takes a map of the same size, and forgets the chunks that show a changed cell."""
        if rows is self._rows:
            return
        changed = [y for y, row in enumerate(rows) if row != self._rows[y]]
        self._rows = rows
        if not changed:
            return
        top, bottom = changed[0], changed[-1] + 1
        known, walls = self._walls[top + 1 : bottom + 1, 1:-1], _wall_array(rows[top:bottom])
        columns = np.flatnonzero((known != walls).any(axis=0))
        if len(columns):
            known[:] = walls
            self._forget(int(columns[0]), top, int(columns[-1]) + 1, bottom)

    def extent(self, corner: QPoint, scale: float) -> QRect:
        width, height = (max(1, int(side * scale + 0.5)) for side in (self.width, self.height))
        return QRect(corner.x(), corner.y(), width, height)

    def paint(
        self, painter: QPainter, corner: QPoint, scale: float, area: QRect, grid: bool
    ) -> None:
        if (scale, grid) != (self._scale, self._grid):
            self._scale, self._grid = scale, grid
            self._chunks.clear()
        extent = self.extent(corner, scale)
        shown = extent.intersected(area)
        if shown.isEmpty():
            return
        painter.save()
        painter.setClipRect(shown, Qt.ClipOperation.IntersectClip)
        if scale < 1:
            painter.drawImage(corner, self._chunks.get((0, 0), partial(self._overview, extent)))
        else:
            shown.translate(-corner)
            for y, x in product(
                _span(shown.top(), shown.bottom()), _span(shown.left(), shown.right())
            ):
                place = QRect(x, y, _CHUNK, _CHUNK).intersected(extent.translated(-corner))
                chunk = self._chunks.get((x, y), partial(self._render, place, scale))
                painter.drawImage(corner + place.topLeft(), chunk)
        painter.restore()

    def _forget(self, left: int, top: int, right: int, bottom: int) -> None:
        # A cell shades its neighbours too.
        across, down = (
            _span(max(0, int((start - 1) * self._scale) - 1), int((end + 1) * self._scale) + 1)
            for start, end in ((left, right), (top, bottom))
        )
        if self._scale < 1 or len(across) * len(down) > 256:
            self._chunks.clear()
            return
        for key in product(across, down):
            self._chunks.discard(key)

    def _overview(self, extent: QRect) -> QImage:
        """Below a pixel a cell, cells are averaged so that thin walls do not vanish."""
        whole = self._render(QRect(0, 0, self.width, self.height), 1)
        return resized(whole, extent.width(), extent.height())

    def _render(self, place: QRect, scale: float) -> QImage:
        side = min(_LARGEST_TILE, ceil(scale))
        atlas = tiles.tile_atlas(self.galaxy, side, self._grid)
        lines = np.frombuffer(atlas.constBits(), np.uint32).reshape(-1, side)
        columns, across = _locate(place.x(), place.width(), scale, side)
        rows, down = _locate(place.y(), place.height(), scale, side)
        numbers = self._tile_numbers(columns[0], rows[0], columns[-1] + 1, rows[-1] + 1)
        # Whole lines of tiles are copied first, then cut to the pixels that each column has.
        strips = lines.take(numbers[rows - rows[0]] * side + down[:, None], axis=0)
        image = QImage(place.size(), PREMULTIPLIED)
        pixels = np.frombuffer(image.bits(), np.uint32).reshape(len(rows), -1)
        kept = (columns - columns[0]) * side + across
        strips.reshape(len(rows), -1).take(kept, axis=1, out=pixels, mode="clip")
        return image

    def _tile_numbers(self, left: int, top: int, right: int, bottom: int) -> NDArray[np.intp]:
        """The tile at each corner between cells."""
        walls = self._walls[top : bottom + 1, left : right + 1]
        numbers = (
            walls[:-1, :-1] * tiles.TOP_LEFT
            + walls[:-1, 1:] * tiles.TOP_RIGHT
            + walls[1:, :-1] * tiles.BOTTOM_LEFT
            + walls[1:, 1:] * tiles.BOTTOM_RIGHT
        )
        x, y = np.arange(left, right) % 4, np.arange(top, bottom)[:, None] % 4
        # Every fourth corner along any wall, whichever way it runs.
        fitted = ((x.astype(np.uint8) + y.astype(np.uint8)) & 3) == 0
        fitted &= ((numbers != 0) & (numbers != tiles.SOLID)) | (x % 2 == 0)
        return np.asarray(numbers + fitted * np.uint8(tiles.FITTED), np.intp)


def _wall_array(rows: Rows) -> NDArray[np.uint8]:
    characters = np.frombuffer("".join(rows).encode("ascii"), np.uint8).reshape(len(rows), -1)
    walls: NDArray[np.uint8] = (characters == ord(WALL)).view(np.uint8)
    return walls


def _span(first: int, last: int) -> range:
    """Where the chunks that hold a run of pixels start."""
    return range(first - first % _CHUNK, last + 1, _CHUNK)


def _locate(
    start: int, count: int, scale: float, side: int
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """For a run of pixels, the corner whose tile each one shows, and its place in that tile."""
    full = ceil(scale)
    pixels = np.arange(start + full // 2, start + full // 2 + count)
    corners = np.ceil((pixels + 0.5) / scale).astype(np.intp) - 1
    places = pixels - (corners * scale + 0.5).astype(np.intp)
    return corners, np.clip(places * side // full, 0, side - 1)
