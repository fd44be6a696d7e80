"""Queries, and their rows as plain records."""

from __future__ import annotations

from collections.abc import Callable
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from sqlalchemy import ColumnElement, Connection, Row, Select, select

from review.records import (
    MAX_PAGE,
    Account,
    Action,
    Event,
    ItemT,
    Level,
    Order,
    Page,
    Policy,
    PoolEntry,
    Role,
    State,
)
from review.store.schema import accounts, events, levels, policy, revisions, states
from review.text import name_key
from runtime.errors import InputError, quoted, suggestion
from runtime.i18n import tr

if TYPE_CHECKING:
    _Row = Row[*tuple[Any, ...]]

_LARGEST_ID = 2**63 - 1

_actors = accounts.alias("actors")
_LEVELS = select(
    levels.c.id,
    levels.c.kind,
    revisions.c.name,
    accounts.c.name.label("author"),
    revisions.c.number.label("revision"),
    states.c.state,
    levels.c.live_revision,
    levels.c.suspended,
    accounts.c.demo,
    revisions.c.gameplay_hash,
    revisions.c.content_hash,
    revisions.c.pilot,
    revisions.c.ticks,
    events.c.at.label("changed_at"),
    _actors.c.name.label("changed_by"),
    events.c.comment,
).select_from(
    levels.join(accounts)
    .join(
        states, (states.c.level_id == levels.c.id) & (states.c.revision == levels.c.latest_revision)
    )
    .join(
        revisions, (revisions.c.level_id == levels.c.id) & (revisions.c.number == states.c.revision)
    )
    .join(events, events.c.id == states.c.event_id)
    .join(_actors, _actors.c.id == events.c.actor_id)
)


def the_policy(connection: Connection) -> Policy:
    row = connection.execute(select(policy)).one()
    return Policy(row.uid, row.ruleset_hash, row.min_level, row.allow_bot_proofs)


def find_account(connection: Connection, name: str) -> tuple[int, Account] | None:
    row = connection.execute(select(accounts).where(accounts.c.name_key == name_key(name))).first()
    return None if row is None else (row.id, _account(row))


def account(connection: Connection, name: str) -> tuple[int, Account]:
    """An account with its id."""
    if found := find_account(connection, name):
        return found
    hint = suggestion(name, connection.scalars(select(accounts.c.name).limit(MAX_PAGE)))
    raise InputError(tr("no account is named {name}; {hint}", name=quoted(name), hint=hint))


def accounts_page(connection: Connection, after: int | None, limit: int) -> Page[Account]:
    return _page(connection, select(accounts), accounts.c.id, _account, after, limit)


def level(connection: Connection, id: int, *, lock: bool = False) -> Level:
    """With `lock`, nobody else changes it until this transaction ends."""
    if 0 < id <= _LARGEST_ID:
        if lock:
            connection.execute(select(levels.c.id).where(levels.c.id == id).with_for_update())
        if row := connection.execute(_LEVELS.where(levels.c.id == id)).first():
            return _level(row)
    raise InputError(tr("no level has the id {id}", id=id))


def levels_page(
    connection: Connection,
    state: State | None,
    author: str | None,
    order: Order,
    after: int | None,
    limit: int,
) -> Page[Level]:
    query = _LEVELS
    if state is not None:
        query = query.where(states.c.state == State(state).value)
    if author is not None:
        query = query.where(levels.c.author_id == account(connection, author)[0])
    key = levels.c.id if order == Order.ID else states.c.event_id
    return _page(connection, query, key, _level, after, limit, backwards=order == Order.NEWEST)


def manifest(connection: Connection, of: Level, revision: int) -> str:
    if not 1 <= revision <= of.revision:
        raise InputError(
            tr(
                "level {id} has no revision {revision}; its latest is {latest}",
                id=of.id,
                revision=revision,
                latest=of.revision,
            )
        )
    wanted = (revisions.c.level_id == of.id) & (revisions.c.number == revision)
    return str(connection.execute(select(revisions.c.manifest).where(wanted)).scalar_one())


def log_page(connection: Connection, of: Level, after: int | None, limit: int) -> Page[Event]:
    def event(row: _Row) -> Event:
        return Event(_utc(row.at), row.name, Action(row.action), row.revision, row.comment)

    query = select(events, accounts.c.name).join(accounts).where(events.c.level_id == of.id)
    return _page(connection, query, events.c.id, event, after, limit)


def pool_page(connection: Connection, after: int | None, limit: int) -> Page[PoolEntry]:
    live = (revisions.c.level_id == levels.c.id) & (revisions.c.number == levels.c.live_revision)
    query = (
        select(
            levels.c.id,
            revisions.c.number,
            revisions.c.gameplay_hash,
            levels.c.kind,
            revisions.c.name,
            accounts.c.name.label("author"),
            accounts.c.demo,
        )
        .select_from(levels.join(accounts).join(revisions, live))
        .where(~levels.c.suspended)
    )
    return _page(connection, query, levels.c.id, lambda row: PoolEntry(*row[:-1]), after, limit)


def _page(
    connection: Connection,
    query: Select[*tuple[Any, ...]],
    key: ColumnElement[int],
    record: Callable[[_Row], ItemT],
    after: int | None,
    limit: int,
    backwards: bool = False,
) -> Page[ItemT]:
    """Goes by key, not by offset: a late page costs no more, and a decision shifts no row."""
    limit = max(1, min(limit, MAX_PAGE))
    if after is not None:
        query = query.where(key < after if backwards else key > after)
    query = query.add_columns(key.label("cursor")).order_by(key.desc() if backwards else key)
    rows = connection.execute(query.limit(limit + 1)).all()
    following = rows[limit - 1].cursor if len(rows) > limit else None
    return Page(tuple(record(row) for row in rows[:limit]), following)


def _account(row: _Row) -> Account:
    return Account(row.name, Role(row.role), row.level, row.demo)


def _level(row: _Row) -> Level:
    fields = {**row._asdict(), "state": State(row.state), "changed_at": _utc(row.changed_at)}
    fields.pop("cursor", None)
    return Level(**fields)


def _utc(moment: datetime) -> datetime:
    # SQLite keeps no time zone, and every time is written in UTC.
    return moment.replace(tzinfo=UTC) if moment.tzinfo is None else moment.astimezone(UTC)
