"""Bots' ratings for the window: worked out in the background, and remembered."""

import contextlib
import threading
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import Any, Self

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal

from editor.folders import data_folder, make_folder
from editor.jobs import Failed, ResultT, on_ui_thread, run_job
from editor.queue_link import QueueLink
from review import Queue
from review.queue import every
from review.records import PoolEntry
from runtime import __version__
from runtime.analysis.rating.rate import USUAL_RUNS, climb, rate, thresholds_of
from runtime.analysis.rating.results import Ladder, Rating
from runtime.analysis.rating.summary import SUMMARY_FORMAT, Summary
from runtime.engine.numbers.units import RULES_VERSION
from runtime.errors import InputError
from runtime.formats.files import read_bytes, write_atomically
from runtime.levels.hashing import canonical, digest, gameplay_hash
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset, ruleset_hash
from runtime.workers import Progress, Workers, usable_cores

RUNS = USUAL_RUNS
RUNS_PER_ROUND = 36
LAST_ROUND = 20
POOL_SAMPLE = 40

_ROUNDS_AT_ONCE = 4
_MOST_PROCESSES = 8
_IDLE_MS = 60_000
_MOST_REMEMBERED = 32
_MOST_STORED = 2_000
_MOST_LISTED = 5_000


def _key(gameplay: str, ruleset: Ruleset, round: int | None = None, party: int = 1) -> str:
    # The bots can change from one release to the next, under the same rules.
    engine = [RULES_VERSION, __version__]
    rules = [ruleset_hash(ruleset), canonical(thresholds_of(ruleset))]
    trial = [round or ruleset.test.round, party, RUNS]
    return digest(f"roomwright.rating.{SUMMARY_FORMAT}", [gameplay, engine, rules, trial])


@dataclass(frozen=True)
class Trial:
    """What to rate. Two with the same `key` give the same figures."""

    room: Room
    ruleset: Ruleset
    round: int | None = None
    party: int = 1

    @cached_property
    def gameplay_hash(self) -> str:
        return gameplay_hash(self.room)

    @cached_property
    def key(self) -> str:
        return _key(self.gameplay_hash, self.ruleset, self.round, self.party)

    @cached_property
    def ladder_key(self) -> str:
        """The same for every round."""
        return _key(self.gameplay_hash, self.ruleset, party=self.party)

    @property
    def is_test(self) -> bool:
        return self.party == 1 and self.round in (None, self.ruleset.test.round)


@dataclass(frozen=True)
class Rated:
    trial: Trial
    """The rating's type names and group indices are those of this room."""
    rating: Rating


class SummaryCache:
    """A file for each summary. One that is missing, damaged or of another format is a miss."""

    def __init__(self) -> None:
        self._folder = data_folder() / "ratings"

    def get(self, key: str) -> Summary | None:
        try:
            return Summary.model_validate_json(read_bytes(self._path(key)))
        except (InputError, ValueError):
            return None

    def put(self, key: str, summary: Summary) -> None:
        with contextlib.suppress(InputError, OSError):
            make_folder(self._folder)
            write_atomically(self._path(key), summary.model_dump_json().encode())
            files = list(self._folder.glob("*.json"))
            if len(files) > _MOST_STORED:
                for oldest in sorted(files, key=lambda f: f.stat().st_mtime)[: _MOST_STORED // 4]:
                    oldest.unlink()

    def _path(self, key: str) -> Path:
        return self._folder / f"{key}.json"


class _Crew:
    """A rater's processes and the thread that waits for them, which may outlive the rater."""

    def __init__(self, processes: int, niceness: int) -> None:
        self.workers = Workers(processes, niceness=niceness)
        self.thread = ThreadPoolExecutor(1, thread_name_prefix="rating")
        self.cancel = threading.Event()

    def dismiss(self) -> None:
        self.cancel.set()
        # On the thread, so that work on its way out cannot start them again.
        with contextlib.suppress(RuntimeError):  # Python is exiting, and ends them itself.
            self.thread.submit(self.workers.stop)


class Rater(QObject):
    """Does one thing at a time: a new request drops the one before, whose callbacks never come.

    What is already known is answered before the request returns. Its processes end when it has
    been idle for a minute, when it is deleted, and at quit.
    """

    progressed = Signal(int, int)
    """Tasks done, and tasks in all."""

    def __init__(
        self, parent: QObject | None = None, *, processes: int | None = None, niceness: int = 12
    ) -> None:
        super().__init__(parent)
        self.is_busy = False
        self.cache = SummaryCache()
        self._crew = crew = _Crew(processes or min(usable_cores(), _MOST_PROCESSES), niceness)
        self._known: OrderedDict[tuple[str, str], Any] = OrderedDict()
        self._idle = QTimer(self, singleShot=True, interval=_IDLE_MS)
        self._idle.timeout.connect(self.stop)
        self.destroyed.connect(lambda: crew.dismiss())
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.stop)

    def knows(self, trial: Trial) -> bool:
        """Whether `rate` would answer at once."""
        return ("rating", trial.key) in self._known

    def summarise(self, trial: Trial, done: Callable[[Summary], object], failed: Failed) -> None:
        """The headline figures, which are kept from one start to the next."""
        if summary := self.cache.get(trial.key):
            self.cancel()
            done(summary)
        else:
            self.rate(trial, lambda rated: done(Summary.of(rated.rating)), failed)

    def rate(self, trial: Trial, done: Callable[[Rated], object], failed: Failed) -> None:
        self._ask(("rating", trial.key), partial(_rate, trial, self.cache), done, failed)

    def climb(self, trial: Trial, done: Callable[[Ladder], object], failed: Failed) -> None:
        """The clear rates from the first round to just past the wall."""
        self._ask(("ladder", trial.ladder_key), partial(_climb, trial), done, failed)

    def cancel(self) -> None:
        """Drops the request, and keeps the processes for the next."""
        self._crew.cancel.set()
        self.is_busy = False
        self._idle.start()

    def stop(self) -> None:
        """Drops the request, and ends the processes."""
        self.is_busy = False
        self._idle.stop()
        self._crew.dismiss()

    def _ask(
        self,
        key: tuple[str, str],
        work: Callable[[Workers, Progress, threading.Event], ResultT],
        done: Callable[[ResultT], object],
        failed: Failed,
    ) -> None:
        self.cancel()
        if key in self._known:
            self._known.move_to_end(key)
            done(self._known[key])
            return
        cancel = self._crew.cancel = threading.Event()

        def report(count: int, total: int) -> None:
            on_ui_thread(self, lambda: None if cancel.is_set() else self._tell(count, total))

        def finish(callback: Callable[[Any], object], outcome: object) -> None:
            if not cancel.is_set():
                self.cancel()
                callback(outcome)

        def succeed(result: ResultT) -> None:
            self._known[key] = result
            if len(self._known) > _MOST_REMEMBERED:
                self._known.popitem(last=False)
            finish(done, result)

        self.is_busy = True
        self._idle.stop()
        job = partial(work, self._crew.workers, report, cancel)
        run_job(self, job, succeed, partial(finish, failed), executor=self._crew.thread)

    def _tell(self, count: int, total: int) -> None:
        self.progressed.emit(count, total)


def _rate(
    trial: Trial, cache: SummaryCache, workers: Workers, progress: Progress, cancel: threading.Event
) -> Rated:
    rating = rate(
        trial.room,
        runs=RUNS,
        round=trial.round,
        party=trial.party,
        ruleset=trial.ruleset,
        workers=workers,
        progress=progress,
        cancel=cancel,
    )
    cache.put(trial.key, Summary.of(rating))
    return Rated(trial, rating)


def _climb(trial: Trial, workers: Workers, progress: Progress, cancel: threading.Event) -> Ladder:
    ladder = Ladder({}, thresholds_of(trial.ruleset))
    while len(ladder.rounds) < min(LAST_ROUND, (ladder.wall or LAST_ROUND) + 1):
        progress(len(ladder.rounds), LAST_ROUND)
        first = len(ladder.rounds) + 1
        higher = climb(
            trial.room,
            range(first, min(first + _ROUNDS_AT_ONCE, LAST_ROUND + 1)),
            runs=RUNS_PER_ROUND,
            party=trial.party,
            ruleset=trial.ruleset,
            workers=workers,
            cancel=cancel,
        )
        ladder.rounds.update(higher.rounds)
    return ladder


class PoolDifficulty(QObject):
    """The difficulties of up to `POOL_SAMPLE` approved rooms, each rated as a test."""

    changed = Signal()

    def __init__(self, link: QueueLink) -> None:
        super().__init__(link)
        self.by_hash: dict[str, float] = {}
        """From 0 to 100, by gameplay hash."""
        self.waiting = 0
        """Rooms of the sample that are yet to be rated."""
        self.is_listed = False
        """Whether the pool has been looked at, so that no figures means an empty pool."""
        self._link = link
        self._rater = Rater(self, processes=1, niceness=19)
        self._sample: dict[str, PoolEntry] = {}
        self._unplayable: set[str] = set()
        self._in_hand: str | None = None
        self._is_stopped = True
        link.changed.connect(self._list)
        self.start()

    @classmethod
    def of(cls, link: QueueLink) -> Self:
        """The one that a window's screens share."""
        return link.findChild(cls) or cls(link)

    def difficulties(self, without: str = "") -> list[float]:
        """In rising order. `without` is the gameplay hash of a room to leave out."""
        return sorted(value for each, value in self.by_hash.items() if each != without)

    def start(self) -> None:
        if self._is_stopped:
            self._is_stopped = False
            self._list()

    def stop(self) -> None:
        self._is_stopped, self._in_hand = True, None
        self._rater.stop()

    def _list(self) -> None:
        if self._link.policy is not None:
            self._link.ask(self, _sample_pool, self._take_sample, lambda _: self._take_sample([]))
        elif self._link.opened:
            self._take_sample([])

    def _take_sample(self, entries: list[PoolEntry]) -> None:
        ruleset = self._link.ruleset
        self._sample = {_key(entry.gameplay_hash, ruleset): entry for entry in entries}
        known, self.by_hash, self.is_listed = self.by_hash, {}, True
        for key, entry in self._sample.items():
            if summary := self._rater.cache.get(key):
                self.by_hash[entry.gameplay_hash] = summary.difficulty
            elif entry.gameplay_hash in known:  # The cache cannot be written.
                self.by_hash[entry.gameplay_hash] = known[entry.gameplay_hash]
        self._rate_next()

    def _rate_next(self) -> None:
        unrated = [
            (key, entry)
            for key, entry in self._sample.items()
            if entry.gameplay_hash not in self.by_hash and key not in self._unplayable
        ]
        self.waiting = len(unrated)
        if not unrated:
            self._in_hand = None
            self._rater.stop()
        elif self._in_hand is None and not self._is_stopped:
            self._rate(*unrated[0])
        self.changed.emit()

    def _rate(self, key: str, entry: PoolEntry) -> None:
        def play(room: Room) -> None:
            if self._in_hand == key:
                self._rater.summarise(Trial(room, self._link.ruleset), settle, settle)

        def settle(outcome: Summary | Exception) -> None:
            if isinstance(outcome, Exception):
                self._unplayable.add(key)
            elif key in self._sample:
                self.by_hash[entry.gameplay_hash] = outcome.difficulty
            self._in_hand = None
            self._rate_next()

        self._in_hand = key
        self._link.ask(self, lambda q: q.bundle(entry.id, entry.revision).room(), play, settle)


def _sample_pool(queue: Queue) -> list[PoolEntry]:
    """Hashes fall at random, so the lowest are a fair sample that a new room seldom changes."""
    listed = islice(every(queue.pool), _MOST_LISTED)
    rooms = {entry.gameplay_hash: entry for entry in listed if entry.kind == "room"}
    return [rooms[each] for each in sorted(rooms)[:POOL_SAMPLE]]
