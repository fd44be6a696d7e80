"""The look-ups that every part of the store shares, and their rows as plain records."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Final

from sqlalchemy import ColumnElement, Connection, FromClause, select

from review.bundle import Bundle
from review.records import (
    MAX_PAGE,
    Account,
    Action,
    Event,
    Kind,
    Level,
    Policy,
    ProofStatus,
    Role,
    State,
)
from review.store import blobs, rows
from review.store.database import Damaged
from review.store.rows import AnyRow, utc
from review.store.schema import accounts, events, levels, policy, revisions, states
from review.text import name_key
from runtime.errors import InputError, quoted, suggestion
from runtime.i18n import mark, tr

if TYPE_CHECKING:
    from runtime.levels.ruleset import Ruleset


def state_of(id: object, number: object, table: FromClause = states) -> ColumnElement[bool]:
    return (table.c.level_id == id) & (table.c.revision == number)


def revision_of(id: object, number: object) -> ColumnElement[bool]:
    return (revisions.c.level_id == id) & (revisions.c.number == number)


IS_LIVE: Final = levels.c.live_revision.is_not(None) & ~levels.c.suspended

_actors, _others, _live = accounts.alias("actors"), accounts.alias("others"), states.alias("live")
_LEVELS = select(
    levels,
    revisions.c.name,
    accounts.c.name.label("author"),
    accounts.c.demo,
    revisions.c.gameplay_hash,
    revisions.c.content_hash,
    revisions.c.pilot,
    revisions.c.ticks,
    events.c.at,
    _actors.c.name.label("actor"),
    events.c.comment,
    _others.c.name.label("claimant"),
    _live.c.proof,
    select(policy.c.approvals).scalar_subquery().label("approvals"),
).select_from(
    levels.join(accounts)
    .join(revisions, revision_of(levels.c.id, levels.c.latest_revision))
    .join(events, events.c.id == levels.c.event_id)
    .join(_actors, _actors.c.id == events.c.actor_id)
    .outerjoin(_others, _others.c.id == levels.c.claimed_by)
    .outerjoin(_live, state_of(levels.c.id, levels.c.live_revision, _live))
)

EVENTS: Final = select(
    events, _actors.c.name.label("actor"), _others.c.name.label("account")
).select_from(
    events.outerjoin(_actors, _actors.c.id == events.c.actor_id).outerjoin(
        _others, _others.c.id == events.c.account_id
    )
)
_NO_LEVEL = mark("no submission has the id {id}")


def the_policy(connection: Connection) -> Policy:
    row = connection.execute(select(policy)).one()
    return Policy(
        row.uid,
        row.ruleset_hash,
        row.min_level,
        row.allow_bot_proofs,
        row.approvals,
        row.claim_minutes,
        row.reports_per_hour,
    )


def the_ruleset(connection: Connection) -> Ruleset:
    from runtime.levels.ruleset import Ruleset

    data = blobs.get(connection, connection.execute(select(policy.c.ruleset)).scalar_one())
    # Not laid over the standard rules as a user's file is: those may have grown since.
    return Ruleset.model_validate(json.loads(data))


def find_account(connection: Connection, name: str) -> tuple[int, Account] | None:
    row = connection.execute(select(accounts).where(accounts.c.name_key == name_key(name))).first()
    return None if row is None else (row.id, as_account(row))


def account(connection: Connection, name: str) -> tuple[int, Account]:
    """An account with its id."""
    if found := find_account(connection, name):
        return found
    hint = suggestion(name, connection.scalars(select(accounts.c.name).limit(MAX_PAGE)))
    raise InputError(tr("no account is named {name}; {hint}", name=quoted(name), hint=hint))


def level(connection: Connection, id: int, now: datetime, *, lock: bool = False) -> Level:
    """With `lock`, nobody else changes it until this transaction ends."""
    if lock:
        rows.by_id(connection, select(levels.c.id).with_for_update(), levels, id, _NO_LEVEL)
    row = rows.by_id(connection, _LEVELS, levels, id, _NO_LEVEL)
    return _level(row, approvals(connection, [id]), now)


def levels_among(connection: Connection, ids: Sequence[int], now: datetime) -> tuple[Level, ...]:
    found = {row.id: row for row in connection.execute(_LEVELS.where(levels.c.id.in_(ids)))}
    approvers = approvals(connection, ids)
    return tuple(_level(found[id], approvers, now) for id in ids)


def approvals(connection: Connection, ids: Sequence[int]) -> dict[tuple[int, int], tuple[str, ...]]:
    """Who has approved each revision of these levels, in order and each once."""
    query = (
        select(events.c.id, events.c.level_id, events.c.revision, accounts.c.name)
        .join(accounts)
        .where(events.c.level_id.in_(ids), events.c.action == Action.APPROVE.value)
    )
    names: dict[tuple[int, int], dict[str, None]] = defaultdict(dict)
    for _, id, revision, name in sorted(connection.execute(query)):
        names[id, revision][name] = None
    return {key: tuple(each) for key, each in names.items()}


def check_revision(of: Level, revision: int) -> None:
    if not 1 <= revision <= of.revision:
        raise InputError(
            tr(
                "submission {id} has no revision {revision}; its latest is {latest}",
                id=of.id,
                revision=revision,
                latest=of.revision,
            )
        )


def bundle(connection: Connection, of: Level, revision: int) -> Bundle:
    check_revision(of, revision)
    query = select(revisions.c.manifest).where(revision_of(of.id, revision))
    return blobs.get_bundle(connection, connection.execute(query).scalar_one())


def live_bundle(connection: Connection, id: int) -> Bundle | None:
    """None too if it has rotted on disk, which must not hold up work on other levels."""
    live = revision_of(levels.c.id, levels.c.live_revision)
    manifest = connection.scalar(
        select(revisions.c.manifest).join(levels, live).where(levels.c.id == id)
    )
    try:
        return None if manifest is None else blobs.get_bundle(connection, manifest)
    except Damaged:
        return None


def event(connection: Connection, id: int) -> Event:
    unknown = mark("no entry of the log has the id {id}")
    return as_event(rows.by_id(connection, EVENTS, events, id, unknown))


def events_of(connection: Connection, id: int, *actions: Action) -> tuple[Event, ...]:
    query = EVENTS.where(events.c.level_id == id, events.c.action.in_(actions))
    return tuple(sorted(map(as_event, connection.execute(query)), key=lambda each: each.id))


def as_account(row: AnyRow) -> Account:
    role = Role(row.role)
    return Account(row.name, role, row.level, row.demo, row.muted, row.upheld, row.dismissed)


def as_event(row: AnyRow) -> Event:
    return Event(
        utc(row.at),
        row.actor or "",
        Action(row.action),
        row.revision,
        row.comment,
        row.id,
        row.level_id,
        row.account,
        row.subject,
    )


def _level(row: AnyRow, approvers: dict[tuple[int, int], tuple[str, ...]], now: datetime) -> Level:
    claimed = row.claimed_until is not None and utc(row.claimed_until) > now
    return Level(
        id=row.id,
        kind=Kind(row.kind),
        name=row.name,
        author=row.author,
        revision=row.latest_revision,
        state=State(row.state),
        live_revision=row.live_revision,
        suspended=row.suspended,
        demo=row.demo,
        gameplay_hash=row.gameplay_hash,
        content_hash=row.content_hash,
        pilot=row.pilot,
        ticks=row.ticks,
        changed_at=utc(row.at),
        changed_by=row.actor,
        comment=row.comment,
        claimed_by=row.claimant if claimed else None,
        claimed_until=utc(row.claimed_until) if claimed else None,
        approved_by=approvers.get((row.id, row.latest_revision), ()),
        approvals_needed=row.approvals,
        open_threads=row.open_threads,
        open_flags=row.open_flags,
        open_reports=row.open_reports,
        proof=ProofStatus(row.proof or ProofStatus.VALID),
    )
