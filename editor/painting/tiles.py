"""The tiles that walls and floor are made of, at any size.

A tile is centred on the corner where four cells meet, so sixteen of them cover every way that
walls can join. Each is shaded from its signed distance to the wall's edge, through one profile.
"""

from typing import Final

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from editor.painting.figures import INK, draw_glow, parse_outline
from editor.painting.galaxies import Galaxy
from editor.painting.gas import Field
from editor.painting.raster import MEGABYTE, PREMULTIPLIED, ImageCache, faded, mixed, painting

TOP_LEFT: Final = 1
TOP_RIGHT: Final = 2
BOTTOM_LEFT: Final = 4
BOTTOM_RIGHT: Final = 8
SOLID: Final = 15
FITTED: Final = 16
"""Added to a tile's number for its variant with a lamp, a vent or a floor mark."""

_CHAMFER = 0.16
_DEPTHS = 512
_LIGHTS = 7
_SMALLEST_BEVELLED = 5
_SMALLEST_DETAILED = 12
_SMALLEST_GRID = 6
_TOP, _BOTTOM = TOP_LEFT | TOP_RIGHT, BOTTOM_LEFT | BOTTOM_RIGHT
_LEFT, _RIGHT = TOP_LEFT | BOTTOM_LEFT, TOP_RIGHT | BOTTOM_RIGHT
_LAMP_ANGLES = {_BOTTOM: 0, _LEFT: 90, _TOP: 180, _RIGHT: 270}

_atlases = ImageCache(40 * MEGABYTE)


def tile_atlas(galaxy: Galaxy, side: int, grid: bool) -> QImage:
    """Every tile, one below the other. The four cells meet `side // 2` pixels into a tile."""
    return _atlases.get((galaxy, side, grid), lambda: _render_atlas(galaxy, side, grid))


def _render_atlas(galaxy: Galaxy, side: int, grid: bool) -> QImage:
    atlas = QImage(side, side * 2 * FITTED, PREMULTIPLIED)
    tiles = np.frombuffer(atlas.bits(), np.uint32).reshape(2, FITTED, side, side)
    places = (np.arange(side, dtype=np.float32) - side // 2 + 0.5) / side
    x, y = np.meshgrid(places, places)
    shades = _shades(galaxy, side)
    for walls in range(FITTED):
        depth = _depth(walls, x, y)
        shade = np.clip((depth + 0.5) * _DEPTHS, 0, _DEPTHS - 1).astype(np.int32)
        if side >= _SMALLEST_BEVELLED:
            down, across = np.gradient(depth)
            light = (down * 0.8 + across * 0.6) * (side * _LIGHTS / 2) + _LIGHTS / 2
            shade += np.clip(light, 0, _LIGHTS - 1).astype(np.int32) * _DEPTHS
        tiles[:, walls] = shades.take(shade)
    if side >= _SMALLEST_GRID:
        with painting(atlas) as painter:
            for tile in range(2 * FITTED):
                painter.resetTransform()
                painter.translate(0, tile * side)
                if not grid:
                    _draw_seams(painter, galaxy, tile % FITTED, side, grid)
                if side >= _SMALLEST_DETAILED:
                    _draw_fittings(painter, galaxy, tile, side)
                if grid:
                    _draw_seams(painter, galaxy, tile % FITTED, side, grid)
    return atlas


def _depth(walls: int, x: Field, y: Field) -> Field:
    """How far inside the wall each pixel lies, in cells; negative on the floor."""

    def corner(cell: int, chamfer: float) -> Field:
        a = x if cell & _RIGHT else -x
        b = y if cell & _BOTTOM else -y
        inside: Field = np.minimum(np.minimum(a, b), (a + b - chamfer) * 0.7071)
        return inside

    cells = [cell for cell in (TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT) if walls & cell]
    if walls in (0, SOLID):
        return np.full_like(x, 1 if walls else -1)
    if len(cells) == 1:
        return corner(walls, _CHAMFER if len(x) >= _SMALLEST_BEVELLED else 0)
    if len(cells) == 3:
        return -corner(SOLID - walls, 0)
    if walls in _LAMP_ANGLES:
        return {_TOP: -y, _BOTTOM: y, _LEFT: -x, _RIGHT: x}[walls]
    # Walls that touch at a corner keep their points: nothing can pass between them.
    touching: Field = np.maximum(corner(cells[0], 0), corner(cells[1], 0))
    return touching


def _profile(galaxy: Galaxy, side: int, light: float) -> list[tuple[float, QColor]]:
    """The colours met on the way from open floor to the top of a wall; `light` is 0 to 1."""
    floor = faded(mixed(galaxy.space, galaxy.wall, 0.08), 0.42)
    if side < _SMALLEST_BEVELLED:
        flat = mixed(galaxy.wall, galaxy.rim, 0.22)
        return [(-0.001, floor), (0, flat)]
    top = mixed(galaxy.wall, INK, 0.2 if side >= _SMALLEST_DETAILED else 0.08)
    slope = mixed(mixed(galaxy.wall, INK, 0.66), mixed(galaxy.wall, "white", 0.26), light)
    rim = mixed(mixed(galaxy.rim, galaxy.wall, 0.55), galaxy.rim, light)
    rim_end = max(0.04, 0.9 / side)
    crest = max(0.2, rim_end + 0.03)
    return [
        (-0.42 + 0.2 * light, floor),
        (-0.1, faded(mixed(INK, galaxy.rim, 0.04), 0.72 - 0.2 * light)),
        (-0.001, faded(mixed(INK, galaxy.rim, 0.24), 0.85)),
        (0, rim),
        (rim_end, rim),
        (rim_end + 0.001, mixed(slope, INK, 0.35)),
        (crest, slope),
        (crest + 0.001, mixed(galaxy.wall, "white", 0.06 + 0.3 * light)),
        (crest + 0.025, mixed(galaxy.wall, "white", 0.04 + 0.2 * light)),
        (crest + 0.03, QColor(galaxy.wall)),
        (0.42, top),
    ]


def _shades(galaxy: Galaxy, side: int) -> NDArray[np.uint32]:
    """Premultiplied pixels by light and depth, each averaged over one pixel's width."""
    blur = _DEPTHS // side // 2 if side >= _SMALLEST_BEVELLED else 0
    depths = (np.arange(-blur, _DEPTHS + blur) + 0.5) / _DEPTHS - 0.5
    window = np.full(2 * blur + 1, 1 / (2 * blur + 1))
    shades = np.zeros((_LIGHTS, _DEPTHS), np.uint32)
    for light, row in enumerate(shades):
        profile = _profile(galaxy, side, light / (_LIGHTS - 1))
        stops = [depth for depth, _ in profile]
        argb = np.array([colour.rgba() for _, colour in profile])
        alpha = (argb >> 24) / 255
        for shift in (0, 8, 16, 24):
            levels = (argb >> shift & 255) * (1 if shift == 24 else alpha)
            smooth = np.convolve(np.interp(depths, stops, levels), window, "valid")
            row |= np.rint(smooth).astype(np.uint32) << shift
    return shades.ravel()


def _draw_seams(painter: QPainter, galaxy: Galaxy, walls: int, side: int, grid: bool) -> None:
    """The joints between the plates of walls and floor, which the grid makes stronger."""
    middle, line = side // 2, _seam_width(side)
    arms = (
        (_TOP, QRectF(middle, 0, line, middle)),
        (_LEFT, QRectF(0, middle, middle, line)),
        (_BOTTOM, QRectF(middle, middle, line, side - middle)),
        (_RIGHT, QRectF(middle + line, middle, side - middle - line, line)),
    )
    detailed = side >= _SMALLEST_DETAILED
    floor_seam = faded(galaxy.rim, (0.17 if detailed else 0.1) if grid else 0.04 * detailed)
    wall_seam = faded(INK, 0.36 if grid else 0.3 * detailed)
    for cells, arm in arms:
        if (walls & cells) in (0, cells):
            painter.fillRect(arm, wall_seam if walls & cells else floor_seam)


def _seam_width(side: int) -> int:
    return max(1, side // 56)


def _draw_fittings(painter: QPainter, galaxy: Galaxy, tile: int, side: int) -> None:
    walls, centre = tile % FITTED, side // 2 + _seam_width(side) / 2
    painter.save()
    painter.translate(centre, centre)
    painter.scale(side / 100, side / 100)
    if tile == FITTED:
        painter.fillRect(QRectF(-9, -1.2, 18, 2.4), faded(galaxy.rim, 0.13))
        painter.fillRect(QRectF(-1.2, -9, 2.4, 18), faded(galaxy.rim, 0.13))
    elif walls == SOLID:
        _draw_panel(painter, galaxy, vented=tile > FITTED)
    elif tile > FITTED and walls in _LAMP_ANGLES:
        painter.rotate(_LAMP_ANGLES[walls])
        painter.setBrush(mixed(galaxy.wall, INK, 0.75))
        painter.drawRoundedRect(QRectF(-25, 5, 50, 17), 5, 5)
        draw_glow(painter, QPointF(0, 6), 42, faded(galaxy.rim, 0.4))
        painter.setBrush(mixed(galaxy.rim, "white", 0.5))
        painter.drawRoundedRect(QRectF(-19, 9.5, 38, 8), 4, 4)
    painter.restore()


def _draw_panel(painter: QPainter, galaxy: Galaxy, vented: bool) -> None:
    """A plate sunk into a mass of wall, where four of its cells meet."""
    plate = parse_outline("M-28 -38 L28 -38 38 -28 38 28 28 38 -28 38 -38 28 -38 -28Z")
    painter.fillPath(plate.translated(1.5, 2), mixed(galaxy.wall, "white", 0.03))
    painter.fillPath(plate.translated(-1.5, -2), mixed(galaxy.wall, INK, 0.58))
    painter.fillPath(plate, mixed(galaxy.wall, INK, 0.33))
    if vented:
        for top in (-19, -4, 11):
            painter.fillRect(QRectF(-22, top, 44, 8), mixed(galaxy.wall, INK, 0.78))
            painter.fillRect(QRectF(-22, top + 5, 44, 3), faded(galaxy.rim, 0.55))
