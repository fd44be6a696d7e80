"""Reading the queue, the pool and the log."""

import re
from collections.abc import Iterator
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, func, literal, select, tuple_

from review.bundle import Bundle
from review.records import (
    MAX_PAGE,
    Action,
    Counts,
    Event,
    Kind,
    Level,
    Order,
    Page,
    PoolEntry,
    ProofStatus,
    Revision,
    State,
)
from review.store import blobs, reading, rows
from review.store.desk import Desk, Visit
from review.store.reading import revision_of, state_of
from review.store.rows import AnyRow, Query
from review.store.schema import accounts, events, levels, revisions, states
from review.text import choice, sort_key
from review.workflow import TRANSITIONS
from runtime.errors import InputError
from runtime.i18n import tr

_LONGEST_SEARCH = 200
_ID = re.compile(r"#?([0-9]{1,18})")
_PUBLIC = [action for action, transition in TRANSITIONS.items() if not transition.private]
_OF_REPORTS = (Action.REPORT, Action.UPHOLD, Action.DISMISS)


class Listing(Desk):
    def levels(
        self,
        *,
        kind: Kind | None = None,
        state: State | None = None,
        author: str | None = None,
        search: str = "",
        flagged: bool | None = None,
        reported: bool | None = None,
        suspended: bool | None = None,
        claimed: bool | None = None,
        order: Order = Order.ID,
        after: int | None = None,
        limit: int = MAX_PAGE,
    ) -> Page[Level]:
        with self._reading() as visit:
            query: Query = select(levels.c.id).where(*_of_kind(kind))
            if state is not None:
                query = query.where(levels.c.state == choice(State, state).value)
            if author is not None:
                query = query.where(levels.c.author_id == reading.account(visit.sql, author)[0])
            wanted = (flagged, reported, suspended, claimed)
            for wish, mark in zip(wanted, _marks(visit.now), strict=True):
                if wish is not None:
                    query = query.where(mark if wish else ~mark)
            query = query.where(*_matching(search))
            ids = _ids_in_order(visit.sql, query, choice(Order, order), after, limit)
            return Page(reading.levels_among(visit.sql, ids.items, visit.now), ids.next)

    def counts(self, kind: Kind | None = None) -> Counts:
        with self._reading() as visit:
            sorts = [*(levels.c.state == s.value for s in State), *_marks(visit.now)]
            sorts += [reading.IS_LIVE & (levels.c.kind == each.value) for each in Kind]
            query = select(*(func.count().filter(each) for each in sorts)).where(*_of_kind(kind))
            numbers = visit.sql.execute(query).one()
        flagged, reported, suspended, claimed, *live = numbers[len(State) :]
        by_state = dict(zip(State, numbers, strict=False))
        approved = dict(zip(Kind, live, strict=True))
        return Counts(
            by_state, flagged, reported, suspended, claimed, approved[Kind.ROOM], approved
        )

    def level(self, id: int) -> Level:
        with self._reading() as visit:
            return visit.level(id)

    def revisions(self, id: int) -> tuple[Revision, ...]:
        with self._reading() as visit:
            approvers = reading.approvals(visit.sql, [visit.level(id).id])
            query = (
                select(revisions, states.c.state, states.c.submitted_at, states.c.proof)
                .join(states)
                .where(revisions.c.level_id == id)
            )
            return tuple(
                Revision(
                    row.number,
                    row.name,
                    State(row.state),
                    row.gameplay_hash,
                    row.content_hash,
                    row.pilot,
                    row.ticks,
                    rows.utc(row.submitted_at),
                    approvers.get((id, row.number), ()),
                    ProofStatus(row.proof),
                )
                for row in visit.sql.execute(query.order_by(revisions.c.number))
            )

    def bundle(self, id: int, revision: int) -> Bundle:
        with self._reading() as visit:
            return reading.bundle(visit.sql, visit.level(id), revision)

    def bot_attempt(self, id: int, revision: int) -> bytes | None:
        with self._reading() as visit:
            reading.check_revision(visit.level(id), revision)
            digest = visit.sql.scalar(select(states.c.attempt).where(state_of(id, revision)))
            return None if digest is None else blobs.get(visit.sql, digest)

    def pool(self, *, after: int | None = None, limit: int = MAX_PAGE) -> Page[PoolEntry]:
        return self.approved(Kind.ROOM, after=after, limit=limit)

    def approved(
        self, kind: Kind, *, after: int | None = None, limit: int = MAX_PAGE
    ) -> Page[PoolEntry]:
        def entry(row: AnyRow) -> PoolEntry:
            return PoolEntry(row.id, row.number, row.gameplay_hash, Kind(row.kind), *row[4:-1])

        live = revision_of(levels.c.id, levels.c.live_revision)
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
            .where(reading.IS_LIVE, levels.c.kind == choice(Kind, kind).value)
        )
        with self._reading() as visit:
            return rows.page(visit.sql, query, levels.c.id, entry, after, limit)

    def log(
        self, id: int, *, reports: bool = True, after: int | None = None, limit: int = MAX_PAGE
    ) -> Page[Event]:
        with self._reading() as visit:
            query = _visible_events(visit).where(events.c.level_id == visit.level(id).id)
            if not reports:
                query = query.where(events.c.action.not_in(_OF_REPORTS))
            return rows.page(visit.sql, query, events.c.id, reading.as_event, after, limit)

    def whole_log(
        self, *, newest_first: bool = False, after: int | None = None, limit: int = MAX_PAGE
    ) -> Page[Event]:
        with self._reading() as visit:
            query, record = _visible_events(visit), reading.as_event
            return rows.page(visit.sql, query, events.c.id, record, after, limit, newest_first)


def _visible_events(visit: Visit) -> Query:
    return reading.EVENTS if visit.moderates else reading.EVENTS.where(events.c.action.in_(_PUBLIC))


def _of_kind(kind: Kind | None) -> list[ColumnElement[bool]]:
    return [] if kind is None else [levels.c.kind == choice(Kind, kind).value]


def _marks(now: datetime) -> tuple[ColumnElement[bool], ...]:
    """Flagged, reported, suspended and claimed."""
    return (
        levels.c.open_flags != 0,
        # `+ 0` keeps a planner on the index that is in the order asked for.
        levels.c.open_reports + 0 != 0,
        levels.c.suspended.is_(True),
        levels.c.claimed_until.is_not(None) & (levels.c.claimed_until > now),
    )


def _matching(search: str) -> Iterator[ColumnElement[bool]]:
    if len(search) > _LONGEST_SEARCH:
        raise InputError(
            tr("the search is longer than the limit of {limit} characters", limit=_LONGEST_SEARCH)
        )
    # The longest word is likely the rarest, and spares most rows the others.
    for word in sorted(set(sort_key(search).split()), key=len, reverse=True):
        found = levels.c.name_key.contains(word, autoescape=True)
        if number := _ID.fullmatch(word):
            found |= levels.c.id == int(number[1])
        yield found


def _ids_in_order(
    connection: Connection, query: Query, order: Order, after: int | None, limit: int
) -> Page[int]:
    def id_of(row: AnyRow) -> int:
        return int(row.id)

    if order is Order.MOST_REPORTED:
        keys = levels.c.open_reports, levels.c.id
        return rows.ranked_page(connection, query, keys, id_of, after, limit)
    if order is Order.NAME:
        if after is not None:
            last = rows.bounded(after)
            name = connection.scalar(select(levels.c.name_key).where(levels.c.id == last)) or ""
            query = query.where(
                tuple_(levels.c.name_key, levels.c.id) > tuple_(literal(name), literal(last))
            )
        query = query.order_by(levels.c.name_key, levels.c.id)
        return rows.first_page(connection, query, id_of, limit, id_of)
    key = levels.c.id if order is Order.ID else levels.c.event_id
    return rows.page(connection, query, key, id_of, after, limit, order is Order.NEWEST)
