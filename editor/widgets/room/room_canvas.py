"""The canvas with a room's layers: ground, things, problems and the selection."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QLineF, QPointF, QRect, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPen

from editor.documents.document import Change
from editor.painting.areas import ERROR, SELECTION, WARNING, paint_area
from editor.painting.camera import Camera
from editor.painting.raster import faded
from editor.painting.room import RoomPainter
from editor.tools.brush import Brush
from editor.widgets.canvas import Canvas, Layer
from editor.widgets.room.shadows import Shadows
from editor.widgets.room.state import EditorState
from runtime.i18n import tr
from runtime.levels.edit.things import MonsterRef, cell_of, placement_of
from runtime.levels.fields import Cell

Link = Callable[[], None]

_GHOST_OPACITY = 0.65
_SMALLEST_MARK = 12
_MOST_PROBLEMS_MARKED = 300
_BEACON_MS = 900


class RoomCanvas(Canvas):
    monster_opened = Signal(str)
    """A double click on a monster, with the name of its type."""

    def __init__(self, state: EditorState) -> None:
        super().__init__()
        self.setAccessibleName(tr("Room canvas"))
        self.show_grid = True
        self.underlays: list[Layer] = []
        """Drawn over the ground and under the things, such as heat maps."""
        self.links: list[Callable[[Cell], Link | None]] = []
        """Each says what a plain click on a cell does in place of the tool, if anything."""
        self._state = state
        self._is_over_link = False
        self._painter = RoomPainter(state.room, state.document.images)
        self._shadows = Shadows(state.room)
        self._eraser = Brush(state.surface, eraser=True)
        self._first_click: tuple[Cell, str, int] | None = None
        """The cell and type of the monster last clicked, and the undo step before that."""
        self._beacon_cell: Cell = (0, 0)
        self._beacon = QVariantAnimation(self, startValue=1.0, endValue=0.0, duration=_BEACON_MS)
        self._beacon.valueChanged.connect(lambda: self.update())
        self.layers = [
            self._paint_room,
            self._paint_mirrors,
            self._paint_problems,
            self._paint_selection,
            self._paint_beacon,
        ]
        self.double_clicked.connect(self._open_monster)
        state.changed.connect(self._follow)
        state.standing_changed.connect(self.update)
        state.view_changed.connect(self.update)
        state.tool_changed.connect(self._take_tool)
        state.reveal_requested.connect(self._point_at)
        self._follow(Change.ALL)
        self._take_tool()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_plain = event.buttons() == Qt.MouseButton.LeftButton and not event.modifiers()
        if is_plain and (link := self._link_under(event)):
            if event.type() == QEvent.Type.MouseButtonPress:
                link()
            return
        if event.type() == QEvent.Type.MouseButtonPress:
            state, cell = self._state, self.camera.cell_at(event.position())
            thing, self._first_click = state.surface.thing_at(cell), None
            if isinstance(thing, MonsterRef) and not event.modifiers():
                name = placement_of(state.room, thing).type
                self._first_click = cell, name, state.document.undo_stack.index()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        was_over_link, self._is_over_link = self._is_over_link, bool(self._link_under(event))
        if self._is_over_link:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        elif was_over_link:
            self._show_cursor()

    def _link_under(self, event: QMouseEvent) -> Link | None:
        if self._held or self._is_panning:
            return None
        cell = self.camera.cell_at(event.position())
        return next(filter(None, (link_at(cell) for link_at in self.links)), None)

    def _open_monster(self, cell: Cell) -> None:
        if self._first_click is not None and self._first_click[0] == cell:
            _, name, step = self._first_click
            self.cancel_gesture()
            # Whatever the tool in hand drew with the first click was not meant.
            self._state.document.undo_stack.setIndex(step)
            self.monster_opened.emit(name)

    def _follow(self, change: Change) -> None:
        if change & Change.ROOM:
            room = self._state.room
            self._painter.set_room(room, self._state.document.images)
            self.set_extent(room.width, room.height)
        if change & Change.THINGS:
            self._shadows = Shadows(self._state.room)
        self.update()

    def _take_tool(self) -> None:
        self.set_tool(self._state.tool, self._eraser)

    def _point_at(self, cell: Cell) -> None:
        self.reveal(cell)
        self._beacon_cell = cell
        self._beacon.stop()
        self._beacon.start()

    def _paint_room(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        self._painter.paint_ground(painter, camera, viewport, self.show_grid)
        for layer in self.underlays:
            painter.save()
            layer(painter, camera, viewport)
            painter.restore()
        others = 0 if self._state.surface.solo else _GHOST_OPACITY
        if others:
            self._shadows.paint(painter, camera, viewport, self._state.document.group)
        self._painter.paint_things(painter, camera, viewport, self._state.document.group, others)

    def _paint_mirrors(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        room, surface = self._state.room, self._state.surface
        painter.setPen(QPen(faded(SELECTION, 0.8), 1, Qt.PenStyle.DashLine))
        extent = QRectF(camera.to_screen(0, 0), camera.to_screen(room.width, room.height))
        centre, seen = extent.center(), extent.intersected(QRectF(viewport))
        if surface.mirror_x:
            painter.drawLine(QLineF(centre.x(), seen.top(), centre.x(), seen.bottom()))
        if surface.mirror_y:
            painter.drawLine(QLineF(seen.left(), centre.y(), seen.right(), centre.y()))

    def _paint_problems(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        if self._state.document.is_dragging:
            return
        problems = self._state.standing.problems[:_MOST_PROBLEMS_MARKED]
        for colour, is_error in ((WARNING, False), (ERROR, True)):
            cells = [p.at for p in problems if p.at and p.is_error == is_error]
            painter.setPen(QPen(colour, 2))
            painter.setBrush(faded(colour, 0.15))
            painter.drawRects(_marks(camera, viewport, cells, 1))

    def _paint_selection(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        room, selection = self._state.room, self._state.document.selection
        paint_area(painter, camera, viewport, selection.area, SELECTION, 0.22)
        cells = [cell_of(room, thing) for thing in selection.things]
        painter.setPen(QPen(SELECTION, 2))
        painter.drawRects(_marks(camera, viewport, cells, -2))

    def _paint_beacon(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        if self._beacon.state() == QVariantAnimation.State.Running:
            left = self._beacon.currentValue()
            radius = camera.scale * 0.7 + 70 * left**2
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(faded("white", min(1, 3 * left)), 3))
            painter.drawEllipse(camera.cell_rect(self._beacon_cell).center(), radius, radius)


def _marks(camera: Camera, viewport: QRect, cells: list[Cell], inset: float) -> list[QRectF]:
    """A square on each visible cell, never too small to see."""
    seen = camera.visible_cells(viewport)
    half = max(camera.scale, _SMALLEST_MARK) / 2 - inset
    reach = QPointF(half, half)
    centres = (camera.to_screen(x + 0.5, y + 0.5) for x, y in cells if seen.contains(x, y))
    return [QRectF(centre - reach, centre + reach) for centre in centres]
