"""One rewarded run, from its start to its end, with the queue and the profile's ledger in step."""

import secrets
from collections.abc import Callable
from datetime import date, datetime
from functools import partial
from operator import methodcaller

from PySide6.QtCore import QObject, Signal

from editor.jobs import Failed
from editor.profile_link import ProfileLink
from editor.profiles.records import Run
from editor.profiles.store import ProfileStore
from editor.widgets.dungeon.pool import Pool, load_room
from editor.widgets.dungeon.yard_view import now
from review import Queue
from review.queue import every
from review.records import Level
from runtime.items.holdings import Haul, Holdings
from runtime.items.inventory import receive
from runtime.items.rules import WorkshopRules
from runtime.limits import MAX_SEED
from runtime.modes.expedition.attempt import RoomAttempt
from runtime.modes.expedition.lobby import Member
from runtime.modes.expedition.portal import Portal
from runtime.modes.expedition.progress import count_run
from runtime.modes.expedition.rules import ExpeditionRules
from runtime.modes.expedition.run import Expedition, PoolRoom, RoomResult


class Journey(QObject):
    drawn = Signal()
    """The next room is ready, or `trouble` says why it is not."""
    ended = Signal()
    """All is banked, and `after` holds the profile as the run left it."""
    failed = Signal(object)

    def __init__(
        self, parent: QObject, player: ProfileLink, pool: Pool, party: tuple[Member, ...]
    ) -> None:
        super().__init__(parent)
        assert player.holdings is not None
        self.name, self._pool = player.name, pool
        self.authors: dict[int, str] = {}
        """Of the rooms drawn, by id."""
        self.before = self.after = player.holdings
        self.streak_bonus = Haul()
        self.attempt: RoomAttempt | None = None
        self.room: PoolRoom | None = None
        """The one that `attempt` plays."""
        self.trouble: str | None = None
        self.is_over = False
        self._player = player
        self._today = date.today()
        self._run: Run | None = None
        self._is_drawing = self._has_entered = False
        self.expedition = Expedition(
            party,
            seed=secrets.randbelow(MAX_SEED),
            today=self._today,
            rules=player.expedition_rules,
            ruleset=player.queue.ruleset,
            library=player.library,
            workshop_rules=player.workshop_rules,
        )
        pool.changed.connect(self._check_draw)

    @property
    def results(self) -> list[RoomResult]:
        return self.expedition.results

    @property
    def hauls(self) -> list[Haul]:
        """The player's, room by room."""
        return [result.hauls[0] for result in self.results]

    def begin(self, done: Callable[[], object], refused: Failed) -> None:
        rules = self.expedition.rules
        launch = partial(_launch, now(), self._today, rules, self._player.workshop_rules)

        def request(store: ProfileStore) -> None:
            # Set on the store's thread, so that a window closing meanwhile can still end it.
            self._run = store.begin_run(self.name, launch)

        def begun(_: object) -> None:
            self.streak_bonus = count_run(self.before, self._today, rules)[1]
            done()
            self.draw()

        self._player.send(request, begun, refused)

    def draw(self) -> None:
        if not (self.is_over or self._is_drawing):
            self.attempt, self.trouble, self._is_drawing = None, None, True
            self._pool.link.ask(self, self._draw_from, self._take, self._take)

    def enter_room(self) -> None:
        self._has_entered = True

    def finish_room(self) -> None:
        """Banks the room that has ended. The run then ends, or its next room is drawn."""
        self._bank()
        if self.expedition.is_over:
            self.leave()
        else:
            self.draw()

    def leave(self) -> None:
        """What was picked up is kept, even in a room that is left half played."""
        if self.is_over:
            return
        self.is_over = True
        if self._has_entered:
            self._bank()
        self.attempt = None

        def request(store: ProfileStore) -> Holdings:
            if self._run is not None:
                store.end_run(self._run)
            return store.holdings(self.name)

        self._player.send(request, self._close, self._close)

    def _draw_from(self, queue: Queue) -> RoomAttempt:
        """On the queue's thread."""
        self.expedition.attempt = None  # A room that was drawn but never entered does not count.
        entry = self.expedition.draw(list(every(queue.pool)))
        self.authors[entry.id] = entry.author
        return self.expedition.begin_room([load_room(queue, entry)])

    def _take(self, drawn: RoomAttempt | Exception) -> None:
        self._is_drawing = False
        if self.is_over:
            return
        if isinstance(drawn, Exception):
            self.trouble = str(drawn)
        else:
            self.attempt, self.room = drawn, self.expedition.room
        self.drawn.emit()

    def _check_draw(self) -> None:
        """A room that leaves the pool while the party waits at its door is not entered."""
        attempt, room = self.attempt, self.room

        def check(revision: int, level: Level) -> None:
            is_gone = level.suspended or level.live_revision != revision
            if is_gone and attempt is self.attempt and not self._has_entered:
                self.draw()

        if self.trouble and self._pool.size:
            self.draw()
        elif attempt and room and not self._has_entered:
            question = methodcaller("level", room.id)
            self._pool.link.ask(self, question, partial(check, room.revision), lambda _: None)

    def _bank(self) -> None:
        result, run = self.expedition.finish_room(), self._run
        assert run is not None
        self.attempt, self._has_entered = None, False
        gains = (result.round, result.hauls[0], result.shots[0], result.hits[0])
        self._player.send(lambda store: store.bank_room(run, *gains), None, self.failed.emit)

    def _close(self, outcome: Holdings | Exception) -> None:
        if isinstance(outcome, Exception):
            self.failed.emit(outcome)
        else:
            self.after = outcome
        self.ended.emit()


def _launch(
    at: datetime,
    today: date,
    rules: ExpeditionRules,
    workshop: WorkshopRules,
    holdings: Holdings,
    portal: Portal,
) -> tuple[Holdings, Portal, None]:
    counted, bonus = count_run(holdings, today, rules)
    return receive(counted, bonus, workshop), portal.launched(at, rules), None
