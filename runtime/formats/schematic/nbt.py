"""Java Edition's NBT, read as a stream: memory grows with what has arrived, not with a claim."""

import struct
import sys
from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Final

from runtime.errors import InputError, quoted
from runtime.formats.schematic import census
from runtime.formats.schematic.census import COMPOUND, END, LIST, STRING
from runtime.formats.schematic.packing import check_unpacked, cut_short, packed, unpacked
from runtime.i18n import tr
from runtime.levels.schematic.tags import (
    Byte,
    Compound,
    DamagedText,
    Double,
    Float,
    Int,
    Long,
    Short,
    TagList,
)
from runtime.limits import MAX_BLOCKS, MAX_TAG_DEPTH, MAX_TAG_TEXT_BYTES, MAX_TAGS

_NUMBERS: Final[dict[int, tuple[type, struct.Struct]]] = {
    1: (Byte, struct.Struct(">b")),
    2: (Short, struct.Struct(">h")),
    3: (Int, struct.Struct(">i")),
    4: (Long, struct.Struct(">q")),
    5: (Float, struct.Struct(">f")),
    6: (Double, struct.Struct(">d")),
}
_ARRAYS: Final = {7: "b", 11: "i", 12: "q"}
_ARRAY_IDS: Final = {code: id for id, code in _ARRAYS.items()}
_IDS: Final = {
    **{kind: id for id, (kind, _) in _NUMBERS.items()},
    str: STRING,
    DamagedText: STRING,
    TagList: LIST,
    dict: COMPOUND,
}
_COUNT: Final = struct.Struct(">i")
_LONGEST_TEXT: Final = 0xFFFF
_LONGEST_SHARED_TEXT: Final = 64
_LARGEST_ARRAY_BYTES: Final = 3 * MAX_BLOCKS
_TAGS_TAKEN_ON_TRUST: Final = 100_000


@dataclass(frozen=True)
class ListReader:
    """Reads so many compounds in a way of its own."""

    read: Callable[["Reader", int], object]
    runs: census.Runs


@dataclass(frozen=True)
class Encoded:
    """A list of compounds that is too long to build as tags, given as its bytes."""

    count: int
    pieces: Iterable[bytes]


def decode(data: bytes, lists: Mapping[str, ListReader] | None = None) -> tuple[str, Compound]:
    """The root's name and the root. `lists` take over lists of compounds at the top, by key."""
    pieces, lists = unpacked(data), lists or {}
    runs = {key: each.runs for key, each in lists.items()}
    reader = Reader(pieces, lists, lambda: census.check_tags(unpacked(data), runs))
    if reader.take(1)[0] != COMPOUND:
        raise InputError(tr("it is not a schematic: it does not hold Minecraft's NBT data"))
    name, root = reader.text(), reader.value(COMPOUND, 0)
    for _ in pieces:  # The checksum comes last.
        pass
    return name, root


def encode(name: str, root: Compound) -> bytes:
    """Gzipped. It refuses what `decode` would."""
    writer = Writer()
    writer.tail += bytes([COMPOUND]) + _text_bytes(name)
    writer.value(root, 0)
    return packed(writer.pieces())


class Reader:
    def __init__(
        self, pieces: Iterator[bytes], lists: Mapping[str, ListReader], check: Callable[[], None]
    ) -> None:
        """`check` looks over the whole file, before more than a few tags are built."""
        self._pieces = pieces
        self._lists = lists
        self._check = check
        self._tags = 0
        self._allowed = _TAGS_TAKEN_ON_TRUST
        self._text_bytes = 0
        self._texts: dict[bytes, str] = {}
        self.buffer = b""
        self.at = 0

    def take(self, count: int) -> bytes:
        start = self.at
        while start + count > len(self.buffer):
            self.buffer, start = self.buffer[start:] + self._next_piece(), 0
        self.at = end = start + count
        return self.buffer[start:end]

    def text(self) -> str:
        high, low = self.take(2)
        raw = self.take(high << 8 | low)
        if (text := self._texts.get(raw)) is None:
            self._text_bytes += len(raw)
            if self._text_bytes > MAX_TAG_TEXT_BYTES:
                limit = MAX_TAG_TEXT_BYTES >> 20
                raise InputError(tr("it has more text than the limit of {size} MB", size=limit))
            text = _text_of(raw)
            if len(raw) <= _LONGEST_SHARED_TEXT and len(self._texts) < 1 << 16:
                self._texts[raw] = text
        return text

    def value(self, id: int, depth: int) -> Any:
        if number := _NUMBERS.get(id):
            kind, layout = number
            return kind(layout.unpack(self.take(layout.size))[0])
        if id == STRING:
            return self.text()
        if id in _ARRAYS:
            return self._array(_ARRAYS[id])
        _check_depth(depth)
        if id == COMPOUND:
            compound = {}
            while id := self.take(1)[0]:
                key = self.text()
                self.count_tags(1)
                if depth == 0 and id == LIST:
                    compound[key] = self._list(1, self._lists.get(key))
                else:
                    compound[key] = self.value(id, depth + 1)
            return compound
        if id == LIST:
            return self._list(depth, None)
        raise census.unknown_type(id)

    def _list(self, depth: int, own_reader: ListReader | None) -> object:
        id, count = self.take(1)[0], self._length()
        if own_reader and id == COMPOUND:
            return own_reader.read(self, count)
        self.count_tags(count)
        items = TagList((), id)
        for _ in range(count):
            items.append(self.value(id, depth + 1))
        return items

    def _array(self, code: str) -> "array[int]":
        values = array(code)
        left = self._length() * values.itemsize
        check_unpacked(left)
        if left > _LARGEST_ARRAY_BYTES:
            cause = tr("it has an array too long for the limit of {limit} blocks", limit=MAX_BLOCKS)
            raise InputError(cause)
        while left:
            piece = self.take(min(left, 1 << 17))
            values.frombytes(piece)
            left -= len(piece)
        if sys.byteorder == "little":
            values.byteswap()
        return values

    def _length(self) -> int:
        length: int = _COUNT.unpack(self.take(4))[0]
        if length < 0:
            raise census.negative_length()
        return length

    def count_tags(self, tags: int) -> None:
        self._tags += tags
        if self._tags > self._allowed:
            if self._tags > MAX_TAGS:
                raise census.too_many_tags()
            self._check()
            self._allowed = MAX_TAGS

    def _next_piece(self) -> bytes:
        if (piece := next(self._pieces, None)) is None:
            raise cut_short()
        return piece


class Writer:
    def __init__(self) -> None:
        self.tail = bytearray()
        self._done: list[Iterable[bytes | memoryview]] = []
        self._keys: dict[str, bytes] = {}
        self._tags = 0

    def pieces(self) -> Iterator[bytes | memoryview]:
        for pieces in self._done:
            yield from pieces
        yield bytes(self.tail)

    def bytes_of(self, tag: Any, depth: int) -> bytes:
        """One tag's payload alone. The limit on tags runs over all calls."""
        self._done, self.tail = [], bytearray()
        self.value(tag, depth)
        return b"".join(self.pieces())

    def value(self, tag: Any, depth: int) -> None:
        id = _id_of(tag)
        if number := _NUMBERS.get(id):
            try:
                self.tail += number[1].pack(tag)
            except (struct.error, OverflowError) as error:
                cause = tr("the number {value} is too large for the format", value=quoted(tag))
                raise InputError(cause) from error
        elif id == STRING:
            self.tail += _text_bytes(tag)
        elif id in _ARRAYS:
            self.tail += _COUNT.pack(len(tag))
            if len(tag) < 1024:
                self.tail += _big_endian(tag)
            else:
                self._splice([_big_endian(tag)])
        elif isinstance(tag, Encoded):
            self.tail += bytes([COMPOUND if tag.count else END]) + _COUNT.pack(tag.count)
            self._splice(tag.pieces)
        elif id == LIST:
            self._enter(tag, depth)
            if len(ids := set(map(_id_of, tag)) or {tag.element_id}) > 1:
                raise InputError(tr("a list of tags mixes several types"))
            self.tail.append(ids.pop())
            self.tail += _COUNT.pack(len(tag))
            for item in tag:
                self.value(item, depth + 1)
        else:
            self._enter(tag, depth)
            for key, item in tag.items():
                self.tail.append(_id_of(item))
                self.tail += self._keys.get(key) or self._keys.setdefault(key, _text_bytes(key))
                self.value(item, depth + 1)
            self.tail.append(END)

    def _enter(self, tags: TagList | Compound, depth: int) -> None:
        _check_depth(depth)
        self._tags += len(tags)
        if self._tags > MAX_TAGS:
            raise census.too_many_tags()

    def _splice(self, pieces: Iterable[bytes | memoryview]) -> None:
        self._done += [[bytes(self.tail)], pieces]
        self.tail.clear()


def _id_of(tag: Any) -> int:
    if id := _IDS.get(type(tag)) or (type(tag) is array and _ARRAY_IDS.get(tag.typecode)):
        return id
    if type(tag) is Encoded:
        return LIST
    cause = tr(
        "{value} has no NBT type; give it one, such as Int, Double or TagList", value=quoted(tag)
    )
    raise InputError(cause)


def _big_endian(values: "array[int]") -> memoryview:
    if sys.byteorder == "little" and values.itemsize > 1:
        values = values[:]
        values.byteswap()
    return memoryview(values).cast("B")


def _text_of(raw: bytes) -> str:
    """From Java's modified UTF-8, or from plain UTF-8, which some tools write."""
    try:
        return raw.decode()
    except UnicodeDecodeError:
        plain = raw.replace(b"\xc0\x80", b"\0")
    try:
        halves = plain.decode("utf-8", "surrogatepass")
        return halves.encode("utf-16-le", "surrogatepass").decode("utf-16-le")
    except UnicodeDecodeError:
        text = DamagedText(plain.decode(errors="replace"))
        text.raw = raw
        return text


def _text_bytes(text: str) -> bytes:
    if isinstance(text, DamagedText):
        raw = text.raw
    elif text.isascii():
        raw = text.encode().replace(b"\0", b"\xc0\x80")
    else:
        units = array("H", text.encode(f"utf-16-{sys.byteorder[0]}e", "surrogatepass"))
        raw = "".join(map(chr, units)).encode("utf-8", "surrogatepass").replace(b"\0", b"\xc0\x80")
    if len(raw) > _LONGEST_TEXT:
        cause = tr(
            "the text {text} is over the format's limit of {limit} bytes",
            text=quoted(text),
            limit=_LONGEST_TEXT,
        )
        raise InputError(cause)
    return len(raw).to_bytes(2) + raw


def _check_depth(depth: int) -> None:
    if depth > MAX_TAG_DEPTH:
        raise census.too_deep()
