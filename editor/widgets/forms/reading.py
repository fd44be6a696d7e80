"""What a field's annotation says about its input: its kind, its bounds and its unit."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from editor.vocabulary import help_for, word_for
from editor.widgets.forms.inputs import (
    ChoiceInput,
    FlagInput,
    Input,
    NumberInput,
    Option,
    TextInput,
)
from runtime.levels.fields import Model
from runtime.limits import MAX_STAT

_UNITS = {
    **dict.fromkeys(("cooldown", "every", "warning", "duration", "stagger", "interval"), "s"),
    **dict.fromkeys(("lead", "after", "from_time"), "s"),
    **dict.fromkeys(("chance", "pierce", "from_life"), "%"),
    **dict.fromkeys(("angle", "rotation", "turn"), "°"),
}
_STEPS = {"s": 0.5, "%": 5, "°": 5}


@dataclass(frozen=True)
class Kind:
    type: Any
    marks: tuple[Any, ...] = ()
    """Whatever annotates it, bounds among them."""
    is_optional: bool = False

    @property
    def is_number(self) -> bool:
        return self.type in (int, float)

    @property
    def is_model(self) -> bool:
        return isinstance(self.type, type) and issubclass(self.type, Model)

    @property
    def is_list(self) -> bool:
        return get_origin(self.type) is tuple and get_args(self.type)[-1] is Ellipsis

    @property
    def members(self) -> list["Kind"]:
        """A list's item, or each half of a cell."""
        return [_kind(each) for each in get_args(self.type) if each is not Ellipsis]

    @property
    def bounds(self) -> tuple[float, float]:
        """The tightest, where several are stacked."""
        return (
            max((each.ge for each in self.marks if hasattr(each, "ge")), default=0),
            min((each.le for each in self.marks if hasattr(each, "le")), default=MAX_STAT),
        )


def kind_of(field: FieldInfo) -> Kind:
    return _kind(field.annotation, field.metadata)


def _kind(annotation: Any, marks: Iterable[Any] = ()) -> Kind:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        inner = (each.metadata if isinstance(each, FieldInfo) else [each] for each in arguments[1:])
        return _kind(arguments[0], [*marks, *(mark for each in inner for mark in each)])
    if origin in (Union, UnionType) and NoneType in arguments:
        return replace(_kind(arguments[0], marks), is_optional=True)
    return Kind(annotation, tuple(marks))


def usual_input(kind: Kind, key: str) -> Input:
    if kind.type is bool:
        return FlagInput()
    if kind.is_number:
        unit = _UNITS.get(key, "")
        number = NumberInput(*kind.bounds, kind.type is int, unit)
        number.setSingleStep(_STEPS.get(unit, 1))
        return number
    if isinstance(kind.type, type) and issubclass(kind.type, StrEnum):
        return ChoiceInput([Option(each, word_for(each), help_for(each)) for each in kind.type])
    return TextInput()
