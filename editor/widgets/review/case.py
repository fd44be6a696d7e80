"""One revision under review, and what playing and checking it here found."""

from dataclasses import dataclass
from functools import partial

from review import Bundle, Queue
from review.queue import every
from review.records import Event, Level
from runtime.checks import Problem, check_room
from runtime.engine.replay import Replay
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset
from runtime.modes.dungeon.proof import Verdict, verify


@dataclass(frozen=True)
class Case:
    level: Level
    revision: int
    """The one on show, which is not the level's latest once its author has sent another."""
    log: tuple[Event, ...]
    bundle: Bundle
    room: Room
    replay: Replay


@dataclass(frozen=True)
class Inspection:
    verdict: Verdict
    problems: list[Problem]


def read_case(queue: Queue, id: int, revision: int | None = None) -> Case:
    level = queue.level(id)
    revision = revision or level.revision
    bundle = queue.bundle(id, revision)
    log = tuple(every(partial(queue.log, id)))
    return Case(level, revision, log, bundle, bundle.room(), bundle.replay())


def inspect(bundle: Bundle, ruleset: Ruleset) -> Inspection:
    room = bundle.room()
    verdict = verify(room, bundle.replay(), ruleset)
    return Inspection(verdict, check_room(room, ruleset, bundle.files))
