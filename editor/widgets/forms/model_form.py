"""A form for a model, built from its fields. It can edit several instances at once."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from functools import partial
from types import UnionType
from typing import Any, Protocol, get_args, get_origin

from pydantic.fields import FieldInfo
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from editor.vocabulary import help_for, word_for
from editor.widgets.common import (
    ElidedLabel,
    allow,
    clear_layout,
    column,
    icon_button,
    label,
    row,
    tooltip,
)
from editor.widgets.forms.inputs import (
    ChoiceInput,
    FlagInput,
    Input,
    NumberInput,
    Option,
    TextInput,
)
from runtime.i18n import tr
from runtime.levels.fields import KeyPath, Model
from runtime.limits import MAX_EQUIPMENT, MAX_STAT

Update = Callable[[Any], object]
"""Gives a field's new value from its old one, which may differ between the instances."""

_LABEL_WIDTH = 78
_UNITS = {"cooldown": "s", "every": "s", "warning": "s", "duration": "s", "chance": "%"}


class Part(Protocol):
    def show_values(self, values: Sequence[Any]) -> None: ...


class ModelForm(QWidget):
    edited = Signal(object, object)
    """The path of a field, and its Update."""

    def __init__(
        self,
        model: type[Model],
        inputs: Mapping[KeyPath, Input] | None = None,
        starters: Mapping[KeyPath, Callable[[], Model]] | None = None,
    ) -> None:
        """`inputs` replace the usual ones; `starters` make optional parts that need arguments."""
        super().__init__()
        self.inputs: dict[KeyPath, Input] = dict(inputs or {})
        self.starters = starters or {}
        self._root = _Fields(self, model, ())
        self.setLayout(column(self._root))

    def show_values(self, models: Sequence[Model]) -> None:
        self._root.show_values(models)

    def input_for(self, field: FieldInfo, path: KeyPath) -> Input:
        widget = self.inputs.get(path) or _usual_input(field, str(path[-1]))
        self.inputs[path] = widget
        widget.setToolTip(tooltip(tr(field.description or "")))
        widget.setAccessibleName(tr(field.title or ""))
        widget.edited.connect(lambda value: self.edited.emit(path, lambda _: value))
        return widget


def _usual_input(field: FieldInfo, key: str) -> Input:
    kind = field.annotation
    if kind is bool:
        return FlagInput()
    if kind in (int, float):
        least = next((each.ge for each in field.metadata if hasattr(each, "ge")), 0)
        most = next((each.le for each in field.metadata if hasattr(each, "le")), MAX_STAT)
        number = NumberInput(least, most, kind is int, _UNITS.get(key, ""))
        number.setSingleStep({"s": 0.5, "%": 5}.get(_UNITS.get(key, ""), 1))
        return number
    if isinstance(kind, type) and issubclass(kind, StrEnum):
        return ChoiceInput([Option(each, word_for(each), help_for(each)) for each in kind])
    return TextInput()


class _Fields(QWidget):
    """A model's fields in a grid: numbers two to a row, and nested parts across it."""

    def __init__(self, form: ModelForm, model: type[Model], path: KeyPath) -> None:
        super().__init__()
        self._parts: dict[str, Part] = {}
        grid = field_grid()
        self.setLayout(grid)
        slot = 0
        for key, field in model.model_fields.items():
            if field.title is None:
                continue
            nested = _nested_part(form, field, (*path, key))
            is_number = field.annotation in (int, float)
            slot += 0 if is_number else slot % 2
            line, first = slot // 2, slot % 2 * 2
            if nested is not None:
                self._parts[key] = nested
                grid.addWidget(nested, line, 0, 1, 4)
            else:
                self._parts[key] = widget = form.input_for(field, (*path, key))
                add_field(grid, tr(field.title or ""), widget, line, first, 1 if is_number else 3)
            slot += 1 if is_number else 2

    def show_values(self, values: Sequence[Any]) -> None:
        for key, part in self._parts.items():
            part.show_values([getattr(value, key) for value in values])


def field_grid() -> QGridLayout:
    """Four columns: a label and an input, twice."""
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(6)
    grid.setVerticalSpacing(5)
    grid.setColumnMinimumWidth(0, _LABEL_WIDTH)
    grid.setColumnStretch(1, 1)
    grid.setColumnStretch(3, 1)
    return grid


def add_field(
    grid: QGridLayout, title: str, widget: QWidget, line: int, first: int = 0, span: int = 3
) -> None:
    # Wrapped, or two long captions on one line would push the form out of its panel.
    caption = label(title, "muted", wrap=True)
    caption.setToolTip(widget.toolTip())
    widget.setAccessibleName(title)
    grid.addWidget(caption, line, first)
    grid.addWidget(widget, line, first + 1, 1, span)


def _nested_part(
    form: ModelForm, field: FieldInfo, path: KeyPath
) -> "_Fields | _Optional | _List | None":
    kind = field.annotation
    if get_origin(kind) is tuple:
        return _List(form, get_args(kind)[0], path, tr(field.title or ""))
    if isinstance(kind, UnionType):
        return _Optional(form, get_args(kind)[0], path, tr(field.title or ""))
    if isinstance(kind, type) and issubclass(kind, Model):
        return _Fields(form, kind, path)
    return None


class _Optional(QWidget):
    """A part that a tick box turns on."""

    def __init__(self, form: ModelForm, model: type[Model], path: KeyPath, title: str) -> None:
        super().__init__()
        start = form.starters.get(path, model)
        form.inputs[path] = self._switch = FlagInput(title)
        self._switch.edited.connect(
            lambda on: form.edited.emit(path, lambda old: (old or start()) if on else None)
        )
        self._fields = _Fields(form, model, path)
        self.setLayout(column(2, self._switch, self._fields, spacing=5))

    def show_values(self, values: Sequence[Any]) -> None:
        self._switch.show_values([value is not None for value in values])
        everywhere = None not in values
        self._fields.setVisible(everywhere)
        if everywhere:
            self._fields.show_values(values)


class _List(QWidget):
    """Small models, one to a line."""

    def __init__(self, form: ModelForm, model: type[Model], path: KeyPath, title: str) -> None:
        super().__init__()
        self._form = form
        self._model = model
        self._path = path
        self._rows: list[dict[str, Input]] = []
        self._add = icon_button("plus", tr("Add one"), self._append)
        self._add.setObjectName(f"add_{path[-1]}")
        self._note = label(role="muted")
        self._lines = QGridLayout()
        self._lines.setSpacing(4)
        self._lines.setColumnStretch(0, 1)
        heading = row(label(title, "heading"), self._note, None, self._add)
        self.setLayout(column(heading, self._lines, spacing=0))

    def show_values(self, values: Sequence[Any]) -> None:
        lengths = {len(value) for value in values}
        count = min(lengths) if len(lengths) == 1 else 0
        self._note.setText(tr("differ") if len(lengths) > 1 else "" if count else tr("none"))
        full = tr("more than the limit of {limit}", limit=MAX_EQUIPMENT)
        allow(self._add, full if max(lengths) >= MAX_EQUIPMENT else None, tr("Add one"))
        if count != len(self._rows):
            self._rebuild(count)
        for index, inputs in enumerate(self._rows):
            for key, widget in inputs.items():
                widget.show_values([getattr(value[index], key) for value in values])

    def _rebuild(self, count: int) -> None:
        clear_layout(self._lines)
        for index, inputs in enumerate(self._rows):
            for key in inputs:
                del self._form.inputs[(*self._path, index, key)]
        self._rows = []
        fields = self._model.model_fields.values()
        for place, field in enumerate(fields if count else ()):
            self._lines.addWidget(ElidedLabel(tr(field.title or ""), "muted"), 0, place)
        for index in range(count):
            inputs = {
                key: self._form.input_for(field, (*self._path, index, key))
                for key, field in self._model.model_fields.items()
            }
            remove = icon_button("close", tr("Remove"), partial(self._remove, index))
            for place, widget in enumerate((*inputs.values(), remove)):
                self._lines.addWidget(widget, index + 1, place)
            self._rows.append(inputs)

    def _append(self) -> None:
        self._form.edited.emit(self._path, lambda old: (*old, self._model()))

    def _remove(self, index: int) -> None:
        self._form.edited.emit(self._path, lambda old: (*old[:index], *old[index + 1 :]))
