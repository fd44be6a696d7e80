"""Box select and the wand. With either, dragging what is selected moves it."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from editor.painting.areas import paint_preview, paint_size
from editor.painting.camera import Camera
from editor.tools.base import Combine, Pointer, Surface, Tool
from runtime.i18n import tr
from runtime.levels.area import Area
from runtime.levels.fields import Cell


class BoxSelect(Tool):
    def __init__(self, surface: Surface) -> None:
        super().__init__(surface)
        self._start: Cell | None = None
        self._is_moving = False
        self._combine = Combine.REPLACE

    def hint(self) -> str:
        return tr("Drag a box, then drag it to move. Shift adds, Ctrl takes away.")

    def press(self, pointer: Pointer) -> None:
        self._start = pointer.cell
        self._combine = Combine.asked_by(pointer)
        self._is_moving = self._combine is Combine.REPLACE and self.grab(pointer.cell)

    def move(self, pointer: Pointer) -> None:
        if self._start and self._is_moving:
            (x0, y0), (x1, y1) = self._start, pointer.cell
            self.surface.drag_selection(x1 - x0, y1 - y0)

    def release(self, pointer: Pointer) -> None:
        if self._is_moving:
            self.surface.finish(tr("Move"))
        elif self._start:
            self.choose(self.area(self._start, pointer.cell), self._combine)
        self._start, self._is_moving = None, False

    def cancel(self) -> None:
        super().cancel()
        self._start, self._is_moving = None, False

    def paint(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        if self._start and self.pointer and not self._is_moving:
            area = self.area(self._start, self.pointer.cell)
            paint_preview(painter, camera, viewport, area, self._combine is Combine.SUBTRACT)
            paint_size(painter, camera, area, self.pointer.cell)

    def grab(self, cell: Cell) -> bool:
        """Whether a press on a cell starts a move."""
        return self.surface.is_selected(cell)

    def area(self, start: Cell, end: Cell) -> Area:
        return Area.rectangle(start, end)

    def choose(self, area: Area, combine: Combine) -> None:
        self.surface.select(area, combine)


class Wand(BoxSelect):
    def hint(self) -> str:
        return tr("Click a patch of wall or floor. Shift adds, Ctrl takes away.")

    def area(self, start: Cell, end: Cell) -> Area:
        return self.surface.patch_at(end)
