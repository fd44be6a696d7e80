"""The canvas with an arena's layers."""

from PySide6.QtCore import QPointF, QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPen

from editor.painting.areas import ERROR, WARNING
from editor.painting.camera import Camera
from editor.painting.raster import faded
from editor.painting.room import RoomPainter
from editor.widgets.boss.arena.surface import ArenaSurface
from editor.widgets.boss.state import BossState
from editor.widgets.canvas import Canvas
from runtime.checks import Problem
from runtime.i18n import tr
from runtime.levels.arena import Arena
from runtime.levels.fields import Cell
from runtime.modes.boss.encounter import arena_room

_SMALLEST_MARK = 10
_NO_GROUP = -1


class ArenaCanvas(Canvas):
    mouse_moved = Signal(bool)
    """By any distance at all, and whether Shift is held."""

    def __init__(self, state: BossState) -> None:
        super().__init__()
        self.setAccessibleName(tr("Arena canvas"))
        self.show_grid = True
        self.is_arena_chosen = False
        self.problems: list[Problem] = []
        self.surface = ArenaSurface(state, self._follow)
        self._state = state
        self._painter = RoomPainter(state.room, state.images)
        self.layers = [self.paint_ground, self.paint_problems]
        state.changed.connect(self._follow)
        state.chosen.connect(self.update)
        self._follow()

    @property
    def mouse(self) -> QPointF | None:
        return self._mouse

    @property
    def boss_cell(self) -> Cell | None:
        return next((each.at for each in self._state.room.groups[0].monsters), None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self.mouse_moved.emit(bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        self.update()

    def paint_ground(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        self._painter.paint_ground(painter, camera, viewport, self.show_grid)

    def paint_things(
        self, painter: QPainter, camera: Camera, viewport: QRect, *, ghost: bool
    ) -> None:
        """With `ghost` the boss only marks where it starts, since the preview shows it live."""
        self._painter.paint_things(painter, camera, viewport, _NO_GROUP if ghost else None)

    def paint_problems(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        grown = max(0, _SMALLEST_MARK - camera.scale) / 2
        for problem in self.problems:
            if problem.at:
                colour = ERROR if problem.is_error else WARNING
                painter.setPen(QPen(colour, 2))
                painter.setBrush(faded(colour, 0.15))
                painter.drawRect(
                    camera.cell_rect(problem.at).adjusted(-grown, -grown, grown, grown)
                )

    def _follow(self) -> None:
        state, room = self._state, self._state.room
        if draft := self.surface.draft:
            drafted = state.boss.model_copy(update={"arena": Arena.model_construct(map=draft)})
            room = arena_room(drafted, state.variant)
        self._painter.set_room(room, state.images)
        self.set_extent(room.width, room.height)
        self.update()
