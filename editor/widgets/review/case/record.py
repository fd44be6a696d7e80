"""One revision under review, and what playing and checking it here found."""

from dataclasses import dataclass
from functools import partial

from review import Bundle, Queue
from review.examining import verify_again
from review.kinds.base import Content
from review.queue import every
from review.records import (
    Account,
    Event,
    Flag,
    Level,
    ReportGroup,
    Revision,
    SavedReply,
    State,
    Thread,
)
from runtime.checks import Problem
from runtime.engine.replay import Replay
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset
from runtime.levels.vocabulary import Pilot
from runtime.modes.dungeon.proof import Verdict


@dataclass(frozen=True)
class Case:
    level: Level
    revision: int
    """The one on show, which is not the level's latest once its author has sent another."""
    bundle: Bundle
    content: Content
    room: Room | None
    """What is played: the room, or a boss's arena. A schematic has none, and no replay."""
    replay: Replay | None
    author: Account
    revisions: tuple[Revision, ...]
    log: tuple[Event, ...]
    threads: tuple[Thread, ...]
    flags: tuple[Flag, ...]
    notes: tuple[Event, ...]
    report_groups: tuple[ReportGroup, ...]
    saved_replies: tuple[SavedReply, ...]

    @property
    def is_latest(self) -> bool:
        return self.revision == self.level.revision

    @property
    def baseline(self) -> int | None:
        """What to compare it with: the last revision that was decided on, or else a neighbour."""
        earlier = [each for each in self.revisions if each.number < self.revision]
        decided = [each for each in earlier if each.state is not State.WITHDRAWN]
        if earlier:
            return (decided or earlier)[-1].number
        return None if self.is_latest else self.revision + 1


@dataclass(frozen=True)
class Inspection:
    verdict: Verdict | None
    problems: list[Problem]
    pilot: Pilot | None


def read_case(queue: Queue, id: int, revision: int | None, known: Case | None) -> Case:
    """A `known` case of the same files spares parsing them again."""
    level = queue.level(id)
    revision = revision or level.revision
    bundle = queue.bundle(id, revision)
    if known is not None and known.bundle == bundle:
        content, room, replay = known.content, known.room, known.replay
    else:
        content, room, replay = _unpack(bundle)
    return Case(
        level,
        revision,
        bundle,
        content,
        room,
        replay,
        author=queue.account(level.author),
        revisions=queue.revisions(id),
        log=tuple(every(partial(queue.log, id, reports=False))),
        threads=queue.threads(id, revision),
        flags=queue.flags(id),
        notes=queue.notes(id),
        report_groups=tuple(every(partial(queue.report_groups, id))),
        saved_replies=queue.saved_replies(),
    )


def inspect(bundle: Bundle, ruleset: Ruleset) -> Inspection:
    content, room, replay = _unpack(bundle)
    problems = bundle.handler.problems(content, ruleset, bundle.files)
    if room is None or replay is None:
        return Inspection(None, problems, None)
    return Inspection(verify_again(room, replay, ruleset), problems, replay.pilot)


def _unpack(bundle: Bundle) -> tuple[Content, Room | None, Replay | None]:
    room = bundle.handler.played(content := bundle.content())
    return content, room, bundle.replay() if room else None
