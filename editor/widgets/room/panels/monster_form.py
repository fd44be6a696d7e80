"""Every field of one or more monster types."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QSlider, QWidget

from editor.documents.bestiary import copy_type
from editor.documents.document import Change
from editor.widgets.common import ElidedLabel, column, label, row, tooltip
from editor.widgets.forms.inputs import ChoiceInput, Option, PictureInput
from editor.widgets.forms.model_form import ModelForm, Update
from editor.widgets.monsters.sprite_picker import SpritePicker, sprite_title
from editor.widgets.pictures import sprite_icon
from editor.widgets.room.state import EditorState, Home
from runtime.engine.numbers.units import MILLI
from runtime.formats.images import Images
from runtime.i18n import tr
from runtime.levels.edit.types import Bestiary, adopt_type, free_name, set_type
from runtime.levels.edit.values import value_at, with_value
from runtime.levels.fields import KeyPath
from runtime.levels.monster import Children, MonsterType
from runtime.levels.room import Room
from runtime.modes.dungeon.scaling import scaled_attack, scaled_life

_LAST_ROUND_SHOWN = 20
_USUAL_CHILD = "mite"


class MonsterForm(QWidget):
    shown = Signal()
    copied = Signal(str)
    """A preset was edited, and this is the name of the room's copy."""

    def __init__(self, state: EditorState) -> None:
        super().__init__()
        self._state = state
        self._names: Sequence[str] = ()
        self._home = Home.ROOM
        self._sprite = PictureInput()
        self._sprite.opened.connect(self._pick_sprite)
        self._child = ChoiceInput()
        self.fields = ModelForm(
            MonsterType,
            {("sprite",): self._sprite, ("children", "type"): self._child},
            {("children",): self._first_children},
        )
        self.fields.edited.connect(self._edit)
        advice = tr(
            "Its phases set how it moves and attacks. Change them in the boss's own file, "
            "then place it again."
        )
        self._boss_note = label(advice, "muted", wrap=True)
        self.setLayout(column(self._boss_note, self.fields))
        state.changed.connect(self._follow)
        state.mine.changed.connect(self._refresh)

    @property
    def types(self) -> list[MonsterType]:
        defined = self._state.types_in(self._home)
        return [defined[name] for name in self._names if name in defined]

    def show_types(self, names: Sequence[str], home: Home = Home.ROOM) -> None:
        if (list(names), home) != (list(self._names), self._home):
            self._names, self._home = names, home
            self._refresh()

    def _follow(self, change: Change) -> None:
        if change & Change.TYPES:
            self._refresh()

    def _refresh(self) -> None:
        if types := self.types:
            sprite, images = types[0].sprite, self._state.document_of(self._home).images
            self._sprite.set_options(
                [Option(sprite, sprite_title(sprite), icon=sprite_icon(sprite, images))]
            )
            self._child.set_options([Option(name, name) for name in self._possible_children()])
            self.fields.show_values(types)
            self._boss_note.setVisible(any(each.fight for each in types))
            self.shown.emit()

    def _pick_sprite(self) -> None:
        picker = SpritePicker(
            self.window(), self._sprite.value() or "", self._state.document.images
        )
        picker.chosen.connect(self._set_sprite)
        picker.open()

    def _set_sprite(self, name: str, images: Images) -> None:
        self._state.document_of(self._home).add_images(images)
        self._edit(("sprite",), lambda _: name)

    def _possible_children(self) -> list[str]:
        state = self._state
        types = state.bestiary if self._home is Home.MINE else state.monster_types()
        return [n for n, each in types.items() if not each.children and n not in self._names]

    def _first_children(self) -> Children:
        possible = self._possible_children() or [_USUAL_CHILD]
        return Children(type=_USUAL_CHILD if _USUAL_CHILD in possible else possible[0])

    def _edit(self, path: KeyPath, update: Update) -> None:
        if not self.types:
            return
        state, home, shown = self._state, self._home, self._names[0]
        is_preset = home is Home.PRESETS
        names = tuple(self._names)
        old = value_at(self.types[0], path)
        if is_preset:
            if update(old) == old:
                return
            names = (free_name({**state.mine.types, **state.room.monsters}, shown),)

        def change(room: Room) -> Room:
            if is_preset:
                room = copy_type(room, state.types_in(home), shown, names[0])
            return _edited(names, state.bestiary, path, update, room)

        title = tr("Edit {monster}", monster=names[0]) if len(names) == 1 else tr("Edit monsters")
        is_number = isinstance(old, int | float) and path != ("boss",)
        # Two edits with one of the other document between them stay two steps.
        other = state.document if home is Home.MINE else state.mine.document
        merge = (names, path, other.undo_stack.index()) if is_number else None
        # Showing the unchanged preset again would undo what is being typed.
        self._names = () if is_preset else self._names
        is_done = state.document_of(home).edit(title, change, merge=merge)
        if is_done and is_preset:
            self.copied.emit(names[0])
        elif not is_done:
            self._names = self._names or [shown]
            self._refresh()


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


class RoundSlider(QWidget):
    def __init__(self, state: EditorState) -> None:
        super().__init__()
        self._state = state
        self._round = label(role="muted")
        self._round.setMinimumWidth(76)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(1, _LAST_ROUND_SHOWN)
        self.slider.setPageStep(1)
        self.slider.setAccessibleName(tr("Round"))
        self.slider.setToolTip(tooltip(tr("See how later rounds strengthen monsters")))
        self.slider.valueChanged.connect(state.set_round)
        self.setLayout(row(self._round, self.slider))
        state.view_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        with QSignalBlocker(self.slider):
            self.slider.setValue(self._state.round)
        self._round.setText(tr("Round {round}", round=self._state.round))


class RoundPreview(QWidget):
    """A slider over the rounds, and what they make of the attack and life in a form."""

    def __init__(self, state: EditorState, form: MonsterForm) -> None:
        super().__init__()
        self._state = state
        self._form = form
        self.scaled = ElidedLabel()
        self.setLayout(column(RoundSlider(state), self.scaled, spacing=2))
        form.shown.connect(self._refresh)
        state.view_changed.connect(self._refresh)
        state.standing_changed.connect(self._refresh)

    def _refresh(self) -> None:
        round, ruleset, types = self._state.round, self._state.standing.ruleset, self._form.types
        if types:
            attack = _span([scaled_attack(each, ruleset, round) for each in types])
            life = _span([scaled_life(each, ruleset, round) for each in types])
            self.scaled.setText(tr("Attack {attack}, life {life}", attack=attack, life=life))


def _span(thousandths: list[int]) -> str:
    ends = dict.fromkeys([min(thousandths), max(thousandths)])
    return " – ".join(f"{end / MILLI:.3f}".rstrip("0").rstrip(".") for end in ends)
