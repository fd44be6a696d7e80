"""Puts down pasted blocks, which follow the mouse as a ghost until then."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from editor.painting.areas import paint_preview
from editor.painting.blocks.flat import paint_cut
from editor.painting.camera import Camera
from editor.tools.base import Pointer, Tool
from editor.tools.layer import Cut, Layer
from editor.tools.schematic_surface import SchematicSurface
from runtime.i18n import tr
from runtime.levels.fields import Cell
from runtime.levels.schematic.box import Box, shifted
from runtime.levels.schematic.edit.clip import paste
from runtime.levels.schematic.edit.palette import filled
from runtime.levels.schematic.edit.solids import Solid, bounds
from runtime.levels.schematic.edit.transform import reframe
from runtime.levels.schematic.model import Grid, Schematic

_GHOST_OPACITY = 0.75


class ClipTool(Tool):
    surface: SchematicSurface
    is_carried = True

    def __init__(
        self, surface: SchematicSurface, clip: Schematic, when_used: Callable[[], None]
    ) -> None:
        """It is for one click, unless Shift is held."""
        super().__init__(surface)
        self.clip = clip
        self._when_used = when_used
        self._ghost: tuple[Schematic, Cut, Grid] | None = None

    def hint(self) -> str:
        return tr("Click to put it down; with Ctrl, its air too. X and Y flip it, Z rotates it.")

    def box_at(self, centre: Cell) -> Box:
        """Where it would land: its lowest layer along the cut is on the current one."""
        layer = self.surface.layer
        width, height = Layer(layer.cut, 0, self.clip.size).extent
        left, top = centre[0] - width // 2, centre[1] - height // 2
        corners = layer.position((left, top)), layer.position((left + width - 1, top + height - 1))
        return self.clip.box.moved(Box.between(*corners).low)

    def release(self, pointer: Pointer) -> None:
        document, box = self.surface.document, self.box_at(pointer.cell)
        if not box.within(document.level.box).volume:
            document.refused.emit(tr("That is outside the map. Click inside it."))
            return
        fits = box.within(document.level.box) == box
        put = partial(self._put, box, pointer.control)
        is_put = document.edit(tr("Paste"), put, within=box if fits else None)
        if is_put and not pointer.shift:
            self._when_used()

    def paint(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        if self.pointer is not None:
            layer = self.surface.layer
            area = layer.outline(self.box_at(self.pointer.cell))
            corner = camera.to_screen(area.left, area.top)
            over = Camera(camera.scale, corner.x(), corner.y())
            cells, palette = self._seen_along(layer.cut), self.clip.palette
            paint_cut(painter, over, viewport, palette, cells, layer.cut.axis, _GHOST_OPACITY)
            paint_preview(painter, camera, viewport, area, False)

    def _put(self, box: Box, with_air: bool, level: Schematic) -> tuple[Schematic, Solid]:
        """The schematic grows to hold any block that would stick out."""
        built = bounds(filled(self.clip))
        frame = level.box.around(built.moved(box.low)) if built else level.box
        at = shifted(box.low, frame.low, -1)
        return paste(reframe(level, frame), self.clip, at, with_air), Solid(self.clip.box.moved(at))

    def _seen_along(self, cut: Cut) -> Grid:
        """The nearest block of each line of sight."""
        if self._ghost is None or self._ghost[0] is not self.clip or self._ghost[1] is not cut:
            order = slice(None, None, cut.away)
            nearest = cut.stack(filled(self.clip))[order].argmax(axis=0)
            cells = np.take_along_axis(cut.stack(self.clip.blocks)[order], nearest[None], 0)[0]
            self._ghost = self.clip, cut, cells
        return self._ghost[2]
