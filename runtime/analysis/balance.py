"""How bots fare in rewarded runs over a pool. The figures never depend on who does the work."""

import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from statistics import fmean, median
from typing import Final

from runtime.engine.bots import Skill
from runtime.errors import InputError
from runtime.i18n import mark, tr
from runtime.items.holdings import Currency
from runtime.items.inventory import Refusal
from runtime.levels.ruleset import Ruleset
from runtime.levels.vocabulary import Outcome
from runtime.limits import MAX_RUNS, MAX_SEED
from runtime.modes.expedition.lobby import Member
from runtime.modes.expedition.rules import ExpeditionRules
from runtime.modes.expedition.run import Expedition, PoolRoom, RoomResult, why_not_draw
from runtime.workers import Progress, Workers

USUAL_RUNS: Final = 40
MOST_ROUNDS: Final = 50
"""Bots leave after so many rooms: a pool of harmless ones would never stop them."""
CAVEAT: Final = mark(
    "These are bots' results, with the standard ship and no event. People may do better or worse."
)

_BATCH_RUNS = 2


@dataclass(frozen=True)
class Visit:
    """One room of a run, and what the first seat gained in it."""

    room: int
    outcome: Outcome
    ticks: int
    rewards: dict[Currency, int]
    items: int


@dataclass(frozen=True)
class BotRun:
    seed: int
    """`bot_expedition` plays it again from this."""
    visits: tuple[Visit, ...]

    @property
    def depth(self) -> int:
        """The rooms cleared."""
        return sum(visit.outcome is Outcome.CLEARED for visit in self.visits)

    @property
    def ticks(self) -> int:
        return sum(visit.ticks for visit in self.visits)

    def reward(self, currency: Currency) -> int:
        return sum(visit.rewards.get(currency, 0) for visit in self.visits)


@dataclass(frozen=True)
class RoomToll:
    id: int
    name: str
    drawn: int
    ended: int
    """The runs that ended in it."""
    timeouts: int
    """Of those, the ones that ran out of time."""

    @property
    def rate(self) -> float:
        """Runs ended for each time that it was drawn."""
        return self.ended / self.drawn if self.drawn else 0


@dataclass(frozen=True)
class Balance:
    skill: Skill
    party: int
    seed: int
    names: dict[int, str]
    runs: tuple[BotRun, ...]

    @property
    def depths(self) -> list[int]:
        """How many runs cleared no room, one room, and so on."""
        counts = Counter(run.depth for run in self.runs)
        return [counts[depth] for depth in range(max(counts) + 1)]

    @property
    def mean_depth(self) -> float:
        return fmean(run.depth for run in self.runs)

    @property
    def median_depth(self) -> float:
        return median(run.depth for run in self.runs)

    @property
    def mean_ticks(self) -> int:
        return round(fmean(run.ticks for run in self.runs))

    @property
    def rewards(self) -> dict[Currency, float]:
        """One player's, for a mean run."""
        return {each: fmean(run.reward(each) for run in self.runs) for each in Currency}

    @property
    def items(self) -> float:
        """One player's, for a mean run. A boss's chest counts as one."""
        return fmean(sum(visit.items for visit in run.visits) for run in self.runs)

    def rewards_by_round(self, currency: Currency) -> list[float]:
        """One player's mean in round 1, 2 and so on, over the runs that cleared that round."""
        return [
            fmean(run.visits[n].rewards.get(currency, 0) for run in self.runs if run.depth > n)
            for n in range(len(self.depths) - 1)
        ]

    @property
    def rooms(self) -> list[RoomToll]:
        """The whole pool, from the room that ends the most runs."""
        seen = Counter((visit.room, visit.outcome) for run in self.runs for visit in run.visits)
        tolls = []
        for id, name in self.names.items():
            ended = seen[id, Outcome.DIED] + seen[id, Outcome.TIMEOUT]
            drawn = ended + seen[id, Outcome.CLEARED]
            tolls.append(RoomToll(id, name, drawn, ended, seen[id, Outcome.TIMEOUT]))
        return sorted(tolls, key=lambda toll: (-toll.ended, -toll.rate, toll.id))


def balance(
    pool: Sequence[PoolRoom],
    *,
    runs: int = USUAL_RUNS,
    skill: Skill = Skill.REGULAR,
    party: int = 1,
    seed: int = 0,
    rules: ExpeditionRules | None = None,
    ruleset: Ruleset | None = None,
    workers: Workers | None = None,
    progress: Progress | None = None,
    cancel: threading.Event | None = None,
) -> Balance:
    """Raises Refusal for an empty pool, and Cancelled soon after `cancel` is set."""
    if not 1 <= runs <= MAX_RUNS:
        raise InputError(tr("the number of runs must be from 1 to {limit}", limit=MAX_RUNS))
    if reason := why_not_draw(pool):
        raise Refusal(reason)
    first = seed * MAX_RUNS % (MAX_SEED - MAX_RUNS)
    seeds, rooms = range(first, first + runs), [replace(each, images={}) for each in pool]
    tasks = [
        partial(_play_batch, rooms, skill, party, seeds[n : n + _BATCH_RUNS], rules, ruleset)
        for n in range(0, runs, _BATCH_RUNS)
    ]
    batches = (workers or Workers(0)).run_all(tasks, progress, cancel)
    names = {each.id: each.name for each in pool}
    return Balance(skill, party, seed, names, tuple(run for batch in batches for run in batch))


def bot_expedition(
    pool: Sequence[PoolRoom],
    skill: Skill = Skill.REGULAR,
    party: int = 1,
    seed: int = 0,
    rules: ExpeditionRules | None = None,
    ruleset: Ruleset | None = None,
) -> Iterator[RoomResult]:
    """Plays one run, a room at a time."""
    members = [Member(f"{skill} {seat + 1}", skill) for seat in range(party)]
    expedition = Expedition(members, seed=seed, rules=rules, ruleset=ruleset)
    while not expedition.is_over and expedition.round <= MOST_ROUNDS:
        attempt = expedition.begin_room(pool)
        while attempt.session.outcome is None:
            attempt.step([])
        yield expedition.finish_room()


def visit_of(result: RoomResult) -> Visit:
    outcome, rewards = result.outcome or Outcome.TIMEOUT, dict(result.hauls[0].amounts)
    tally = result.attempt.tallies[0]
    return Visit(result.room.id, outcome, result.ticks, rewards, tally.items + len(tally.chests))


def _play_batch(
    pool: Sequence[PoolRoom],
    skill: Skill,
    party: int,
    seeds: range,
    rules: ExpeditionRules | None,
    ruleset: Ruleset | None,
) -> list[BotRun]:
    return [
        BotRun(seed, tuple(map(visit_of, bot_expedition(pool, skill, party, seed, rules, ruleset))))
        for seed in seeds
    ]
