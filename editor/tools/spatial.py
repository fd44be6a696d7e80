"""The tools that reach from one layer of a schematic into others."""

from dataclasses import replace

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPainter

from editor.painting.areas import paint_area, paint_preview
from editor.painting.camera import Camera
from editor.tools.base import Combine, Pointer, Tool
from editor.tools.schematic_surface import SchematicSurface, build
from editor.tools.select import BoxSelect, Wand
from runtime.i18n import tr
from runtime.levels.area import Area
from runtime.levels.schematic.box import Box, Position
from runtime.levels.schematic.edit.solids import line
from runtime.levels.schematic.state import AIR


class DeepSelect(BoxSelect):
    """Its box reaches from the layer where the drag began to the one where it ends."""

    surface: SchematicSurface
    _first_layer = 0

    def hint(self) -> str:
        return tr("Drag a box, then drag it to move. Shift+Page Up makes it taller.")

    def press(self, pointer: Pointer) -> None:
        self._first_layer = self.surface.layer.index
        super().press(pointer)

    def choose(self, area: Area, combine: Combine) -> None:
        self.surface.select(area, combine, min(self._first_layer, self.surface.layer.count - 1))


class BlockWand(Wand):
    def hint(self) -> str:
        return tr("Click a patch of one block. Shift adds, Ctrl takes away.")


class Line(Tool):
    surface: SchematicSurface
    erases = True

    def __init__(self, surface: SchematicSurface) -> None:
        super().__init__(surface)
        self._start: Position | None = None
        self._is_first_press = False

    def hint(self) -> str:
        return tr("Drag a line, or click its two ends, which may be on different layers.")

    def press(self, pointer: Pointer) -> None:
        self._is_first_press = self._start is None
        self._start = self._start or self.surface.layer.position(pointer.cell)

    def release(self, pointer: Pointer) -> None:
        start, end = self._start, self.surface.layer.position(pointer.cell)
        if start is None or (start == end and self._is_first_press):
            return
        self._start = None
        title, block = (tr("Erase"), AIR) if pointer.erasing else (tr("Line"), self.surface.block)
        self.surface.document.edit(
            title,
            lambda level: build(level, line(start, end), block),
            within=Box.between(start, end),
        )

    def cancel(self) -> None:
        self._start = None

    def paint(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        if self.pointer:
            layer, end = self.surface.layer, self.pointer.cell
            start = layer.cell(self._start) if self._start else end
            paint_preview(painter, camera, viewport, Area.line(start, end), self.pointer.erasing)


class PlaceAnchor(Tool):
    surface: SchematicSurface

    def hint(self) -> str:
        return tr("Click the block that lands where the player stands to paste.")

    def press(self, pointer: Pointer) -> None:
        self.move(pointer)

    def move(self, pointer: Pointer) -> None:
        anchor = self.surface.layer.position(pointer.cell)
        self.surface.document.drag(lambda level: replace(level, anchor=anchor))

    def release(self, pointer: Pointer) -> None:
        self.surface.finish(tr("Move the anchor"))

    def paint(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        if self.pointer:
            area = Area.of_cells([self.pointer.cell])
            paint_area(painter, camera, viewport, area, QColor("white"), 0.1)
