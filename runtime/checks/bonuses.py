"""Every bonus can be picked up."""

from collections.abc import Iterator

from runtime.checks.problem import Problem, Severity
from runtime.checks.relocation import relocation
from runtime.checks.survey import Survey
from runtime.i18n import tr
from runtime.levels.edit.things import BonusRef


def check(survey: Survey) -> Iterator[Problem]:
    for index, bonus in enumerate(survey.room.bonuses):
        fix = relocation(BonusRef(index))
        if not survey.room.contains(bonus.at):
            message = tr("A bonus lies outside the map.")
            yield Problem("outside-map", Severity.ERROR, message, bonus.at, fix)
        elif not survey.is_reachable(bonus.at):
            message = tr("A bonus cannot be reached from the spawn.")
            yield Problem("bonus-unreachable", Severity.WARNING, message, bonus.at, fix)
