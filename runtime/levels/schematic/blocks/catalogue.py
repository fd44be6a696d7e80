"""The blocks that the palette offers, with their states, and a search among them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Final

import yaml

from runtime.errors import InputError
from runtime.i18n import mark, tr
from runtime.levels.schematic.state import UNTOUCHED, VANILLA, BlockState

_FAMILIES: Final = {
    "stone": mark("Stone"),
    "wood": mark("Wood"),
    "glass": mark("Glass"),
    "ground": mark("Ground"),
    "plants": mark("Plants"),
    "colours": mark("Dyed blocks"),
    "nether": mark("The Nether"),
    "end": mark("The End"),
    "metal": mark("Metal"),
    "light": mark("Lights"),
    "furniture": mark("Furniture"),
    "redstone": mark("Redstone"),
    "technical": mark("Technical blocks"),
}
_BRACES: Final = re.compile(r"\{([^{}]*)\}")


@dataclass(frozen=True)
class BlockKind:
    default: BlockState
    """As a builder would place it, with every property."""
    properties: Mapping[str, tuple[str, ...]]
    """The values that each can take."""
    family: str
    """Words for people: pass them to `tr`."""


@cache
def known_blocks() -> Mapping[str, BlockKind]:
    """By full name, family after family."""
    data = read_table(Path(__file__).with_name("catalogue.yaml"))
    kinds = {}
    for family, groups in data["families"].items():
        for written, names in groups.items():
            properties = _properties(written, data["sets"])
            defaults = {key: values[0] for key, values in properties.items()}
            for name in expand(names, data["lists"]):
                state = BlockState.of(name, defaults)
                if name.endswith("_leaves"):
                    # Otherwise they rot away once pasted.
                    state = state.having(persistent="true")
                kinds[state.name] = BlockKind(state, properties, _FAMILIES[family])
    return kinds


def completed(state: BlockState) -> BlockState:
    """With defaults for the properties that it leaves out."""
    kind = known_blocks().get(state.name)
    return kind.default.having(**dict(state.properties)) if kind else state


def search_blocks(text: str, extra: Iterable[BlockState] = ()) -> list[BlockState]:
    """The best matches first. Among equals, `extra` (a file's own states) comes first.

    Words match in any order. A state typed in full, or a mod's block, is offered as typed.
    """
    families = {name: kind.family for name, kind in known_blocks().items()}
    labels = {family: f"{family} {tr(family)}".casefold() for family in _FAMILIES.values()}
    states = dict.fromkeys([*extra, *(kind.default for kind in known_blocks().values())])
    states.pop(UNTOUCHED, None)
    text = text.casefold().strip()
    words = re.findall(r"[^\W_]+", text.partition("[")[0].removeprefix(VANILLA))
    if not words:
        return list(states)
    ranks = {}
    for state in states:
        name = state.name.removeprefix(VANILLA)
        label = labels.get(families.get(state.name, ""), "")
        if all(word in name or word in label for word in words):
            parts = re.split("[_:]", name)
            ranks[state] = (
                sum(word not in name for word in words),
                sum(not any(part.startswith(word) for part in parts) for word in words),
                sum(word not in parts for word in words),
                len(parts),
            )
    found, typed = sorted(ranks, key=ranks.__getitem__), _typed(text)
    # Without properties, an unknown name may be a known one that is half typed.
    return list(dict.fromkeys([*typed, *found] if "[" in text else [*found, *typed]))


def _typed(text: str) -> list[BlockState]:
    """The state that a text spells out, if the game could load it."""
    try:
        state = BlockState.parse(text)
    except InputError:
        return []
    if kind := known_blocks().get(state.name):
        valid = all(value in kind.properties.get(key, ()) for key, value in state.properties)
        return [completed(state)] if valid and state.properties else []
    named = re.fullmatch(r"[a-z0-9_.-]+:[a-z0-9_./-]+", text.partition("[")[0].strip())
    return [state] if named and state != UNTOUCHED else []


def read_table(path: Path) -> Any:
    """One of our own YAML tables of blocks, in which every value is text."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return yaml.load(path.read_text(encoding="utf-8"), loader)


def expand(names: str, lists: Mapping[str, str]) -> Iterator[str]:
    """`{,red_}sand clay` gives sand, red_sand and clay. `$name` stands for one of the lists."""
    for name in re.sub(r"\$(\w+)", lambda found: lists[found[1]], names).split():
        if braces := _BRACES.search(name):
            for choice in braces[1].split(","):
                yield from expand(name[: braces.start()] + choice + name[braces.end() :], lists)
        else:
            yield name


def _properties(written: str, sets: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    properties: dict[str, tuple[str, ...]] = {}
    for word in written.split():
        key, _, choices = word.partition("=")
        if word in sets:
            properties |= _properties(sets[word], sets)
        elif choices:
            properties[key] = tuple(value for each in choices.split("|") for value in _range(each))
        elif key.endswith("!"):
            properties[key[:-1]] = ("true", "false")
        else:
            properties[key] = ("false", "true")
    return dict(sorted(properties.items()))


def _range(written: str) -> list[str]:
    first, _, last = written.partition("..")
    return [str(n) for n in range(int(first), int(last) + 1)] if last else [first]
