"""Edits of the map."""

from collections.abc import Mapping

from runtime.levels.fields import Cell
from runtime.levels.grid import EXIT, FLOOR, SPAWN, WALL, find
from runtime.levels.room import Group, Room


def blank_room(width: int, height: int, name: str, background: str) -> Room:
    """A walled room with its spawn, its exit and one group to fill."""
    inside = WALL + FLOOR * (width - 2) + WALL
    rows = (WALL * width, *[inside] * (height - 2), WALL * width)
    room = Room(name=name, background=background, map=rows, groups=(Group(),))
    inset = 2 if width > 6 else 1
    return set_tiles(room, {(inset, height // 2): SPAWN, (width - 1 - inset, height // 2): EXIT})


def set_tiles(room: Room, tiles: Mapping[Cell, str]) -> Room:
    """Cells outside the map are passed over. Untouched rows are shared with the old room."""
    edited: dict[int, list[str]] = {}
    width, height = room.width, room.height
    for (x, y), tile in tiles.items():
        if 0 <= x < width and 0 <= y < height and room.map[y][x] != tile:
            if y not in edited:
                edited[y] = list(room.map[y])
            edited[y][x] = tile
    if not edited:
        return room
    rows = tuple("".join(edited[y]) if y in edited else row for y, row in enumerate(room.map))
    return room.model_copy(update={"map": rows})


def put_marker(room: Room, marker: str, cell: Cell) -> Room:
    """Makes a cell the room's only spawn or only exit. Neither may replace the other."""
    if not room.contains(cell) or room.tile(cell) not in (FLOOR, WALL, marker):
        return room
    return set_tiles(room, {**dict.fromkeys(find(room.map, marker), FLOOR), cell: marker})
