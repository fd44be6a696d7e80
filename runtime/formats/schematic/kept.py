"""What a file held that the model has no place for, so that saving can write it again."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Final, NamedTuple

from runtime.i18n import mark
from runtime.levels.schematic.box import Position
from runtime.levels.schematic.model import BlockEntity, Entity, Schematic, Tick
from runtime.levels.schematic.state import BlockState
from runtime.levels.schematic.tags import Compound


class Dialect(StrEnum):
    SPONGE_1 = "sponge_v1"
    SPONGE_2 = "sponge_v2"
    SPONGE_3 = "sponge_v3"
    LITEMATIC = "litematic"
    STRUCTURE = "structure_nbt"
    LEGACY = "mcedit"


SPONGE: Final = (Dialect.SPONGE_1, Dialect.SPONGE_2, Dialect.SPONGE_3)

TITLES: Final = {
    Dialect.SPONGE_1: mark("Sponge schematic, version 1"),
    Dialect.SPONGE_2: mark("Sponge schematic, version 2"),
    Dialect.SPONGE_3: mark("Sponge schematic, version 3"),
    Dialect.LITEMATIC: mark("Litematica schematic"),
    Dialect.STRUCTURE: mark("Minecraft structure"),
    Dialect.LEGACY: mark("Legacy MCEdit schematic"),
}


class Site(NamedTuple):
    """Where in its world a build was copied from."""

    corner: Position
    anchor: Position
    size: Position


@dataclass(frozen=True, eq=False)
class Kept:
    """`Schematic.kept`."""

    dialect: Dialect
    root_name: str = ""
    rest: Compound = field(default_factory=dict)
    """The file's tree without its blocks, its palette and its lists."""
    private: tuple[str, ...] = ()
    """The paths of the tags in `rest` that only this format can hold."""
    spellings: Mapping[BlockState, Any] = field(default_factory=dict)
    """The palette's entries as they were written, in the file's order."""
    author: str = ""
    date: int = 0
    site: Site | None = None
    details: object = None
    """Of one format's own."""
    idle: frozenset[BlockState] = frozenset()
    """The palette's entries that no block used."""
    counts_from_corner: bool = False
    """Whether a Sponge file before version 3 placed its entities as the specification says."""


class Record(NamedTuple):
    """The `kept` of a block entity, an entity or a tick: the entry that it was read from."""

    dialect: Dialect
    entry: Compound
    private: tuple[str, ...] = ()
    """The keys of `entry` that lie beside its data, and so only fit this format."""
    region: str = ""


def dialect_of(schematic: Schematic) -> Dialect | None:
    return schematic.kept.dialect if isinstance(schematic.kept, Kept) else None


def kept_of(schematic: Schematic, *dialects: Dialect) -> Kept:
    """What was kept, if it came in one of these formats. Otherwise what all formats share."""
    kept = schematic.kept
    if not isinstance(kept, Kept):
        return Kept(dialects[0])
    if kept.dialect in dialects:
        return kept
    return Kept(dialects[0], author=kept.author, date=kept.date, site=kept.site)


def record_of(thing: BlockEntity | Entity | Tick, dialect: Dialect) -> Record:
    """An empty one if it came from another format, or from none."""
    record = thing.kept
    is_own = isinstance(record, Record) and record.dialect is dialect
    return record if isinstance(record, Record) and is_own else Record(dialect, {})
