"""NBT values, as Python values that remember their tag's type.

Arrays are `array.array` with the code b, i or q, which compare by value as numpy's do not.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterable
from typing import Any, TypeAlias


class Byte(int):
    __slots__ = ()


class Short(int):
    __slots__ = ()


class Int(int):
    __slots__ = ()


class Long(int):
    __slots__ = ()


class Float(float):
    __slots__ = ()


class Double(float):
    __slots__ = ()


class DamagedText(str):
    """Text whose bytes were not valid. It reads as well as it can, and is written as it came."""

    raw: bytes


class TagList(list[Any]):
    __slots__ = ("element_id",)

    def __init__(self, items: Iterable[Tag] = (), element_id: int = 0) -> None:
        """`element_id` is the tag type that the list declares, which matters when it is empty."""
        super().__init__(items)
        self.element_id = element_id


Compound: TypeAlias = dict[str, Any]
"""Shared between versions of a schematic, so never changed in place."""

Tag: TypeAlias = (
    "Byte | Short | Int | Long | Float | Double | str | array[int] | TagList | Compound"
)
