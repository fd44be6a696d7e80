"""The quick fix that many checks share: move a thing to the nearest good cell."""

from functools import partial
from math import dist

from runtime.checks.problem import Fix
from runtime.checks.survey import Reach
from runtime.i18n import tr
from runtime.levels.edit.things import MonsterRef, Thing, cell_of, move_things, things
from runtime.levels.room import Room

SPAWN_CLEARANCE = 2
"""Cells. A monster that appears nearer than this is on top of the player."""


def relocation(thing: Thing) -> Fix:
    return Fix(tr("Move to a free cell"), partial(_relocate, thing))


def _relocate(thing: Thing, room: Room) -> Room:
    reach = Reach(room)
    taken = {cell for _, cell in things(room)}
    spawn = reach.spawn if isinstance(thing, MonsterRef) else None
    for cell in reach.around(cell_of(room, thing)):
        is_clear = spawn is None or dist(cell, spawn) >= SPAWN_CLEARANCE
        if is_clear and cell not in taken and reach.is_reachable(cell):
            return move_things(room, {thing: cell})
    return room
