"""A room for a game server: the keys of the room file, as JSON, with no default left out."""

from runtime.formats.base import Format, Target, Written
from runtime.formats.text.json_text import dump_json
from runtime.i18n import mark
from runtime.levels.room import Room


def _write(room: Room, target: Target) -> Written:
    return Written(dump_json(room.model_dump(mode="json")))


ROOM_JSON = Format(mark("JSON for game servers"), (".room.json", ".json"), write=_write, holds=Room)
