"""The compression around NBT, undone a piece at a time so that a bomb never fills memory."""

import re
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Final

from runtime.errors import InputError
from runtime.i18n import tr
from runtime.limits import MAX_UNPACKED_BYTES

HEAD_BYTES: Final = 4096
"""Enough of a file for `is_nbt`."""

_PIECE: Final = 1 << 18
_MOST_LAYERS: Final = 3
_TAKEN_ON_TRUST: Final = 32 << 20
_GZIP: Final = b"\x1f\x8b"
_PACKED: Final = (_GZIP, b"\x78\x01", b"\x78\x5e", b"\x78\x9c", b"\x78\xda")
# A compound, its name, then a tag's type and the high byte of its name's length.
_JAVA = re.compile(rb"\x0a\x00(?:\x00|[^\0][^\0]{1,255}?)[\x01-\x0c]\x00|\x0a\x00\x00\x00\Z")
_BEDROCK = re.compile(rb"(?:.\0\0\0...\0)?\x0a\x00\x00[\x01-\x0c][^\0]\x00[ -~]", re.DOTALL)


def is_nbt(data: bytes) -> bool:
    """Whether a file starts as NBT does, packed or not."""
    head = _head(data)
    # UTF-16 text can start with a line feed too.
    return _BEDROCK.match(head) is not None or (_JAVA.match(head) is not None and _is_named(head))


def is_bedrock(data: bytes) -> bool:
    return _BEDROCK.match(_head(data)) is not None


def is_packed(data: bytes) -> bool:
    return data.startswith(_PACKED)


def unpacked(data: bytes) -> Iterator[bytes]:
    """The content, in pieces. A large one is measured before much of it is given out."""
    total, is_measured = 0, False
    for piece in _pieces(data):
        total += len(piece)
        if total > _TAKEN_ON_TRUST and not is_measured:
            is_measured = all(True for _ in _pieces(data))
        yield piece


def packed(pieces: Iterable[bytes | memoryview]) -> bytes:
    """Gzip with no date and no system in its header, so that equal content gives equal bytes."""
    packer = zlib.compressobj(6, wbits=31)
    parts, total = [], 0
    for piece in pieces:
        total += len(piece)
        check_unpacked(total)
        parts.append(packer.compress(piece))
    parts.append(packer.flush())
    first = next(n for n, part in enumerate(parts) if part)
    parts[first] = parts[first][:9] + b"\xff" + parts[first][10:]
    return b"".join(parts)


def check_unpacked(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        limit = MAX_UNPACKED_BYTES >> 20
        raise InputError(tr("unpacked, it is larger than the limit of {size} MB", size=limit))


def cut_short() -> InputError:
    return InputError(tr("the file is truncated: it ends in the middle of its data"))


def _is_named(head: bytes) -> bool:
    return 0 not in head[3 : 3 + head[2]]


def _head(data: bytes) -> bytes:
    head = data[:HEAD_BYTES]
    for _ in range(_MOST_LAYERS):
        if is_packed(head):
            try:
                head = zlib.decompressobj(47).decompress(head, HEAD_BYTES)
            except zlib.error:
                return b""
    return head


def _pieces(data: bytes) -> Iterator[bytes]:
    pieces: Iterator[bytes] = (data[at : at + _PIECE] for at in range(0, len(data), _PIECE))
    # A download through a web server can come gzipped twice.
    for _ in range(_MOST_LAYERS):
        first = next(pieces, b"")
        pieces = chain([first], pieces)
        if not is_packed(first):
            break
        pieces = _inflated(pieces)
    return pieces


def _inflated(pieces: Iterator[bytes]) -> Iterator[bytes]:
    # Small pieces, because zlib copies what it has not consumed at each call.
    inputs = (piece[at : at + 16384] for piece in pieces for at in range(0, len(piece), 16384))
    unpacker, waiting, total = zlib.decompressobj(47), b"", 0
    while True:
        waiting = waiting or next(inputs, b"")
        try:
            piece = unpacker.decompress(waiting, _PIECE)
        except zlib.error as error:
            raise InputError(tr("the file is damaged: its compressed data is corrupt")) from error
        if not piece and not waiting and not unpacker.eof:
            raise cut_short()
        # Each call counts for something, or a run of empty members would never be stopped.
        total += len(piece) or 4096
        check_unpacked(total)
        if piece:
            yield piece
        waiting = unpacker.unconsumed_tail
        if unpacker.eof:
            waiting = unpacker.unused_data
            waiting += next(inputs, b"") if len(waiting) < 2 else b""
            if not waiting.startswith(_GZIP):  # Parallel packers write several members.
                return
            unpacker = zlib.decompressobj(47)
