"""Rectangles and ellipses."""

from collections.abc import Callable

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from editor.painting.areas import paint_preview, paint_size
from editor.painting.camera import Camera
from editor.tools.base import Pointer, Surface, Tool
from runtime.i18n import tr
from runtime.levels.area import Area
from runtime.levels.fields import Cell


class Shape(Tool):
    erases = True

    def __init__(self, surface: Surface, title: str, shape: Callable[[Cell, Cell], Area]) -> None:
        super().__init__(surface)
        self._title = title
        self._shape = shape
        self._corner: Cell | None = None

    def hint(self) -> str:
        return tr("Drag out a shape. Shift keeps it even, Ctrl makes it hollow, right-drag erases.")

    def press(self, pointer: Pointer) -> None:
        self._corner = pointer.cell

    def release(self, pointer: Pointer) -> None:
        self.surface.draw(self._area(pointer), pointer.erasing)
        self.surface.finish(tr("Erase") if pointer.erasing else self._title)
        self._corner = None

    def cancel(self) -> None:
        self._corner = None

    def paint(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        if self.pointer:
            area = self._area(self.pointer)
            footprint = self.surface.footprint(area)
            paint_preview(painter, camera, viewport, footprint, self.pointer.erasing)
            if self._corner:
                paint_size(painter, camera, area, self.pointer.cell)

    def _area(self, pointer: Pointer) -> Area:
        (x0, y0), (x1, y1) = self._corner or pointer.cell, pointer.cell
        if pointer.shift:
            side = max(abs(x1 - x0), abs(y1 - y0))
            x1, y1 = x0 + (side if x1 >= x0 else -side), y0 + (side if y1 >= y0 else -side)
        area = self._shape((x0, y0), (x1, y1))
        return area.hollow() if pointer.control else area
