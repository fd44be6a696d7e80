"""The brush and the eraser."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from editor.painting.areas import paint_preview
from editor.painting.camera import Camera
from editor.tools.base import Pointer, Surface, Tool
from runtime.i18n import tr
from runtime.levels.area import Area
from runtime.levels.fields import Cell


class Brush(Tool):
    erases = True

    def __init__(self, surface: Surface, eraser: bool = False) -> None:
        super().__init__(surface)
        self._eraser = eraser
        self._last: Cell | None = None

    def hint(self) -> str:
        if self._eraser:
            return tr("Drag to erase. Shift+click erases a line.")
        return tr("Drag to draw. Shift+click draws a line, right-drag erases, Alt+click picks.")

    def press(self, pointer: Pointer) -> None:
        self._stroke(self._reach(pointer), pointer)

    def move(self, pointer: Pointer) -> None:
        # A quick mouse skips cells, so join each position to the last.
        self._stroke(Area.line(self._last or pointer.cell, pointer.cell), pointer)

    def release(self, pointer: Pointer) -> None:
        self.surface.finish(tr("Erase") if self._is_erasing(pointer) else tr("Draw"))

    def paint(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        if self.pointer:
            area = self.surface.footprint(self._reach(self.pointer))
            paint_preview(painter, camera, viewport, area, self._is_erasing(self.pointer))

    def _reach(self, pointer: Pointer) -> Area:
        return Area.line(self._last if pointer.shift and self._last else pointer.cell, pointer.cell)

    def _is_erasing(self, pointer: Pointer) -> bool:
        return self._eraser or pointer.erasing

    def _stroke(self, area: Area, pointer: Pointer) -> None:
        self.surface.draw(area, self._is_erasing(pointer))
        self._last = pointer.cell
