"""All that differs between rooms, bosses and schematics under review, in a handler for each."""

from typing import TYPE_CHECKING, Any

from review.records import Kind
from review.text import choice

if TYPE_CHECKING:
    from review.kinds.base import Handler


def handler_of(kind: str) -> "Handler[Any]":
    """Each is imported on first use, with the formats and checks behind it."""
    match choice(Kind, kind):
        case Kind.ROOM:
            from review.kinds.room import RoomHandler

            return RoomHandler()
        case Kind.BOSS:
            from review.kinds.boss import BossHandler

            return BossHandler()
        case Kind.SCHEMATIC:
            from review.kinds.schematic import SchematicHandler

            return SchematicHandler()
