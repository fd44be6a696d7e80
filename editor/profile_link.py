"""The window's connection to the store of profiles: what the player owns, and ways to change it."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from editor.folders import file_stamp
from editor.jobs import Failed, ResultT, run_job
from editor.profiles import open_profiles, profiles_path
from editor.profiles.accounts import raise_level, why_cannot_settle
from editor.profiles.records import GUEST, PROFILE_KEY, SYSTEMS_KEY, JournalEntry, Run
from editor.queue_link import QueueLink
from runtime.items.holdings import Currency, Holdings

if TYPE_CHECKING:
    from editor.profiles.catalogue import Catalogue
    from editor.profiles.store import ProfileStore
    from runtime.items.definition import Library
    from runtime.items.rules import WorkshopRules
    from runtime.levels.boss import Boss
    from runtime.modes.expedition.portal import Portal
    from runtime.modes.expedition.rules import ExpeditionRules
    from runtime.modes.survivors.upgrades import Legacy

_WATCH_MS = 1500


@dataclass(frozen=True)
class _Snapshot:
    name: str = ""
    holdings: Holdings | None = None
    portal: Portal | None = None
    run: Run | None = None
    journal: tuple[JournalEntry, ...] = ()
    notices: tuple[str, ...] = ()
    others_are_busy: bool = False
    legacy: Legacy | None = None
    is_surviving: bool = False


class ProfileLink(QObject):
    changed = Signal()
    """The profile, what it holds, the portal, the items or the rules have changed."""

    def __init__(self, parent: QObject | None, queue: QueueLink) -> None:
        super().__init__(parent)
        self.queue = queue
        self.error: str | None = None
        """Why the store cannot be used."""
        self._worker = _Worker(profiles_path())
        self._seen = _Snapshot()
        self._catalogue: Catalogue | None = None
        self._dismissed: set[str] = set()
        self._thread: ThreadPoolExecutor | None = None
        self._stamp: tuple[int, int] | None = None
        self._followed: str | None = None
        self._looks = 0
        self._is_closed = False
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self._notice_other_writers)
        queue.changed.connect(self._follow_queue)

    def open(self) -> None:
        """Any workspace that needs it calls this, as often as it likes."""
        if self._thread is None and not self._is_closed:
            # One thread, so that requests are carried out in the order they were made.
            self._thread = ThreadPoolExecutor(1, thread_name_prefix="profiles")
            self._watch.start()
            if not self.queue.opened:
                self.queue.open()
            self._follow_queue()

    def close(self) -> None:
        """Waits for what was sent, so that a haul or a defeat is not dropped."""
        self._watch.stop()
        self._is_closed = True
        if self._thread is not None:
            self._thread.submit(self._worker.close)
            self._thread.shutdown()
            self._thread = self._followed = None

    @property
    def name(self) -> str:
        profile = self.queue.profile
        return profile.name if profile else self._seen.name or GUEST

    @property
    def holdings(self) -> Holdings | None:
        """None until they are read. From then on the library and the rules are loaded too."""
        return self._own.holdings

    @property
    def level(self) -> int:
        """The one that experience has earned."""
        from runtime.modes.expedition.progress import level_of

        experience = self.holdings.amount(Currency.EXPERIENCE) if self.holdings else 0
        return level_of(experience, self.expedition_rules)

    @property
    def portal(self) -> Portal | None:
        return self._seen.portal

    @property
    def run(self) -> Run | None:
        """The run that the profile is in, here or in another window. It locks what is equipped."""
        return self._own.run

    @property
    def legacy(self) -> Legacy | None:
        """Soul echoes and Survivors upgrades. None until they are read."""
        return self._own.legacy

    @property
    def is_surviving(self) -> bool:
        """Whether the profile is in a Survivors run, here or in another window."""
        return self._own.is_surviving

    @property
    def journal(self) -> tuple[JournalEntry, ...]:
        """The entries that wait for an admin, of every profile."""
        return self._seen.journal

    @property
    def library(self) -> Library:
        return self._catalogue.library if self._catalogue else {}

    @property
    def workshop_rules(self) -> WorkshopRules:
        from runtime.items.rules import standard_workshop_rules

        return self._catalogue.workshop_rules if self._catalogue else standard_workshop_rules()

    @property
    def expedition_rules(self) -> ExpeditionRules:
        from runtime.modes.expedition.rules import standard_expedition_rules

        return self._catalogue.expedition_rules if self._catalogue else standard_expedition_rules()

    @property
    def challenges(self) -> tuple[Boss, ...]:
        return self._catalogue.challenges.bosses if self._catalogue else ()

    @property
    def systems(self) -> Path | None:
        """The SpecialItemSystems.yml that was chosen."""
        return self._catalogue.systems if self._catalogue else None

    @property
    def notices(self) -> tuple[str, ...]:
        faults = self._catalogue.all_faults() if self._catalogue else ()
        return (*self._own.notices, *(each for each in faults if each not in self._dismissed))

    def why_cannot_settle(self) -> str | None:
        return why_cannot_settle(self.name, self.queue.profile)

    def dismiss_notices(self) -> None:
        name, texts = self.name, self.notices
        self._dismissed.update(texts)
        self.changed.emit()
        self.send(lambda store: store.dismiss_notices(name, texts))

    def reload_library(self) -> None:
        """Reads the item files and the rulesets again."""
        self.send(lambda store: store.reload_catalogue())

    def use_systems(self, path: Path | None) -> None:
        """Takes the enchanting odds from a server's file from now on, or stops doing so."""
        self.send(lambda store: store.use_systems(path))

    def refresh(self) -> None:
        self._look(lambda: None)

    def ask(
        self,
        question: Callable[[ProfileStore], ResultT],
        done: Callable[[ResultT], object],
        failed: Failed | None = None,
    ) -> None:
        """Reads, and calls back on the UI thread."""
        self.open()
        self._run(lambda: question(self._worker.store()), done, failed)

    def send(
        self,
        request: Callable[[ProfileStore], ResultT],
        done: Callable[[ResultT], object] | None = None,
        failed: Failed | None = None,
    ) -> None:
        """Changes the store. When it calls back, `holdings` and the rest show the change."""
        self.open()
        if self._thread is None:
            return
        outcome = self._thread.submit(lambda: request(self._worker.store()))

        def finish() -> None:
            try:
                result = outcome.result()
            except Exception as error:
                (failed or self._lost)(error)
            else:
                if done:
                    done(result)

        self._look(finish)

    def change(
        self,
        title: str,
        function: Callable[[Holdings], tuple[Holdings, ResultT]],
        done: Callable[[ResultT], object] | None = None,
        failed: Failed | None = None,
    ) -> None:
        """One transaction on the profile's holdings. `function` runs on another thread."""
        name = self.name
        self.send(lambda store: store.change(name, title, function), done, failed)

    @property
    def _own(self) -> _Snapshot:
        return self._seen if self._seen.name == self.name else _Snapshot()

    def _run(
        self,
        work: Callable[[], ResultT],
        done: Callable[[ResultT], object] | None,
        failed: Failed | None,
    ) -> None:
        if self._thread is not None:
            run_job(self, work, done or (lambda _: None), failed, executor=self._thread)

    def _look(self, then: Callable[[], None]) -> None:
        def saw(seen: tuple[_Snapshot, Catalogue, tuple[int, int] | None]) -> None:
            self._looks -= 1
            before = (self._seen, self._catalogue, self.error)
            (self._seen, self._catalogue, self._stamp), self.error = seen, None
            # A fault that is mended, and then made again, is news.
            self._dismissed.intersection_update(self._catalogue.all_faults())
            if before != (self._seen, self._catalogue, None):
                self.changed.emit()
            self._raise_account()
            then()

        def lost(error: Exception) -> None:
            self._looks -= 1
            self._lost(error)
            then()

        if self._thread is not None:
            self._looks += 1
            profile = self.queue.profile
            # A queue that has not been read says nothing of who is playing.
            name = profile.name if profile else GUEST if self.queue.needs_setup else None
            adopts = profile is not None and self.queue.profile_named(GUEST) is None
            self._run(partial(self._worker.look, name, adopts), saw, lost)

    def _lost(self, error: Exception) -> None:
        if self.error != str(error):
            self.error = str(error)
            self.changed.emit()

    def _raise_account(self) -> None:
        account = self.queue.profile
        if account and self.holdings and account.level < self.level:
            raising = partial(raise_level, account.name, self.level)
            self._run(raising, lambda _: self.queue.refresh(), None)

    def _follow_queue(self) -> None:
        profile = self.queue.profile
        name = profile.name if profile else ""
        if self._thread is not None and self.queue.opened and name != self._followed:
            self._followed = name
            self.changed.emit()
            self.refresh()

    def _notice_other_writers(self) -> None:
        # Neither a lock's passing nor another program's death changes the file.
        waiting = self.error or self._seen.others_are_busy
        is_idle = self._followed is not None and not self._looks
        if is_idle and (waiting or file_stamp(self._worker.path) != self._stamp):
            self.refresh()


class _Worker:
    """What only the link's thread touches."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._store: ProfileStore | None = None
        self._name: str | None = None

    def store(self) -> ProfileStore:
        self._store = self._store or open_profiles(self.path)
        return self._store

    def look(
        self, name: str | None, adopts: bool
    ) -> tuple[_Snapshot, Catalogue, tuple[int, int] | None]:
        store, stamp = self.store(), file_stamp(self.path)
        systems = store.preference(SYSTEMS_KEY)
        if store.catalogue.systems != (systems and Path(systems)):
            store.reload_catalogue()
        store.catalogue.all_faults()  # Reads the challenges here, and not on the UI thread.
        busy = store.recover()
        name = name or store.preference(PROFILE_KEY) or GUEST
        if name != self._name:  # Or two windows would keep writing over each other.
            if adopts:
                store.adopt_guest(name)
            store.prefer(PROFILE_KEY, name)
            self._name = name
        journal, notices = tuple(store.journal()), tuple(store.notices(name))
        holdings, run = store.holdings(name), store.run_of(name)
        survivors = store.legacy(name), store.is_surviving(name)
        seen = _Snapshot(name, holdings, store.portal(), run, journal, notices, busy, *survivors)
        return seen, store.catalogue, stamp

    def close(self) -> None:
        if self._store is not None:
            self._store.close()
            self._store.recover()
