"""The inspector's pages: a form for each kind of part that a boss has."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar

from PySide6.QtWidgets import QWidget

from editor.widgets.boss.state import BossState
from editor.widgets.boss.subject import Subject
from editor.widgets.boss.worth import worth
from editor.widgets.common import column, label
from editor.widgets.forms.inputs import (
    ChoiceInput,
    Input,
    NumberInput,
    Option,
    PictureInput,
    TextInput,
)
from editor.widgets.forms.model_form import ModelForm, Update, add_field, field_grid
from editor.widgets.monsters.sprite_picker import SpritePicker, sprite_title
from editor.widgets.pictures import galaxy_options, sprite_icon
from runtime.formats.images import Images
from runtime.i18n import mark, tr
from runtime.levels.boss import Boss, Rarity
from runtime.levels.edit import boss as edits
from runtime.levels.edit.values import value_at
from runtime.levels.fields import KeyPath, Model
from runtime.levels.fight import (
    MEASURES,
    Attack,
    Minion,
    Phase,
    Shape,
    Summon,
    attack_title,
    phase_title,
)
from runtime.levels.summoning import LootKind
from runtime.levels.vocabulary import Aim, Choice
from runtime.limits import MAX_ATTACKS, MAX_MARKS, MAX_PHASES

_TITLES: dict[KeyPath, str] = {
    ("lead",): mark("Seconds ahead"),
    ("points",): mark("Cells from the boss"),
    ("tributes",): mark("Tributes"),
    ("rarities",): mark("Rarities"),
}
_LIMITS: dict[KeyPath, int] = {
    **{(key,): MAX_MARKS for key in ("lead", "points")},
    **{(key,): MAX_PHASES for key in ("tributes", "rarities")},
    **{(key,): MAX_ATTACKS for key in ("minions", "loot")},
    ("tributes", "minions"): MAX_ATTACKS,
}
_ATTACK_ORDER = (
    *("name", "shape", "aim", "lead", "points", "when", "warning", "damage", "cooldown", "repeat"),
    *("interval", "turn", "stagger", "weight"),
)


class Page(QWidget):
    """A form for the part at `path`."""

    model: ClassVar[type[Model]] = Boss

    def __init__(
        self, state: BossState, subject: Subject, keys: Sequence[str] | None = None, note: str = ""
    ) -> None:
        super().__init__()
        self._state = state
        self._subject = subject
        self.path: KeyPath = ()
        self.form = ModelForm(
            self.model,
            starters=self._starters(),
            keys=keys,
            titles=_TITLES,
            limits=_LIMITS,
            make_input=self._make_input,
        )
        self.form.edited.connect(self._edit)
        self._note = label(note, "muted", wrap=True)
        self.worth = label(role="muted", wrap=True)
        self._column = column(self.worth, self.form, self._note, spacing=5)
        self.setLayout(self._column)

    @property
    def part(self) -> Any:
        return edits.part_at(self._state.boss, self.path)

    def refresh(self) -> None:
        part = self.part
        if isinstance(picture := self.form.inputs.get(("sprite",)), PictureInput):
            shown = sprite_icon(part.sprite, self._state.images)
            picture.set_options([Option(part.sprite, sprite_title(part.sprite), icon=shown)])
        for path, widget in self.form.inputs.items():
            if _is_minion_choice(path) and isinstance(widget, ChoiceInput):
                widget.set_options(self._minion_options())
        self.form.show_values([part])
        has_amounts = any((key,) in self.form.inputs for key in ("life", "damage"))
        is_scaled = has_amounts or edits.is_minion(self.path)
        self.worth.setText(worth(self._state, self.path) if is_scaled else "")
        for note in (self.worth, self._note):
            note.setVisible(bool(note.text()))

    def _suggest_name(self, title: str) -> None:
        """After `refresh`, which clears it."""
        if isinstance(name := self.form.inputs["name",], TextInput):
            name.setPlaceholderText(title)

    def _starters(self) -> dict[KeyPath, Callable[[], object]]:
        return {
            ("minions",): self._first_summon,
            ("tributes", "minions"): self._first_summon,
            ("rarities",): self._next_rarity,
            ("from_life",): lambda: 50,
            ("from_time",): lambda: 60,
        }

    def _make_input(self, path: KeyPath) -> Input | None:
        if path == ("sprite",):
            picture = PictureInput()
            picture.opened.connect(self._pick_sprite)
            return picture
        if path == ("background",):
            return ChoiceInput(galaxy_options())
        return ChoiceInput(self._minion_options()) if _is_minion_choice(path) else None

    def _minion_options(self) -> list[Option]:
        types, images = self._state.boss.monsters, self._state.images
        return [Option(n, n, icon=sprite_icon(each.sprite, images)) for n, each in types.items()]

    def _first_summon(self) -> Summon:
        return Summon(type=next(iter(self._state.boss.monsters), tr("minion")))

    def _next_rarity(self) -> Rarity:
        return Rarity(name=tr("Rarity {number}", number=len(self._state.boss.rarities) + 1))

    def _pick_sprite(self) -> None:
        picker = SpritePicker(self.window(), self.part.sprite, self._state.images)
        picker.chosen.connect(self._set_sprite)
        picker.open()

    def _set_sprite(self, name: str, images: Images) -> None:
        self._subject.images_added.emit(images)
        self._edit(("sprite",), lambda _: name)

    def _edit(self, field: KeyPath, update: Update) -> None:
        path, old = self.path, value_at(self.part, field)
        new, widget = update(old), self.form.inputs.get(field)

        def change(boss: Boss) -> Boss:
            if field[-1] == "minions" and not boss.monsters:
                boss, _ = edits.add_minion(boss, self._first_summon().type)
            return edits.set_field(boss, path, field, new, self._state.dummy_distance)

        name = widget.accessibleName() if widget else ""
        title = tr("Change “{field}”", field=name) if name else tr("Edit the boss")
        is_number = isinstance(widget, NumberInput) and None not in (old, new)
        self._state.edit(title, change, (path, field) if is_number else None)
        if value_at(self.part, field) != new:
            self.refresh()


def _is_minion_choice(path: KeyPath) -> bool:
    return path[-3:-2] == ("minions",) and path[-1] == "type"


class LootPage(Page):
    def refresh(self) -> None:
        drops = enumerate(self._state.boss.loot)
        self.form.hidden = [("loot", n, "tier") for n, d in drops if d.kind is not LootKind.GEAR]
        super().refresh()


class PhasePage(Page):
    model = Phase

    def refresh(self) -> None:
        is_first = self.path[1] == 0
        self.form.hidden = [("from_life",), ("from_time",)] if is_first else []
        later = tr("It begins at its life or its time, whichever comes first.")
        self._note.setText(tr("The first phase begins at once.") if is_first else later)
        super().refresh()
        self._suggest_name(phase_title(self._state.boss, int(self.path[1])))


class AttackPage(Page):
    model = Attack

    def __init__(self, state: BossState, subject: Subject) -> None:
        super().__init__(
            state, subject, list(dict.fromkeys([*_ATTACK_ORDER, *Attack.model_fields]))
        )
        for key in ("radius", "inner"):
            # The 1 on the way to 12 would be less than a ring's hole.
            self.form.inputs["shape", key].setProperty("keyboardTracking", False)

    def refresh(self) -> None:
        attack: Attack = self.part
        aims = {Aim.PREDICTED: attack.lead, Aim.FIXED: attack.points}
        measures = ("type", *MEASURES[attack.shape.type])
        applies = {
            "lead": attack.aim is Aim.PREDICTED,
            "points": attack.aim is Aim.FIXED,
            "stagger": len(aims.get(attack.aim, ())) > 1,
            "interval": attack.repeat > 1,
            "turn": attack.repeat > 1 and "rotation" in measures,
            "weight": edits.part_at(self._state.boss, self.path[:2]).choose is Choice.WEIGHT,
        }
        self.form.hidden = [
            *((key,) for key, does in applies.items() if not does),
            *(("shape", key) for key in Shape.model_fields if key not in measures),
        ]
        advice = tr("Ctrl+click the arena to add a point. Right-click a point to remove it.")
        self._note.setText(advice if attack.aim is Aim.FIXED else "")
        super().refresh()
        phase = edits.part_at(self._state.boss, self.path[:2])
        self._suggest_name(attack_title(phase, int(self.path[3])))

    def _starters(self) -> dict[KeyPath, Callable[[], object]]:
        return {
            ("when", "within"): lambda: (self.part.when.beyond or 0) + 10,
            ("when", "beyond"): lambda: (self.part.when.within or 20) / 2,
            ("lead",): lambda: max(self.part.lead, default=0) + 0.5,
            ("points",): self._next_point,
        }

    def _next_point(self) -> tuple[int, int]:
        x, y = self.part.points[-1] if self.part.points else edits.FIRST_POINT
        return x + 3, y


class MinionPage(Page):
    model = Minion

    def __init__(self, state: BossState, subject: Subject) -> None:
        super().__init__(state, subject)
        self.name = TextInput()
        self.name.edited.connect(self._rename)
        grid = field_grid()
        add_field(grid, tr("Name"), self.name, 0)
        self._column.insertLayout(0, grid)

    def refresh(self) -> None:
        self.name.show_values([str(self.path[1])])
        super().refresh()

    def _rename(self, name: str) -> None:
        self._subject.edit(tr("Rename"), partial(edits.rename, path=self.path, name=name))
        self.refresh()
