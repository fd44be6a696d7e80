"""The numbered blocks and items of Minecraft 1.12 and earlier, under their names of 1.13."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, Final

from runtime.levels.schematic.blocks.catalogue import completed, read_table
from runtime.levels.schematic.state import VANILLA, BlockState

FLATTENED_DATA_VERSION: Final = 1631
"""Minecraft 1.13.2, whose names the table gives. Later servers upgrade them."""

_BRACES: Final = re.compile(r"\{([^{}]*)\}")


@dataclass(frozen=True)
class Numbered:
    name: str
    """As 1.12 had it, with its namespace."""
    variants: tuple[str, ...]
    """By data value, as the table writes them. Empty where a value was never used."""

    def state(self, data: int) -> BlockState:
        """An unused value loses its high bits, then falls back to the first that is used."""
        usable = [data, data % 8] if data >= 0 else []
        tried = [self.variants[n] for n in usable if n < len(self.variants)]
        parts = next(filter(None, [*tried, *self.variants])).split(";")
        pairs = [part.partition("=") for part in parts]
        name = next(key for key, _, value in pairs if not value)
        return BlockState.of(name, {key: value for key, _, value in pairs if value})


@cache
def _table() -> Any:
    return read_table(Path(__file__).with_name("table.yaml"))


def dyes() -> list[str]:
    """By wool's data value."""
    return str(_table()["lists"]["dye"]).split(",")


@cache
def numbered(section: str) -> Mapping[int | str, Numbered]:
    """The `blocks` or the `items`, each under its number and under its name."""
    found: dict[int | str, Numbered] = {}
    for first, lines in _table()[section].items():
        for number, entry in enumerate(_entries(lines), int(first)):
            found[number] = found[entry.name] = entry
    return found


def as_of_1_13(state: BlockState) -> BlockState:
    """With every property that 1.13 gave it, and no later one."""
    properties = dict(completed(state).properties)
    if state.name.endswith(("_leaves", "rail")):
        del properties["waterlogged"]
    return BlockState.of(state.name, properties)


def renamed(old_id: str) -> str:
    """Of a block entity, an entity or a painting: `MobSpawner` is `minecraft:mob_spawner`."""
    name = old_id.removeprefix(VANILLA)
    if not re.fullmatch(r"\w+", name):
        return old_id
    snake = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()
    return VANILLA + str(_table()["renamed"].get(name, snake))


def _entries(lines: str) -> Iterator[Numbered]:
    for line in re.sub(r"\$(\w+)", lambda found: _table()["lists"][found[1]], lines).splitlines():
        old, *new = line.split()
        for name in _choices(old):
            variants = [each for word in new or ["@"] for each in _choices(word.replace("@", name))]
            yield Numbered(VANILLA + name, tuple("" if "-" in each else each for each in variants))


def _choices(word: str) -> Iterator[str]:
    """Unlike a shell's, the first braces change fastest."""
    groups = [group.split(",") for group in reversed(_BRACES.findall(word))]
    for picks in product(*groups):
        yield _BRACES.sub("{}", word).format(*reversed(picks))
