"""The fields of whatever is selected, or of the room when nothing is."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from editor.actions import Actions
from editor.documents.document import Change
from editor.vocabulary import help_for, word_for
from editor.widgets.common import ElidedLabel, button, column, framed, label, row, tooltip
from editor.widgets.forms.inputs import ChoiceInput, NumberInput, Option, TextInput
from editor.widgets.forms.model_form import add_field, field_grid
from editor.widgets.pictures import galaxy_options, sprite_icon
from editor.widgets.room.panels.monster_form import MonsterForm, RoundPreview
from editor.widgets.room.panels.palette import hiding_note
from editor.widgets.room.state import EditorState
from runtime.i18n import tr, trn
from runtime.levels.edit.groups import group_title, regroup
from runtime.levels.edit.selection import Selection, shift
from runtime.levels.edit.things import MonsterRef, placement_of, update_things
from runtime.levels.edit.types import (
    adopt_type,
    free_name,
    monsters_of_type,
    rename_type,
    set_type,
)
from runtime.levels.grid import SPAWN
from runtime.levels.room import Room
from runtime.levels.vocabulary import BonusType
from runtime.limits import MAX_STAT


class Inspector(QScrollArea):
    def __init__(self, state: EditorState, actions: Actions) -> None:
        super().__init__()
        self._state = state
        self._heading = ElidedLabel(role="strong")
        self.room = RoomSection(state, actions)
        self.place = PlaceSection(state)
        self.bonus = BonusSection(state)
        self.monsters = MonsterSection(state, actions)
        sections = (self.room, self.place, self.bonus, self.monsters)
        self.setWidget(
            framed(column(self._heading, *sections, None, margin=10, spacing=5), "panel")
        )
        self.setWidgetResizable(True)
        self.setMinimumWidth(300)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        state.changed.connect(self._follow)
        state.mine.changed.connect(self._follow_bestiary)
        self._follow(Change.ALL)

    def sizeHint(self) -> QSize:
        return QSize(340, 600)

    def _follow_bestiary(self) -> None:
        self._follow(Change.TYPES)

    def _follow(self, change: Change) -> None:
        # While dragging, the panel would only flicker and slow the stroke.
        if self._state.document.is_dragging or change in (Change.FILE | Change.HISTORY):
            return
        selection = self._state.document.selection
        self._heading.setText(_summary(selection))
        for section, is_shown in (
            (self.room, not selection),
            (self.place, bool(selection)),
            (self.bonus, bool(selection.bonuses)),
            (self.monsters, bool(selection.monsters)),
        ):
            section.setVisible(is_shown)
            if is_shown:
                section.refresh()


def _summary(selection: Selection) -> str:
    parts = [
        tr("Spawn") if marker.tile == SPAWN else tr("Exit") for marker in selection.markers[:2]
    ]
    if count := len(selection.monsters):
        parts.append(trn("{n} monster", "{n} monsters", count))
    if count := len(selection.bonuses):
        parts.append(trn("{n} bonus", "{n} bonuses", count))
    if count := len(selection.area):
        parts.append(trn("{n} cell", "{n} cells", count))
    return ", ".join(parts) or tr("Room")


class _Section(QWidget):
    def __init__(self, state: EditorState) -> None:
        super().__init__()
        self._state = state
        self._grid = field_grid()
        self.setLayout(self._grid)

    @property
    def _selection(self) -> Selection:
        return self._state.document.selection

    def refresh(self) -> None:
        raise NotImplementedError


class RoomSection(_Section):
    def __init__(self, state: EditorState, actions: Actions) -> None:
        super().__init__(state)
        self.name = TextInput()
        self.name.edited.connect(partial(self._set, tr("Rename the room"), "name"))
        self.galaxy = ChoiceInput(galaxy_options())
        self.galaxy.edited.connect(partial(self._set, tr("Change the galaxy"), "background"))
        self._size = label()
        size = framed(row(self._size, None, actions.push_button("room.resize", "flat")))
        add_field(self._grid, tr("Name"), self.name, 0)
        add_field(self._grid, tr("Galaxy"), self.galaxy, 1)
        add_field(self._grid, tr("Size"), size, 2)
        advice = tr("Pick a monster in the palette and click the map. Select one to edit it here.")
        self._grid.addLayout(column(8, label(advice, "muted", wrap=True)), 3, 0, 1, 4)

    def refresh(self) -> None:
        room = self._state.room
        self.name.show_values([room.name])
        self.galaxy.show_values([room.background])
        self._size.setText(f"{room.width} × {room.height}")

    def _set(self, title: str, key: str, value: str) -> None:
        self._state.document.edit(title, lambda room: room.changed(**{key: value}))
        self.refresh()


class PlaceSection(_Section):
    """Where the selection's top left corner lies."""

    def __init__(self, state: EditorState) -> None:
        super().__init__(state)
        self.axes = [NumberInput(-MAX_STAT, MAX_STAT, whole=True) for _ in range(2)]
        for axis, widget in enumerate(self.axes):
            # The 1 on the way to 12 would move cells over others.
            widget.setKeyboardTracking(False)
            widget.edited.connect(partial(self._move, axis))
            add_field(self._grid, tr("Row") if axis else tr("Column"), widget, 0, 2 * axis, 1)

    def refresh(self) -> None:
        for widget, value in zip(self.axes, self._selection.bounds(self._state.room), strict=False):
            widget.show_values([value])

    def _move(self, axis: int, value: int) -> None:
        if selection := self._selection:
            step = value - selection.bounds(self._state.room)[axis]
            dx, dy = (0, step) if axis else (step, 0)
            self._state.document.edit(tr("Move"), lambda room: shift(room, selection, dx, dy))
            self.refresh()


class BonusSection(_Section):
    def __init__(self, state: EditorState) -> None:
        super().__init__(state)
        self.type = ChoiceInput(
            [Option(each, word_for(each), help_for(each)) for each in BonusType]
        )
        self.type.edited.connect(self._set_type)
        add_field(self._grid, tr("Bonus"), self.type, 0)

    def refresh(self) -> None:
        bonuses = self._state.room.bonuses
        self.type.show_values([bonuses[each.index].type for each in self._selection.bonuses])

    def _set_type(self, bonus: BonusType) -> None:
        chosen = self._selection.bonuses
        self._state.document.edit(
            tr("Change the bonus"),
            lambda room: update_things(room, {b: {"type": bonus} for b in chosen}),
        )


class MonsterSection(_Section):
    def __init__(self, state: EditorState, actions: Actions) -> None:
        super().__init__(state)
        self.group = ChoiceInput()
        self.group.edited.connect(self._set_group)
        self.type = ChoiceInput()
        self.type.edited.connect(self._set_type)
        self.name = TextInput()
        self.name.edited.connect(self._rename)
        self.hiding = label(role="warning", wrap=True)
        self._renamed_to = ""
        self._sharing = label(role="muted", wrap=True)
        self.detach = button(tr("Make its own"), self._detach, "flat")
        self.detach.setToolTip(tooltip(tr("Give the selected monsters a copy of their type")))
        self.form = MonsterForm(state)
        self.type.setAccessibleName(tr("Type"))
        add_field(self._grid, tr("Group"), self.group, 0)
        add_field(
            self._grid,
            tr("Type"),
            framed(row(self.type, actions.tool_button("room.monsters"), spacing=2)),
            1,
        )
        sharing = row(self._sharing, self.detach)
        sharing.setStretch(0, 1)
        self._grid.addLayout(column(6, sharing), 2, 0, 1, 4)
        add_field(self._grid, tr("Name"), self.name, 3)
        self._grid.addLayout(
            column(self.hiding, self.form, 4, RoundPreview(state, self.form)), 4, 0, 1, 4
        )

    def refresh(self) -> None:
        state, room, chosen = self._state, self._state.room, self._selection.monsters
        names = self._names()
        images = state.document.images
        self.group.set_options([Option(n, group_title(room, n)) for n in range(len(room.groups))])
        self.group.show_values([monster.group for monster in chosen])
        types = state.monster_types().items()
        self.type.set_options([Option(n, n, icon=sprite_icon(t.sprite, images)) for n, t in types])
        self.type.show_values(names)
        self.name.show_values(names)
        self.name.setEnabled(len(names) == 1)
        hides = names == [self._renamed_to] and state.hides_bestiary_type(names[0])
        self.hiding.setVisible(hides)
        if hides:
            self.hiding.setText(hiding_note(names[0]))
        users = sum(len(monsters_of_type(room, name)) for name in names[:50])
        self._sharing.setText(
            trn(
                "The fields below apply to {n} monster.",
                "The fields below apply to {n} monsters.",
                users,
            )
        )
        self.detach.setVisible(users > len(chosen))
        self.form.show_types(names)

    def _names(self) -> list[str]:
        room = self._state.room
        return list(dict.fromkeys(placement_of(room, m).type for m in self._selection.monsters))

    def _edit(self, title: str, change: Callable[[Room], Room]) -> None:
        self._state.document.edit(title, change)
        if self._selection.monsters:
            self.refresh()

    def _set_group(self, group: int) -> None:
        chosen = self._selection.monsters

        def change(room: Room) -> tuple[Room, Selection]:
            room = regroup(room, chosen, group)
            total = len(room.groups[group].monsters)
            moved = frozenset(MonsterRef(group, n) for n in range(total - len(chosen), total))
            return room, Selection(things=moved)

        if any(monster.group != group for monster in chosen):
            self._state.document.edit(tr("Move to another group"), change, group=group)

    def _set_type(self, wanted: str) -> None:
        def change(room: Room) -> Room:
            name = wanted
            if name not in room.monsters:
                room, name = adopt_type(room, self._state.bestiary, wanted)
            return update_things(room, {m: {"type": name} for m in self._selection.monsters})

        self._edit(tr("Change the type"), change)

    def _rename(self, name: str) -> None:
        if names := self._names():
            self._renamed_to = name.strip()
            self._edit(tr("Rename the type"), lambda room: rename_type(room, names[0], name))

    def _detach(self) -> None:
        def change(room: Room) -> Room:
            for old in self._names():
                new = free_name(room.monsters, old)
                movers = set(monsters_of_type(room, old)) & self._selection.things
                room = set_type(room, new, room.monsters[old])
                room = update_things(room, {monster: {"type": new} for monster in movers})
            return room

        self._edit(tr("Copy the type"), change)
