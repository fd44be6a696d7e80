"""A kind of block with its properties, such as `minecraft:oak_stairs[facing=north]`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, Self

from runtime.errors import InputError, quoted
from runtime.i18n import tr

VANILLA: Final = "minecraft:"

_TEXT = re.compile(r"\s*([^\s\[\],=]+)\s*(?:\[([^\[\]]*)\])?\s*")
_EMPTY_NAMES = frozenset(
    {"minecraft:air", "minecraft:cave_air", "minecraft:void_air", "roomwright:untouched"}
)
_CHEST_NAMES = frozenset({"minecraft:chest", "minecraft:trapped_chest"})


@dataclass(frozen=True, order=True)
class BlockState:
    name: str
    """With its namespace."""
    properties: tuple[tuple[str, str], ...] = ()
    """Sorted by key, so that equal states are equal however a file ordered them."""

    @classmethod
    def of(cls, name: str, properties: Mapping[str, str] | None = None) -> Self:
        pairs = tuple(sorted(properties.items())) if properties else ()
        return cls(name if ":" in name else VANILLA + name, pairs)

    @classmethod
    def parse(cls, text: str) -> Self:
        match = _TEXT.fullmatch(text)
        pairs = [p.split("=") for p in (match[2] or "").split(",") if p.strip()] if match else []
        if not match or any(len(pair) != 2 for pair in pairs):
            cause = tr(
                "{text} is not a block; write one like oak_stairs[facing=north]", text=quoted(text)
            )
            raise InputError(cause)
        return cls.of(match[1], {key.strip(): value.strip() for key, value in pairs})

    def __str__(self) -> str:
        listed = ",".join(f"{key}={value}" for key, value in self.properties)
        return f"{self.name}[{listed}]" if listed else self.name

    @property
    def short_name(self) -> str:
        return self.name.partition(":")[2]

    @property
    def is_air(self) -> bool:
        return self.name in _EMPTY_NAMES

    @property
    def is_chest(self) -> bool:
        return self.name in _CHEST_NAMES

    def get(self, key: str, default: str = "") -> str:
        return next((value for each, value in self.properties if each == key), default)

    def having(self, **properties: str) -> Self:
        return self.of(self.name, {**dict(self.properties), **properties})


AIR: Final = BlockState("minecraft:air")
UNTOUCHED: Final = BlockState("roomwright:untouched")
"""A cell that a paste leaves alone: absent from a structure file, or between two regions.

It counts as air, and its name never reaches a file.
"""
