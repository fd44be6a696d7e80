"""A bestiary: monster types kept apart from any room. One ships; each user may have their own."""

from functools import cache
from importlib.resources import files
from typing import Final

from runtime.formats.source import Source
from runtime.levels.edit.types import Bestiary
from runtime.levels.room import Room

BESTIARY_FORMAT: Final = 1


def bestiary_from(source: Source) -> Bestiary:
    # Its `monsters` are a room's, with the same rules for children.
    body = source.body("bestiary", BESTIARY_FORMAT)
    return source.validate(Room, {**body, "kind": "room", "format": 1, "map": "."}).monsters


@cache
def presets() -> Bestiary:
    shipped = files("runtime.levels") / "bestiary.yaml"
    return bestiary_from(Source.parse(shipped.read_bytes(), shipped.name))
