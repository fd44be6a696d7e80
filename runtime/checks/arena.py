"""A boss's arena has one spawn and one boss, and a way from the one to the other."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from math import dist

from runtime.checks.problem import Fix, Problem, Severity
from runtime.checks.survey import Survey
from runtime.errors import quoted
from runtime.i18n import tr
from runtime.levels.arena import BOSS
from runtime.levels.boss import Boss
from runtime.levels.edit.arena import with_rows
from runtime.levels.fields import Cell
from runtime.levels.grid import FLOOR, SPAWN, find

_MOST_LISTED = 20


def check(boss: Boss, survey: Survey) -> Iterator[Problem]:
    rows, ground = boss.arena.rows(), boss.arena.ground
    if boss.arena.is_missing:
        message = tr(
            "The arena's schematic {name} cannot be used, so a disc stands in for it: {cause}.",
            name=quoted(boss.arena.schematic),
            cause=ground.fault if ground else tr("it did not come with the boss"),
        )
        yield Problem("arena-missing", Severity.ERROR, message)
    spawns, bosses = (list(islice(find(rows, tile), _MOST_LISTED)) for tile in (SPAWN, BOSS))
    if not spawns:
        fix = Fix(tr("Add a spawn"), partial(_add, SPAWN))
        yield Problem("no-spawn", Severity.ERROR, tr("The arena has no spawn (S)."), fix=fix)
    if not bosses:
        fix = Fix(tr("Place the boss"), partial(_add, BOSS))
        yield Problem("no-boss", Severity.ERROR, tr("The arena has no boss (B)."), fix=fix)
    for name, message, cells in (
        ("many-spawns", tr("The arena has several spawns; it needs exactly one."), spawns),
        ("many-bosses", tr("The arena has several bosses; it needs exactly one."), bosses),
    ):
        for cell in cells[1:]:
            fix = Fix(tr("Remove this one"), partial(_put, FLOOR, cell))
            yield Problem(name, Severity.ERROR, message, cell, fix)
    if bosses and not survey.is_reachable(bosses[0]):
        message = tr("Walls cut the boss off from the spawn.")
        yield Problem("boss-unreachable", Severity.ERROR, message, bosses[0])


def _add(tile: str, boss: Boss) -> Boss:
    """The boss goes near the middle, and the spawn near the bottom."""
    rows = boss.arena.rows()
    goal = (len(rows[0]) - 1) / 2, (len(rows) - 1) / 2 if tile == BOSS else len(rows)
    cell = min(find(rows, FLOOR), key=partial(dist, goal), default=(0, 0))
    return _put(tile, cell, boss)


def _put(tile: str, cell: Cell, boss: Boss) -> Boss:
    rows, (x, y) = list(boss.arena.rows()), cell
    rows[y] = rows[y][:x] + tile + rows[y][x + 1 :]
    return boss.changed(arena=with_rows(boss.arena, tuple(rows)))
