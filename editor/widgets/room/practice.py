"""Sets up a practice run: from any group or cell, slowed or invulnerable."""

from collections.abc import Callable
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QCheckBox, QWidget

from editor.documents.document import RoomDocument
from editor.painting.areas import paint_preview
from editor.painting.camera import Camera
from editor.painting.overlays import paint_tag
from editor.painting.sprites import MONSTER_SIZE, draw_sprite
from editor.settings import Settings
from editor.tools.base import Pointer, Tool
from editor.widgets.common import allow, button, framed, label, literal, row
from editor.widgets.dialog import Dialog
from editor.widgets.forms.inputs import ChoiceInput, Option
from editor.widgets.forms.model_form import add_field, field_grid
from editor.widgets.room.state import EditorState
from runtime.engine.replay import Practice
from runtime.i18n import tr
from runtime.levels.area import Area
from runtime.levels.edit.groups import group_title
from runtime.levels.fields import Cell
from runtime.levels.room import Room

_SPEEDS = (100, 75, 50, 25)


class PracticeDialog(Dialog):
    PICK = 2
    """Its result when the user wants to pick the cell on the map."""

    def __init__(self, parent: QWidget, room: Room, last: Practice, cell: Cell | None) -> None:
        """`cell` is the one picked last, whether or not `last` starts there."""
        super().__init__(parent, tr("Practice"), tr("Start practice"))
        self._has_spawn = bool(room.spawns)
        groups = [Option(n, group_title(room, n)) for n in range(len(room.groups))]
        self.group = ChoiceInput(groups or [Option(0, tr("No groups yet"))])
        self.group.show_values([last.first_group])
        starts = [Option(None, tr("The spawn"))]
        if cell is not None:
            starts.append(Option(cell, tr("Cell {x}, {y}", x=cell[0], y=cell[1])))
        self.start = ChoiceInput(starts)
        self.start.show_values([last.start])
        self.start.edited.connect(self._check)
        self.pick = button(tr("Pick on the map"), lambda: self.done(self.PICK), glyph="crosshairs")
        self.speed = ChoiceInput([Option(n, tr("{percent}%", percent=n)) for n in _SPEEDS])
        self.speed.show_values([last.speed])
        self.invulnerable = QCheckBox(literal(tr("Invulnerable")))
        self.invulnerable.setChecked(last.invulnerable)
        self.start.setMinimumWidth(150)
        grid = field_grid()
        add_field(grid, tr("From group"), self.group, 0)
        add_field(grid, tr("Start at"), framed(row(self.start, self.pick)), 1)
        add_field(grid, tr("Speed"), self.speed, 2)
        grid.addWidget(self.invulnerable, 3, 1, 1, 3)
        note = label(tr("Practice is never a proof. Clear a test to submit."), "muted", wrap=True)
        self.set_content(grid, 2, note)
        self._check()

    @property
    def practice(self) -> Practice:
        return Practice(
            first_group=self.group.value(),
            start=self.start.value(),
            invulnerable=self.invulnerable.isChecked(),
            speed=self.speed.value(),
        )

    def _check(self) -> None:
        has_start = self._has_spawn or self.start.value() is not None
        allow(self.confirm, None if has_start else tr("Place the spawn, or pick a cell."))


class PickStart(Tool):
    """Waits for a click on the floor. The right button gives up."""

    cursor = Qt.CursorShape.PointingHandCursor
    erases = True

    def __init__(self, state: EditorState, done: Callable[[Cell | None], None]) -> None:
        super().__init__(state.surface)
        self._state = state
        self._before: Tool = state.tool._before if isinstance(state.tool, PickStart) else state.tool
        self._done = done

    def hint(self) -> str:
        return tr("Click the cell where practice starts. Esc goes back.")

    def release(self, pointer: Pointer) -> None:
        if pointer.erasing:
            self.finish(None)
        elif not self._state.room.is_wall(pointer.cell):
            self.finish(pointer.cell)

    def finish(self, cell: Cell | None) -> None:
        self._state.use(self._before)
        self._done(cell)

    def paint(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        if self.pointer is not None:
            cell = self.pointer.cell
            is_wall = self._state.room.is_wall(cell)
            paint_preview(painter, camera, viewport, Area.of_cells([cell]), is_wall)
            if not is_wall:
                centre = camera.cell_rect(cell).center()
                draw_sprite(painter, "player", centre, camera.scale * MONSTER_SIZE)
            text = tr("Practice cannot start in a wall") if is_wall else tr("Start here")
            paint_tag(painter, camera, viewport, cell, text, below=True)


class PracticeSetup(QObject):
    """Speed and invulnerability are kept for good. The group and the cell belong to a room."""

    requested = Signal(object)

    def __init__(self, parent: QWidget, state: EditorState, settings: Settings) -> None:
        super().__init__(parent)
        self._parent = parent
        self._state = state
        self._settings = settings
        self._cells: WeakKeyDictionary[RoomDocument, tuple[Cell, bool]] = WeakKeyDictionary()
        """The cell picked in each room, and whether practice starts there."""

    def open(self) -> None:
        document, settings = self._state.document, self._settings
        cell, is_used = self._cells.get(document, (None, False))
        if cell is not None and document.room.is_wall(cell):
            cell = None
        last = Practice(
            first_group=document.group,
            start=cell if is_used else None,
            invulnerable=settings.flag("practice/invulnerable"),
            speed=next((n for n in _SPEEDS if str(n) == settings.text("practice/speed")), 100),
        )
        dialog = PracticeDialog(self._parent, document.room, last, cell)
        dialog.finished.connect(lambda result: self._finish(result, dialog.practice))
        dialog.open()

    def _finish(self, result: int, practice: Practice) -> None:
        if result == PracticeDialog.DialogCode.Rejected:
            return
        document = self._state.document
        self._settings.put("practice/invulnerable", practice.invulnerable)
        self._settings.put("practice/speed", str(practice.speed))
        document.select(document.selection, practice.first_group)
        if document in self._cells:
            self._cells[document] = self._cells[document][0], practice.start is not None
        if result == PracticeDialog.PICK:
            self._state.use(PickStart(self._state, self._take_cell))
        else:
            self.requested.emit(practice)

    def _take_cell(self, cell: Cell | None) -> None:
        if cell is not None:
            self._cells[self._state.document] = cell, True
        # Once the canvas is done with the click.
        QTimer.singleShot(0, self, self.open)
