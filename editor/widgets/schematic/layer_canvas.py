"""The canvas with one layer of a schematic, over the ghost of the layer below."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QWheelEvent

from editor.documents.base import Change
from editor.painting.areas import SELECTION, paint_area
from editor.painting.blocks.flat import paint_cut
from editor.painting.camera import Camera
from editor.painting.raster import faded
from editor.theme import THEMES
from editor.tools.brush import Brush
from editor.tools.layer import Cut
from editor.widgets.canvas import Canvas
from editor.widgets.schematic.iso_view import Mark
from editor.widgets.schematic.state import SchematicState
from runtime.i18n import mark, tr
from runtime.levels.schematic.box import Position

# Dark in both themes, as the room's canvas is, so that the tools' previews always show.
_TONES = THEMES["dark"]
_OUTSIDE = QColor("#0d0f14")
_EMPTY = QColor("#1b1f29")
_GHOST_OPACITY = 0.28
_FINEST_GRID = 6
_CHUNK = 16
_SMALLEST_MARK = 10
_NOTCH = 120
_SIDES = {
    Cut.TOP: (mark("West"), mark("East"), mark("North")),
    Cut.FRONT: (mark("West"), mark("East"), mark("Up")),
    Cut.SIDE: (mark("North"), mark("South"), mark("Up")),
}
_LEGIBLE_SCALE = 8


class LayerCanvas(Canvas):
    def __init__(self, state: SchematicState) -> None:
        super().__init__()
        self.setAccessibleName(tr("Layer canvas"))
        self.show_grid = True
        self._state = state
        self._marks: Sequence[Mark] = ()
        self._eraser = Brush(state.surface, eraser=True)
        self._wheel = 0
        self.layers = [
            self._paint_blocks,
            self._paint_grid,
            self._paint_mirrors,
            self._paint_selection,
            self._paint_marks,
            self._paint_sides,
        ]
        state.changed.connect(self._follow)
        state.layer_changed.connect(self._follow)
        state.tool_changed.connect(self._take_tool)
        state.reveal_requested.connect(self._reveal_block)
        self._take_tool()

    def set_marks(self, marks: Sequence[Mark]) -> None:
        self._marks = marks
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            super().wheelEvent(event)
            return
        # Some systems turn the wheel sideways while Shift is held.
        self._wheel += event.angleDelta().y() or event.angleDelta().x()
        if steps := int(self._wheel / _NOTCH):
            self._wheel -= steps * _NOTCH
            self._state.go_to_layer(self._state.layer.index + steps)

    def _follow(self, change: Change = Change.ALL) -> None:
        self.set_extent(*self._state.layer.extent)
        self.update()

    def _reveal_block(self, position: Position) -> None:
        """A whole layer that can be read as it is stays put."""
        if not self.is_fitted or self.camera.scale < _LEGIBLE_SCALE:
            self.reveal(self._state.layer.cell(position))

    def _take_tool(self) -> None:
        self.set_tool(self._state.tool, self._eraser)

    def _frame(self, camera: Camera) -> QRectF:
        return QRectF(camera.to_screen(0, 0), camera.to_screen(*self._state.layer.extent))

    def _paint_blocks(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        level, layer = self._state.level, self._state.layer
        painter.fillRect(viewport, _OUTSIDE)
        painter.fillRect(self._frame(camera), _EMPTY)
        stack, axis = layer.cut.stack(level.blocks), layer.cut.axis
        if 0 <= (below := layer.index + layer.cut.away) < layer.count:
            paint_cut(painter, camera, viewport, level.palette, stack[below], axis, _GHOST_OPACITY)
        paint_cut(painter, camera, viewport, level.palette, stack[layer.index], axis)

    def _paint_grid(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        frame, layer = self._frame(camera), self._state.layer
        seen = frame.intersected(QRectF(viewport))
        width, height = layer.extent
        cells = camera.visible_cells(viewport) & QRect(0, 0, width, height)
        # Chunks count from the floor in an upright cut.
        first_row = 0 if layer.cut is Cut.TOP else height
        for step, opacity in ((1, 0.07), (_CHUNK, 0.2)):
            if self.show_grid and camera.scale * step >= _FINEST_GRID:
                columns = (x for x in range(cells.left(), cells.right() + 1) if x % step == 0)
                rows = range(cells.top(), cells.bottom() + 1)
                xs = (round(camera.x + x * camera.scale) for x in columns)
                ys = (
                    round(camera.y + y * camera.scale) for y in rows if (y - first_row) % step == 0
                )
                painter.setPen(faded("white", opacity))
                painter.drawLines([QLineF(x, seen.top(), x, seen.bottom()) for x in xs])
                painter.drawLines([QLineF(seen.left(), y, seen.right(), y) for y in ys])
        painter.setPen(faded("white", 0.3))
        painter.drawRect(frame)

    def _paint_mirrors(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        frame, surface = self._frame(camera), self._state.surface
        centre, seen = frame.center(), frame.intersected(QRectF(viewport))
        painter.setPen(QPen(faded(SELECTION, 0.8), 1, Qt.PenStyle.DashLine))
        if surface.mirror_x:
            painter.drawLine(QLineF(centre.x(), seen.top(), centre.x(), seen.bottom()))
        if surface.mirror_y:
            painter.drawLine(QLineF(seen.left(), centre.y(), seen.right(), centre.y()))

    def _paint_selection(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        layer, selection = self._state.layer, self._state.document.selection
        if selection is None:
            return
        if area := layer.area(selection):
            paint_area(painter, camera, viewport, area, SELECTION, 0.16)
        else:
            box = layer.outline(selection.box)
            far = camera.to_screen(box.left + box.width, box.top + box.height)
            painter.setPen(QPen(SELECTION, 1, Qt.PenStyle.DashLine))
            painter.drawRect(QRectF(camera.to_screen(box.left, box.top), far))

    def _paint_marks(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        """Those of other layers are dotted."""
        layer = self._state.layer
        half = max(camera.scale, _SMALLEST_MARK) / 2 - 1
        reach = QPointF(half, half)
        for each in self._marks:
            position, tone, _ = each
            centre = camera.cell_rect(layer.cell(position)).center()
            is_here = position[layer.cut] == layer.index
            style = Qt.PenStyle.SolidLine if is_here else Qt.PenStyle.DotLine
            painter.setPen(QPen(QColor(_TONES[tone]), 2 if is_here else 1, style))
            painter.drawRect(QRectF(centre - reach, centre + reach))
        anchor = self._state.level.anchor
        painter.setOpacity(1 if anchor[layer.cut] == layer.index else 0.45)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        centre = camera.cell_rect(layer.cell(anchor)).center()
        for tint, width in ((_OUTSIDE, 4), (QColor(_TONES["success"]), 2)):
            painter.setPen(QPen(tint, width))
            painter.drawEllipse(centre, half * 0.6, half * 0.6)
            for arm in (QPointF(half, 0), QPointF(0, half)):
                painter.drawLine(centre - arm, centre + arm)

    def _paint_sides(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        left, right, top = (tr(side) for side in _SIDES[self._state.layer.cut])
        Align, area = Qt.AlignmentFlag, viewport.adjusted(6, 3, -6, -3)
        font = painter.font()
        font.setPixelSize(11)
        painter.setFont(font)
        painter.setPen(QColor(_TONES["muted"]))
        painter.drawText(area, Align.AlignLeft | Align.AlignBottom, f"← {left}")
        painter.drawText(area, Align.AlignRight | Align.AlignBottom, f"{right} →")
        painter.drawText(area, Align.AlignHCenter | Align.AlignTop, f"↑ {top}")
