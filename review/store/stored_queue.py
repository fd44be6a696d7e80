"""The `Queue` interface, on a database.

Playing a proof is slow, so it is done between two transactions. The rules are asked before it,
to refuse early, and again under the write lock, where their answer counts.
"""

from __future__ import annotations

import json
import uuid
from pathlib import Path
from typing import TYPE_CHECKING, Self

from sqlalchemy import Connection, select

from review.bundle import Bundle
from review.records import (
    DEFAULT_MIN_LEVEL,
    MAX_LEVEL,
    MAX_PAGE,
    Account,
    Action,
    Event,
    Level,
    Order,
    Page,
    Policy,
    PoolEntry,
    Role,
    State,
)
from review.store import blobs, reading, writing
from review.store.database import Database
from review.store.schema import policy
from review.text import account_name, comment_text
from review.workflow import TRANSITIONS, Refused, enforce, why_cannot_decide, why_cannot_submit
from runtime.errors import InputError, quoted
from runtime.i18n import tr

if TYPE_CHECKING:
    from review.examining import Findings
    from runtime.levels.ruleset import Ruleset

DEMO_AUTHOR = "Demo bot"


class StoredQueue:
    def __init__(self, database: Database, caller: str | None = None, clock: object = None) -> None:
        self._database = database
        self._caller = caller

    @classmethod
    def create(
        cls, path: Path, ruleset: Ruleset, min_level: int, allow_bot_proofs: bool, approvals: int
    ) -> Self:
        from runtime.formats.ruleset_yaml import dump_ruleset
        from runtime.levels.ruleset import ruleset_hash

        _check_level(min_level)
        database = Database(path)
        with database.creating() as connection:
            connection.execute(
                policy.insert().values(
                    id=1,
                    uid=uuid.uuid4().hex,
                    ruleset=blobs.put(connection, dump_ruleset(ruleset)),
                    ruleset_hash=ruleset_hash(ruleset),
                    min_level=min_level,
                    allow_bot_proofs=allow_bot_proofs,
                )
            )
        return cls(database)

    def policy(self) -> Policy:
        with self._database.reading() as connection:
            return reading.the_policy(connection)

    def ruleset(self) -> Ruleset:
        from runtime.levels.ruleset import Ruleset

        with self._database.reading() as connection:
            data = blobs.get(connection, connection.execute(select(policy.c.ruleset)).scalar_one())
        # Not laid over the standard rules as a user's file is: those may have grown since.
        return Ruleset.model_validate(json.loads(data))

    def accounts(self, *, after: int | None = None, limit: int = MAX_PAGE) -> Page[Account]:
        with self._database.reading() as connection:
            return reading.accounts_page(connection, after, limit)

    def add_account(self, name: str, role: Role, level: int = DEFAULT_MIN_LEVEL) -> Account:
        _check_level(level)
        account = Account(account_name(name), Role(role), level)
        with self._database.writing() as connection:
            if taken := reading.find_account(connection, account.name):
                raise Refused(
                    tr("There is already an account named {name}.", name=quoted(taken[1].name))
                )
            writing.add_account(connection, account)
        return account

    def submit(self, bundle: Bundle, *, revises: int | None = None) -> Level:
        with self._database.reading() as connection:
            self._may_submit(connection, bundle, revises)
        findings = self._examine(bundle, self.policy().allow_bot_proofs)
        with self._database.writing() as connection:
            author, previous = self._may_submit(connection, bundle, revises, lock=True)
            return writing.add_revision(connection, author, previous, bundle, findings)

    def add_demo(self, bundle: Bundle) -> Level:
        """Submits a room that is marked as a demo for good, and so may have a bot's proof."""
        findings = self._examine(bundle, allow_bot_proofs=True)
        with self._database.writing() as connection:
            name = DEMO_AUTHOR
            while (found := reading.find_account(connection, name)) and not found[1].demo:
                name += " (demo)"
            demo = Account(name, Role.CREATOR, 0, demo=True)
            author = found[0] if found else writing.add_account(connection, demo)
            return writing.add_revision(connection, author, None, bundle, findings)

    def approve(self, id: int, revision: int, comment: str = "") -> Level:
        with self._database.reading() as connection:
            self._may_decide(connection, Action.APPROVE, id, revision)
        # Who may be the pilot was settled when it was submitted.
        self._examine(self.bundle(id, revision), allow_bot_proofs=True)
        return self._decide(Action.APPROVE, id, revision, comment)

    def request_changes(self, id: int, revision: int, comment: str) -> Level:
        return self._decide(Action.REQUEST_CHANGES, id, revision, comment)

    def levels(
        self,
        *,
        state: State | None = None,
        author: str | None = None,
        order: Order = Order.ID,
        after: int | None = None,
        limit: int = MAX_PAGE,
    ) -> Page[Level]:
        with self._database.reading() as connection:
            return reading.levels_page(connection, state, author, order, after, limit)

    def level(self, id: int) -> Level:
        with self._database.reading() as connection:
            return reading.level(connection, id)

    def bundle(self, id: int, revision: int) -> Bundle:
        with self._database.reading() as connection:
            manifest = reading.manifest(connection, reading.level(connection, id), revision)
            return blobs.get_bundle(connection, manifest)

    def log(self, id: int, *, after: int | None = None, limit: int = MAX_PAGE) -> Page[Event]:
        with self._database.reading() as connection:
            return reading.log_page(connection, reading.level(connection, id), after, limit)

    def pool(self, *, after: int | None = None, limit: int = MAX_PAGE) -> Page[PoolEntry]:
        with self._database.reading() as connection:
            return reading.pool_page(connection, after, limit)

    def _examine(self, bundle: Bundle, allow_bot_proofs: bool) -> Findings:
        from review.examining import examine

        return examine(bundle, self.ruleset(), allow_bot_proofs=allow_bot_proofs)

    def _decide(self, action: Action, id: int, revision: int, comment: str) -> Level:
        comment = comment_text(comment, required=TRANSITIONS[action].needs_comment)
        with self._database.writing() as connection:
            actor, level = self._may_decide(connection, action, id, revision, lock=True)
            return writing.decide(connection, action, actor, level, comment)

    def _may_submit(
        self, connection: Connection, bundle: Bundle, revises: int | None, lock: bool = False
    ) -> tuple[int, Level | None]:
        author, account = self._who(connection)
        previous = None if revises is None else reading.level(connection, revises, lock=lock)
        enforce(why_cannot_submit(account, reading.the_policy(connection), previous))
        if previous is not None and previous.kind != bundle.kind:
            raise Refused(tr("A new revision must be of the same kind as the level."))
        return author, previous

    def _may_decide(
        self, connection: Connection, action: Action, id: int, revision: int, lock: bool = False
    ) -> tuple[int, Level]:
        actor, account = self._who(connection)
        level = reading.level(connection, id, lock=lock)
        reading.manifest(connection, level, revision)  # Tells a mistyped number from a stale one.
        enforce(why_cannot_decide(action, account, level, revision))
        return actor, level

    def _who(self, connection: Connection) -> tuple[int, Account]:
        if self._caller is None:
            raise InputError(tr("this is done in an account's name, and none was given"))
        return reading.account(connection, self._caller)


def _check_level(level: int) -> None:
    if not 0 <= level <= MAX_LEVEL:
        raise InputError(tr("a level is from 0 to {limit}", limit=MAX_LEVEL))
