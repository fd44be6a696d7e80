"""The one canvas: it pans and zooms, paints its layers, and hands the mouse to a tool."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import (
    QCursor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from editor.painting.camera import Camera
from editor.tools.base import Pointer, Tool
from editor.widgets.canvas_keys import SpaceBar
from runtime.levels.fields import Cell

Layer = Callable[[QPainter, Camera, QRect], None]

SMALLEST_SCALE = 0.5
LARGEST_SCALE = 128
ZOOM_STEP = 1.25

_FIT_MARGIN = 24
_FIT_SCALE = 64
_KEPT_IN_VIEW = 48
_REVEAL_SCALE = 20
_PAN_STEP = 64
_STRAY_PIXELS = 4
_ARROWS: dict[int, Cell] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_Button = Qt.MouseButton
_Modifier = Qt.KeyboardModifier


class Canvas(QWidget):
    hovered = Signal(object)
    """The cell under the mouse, or None."""
    picked = Signal(object)
    """Alt+click on a cell."""
    double_clicked = Signal(object)
    escaped = Signal()
    zoomed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.layers: list[Layer] = []
        self.camera = Camera(32, 0, 0)
        self.is_fitted = True
        """Until the user pans or zooms, the view keeps fitting the map as either changes size."""
        self.nudge: Callable[[int, int], bool] = lambda dx, dy: False
        """Takes the arrow keys. If it gives False, they pan."""
        self._extent = (1, 1)
        self._tool: Tool | None = None
        self._eraser: Tool | None = None
        self._held: tuple[Tool, _Button] | None = None
        self._mouse: QPointF | None = None
        self._pan_button: _Button | None = None
        self._space = SpaceBar(self)
        self._space.changed.connect(self._show_cursor)
        self._shown_under: QPoint | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(200, 140)

    def set_tool(self, tool: Tool, eraser: Tool | None = None) -> None:
        """`eraser` takes the right button from a tool that has no use for it."""
        self.cancel_gesture()
        self._tool, self._eraser = tool, eraser
        self._track(_Modifier.NoModifier)
        self._show_cursor()
        self.update()

    def cancel_gesture(self) -> bool:
        held, self._held = self._held, None
        if held:
            held[0].cancel()
            self.update()
        return held is not None

    def set_extent(self, width: int, height: int) -> None:
        if self._extent != (width, height):
            self._extent = width, height
            self._settle()

    def fit(self) -> None:
        self.is_fitted = True
        self._settle()

    def look_through(self, camera: Camera) -> None:
        """Takes a camera, but never lets the map leave the view altogether."""
        width, height = (side * camera.scale for side in self._extent)
        x = min(max(camera.x, _KEPT_IN_VIEW - width), self.width() - _KEPT_IN_VIEW)
        y = min(max(camera.y, _KEPT_IN_VIEW - height), self.height() - _KEPT_IN_VIEW)
        self.is_fitted = False
        self._set_camera(replace(camera, x=x, y=y))

    def zoom(self, factor: float, anchor: QPointF | None = None) -> None:
        scale = min(max(self.camera.scale * factor, SMALLEST_SCALE), LARGEST_SCALE)
        centre = QPointF(self.rect().center())
        self.look_through(self.camera.zoomed(scale, centre if anchor is None else anchor))

    def reveal(self, cell: Cell) -> None:
        """Brings a cell into view, large enough to see."""
        scale = max(self.camera.scale, _REVEAL_SCALE)
        if scale > self.camera.scale or not self.rect().contains(
            self.camera.cell_rect(cell).toRect()
        ):
            self.look_through(
                Camera(scale, 0, 0).centred_on(cell[0] + 0.5, cell[1] + 0.5, self.rect())
            )

    def paintEvent(self, event: QPaintEvent) -> None:
        tool = self._held[0] if self._held else self._tool
        layers = [*self.layers, tool.paint] if tool and not self._is_panning else self.layers
        with QPainter(self) as painter:
            for layer in layers:
                painter.save()
                layer(painter, self.camera, self.rect())
                painter.restore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._settle()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        button, self._mouse = event.button(), event.position()
        if self._pan_button is not None or self._is_stray(event):
            return
        if button == _Button.MiddleButton or (self._space.is_held and not self._held):
            self._pan_button = button
            self._show_cursor()
        elif self._held:
            self.cancel_gesture()  # The other button takes a stroke back.
        elif button == _Button.LeftButton and event.modifiers() & _Modifier.AltModifier:
            self.picked.emit(self.camera.cell_at(event.position()))
        elif self._tool and self._tool.is_carried and button == _Button.RightButton:
            self.escaped.emit()
        elif self._tool and button in (_Button.LeftButton, _Button.RightButton):
            lends = button == _Button.RightButton and not self._tool.erases
            if tool := self._eraser if lends else self._tool:
                self._held = tool, button
                tool.press(self._pointer(tool, event.position(), event.modifiers()))
                self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
        if event.button() == _Button.LeftButton and self._held:
            self.double_clicked.emit(self.camera.cell_at(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        last, self._mouse = self._mouse, event.position()
        if not self._is_stray(event):
            self._shown_under = None
        if self._pan_button is not None and last is not None:
            travel = event.position() - last
            self.look_through(self.camera.panned(travel.x(), travel.y()))
        self._track(event.modifiers())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == self._pan_button:
            self._pan_button = None
            self._show_cursor()
        elif self._held and event.button() == self._held[1]:
            self._mouse = event.position()
            self._track(event.modifiers())
            tool = self._held[0]
            pointer = self._pointer(tool, event.position(), event.modifiers())
            self._held = None
            tool.release(pointer)
            self._track(event.modifiers())
        self.update()

    def showEvent(self, event: QShowEvent) -> None:
        self._shown_under = QCursor.pos()
        self._space.follow_focus()

    def leaveEvent(self, event: QEvent) -> None:
        if not self._held and self._pan_button is None:
            self._mouse = None
            self._track(_Modifier.NoModifier)

    def wheelEvent(self, event: QWheelEvent) -> None:
        is_trackpad = (
            event.phase() != Qt.ScrollPhase.NoScrollPhase and not event.pixelDelta().isNull()
        )
        if is_trackpad and not event.modifiers() & _Modifier.ControlModifier:
            self.look_through(self.camera.panned(event.pixelDelta().x(), event.pixelDelta().y()))
        else:
            self.zoom(ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())
        self._track(event.modifiers())

    def event(self, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self.zoom(1 + event.value(), event.position())
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key == Qt.Key.Key_Space:
            event.accept()  # `SpaceBar` has heard it.
        elif key == Qt.Key.Key_Escape:
            if not self.cancel_gesture():
                self.escaped.emit()
        elif key in _ARROWS:
            dx, dy = _ARROWS[key]
            if not self._held and not self.nudge(dx, dy):
                self.look_through(self.camera.panned(-dx * _PAN_STEP, -dy * _PAN_STEP))
        else:
            event.ignore()
        self._track(event.modifiers())

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._track(event.modifiers())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._pan_button = None
        if self._held and self._held[0].pointer:
            # The release may never come, and a stroke is worth more kept than lost.
            (tool, _), pointer, self._held = self._held, self._held[0].pointer, None
            tool.release(pointer)
        self._show_cursor()

    @property
    def _is_panning(self) -> bool:
        return self._space.is_held or self._pan_button is not None

    def _is_stray(self, event: QMouseEvent) -> bool:
        """Until the mouse moves, a click is the tail of the double-click that opened the room."""
        spot = self._shown_under
        if spot is None:
            return False
        return (event.globalPosition().toPoint() - spot).manhattanLength() <= _STRAY_PIXELS

    def _pointer(self, tool: Tool, position: QPointF, modifiers: _Modifier) -> Pointer:
        x, y = self.camera.cell_at(position)
        width, height = self._extent
        tool.pointer = Pointer(
            # Far enough out for a shape to overhang, and near enough to stay small.
            cell=(min(max(x, -width), 2 * width), min(max(y, -height), 2 * height)),
            erasing=self._held is not None and self._held[1] == _Button.RightButton,
            shift=bool(modifiers & _Modifier.ShiftModifier),
            control=bool(modifiers & _Modifier.ControlModifier),
        )
        return tool.pointer

    def _track(self, modifiers: _Modifier) -> None:
        """Tells the tool where the mouse is, if that is news."""
        tool = self._held[0] if self._held else self._tool
        if tool is None:
            return
        before, tool.pointer = tool.pointer, None
        now = None if self._mouse is None else self._pointer(tool, self._mouse, modifiers)
        if now != before:
            if now and self._held and (before is None or now.cell != before.cell):
                tool.move(now)
            self.hovered.emit(now and now.cell)
            self.update()

    def _settle(self) -> None:
        if self.is_fitted:
            self._set_camera(Camera.fit(*self._extent, self.rect(), _FIT_MARGIN, _FIT_SCALE))
        else:
            self.look_through(self.camera)

    def _set_camera(self, camera: Camera) -> None:
        old, self.camera = self.camera, camera
        if camera.scale != old.scale:
            self.zoomed.emit()
        self.update()

    def _show_cursor(self) -> None:
        if self._pan_button is not None:
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
        elif self._space.is_held:
            self.setCursor(Qt.CursorShape.OpenHandCursor)
        elif self._tool:
            self.setCursor(self._tool.cursor)
        self.update()
