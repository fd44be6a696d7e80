"""Palette indices as Sponge's varints and Litematica's packed bits.

All of it works on runs short enough to stay in the processor's cache, which also bounds memory.
"""

from array import array
from collections.abc import Iterator, Mapping
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from runtime.errors import InputError
from runtime.i18n import tr
from runtime.levels.schematic.model import Grid, index_type

_RUN: Final = 1 << 16
_PACKED_RUN: Final = 1 << 18
_LONGEST_VARINT: Final = 5
_LARGEST_TABLE: Final = 1 << 20


class Lookup:
    """Turns a file's palette ids, which may have gaps, into ours."""

    def __init__(self, index_of: Mapping[int, int]) -> None:
        self._missing = max(index_of.values(), default=0) + 1
        self.type = index_type(self._missing + 1)
        ids = sorted(index_of)
        self._ids = np.array(ids, np.int64)
        self._is_sparse = bool(ids) and not 0 <= ids[0] <= ids[-1] < _LARGEST_TABLE
        self._table: Grid = np.array([index_of[id] for id in ids], self.type)
        if not self._is_sparse:
            table: Grid = np.full(max(ids, default=0) + 2, self._missing, self.type)
            table[self._ids] = self._table
            self._table = table

    def __call__(self, ids: NDArray[Any]) -> Grid:
        """The ids are unsigned."""
        if self._is_sparse:
            places = np.searchsorted(self._ids, ids).clip(max=len(self._ids) - 1)
            found = np.where(self._ids[places] == ids, self._table[places], self._missing)
        else:
            found = self._table.take(ids.astype(np.intp, copy=False), mode="clip")
        if found.max(initial=0) == self._missing:
            id = int(ids[found.argmax()])
            raise InputError(tr("its data uses the id {id}, which its palette lacks", id=id))
        return found


def count_varints(data: "array[int]") -> int:
    signed = np.frombuffer(data, np.int8)
    if len(signed) and signed[-1] < 0:
        raise InputError(tr("the file is damaged: its data ends in the middle of a number"))
    return sum(int(np.count_nonzero(run >= 0)) for run in _runs(signed, _PACKED_RUN))


def decode_varints(data: "array[int]", count: int, lookup: Lookup) -> Grid:
    """`count` is what `count_varints` gave."""
    raw = np.frombuffer(data, np.uint8)
    indices: Grid = np.empty(count, lookup.type)
    start = done = 0
    while start < len(raw):
        stop = min(start + _RUN, len(raw))
        while raw[stop - 1] >= 128 and stop < start + _RUN + _LONGEST_VARINT:
            stop += 1
        ids = _varints_of(raw[start:stop])
        indices[done : done + len(ids)] = lookup(ids)
        start, done = stop, done + len(ids)
    return indices


def _varints_of(raw: NDArray[np.uint8]) -> NDArray[Any]:
    continues = raw >= 128
    if not continues.any():
        return raw
    if not (continues[1:] & continues[:-1]).any():
        # Two bytes at most, as in any palette of up to 16,384 states.
        pairs = raw.astype(np.uint16)
        pairs[1:] += continues[:-1] * (pairs[1:] * 127 + (raw[:-1] & 127))
        return pairs.compress(~continues)
    ends = np.flatnonzero(~continues)
    lengths = np.diff(ends, prepend=-1)
    if continues[-1] or lengths.max() > _LONGEST_VARINT:
        raise InputError(tr("the file is damaged: a number in its data is too long"))
    values = raw[ends].astype(np.int64)
    for back in range(1, int(lengths.max())):
        longer = np.flatnonzero(lengths > back)
        values[longer] = values[longer] << 7 | raw[ends[longer] - back] & 127
    return values


def encode_varints(grid: Grid, ids: Grid) -> "array[int]":
    """`ids` gives the file's id, below 2**28, for each of the grid's indices."""
    largest = int(ids.max())
    width = 1 if largest < 1 << 7 else 2 if largest < 1 << 14 else 4
    rest = ids.astype(np.uint32)[:, None] >> np.arange(0, 7 * width, 7, dtype=np.uint32)
    codes = (rest & 127 | (rest >= 128) * 128).astype(np.uint8)
    is_written = rest > 0
    is_written[:, 0] = True
    # Each row as one number, so that a run needs a single look-up.
    code_of, written_of = (rows.view(f"u{width}").ravel() for rows in (codes, is_written))
    data = array("b")
    for run in _runs(grid.ravel(), _RUN):
        places = run.astype(np.intp)
        raw = code_of.take(places).view(np.uint8)
        if width > 1:
            raw = raw.compress(written_of.take(places).view(np.bool_))
        data.frombytes(raw.data)
    return data


def bits_for(states: int) -> int:
    return max(2, (states - 1).bit_length())


def longs_for(count: int, bits: int) -> int:
    return -(-count * bits // 64)


def unpack_bits(data: "array[int]", count: int, bits: int, lookup: Lookup) -> Grid:
    """Entries straddle longs, low bits first. The data has `longs_for(count, bits)` longs."""
    indices: Grid = np.empty(count, lookup.type)
    longs = np.frombuffer(data, np.uint64)
    for n, run in enumerate(_runs(longs, _PACKED_RUN // 64 * bits)):
        # Eight entries fill `bits` bytes, so each of the eight is a column with one shift.
        rows = -(-len(run) * 8 // bits)
        raw = run.astype("<u8", copy=False).tobytes() + bytes(bits + 4)
        ids = np.empty((rows, 8), np.uint32)
        for column in range(8):
            byte, shift = divmod(column * bits, 8)
            words = np.ndarray(rows, "<u4", raw, byte, (bits,))
            ids[:, column] = words >> shift & (1 << bits) - 1
        start = n * _PACKED_RUN
        indices[start : start + _PACKED_RUN] = lookup(ids.ravel()[: count - start])
    return indices


def pack_bits(grid: Grid, ids: Grid, bits: int) -> "array[int]":
    """`ids` gives the file's id for each of the grid's indices."""
    data, wide = array("q"), ids.astype(np.uint64)
    # 64 entries fill `bits` longs.
    starts = np.arange(64, dtype=np.uint64) * np.uint64(bits)
    shifts = starts % np.uint64(64)
    firsts = np.searchsorted(starts, np.arange(bits, dtype=np.uint64) * np.uint64(64))
    straddling = np.flatnonzero(shifts + np.uint64(bits) > 64)
    spilled_into = (starts[straddling] // np.uint64(64)).astype(np.intp) + 1
    for run in _runs(grid.ravel(), _RUN):
        values = np.zeros(-(-len(run) // 64) * 64, np.uint64)
        values[: len(run)] = wide.take(run)
        rows = values.reshape(-1, 64)
        longs = np.bitwise_or.reduceat(rows << shifts, firsts, axis=1)
        longs[:, spilled_into] |= rows[:, straddling] >> np.uint64(64) - shifts[straddling]
        data.frombytes(longs.ravel()[: longs_for(len(run), bits)].tobytes())
    return data


def _runs(values: NDArray[Any], length: int) -> Iterator[NDArray[Any]]:
    return (values[start : start + length] for start in range(0, len(values), length))
