"""Edits of one value deep inside a model, as a form makes them."""

from typing import Any, TypeVar

from pydantic import ValidationError

from runtime.errors import InputError
from runtime.formats.text.source import explain
from runtime.levels.fields import KeyPath, Model

ModelT = TypeVar("ModelT", bound=Model)


def value_at(model: Model, path: KeyPath) -> Any:
    value: Any = model
    for step in path:
        value = value[step] if isinstance(step, int) else getattr(value, step)
    return value


def with_value(model: ModelT, path: KeyPath, value: object) -> ModelT:
    """A validated copy. Raises InputError if the value is not allowed there."""
    try:
        edited: ModelT = _replaced(model, path, value)
    except ValidationError as error:
        raise InputError(explain(error.errors()[0])[1]) from None
    return edited


def _replaced(container: Any, path: KeyPath, value: object) -> Any:
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        return (*container[:step], _replaced(container[step], rest, value), *container[step + 1 :])
    return container.changed(**{step: _replaced(getattr(container, step), rest, value)})
