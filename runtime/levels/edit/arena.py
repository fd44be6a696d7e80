"""Edits of a boss's arena."""

from __future__ import annotations

from typing import TYPE_CHECKING

from runtime.levels.arena import BOSS, Arena
from runtime.levels.fields import Cell
from runtime.levels.grid import FLOOR, SPAWN, WALL, Rows, find
from runtime.limits import MAX_ARENA_RADIUS

if TYPE_CHECKING:
    from runtime.levels.area import Area

MARKERS = (SPAWN, BOSS)
SMALLEST_RADIUS = 2


def as_map(arena: Arena) -> Arena:
    return Arena(map=arena.rows())


def with_rows(arena: Arena, rows: Rows) -> Arena:
    """An arena from a schematic takes only the markers, since its walls are the schematic's."""
    if arena.schematic is None:
        return Arena(map=rows)
    spawn, boss = (next(find(rows, marker), None) for marker in MARKERS)
    return arena.changed(spawn=spawn or arena.spawn, boss=boss or arena.boss)


def as_disc(arena: Arena) -> Arena:
    """The largest disc that fits the map. What was drawn is lost."""
    rows = arena.rows()
    radius = (min(len(rows), len(rows[0])) - 3) // 2
    return Arena(radius=min(max(radius, SMALLEST_RADIUS), MAX_ARENA_RADIUS))


def tile_at(rows: Rows, cell: Cell) -> str | None:
    x, y = cell
    return rows[y][x] if 0 <= y < len(rows) and 0 <= x < len(rows[0]) else None


def paint(rows: Rows, area: Area, tile: str) -> Rows:
    """Lays wall or floor, around the player and the boss."""
    area, painted = area.within(len(rows[0]), len(rows)), list(rows)
    for y, chosen in enumerate(area.mask.tolist(), area.top):
        row, end = rows[y], area.left + area.width
        span = zip(row[area.left : end], chosen, strict=True)
        middle = "".join(tile if is_in and old not in MARKERS else old for old, is_in in span)
        painted[y] = row[: area.left] + middle + row[end:]
    return tuple(painted)


def put_marker(rows: Rows, marker: str, cell: Cell) -> Rows:
    """Makes a cell the only S or the only B. Neither may replace the other."""
    if tile_at(rows, cell) not in (FLOOR, WALL, marker):
        return rows
    (x, y), cleared = cell, [row.replace(marker, FLOOR) for row in rows]
    cleared[y] = cleared[y][:x] + marker + cleared[y][x + 1 :]
    return tuple(cleared)


def resize(rows: Rows, width: int, height: int) -> Rows:
    """About its middle. New cells are wall, and a marker that is cut off comes back inside."""
    dx, dy = int((width - len(rows[0])) / 2), int((height - len(rows)) / 2)
    resized = tuple(
        "".join(tile_at(rows, (x - dx, y - dy)) or WALL for x in range(width))
        for y in range(height)
    )
    for marker in MARKERS:
        old = next(find(rows, marker), None)
        if old and not any(find(resized, marker)):
            x, y = old[0] + dx, old[1] + dy
            free = [*find(resized, FLOOR)] or [*find(resized, WALL)]
            nearest = min(free, key=lambda c: abs(c[0] - x) + abs(c[1] - y), default=(x, y))
            resized = put_marker(resized, marker, nearest)
    return resized


def radius_of(arena: Arena) -> float:
    """Of a disc, whether or not its file gives one."""
    return arena.radius or (len(arena.rows()) - 3) // 2
