"""Turns a legacy file's arrays of numbers into blocks."""

import re
from array import array
from collections import Counter
from collections.abc import Mapping
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from runtime.errors import InputError, quoted
from runtime.formats.schematic.legacy.table import as_of_1_13, numbered
from runtime.i18n import tr, trn
from runtime.levels.schematic.box import Position
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.state import AIR, VANILLA, BlockState
from runtime.levels.schematic.tags import Compound

_CODES: Final = 1 << 16
"""A cell's code is 12 bits of id above 4 bits of data."""
_CHUNK: Final = 1 << 20
_MOST_NAMED: Final = 200
_CHESTS: Final = ("minecraft:chest", "minecraft:trapped_chest")

Bytes = NDArray[np.integer[Any]]


def read_blocks(root: Compound, size: Position) -> Schematic:
    """Each block as its own numbers give it, before its neighbours have their say."""
    width, height, length = size
    volume = width * height * length
    low = _bytes(root, "Blocks", volume)
    codes = low.astype(np.uint16)
    codes <<= 4
    codes |= _bytes(root, "Data", volume) & 15
    oddities: list[str] = []
    if (high := _high_bits(root, low, oddities)) is not None:
        for start in range(0, volume, _CHUNK):
            codes[start : start + _CHUNK] |= high[start : start + _CHUNK].astype(np.uint16) << 12
    counts = _counts(codes)
    names = _names(root)
    index = {AIR: 0}
    table = np.zeros(_CODES, np.uint16)
    unknown: Counter[int] = Counter()
    for code in np.flatnonzero(counts).tolist():
        number, data = divmod(code, 16)
        if entry := numbered("blocks").get(names.get(number, number)):
            state = as_of_1_13(entry.state(data))
            if state.name in _CHESTS and data not in (2, 3, 4, 5):
                # The oldest chests stored no facing: they take one from their neighbours.
                state = state.having(facing="")
        else:
            name = names.get(number, f"legacy:block_{number}")
            state = BlockState.of(name, {"data": str(data)} if data else None)
            unknown[number] += int(counts[code])
        table[code] = index.setdefault(state, len(index))
    for start in range(0, volume, _CHUNK):
        codes[start : start + _CHUNK] = table[codes[start : start + _CHUNK]]
    oddities += _unknown_ids(unknown, names)
    return Schematic(tuple(index), codes.reshape(height, length, width), oddities=tuple(oddities))


def _bytes(root: Compound, key: str, *lengths: int) -> Bytes:
    value = root.get(key)
    if not isinstance(value, array) or value.typecode != "b":
        raise InputError(tr("{tag} is missing, or is not an array of bytes", tag=key))
    if len(value) not in lengths:
        cause = tr(
            "{tag} holds {found} bytes, but the size calls for {expected}",
            tag=key,
            found=len(value),
            expected=lengths[0],
        )
        raise InputError(cause)
    return np.frombuffer(value, np.uint8)


def _counts(codes: NDArray[np.integer[Any]]) -> NDArray[np.int64]:
    counts = np.zeros(_CODES, np.int64)
    for start in range(0, len(codes), _CHUNK):
        counts += np.bincount(codes[start : start + _CHUNK], minlength=_CODES)
    return counts


def _high_bits(root: Compound, low: Bytes, oddities: list[str]) -> Bytes | None:
    """Of ids over 255. Programs disagree on which half of a byte comes first."""
    volume = len(low)
    if "AddBlocks" not in root:
        # Early Schematica gave each cell a whole byte.
        return _bytes(root, "Add", volume) & 15 if "Add" in root else None
    half = (volume + 1) // 2
    packed = _bytes(root, "AddBlocks", half, volume // 2 + 1, volume)
    if len(packed) > volume // 2 + 1:
        return packed & 15

    def unpacked(low_first: bool) -> Bytes:
        halves = (packed & 15, packed >> 4)
        return np.stack(halves if low_first else halves[::-1], axis=1).ravel()[:volume]

    if "SchematicaMapping" in root or "BlockIDs" in root:
        return unpacked(low_first=False)
    if any(key.startswith(("WEOrigin", "WEOffset")) for key in root):
        return unpacked(low_first=True)
    if np.array_equal(packed & 15, packed >> 4):
        return unpacked(low_first=False)

    # The wrong order lends high bits to the next cell, which makes up ids.
    def distinct_ids(high: Bytes) -> int:
        return int(np.count_nonzero(_counts(high.astype(np.uint16) << 8 | low)))

    oddities.append(
        tr("The file does not say how its ids over 255 are packed; the likelier order was used.")
    )
    return min(unpacked(low_first=False), unpacked(low_first=True), key=distinct_ids)


def _names(root: Compound) -> dict[int, str]:
    """What the file itself calls its ids, which a modded game numbers as it likes."""
    pairs: list[tuple[object, object]] = []
    if isinstance(by_number := root.get("BlockIDs"), dict):
        pairs += [(int(n), name) for n, name in by_number.items() if re.fullmatch("[0-9]{1,4}", n)]
    if isinstance(by_name := root.get("SchematicaMapping"), dict):
        pairs += [(number, name) for name, number in by_name.items()]
    return {
        int(number): re.sub(r"[\s\[\],=]", "_", name if ":" in name else VANILLA + name)
        for number, name in pairs
        if isinstance(number, int) and isinstance(name, str) and name
    }


def _unknown_ids(unknown: Counter[int], names: Mapping[int, str]) -> list[str]:
    commonest = unknown.most_common()
    sentences = [
        trn(
            "The id {id} has no known modern block: {n} cell is kept as {block}.",
            "The id {id} has no known modern block: {n} cells are kept as {block}.",
            cells,
            id=number,
            block=quoted(names.get(number, f"legacy:block_{number}")),
        )
        for number, cells in commonest[:_MOST_NAMED]
    ]
    if rest := sorted(number for number, _ in commonest[_MOST_NAMED:]):
        ids = ", ".join(map(str, rest))
        sentences.append(tr("These ids have no known modern block either: {ids}.", ids=ids))
    return sentences
