"""The canvas's tools for the dummy player: one places it, the other draws its path."""

from math import dist
from typing import Protocol

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPolygonF

from editor.painting.camera import Camera
from editor.painting.figures import round_pen
from editor.painting.play.frame import FRIEND
from editor.tools.base import Pointer, Tool
from runtime.i18n import tr
from runtime.levels.fields import Cell
from runtime.modes.boss.rehearsal import Rehearsal

_STRIDE = 4
"""Cells between the stops of a path, so that a shaky hand does not make the dummy zigzag."""
_CLOSES_WITHIN = 2


class Host(Protocol):
    @property
    def rehearsal(self) -> Rehearsal | None: ...

    @property
    def dummy_cell(self) -> Cell: ...

    def set_route(self, route: tuple[Cell, ...]) -> None: ...


class _RouteTool(Tool):
    """It changes the preview, not the boss, so it has no surface and makes no undo step."""

    erases = True

    def __init__(self, host: Host) -> None:
        self.pointer = None
        self._host = host
        self._before: tuple[Cell, ...] = ()

    def press(self, pointer: Pointer) -> None:
        rehearsal = self._host.rehearsal
        self._before = rehearsal.script.route if rehearsal else ()

    def cancel(self) -> None:
        self._host.set_route(self._before)

    def _is_floor(self, cell: Cell) -> bool:
        rehearsal = self._host.rehearsal
        return rehearsal is None or not rehearsal.room.is_wall(cell)


class DummyTool(_RouteTool):
    cursor = Qt.CursorShape.SizeAllCursor
    _grip: Cell = (0, 0)

    def hint(self) -> str:
        return tr("Drag the dummy player, with its path. Right-click stands it still.")

    def press(self, pointer: Pointer) -> None:
        super().press(pointer)
        self._grip = self._host.dummy_cell
        self.move(pointer)

    def move(self, pointer: Pointer) -> None:
        if not self._is_floor(pointer.cell):
            return
        dx, dy = pointer.cell[0] - self._grip[0], pointer.cell[1] - self._grip[1]
        path = () if pointer.erasing else self._before
        shifted = tuple(filter(self._is_floor, ((x + dx, y + dy) for x, y in path)))
        self._host.set_route(shifted if len(shifted) > 1 else (pointer.cell,))


class PathTool(_RouteTool):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._stops: list[Cell] = []

    def hint(self) -> str:
        return tr("Drag to draw the dummy's path. Shift+click extends it, right-click removes it.")

    def press(self, pointer: Pointer) -> None:
        super().press(pointer)
        self._stops = list(self._before) if pointer.shift else []
        if pointer.erasing:
            self._host.set_route((self._host.dummy_cell,))
        self.move(pointer)

    def move(self, pointer: Pointer) -> None:
        is_far = not self._stops or dist(self._stops[-1], pointer.cell) >= _STRIDE
        if is_far and not pointer.erasing and self._is_floor(pointer.cell):
            self._stops.append(pointer.cell)

    def release(self, pointer: Pointer) -> None:
        stops, self._stops = self._stops, []
        if pointer.erasing or not stops:
            return
        if len(stops) > 2 and dist(stops[0], pointer.cell) <= _CLOSES_WITHIN:
            stops.append(stops[0])
        elif pointer.cell != stops[-1] and self._is_floor(pointer.cell):
            stops.append(pointer.cell)
        self._host.set_route(tuple(stops))

    def cancel(self) -> None:
        self._stops = []
        super().cancel()

    def paint(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        if self._stops and self.pointer:
            cells = (*self._stops, self.pointer.cell)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(round_pen(FRIEND, 2))
            painter.drawPolyline(QPolygonF([camera.cell_rect(cell).center() for cell in cells]))
