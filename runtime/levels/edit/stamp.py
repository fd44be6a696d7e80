"""A piece of a room that can be put down elsewhere: the clipboard's content, or a saved stamp."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from runtime.levels.area import Area
from runtime.levels.edit.selection import Selection, turn_patrols, walls_in
from runtime.levels.edit.things import (
    BonusRef,
    MarkerRef,
    MonsterRef,
    Thing,
    add_bonus,
    add_monsters,
    cell_of,
    placement_of,
    remove_things,
    things,
    update_things,
)
from runtime.levels.edit.tiles import put_marker
from runtime.levels.edit.types import adopt_type
from runtime.levels.edit.walls import paint
from runtime.levels.fields import Cell
from runtime.levels.grid import FLOOR, WALL, find
from runtime.levels.isometry import Isometry, Turn
from runtime.levels.room import Placement, Room


@dataclass(frozen=True)
class Stamp:
    room: Room
    """A small room, with the monster types that it needs."""
    area: Area
    """The cells whose wall or floor is part of it. Elsewhere it leaves the map alone."""


Placing = tuple[Stamp, Cell]
"""A stamp, and the cell under its top left corner."""


def cut_stamp(room: Room, selection: Selection) -> Stamp | None:
    """A copy of what is selected on the map; None if there is nothing."""
    on_map = frozenset(t for t in selection.things if room.contains(cell_of(room, t)))
    selection = Selection(selection.area, on_map)
    if not selection:
        return None
    left, top, width, height = selection.bounds(room)
    piece = Room(name="", background=room.background, map=(FLOOR * width,) * height)
    piece = paint(piece, walls_in(room, selection.area).moved(-left, -top), WALL)
    piece, _ = _copy_things(room, selection, piece, (-left, -top), None)
    return Stamp(piece, selection.area.moved(-left, -top))


def put_stamp(room: Room, stamp: Stamp, corner: Cell, group: int) -> tuple[Room, Selection]:
    """Puts a stamp down, and selects it. What overhangs the map is left out.

    Monsters of a single group join `group`; those of several keep their groups' numbers. A room
    that has its spawn or exit does not get a second.
    """
    return put_stamps(room, [(stamp, corner)], group)


def put_stamps(room: Room, placings: Sequence[Placing], group: int) -> tuple[Room, Selection]:
    """Where they overlap, wall wins over floor and the earlier one's things over the later's."""
    area = walls = Area()
    for stamp, corner in placings:
        area |= stamp.area.moved(*corner)
        walls |= walls_in(stamp.room, stamp.area).moved(*corner)
    room = paint(paint(room, area, FLOOR), walls, WALL)
    taken: set[Cell] = set()
    added: list[Thing] = []
    for stamp, corner in placings:
        cells = {thing: Isometry(*corner).cell(cell) for thing, cell in things(stamp.room)}
        free = Selection(things=frozenset(t for t, cell in cells.items() if cell not in taken))
        several = sum(bool(each.monsters) for each in stamp.room.groups) > 1
        room, copies = _copy_things(stamp.room, free, room, corner, None if several else group)
        added += copies
        taken.update(cells.values())
    # Last, because a bonus that replaces another renumbers the rest.
    bonus_cells = {Isometry(*at).cell(b.at) for stamp, at in placings for b in stamp.room.bonuses}
    added += [
        BonusRef(n)
        for n, bonus in enumerate(room.bonuses)
        if bonus.at in bonus_cells and room.contains(bonus.at)
    ]
    return room, Selection(area.within(room.width, room.height), frozenset(added))


def without_markers(stamp: Stamp, tiles: str) -> Stamp:
    """Without its spawn, its exit or both."""
    doomed = [MarkerRef(tile, cell) for tile in tiles for cell in find(stamp.room.map, tile)]
    return Stamp(remove_things(stamp.room, doomed), stamp.area)


def touches(room: Room, stamp: Stamp, corner: Cell) -> bool:
    """Whether any of a stamp would land on the map."""
    cells = (Isometry(*corner).cell(cell) for _, cell in things(stamp.room))
    on_map = stamp.area.moved(*corner).within(room.width, room.height)
    return bool(on_map) or any(map(room.contains, cells))


def turn_stamp(stamp: Stamp, how: Turn) -> Stamp:
    room, move = turn_room(stamp.room, how)
    return Stamp(room, move.area(stamp.area))


def turn_room(room: Room, how: Turn) -> tuple[Room, Isometry]:
    """The whole room flipped or rotated, and the move that did it."""
    move = Isometry.turning(how, 0, 0, room.width, room.height)
    corners = move.cell((0, 0)), move.cell((room.width - 1, room.height - 1))
    move = move.then_shifted(*(-min(axis) for axis in zip(*corners, strict=True)))
    tiles = np.frombuffer("".join(room.map).encode(), np.uint8).reshape(room.height, room.width)
    tiles = (tiles.T if move.swaps_axes else tiles)[:: move.y_sign, :: move.x_sign]
    turned = update_things(room, {thing: {"at": move.cell(cell)} for thing, cell in things(room)})
    turned = turned.model_copy(update={"map": tuple(row.tobytes().decode() for row in tiles)})
    if move.swaps_axes:
        turned = turn_patrols(turned, [MonsterRef(g, m) for g, m, _ in room.placements()])
    return turned, move


def _copy_things(
    source: Room, selection: Selection, room: Room, offset: Cell, group: int | None
) -> tuple[Room, list[Thing]]:
    """Copies things into `room`: monsters into one group, or with None each into its own.

    Gives the monsters and markers that it added.
    """
    move = Isometry(*offset)
    cells = {thing: move.cell(cell_of(source, thing)) for thing in selection.things}
    kept = Selection(things=frozenset(t for t, cell in cells.items() if room.contains(cell)))
    added: list[Thing] = []

    for marker in kept.markers:
        if next(find(room.map, marker.tile), None) is None:
            room = put_marker(room, marker.tile, cells[marker])
            added.append(MarkerRef(marker.tile, cells[marker]))
    for bonus in kept.bonuses:
        room = add_bonus(room, source.bonuses[bonus.index].type, cells[bonus])

    names: dict[str, str] = {}
    arrivals: dict[int, list[Placement]] = {}
    for monster in kept.monsters:
        name = placement_of(source, monster).type
        if name not in names:
            room, names[name] = adopt_type(room, source.monsters, name)
        into = monster.group if group is None else group
        arrivals.setdefault(into, []).append(Placement(type=names[name], at=cells[monster]))
    for into, placements in arrivals.items():
        room = add_monsters(room, into, placements)
        total = len(room.groups[into].monsters)
        added += [MonsterRef(into, n) for n in range(total - len(placements), total)]
    return room, added
