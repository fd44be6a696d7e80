"""A global attack leaves somewhere to hide."""

from collections.abc import Iterator
from itertools import islice

from runtime.checks.problem import Problem, Severity
from runtime.checks.survey import Survey
from runtime.errors import quoted
from runtime.i18n import tr
from runtime.levels.edit.groups import group_title
from runtime.levels.fields import Cell

# Cover beyond the 65x65 cells around the attacker is too far off to count.
_CELLS_SEARCHED = 65 * 65
_MOST_ATTACKERS = 20


def check(survey: Survey) -> Iterator[Problem]:
    room = survey.room
    attackers = (
        (group, placement)
        for group, _, placement in room.placements()
        if room.monsters[placement.type].global_attack and survey.is_reachable(placement.at)
    )
    for group, placement in islice(attackers, _MOST_ATTACKERS):
        if not _has_cover(survey, placement.at):
            message = tr(
                "No wall gives cover from the global attack of {monster} in {group}.",
                monster=quoted(placement.type),
                group=quoted(group_title(room, group)),
            )
            yield Problem("no-cover", Severity.WARNING, message, placement.at, group=group)


def _has_cover(survey: Survey, origin: Cell) -> bool:
    return any(
        survey.is_reachable(cell) and not survey.sees(origin, cell)
        for cell in islice(survey.around(origin), _CELLS_SEARCHED)
    )
