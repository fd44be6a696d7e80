"""A footprint's picture, cut away so that its floors and its doors show under its roof."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

import numpy as np
from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QColor, QImage, QPainter

from editor.painting.blocks.looks import look_of
from editor.painting.blocks.patterns import SIDE
from editor.painting.blocks.pixels import as_image
from editor.painting.figures import draw_glow, parse_outline
from editor.painting.raster import blank, faded, painting
from editor.painting.survivors.ground.tones import STONES, floor_tile, lit_tile, variants_of
from runtime.levels.area import Mask
from runtime.levels.schematic.model import Purpose
from runtime.modes.survivors.worlds.footprints import LOW, NOTHING, SOLID, Footprint
from runtime.modes.survivors.worlds.surface import Numbers, bits_over

MARGIN: Final = 3
"""Cells around the footprint, for its shadow. Every structure's clearing is as wide."""

_LUMP_HEIGHT: Final = 4
_SHADOW_STEPS: Final = 6
"""To a cell."""
_BLOCKS_PER_STEP: Final = 1.3
_SHADOW_ALPHA: Final = 84
_FRONT: Final = 6
_CROWN_OPACITY: Final = 0.42
_ROOF_OPACITY: Final = 0.16
_OUTLINE: Final = QColor(6, 6, 12, 220)
_RIM: Final = QColor(255, 255, 255, 80)

_STONE_OUTLINES: Final = (
    "M1 5 L4 1 L12 1 L15 4 L15 10 L12 13 L3 13 L1 11Z",
    "M1 3 L7 1 L14 2 L15 8 L14 13 L5 13 L1 10Z",
    "M2 2 L10 1 L15 5 L15 12 L8 13 L1 12 L1 6Z",
)


def build_image(footprint: Footprint, world: int) -> QImage:
    """SIDE pixels to a cell, with MARGIN all round."""
    build = _Build(footprint, world)
    rows, columns = build.is_solid.shape
    image = blank(columns * SIDE, rows * SIDE)
    with painting(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        build.paint_floor(painter)
        build.paint_shadow(painter)
        build.paint_cover(painter)
        build.paint_low(painter)
        build.paint_solid(painter)
    return image


class _Build:
    def __init__(self, footprint: Footprint, world: int) -> None:
        cells = np.pad(np.array([list(row) for row in footprint.cells]), MARGIN)
        self.is_solid, self.is_low = cells == SOLID, cells == LOW
        self._purpose, self._stones = footprint.purpose, STONES[world]
        self._names = ("", *footprint.blocks)
        self._base, self._cover, heights = (
            _numbers(layer, cells.shape)
            for layer in (footprint.base, footprint.cover, footprint.heights)
        )
        self._heights = heights if footprint.heights else self.is_solid * _LUMP_HEIGHT

    def paint_floor(self, painter: QPainter) -> None:
        is_laid = self._base > 0
        rows, columns = is_laid.shape
        variants = variants_of(bits_over(0, np.arange(columns), np.arange(rows)))
        for x, y in _cells(is_laid & ~self.is_solid):
            name = self._names[self._base[y, x]]
            painter.drawImage(x * SIDE, y * SIDE, floor_tile(name, int(variants[y, x])))
        if self._purpose is Purpose.ARENA:
            _outline(painter, is_laid, QColor(44, 202, 216, 110))

    def paint_shadow(self, painter: QPainter) -> None:
        """To the south-east, longer from what is higher."""
        heights = self._heights.repeat(_SHADOW_STEPS, 0).repeat(_SHADOW_STEPS, 1).astype(np.int16)
        is_shaded = np.zeros(heights.shape, np.bool_)
        for step in range(1, (MARGIN - 1) * _SHADOW_STEPS + 4):
            is_shaded[step:, step:] |= heights[:-step, :-step] > step * _BLOCKS_PER_STEP
        pixels = is_shaded.astype(np.uint32) * np.uint32(_SHADOW_ALPHA << 24)
        rows, columns = self.is_solid.shape
        painter.drawImage(QRect(0, 0, columns * SIDE, rows * SIDE), as_image(pixels))

    def paint_cover(self, painter: QPainter) -> None:
        """It is part of the ground, so it hides nobody."""
        is_covered = self._cover > 0
        if not is_covered.any():
            return
        is_crown = self._purpose is Purpose.TREE
        heights = self._heights
        # Lit from the north-west.
        slopes = heights - np.roll(heights, (1, 1), (0, 1))
        painter.setOpacity(_CROWN_OPACITY if is_crown else _ROOF_OPACITY)
        for x, y in _cells(is_covered & ~self.is_solid):
            light = (0.27, 0.35, 0.44)[np.sign(slopes[y, x]) + 1]
            name = self._names[self._cover[y, x]]
            painter.drawImage(x * SIDE, y * SIDE, lit_tile(name, light, light))
        painter.setOpacity(1)
        _outline(painter, is_covered, QColor(255, 255, 255, 26))

    def paint_low(self, painter: QPainter) -> None:
        """Dull stones with ground between them, where what is high is a bright, square mass."""
        for x, y in _cells(self.is_low):
            name = self._names[self._base[y, x]] or self._stones.low
            painter.drawImage(x * SIDE, y * SIDE, _stone(name, (x + 2 * y) % len(_STONE_OUTLINES)))

    def paint_solid(self, painter: QPainter) -> None:
        is_front = self.is_solid & ~np.roll(self.is_solid, -1, 0)
        glows = []
        for x, y in _cells(self.is_solid):
            side = self._names[self._base[y, x]] or self._stones.high
            is_capped = self._purpose is not Purpose.TREE and self._cover[y, x]
            top = self._names[self._cover[y, x]] if is_capped else side
            lightest = 0.85 if look_of(top).glows else 0.55
            painter.drawImage(x * SIDE, y * SIDE, lit_tile(top, 0.4, lightest))
            if is_front[y, x]:
                edge = (y + 1) * SIDE - _FRONT
                front = lit_tile(side, 0.2, 0.28, from_above=False)
                painter.drawImage(x * SIDE, edge, front, 0, 0, SIDE, _FRONT)
                painter.fillRect(x * SIDE, edge - 1, SIDE, 1, _RIM)
            if look_of(top).glows:
                glows.append((QPointF(x + 0.5, y + 0.5) * SIDE, QColor(*look_of(top).colour)))
        _outline(painter, self.is_solid, _RIM, inset=1)
        _outline(painter, self.is_solid, _OUTLINE)
        for centre, colour in glows:
            draw_glow(painter, centre, 2.5 * SIDE, faded(colour, 0.2))


@lru_cache(maxsize=256)
def _stone(name: str, variant: int) -> QImage:
    top = parse_outline(_STONE_OUTLINES[variant])
    image = blank(SIDE + 2, SIDE + 2)
    with painting(image) as painter:
        painter.fillPath(top.translated(1.5, 4), faded("black", 0.45))
        painter.fillPath(top.translated(0, 2.5), lit_tile(name, 0.19, 0.19))
        painter.fillPath(top.translated(-0.5, -0.7), lit_tile(name, 0.52, 0.52))
        painter.fillPath(top, lit_tile(name, 0.36, 0.38))
    return image


def _outline(painter: QPainter, mask: Mask, colour: QColor, inset: int = 0) -> None:
    """Just inside the mask's edge. An inset one is only on the lit sides."""
    last = SIDE - 1
    sides = [((1, 0), (0, inset, SIDE, 1)), ((0, 1), (inset, 0, 1, SIDE))]
    if not inset:
        sides += [((-1, 0), (0, last, SIDE, 1)), ((0, -1), (last, 0, 1, SIDE))]
    for shift, (left, top, width, height) in sides:
        for x, y in _cells(mask & ~np.roll(mask, shift, (0, 1))):
            painter.fillRect(x * SIDE + left, y * SIDE + top, width, height, colour)


def _cells(mask: Mask) -> Iterator[tuple[int, int]]:
    ys, xs = np.nonzero(mask)
    return zip(xs.tolist(), ys.tolist(), strict=True)


def _numbers(layer: tuple[str, ...], shape: tuple[int, ...]) -> Numbers:
    if not layer:
        return np.zeros(shape, np.int64)
    return np.pad(np.array([[*map(ord, row)] for row in layer]) - ord(NOTHING), MARGIN)
