"""A bestiary: monster types kept apart from any room. One ships; each user may have their own."""

from functools import cache
from importlib.resources import files
from typing import Final

from runtime.formats.room_yaml import dump_room
from runtime.formats.text.source import Source
from runtime.levels.edit.types import Bestiary
from runtime.levels.room import Room

BESTIARY_FORMAT: Final = 1


def pen_of(bestiary: Bestiary) -> Room:
    """A room of one cell that holds the types, so that whatever works on a room's works on them."""
    return Room(map=(".",), monsters=dict(bestiary))


def bestiary_from(source: Source) -> Bestiary:
    # Its `monsters` are a room's, with the same rules for children.
    body = source.body("bestiary", BESTIARY_FORMAT)
    return source.validate(Room, {**body, "kind": "room", "format": 1, "map": "."}).monsters


def dump_bestiary(bestiary: Bestiary) -> bytes:
    """The types are written as a room writes them."""
    room = dump_room(pen_of(bestiary))
    types = room[room.index(b"\nmonsters:") : room.rindex(b"\ngroups:")]
    return b"format: %d\nkind: bestiary%b\n" % (BESTIARY_FORMAT, types)


@cache
def presets() -> Bestiary:
    shipped = files("runtime.levels") / "bestiary.yaml"
    return bestiary_from(Source.parse(shipped.read_bytes(), shipped.name))
