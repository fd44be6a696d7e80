"""A value in another editor's file. It checks its own type, and knows its own line."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final

from runtime.errors import InputError, printable, quoted
from runtime.formats.base import MAX_FOREIGN_BYTES, RawFile
from runtime.formats.files import read_bytes
from runtime.formats.text.source import Source
from runtime.i18n import tr
from runtime.levels.fields import KeyPath, NullText

MAX_CELLS: Final = 2**24
"""In all the layers of one level: 64 layers of the largest room."""
MAX_LAYERS: Final = 10_000
MAX_OBJECTS: Final = 50_000
MAX_DETAILS: Final = 200_000
"""Points of polygons, custom properties and tiles of tilesets, together."""

_LARGEST_NUMBER = 2**40
_LONGEST_TEXT = 1_000
_LEAST_CELLS_CHARGED = 256


@dataclass(frozen=True, slots=True)
class Node:
    value: Any
    file: str
    line_of: Callable[[KeyPath], int]
    path: KeyPath = ()

    @classmethod
    def of(cls, source: Source) -> Node:
        return cls(source.tree, source.file, source.line)

    def __getitem__(self, key: str) -> Node:
        """A key that is not there gives a node that is false."""
        if self and not isinstance(self.value, dict):
            raise self.fault(
                tr("expected keys and values, found {found}", found=quoted(self.value))
            )
        value = self.value.get(key) if self else None
        return Node(value, self.file, self.line_of, (*self.path, key))

    def __bool__(self) -> bool:
        return self.value is not None and not isinstance(self.value, NullText)

    def __iter__(self) -> Iterator[Node]:
        for index, value in enumerate(self.values()):
            yield Node(value, self.file, self.line_of, (*self.path, index))

    def values(self) -> list[Any]:
        if self and not isinstance(self.value, list):
            raise self.fault(tr("expected a list, found {found}", found=quoted(self.value)))
        return self.value if self else []

    def text(self, default: str = "", longest: int = _LONGEST_TEXT) -> str:
        if isinstance(self.value, dict | list):
            raise self.fault(tr("expected text, found {found}", found=quoted(self.value)))
        text = str(self.value)[:longest] if self else default
        # JSON can spell half a character, which no file or label can hold.
        return text if text.isascii() else text.encode(errors="replace").decode()

    def number(self, default: float | None = None) -> float:
        if not self:
            if default is None:
                raise self.fault(tr("missing"))
            return default
        try:
            number = float(self.value)
        except (TypeError, ValueError, OverflowError):
            number = math.nan
        if math.isnan(number) or isinstance(self.value, bool):
            raise self.fault(tr("expected a number, found {value}", value=quoted(self.value)))
        if abs(number) > _LARGEST_NUMBER:
            found = quoted(self.value)
            raise self.fault(
                tr("{found} is beyond the limit of {limit}", found=found, limit=_LARGEST_NUMBER)
            )
        return number

    def whole(self, default: int | None = None, least: int = -_LARGEST_NUMBER) -> int:
        number = self.number(default)
        if number % 1:
            raise self.fault(tr("expected a whole number, found {value}", value=quoted(self.value)))
        if number < least:
            found = quoted(self.value)
            raise self.fault(
                tr("{found} is too small; the least is {least}", found=found, least=least)
            )
        return int(number)

    def pair(self) -> tuple[float, float]:
        if len(self.values()) != 2:
            raise self.fault(tr("expected a cell such as [3, 2]"))
        x, y = self
        return x.number(), y.number()

    def flag(self) -> bool:
        return self.text().strip().casefold() in ("1", "true")

    def error(self, cause: str) -> InputError:
        return InputError(cause, self.file, self.line_of(self.path))

    def fault(self, cause: str) -> InputError:
        """An error that begins with this value's key."""
        keys = [step for step in self.path if isinstance(step, str)]
        return self.error(f"{printable(keys[-1])}: {cause}" if keys else cause)


class Budget:
    """What one level may ask for. It is charged before the work, so a bomb costs nothing."""

    def __init__(self) -> None:
        self._cells = self._layers = self._objects = self._details = 0

    def cells(self, count: int, node: Node) -> None:
        self._cells += max(count, _LEAST_CELLS_CHARGED)
        if self._cells > MAX_CELLS:
            raise node.error(tr("more than the limit of {limit} cells in all", limit=MAX_CELLS))

    def layers(self, node: Node) -> None:
        self._layers += len(node.values())
        if self._layers > MAX_LAYERS:
            raise node.error(tr("more than the limit of {limit} layers", limit=MAX_LAYERS))

    def objects(self, node: Node) -> None:
        self._objects += len(node.values())
        if self._objects > MAX_OBJECTS:
            raise node.error(tr("more than the limit of {limit} objects", limit=MAX_OBJECTS))

    def details(self, node: Node) -> None:
        self._details += len(node.value) if isinstance(node.value, list | dict) else 0
        if self._details > MAX_DETAILS:
            cause = tr(
                "more than the limit of {limit} points, properties and tiles", limit=MAX_DETAILS
            )
            raise node.error(cause)


def linked_path(file: Path | str, link: str) -> Path:
    """Where a file's link to another leads, with either kind of slash."""
    # Two slashes would name another computer, which opening a level must never call.
    return Path(file).parent / re.sub(r"[\\/]+", "/", link)


def read_linked(path: Path, limit: int = MAX_FOREIGN_BYTES) -> RawFile:
    """Only an ordinary file: a pipe or a device might never end."""
    try:
        is_file = path.is_file()
    except (OSError, ValueError):
        is_file = False
    if not is_file:
        cause = tr("cannot be read: {reason}", reason=tr("no such file or folder"))
        raise InputError(cause, str(path))
    return RawFile(path, read_bytes(path, limit), limit)
