"""A form for a model, built from its fields. It can edit several instances at once."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from editor.widgets.common import (
    ElidedLabel,
    allow,
    clear_layout,
    column,
    framed,
    icon_button,
    label,
    row,
    tooltip,
)
from editor.widgets.forms.inputs import FlagInput, Input
from editor.widgets.forms.reading import Kind, kind_of, usual_input
from runtime.i18n import tr
from runtime.levels.edit.values import value_at
from runtime.levels.fields import KeyPath, Model
from runtime.limits import MAX_EQUIPMENT

Update = Callable[[Any], object]
"""Gives a field's new value from its old one, which may differ between the instances."""

_LABEL_WIDTH = 78
_MOST_ON_A_LINE = 3


class Part(Protocol):
    def show_values(self, values: Sequence[Any]) -> None: ...


def _keys(path: KeyPath) -> KeyPath:
    return tuple(step for step in path if isinstance(step, str))


class ModelForm(QWidget):
    edited = Signal(object, object)
    """The path of a field, and its Update."""

    def __init__(
        self,
        model: type[Model],
        inputs: Mapping[KeyPath, Input] | None = None,
        starters: Mapping[KeyPath, Callable[[], object]] | None = None,
        *,
        keys: Sequence[str] | None = None,
        titles: Mapping[KeyPath, str] | None = None,
        limits: Mapping[KeyPath, int] | None = None,
        make_input: Callable[[KeyPath], Input | None] = lambda path: None,
    ) -> None:
        """`inputs`, and `make_input` for lists' items, replace the usual ones.

        `keys` are the fields to show, in order; a field with no title, here or in `titles`, is
        skipped. `starters` make optional parts and lists' items, and `limits` cap lists. The
        paths in those three leave out indices.
        """
        super().__init__()
        self.inputs: dict[KeyPath, Input] = dict(inputs or {})
        self.switches: dict[KeyPath, FlagInput] = {}
        """The tick boxes of optional numbers."""
        self.starters = starters or {}
        self.titles = titles or {}
        self.limits = limits or {}
        self.hidden: Collection[KeyPath] = ()
        """Fields that do not apply. `show_values` closes up the gaps that they leave."""
        self._make_input = make_input
        self._root = _Fields(self, model, (), keys)
        self.setLayout(column(self._root))

    def show_values(self, models: Sequence[Model]) -> None:
        self._root.show_values(models)

    def input_for(self, kind: Kind, path: KeyPath, title: str, help: str = "") -> Input:
        widget = self.inputs.get(path) or self._make_input(path)
        self.inputs[path] = widget = widget or usual_input(kind, str(_keys(path)[-1]))
        widget.setToolTip(tooltip(help))
        widget.setAccessibleName(title)
        widget.edited.connect(lambda value: self.edited.emit(path, lambda _: value))
        return widget


@dataclass
class _Entry:
    part: Part
    widget: QWidget
    caption: QWidget | None = None
    is_narrow: bool = False


class _Fields(QWidget):
    """A model's fields in a grid: numbers two to a row, and nested parts across it."""

    def __init__(
        self, form: ModelForm, model: type[Model], path: KeyPath, keys: Sequence[str] | None = None
    ) -> None:
        super().__init__()
        self._form = form
        self._path = path
        self._entries: dict[str, _Entry] = {}
        self._shown: list[str] = []
        self._grid = field_grid()
        self.setLayout(self._grid)
        for key in keys or model.model_fields:
            field = model.model_fields[key]
            if title := form.titles.get((*_keys(path), key), field.title):
                help = tr(field.description or "")
                self._entries[key] = _entry(form, kind_of(field), (*path, key), tr(title), help)
        self._arrange(list(self._entries))

    def show_values(self, values: Sequence[Any]) -> None:
        shown = [key for key in self._entries if (*self._path, key) not in self._form.hidden]
        if shown != self._shown:
            self._arrange(shown)
        for key in shown:
            self._entries[key].part.show_values([getattr(value, key) for value in values])

    def _arrange(self, shown: list[str]) -> None:
        self._shown, slot = shown, 0
        for key, entry in self._entries.items():
            widgets = [entry.widget] if entry.caption is None else [entry.caption, entry.widget]
            for widget in widgets:
                self._grid.removeWidget(widget)
            if key in shown:
                slot += 0 if entry.is_narrow else slot % 2
                line, first = slot // 2, slot % 2 * 2
                if entry.caption is None:
                    self._grid.addWidget(entry.widget, line, 0, 1, 4)
                else:
                    self._grid.addWidget(entry.caption, line, first)
                    span = 1 if entry.is_narrow else 3
                    self._grid.addWidget(entry.widget, line, first + 1, 1, span)
                slot += 1 if entry.is_narrow else 2
            for widget in widgets:
                widget.setVisible(key in shown)


def _entry(form: ModelForm, kind: Kind, path: KeyPath, title: str, help: str) -> _Entry:
    nested: _List | _Optional | _Fields
    if kind.is_list:
        nested = _List(form, kind.members[0], path, title)
    elif kind.is_model and kind.is_optional:
        nested = _Optional(form, kind.type, path, title)
    elif kind.is_model:
        nested = _Fields(form, kind.type, path)
    else:
        widget = form.input_for(kind, path, title, help)
        if kind.is_optional and kind.is_number:
            number = _OptionalNumber(form, kind, path, title, widget)
            return _Entry(number, widget, number.switch)
        return _Entry(widget, widget, _caption(title, widget), kind.is_number)
    return _Entry(nested, nested)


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
    widget.setAccessibleName(title)
    grid.addWidget(_caption(title, widget), line, first)
    grid.addWidget(widget, line, first + 1, 1, span)


def _caption(title: str, widget: QWidget) -> QLabel:
    # Wrapped, or two long captions on one line would push the form out of its panel.
    caption = label(title, "muted", wrap=True)
    caption.setToolTip(widget.toolTip())
    return caption


def _switch(form: ModelForm, path: KeyPath, title: str, start: Callable[[], object]) -> FlagInput:
    start = form.starters.get(_keys(path), start)

    def turn(on: bool) -> None:
        form.edited.emit(path, lambda old: (start() if old is None else old) if on else None)

    switch = FlagInput(title)
    switch.edited.connect(turn)
    return switch


class _OptionalNumber:
    """Its caption is a tick box that turns it on."""

    def __init__(
        self, form: ModelForm, kind: Kind, path: KeyPath, title: str, number: Input
    ) -> None:
        self._number = number
        self._start = form.starters.get(_keys(path), lambda: kind.bounds[0])
        form.switches[path] = self.switch = _switch(form, path, title, self._start)
        self.switch.setToolTip(number.toolTip())

    def show_values(self, values: Sequence[Any]) -> None:
        self.switch.show_values([value is not None for value in values])
        self._number.setEnabled(None not in values)
        shown: list[Any] = [self._start() if value is None else value for value in values]
        self._number.show_values(shown)


class _Optional(QWidget):
    """A part that a tick box turns on."""

    def __init__(self, form: ModelForm, model: type[Model], path: KeyPath, title: str) -> None:
        super().__init__()
        form.inputs[path] = self._switch = _switch(form, path, title, model)
        self._fields = _Fields(form, model, path)
        self.setLayout(column(2, self._switch, self._fields, spacing=5))

    def show_values(self, values: Sequence[Any]) -> None:
        self._switch.show_values([value is not None for value in values])
        everywhere = None not in values
        self._fields.setVisible(everywhere)
        if everywhere:
            self._fields.show_values(values)


class _List(QWidget):
    """Numbers, cells or small models, one to a line; larger models, one to a card."""

    def __init__(self, form: ModelForm, item: Kind, path: KeyPath, title: str) -> None:
        super().__init__()
        self._form = form
        self._item = item
        self._path = path
        self._title = title
        self._limit = form.limits.get(_keys(path), MAX_EQUIPMENT)
        self._columns = _columns(item)
        self._rows: list[list[tuple[KeyPath, Part]]] = []
        self._add = icon_button("plus", tr("Add one"), self._append)
        self._add.setObjectName(f"add_{path[-1]}")
        self._note = label(role="muted")
        self._lines = QGridLayout()
        self._lines.setSpacing(4)
        self._lines.setColumnStretch(0, 1)
        if not item.is_model:
            self._lines.setColumnStretch(len(self._columns) - 1, 1)
        heading = row(label(title, "heading"), self._note, None, self._add)
        self.setLayout(column(heading, self._lines, spacing=0))

    def show_values(self, values: Sequence[Any]) -> None:
        lengths = {len(value) for value in values}
        count = min(lengths) if len(lengths) == 1 else 0
        self._note.setText(tr("differ") if len(lengths) > 1 else "" if count else tr("none"))
        full = tr("more than the limit of {limit}", limit=self._limit)
        allow(self._add, full if max(lengths) >= self._limit else None, tr("Add one"))
        if count != len(self._rows):
            self._rebuild(count)
        for index, parts in enumerate(self._rows):
            for steps, part in parts:
                part.show_values([value_at(value, (index, *steps)) for value in values])

    def _rebuild(self, count: int) -> None:
        clear_layout(self._lines)
        depth = len(self._path)
        for path in [p for p in self._form.inputs if len(p) > depth and p[:depth] == self._path]:
            del self._form.inputs[path]
        for place, (_, _, title, _) in enumerate(self._columns if count else ()):
            if title:
                self._lines.addWidget(ElidedLabel(title, "muted"), 0, place)
        add_row = self._add_line if self._columns else self._add_card
        self._rows = [add_row(index) for index in range(count)]

    def _add_line(self, index: int) -> list[tuple[KeyPath, Part]]:
        parts: list[tuple[KeyPath, Part]] = []
        for place, (steps, kind, title, help) in enumerate(self._columns):
            path = (*self._path, index, *steps)
            widget = self._form.input_for(kind, path, title or self._title, help)
            self._lines.addWidget(widget, index + 1, place)
            parts.append((steps, widget))
        self._lines.addWidget(self._remover(index), index + 1, len(parts))
        return parts

    def _add_card(self, index: int) -> list[tuple[KeyPath, Part]]:
        fields = _Fields(self._form, self._item.type, (*self._path, index))
        heading = row(label(str(index + 1), "strong"), None, self._remover(index))
        self._lines.addWidget(
            framed(column(heading, fields, margin=6, spacing=0), "card"), index, 0
        )
        return [((), fields)]

    def _remover(self, index: int) -> QWidget:
        remove = icon_button("close", tr("Remove"), partial(self._remove, index))
        remove.setObjectName(f"remove_{self._path[-1]}_{index}")
        # A new line is first painted before the form has grown, and an icon needs some height.
        remove.setMinimumHeight(remove.iconSize().height() + 6)
        return remove

    def _append(self) -> None:
        start = self._form.starters.get(_keys(self._path), self._item.type)
        self._form.edited.emit(self._path, lambda old: (*old, start()))

    def _remove(self, index: int) -> None:
        self._form.edited.emit(self._path, lambda old: (*old[:index], *old[index + 1 :]))


def _columns(item: Kind) -> list[tuple[KeyPath, Kind, str, str]]:
    """The path, kind, title and help of each input on an item's line. None if it needs a card."""
    if not item.is_model:
        titles = (tr("Column"), tr("Row"))
        halves = [((n,), kind, titles[n], "") for n, kind in enumerate(item.members)]
        return [*halves] or [((), item, "", "")]
    columns: list[tuple[KeyPath, Kind, str, str]] = [
        ((key,), kind_of(field), tr(field.title), tr(field.description or ""))
        for key, field in item.type.model_fields.items()
        if field.title
    ]
    is_flat = not any(k.is_list or k.is_model or k.is_optional for _, k, _, _ in columns)
    return columns if is_flat and len(columns) <= _MOST_ON_A_LINE else []
