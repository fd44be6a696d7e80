"""How bots fare in many Survivors runs. The figures never depend on who does the work."""

import threading
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from statistics import fmean, median
from typing import Final

from runtime.engine.bots import Skill
from runtime.errors import InputError
from runtime.i18n import mark, tr
from runtime.levels.vocabulary import Outcome
from runtime.limits import MAX_RUNS, MAX_SEED
from runtime.modes.survivors.attempt import Bosses, SurvivorsAttempt
from runtime.modes.survivors.bots import USUAL_TICKS, play_survivors
from runtime.modes.survivors.rules import SurvivorsRules
from runtime.modes.survivors.setup import Setup, Shortcut
from runtime.modes.survivors.vocabulary import Calling, Difficulty, Mode, Upgrade
from runtime.modes.survivors.worlds.footprints import StructureSet
from runtime.workers import Progress, Workers

USUAL_RUNS: Final = 10
CAVEAT: Final = mark("These are bots' results. People may do better or worse.")


@dataclass(frozen=True)
class Plan:
    runs: int = USUAL_RUNS
    """For each class at each difficulty. They all play the same seeds."""
    skill: Skill = Skill.REGULAR
    mode: Mode = Mode.CHALLENGE
    callings: tuple[Calling, ...] = tuple(Calling)
    difficulties: tuple[Difficulty, ...] = tuple(Difficulty)
    upgrades: Mapping[Upgrade, int] = field(default_factory=dict)
    shortcut: Shortcut | None = None
    seed: int = 0
    most_ticks: int = USUAL_TICKS
    """A run that lasts this long is stopped."""
    rules: SurvivorsRules | None = None
    structures: StructureSet | None = None
    bosses: Bosses | None = None

    def play(self, calling: Calling, difficulty: Difficulty, seed: int) -> SurvivorsAttempt:
        setup = Setup(
            mode=self.mode,
            difficulty=difficulty,
            calling=calling,
            upgrades=dict(self.upgrades),
            shortcut=self.shortcut or Shortcut(),
        )
        return play_survivors(
            setup,
            self.skill,
            seed,
            rules=self.rules,
            structures=self.structures,
            bosses=self.bosses,
            most_ticks=self.most_ticks,
        )


@dataclass(frozen=True)
class BotRun:
    seed: int
    """`Plan.play` plays it again from this."""
    outcome: Outcome
    """A timeout is a run stopped with its player alive."""
    ticks: int
    world: int
    wave: int
    level: int
    kills: int


@dataclass(frozen=True)
class Cohort:
    """The runs of one class at one difficulty."""

    calling: Calling
    difficulty: Difficulty
    runs: tuple[BotRun, ...]

    @property
    def curve(self) -> list[tuple[int, float]]:
        """Steps: a tick, and the share of runs not lost by then. A win is never a loss."""
        deaths = Counter(run.ticks for run in self.runs if run.outcome is Outcome.DIED)
        steps, left = [(0, 1.0)], len(self.runs)
        for tick in sorted(deaths):
            left -= deaths[tick]
            steps.append((tick, left / len(self.runs)))
        last = max(run.ticks for run in self.runs)
        return steps if steps[-1][0] == last else [*steps, (last, steps[-1][1])]

    def surviving(self, tick: int) -> float:
        return fmean(run.outcome is not Outcome.DIED or run.ticks > tick for run in self.runs)

    def share(self, outcome: Outcome) -> float:
        return fmean(run.outcome is outcome for run in self.runs)

    @property
    def win_rate(self) -> float:
        return self.share(Outcome.CLEARED)

    @property
    def median_ticks(self) -> int:
        return round(median(run.ticks for run in self.runs))

    @property
    def mean_wave(self) -> float:
        return fmean(run.wave for run in self.runs)

    @property
    def mean_level(self) -> float:
        return fmean(run.level for run in self.runs)

    @property
    def mean_kills(self) -> float:
        return fmean(run.kills for run in self.runs)


@dataclass(frozen=True)
class Survival:
    plan: Plan
    cohorts: tuple[Cohort, ...]
    """By difficulty, then by class."""


def many_runs(
    plan: Plan,
    progress: Progress | None = None,
    cancel: threading.Event | None = None,
    workers: Workers | None = None,
) -> Survival:
    """Raises Cancelled soon after `cancel` is set."""
    pairs = list(product(plan.difficulties, plan.callings))
    if not 1 <= plan.runs * len(pairs) <= MAX_RUNS:
        raise InputError(
            tr(
                "the number of runs, over all classes and difficulties, must be from 1 to {limit}",
                limit=MAX_RUNS,
            )
        )
    first = plan.seed * MAX_RUNS % (MAX_SEED - MAX_RUNS)
    tasks = [
        partial(_play, plan, calling, difficulty, seed)
        for difficulty, calling in pairs
        for seed in range(first, first + plan.runs)
    ]
    played = (workers or Workers(0)).run_all(tasks, progress, cancel)
    cohorts = (
        Cohort(calling, difficulty, tuple(played[n * plan.runs : (n + 1) * plan.runs]))
        for n, (difficulty, calling) in enumerate(pairs)
    )
    return Survival(plan, tuple(cohorts))


def result_of(attempt: SurvivorsAttempt) -> BotRun:
    session, run = attempt.session, attempt.session.run
    return BotRun(
        seed=attempt.seed,
        outcome=session.outcome or Outcome.TIMEOUT,
        ticks=session.world.tick,
        world=run.world_number,
        wave=run.wave,
        level=run.build.level,
        kills=run.kills,
    )


def _play(plan: Plan, calling: Calling, difficulty: Difficulty, seed: int) -> BotRun:
    return result_of(plan.play(calling, difficulty, seed))
