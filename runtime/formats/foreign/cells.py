"""A layer's cells, from a list of numbers or from packed text, never larger than it declared."""

import base64
import io
import zlib

import numpy as np
from numpy.typing import NDArray

from runtime.errors import InputError, quoted
from runtime.formats.foreign.node import Node
from runtime.i18n import tr

_LARGEST_VALUE = 2**32 - 1
_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS
_LARGEST_ZSTD_WINDOW = 2**27


def listed_cells(data: Node, count: int) -> NDArray[np.uint32]:
    """From a list, or from text with commas."""
    values = data.value
    if isinstance(values, str):
        values = values.strip().removesuffix(",")
        found = values.count(",") + 1 if values else 0
    else:
        found = len(data.values())
    if found != count:
        raise _miscounted(data, found, count)
    if isinstance(values, str):
        values = values.split(",") if count else []
    try:
        return np.array([_value(each) for each in values or ()], dtype=np.uint32)
    except ValueError as error:
        raise data.fault(tr("{value} is not a cell's number", value=error.args[0])) from None


def _value(given: object) -> int:
    try:
        number = given if type(given) is int else float(given)  # type: ignore[arg-type]
    except (TypeError, ValueError):
        number = -1
    if not 0 <= number <= _LARGEST_VALUE or number % 1:
        raise ValueError(quoted(given.strip() if isinstance(given, str) else given))
    return int(number)


def packed_cells(data: Node, count: int, compression: str) -> NDArray[np.uint32]:
    """From base64 of little-endian 32-bit numbers."""
    try:
        packed = base64.b64decode("".join(str(data.value or "").split()), validate=True)
    except ValueError:
        raise data.fault(tr("not valid base64")) from None
    size = 4 * count
    unpacked = _unpacked(data, packed, compression, size + 1)
    if len(unpacked) > size:
        cause = tr("holds more than the {count} cells that its size declares", count=count)
        raise data.fault(cause)
    if len(unpacked) < size:
        raise _miscounted(data, len(unpacked) // 4, count)
    return np.frombuffer(unpacked, dtype="<u4")


def _unpacked(data: Node, packed: bytes, compression: str, most: int) -> bytes:
    if not compression:
        return packed
    damaged = tr("the {compression} data is damaged or cut short", compression=compression)
    if compression in ("zlib", "gzip"):
        stream = zlib.decompressobj(_ZLIB_OR_GZIP)
        try:
            unpacked = stream.decompress(packed, most)
        except zlib.error:
            raise data.fault(damaged) from None
        if len(unpacked) < most and not stream.eof:
            raise data.fault(damaged)
        return unpacked
    if compression == "zstd":
        import zstandard

        decompressor = zstandard.ZstdDecompressor(max_window_size=_LARGEST_ZSTD_WINDOW)
        try:
            return decompressor.stream_reader(io.BytesIO(packed)).read(most)
        except zstandard.ZstdError:
            raise data.fault(damaged) from None
    raise data.fault(tr("unknown compression {name}", name=quoted(compression)))


def _miscounted(data: Node, found: int, count: int) -> InputError:
    return data.fault(
        tr("holds {found} cells, but its size declares {count}", found=found, count=count)
    )
