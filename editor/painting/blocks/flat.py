"""Blocks one at a time, and layers and cuts of them.

Along y a block is seen from above, with east to the right. Along z it is seen from the south,
and along x from the west, so that the other coordinate always grows to the right.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from editor.painting.blocks.models import Floats, faces_of
from editor.painting.blocks.patterns import SIDE
from editor.painting.blocks.picture import schematic_picture
from editor.painting.blocks.pixels import Pixels, as_image, packed
from editor.painting.blocks.shapes import SIDES, Piece, pieces_of
from editor.painting.camera import Camera
from editor.painting.raster import pixel_ratio, resized, stamps
from runtime.levels.schematic.blocks.forms import Form, form_of
from runtime.levels.schematic.model import Grid, Schematic
from runtime.levels.schematic.state import AIR, BlockState

_ROW, _COLUMN = np.indices((SIDE, SIDE))
_INSET = np.minimum(np.minimum(_ROW, _COLUMN), SIDE - 1 - np.maximum(_ROW, _COLUMN))
_ARROW = (np.abs(_COLUMN - 7.5) < _ROW - 4) & (_ROW < 9)
_ARROW_RIM = (np.abs(_COLUMN - 7.5) < _ROW - 2) & (_ROW < 10)
_POINTING = (Form.CUBE, Form.STAIRS, Form.CHEST)
_SEEN_FROM_THE_SIDE = (Form.PLANT, Form.SMALL, Form.LANTERN)
_THINNEST = 3
_NOTHING = -99.0


def block_icon(state: BlockState, pixels: int) -> QImage:
    """A small isometric picture. It is shared: do not paint on it."""

    def draw() -> QImage:
        # Fronts are hidden from the usual side, and a lone fence or pane is only a post.
        shown = state
        if form_of(state) in (Form.FENCE, Form.WALL, Form.PANE) and len(pieces_of(state)) == 1:
            shown = state.having(east="true", west="true")
        has_front = form_of(state) in (Form.CUBE, Form.CHEST) and state.get("facing") == "north"
        alone = Schematic((AIR, shown), np.ones((1, 1, 1), np.uint16))
        return schematic_picture(alone, fit=QSize(pixels, pixels), quarters=2 * has_front)

    return stamps.get(("block icon", state, pixels), draw)


def block_tile(state: BlockState, pixels: int, axis: str = "y") -> QImage:
    """The block as seen along an axis. It is shared: do not paint on it."""

    def draw() -> QImage:
        tile = _tile(state, axis, SIDE)
        sharp = as_image(tile).scaled(QSize(SIDE, SIDE) * -(-pixels // SIDE))
        return resized(sharp, pixels, pixels).copy()

    return stamps.get(("block tile", state, pixels, axis), draw)


def paint_cut(
    painter: QPainter,
    camera: Camera,
    viewport: QRect,
    palette: Sequence[BlockState],
    cells: Grid,
    axis: str,
    opacity: float = 1.0,
) -> None:
    """`cells` holds indices into the palette, in the rows and columns of the screen."""
    shown = camera.visible_cells(viewport) & QRect(0, 0, cells.shape[1], cells.shape[0])
    if shown.isEmpty():
        return
    pixels = camera.scale * pixel_ratio(painter)
    side = min(SIDE, 1 << max(0, int(pixels).bit_length() - 1))
    step = max(1, int(1 / pixels))
    part = cells[shown.top() : shown.bottom() + 1 : step, shown.left() : shown.right() + 1 : step]
    is_used = np.bincount(part.ravel()) > 0
    tiles = np.array([_tile(palette[n], axis, side) for n in np.flatnonzero(is_used).tolist()])
    rows, columns = part.shape
    image = np.ascontiguousarray(tiles.take((is_used.cumsum() - 1).take(part), 0).swapaxes(1, 2))
    target = QRectF(camera.to_screen(shown.x(), shown.y()), shown.size().toSizeF() * camera.scale)
    painter.save()
    painter.setOpacity(painter.opacity() * opacity)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.drawImage(target, as_image(image.reshape(rows * side, columns * side)))
    painter.restore()


@lru_cache(maxsize=1 << 13)
def _tile(state: BlockState, axis: str, side: int) -> Pixels:
    shrink = SIDE // side
    return packed(_view(state, axis).reshape(side, shrink, side, shrink, 4).mean((1, 3)))


@lru_cache(maxsize=1024)
def _view(state: BlockState, axis: str) -> Floats:
    """The nearest piece in each texel, darker the farther it is and along its outline."""
    form = form_of(state)
    along = "z" if form in _SEEN_FROM_THE_SIDE else axis
    colours, nearness = np.zeros((SIDE, SIDE, 4), np.float32), np.full((SIDE, SIDE), _NOTHING)
    for piece in pieces_of(state):
        (left, right), (top, bottom), near = _projected(piece, along)
        if form in _SEEN_FROM_THE_SIDE and right - left < 1:
            continue
        face = faces_of(state, piece.material)["xyz".index(along)]
        if min(right - left, bottom - top) <= _THINNEST and form is not Form.CUBE:
            face = _opaque(face)
        covered = _spanned(_COLUMN, left, right) & _spanned(_ROW, top, bottom)
        covered &= (near > nearness) & (face[..., 3] > 0)
        colours[covered], nearness[covered] = face[covered], near
    rgb = colours[..., :3]
    if form not in (*_SEEN_FROM_THE_SIDE, Form.TORCH):
        rgb *= np.where(nearness < nearness.max() - 4, 0.72, 1)[..., None]
    if axis == "y" and form in (Form.SLAB, Form.CARPET) and pieces_of(state)[0].west == 0:
        # From above these fill their cell, so a frame tells them from a cube.
        rgb[_INSET == 2] *= 0.6
        rgb[_INSET > 2 if state.get("type") == "top" else _INSET < 2] *= 0.82
    if form is not Form.LIQUID:
        rgb[(_ROW == SIDE - 1) | (_COLUMN == SIDE - 1)] *= 0.86
    if axis == "y" and form in _POINTING and state.get("facing") in SIDES:
        quarters = -SIDES.index(state.get("facing"))
        for mask, grey in ((_ARROW_RIM, 0.08), (_ARROW, 1)):
            chosen = np.rot90(mask, quarters)
            colours[chosen] += 0.6 * (np.array([grey, grey, grey, 1]) - colours[chosen])
    return colours


def _projected(piece: Piece, axis: str) -> tuple[tuple[float, float], tuple[float, float], float]:
    """Its columns, its rows, and how near it comes."""
    across, down = (piece.west, piece.east), (SIDE - piece.top, SIDE - piece.bottom)
    if axis == "y":
        return across, (piece.north, piece.south), piece.top
    if axis == "z":
        return across, down, piece.south
    return (piece.north, piece.south), down, SIDE - piece.west


def _spanned(texels: NDArray[np.intp], low: float, high: float) -> NDArray[np.bool_]:
    """A sheet seen edge-on is widened, so that it shows."""
    spare = max(0.0, 2 - (high - low)) / 2
    return (texels + 0.5 > low - spare) & (texels + 0.5 <= high + spare)


def _opaque(face: Floats) -> Floats:
    """The texture with its holes filled in its own colour."""
    mean = face.sum((0, 1)) / face[..., 3].sum()
    filled: Floats = face + (1 - face[..., 3:]) * mean
    return filled
