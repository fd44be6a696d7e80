"""A room has monsters, and so does each of its groups."""

from collections.abc import Iterator
from functools import partial

from runtime.checks.problem import Fix, Problem, Severity
from runtime.checks.survey import Survey
from runtime.errors import quoted
from runtime.i18n import tr
from runtime.levels.edit.groups import group_title, remove_group


def check(survey: Survey) -> Iterator[Problem]:
    room = survey.room
    if not room.monster_count:
        message = tr("The room has no monsters. Place at least one in a group.")
        yield Problem("no-monsters", Severity.ERROR, message)
        return
    for index, group in enumerate(room.groups):
        if not group.monsters:
            message = tr("{group} is empty and is skipped.", group=quoted(group_title(room, index)))
            fix = Fix(tr("Remove the group"), partial(remove_group, index=index))
            yield Problem("empty-group", Severity.WARNING, message, fix=fix, group=index)
