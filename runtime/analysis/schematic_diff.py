"""What differs between two versions of a schematic, as cells to tint and as words."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import repeat
from math import isnan
from typing import Final

import numpy as np

from runtime.errors import quoted
from runtime.i18n import mark, tr, trn
from runtime.levels.area import Mask
from runtime.levels.schematic.box import Position, shifted
from runtime.levels.schematic.edit.palette import extended, filled, where
from runtime.levels.schematic.edit.solids import slices_in
from runtime.levels.schematic.edit.transform import reframe
from runtime.levels.schematic.model import TILE_KEYS, BlockEntity, Entity, Grid, Schematic
from runtime.levels.schematic.state import VANILLA

_MOST_NAMED: Final = 3
_MOST_LISTED: Final = 20
_LEAST_DEGREES: Final = 0.001


@dataclass(frozen=True)
class BlockLine:
    text: str
    block: Position | None = None


@dataclass(frozen=True, eq=False)
class SchematicDiff:
    """Masks and positions are those of the new version."""

    added: Mask
    removed: Mask
    changed: Mask
    """Another block, another state, or other contents."""
    cropped: int
    """Blocks of the old version that lie outside the new one."""
    offset: Position
    """Where the old version's lowest corner now is."""
    lines: tuple[BlockLine, ...]

    @property
    def is_empty(self) -> bool:
        return not self.lines

    @property
    def added_count(self) -> int:
        return _count(self.added)

    @property
    def removed_count(self) -> int:
        return _count(self.removed) + self.cropped

    @property
    def changed_count(self) -> int:
        return _count(self.changed)

    def changed_at(self, position: Position) -> bool:
        x, y, z = position
        is_inside = all(0 <= n < side for n, side in zip((y, z, x), self.added.shape, strict=True))
        masks = (self.added, self.removed, self.changed)
        return is_inside and any(mask[y, z, x] for mask in masks)


def diff_schematics(old: Schematic, new: Schematic) -> SchematicDiff:
    """Lays corner on corner or anchor on anchor, whichever leaves more blocks in their place."""
    offsets = dict.fromkeys([(0, 0, 0), shifted(new.anchor, old.anchor, -1)])
    offset = max(offsets, key=lambda each: len(offsets) == 1 or _agreement(old, new, each))
    was = reframe(old, new.box.moved(shifted((0, 0, 0), offset, -1)))
    had, has = filled(was), filled(new)
    differs: Mask = was.blocks != _blocks_for(was, new)
    added, removed, changed = has & ~had, had & ~has, had & has & differs
    cropped = _count(filled(old)) - _count(had)

    lines = list(_detail_lines(old, was, new))
    if count := _count(added):
        text = trn(
            "{n} block added: {names}", "{n} blocks added: {names}", count, names=_names(new, added)
        )
        lines.append(BlockLine(text, _first(added)))
    if count := _count(removed):
        text = trn(
            "{n} block removed: {names}",
            "{n} blocks removed: {names}",
            count,
            names=_names(was, removed),
        )
        lines.append(BlockLine(text, _first(removed)))
    if count := _count(changed):
        text = trn(
            "{n} block changed, to {names}",
            "{n} blocks changed, to {names}",
            count,
            names=_names(new, changed),
        )
        lines.append(BlockLine(text, _first(changed)))
    if cropped:
        lines.append(BlockLine(trn("{n} block cropped away", "{n} blocks cropped away", cropped)))
    if old.size == new.size and (count := _count(emptied := differs & ~had & ~has)):
        text = trn("{n} cell has another kind of air", "{n} cells have another kind of air", count)
        lines.append(BlockLine(text, _first(emptied)))
    chests = [_count(where(each, lambda state: state.is_chest)) for each in (old, new)]
    if chests[0] != chests[1]:
        lines.append(BlockLine(tr("Chests: {old} → {new}", old=chests[0], new=chests[1])))

    refilled = [at for at in _refilled(was, new) if was.state_at(at).name == new.state_at(at).name]
    lines += _content_lines(new, refilled)
    for x, y, z in filter(new.box.holds, refilled):
        changed[y, z, x] = True
    return SchematicDiff(added, removed, changed, cropped, offset, tuple(lines))


def _blocks_for(old: Schematic, new: Schematic) -> Grid:
    return extended(old.palette, new.palette)[1][new.blocks]


def _agreement(old: Schematic, new: Schematic, offset: Position) -> int:
    frame = old.box.moved(offset)
    common = frame.within(new.box)
    if not common.volume:
        return 0
    part = old.blocks[slices_in(common, frame)]
    return _count((part == _blocks_for(old, new)[common.slices]) & filled(old, part))


def _detail_lines(old: Schematic, was: Schematic, new: Schematic) -> Iterator[BlockLine]:
    """`was` is the old version in the new one's frame."""

    def size(schematic: Schematic) -> str:
        return "×".join(map(str, schematic.size))

    for template, before, after in (
        (mark("Name: {old} → {new}"), quoted(old.name), quoted(new.name)),
        (mark("Purpose: {old} → {new}"), old.purpose.value, new.purpose.value),
        (mark("World: {old} → {new}"), old.world or tr("any"), new.world or tr("any")),
        (mark("Size: {old} → {new}"), size(old), size(new)),
        (mark("Data version: {old} → {new}"), old.data_version, new.data_version),
        (mark("Entities: {old} → {new}"), len(old.entities), len(new.entities)),
    ):
        if before != after:
            yield BlockLine(tr(template, old=before, new=after))
    if old.name != new.name and quoted(old.name) == quoted(new.name):
        yield BlockLine(tr("The end of the name differs"))
    if was.anchor != new.anchor:
        x, y, z = new.anchor
        text = tr("The anchor moved to {x},{y},{z}", x=x, y=y, z=z)
        yield BlockLine(text, new.anchor if new.box.holds(new.anchor) else None)
    if len(old.entities) == len(new.entities) and not _have_same_entities(was, new):
        yield BlockLine(tr("The entities differ"))
    if was.live_ticks != new.live_ticks:
        yield BlockLine(tr("The pending block updates differ"))
    if not _have_same_biomes(was, new):
        yield BlockLine(tr("The biomes differ"))
    before_parts, after_parts = ([(r.name, r.box) for r in each.regions] for each in (was, new))
    if before_parts != after_parts and max(len(before_parts), len(after_parts)) > 1:
        yield BlockLine(tr("The regions differ"))


def _have_same_entities(old: Schematic, new: Schematic) -> bool:
    """In any order, and without a position's last digits, which depend on a format's origin."""

    def place(entity: Entity) -> tuple[str, list[str]]:
        return entity.id, [f"{n:z.6f}" for n in entity.position]

    had, has = (sorted(each.entities, key=place) for each in (old, new))
    pairs = zip(had, has, strict=True)
    return len(had) == len(has) and all(
        place(a) == place(b) and _is_same_tag(a.data, b.data) for a, b in pairs
    )


def _is_same_tag(old: object, new: object, key: str = "") -> bool:
    """Of an entity. Its tile depends on the origin, and a turn respells and rounds its yaw."""
    if isinstance(old, dict) and isinstance(new, dict):
        keys = (old.keys() | new.keys()).difference(() if key else TILE_KEYS)
        return all(_is_same_tag(old.get(each), new.get(each), each) for each in keys)
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(_is_same_tag, old, new, repeat(key)))
    if isinstance(old, float) and isinstance(new, float):
        is_same_angle = key == "Rotation" and abs((old - new + 180) % 360 - 180) < _LEAST_DEGREES
        return is_same_angle or old == new or (isnan(old) and isnan(new))
    return old == new


def _have_same_biomes(old: Schematic, new: Schematic) -> bool:
    if not old.biomes or not new.biomes:
        return old.biomes is new.biomes
    index = {name: n for n, name in enumerate(old.biomes.palette)}
    own, table = (
        np.array([index.get(name, -1) for name in each.palette], np.int32)
        for each in (old.biomes, new.biomes)
    )
    return bool((own[old.biomes.grid] == table[new.biomes.grid]).all())


def _refilled(old: Schematic, new: Schematic) -> list[Position]:
    had, has = old.block_entities, new.block_entities
    return sorted(at for at in {**had, **has} if not _hold_the_same(had.get(at), has.get(at)))


def _hold_the_same(old: BlockEntity | None, new: BlockEntity | None) -> bool:
    """Litematica may leave out the id, which converting then adds."""
    if old and new and not (old.id and new.id):
        return old.data == new.data
    return old == new


def _content_lines(new: Schematic, places: list[Position]) -> Iterator[BlockLine]:
    for x, y, z in places[:_MOST_LISTED]:
        name = _title(new.state_at((x, y, z)).name)
        text = tr("Other contents in {name} at {x},{y},{z}", name=name, x=x, y=y, z=z)
        yield BlockLine(text, (x, y, z) if new.box.holds((x, y, z)) else None)
    if rest := len(places[_MOST_LISTED:]):
        yield BlockLine(
            trn("Other contents in {n} more block", "Other contents in {n} more blocks", rest)
        )


def _names(schematic: Schematic, mask: Mask) -> str:
    """The commonest blocks there."""
    totals: Counter[str] = Counter()
    counts = np.bincount(schematic.blocks[mask]).tolist()
    for state, count in zip(schematic.palette, counts, strict=False):
        totals[state.name] += count
    ranked = (+totals).most_common()
    named = [f"{_title(name)} ×{count}" for name, count in ranked[:_MOST_NAMED]]
    return ", ".join([*named, "…"] if len(ranked) > _MOST_NAMED else named)


def _title(name: str) -> str:
    return quoted(name.removeprefix(VANILLA))[1:-1]


def _first(mask: Mask) -> Position:
    y, z, x = map(int, np.unravel_index(mask.argmax(), mask.shape))
    return x, y, z


def _count(mask: Mask) -> int:
    return int(np.count_nonzero(mask))
