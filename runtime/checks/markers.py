"""A room has one spawn and one exit, and a way from the one to the other."""

from collections.abc import Iterator
from functools import partial
from heapq import heappop, heappush

from runtime.checks.problem import Fix, Problem, Severity
from runtime.checks.survey import Reach, Survey
from runtime.i18n import tr
from runtime.levels.edit.tiles import put_marker, set_tiles
from runtime.levels.fields import Cell
from runtime.levels.grid import EXIT, FLOOR, SPAWN, find
from runtime.levels.room import Room

# A map filled with markers is one fault; listing each would bury the rest.
_MOST_LISTED = 20


def check(survey: Survey) -> Iterator[Problem]:
    spawns, exits = survey.room.spawns, survey.room.exits
    if not spawns:
        fix = Fix(tr("Add a spawn"), _add_spawn)
        yield Problem("no-spawn", Severity.ERROR, tr("The room has no spawn."), fix=fix)
    for cell in spawns[1:_MOST_LISTED]:
        message = tr("The room has {count} spawns; it needs exactly one.", count=len(spawns))
        yield Problem("many-spawns", Severity.ERROR, message, cell, _removal(cell))
    if not exits:
        fix = Fix(tr("Add an exit"), _add_exit)
        yield Problem("no-exit", Severity.ERROR, tr("The room has no exit."), fix=fix)
    for cell in exits[1:_MOST_LISTED]:
        message = tr("The room has {count} exits; it needs exactly one.", count=len(exits))
        yield Problem("many-exits", Severity.ERROR, message, cell, _removal(cell))
    for cell in exits[:_MOST_LISTED]:
        if not survey.is_reachable(cell):
            fix = Fix(tr("Open a way to it"), partial(_dig_to, cell))
            message = tr("Walls cut the exit off from the spawn.")
            yield Problem("exit-unreachable", Severity.ERROR, message, cell, fix)


def _removal(cell: Cell) -> Fix:
    return Fix(tr("Remove this one"), partial(set_tiles, tiles={cell: FLOOR}))


def _add_spawn(room: Room) -> Room:
    return put_marker(room, SPAWN, next(find(room.map, FLOOR), (0, 0)))


def _add_exit(room: Room) -> Room:
    farthest = max(find(room.map, FLOOR), key=Reach(room).steps_to, default=(0, 0))
    return put_marker(room, EXIT, farthest)


def _dig_to(goal: Cell, room: Room) -> Room:
    """Removes as few walls as will do, by the shortest such way."""
    reach = Reach(room)
    came_from: dict[Cell, Cell] = {goal: goal}
    queue = [(0, 0, goal)]
    while True:
        walls, steps, cell = heappop(queue)
        if reach.is_reachable(cell):
            break
        x, y = cell
        for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if room.contains(near) and near not in came_from:
                came_from[near] = cell
                heappush(queue, (walls + room.is_wall(near), steps + 1, near))
    way = []
    while cell != goal:
        way.append(cell := came_from[cell])
    return set_tiles(room, {cell: FLOOR for cell in way if room.is_wall(cell)})
