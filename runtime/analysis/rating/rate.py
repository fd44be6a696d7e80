"""Rates a room. Its tasks and seeds never depend on who runs them, so nor do its figures."""

import threading
from collections.abc import Callable, Iterable
from functools import partial

from runtime.analysis.rating.exploits import Exploits, examine_group
from runtime.analysis.rating.results import SKILLS, Ladder, Rating, SkillResult
from runtime.analysis.rating.runs import Batch, play_batch
from runtime.engine.bots import Skill
from runtime.errors import InputError
from runtime.formats.ruleset_yaml import standard_ruleset
from runtime.i18n import tr
from runtime.levels.room import Room
from runtime.levels.ruleset import RatingRules, Ruleset
from runtime.limits import MAX_RUNS, MAX_SEED
from runtime.modes.dungeon.staging import stage_room
from runtime.workers import Progress, Workers

USUAL_RUNS = 120
MOST_GROUPS_EXAMINED = 24

_BATCH_RUNS = 8

_Task = Callable[[], Batch | Exploits]


def rate(
    room: Room,
    *,
    runs: int = USUAL_RUNS,
    round: int | None = None,
    party: int = 1,
    seed: int = 0,
    ruleset: Ruleset | None = None,
    exploits: bool = True,
    workers: Workers | None = None,
    progress: Progress | None = None,
    cancel: threading.Event | None = None,
) -> Rating:
    """Shares `runs` among the three skills, one each at least. The room only needs a spawn."""
    ruleset = ruleset or standard_ruleset()
    round = ruleset.test.round if round is None else round
    # Staging it here refuses a room, round or party that cannot be played before any work starts.
    stage = stage_room(room, ruleset, round, [ruleset.ship] * party)
    groups = [wave.index for wave in stage.waves[:MOST_GROUPS_EXAMINED]] if exploits else []
    tasks: list[_Task] = [partial(examine_group, room, ruleset, round, group) for group in groups]
    tasks += _batches(room, ruleset, round, party, runs, seed)
    results = (workers or Workers(0)).run_all(tasks, progress, cancel)
    found = Exploits()
    for result in results:
        if isinstance(result, Exploits):
            found.add(result)
    return Rating(
        round=round,
        party=party,
        seed=seed,
        thresholds=thresholds_of(ruleset),
        time_limit=stage.time_limit,
        skills=_by_skill(results),
        exploits=found if exploits else None,
    )


def climb(
    room: Room,
    rounds: Iterable[int],
    *,
    runs: int = USUAL_RUNS,
    party: int = 1,
    seed: int = 0,
    ruleset: Ruleset | None = None,
    workers: Workers | None = None,
    progress: Progress | None = None,
    cancel: threading.Event | None = None,
) -> Ladder:
    """Plays `runs` at each of some rounds."""
    ruleset = ruleset or standard_ruleset()
    rungs = {round: _batches(room, ruleset, round, party, runs, seed) for round in rounds}
    tasks = [task for rung in rungs.values() for task in rung]
    results = iter((workers or Workers(0)).run_all(tasks, progress, cancel))
    by_round = {round: _by_skill([next(results) for _ in rung]) for round, rung in rungs.items()}
    return Ladder(by_round, thresholds_of(ruleset))


def thresholds_of(ruleset: Ruleset) -> RatingRules:
    thresholds = ruleset.rating or standard_ruleset().rating
    assert thresholds is not None
    return thresholds


def _batches(
    room: Room, ruleset: Ruleset, round: int, party: int, runs: int, seed: int
) -> list[_Task]:
    if not 1 <= runs <= MAX_RUNS:
        raise InputError(tr("the number of runs must be from 1 to {limit}", limit=MAX_RUNS))
    first = seed * MAX_RUNS % (MAX_SEED - MAX_RUNS)
    tasks: list[_Task] = []
    for n, skill in enumerate(SKILLS):
        seeds = range(first, first + max(1, (runs + n) // len(SKILLS)))
        for start in range(0, len(seeds), _BATCH_RUNS):
            some = seeds[start : start + _BATCH_RUNS]
            tasks.append(partial(play_batch, room, ruleset, skill, round, party, some))
    return tasks


def _by_skill(results: Iterable[Batch | Exploits]) -> dict[Skill, SkillResult]:
    batches = {skill: Batch() for skill in SKILLS}
    for result in results:
        if isinstance(result, Batch):
            batches[result.runs[0].skill].add(result)
    return {skill: SkillResult(batch) for skill, batch in batches.items()}
