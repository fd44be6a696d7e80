"""Every monster stands where it can be fought, and not on top of the player."""

from collections.abc import Iterator
from math import dist

from runtime.checks.problem import Problem, Severity
from runtime.checks.relocation import SPAWN_CLEARANCE, relocation
from runtime.checks.survey import Survey
from runtime.errors import quoted
from runtime.i18n import mark, tr
from runtime.levels.edit.groups import group_title
from runtime.levels.edit.things import MonsterRef
from runtime.levels.fields import Cell

_MESSAGES = {
    "outside-map": mark("{monster} in {group} lies outside the map."),
    "monster-in-wall": mark("{monster} in {group} is inside a wall."),
    "monster-unreachable": mark("{monster} in {group} cannot be hit from any reachable cell."),
    "group-on-player": mark("{monster} in {group} appears on top of the spawn."),
}


def check(survey: Survey) -> Iterator[Problem]:
    for group, index, placement in survey.room.placements():
        if fault := _fault(survey, placement.at):
            severity = Severity.WARNING if fault == "group-on-player" else Severity.ERROR
            message = tr(
                _MESSAGES[fault],
                monster=quoted(placement.type),
                group=quoted(group_title(survey.room, group)),
            )
            fix = relocation(MonsterRef(group, index))
            yield Problem(fault, severity, message, placement.at, fix, group)


def _fault(survey: Survey, cell: Cell) -> str | None:
    if not survey.room.contains(cell):
        return "outside-map"
    if survey.room.is_wall(cell):
        return "monster-in-wall"
    # No shot passes a wall or a closed corner, so what can be hit can also be walked to.
    if not survey.is_reachable(cell):
        return "monster-unreachable"
    if survey.spawn and dist(cell, survey.spawn) < SPAWN_CLEARANCE:
        return "group-on-player"
    return None
