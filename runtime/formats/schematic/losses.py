"""What a format cannot hold of a schematic, in sentences."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Final

import numpy as np

from runtime.errors import quoted
from runtime.formats.schematic.kept import SPONGE, Dialect, Kept, Record
from runtime.formats.schematic.litematic.layout import Layout, outside, untouched
from runtime.formats.schematic.litematic.reader import KeptRegion
from runtime.formats.schematic.sponge.reader import Wrappers
from runtime.formats.schematic.structure.reader import Listing
from runtime.i18n import tr, trn
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.state import UNTOUCHED

_MOST_NAMED: Final = 20


def losses_of(schematic: Schematic, dialect: Dialect, layout: Layout | None) -> Iterator[str]:
    """`layout` is given for Litematica's format."""
    yield from _of_regions(schematic, layout)
    yield from _of_untouched(schematic, dialect, layout)
    yield from _of_biomes(schematic, dialect)
    if isinstance(schematic.kept, Kept):
        yield from _of_variants(schematic, schematic.kept, dialect)
        yield from _of_header(schematic.kept, dialect)
    if paths := _private_paths(schematic, dialect):
        yield trn(
            "This tag is left out: {names}.",
            "These tags are left out: {names}.",
            len(paths),
            names=_listed(paths),
        )


def _of_regions(schematic: Schematic, layout: Layout | None) -> Iterator[str]:
    if layout is None:
        if len(schematic.regions) > 1:
            names = _listed([region.name for region in schematic.regions])
            yield tr("The regions are merged into one: {names}.", names=names)
        elif schematic.regions and schematic.regions[0].name != schematic.name:
            name = quoted(schematic.regions[0].name)
            yield tr("The region's name, {name}, is left out.", name=name)
    if count := len(schematic.ticks) - (len(schematic.live_ticks) if layout else 0):
        yield trn("{n} pending tick is left out.", "{n} pending ticks are left out.", count)
    if layout is None or not layout.is_as_read:
        kept = [each.kept for each in schematic.regions if isinstance(each.kept, KeptRegion)]
        blocks = sum(each.covered.block_count for each in kept if each.covered)
        if blocks:
            yield trn(
                "{n} block that an overlapping region covers is left out.",
                "{n} blocks that an overlapping region covers are left out.",
                blocks,
            )
        pairs = (pair for each in kept for pair in each.covered_entities)
        if count := sum(not shown.data.items() <= entry.items() for entry, shown in pairs):
            yield trn(
                "{n} block entity that an overlapping region covers is left out.",
                "{n} block entities that an overlapping region covers are left out.",
                count,
            )


def _of_untouched(schematic: Schematic, dialect: Dialect, layout: Layout | None) -> Iterator[str]:
    count = 0 if dialect is Dialect.STRUCTURE else schematic.counts.get(UNTOUCHED, 0)
    if count and layout:
        count = int((untouched(schematic) & ~outside(schematic, list(layout.regions))).sum())
    if count:
        yield trn(
            "{n} cell that a paste would leave alone becomes air.",
            "{n} cells that a paste would leave alone become air.",
            count,
        )


def _of_biomes(schematic: Schematic, dialect: Dialect) -> Iterator[str]:
    if (biomes := schematic.biomes) is None:
        return
    if dialect not in SPONGE:
        yield tr("The biomes are left out.")
    elif dialect is Dialect.SPONGE_2 and (biomes.grid != biomes.grid[0]).any():
        yield tr("Biomes no longer vary with height: each column takes its lowest.")


def _of_variants(schematic: Schematic, kept: Kept, dialect: Dialect) -> Iterator[str]:
    listing = kept.details
    if not isinstance(listing, Listing) or len(listing.palettes) == 1:
        return
    if dialect is not Dialect.STRUCTURE:
        yield trn(
            "{n} alternative palette is left out.",
            "{n} alternative palettes are left out.",
            len(listing.palettes) - 1,
        )
    elif _has_moved_twins(schematic, listing):
        yield tr("Moved blocks that are alike in the first palette become alike in the others too.")


def _has_moved_twins(schematic: Schematic, listing: Listing) -> bool:
    """Only its place tells which of two equal entries of the first palette a block had."""
    twins = {state for state, n in Counter(listing.states).items() if n > 1}
    count = sum(schematic.counts.get(state, 0) for state in twins)
    if not count or listing.size != schematic.size:
        return count > 0
    was = np.array([state in twins for state in listing.states])[listing.ids]
    is_twin = np.array([state in twins for state in schematic.palette])
    stayed = int(is_twin[schematic.blocks.ravel()[listing.cells[was]]].sum())
    return stayed < min(count, int(was.sum()))


def _of_header(kept: Kept, dialect: Dialect) -> Iterator[str]:
    if kept.site and dialect not in SPONGE:
        corner, anchor, _ = kept.site
        if any(corner) and any(map(sum, zip(corner, anchor, strict=True))):
            yield tr(
                "Its position in the world that it was copied from, {position}, is left out.",
                position=",".join(map(str, corner)),
            )
    if kept.date and dialect is Dialect.STRUCTURE:
        yield tr("Its date is left out.")


def _private_paths(schematic: Schematic, dialect: Dialect) -> list[str]:
    paths: list[str] = []
    kept = schematic.kept
    if isinstance(kept, Kept):
        if kept.dialect in SPONGE and dialect in SPONGE:
            if isinstance(kept.details, Wrappers) and dialect is not Dialect.SPONGE_3:
                paths += kept.details.private
        elif kept.dialect is not dialect:
            paths += kept.private
        elif isinstance(kept.details, Listing) and kept.details.size != schematic.size:
            paths += (f"blocks.{key}" for tags in kept.details.extras.values() for key in tags)
    for prefix, things in (
        ("BlockEntities", schematic.block_entities.values()),
        ("Entities", schematic.entities),
    ):
        for thing in things:
            if isinstance(record := thing.kept, Record) and record.dialect is not dialect:
                paths += (f"{prefix}.{key}" for key in record.private)
    return list(dict.fromkeys(paths))


def _listed(names: Iterable[str]) -> str:
    shown = [quoted(name) for name in names]
    return ", ".join(shown[:_MOST_NAMED] + ["…"] * (len(shown) > _MOST_NAMED))
