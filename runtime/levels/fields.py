"""The building blocks of every model: values are read as people type them."""

import math
import re
import sys
import unicodedata
from collections.abc import Callable
from enum import StrEnum
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    model_validator,
)

from runtime.errors import quoted, suggestion
from runtime.i18n import tr
from runtime.limits import MAX_NAME_LENGTH, MAX_STAT

KeyPath = tuple[str | int, ...]
Cell = tuple[int, int]
ChoiceT = TypeVar("ChoiceT", bound=StrEnum)

_SPACED_THOUSANDS = re.compile(r"(?<=\d)[ _'’\u00a0\u202f](?=\d{3}(\D|$))")
_COMMA_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
_DECIMAL = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?")
_LONGEST_NUMBER = 400
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


class NullText(str):
    """An unquoted `null` or `~`: text where a name is expected, and no value anywhere else."""


class FieldError(ValueError):
    """A fault below the field that found it. `row` counts lines within a block of text."""

    def __init__(self, cause: str, path: KeyPath = (), row: int | None = None) -> None:
        super().__init__(cause)
        self.path = path
        self.row = row


class Model(BaseModel):
    """An immutable part of a file. Unknown keys are refused, and empty ones take their default."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _screen_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        fields = cls.model_fields
        kept = {}
        for key, value in given.items():
            if key not in fields:
                is_fraction = value is None and str(key).isdigit()
                hint = _comma_hint() if is_fraction else suggestion(str(key), fields)
                raise FieldError(
                    tr("unknown key {key}; {hint}", key=quoted(key), hint=hint), (key,)
                )
            is_null = isinstance(value, NullText) and fields[key].annotation is not str
            if value is not None and not is_null:
                kept[key] = value
        return kept

    def changed(self, **values: object) -> Self:
        """A validated copy with other values."""
        return self.model_validate({**self.__dict__, **values})


def _comma_hint() -> str:
    return tr("a comma ends a value between braces, so write 1.5 for 1,5 and 1000 for 1,000")


def parse_number(value: object) -> float:
    if isinstance(value, str) and len(value) <= _LONGEST_NUMBER:
        text = _SPACED_THOUSANDS.sub("", value.strip()).replace("−", "-")
        if _COMMA_THOUSANDS.fullmatch(text):
            if text.count(",") == 1 and "." not in text:
                raise FieldError(
                    tr(
                        "{value} is ambiguous; write {whole} or {decimal}",
                        value=quoted(value),
                        whole=text.replace(",", ""),
                        decimal=text.replace(",", "."),
                    )
                )
            text = text.replace(",", "")
        text = text.replace(",", ".")
        if _DECIMAL.fullmatch(text):
            value = int(text) if text.lstrip("+-").isdigit() else float(text)
    if isinstance(value, int) and not isinstance(value, bool):
        if abs(value) > sys.float_info.max:
            cause = tr(
                "{found} is beyond the limit of {limit}", found=quoted(value), limit=MAX_STAT
            )
            raise FieldError(cause)
        return value
    if isinstance(value, float) and math.isfinite(value):
        return value
    raise FieldError(tr("expected a number, found {value}", value=quoted(value)))


def _parse_decimal(value: object) -> float:
    # The engine counts in thousandths, so finer digits could never matter.
    return round(parse_number(value), 3)


def _parse_whole(value: object) -> int:
    number = parse_number(value)
    if number != int(number):
        raise FieldError(tr("expected a whole number, found {value}", value=quoted(value)))
    return int(number)


def _without_unit(unit: str) -> BeforeValidator:
    return BeforeValidator(lambda v: v.strip().removesuffix(unit) if isinstance(v, str) else v)


def _parse_cell(value: object) -> object:
    if isinstance(value, dict) and set(value) == {"x", "y"}:
        return value["x"], value["y"]
    if isinstance(value, str):
        value = re.split(r"\s*[,;]\s*|\s+", value.strip("()[] "))
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise FieldError(tr("expected a cell such as [3, 2]"))
    return value


def _clean_name(text: str) -> str:
    text = text.strip()
    if len(text) > MAX_NAME_LENGTH:
        raise FieldError(tr("longer than the limit of {limit} characters", limit=MAX_NAME_LENGTH))
    if _HALF_CHARACTER.search(text):
        raise FieldError(tr("holds a broken character"))
    return str(text)


def keyword(text: str) -> str:
    """`One per hit` and `one-per-hit` both mean `one_per_hit`."""
    return re.sub(r"[\s-]+", "_", unicodedata.normalize("NFKC", text).strip().casefold())


def choice_of(choices: type[ChoiceT]) -> BeforeValidator:
    """Reads one of an enum's values in any case, and suggests the nearest for a slip."""

    def parse(value: object) -> ChoiceT:
        try:
            return choices(keyword(value) if isinstance(value, str) else "")
        except ValueError:
            hint = suggestion(value if isinstance(value, str) else "", choices)
            cause = tr("unknown value {value}; {hint}", value=quoted(value), hint=hint)
            raise FieldError(cause) from None

    return BeforeValidator(parse)


def at_most(limit: int, cause: Callable[[], str]) -> BeforeValidator:
    """Refuses a long list before any of its items is read."""

    def check(value: object) -> object:
        if isinstance(value, list | tuple | dict) and len(value) > limit:
            raise FieldError(cause())
        return value

    return BeforeValidator(check)


def plain_number(number: float) -> int | float:
    """4.0 as 4, as it would be typed."""
    return int(number) if number % 1 == 0 else number


def thousandths(number: float) -> int:
    """A file's decimal as an exact integer."""
    return round(number * 1000)


_DECIMAL_FIELD = (BeforeValidator(_parse_decimal), PlainSerializer(plain_number))
WHOLE = BeforeValidator(_parse_whole)

# Bounds stand before the parsers so that they reach the JSON Schema.
Amount = Annotated[float, Field(ge=0, le=MAX_STAT), *_DECIMAL_FIELD]
Positive = Annotated[float, Field(ge=0.001, le=MAX_STAT), *_DECIMAL_FIELD]
Points = Annotated[float, Field(ge=0, le=MAX_STAT), *_DECIMAL_FIELD, _without_unit("%")]
Percent = Annotated[float, Field(ge=0, le=100), *_DECIMAL_FIELD, _without_unit("%")]
Seconds = Annotated[float, Field(ge=0, le=MAX_STAT), *_DECIMAL_FIELD, _without_unit("s")]
Degrees = Annotated[float, Field(ge=-360, le=360), *_DECIMAL_FIELD, _without_unit("°")]
Count = Annotated[int, Field(ge=0, le=MAX_STAT), WHOLE]
Coordinate = Annotated[int, Field(ge=-MAX_STAT, le=MAX_STAT), WHOLE]
Position = Annotated[tuple[Coordinate, Coordinate], BeforeValidator(_parse_cell)]
Name = Annotated[str, AfterValidator(_clean_name)]
