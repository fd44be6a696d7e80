"""Changes to the tables, once the rules have allowed them. Each logs itself as it goes."""

from __future__ import annotations

from dataclasses import asdict
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from sqlalchemy import Connection, Table

from review.bundle import Bundle
from review.records import Account, Action, Level, State
from review.store import blobs, reading
from review.store.schema import accounts, events, levels, revisions, states
from review.text import name_key, storable
from review.workflow import TRANSITIONS

if TYPE_CHECKING:
    from review.examining import Findings


def add_account(connection: Connection, account: Account) -> int:
    key, now = name_key(account.name), datetime.now(UTC)
    values = {k: v for k, v in asdict(account).items() if k in accounts.c}
    return _add(connection, accounts, **values, name_key=key, created_at=now)


def add_revision(
    connection: Connection, author: int, previous: Level | None, bundle: Bundle, findings: Findings
) -> Level:
    if previous is None:
        number = 1
        id = _add(
            connection,
            levels,
            kind=bundle.kind,
            author_id=author,
            latest_revision=1,
            suspended=False,
        )
    else:
        id, number = previous.id, previous.revision + 1
        connection.execute(levels.update().where(levels.c.id == id).values(latest_revision=number))
    connection.execute(
        revisions.insert().values(
            **{**asdict(findings), "name": storable(findings.name)},
            level_id=id,
            number=number,
            manifest=blobs.put_bundle(connection, bundle),
            ruleset_hash=reading.the_policy(connection).ruleset_hash,
        )
    )
    event = _log(connection, Action.SUBMIT, author, id, number)
    connection.execute(
        states.insert().values(level_id=id, revision=number, state=State.PENDING, event_id=event)
    )
    if previous is not None:
        _move(connection, Action.SUBMIT, previous, event)
    return reading.level(connection, id)


def decide(connection: Connection, action: Action, actor: int, level: Level, comment: str) -> Level:
    event = _log(connection, action, actor, level.id, level.revision, comment)
    _move(connection, action, level, event)
    return reading.level(connection, level.id)


def _move(connection: Connection, action: Action, level: Level, event: int) -> None:
    state = TRANSITIONS[action].moves[level.state]
    if state is level.state:
        return
    latest = (states.c.level_id == level.id) & (states.c.revision == level.revision)
    connection.execute(states.update().where(latest).values(state=state, event_id=event))
    if state is State.APPROVED:
        this_level = levels.update().where(levels.c.id == level.id)
        connection.execute(this_level.values(live_revision=level.revision))


def _log(
    connection: Connection, action: Action, actor: int, id: int, revision: int, comment: str = ""
) -> int:
    return _add(
        connection,
        events,
        at=datetime.now(UTC),
        actor_id=actor,
        action=action,
        level_id=id,
        revision=revision,
        comment=comment,
    )


def _add(connection: Connection, table: Table, **values: object) -> int:
    key = connection.execute(table.insert().values(**values)).inserted_primary_key
    assert key is not None
    return int(key[0])
