"""One caller's transactions: who is asking, what time it is, and whether the rules allow it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cached_property, partial

from sqlalchemy import Connection

from review.records import Account, Action, Level
from review.store import reading, rows
from review.store.database import Database
from review.store.schema import events
from review.text import comment_text
from review.workflow import MODERATORS, TRANSITIONS, enforce, why_cannot
from runtime.errors import InputError
from runtime.i18n import tr

Clock = Callable[[], datetime]


class Visit:
    """One transaction."""

    def __init__(self, sql: Connection, caller: str | None, now: datetime, writes: bool) -> None:
        self.sql = sql
        self.now = now
        self._caller = caller
        self._writes = writes

    @cached_property
    def who(self) -> tuple[int, Account]:
        if self._caller is None:
            raise InputError(tr("this is done in an account's name, and none was given"))
        return reading.account(self.sql, self._caller)

    @property
    def account(self) -> Account | None:
        """None for direct access."""
        return None if self._caller is None else self.who[1]

    @property
    def moderates(self) -> bool:
        return self.account is None or self.account.role in MODERATORS

    def level(self, id: int) -> Level:
        return reading.level(self.sql, id, self.now, lock=self._writes)

    def permit(self, action: Action, id: int, revision: int | None = None) -> Level:
        """The room, if the caller may do this to it."""
        account, level = self.who[1], self.level(id)
        if revision is not None:
            reading.check_revision(level, revision)  # Tells a mistyped number from a stale one.
        enforce(why_cannot(action, account, level, revision))
        return level

    def permit_upkeep(self, action: Action) -> None:
        """For what direct access may do with no account."""
        if self.account is not None:
            enforce(why_cannot(action, self.account))

    def log(
        self,
        action: Action,
        comment: str = "",
        id: int | None = None,
        revision: int | None = None,
        *,
        subject: int | None = None,
        account: int | None = None,
        automatic: bool = False,
    ) -> int:
        required = TRANSITIONS[action].needs_comment and not automatic
        return rows.add(
            self.sql,
            events,
            at=self.now,
            actor_id=None if automatic or self._caller is None else self.who[0],
            action=action,
            level_id=id,
            revision=revision,
            comment=comment_text(comment, required=required),
            account_id=account,
            subject=subject,
        )


class Desk:
    """The base of each part of `StoredQueue`."""

    def __init__(
        self, database: Database, caller: str | None = None, clock: Clock | None = None
    ) -> None:
        self._database = database
        self._caller = caller
        self._clock = clock or partial(datetime.now, UTC)

    @contextmanager
    def _reading(self) -> Iterator[Visit]:
        with self._database.reading() as sql:
            yield Visit(sql, self._caller, rows.utc(self._clock()), writes=False)

    @contextmanager
    def _writing(self) -> Iterator[Visit]:
        with self._database.writing() as sql:
            yield Visit(sql, self._caller, rows.utc(self._clock()), writes=True)
