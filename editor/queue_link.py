"""The window's connection to a review queue: what it last saw there, and a way to ask for more."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from editor.folders import file_stamp, workspace_path
from editor.jobs import Failed, ResultT, run_job
from editor.settings import Settings
from review import Queue, Refused, Role, create_queue, open_queue, workflow
from review.places import NoQueue
from review.records import DEFAULT_MIN_LEVEL, Account, Level, Order, Policy
from review.wording import role_name

if TYPE_CHECKING:
    from runtime.levels.ruleset import Ruleset

_PROFILE_KEY = "review/profile"
_WATCH_MS = 1500
_OTHER_PROFILES = 8
_SUBMISSIONS_EACH = 200
_DEMO_OTHERS = ("angel_of_death", "portal_scorpion", "sculk_watchtower", "ember_gate")


@dataclass(frozen=True)
class _Snapshot:
    policy: Policy | None = None
    ruleset: Ruleset | None = None
    profiles: tuple[Account, ...] = ()
    submissions: dict[str, tuple[Level, ...]] = field(default_factory=dict)
    has_demo: bool = False


class QueueLink(QObject):
    changed = Signal()
    """The profile, the connection or the contents have changed."""

    def __init__(self, parent: QObject | None, settings: Settings) -> None:
        super().__init__(parent)
        self.settings = settings
        self.opened = False
        """Whether the first look at the queue is over, whatever it found."""
        self.error: str | None = None
        """Why the queue cannot be used."""
        self.demo_progress: tuple[int, int] | None = None
        """Levels added and levels in all, while the demo is being made."""
        self.setting_up = False
        self.wanted_level: int | None = None
        """A level for the Review workspace to show when it next comes to the front."""
        self._path = workspace_path()
        self._seen = _Snapshot()
        self._chosen = settings.text(_PROFILE_KEY)
        self._demo_steps: list[Callable[[], None]] = []
        self._thread: ThreadPoolExecutor | None = None
        self._stamp: tuple[int, int] | None = None
        self._looking = False
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self._notice_other_writers)

    def open(self) -> None:
        # One thread, so that answers come in the order of their questions.
        self._thread = self._thread or ThreadPoolExecutor(1, thread_name_prefix="queue")
        self._watch.start()
        self.refresh()

    def close(self) -> None:
        self._watch.stop()
        self._demo_steps = []
        if self._thread is not None:
            self._thread.shutdown(wait=False, cancel_futures=True)
            self._thread = None

    @property
    def policy(self) -> Policy | None:
        return self._seen.policy

    @property
    def ruleset(self) -> Ruleset:
        from runtime.formats.ruleset_yaml import standard_ruleset

        return self._seen.ruleset or standard_ruleset()

    @property
    def profiles(self) -> tuple[Account, ...]:
        return self._seen.profiles

    @property
    def profile(self) -> Account | None:
        return self.profile_named(self._chosen) or next(iter(self.profiles), None)

    @property
    def needs_setup(self) -> bool:
        return self.opened and self.error is None and not self.profiles

    @property
    def can_add_demo(self) -> bool:
        return not self._seen.has_demo and self.demo_progress is None

    def profile_named(self, name: str) -> Account | None:
        return next((each for each in self.profiles if each.name == name), None)

    def submissions(self, author: str) -> tuple[Level, ...]:
        """A profile's most recent submissions, newest first."""
        return self._seen.submissions.get(author, ())

    def why_cannot_submit(self) -> str | None:
        if self.error or self.policy is None or self.profile is None:
            return self.error
        return workflow.why_cannot_submit(self.profile, self.policy)

    def switch_to(self, name: str) -> None:
        if name != self._chosen:
            self._chosen = name
            self.settings.put(_PROFILE_KEY, name)
            self.changed.emit()
            self.refresh()

    def refresh(self) -> None:
        self._stamp, self._looking = file_stamp(self._path), True
        self._run(self, partial(_look, self._path, self._chosen), self._saw, self._lost)

    def ask(
        self,
        owner: QObject,
        question: Callable[[Queue], ResultT],
        done: Callable[[ResultT], object],
        failed: Failed,
    ) -> None:
        """Reads in the profile's name, and calls back on the UI thread if `owner` still exists."""
        caller = self.profile.name if self.profile else None
        self._run(owner, partial(_call, self._path, caller, question), done, failed)

    def send(
        self,
        request: Callable[[Queue], ResultT],
        done: Callable[[ResultT], object],
        failed: Failed,
        *,
        caller: str | None = None,
        plays: bool = False,
    ) -> None:
        """Changes the queue. A request that `plays` a proof goes to a process: it must pickle."""

        def finish(callback: Callable[[], object]) -> None:
            self.refresh()
            callback()

        self._run(
            self,
            partial(_call, self._path, caller, request),
            lambda result: finish(lambda: done(result)),
            lambda error: finish(lambda: failed(error)),
            in_process=plays,
        )

    def set_up(self, demo: bool, failed: Failed) -> None:
        """Makes the queue, three profiles, and then the demo if it is wanted."""

        def made(snapshot: _Snapshot) -> None:
            self.setting_up = False
            if demo:
                self.add_demo(failed)
            self._saw(snapshot)

        def gave_up(error: Exception) -> None:
            self.setting_up = False
            failed(error)
            self.changed.emit()

        self.setting_up = True
        self.changed.emit()
        self._run(self, partial(_set_up, self._path), made, gave_up)

    def add_demo(self, failed: Failed) -> None:
        if self.demo_progress is None:
            levels = [partial(_add_demo_level, self._path, each) for each in _demo_paths()]
            self._demo_steps = [*levels, partial(_finish_demo, self._path)]
            self._play_demo(0, len(levels), failed)
            self.changed.emit()

    def stop_demo(self) -> None:
        """The level that is being played is the last."""
        self._demo_steps = []

    def _play_demo(self, played: int, total: int, failed: Failed) -> None:
        def advance(_: object) -> None:
            self._play_demo(played + 1, total, failed)
            self.refresh()

        def gave_up(error: Exception) -> None:
            self.demo_progress = None
            failed(error)
            self.refresh()

        self.demo_progress = (played, total) if self._demo_steps else None
        if self._demo_steps:
            self._run(self, self._demo_steps.pop(0), advance, gave_up, in_process=True)

    def _run(
        self,
        owner: QObject,
        work: Callable[[], ResultT],
        done: Callable[[ResultT], object],
        failed: Failed,
        in_process: bool = False,
    ) -> None:
        if self._thread is not None:
            executor = None if in_process else self._thread
            run_job(owner, work, done, failed, in_process=in_process, executor=executor)

    def _saw(self, snapshot: _Snapshot) -> None:
        self._seen, self.opened, self.error = snapshot, True, None
        self._looking = False
        self.changed.emit()

    def _lost(self, error: Exception) -> None:
        self.opened, self.error, self._looking = True, str(error), False
        self.changed.emit()

    def _notice_other_writers(self) -> None:
        # A lock passes without changing the file, so after an error it looks again anyway.
        if not self._looking and (self.error or file_stamp(self._path) != self._stamp):
            self.refresh()


def _call(path: Path, caller: str | None, work: Callable[[Queue], ResultT]) -> ResultT:
    return work(open_queue(path, caller))


def _look(path: Path, chosen: str) -> _Snapshot:
    if not path.exists():  # Spares a first start the import of SQLAlchemy.
        return _Snapshot()
    try:
        queue = open_queue(path)
    except NoQueue:
        return _Snapshot()
    # The first page alone, since a game's queue has an account for every player.
    accounts = list(queue.accounts().items)
    if chosen and all(each.name != chosen for each in accounts):
        accounts += [each for each in queue.accounts(search=chosen).items if each.name == chosen]
    profiles = tuple(each for each in accounts if not each.demo)
    names = [p.name for n, p in enumerate(profiles) if n < _OTHER_PROFILES or p.name == chosen]
    submissions = {
        name: queue.levels(author=name, order=Order.NEWEST, limit=_SUBMISSIONS_EACH).items
        for name in names
    }
    has_demo = any(each.demo for each in accounts)
    return _Snapshot(queue.policy(), queue.ruleset(), profiles, submissions, has_demo)


def _set_up(path: Path) -> _Snapshot:
    # Another window, or a command, may have done part of it already.
    with contextlib.suppress(Refused):
        create_queue(path)
    queue = open_queue(path)
    level = max(DEFAULT_MIN_LEVEL, queue.policy().min_level)
    for role in (Role.CREATOR, Role.MODERATOR, Role.ADMIN):
        with contextlib.suppress(Refused):
            queue.add_account(role_name(role), role, level)
    return _look(path, "")


def _demo_paths() -> list[Path]:
    """Every sample room, and two of each other kind."""
    from sample_levels import boss_paths, sample_paths, schematic_paths

    others = [
        each for each in (*boss_paths(), *schematic_paths()) if each.name.startswith(_DEMO_OTHERS)
    ]
    return [*sample_paths(), *others]


def _add_demo_level(path: Path, file: Path) -> None:
    from review.demo import add_demo_level

    add_demo_level(path, file)


def _finish_demo(path: Path) -> None:
    from review.demo import finish_demo

    finish_demo(path)
