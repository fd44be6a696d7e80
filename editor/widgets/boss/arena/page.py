"""The inspector's page for the arena: a disc, a drawn map or a schematic's floor."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from editor.jobs import run_job
from editor.settings import Settings
from editor.widgets.boss.pages import Page
from editor.widgets.boss.state import BossState
from editor.widgets.boss.subject import Subject
from editor.widgets.common import ElidedLabel, allow, ask, button, column, row, show_error
from editor.widgets.forms.inputs import ChoiceInput, NumberInput, Option
from editor.widgets.forms.model_form import add_field, field_grid
from runtime.formats.grounds import read_ground
from runtime.i18n import mark, tr
from runtime.levels.arena import Arena, Ground, Pillars
from runtime.levels.edit import arena as arenas
from runtime.levels.fields import KeyPath
from runtime.limits import MAX_ARENA_RADIUS, MAX_ROOM_SIDE, MAX_SCHEMATIC_SIDE

_SMALLEST_MAP = 3


class ArenaKind(Enum):
    DISC = auto()
    MAP = auto()
    SCHEMATIC = auto()

    @classmethod
    def of(cls, arena: Arena) -> "ArenaKind":
        return cls.DISC if arena.is_disc else cls.SCHEMATIC if arena.schematic else cls.MAP


_TITLES = {
    ArenaKind.DISC: mark("A disc"),
    ArenaKind.MAP: mark("A drawn map"),
    ArenaKind.SCHEMATIC: mark("A schematic's floor"),
}
_ADVICE = {
    ArenaKind.DISC: mark("Make it a drawn map to draw walls on it."),
    ArenaKind.MAP: mark("Draw walls with the brush. Drag the spawn or the boss to move it."),
    ArenaKind.SCHEMATIC: mark(
        "The walls follow the schematic each time it is saved. "
        "Drag the spawn or the boss to move it."
    ),
}


class ArenaPage(Page):
    model = Arena

    def __init__(self, state: BossState, subject: Subject) -> None:
        super().__init__(state, subject, ["pillars"])
        self.kind = ChoiceInput([Option(kind, tr(title)) for kind, title in _TITLES.items()])
        self.kind.edited.connect(self._set_kind)
        self.radius = NumberInput(arenas.SMALLEST_RADIUS, MAX_ARENA_RADIUS)
        self.radius.edited.connect(lambda value: self._edit(("radius",), lambda _: value))
        self.sides = [NumberInput(_SMALLEST_MAP, MAX_ROOM_SIDE, whole=True) for _ in range(2)]
        self.floor = NumberInput(0, MAX_SCHEMATIC_SIDE - 1, whole=True)
        self.floor.edited.connect(self._set_floor)
        self.file_name = ElidedLabel()
        self.edit_button = button(tr("Edit the schematic"), self._open, glyph="cube-outline")
        another = button(tr("Another file…"), self._choose, glyph="folder-open-outline")

        kind, disc, drawn, linked = (field_grid() for _ in range(4))
        add_field(kind, tr("Arena"), self.kind, 0)
        add_field(disc, tr("Radius"), self.radius, 0)
        add_field(linked, tr("File"), self.file_name, 0)
        add_field(linked, tr("Floor layer"), self.floor, 1)
        for axis, side in enumerate(self.sides):
            side.edited.connect(self._resize)
            add_field(drawn, tr("Height") if axis else tr("Width"), side, 0, 2 * axis, 1)
        for number in (self.radius, self.floor, *self.sides):
            # The 4 on the way to 40 would cut most of the arena off.
            number.setKeyboardTracking(False)
        self._parts = {kind: QWidget() for kind in ArenaKind}
        layouts = disc, drawn, column(linked, row(self.edit_button, another), spacing=5)
        for part, layout in zip(self._parts.values(), layouts, strict=True):
            part.setLayout(layout)
        self._column.insertLayout(0, column(kind, *self._parts.values(), spacing=5))

    def refresh(self) -> None:
        arena: Arena = self.part
        room, kind, ground = self._state.room, ArenaKind.of(arena), arena.ground
        self.kind.show_values([kind])
        self.radius.show_values([arenas.radius_of(arena)])
        for side, cells in zip(self.sides, (room.width, room.height), strict=True):
            side.show_values([cells])
        self.floor.setMaximum(max(ground.layers - 1 if ground else 0, arena.floor))
        self.floor.show_values([arena.floor])
        self.file_name.setText(arena.schematic or "")
        is_there = ground is not None and (ground.layers > 1 or not ground.fault)
        allow(self.edit_button, None if is_there else tr("The schematic cannot be read."))
        for each, part in self._parts.items():
            part.setVisible(each is kind)
        self.form.setVisible(kind is ArenaKind.DISC)
        self._note.setText(tr(_ADVICE[kind]))
        super().refresh()

    def _starters(self) -> dict[KeyPath, Callable[[], object]]:
        return {("pillars",): lambda: Pillars(radius=max(2, arenas.radius_of(self.part) * 2 // 3))}

    def _set_kind(self, kind: ArenaKind) -> None:
        if kind is ArenaKind.SCHEMATIC:
            self._choose()
        else:
            set_kind(self, self._state, kind)
        self.refresh()

    def _set_floor(self, floor: float) -> None:
        title = tr("Change “{field}”", field=tr("Floor layer"))
        self._state.set_value(title, ("arena", "floor"), round(floor), merge="floor")

    def _resize(self) -> None:
        rows = arenas.resize(self.part.rows(), *(round(side.value()) for side in self.sides))
        self._state.set_value(tr("Resize"), ("arena", "map"), rows)

    def _open(self) -> None:
        self._subject.open_requested.emit(Path(self.part.ground.path))

    def _choose(self) -> None:
        filters = tr("Schematics") + " (*.schem *.litematic *.nbt *.schematic)"
        folder = str(Settings().folder())
        if name := QFileDialog.getOpenFileName(self, tr("Choose the arena"), folder, filters)[0]:
            run_job(self, partial(read_ground, Path(name)), partial(self._take, self._state.boss))

    def _take(self, boss: object, ground: Ground) -> None:
        title, name = tr("Take the arena from a schematic"), Path(ground.path).name
        if ground.fault:
            show_error(self, tr("The schematic cannot be an arena"), f"{name}: {ground.fault}")
        elif boss is self._state.boss:  # Another tab may have come to the front meanwhile.
            arena = Arena(schematic=name, floor=ground.floor, ground=ground)
            self._state.set_value(title, ("arena",), arena)


def set_kind(parent: QWidget, state: BossState, kind: ArenaKind) -> None:
    """Makes the arena a drawn map or a disc."""
    arena = state.boss.arena
    if kind is ArenaKind.MAP and arena.map is None:
        state.set_value(tr("Make the arena a map"), ("arena",), arenas.as_map(arena))
    elif kind is ArenaKind.DISC and not arena.is_disc:
        title, disc = tr("Make the arena a disc"), arenas.as_disc(arena)
        text = tr(
            "A disc replaces the walls that were drawn, and moves the spawn and the boss back."
        )
        loses_nothing = arena.map in (None, disc.rows())
        if loses_nothing or ask(parent, title, text, tr("Discard the drawing")) == 0:
            state.set_value(title, ("arena",), disc)
