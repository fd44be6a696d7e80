"""Schematics as a top-down world holds them. A map's rows run south, so its y is their z."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Annotated, Final, Self

from pydantic import Field, model_validator

from runtime.i18n import tr
from runtime.levels.fields import FieldError, Model, choice_of
from runtime.levels.hashing import digest
from runtime.levels.schematic.model import Purpose, Schematic
from sample_levels import schematic_paths

if TYPE_CHECKING:
    from runtime.levels.arena import Arena

OPEN: Final = "."
LOW: Final = "-"
"""Stops a walker, and can be hopped."""
SOLID: Final = "#"

PLACED: Final = (Purpose.TOWER, Purpose.WALL, Purpose.TREE)
LONGEST_SIDE: Final = 160
"""Of a schematic that a world can place, in blocks."""
MOST_CHESTS: Final = 1000

NOTHING: Final = "0"
"""In a layer, a number is written as the character that far after this one."""

Layer = tuple[str, ...]


class Footprint(Model):
    """Only `cells` and `chests` count in play. The other layers are for drawing it."""

    name: str = ""
    purpose: Annotated[Purpose, choice_of(Purpose)] = Purpose.OTHER
    world: int = 0
    """From 1; 0 for any."""
    cells: Annotated[Layer, Field(min_length=1)]
    """Rows of OPEN, LOW and SOLID. Every open cell can be walked to from outside."""
    chests: tuple[tuple[int, int], ...] = ()
    """An open cell of its own for each chest block, the nearest to where it was built."""
    blocks: tuple[str, ...] = ()
    """The names that `base` and `cover` count in, from 1."""
    base: Layer = ()
    """The block that stands in each cell, or else its floor."""
    cover: Layer = ()
    """The highest block, where that is overhead: a roof or a crown."""
    heights: Layer = ()

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        last_block = chr(ord(NOTHING) + len(self.blocks))
        layers = [layer for layer in (self.cells, self.base, self.cover, self.heights) if layer]
        is_whole = (
            self.width > 0
            and all([*map(len, layer)] == [self.width] * self.height for layer in layers)
            and set("".join(self.cells)) <= {OPEN, LOW, SOLID}
            and all(NOTHING <= each <= last_block for each in set("".join(self.base + self.cover)))
            and all(0 <= x < self.width and 0 <= y < self.height for x, y in self.chests)
        )
        if not is_whole:
            raise FieldError(tr("this structure's layers do not fit together"))
        return self

    @property
    def width(self) -> int:
        return len(self.cells[0])

    @property
    def height(self) -> int:
        return len(self.cells)


class StructureSet(Model):
    """What the worlds may place. Equal sets make equal worlds, whatever their order."""

    footprints: tuple[Footprint, ...] = ()

    def choices(self, purpose: Purpose, world: int) -> list[Footprint]:
        """Those meant for a world, or for any."""
        fitting = {f for f in self.footprints if f.purpose is purpose and f.world in (0, world)}
        return sorted(fitting, key=lambda f: (f.cells, f.chests, f.name, f.blocks, f.base, f.cover))

    def content_hash(self) -> str:
        """Of what counts in play."""
        played = [(f.purpose.value, f.world, f.cells, f.chests) for f in set(self.footprints)]
        return digest("roomwright.structures.1", sorted(played))


def footprint_of(schematic: Schematic) -> Footprint:
    """Raises InputError for one that is too large to place."""
    from runtime.modes.survivors.worlds.survey import survey

    return survey(schematic)


def structures_from(schematics: Iterable[Schematic], with_samples: bool = True) -> StructureSet:
    """Of the towers, walls and trees among them. Samples stand in where a world has none."""
    given = StructureSet(
        footprints=tuple(footprint_of(each) for each in schematics if each.purpose in PLACED)
    )
    samples = sample_structures().footprints if with_samples else ()
    stand_ins = [each for each in samples if not given.choices(each.purpose, each.world)]
    return StructureSet(footprints=(*given.footprints, *stand_ins))


@cache
def sample_structures() -> StructureSet:
    from runtime.formats.schematic import load_schematic

    return structures_from(map(load_schematic, schematic_paths()), with_samples=False)


@lru_cache(maxsize=256)
def quarter_turns(footprint: Footprint) -> tuple[Footprint, ...]:
    """As it was built, then turned clockwise three times."""
    turns = [footprint]
    for _ in range(3):
        last = turns[-1]
        layers = {key: _turned(getattr(last, key)) for key in ("cells", "base", "cover", "heights")}
        chests = tuple((last.height - 1 - y, x) for x, y in last.chests)
        turns.append(last.model_copy(update={**layers, "chests": chests}))
    return tuple(turns)


def _turned(layer: Sequence[str]) -> Layer:
    return tuple("".join(column) for column in zip(*reversed(layer), strict=True))


def arena_footprint(arena: Arena | None = None) -> tuple[Footprint, tuple[int, int]]:
    """A boss's arena without its outer wall, the boss in the middle; and the player's offset.

    The default is the game's final arena.
    """
    from runtime.modes.survivors.worlds.survey import survey_arena

    return survey_arena(arena)
