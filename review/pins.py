"""Where a thread is pinned, and what became of that spot in a later revision."""

from math import dist

from review.bundle import Bundle
from review.records import Cell, Pin, PinKind
from review.text import choice
from runtime.analysis.diff import RoomDiff, Sort
from runtime.engine.units import CELL_SHIFT, clock
from runtime.errors import InputError
from runtime.i18n import tr
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset
from runtime.modes.dungeon.attempt import open_playback


def place(pin: Pin, bundle: Bundle, ruleset: Ruleset) -> Pin:
    """The pin with its cell filled in, or an `InputError` if the revision has no such spot."""
    match choice(PinKind, pin.kind):
        case PinKind.ROOM:
            return Pin()
        case PinKind.CELL:
            return Pin(PinKind.CELL, cell_within(bundle.room(), pin.cell))
        case PinKind.MONSTER:
            return _on_monster(pin, bundle.room())
        case PinKind.MOMENT:
            playback = open_playback(bundle.room(), bundle.replay(), ruleset)
            if pin.tick is None or not 0 <= pin.tick <= playback.length:
                end = clock(playback.length)
                raise InputError(tr("the replay has no such moment; it ends at {end}", end=end))
            playback.seek(pin.tick)
            ship = playback.session.world.players[0]
            return Pin(PinKind.MOMENT, (ship.x >> CELL_SHIFT, ship.y >> CELL_SHIFT), tick=pin.tick)


def cell_within(room: Room, cell: Cell | None) -> Cell:
    if cell is None or not room.contains(cell):
        raise InputError(
            tr("the place must be a cell from 0,0 to {x},{y}", x=room.width - 1, y=room.height - 1)
        )
    return cell[0], cell[1]


def follow(pin: Pin, diff: RoomDiff) -> tuple[Cell | None, bool]:
    """Its cell in the newer room, and whether that spot has changed."""
    if pin.cell is None:
        return None, not diff.is_empty
    was = pin.cell
    if pin.kind is PinKind.MONSTER:
        moved = [c.new for c in diff.things if c.sort is Sort.MONSTER and c.old == was and c.new]
        if moved:
            return min(moved, key=lambda cell: dist(cell, was)), True
    return was, diff.changed_at(was)


def _on_monster(pin: Pin, room: Room) -> Pin:
    cell = pin.cell and tuple(pin.cell)
    for group, index, placement in room.placements():
        named = (group, index) == (pin.group, pin.index)
        there = pin.index is None and placement.at == cell and pin.group in (None, group)
        if named or there:
            return Pin(PinKind.MONSTER, placement.at, group, index)
    raise InputError(tr("this revision has no such monster"))
