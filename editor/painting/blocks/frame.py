"""The picture of a part of a scene, which can follow edits."""

from collections.abc import Iterator
from math import ceil, floor

import numpy as np
from PySide6.QtCore import QMargins, QRect, QRectF
from PySide6.QtGui import QPainter

from editor.painting.blocks.lattice import FACETS, RISE, Lattice, lattice_for, layout
from editor.painting.blocks.pixels import Pixels, as_image, darkened, over
from editor.painting.blocks.scene import Scene, Volume
from editor.painting.blocks.sight import fragments_in, places_in_runs
from editor.painting.blocks.sprites import facets_of, shades
from editor.painting.camera import Camera
from runtime.levels.schematic.box import Box

_TILE_PIXELS = 384
_TILE_STEPS = 64
_SMALLEST_DRAWN = 0.7
"""Pixels in a step of u. Below it, several blocks are drawn as one."""


def detail_for(pixels: float) -> tuple[Lattice, int]:
    """The lattice and the scene's step, for that many device pixels in a step of u."""
    step = 1
    while pixels * step < _SMALLEST_DRAWN:
        step *= 2
    return lattice_for(pixels * step), step


def on_screen(area: QRect, camera: Camera) -> QRectF:
    """The camera of an isometric picture counts in steps of u, both across and down."""
    return QRectF(
        camera.to_screen(area.x(), area.y() * RISE),
        camera.to_screen(area.x() + area.width(), (area.y() + area.height()) * RISE),
    )


def in_view(viewport: QRect, camera: Camera) -> QRect:
    """The u and v that a viewport touches."""
    cells = camera.visible_cells(viewport)
    top, bottom = floor(cells.y() / RISE), ceil((cells.y() + cells.height()) / RISE)
    return QRect(cells.x(), top, cells.width(), bottom - top)


class Frame:
    """Making one draws it, on any thread."""

    def __init__(self, scene: Scene, lattice: Lattice, area: QRect) -> None:
        self.scene, self.lattice = scene, lattice
        self._steps = _even(area, scene.step)
        shape = self._steps.height() * lattice.down, self._steps.width() * lattice.across
        self.pixels: Pixels = np.zeros(shape, np.uint32)
        self._draw(self._steps)

    @property
    def area(self) -> QRect:
        """The u and v that it holds."""
        step = self.scene.step
        return QRect(self._steps.topLeft() * step, self._steps.size() * step)

    def follow(self, scene: Scene, changed: Box) -> None:
        """Takes a scene that differs from its own only by the blocks in a box."""
        self.scene = scene
        self._draw(_even(reach_of(scene, changed), scene.step) & self._steps)

    def paint(self, painter: QPainter, camera: Camera) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(on_screen(self.area, camera), as_image(self.pixels))

    def _draw(self, steps: QRect) -> None:
        across, down = self.lattice
        for tile in _tiles(steps, self.lattice):
            x, y = (tile.x() - self._steps.x()) * across, (tile.y() - self._steps.y()) * down
            drawn = _composed(self.scene.volume, self.lattice, tile)
            self.pixels[y : y + tile.height() * down, x : x + tile.width() * across] = drawn


def reach_of(scene: Scene, changed: Box) -> QRect:
    """The u and v that may look different after a change, which shades its neighbours too."""
    return scene.outline(changed) + QMargins(2, 4, 2, 4) * (2 * scene.step - 1)


def effort(scene: Scene, lattice: Lattice, area: QRect) -> float:
    """Roughly the milliseconds that drawing an area takes."""
    triangles = area.width() * area.height() / scene.step**2
    depth = min(scene.box.size) / scene.step
    copied = scene.schematic.blocks.size if scene.step > 1 or scene.tints else 0
    nanoseconds = triangles * (500 + 5 * depth + 25 * lattice.area) + copied
    return nanoseconds / 1e6 + len(scene.schematic.palette) / 1000


def _even(area: QRect, step: int) -> QRect:
    """An area in a scene's steps, widened to even bounds."""
    left, top = (2 * (n // (2 * step)) for n in (area.left(), area.top()))
    right, bottom = (2 * (n // (2 * step)) + 2 for n in (area.right(), area.bottom()))
    return QRect(left, top, max(2, right - left), max(2, bottom - top))


def _tiles(area: QRect, lattice: Lattice) -> Iterator[QRect]:
    """Parts small enough that drawing one takes little memory."""
    side = min(_TILE_STEPS, _TILE_PIXELS // lattice.across // 2 * 2)
    for y in range(area.y(), area.y() + area.height(), 2 * side):
        for x in range(area.x(), area.x() + area.width(), side):
            yield QRect(x, y, side, 2 * side) & area


def _composed(volume: Volume, lattice: Lattice, area: QRect) -> Pixels | int:
    fragments = fragments_in(volume, area)
    if not len(fragments.triangle):
        return 0
    used, sprite = np.unique(fragments.sprite, return_inverse=True)
    facets = facets_of([volume.sprite(n // 2, n % 2 == 1) for n in used.tolist()], lattice)
    rows = sprite * len(FACETS) + fragments.facet
    showing = np.flatnonzero(facets.max(1)[rows])
    layers = places_in_runs(fragments.triangle[showing])

    triangles = np.zeros((area.width() * (area.height() + 1), lattice.area), np.uint32)
    for layer in range(layers.max(initial=-1) + 1):
        chosen = showing[layers == layer]
        places, pixels = fragments.triangle[chosen], facets.take(rows[chosen], 0)
        if layer:
            triangles[places] = over(pixels, triangles.take(places, 0))
            continue
        # Only solid blocks are shaded, and they are always at the back.
        by_corners, by_edges = shades(lattice)
        facet = fragments.facet[chosen]
        lost = by_corners.take(fragments.corners[chosen] * len(FACETS) + facet, 0)
        lost += by_edges.take(fragments.edges[chosen] * len(FACETS) + facet, 0)
        triangles[places] = darkened(pixels, 256 - lost.astype(np.uint32))
    return triangles.take(layout(lattice, area.width(), area.height()))
