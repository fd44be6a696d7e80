"""A schematic in isometric view, to turn, zoom, cut away and pick from."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from editor import theme
from editor.painting.blocks.follower import Follower
from editor.painting.blocks.frame import in_view, on_screen, reach_of
from editor.painting.blocks.guides import Guides, Mark, pins_in_view
from editor.painting.blocks.lattice import RISE
from editor.painting.blocks.scene import Mask, Point, Scene, Tint
from editor.painting.camera import Camera
from editor.widgets.canvas import ZOOM_STEP
from editor.widgets.common import tooltip
from runtime.i18n import tr
from runtime.levels.schematic.box import Box, Position
from runtime.levels.schematic.model import Schematic

__all__ = ["IsoView", "Mark"]

_LARGEST_SCALE = 64
_FIT_SCALE = 40
_FIT_MARGIN = 16
_REVEAL_SCALE = 8
_LEGIBLE_SCALE = 4
_KEPT_IN_VIEW = 48
_PAN_STEP = 64
_PIN_REACH = 16
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (1, 0),
    Qt.Key.Key_Right: (-1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}


class IsoView(QWidget):
    picked = Signal(object)
    """A click on a block, with its position."""
    hovered = Signal(object)
    """The position of the block under the mouse, or None."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.camera = Camera(16, 0, 0)
        self.is_fitted = True
        """Until the user pans or zooms, the view keeps fitting the schematic."""
        self.quarters = 0
        self._schematic: Schematic | None = None
        self._cut: int | None = None
        self._axis = 1
        self._tints: dict[str, Mask] = {}
        self._selection: Box | None = None
        self._marks: Sequence[Mark] = ()
        self._hovered: Position | None = None
        self._pressed_at: QPointF | None = None
        self._dragged_to: QPointF | None = None
        self._framed: Scene | None = None
        """The scene that the camera is set for: the one on screen, while the next is drawn."""
        self._follower = Follower(self)
        self._follower.replaced.connect(self._show_frame)
        self._follower.slowed.connect(self.update)
        self.setAccessibleName(tr("Isometric view"))
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(160, 120)

    @property
    def is_drawing(self) -> bool:
        """Whether the picture on screen is still to be replaced."""
        self._ask_for_frame()
        return self._follower.is_busy

    def show_schematic(self, schematic: Schematic, changed: Box | None = None) -> None:
        """`changed` holds every block that differs from the last schematic shown."""
        old, self._schematic = self._schematic, schematic
        if old is None or old.size != schematic.size:
            self._tints, changed = {}, None
            self._follower.forget()
            self.is_fitted, self._hovered = True, None
        elif old.blocks is schematic.blocks and old.palette == schematic.palette:
            changed = Box((0, 0, 0), (0, 0, 0))
        self._restage(changed)

    def set_cut(self, layer: int | None, axis: int = 1) -> None:
        """Hides the layers between that one and the eye. They are level, unless `axis` says not."""
        if layer != self._cut or (layer is not None and axis != self._axis):
            self._cut, self._axis = layer, axis
            self._hover(None)
            self._restage()

    def turn(self, quarters: int) -> None:
        """Turns the schematic further, clockwise from above."""
        self.quarters = (self.quarters + quarters) % 4
        self._hover(None)
        self._restage()

    def set_tint(self, mask: Mask | None, colour: str = "accent") -> None:
        """Washes cells in a colour of the theme, besides those in other colours.

        Air among them shows as a ghost. None takes away every tint.
        """
        if mask is not None or self._tints:
            self._tints = {} if mask is None else {**self._tints, colour: mask}
            self._restage()

    def set_selection(self, box: Box | None) -> None:
        if box != self._selection:
            self._selection = box
            self.update()

    def set_marks(self, marks: Sequence[Mark]) -> None:
        if tuple(marks) != self._marks:
            self._marks = tuple(marks)
            self.update()

    def fit(self) -> None:
        self.is_fitted = True
        self._settle()

    def zoom(self, factor: float, anchor: QPointF | None = None) -> None:
        if self._framed:
            least = min(self._fitting(self._framed).scale / 2, _REVEAL_SCALE)
            scale = min(max(self.camera.scale * factor, least), _LARGEST_SCALE)
            centre = QRectF(self.rect()).center()
            self._look_through(self.camera.zoomed(scale, centre if anchor is None else anchor))

    def look_at(self, position: Position) -> None:
        """Brings a block into view, large enough to see."""
        x, y, z = position
        middle, scale = (x + 0.5, y + 0.5, z + 0.5), max(self.camera.scale, _REVEAL_SCALE)
        is_in_view = QRectF(self.rect()).contains(self.place_of(middle))
        if self.camera.scale < _LEGIBLE_SCALE or not is_in_view:
            self._centre_on(middle, scale)

    def place_of(self, point: Point) -> QPointF:
        """Where a point of the schematic is in the widget."""
        u, v = self._framed.spot(point) if self._framed else (0, 0)
        return self.camera.to_screen(u, v * RISE)

    def block_at(self, place: QPointF) -> Position | None:
        spot = self.camera.to_world(place)
        return self._framed.block_at(spot.x(), spot.y() / RISE) if self._framed else None

    def paintEvent(self, event: QPaintEvent) -> None:
        self._ask_for_frame()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour("window"))
            if self._framed is None:
                return
            guides = Guides(painter, self._framed, self.camera, self.rect())
            guides.paint_ground()
            if self._follower.frame:
                self._follower.frame.paint(painter, self.camera)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            guides.paint_cut()
            if self._selection and self._selection.volume:
                guides.paint_box(self._selection, theme.colour("accent_hover"), 0.18)
            if self._hovered:
                block = Box.between(self._hovered, self._hovered)
                guides.paint_box(block, theme.colour("accent_text"), 0.25)
            guides.paint_marks(self._marks)
            guides.paint_compass()
            if self._follower.is_slow:
                guides.paint_notice(tr("Drawing…"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._settle()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self._tints:
            self._restage()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at, self._dragged_to = event.position(), None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        place, start = event.position(), self._pressed_at
        if start is None or not event.buttons():
            self._hover(self.block_at(place))
        elif (
            self._dragged_to is not None
            or (place - start).manhattanLength() >= QApplication.startDragDistance()
        ):
            travel = place - (start if self._dragged_to is None else self._dragged_to)
            self._dragged_to = place
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            self._look_through(self.camera.panned(travel.x(), travel.y()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        is_click = self._pressed_at is not None and self._dragged_to is None
        self._pressed_at = self._dragged_to = None
        self.unsetCursor()
        block = self.block_at(event.position())
        if is_click and block and event.button() == Qt.MouseButton.LeftButton:
            self.picked.emit(block)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        travel = event.pixelDelta()
        is_trackpad = event.phase() != Qt.ScrollPhase.NoScrollPhase and not travel.isNull()
        if is_trackpad and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._look_through(self.camera.panned(travel.x(), travel.y()))
        else:
            self.zoom(ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            dx, dy = _ARROWS[event.key()]
            self._look_through(self.camera.panned(dx * _PAN_STEP, dy * _PAN_STEP))
        else:
            event.ignore()

    def event(self, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self.zoom(1 + event.value(), event.position())
            return True
        if isinstance(event, QHelpEvent) and (text := self._marked_at(QPointF(event.pos()))):
            QToolTip.showText(event.globalPos(), tooltip(text), self)
            return True
        return super().event(event)

    def _marked_at(self, place: QPointF) -> str:
        if self._framed is None:
            return ""
        pins = pins_in_view(self._marks, self._framed, self.camera, self.rect())
        near = [each for each, head in pins if (head - place).manhattanLength() <= _PIN_REACH]
        return "\n".join(dict.fromkeys(each.text for each in near if each.text))

    def _hover(self, position: Position | None) -> None:
        if position != self._hovered:
            for block in filter(None, (self._hovered, position)):
                self._update_around(Box.between(block, block))
            self._hovered = position
            self.hovered.emit(position)

    def _update_around(self, box: Box) -> None:
        if self._framed:
            area = on_screen(reach_of(self._framed, box), self.camera) & QRectF(self.rect())
            self.update(area.toAlignedRect().adjusted(-2, -2, 2, 2))

    def _restage(self, changed: Box | None = None) -> None:
        if self._schematic is None:
            return
        tints = []
        for name, mask in self._tints.items():
            tone = theme.colour(name)
            tints.append(Tint(mask, (tone.red(), tone.green(), tone.blue())))
        scene = Scene(self._schematic, self.quarters, self._cut, tuple(tints), axis=self._axis)
        if self._follower.show(scene, changed) and changed and self._follower.frame:
            self._framed = self._follower.frame.scene
            self._update_around(changed)
            return
        if self._follower.frame is None:
            self.camera, self._framed = self._camera_for(scene), scene
        self.update()

    def _ask_for_frame(self) -> None:
        scene = self._follower.scene
        if scene:
            camera = self._camera_for(scene)
            pixels = camera.scale * self.devicePixelRatioF()
            self._follower.cover(in_view(self.rect(), camera), pixels)

    def _show_frame(self) -> None:
        if self._follower.frame:
            scene = self._follower.frame.scene
            self.camera, self._framed = self._camera_for(scene), scene
        self.update()

    def _camera_for(self, scene: Scene) -> Camera:
        """A turn keeps the same place in the middle of the view."""
        old = self._framed
        if old is None or self.is_fitted:
            return self._fitting(scene)
        if old.quarters == scene.quarters:
            return self.camera
        centre = self.camera.to_world(QRectF(self.rect()).center())
        u, v = centre.x(), centre.y() / RISE
        block = old.block_at(u, v)
        y = block[1] + 0.5 if block else old.box.high[1] / 2
        u, v = scene.spot(old.unturned(((v + u) / 2 + y, y, (v - u) / 2 + y)))
        return self._in_reach(self.camera.centred_on(u, v * RISE, self.rect()), scene)

    def _fitting(self, scene: Scene) -> Camera:
        area = scene.outline(scene.schematic.box)
        width, height = area.width(), area.height() * RISE
        across, down = self.width() - 2 * _FIT_MARGIN, self.height() - 2 * _FIT_MARGIN
        scale = min(max(across, 1) / width, max(down, 1) / height, _FIT_SCALE)
        centre = area.x() + width / 2, area.y() * RISE + height / 2
        return Camera(scale, 0, 0).centred_on(*centre, self.rect())

    def _in_reach(self, camera: Camera, scene: Scene) -> Camera:
        """The camera, moved so that the schematic does not leave the view altogether."""
        shown = on_screen(scene.outline(scene.schematic.box), replace(camera, x=0, y=0))
        room = QRectF(self.rect()).adjusted(
            _KEPT_IN_VIEW, _KEPT_IN_VIEW, -_KEPT_IN_VIEW, -_KEPT_IN_VIEW
        )
        x = min(max(camera.x, room.left() - shown.right()), room.right() - shown.left())
        y = min(max(camera.y, room.top() - shown.bottom()), room.bottom() - shown.top())
        return replace(camera, x=x, y=y)

    def _centre_on(self, point: Point, scale: float) -> None:
        if self._framed:
            u, v = self._framed.spot(point)
            self._look_through(Camera(scale, 0, 0).centred_on(u, v * RISE, self.rect()))

    def _look_through(self, camera: Camera) -> None:
        if self._framed:
            self.camera, self.is_fitted = self._in_reach(camera, self._framed), False
            self.update()

    def _settle(self) -> None:
        if self._framed:
            self.camera = self._in_reach(self._camera_for(self._framed), self._framed)
            self.update()
