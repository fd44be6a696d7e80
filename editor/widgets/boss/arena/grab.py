"""The boss designer's usual tool: it drags a handle, the spawn or the boss, or else the dummy."""

from dataclasses import dataclass, field

from PySide6.QtCore import QLineF, QPointF, QRect, Qt
from PySide6.QtGui import QColor, QPainter

from editor.painting.camera import Camera
from editor.tools.base import Pointer, Tool
from editor.widgets.boss.arena import guides
from editor.widgets.boss.arena.canvas import ArenaCanvas
from editor.widgets.boss.arena.handles import (
    Fall,
    Handle,
    Look,
    attack_handles,
    disc_handle,
    marks_on,
    offset_from,
)
from editor.widgets.boss.preview.controller import Preview
from editor.widgets.boss.state import BossState
from runtime.engine.numbers.units import CELL_SHIFT
from runtime.i18n import tr
from runtime.levels.edit.arena import MARKERS, put_marker, radius_of, tile_at
from runtime.levels.edit.boss import set_field
from runtime.levels.edit.values import value_at
from runtime.levels.fields import KeyPath, plain_number
from runtime.levels.fight import Attack
from runtime.levels.grid import WALL, Rows
from runtime.levels.vocabulary import Aim

_REACH = 9
"""Pixels within which the mouse is on a handle."""


@dataclass
class _Drag:
    handle: Handle
    part: KeyPath
    before: Attack | None
    value: object = None
    step: object = field(default_factory=object)
    """The merge key that makes the whole drag one undo step."""


class Grab(Tool):
    cursor = Qt.CursorShape.ArrowCursor
    erases = True

    def __init__(self, state: BossState, canvas: ArenaCanvas, preview: Preview) -> None:
        super().__init__(canvas.surface)
        self._state = state
        self._canvas = canvas
        self._preview = preview
        self._drag: _Drag | None = None
        self._marker = ""
        self._lent: Tool | None = None
        canvas.mouse_moved.connect(self._follow_mouse)

    def hint(self) -> str:
        return tr("Drag a handle, with Shift for fine steps. Anywhere else, drag the dummy.")

    def handles(self) -> list[Handle]:
        boss_cell, arena = self._canvas.boss_cell, self._state.boss.arena
        if boss_cell is None or self._preview.is_playing:
            return []
        if fall := self._fall():
            return [*attack_handles(fall)]
        return [disc_handle(radius_of(arena), boss_cell)] if arena.is_disc else []

    def press(self, pointer: Pointer) -> None:
        handle, attack, rows = self._under_mouse(), self._attack, self._movable_rows()
        boss_cell, tile = self._canvas.boss_cell, rows and tile_at(rows, pointer.cell)
        is_on_dummy = pointer.cell == self._preview.dummy_cell
        if pointer.erasing and attack and handle and handle.look is Look.POINT:
            kept = tuple(p for n, p in enumerate(attack.points) if n != handle.field[1])
            self._set(tr("Remove a point"), self._path, ("points",), kept)
        elif pointer.erasing:
            return
        elif handle:
            self._drag = _Drag(handle, self._path, attack)
        elif pointer.control and attack and attack.aim is Aim.FIXED and boss_cell:
            points = (*attack.points, offset_from(boss_cell, self._mouse))
            self._set(tr("Add a point"), self._path, ("points",), points)
        elif tile in MARKERS and (self._canvas.is_arena_chosen or not is_on_dummy):
            self._marker = str(tile)
        else:
            self._lent = self._preview.tools["dummy"]
            self._lent.press(pointer)

    def move(self, pointer: Pointer) -> None:
        if self._lent:
            self._lent.move(pointer)
        elif self._marker and (rows := self._movable_rows()):
            # A marker clears a drawn wall, but not a schematic's.
            is_free = self._state.boss.arena.map or tile_at(rows, pointer.cell) != WALL
            if is_free:
                self._canvas.surface.show_draft(put_marker(rows, self._marker, pointer.cell))

    def release(self, pointer: Pointer) -> None:
        drag, lent, marker = self._let_go()
        if lent:
            lent.release(pointer)
        elif marker:
            self.surface.finish(tr("Move"))
        elif drag and drag.handle.look is Look.DISC and drag.value is not None:
            self._set(_title(drag.handle), ("arena",), drag.handle.field, drag.value)

    def cancel(self) -> None:
        drag, lent, marker = self._let_go()
        if lent:
            lent.cancel()
        elif marker:
            self.surface.abandon()
        elif drag and drag.handle.look is not Look.DISC and drag.value is not None:
            self._state.set_value(_title(drag.handle), drag.part, drag.before, drag.step)

    def paint_guides(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        """A layer, so that the attack stays in view whatever the tool."""
        if not self._preview.is_playing and (fall := self._fall()):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            guides.paint_attack(painter, camera, fall)

    def paint(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        drag, boss_cell = self._drag, self._canvas.boss_cell
        hot = drag.handle if drag else None if self._lent else self._under_mouse()
        if drag and boss_cell and drag.handle.look is Look.DISC and isinstance(drag.value, float):
            guides.paint_circle(painter, camera, boss_cell, drag.value, QColor("white"))
        for handle in self.handles():
            is_hot = hot is not None and handle.field == hot.field
            guides.paint_handle(painter, camera, handle, is_hot)
            if is_hot or handle.look in (Look.BAND, Look.DISC):
                at = self._mouse if is_hot and drag else handle.at
                near, leftwards = guides.on_screen(camera, at), handle.field[-1] == "within"
                guides.paint_tag(painter, viewport, near, self._tag(handle), leftwards)

    @property
    def _attack(self) -> Attack | None:
        state = self._state
        return None if state.attack is None else value_at(state.boss, self._path)

    @property
    def _path(self) -> KeyPath:
        return "phases", self._state.phase, "attacks", self._state.attack or 0

    @property
    def _mouse(self) -> QPointF:
        return self._canvas.camera.to_world(self._canvas.mouse or QPointF())

    def _movable_rows(self) -> Rows | None:
        """The arena's map, if its spawn and boss can be moved."""
        arena = self._state.boss.arena
        return None if arena.is_disc or arena.is_missing else arena.rows()

    def _fall(self) -> Fall | None:
        """The preview's own marks while it warns of the attack; else where it would fall now."""
        attack, home, rehearsal = self._attack, self._canvas.boss_cell, self._preview.rehearsal
        if attack is None or home is None:
            return None
        at, laid = home, []
        if rehearsal and (boss := rehearsal.boss):
            at = boss.x >> CELL_SHIFT, boss.y >> CELL_SHIFT
            starts = {use.start for use in rehearsal.uses if use.attack == self._state.attack}
            own = (each for each in rehearsal.session.world.hazards if each.owner == boss.id)
            laid = [each for each in own if each.start in starts]
        return Fall(attack, laid or marks_on(attack, home, self._preview.dummy_cell, at), at, home)

    def _tag(self, handle: Handle) -> str:
        attack, drag = self._attack, self._drag
        if attack is None:
            value = (drag and drag.value) or radius_of(self._state.boss.arena)
        else:
            value = value_at(attack, handle.field)
        unit = "°" if handle.field[-1] in ("angle", "rotation") else ""
        shown = plain_number(value) if isinstance(value, float) else value
        return f"{handle.title}  {shown}{unit}"

    def _under_mouse(self) -> Handle | None:
        mouse, camera = self._canvas.mouse, self._canvas.camera
        if mouse is None:
            return None

        def gap(handle: Handle) -> float:
            return QLineF(mouse, guides.on_screen(camera, handle.at)).length()

        return min((each for each in self.handles() if gap(each) <= _REACH), key=gap, default=None)

    def _follow_mouse(self, is_fine: bool) -> None:
        """The canvas tells a tool only of whole cells, which is too coarse for a handle."""
        if drag := self._drag:
            value = drag.handle.value_at(self._mouse, is_fine)
            # The disc waits for the release: the map would change size under the mouse.
            if value != drag.value and drag.handle.look is not Look.DISC:
                self._set(_title(drag.handle), drag.part, drag.handle.field, value, drag.step)
            drag.value = value

    def _set(
        self, title: str, part: KeyPath, field: KeyPath, value: object, merge: object = None
    ) -> None:
        self._state.edit(title, lambda boss: set_field(boss, part, field, value), merge)

    def _let_go(self) -> tuple[_Drag | None, Tool | None, str]:
        held = self._drag, self._lent, self._marker
        self._drag, self._lent, self._marker = None, None, ""
        return held


def _title(handle: Handle) -> str:
    return tr("Change “{field}”", field=handle.title)
