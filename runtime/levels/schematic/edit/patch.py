"""The difference between two versions of a schematic, which is all that an undo step keeps."""

from __future__ import annotations

import dataclasses
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final

import numpy as np

from runtime.levels.area import Mask
from runtime.levels.schematic.box import Box, Position
from runtime.levels.schematic.edit.palette import Palette, extended
from runtime.levels.schematic.edit.solids import bounds
from runtime.levels.schematic.model import BlockEntity, Grid, Schematic, index_type

_PATCHED_APART: Final = ("palette", "blocks", "block_entities")
_BYTES_PER_ENTRY: Final = 100
"""About what it takes to refer to a block entity or another value."""


@dataclass(frozen=True)
class _Packed:
    """An array, compressed: a fill of millions of cells is mostly one value."""

    data: bytes
    dtype: np.dtype[Any]
    shape: tuple[int, ...]

    @classmethod
    def of(cls, values: np.ndarray[Any, Any]) -> _Packed:
        # Looking only for runs is several times as fast as a search, and finds nearly as much.
        packer = zlib.compressobj(1, strategy=zlib.Z_RLE)
        planes = np.ascontiguousarray(values).reshape(-1, 1).view(np.uint8).T
        return cls(packer.compress(planes.tobytes()) + packer.flush(), values.dtype, values.shape)

    def unpacked(self) -> np.ndarray[Any, Any]:
        planes = np.frombuffer(zlib.decompress(self.data), np.uint8)
        joined = np.stack(list(planes.reshape(self.dtype.itemsize, -1)), axis=1)
        return joined.view(self.dtype).reshape(self.shape)


@dataclass(frozen=True)
class _Side:
    """What one version has where the two differ."""

    palette: Palette
    blocks: _Packed | None
    block_entities: Mapping[Position, BlockEntity | None]
    details: Mapping[str, Any]


@dataclass(frozen=True)
class Patch:
    box: Box | None
    """Around the cells that changed; the whole new box if the size did."""
    _changed: _Packed | None
    """A bit for each cell of that box. None if the size changed: each side then has every block."""
    _old: _Side
    _new: _Side

    @classmethod
    def between(cls, old: Schematic, new: Schematic) -> Patch:
        palette, blocks = _aligned(old, new)
        before = after = changed = None
        if old.size != new.size:
            box: Box | None = new.box
            before, after = _Packed.of(old.blocks), _Packed.of(blocks)
        elif box := _box_of_changes(old.blocks, blocks):
            was, now = old.blocks[box.slices], blocks[box.slices]
            differs: Mask = was != now
            changed = _Packed.of(np.packbits(differs))
            before, after = _Packed.of(was[differs]), _Packed.of(now[differs])

        had, has = old.block_entities, new.block_entities
        places = [at for at in {**had, **has} if had.get(at) is not has.get(at)]
        names = [
            each.name
            for each in dataclasses.fields(old)
            if each.name not in _PATCHED_APART
            and getattr(old, each.name) is not getattr(new, each.name)
        ]

        def side(version: Schematic, states: Palette, values: _Packed | None) -> _Side:
            block_entities = {at: version.block_entities.get(at) for at in places}
            return _Side(states, values, block_entities, {n: getattr(version, n) for n in names})

        return cls(box, changed, side(old, old.palette, before), side(new, palette, after))

    def apply(self, old: Schematic) -> Schematic:
        return self._towards(self._new, old)

    def revert(self, new: Schematic) -> Schematic:
        return self._towards(self._old, new)

    @property
    def nbytes(self) -> int:
        """About how much memory it holds of its own."""
        arrays = (self._changed, self._old.blocks, self._new.blocks)
        entries = 2 * (len(self._old.block_entities) + len(self._old.details))
        return sum(len(each.data) for each in arrays if each) + entries * _BYTES_PER_ENTRY

    def _towards(self, side: _Side, schematic: Schematic) -> Schematic:
        blocks: Grid
        if side.blocks and not self._changed:
            blocks = side.blocks.unpacked()
        else:
            blocks = schematic.blocks_in(self._new.palette)
        if side.blocks and self._changed and self.box:
            blocks = blocks.astype(index_type(len(side.palette)))
            part = blocks[self.box.slices]
            bits = np.unpackbits(self._changed.unpacked(), count=part.size)
            part[bits.view(np.bool_).reshape(part.shape)] = side.blocks.unpacked()
        merged = {**schematic.block_entities, **side.block_entities}
        return dataclasses.replace(
            schematic,
            palette=side.palette,
            blocks=blocks,
            block_entities={at: each for at, each in merged.items() if each},
            **side.details,
        )


def changed_box(old: Schematic, new: Schematic) -> Box | None:
    """Around the cells that differ; the whole new box if the size does."""
    if old.size != new.size:
        return new.box
    return _box_of_changes(old.blocks, _aligned(old, new)[1])


def _aligned(old: Schematic, new: Schematic) -> tuple[Palette, Grid]:
    """The new blocks, in a palette that begins with the old one."""
    if new.palette[: len(old.palette)] == old.palette:
        return new.palette, new.blocks
    palette, table = extended(old.palette, new.palette)
    return palette, table[new.blocks]


def _box_of_changes(old: Grid, new: Grid) -> Box | None:
    return None if old is new else bounds(old != new)
