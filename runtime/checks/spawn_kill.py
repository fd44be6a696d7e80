"""A player who flees can outlive the spawn protection. The engine plays each way of fleeing."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from math import dist

from runtime.checks.problem import Problem, Severity
from runtime.checks.survey import Survey
from runtime.engine import controls
from runtime.engine.bots import Bot, Skill, make_bot
from runtime.engine.numbers.units import ticks
from runtime.engine.session import Session
from runtime.engine.space.navigation import NO_WAY
from runtime.i18n import tr
from runtime.levels.fields import Cell
from runtime.levels.vocabulary import Outcome
from runtime.modes.dungeon.session import DungeonSession, Stage
from runtime.modes.dungeon.staging import stage_room

GRACE_SECONDS = 2

# A way must work on all of these, so that a lucky miss does not pass for an escape.
_SEEDS = (1, 2, 3, 4)
_FLIGHT_STEPS = 30
_THREATS_WEIGHED = 12
_HIDEOUTS_TRIED = 3


class _Runner(Bot):
    """Runs and dashes to a cell, and raises its shield as the protection ends."""

    def __init__(self, goal: Cell, seed: int) -> None:
        super().__init__(0)
        self._goal = goal

    def act(self, session: Session) -> int:
        world = session.world
        player = world.players[0]
        buttons = controls.SHIELD if world.tick >= player.protected_until else 0
        field = world.navigator.field_to(*self._goal)
        heading = field.heading_from(player.x, player.y)
        if heading == NO_WAY:
            return buttons
        return controls.pack_input(controls.direction_along(heading), buttons | controls.DASH, 0)


def check(survey: Survey) -> Iterator[Problem]:
    if survey.spawn is None or not survey.room.monster_count:
        return
    stage = stage_room(survey.room, survey.ruleset)
    for way in _ways(survey, survey.spawn):
        if all(_survives(stage, seed, way(seed)) for seed in _SEEDS):
            return
    message = tr(
        "No way of fleeing survives {seconds} s past the spawn protection. "
        "Weaken the first group, move it away, or add cover.",
        seconds=GRACE_SECONDS,
    )
    yield Problem("spawn-kill", Severity.ERROR, message, survey.spawn, group=stage.waves[0].index)


def _survives(stage: Stage, seed: int, bot: Bot) -> bool:
    session = DungeonSession(stage, seed)
    for _ in range(stage.protection + ticks(GRACE_SECONDS)):
        if session.outcome is not None:
            break
        session.step([bot.act(session) & ~(controls.PRIMARY | controls.SECONDARY)])
    return session.outcome is not Outcome.DIED


def _ways(survey: Survey, spawn: Cell) -> Iterator[Callable[[int], Bot]]:
    """The cheapest first: standing still, hiding, running each way, and sidestepping."""
    yield partial(_Runner, spawn)
    nearby = islice(survey.around(spawn), (2 * _FLIGHT_STEPS + 1) ** 2)
    cells = [cell for cell in nearby if 0 <= survey.steps_to(cell) <= _FLIGHT_STEPS]
    goals = [*_hideouts(survey, spawn, cells), *_extremes(cells)]
    for goal in dict.fromkeys(goals):
        yield partial(_Runner, goal)
    yield partial(make_bot, Skill.EXPERT)


def _hideouts(survey: Survey, spawn: Cell, cells: list[Cell]) -> list[Cell]:
    """Of the cells that the fewest monsters can hit, the nearest and the farthest."""
    room = survey.room
    first = next(group for group in room.groups if group.monsters)
    threats = sorted(first.monsters, key=lambda m: dist(m.at, spawn))[:_THREATS_WEIGHED]

    def exposure(cell: Cell) -> int:
        return sum(
            survey.sees(m.at, cell)
            for m in threats
            if room.monsters[m.type].global_attack
            or dist(m.at, cell) <= room.monsters[m.type].stats.range + 1
        )

    exposures = {cell: exposure(cell) for cell in cells}
    least = min(exposures.values())
    safest = [cell for cell in cells if exposures[cell] == least]
    nearest = sorted(safest, key=survey.steps_to)
    farthest = sorted(safest, key=lambda cell: -min(dist(m.at, cell) for m in threats))
    return nearest[:_HIDEOUTS_TRIED] + farthest[:_HIDEOUTS_TRIED]


def _extremes(cells: list[Cell]) -> Iterator[Cell]:
    for dx, dy in ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)):
        yield max((x * dx + y * dy, (x, y)) for x, y in cells)[1]
