"""Painting areas of wall and floor."""

import numpy as np

from runtime.levels.area import Area, Mask
from runtime.levels.grid import EXIT, SPAWN
from runtime.levels.room import Room


def paint(room: Room, area: Area, tile: str) -> Room:
    """Lays wall or floor, around the spawn and the exit."""
    area = area.within(room.width, room.height)
    rows = list(room.map)
    for y, chosen in enumerate(area.mask, area.top):
        if chosen.any():
            rows[y] = _painted(rows[y], area.left, chosen, tile)
    return room if tuple(rows) == room.map else room.model_copy(update={"map": tuple(rows)})


def _painted(row: str, left: int, chosen: Mask, tile: str) -> str:
    text = bytearray(row, "ascii")
    span = np.frombuffer(text, np.uint8)[left : left + len(chosen)]
    span[chosen & (span != ord(SPAWN)) & (span != ord(EXIT))] = ord(tile)
    return text.decode("ascii")
