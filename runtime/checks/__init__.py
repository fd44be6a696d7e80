"""What is wrong with a room. Each module holds one family of checks, with its quick fixes."""

from runtime.checks import art, bonuses, cover, groups, markers, placement, spawn_kill, too_long
from runtime.checks.problem import Fix, Problem, Severity
from runtime.checks.survey import Survey
from runtime.formats.images import Images
from runtime.formats.ruleset_yaml import standard_ruleset
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset

_CHECKS = (markers, groups, placement, spawn_kill, too_long, bonuses, cover, art)


def check_room(
    room: Room, ruleset: Ruleset | None = None, images: Images | None = None
) -> list[Problem]:
    """Every problem, errors first. Without `images`, missing ones are not reported."""
    survey = Survey(room, ruleset or standard_ruleset(), images)
    problems = [problem for module in _CHECKS for problem in module.check(survey)]
    return sorted(problems, key=lambda problem: not problem.is_error)


__all__ = ["Fix", "Problem", "Severity", "check_room"]
