"""Every field of one or more of a room's monster types."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QSlider, QWidget

from editor.documents.document import Change
from editor.widgets.common import ElidedLabel, column, label, row, tooltip
from editor.widgets.forms.inputs import ChoiceInput, Option
from editor.widgets.forms.model_form import ModelForm, Update
from editor.widgets.pictures import sprite_icon
from editor.widgets.room.state import EditorState
from runtime.engine.units import MILLI
from runtime.formats.images import image_names
from runtime.i18n import tr
from runtime.levels.art import SPRITES
from runtime.levels.edit.types import Bestiary, adopt_type, set_type
from runtime.levels.edit.values import value_at, with_value
from runtime.levels.fields import KeyPath
from runtime.levels.monster import Children, MonsterType
from runtime.levels.room import Room
from runtime.modes.dungeon.scaling import scaled_attack, scaled_life

_LAST_ROUND_SHOWN = 20
_USUAL_CHILD = "mite"


class MonsterForm(QWidget):
    def __init__(self, state: EditorState) -> None:
        super().__init__()
        self._state = state
        self._names: Sequence[str] = ()
        self._sprite = ChoiceInput()
        self._child = ChoiceInput()
        self.fields = ModelForm(
            MonsterType,
            {("sprite",): self._sprite, ("children", "type"): self._child},
            {("children",): self._first_children},
        )
        self.fields.edited.connect(self._edit)
        self.setLayout(column(self.fields, 4, RoundPreview(state, self)))
        state.changed.connect(self._follow)

    @property
    def types(self) -> list[MonsterType]:
        defined = self._state.room.monsters
        return [defined[name] for name in self._names if name in defined]

    def show_types(self, names: Sequence[str]) -> None:
        if list(names) != list(self._names):
            self._names = names
            self._follow(Change.TYPES)
            self._state.view_changed.emit()

    def _follow(self, change: Change) -> None:
        if change & Change.TYPES and self.types:
            images = self._state.document.images
            sprites = dict.fromkeys([*SPRITES, *image_names(self._state.room), *images])
            self._sprite.set_options([Option(s, s, icon=sprite_icon(s, images)) for s in sprites])
            self._child.set_options([Option(name, name) for name in self._possible_children()])
            self.fields.show_values(self.types)

    def _possible_children(self) -> list[str]:
        types = self._state.monster_types()
        return [n for n, each in types.items() if not each.children and n not in self._names]

    def _first_children(self) -> Children:
        possible = self._possible_children() or [_USUAL_CHILD]
        return Children(type=_USUAL_CHILD if _USUAL_CHILD in possible else possible[0])

    def _edit(self, path: KeyPath, update: Update) -> None:
        names = tuple(self._names)
        change = partial(_edited, names, self._state.bestiary, path, update)
        title = tr("Edit {monster}", monster=names[0]) if len(names) == 1 else tr("Edit monsters")
        is_number = isinstance(value_at(self.types[0], path), int | float) and path != ("boss",)
        if not self._state.document.edit(title, change, merge=(names, path) if is_number else None):
            self._follow(Change.TYPES)


def _edited(
    names: Sequence[str], bestiary: Bestiary, path: KeyPath, update: Update, room: Room
) -> Room:
    for name in names:
        old = room.monsters[name]
        new = with_value(old, path, update(value_at(old, path)))
        if new.children and new.children.type not in room.monsters:
            room, _ = adopt_type(room, bestiary, new.children.type)
        room = set_type(room, name, new)
    return room


class RoundPreview(QWidget):
    """A slider over the rounds, and what they make of a type's attack and life."""

    def __init__(self, state: EditorState, form: MonsterForm) -> None:
        super().__init__()
        self._state = state
        self._form = form
        self._round = label(role="muted")
        self._round.setMinimumWidth(76)
        self.scaled = ElidedLabel()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(1, _LAST_ROUND_SHOWN)
        self.slider.setPageStep(1)
        self.slider.setToolTip(tooltip(tr("See how later rounds strengthen it")))
        self.slider.valueChanged.connect(state.set_round)
        self.setLayout(column(row(self._round, self.slider), self.scaled, spacing=2))
        state.changed.connect(self._refresh)
        state.view_changed.connect(self._refresh)

    def _refresh(self) -> None:
        round, ruleset, types = self._state.round, self._state.standing.ruleset, self._form.types
        with QSignalBlocker(self.slider):
            self.slider.setValue(round)
        self._round.setText(tr("Round {round}", round=round))
        if types:
            attack = _span([scaled_attack(each, ruleset, round) for each in types])
            life = _span([scaled_life(each, ruleset, round) for each in types])
            self.scaled.setText(tr("Attack {attack}, life {life}", attack=attack, life=life))


def _span(thousandths: list[int]) -> str:
    ends = dict.fromkeys([min(thousandths), max(thousandths)])
    return " – ".join(f"{end / MILLI:.3f}".rstrip("0").rstrip(".") for end in ends)
