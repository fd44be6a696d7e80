"""The ground as square pictures that are made once for a zoom, and then only copied."""

from functools import lru_cache, partial
from itertools import product
from math import ceil, floor, log2
from typing import Final

import numpy as np
from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from editor.painting.blocks.patterns import SIDE
from editor.painting.blocks.pixels import as_image
from editor.painting.camera import Camera
from editor.painting.raster import MEGABYTE, ImageCache, device_pixels, painting, resized
from editor.painting.survivors.ground.builds import MARGIN, build_image
from editor.painting.survivors.ground.far import far_image
from editor.painting.survivors.ground.tones import LEVELS, VARIANTS, ground_tiles, variants_of
from runtime.modes.survivors.worlds.footprints import Footprint
from runtime.modes.survivors.worlds.layout import CHUNK, Layout
from runtime.modes.survivors.worlds.noise import NOISE_RANGE
from runtime.modes.survivors.worlds.scatter import OUTCROPS, ROCKS, Scatter
from runtime.modes.survivors.worlds.sites import Claim
from runtime.modes.survivors.worlds.surface import Numbers, bits_over, surface_of

NEAR_SCALE: Final = 8
"""Pixels to a cell, below which blocks give way to plain colours."""

_LARGEST_CHUNK: Final = 1024
_FAR_PIXELS: Final = 256
_FAR_BLOCK: Final = 1.5
"""The least size of a far picture's pixel, on screen."""
_FARTHEST_BUILDS: Final = 2
_DISTRICT: Final = 4 * CHUNK
_PREPARED_CELLS: Final = 20_000

_pictures = ImageCache(32 * MEGABYTE)
_builds = ImageCache(64 * MEGABYTE)


class GroundPainter:
    """Paints at any zoom. The sites that can be used, chests included, are the scene's to draw."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._scatter = Scatter(layout)
        self._key = object()
        self._is_prepared = False
        self._ready: dict[tuple[int, int], QImage] = {}
        self._ready_pixels = 0
        self._district = lru_cache(maxsize=32)(partial(_tile_numbers, layout))

    def paint(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        if viewport.isEmpty():
            return
        painter.save()
        painter.setClipRect(viewport, Qt.ClipOperation.IntersectClip)
        with device_pixels(painter) as ratio:
            exact = Camera(camera.scale * ratio, camera.x * ratio, camera.y * ratio)
            shown = camera.visible_cells(viewport)
            if camera.scale >= NEAR_SCALE:
                self._paint_near(painter, exact, shown)
            else:
                step = 1 << max(0, ceil(log2(_FAR_BLOCK / camera.scale)))
                self._paint_far(painter, exact, shown, step)
        painter.restore()

    def _paint_near(self, painter: QPainter, camera: Camera, shown: QRect) -> None:
        self._prepare()
        pixels = min(_LARGEST_CHUNK, ceil(camera.scale * CHUNK))
        is_new_zoom = pixels != self._ready_pixels
        old = {} if is_new_zoom else self._ready
        around = _squares(shown.adjusted(-CHUNK, -CHUNK, CHUNK, CHUNK), CHUNK)
        ready = {chunk: old[chunk] for chunk in around if chunk in old}
        self._ready, self._ready_pixels = ready, pixels
        kept = len(ready)
        for chunk in _squares(shown, CHUNK):
            if chunk not in ready:
                ready[chunk] = self._chunk_image(*chunk, pixels)
            target = _square_on_screen(camera, chunk, CHUNK)
            if pixels < camera.scale * CHUNK:
                painter.drawImage(target, ready[chunk])
            else:
                painter.drawImage(target.topLeft(), ready[chunk])
        # One more a frame, so that a whole row is never due at once.
        if len(ready) == kept and (due := next((c for c in around if c not in ready), None)):
            ready[due] = self._chunk_image(*due, pixels)

    def _paint_far(self, painter: QPainter, camera: Camera, shown: QRect, step: int) -> None:
        self._ready = {}
        for square in _squares(shown, _FAR_PIXELS * step):
            make = partial(self._far_image, *square, step)
            image = _pictures.get((self._key, square, step), make)
            painter.drawImage(_square_on_screen(camera, square, _FAR_PIXELS * step), image)

    def _prepare(self) -> None:
        """Draws the structures before play, since each would cost a frame."""
        if self._is_prepared:
            return
        self._is_prepared, cells = True, 0
        for footprint in (*ROCKS, *OUTCROPS, *self.layout.builds):
            cells += footprint.width * footprint.height
            if cells < _PREPARED_CELLS:
                self._build_image(footprint)

    def _chunk_image(self, chunk_x: int, chunk_y: int, pixels: int) -> QImage:
        left, top = chunk_x * CHUNK, chunk_y * CHUNK
        (column, x), (row, y) = divmod(left, _DISTRICT), divmod(top, _DISTRICT)
        numbers = self._district(column, row)[y : y + CHUNK, x : x + CHUNK]
        tiles = ground_tiles(self.layout.world).reshape(-1, SIDE, SIDE).take(numbers, 0)
        texels = np.ascontiguousarray(tiles.swapaxes(1, 2)).reshape(CHUNK * SIDE, -1)
        picture = as_image(texels)
        with painting(picture) as painter:
            for claim in self._scatter.standing_in(chunk_x, chunk_y):
                if claim.footprint is not None:
                    corner = _corner(claim, left, top) * SIDE
                    painter.drawImage(corner, self._build_image(claim.footprint))
        picture.reinterpretAsFormat(QImage.Format.Format_RGB32)
        image = QImage(pixels, pixels, QImage.Format.Format_RGB32)
        with painting(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.drawImage(image.rect(), picture)
        return image

    def _far_image(self, column: int, row: int, step: int) -> QImage:
        side = _FAR_PIXELS * step
        left, top = column * side, row * side
        image = far_image(self.layout, left, top, _FAR_PIXELS, _FAR_PIXELS, step)
        if step > _FARTHEST_BUILDS and not self.layout.is_arena:
            return image
        with painting(image) as painter:
            painter.scale(1 / step, 1 / step)
            for stand in self.layout.stands_in((left, top, left + side, top + side)):
                if (footprint := stand.claim.footprint) is not None:
                    plan = self._plan_image(footprint)
                    painter.drawImage(QRectF(_corner(stand.claim, left, top), plan.size()), plan)
        return image

    def _build_image(self, footprint: Footprint) -> QImage:
        world = self.layout.world
        return _builds.get((footprint, world), lambda: build_image(footprint, world))

    def _plan_image(self, footprint: Footprint) -> QImage:
        """A pixel to a cell."""
        size = footprint.width + 2 * MARGIN, footprint.height + 2 * MARGIN
        key = (footprint, self.layout.world, "plan")
        return _builds.get(key, lambda: resized(self._build_image(footprint), *size))


def _tile_numbers(layout: Layout, column: int, row: int) -> Numbers:
    """Into `ground_tiles`, for a district: noise costs little more for it than for one chunk."""
    xs, ys = (np.arange(n * _DISTRICT - 1, (n + 1) * _DISTRICT) for n in (column, row))
    is_second, heights = surface_of(layout, xs, ys)
    levels = heights * LEVELS // NOISE_RANGE
    here = levels[1:, 1:]
    north, west = np.sign(levels[:-1, 1:] - here) + 1, np.sign(levels[1:, :-1] - here) + 1
    variants = variants_of(bits_over(0, xs[1:], ys[1:]))
    choices = (is_second[1:, 1:], variants, here, north, west)
    return np.asarray(np.ravel_multi_index(choices, (2, VARIANTS, LEVELS, 3, 3)))


def _squares(cells: QRect, side: int) -> list[tuple[int, int]]:
    columns = range(cells.left() // side, cells.right() // side + 1)
    return list(product(columns, range(cells.top() // side, cells.bottom() // side + 1)))


def _square_on_screen(camera: Camera, square: tuple[int, int], side: int) -> QRect:
    """In whole pixels, with no gap between neighbours."""
    size = camera.scale * side
    x, y = floor(camera.x + square[0] * size), floor(camera.y + square[1] * size)
    return QRect(x, y, ceil(size), ceil(size))


def _corner(claim: Claim, left: int, top: int) -> QPoint:
    """Of a footprint's picture, in cells from (left, top)."""
    return QPoint(claim.built_x - MARGIN - left, claim.built_y - MARGIN - top)
