"""Counts NBT's tags without building them, so that a bomb is refused in no memory."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Final

from runtime.errors import InputError
from runtime.formats.schematic.packing import cut_short
from runtime.i18n import tr
from runtime.limits import MAX_TAG_DEPTH, MAX_TAGS

END, STRING, LIST, COMPOUND = 0, 8, 9, 10

_NUMBER_BYTES: Final = {1: 1, 2: 2, 3: 4, 4: 8, 5: 4, 6: 8}
_ARRAY_ITEM_BYTES: Final = {7: 1, 11: 4, 12: 8}
_LONGEST_HEAD: Final = 3 + 0xFFFF + 5
"""A tag's type and name, then a list's type and length."""


@dataclass(frozen=True)
class Runs:
    """Entries of a list, all of one length, that are read in bulk and so are not counted."""

    patterns: Sequence[re.Pattern[bytes]]
    entry_bytes: int

    def count(self, buffer: bytes, at: int, most: int) -> int:
        for pattern in self.patterns:
            if run := pattern.match(buffer, at, at + most * self.entry_bytes):
                return (run.end() - at) // self.entry_bytes
        return 0


def check_tags(pieces: Iterator[bytes], runs: Mapping[str, Runs]) -> None:
    """Refuses too many tags, and damage. `runs` is for lists of compounds at the top, by key.

    It is one flat loop, because a call for each tag would triple its time.
    """
    buffer, at, safe, tags = b"", 0, -1, 0
    # What is being read: a list with so many items left, or a compound, whose `left` is -1.
    item, left, key = END, -1, b""
    bulk: Runs | None = None
    around: list[tuple[int, int]] = []
    try:
        while tags <= MAX_TAGS:
            if at > safe:
                (buffer, safe), at = _refilled(buffer, at, pieces), 0
            if left > 0:
                if bulk and len(around) == 2 and (count := bulk.count(buffer, at, left)):
                    at, left = at + count * bulk.entry_bytes, left - count
                    continue
                id, left = item, left - 1
            elif left and (id := buffer[at]):
                start = at + 3
                at = start + (buffer[at + 1] << 8 | buffer[at + 2])
                tags += 1 if around else 0
                if id == LIST:
                    key = buffer[start:at]
            else:
                at += 1 if left else 0
                item, left = around.pop()
                if not around:
                    return
                continue

            if id in _NUMBER_BYTES:
                at += _NUMBER_BYTES[id]
            elif id == STRING:
                at += 2 + (buffer[at] << 8 | buffer[at + 1])
            elif id in _ARRAY_ITEM_BYTES:
                at += 4 + _length(buffer, at) * _ARRAY_ITEM_BYTES[id]
            elif len(around) > MAX_TAG_DEPTH:
                raise too_deep()
            elif id == COMPOUND:
                around.append((item, left))
                left = -1
            elif id == LIST:
                around.append((item, left))
                item, left, at = buffer[at], _length(buffer, at + 1), at + 5
                if len(around) == 2:
                    bulk = runs.get(key.decode(errors="replace")) if item == COMPOUND else None
                tags += 0 if bulk and len(around) == 2 else left
                if item in _NUMBER_BYTES:
                    at, left = at + left * _NUMBER_BYTES[item], 0
            else:
                raise unknown_type(id)
    except IndexError:
        raise cut_short() from None
    raise too_many_tags()


def too_many_tags() -> InputError:
    return InputError(tr("it has more tags than the limit of {limit}", limit=MAX_TAGS))


def too_deep() -> InputError:
    cause = tr("its tags are nested deeper than the limit of {limit}", limit=MAX_TAG_DEPTH)
    return InputError(cause)


def unknown_type(id: int) -> InputError:
    return InputError(tr("the file is damaged: it has a tag of the unknown type {id}", id=id))


def negative_length() -> InputError:
    return InputError(tr("the file is damaged: it has a list of negative length"))


def _length(buffer: bytes, at: int) -> int:
    if buffer[at] > 0x7F:
        raise negative_length()
    return buffer[at] << 24 | buffer[at + 1] << 16 | buffer[at + 2] << 8 | buffer[at + 3]


def _refilled(buffer: bytes, at: int, pieces: Iterator[bytes]) -> tuple[bytes, int]:
    """The content from `at`, which may be past the buffer, and how far any tag's head fits."""
    while len(buffer) - at < _LONGEST_HEAD:
        if (piece := next(pieces, None)) is None:
            if at > len(buffer):
                raise cut_short()
            return buffer[at:], len(buffer) - at
        buffer, at = buffer[at:] + piece, max(at - len(buffer), 0)
    return buffer[at:], len(buffer) - at - _LONGEST_HEAD
