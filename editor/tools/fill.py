"""The bucket."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from editor.painting.areas import paint_preview
from editor.painting.camera import Camera
from editor.tools.base import Pointer, Tool
from runtime.i18n import tr


class Fill(Tool):
    erases = True

    def hint(self) -> str:
        return tr("Click to fill a patch. Right-click clears one.")

    def press(self, pointer: Pointer) -> None:
        self.surface.draw(self.surface.patch_at(pointer.cell), pointer.erasing)

    def release(self, pointer: Pointer) -> None:
        self.surface.finish(tr("Clear a patch") if pointer.erasing else tr("Fill"))

    def paint(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        if self.pointer:
            area = self.surface.footprint(self.surface.patch_at(self.pointer.cell))
            paint_preview(painter, camera, viewport, area, self.pointer.erasing)
