"""What is wrong with a level. Each module holds a family of checks and their fixes."""

from typing import TYPE_CHECKING

from runtime.checks import (
    arena,
    art,
    bonuses,
    cover,
    fairness,
    groups,
    markers,
    phases,
    placement,
    spawn_kill,
    too_long,
)
from runtime.checks.problem import Fix, Problem, Severity
from runtime.checks.survey import Survey
from runtime.formats.images import Images
from runtime.formats.ruleset_yaml import standard_ruleset
from runtime.levels.boss import Boss
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset
from runtime.modes.boss.encounter import PLAIN, Variant, arena_room

if TYPE_CHECKING:
    from runtime.levels.schematic.model import Schematic

_CHECKS = (markers, groups, placement, spawn_kill, too_long, bonuses, cover, fairness, art)


def check_room(
    room: Room, ruleset: Ruleset | None = None, images: Images | None = None
) -> list[Problem]:
    """Every problem, errors first. Without `images`, missing ones are not reported."""
    survey = Survey(room, ruleset or standard_ruleset(), images)
    problems = [problem for module in _CHECKS for problem in module.check(survey)]
    return sorted(problems, key=lambda problem: not problem.is_error)


def check_boss(
    boss: Boss,
    ruleset: Ruleset | None = None,
    images: Images | None = None,
    *,
    variant: Variant = PLAIN,
) -> list[Problem]:
    """Every problem, errors first. A fix takes the boss and gives the mended one."""
    survey = Survey(arena_room(boss, variant), ruleset or standard_ruleset(), images)
    problems = [
        *arena.check(boss, survey),
        *phases.check(boss, survey),
        *too_long.check(survey),
        *fairness.check_boss(survey),
        *art.check(survey),
    ]
    return sorted(problems, key=lambda problem: not problem.is_error)


def check_schematic(schematic: "Schematic") -> list[Problem]:
    """Every problem, errors first. A fix takes the schematic and gives the mended one."""
    from runtime.checks.structure import chests, extent, floating, oddities

    modules = (extent, chests, floating, oddities)
    problems = [problem for module in modules for problem in module.check(schematic)]
    return sorted(problems, key=lambda problem: not problem.is_error)


__all__ = ["Fix", "Problem", "Severity", "check_boss", "check_room", "check_schematic"]
