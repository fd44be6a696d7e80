"""What is written in a schematic, which no view of its blocks shows: signs, books, commands."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from runtime.i18n import tr
from runtime.levels.schematic.box import Position
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.tags import TagList

_KEYS = frozenset(
    {"messages", "Text1", "Text2", "Text3", "Text4", "Command", "text"}
    | {"CustomName", "Name", "Lore", "pages", "title", "author"}
    | {"minecraft:custom_name", "minecraft:item_name", "minecraft:lore"}
)
_ATTRIBUTES = ("Attributes", "AttributeModifiers")
"""Their `Name` is the game's own."""
_LONGEST_COMPONENT = 4096


class Writing(NamedTuple):
    holder: str
    """Such as `sign`."""
    text: str
    at: Position | None


def writings_of(schematic: Schematic) -> Iterator[Writing]:
    for at, held in schematic.block_entities.items():
        holder = schematic.state_at(at).short_name
        yield from (Writing(holder, text, at) for text in _texts(held.data, False))
    for entity in schematic.entities:
        holder = entity.id.rpartition(":")[2]
        yield from (Writing(holder, text, None) for text in _texts(entity.data, False))
    if len(schematic.regions) > 1:
        yield from (Writing(tr("Region"), each.name, None) for each in schematic.regions)


def without_writing(schematic: Schematic, text: str, stand_in: str) -> Schematic:
    def erased(tag: Any, is_text: bool) -> Any:
        if isinstance(tag, dict):
            return {key: erased(each, is_text or key in _KEYS) for key, each in tag.items()}
        if isinstance(tag, TagList):
            return TagList((erased(each, is_text) for each in tag), tag.element_id)
        if is_text and isinstance(tag, str) and _reading(tag) == text:
            return stand_in if tag.strip() == text else json.dumps(stand_in)
        return tag

    held, regions = schematic.block_entities, schematic.regions
    return replace(
        schematic,
        block_entities={at: replace(e, data=erased(e.data, False)) for at, e in held.items()},
        entities=tuple(replace(e, data=erased(e.data, False)) for e in schematic.entities),
        regions=tuple(
            replace(each, name=f"{stand_in} {n}") if each.name == text else each
            for n, each in enumerate(regions, 1)
        ),
    )


def _texts(tag: object, is_text: bool) -> Iterator[str]:
    if isinstance(tag, dict):
        for key, each in tag.items():
            if key not in _ATTRIBUTES:
                yield from _texts(each, is_text or key in _KEYS)
    elif isinstance(tag, list):
        for each in tag:
            yield from _texts(each, is_text)
    elif is_text and isinstance(tag, str) and (text := _reading(tag)):
        yield text


def _reading(stored: str) -> str:
    """The words of a JSON text component, or the string itself. Empty for a mere identifier."""
    if stored.startswith("minecraft:"):
        return ""
    if stored.startswith(('"', "{", "[")) and len(stored) <= _LONGEST_COMPONENT:
        try:
            return _words(json.loads(stored)).strip()
        except (ValueError, RecursionError):
            pass
    return stored.strip()


def _words(component: object) -> str:
    if isinstance(component, dict):
        return _words([component.get(key, "") for key in ("text", "extra")])
    return "".join(map(_words, component)) if isinstance(component, list) else str(component)
