"""What a file format is, to the registry."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Final, Literal, NamedTuple

from runtime.formats.files import decode_text
from runtime.formats.text.comments import Comment
from runtime.formats.text.source import Source
from runtime.limits import MAX_FILE_BYTES

MAX_FOREIGN_BYTES: Final = 32 * 1024 * 1024
"""Other editors keep many levels, and much art, in one file."""

_XML = re.compile(r"\s*(```\w*\s*)?<[?!\w]")


@dataclass(frozen=True)
class RawFile:
    """A file's bytes, parsed at most once however many formats look at them."""

    path: Path
    data: bytes
    limit: int = MAX_FILE_BYTES

    @cached_property
    def text(self) -> str:
        return decode_text(self.data, str(self.path))

    @cached_property
    def source(self) -> Source:
        return Source.parse(self.data, str(self.path), self.limit)

    @property
    def is_xml(self) -> bool:
        return _XML.match(self.text) is not None

    def has_keys(self, *keys: str) -> bool:
        """Whether it is another program's JSON, with one of these keys at its top."""
        tree = {} if self.is_xml else self.source.tree
        return "kind" not in tree and any(key in tree for key in keys)


class Tile(NamedTuple):
    """A picture that an export needs: a wall, the spawn, the exit or a bonus, or else a sprite."""

    art: Literal["marker", "sprite"]
    name: str


SheetPainter = Callable[[Sequence[Tile], int, int], bytes]
"""Draws tiles in reading order as a PNG, given their side and the number of columns."""


@dataclass(frozen=True)
class Target:
    """Where content is being written, and what goes with it."""

    path: Path
    comments: tuple[Comment, ...] = ()
    paint_sheet: SheetPainter | None = None


@dataclass(frozen=True)
class Written:
    data: bytes
    companions: Mapping[str, bytes] = field(default_factory=dict)
    """Files that belong beside it, by name."""
    losses: tuple[str, ...] = ()
    """What the format could not hold."""


@dataclass(frozen=True)
class Format:
    """One entry of `registry.FORMATS`. It may read, write, or both."""

    title: str
    """Passed through `tr` where it is shown."""
    suffixes: tuple[str, ...]
    """In lower case, the usual one first. They choose the format to write."""
    read: Callable[[RawFile], Any] | None = None
    recognises: Callable[[RawFile], bool] | None = None
    """Knows the format by its content. A format without it is our own, which says its `kind`."""
    write: Callable[[Any, Target], Written] | None = None
    holds: type = object
    """What `write` takes."""
    limit: int = MAX_FILE_BYTES
    keeps_comments: bool = False

    def names(self, path: Path) -> bool:
        return path.name.lower().endswith(self.suffixes)
