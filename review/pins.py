"""Where a thread is pinned, and what became of that spot in a later revision."""

from collections.abc import Mapping, Sequence

from review.bundle import Bundle
from review.kinds import handler_of
from review.kinds.base import Content
from review.records import Cell, Pin, PinKind, Thread
from review.text import choice
from runtime.engine.numbers.units import CELL_SHIFT, clock
from runtime.errors import InputError
from runtime.i18n import tr
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset
from runtime.modes.dungeon.attempt import open_playback


def place(pin: Pin, bundle: Bundle, ruleset: Ruleset) -> Pin:
    """The pin with its cell filled in, or an `InputError` if the revision has no such spot."""
    kind, handler = choice(PinKind, pin.kind), bundle.handler
    if kind not in handler.pin_kinds:
        offered = ", ".join(each for each in PinKind if each in handler.pin_kinds)
        raise InputError(tr("a pin on this kind of level is one of: {pins}", pins=offered))
    match kind:
        case PinKind.WHOLE:
            return Pin()
        case PinKind.CELL:
            return Pin(PinKind.CELL, cell_within(bundle.room(), pin.cell))
        case PinKind.MOMENT:
            playback = open_playback(bundle.room(), bundle.replay(), ruleset)
            if pin.tick is None or not 0 <= pin.tick <= playback.length:
                end = clock(playback.length)
                raise InputError(tr("the replay has no such moment; it ends at {end}", end=end))
            playback.seek(pin.tick)
            ship = playback.session.world.players[0]
            return Pin(PinKind.MOMENT, (ship.x >> CELL_SHIFT, ship.y >> CELL_SHIFT), tick=pin.tick)
    return handler.place(pin, bundle.content())


def cell_within(room: Room, cell: Cell | None) -> Cell:
    if cell is None or not room.contains(cell):
        raise InputError(
            tr("the place must be a cell from 0,0 to {x},{y}", x=room.width - 1, y=room.height - 1)
        )
    return cell[0], cell[1]


def follow(threads: Sequence[Thread], earlier: Mapping[int, Content], now: Content) -> list[Thread]:
    """As they stand on `now`. Those whose revision is not among the `earlier` stay as they are."""
    handler = handler_of(now.kind)
    diffs = {number: handler.diff(old, now) for number, old in earlier.items()}
    return [handler.follow(t, diffs[t.revision]) if t.revision in diffs else t for t in threads]
