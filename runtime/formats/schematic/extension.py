"""The `Roomwright` compound: what a format has no place for. Other programs pass over it."""

from dataclasses import replace
from typing import Any, Final

from runtime.formats.schematic.fields import (
    compounds,
    int_array,
    lenient,
    need,
    optional,
    position_at,
    without,
)
from runtime.levels.schematic.box import Position
from runtime.levels.schematic.model import BlockEntity, Purpose, Schematic
from runtime.levels.schematic.tags import Compound, Int, TagList

KEY: Final = "Roomwright"
VERSION: Final = 1

_OURS: Final = ("Version", "Purpose", "World", "Name", "Anchor", "BlockEntities")


def extended(schematic: Schematic, holder: Compound) -> Schematic:
    tags = lenient(holder, KEY, dict, {})
    purpose = lenient(tags, "Purpose", str, "")
    strays = {
        position_at(entry, "Pos"): BlockEntity(
            need(entry, "Id", str), optional(entry, "Data", dict, {})
        )
        for entry in compounds(tags, "BlockEntities")
    }
    return replace(
        schematic,
        purpose=Purpose(purpose) if purpose in list(Purpose) else Purpose.OTHER,
        world=max(int(lenient(tags, "World", int, 0)), 0),
        name=lenient(tags, "Name", str, schematic.name),
        anchor=position_at(tags, "Anchor", schematic.anchor),
        block_entities={**strays, **schematic.block_entities},
    )


def extend(holder: Compound, schematic: Schematic, **more: Any) -> None:
    """Writes the compound if anything in it is set. A later version's tags stay."""
    earlier = lenient(holder, KEY, dict, {})
    tags = without(earlier, _OURS) | {key: value for key, value in more.items() if value}
    if schematic.purpose is not Purpose.OTHER:
        tags["Purpose"] = schematic.purpose.value
    if schematic.world:
        tags["World"] = Int(schematic.world)
    holder.pop(KEY, None)
    if tags:
        holder[KEY] = {"Version": lenient(earlier, "Version", Int, Int(VERSION)), **tags}


def stray_tags(strays: dict[Position, BlockEntity]) -> TagList:
    """Block entities that have no block."""
    return TagList(
        {"Pos": int_array(position), "Id": entity.id, "Data": entity.data}
        for position, entity in strays.items()
    )
