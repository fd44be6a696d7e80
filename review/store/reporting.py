"""Players' reports: filing them, reading them in groups, and closing them."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import ColumnElement, FromClause, func, select

from review.bundle import Bundle
from review.records import (
    MAX_PAGE,
    Account,
    Action,
    Cell,
    Level,
    Page,
    Reason,
    Report,
    ReportGroup,
    ReportSpot,
    ReportState,
    Role,
    State,
)
from review.store import blobs, reading, rows, tallies
from review.store.desk import Desk, Visit
from review.store.reading import revision_of, state_of
from review.store.rows import AnyRow
from review.store.schema import accounts, events, report_groups, reports, revisions, states
from review.store.tallies import IS_OPEN, trust
from review.text import choice, within
from review.workflow import Refused, enforce, why_cannot
from runtime.errors import InputError, quoted
from runtime.i18n import mark, tr
from runtime.limits import MAX_ROUND

_NO_REPORT = mark("no report has the id {id}")
_CLOSING = {ReportState.UPHELD: Action.UPHOLD, ReportState.DISMISSED: Action.DISMISS}
_REPORTS = select(
    reports, accounts.c.name, accounts.c.upheld, accounts.c.dismissed, events.c.comment
).select_from(reports.join(accounts).join(events, events.c.id == reports.c.event_id))


class Reporting(Desk):
    def report(
        self,
        id: int,
        reason: Reason,
        comment: str = "",
        *,
        revision: int | None = None,
        round: int | None = None,
        cell: Cell | None = None,
        replay: bytes | None = None,
        player: str | None = None,
    ) -> Report:
        reason = choice(Reason, reason)
        if round is not None:
            within(round, 1, MAX_ROUND, tr("the round"))
        if cell is not None or replay is not None:
            with self._reading() as visit:
                level, revision, _ = _may_report(visit, id, revision, player)
                bundle = reading.bundle(visit.sql, level, revision)
            cell, replay, round = _evidence(bundle, cell, replay, round)
        x, y = cell or (None, None)
        with self._writing() as visit:
            _, revision, (reporter, account) = _may_report(visit, id, revision, player)
            report = rows.add(
                visit.sql,
                reports,
                level_id=id,
                revision=revision,
                reporter_id=reporter,
                reason=reason,
                state=ReportState.OPEN,
                at=visit.now,
                round=round,
                x=x,
                y=y,
                replay=None if replay is None else blobs.put(visit.sql, replay),
            )
            whose = None if player is None else reporter
            event = visit.log(Action.REPORT, comment, id, revision, subject=report, account=whose)
            rows.change(visit.sql, reports, report, event_id=event)
            tallies.count_filed(visit.sql, id, revision, reason, account)
            return _report(rows.by_id(visit.sql, _REPORTS, reports, report, _NO_REPORT))

    def uphold(self, reports: Sequence[int], comment: str = "") -> int:
        return self._close_each(reports, ReportState.UPHELD, comment)

    def dismiss(self, reports: Sequence[int], comment: str = "") -> int:
        return self._close_each(reports, ReportState.DISMISSED, comment)

    def close_reports(
        self,
        id: int,
        outcome: ReportState,
        comment: str = "",
        *,
        revision: int | None = None,
        reason: Reason | None = None,
    ) -> int:
        if (outcome := choice(ReportState, outcome)) not in _CLOSING:
            raise InputError(tr("a report ends upheld or dismissed"))
        with self._writing() as visit:
            visit.permit(_CLOSING[outcome], id, revision)
            query = select(reports).where(*_among(reports, id, revision, reason), IS_OPEN)
            return _close(visit, visit.sql.execute(query).all(), outcome, comment)

    def reports(
        self,
        id: int | None = None,
        *,
        revision: int | None = None,
        reason: Reason | None = None,
        state: ReportState | None = None,
        after: int | None = None,
        limit: int = MAX_PAGE,
    ) -> Page[Report]:
        with self._reading() as visit:
            if not _may_read(visit, id):
                return Page((), None)
            query = _REPORTS.where(*_among(reports, id, revision, reason))
            if state is not None:
                query = query.where(reports.c.state == choice(ReportState, state).value)
            return rows.page(visit.sql, query, reports.c.id, _report, after, limit)

    def report_groups(
        self, id: int | None = None, *, after: int | None = None, limit: int = MAX_PAGE
    ) -> Page[ReportGroup]:
        groups = report_groups.c
        query = select(report_groups, revisions.c.name).join(
            revisions, revision_of(groups.level_id, groups.revision)
        )
        with self._reading() as visit:
            if not _may_read(visit, id):
                return Page((), None)
            query = query.where(groups.score > 0 if id is None else groups.level_id == id)
            keys = groups.score, groups.id
            return rows.ranked_page(visit.sql, query, keys, _group, after, limit)

    def report_spots(
        self, id: int, revision: int, reason: Reason | None = None
    ) -> tuple[ReportSpot, ...]:
        with self._reading() as visit:
            reading.check_revision(visit.level(id), revision)
            query = select(reports.c.x, reports.c.y).where(
                *_among(reports, id, revision, reason),
                reports.c.x.is_not(None),
                reports.c.state != ReportState.DISMISSED.value,
            )
            cells = Counter((x, y) for x, y in visit.sql.execute(query) if visit.moderates)
        return tuple(ReportSpot(cell, count) for cell, count in sorted(cells.items()))

    def report_replay(self, report: int) -> bytes | None:
        with self._reading() as visit:
            digest = rows.by_id(visit.sql, select(reports), reports, report, _NO_REPORT).replay
            return blobs.get(visit.sql, digest) if digest and visit.moderates else None

    def _close_each(self, ids: Sequence[int], outcome: ReportState, comment: str) -> int:
        with self._writing() as visit:
            enforce(why_cannot(_CLOSING[outcome], visit.who[1]))
            for id in sorted({row.level_id for row in _rows(visit, ids)}):
                visit.permit(_CLOSING[outcome], id)
            found = _rows(visit, ids)  # Again, now that their rooms are locked.
            for row in found:
                if row.state != ReportState.OPEN:
                    raise Refused(tr("Report {id} is already closed.", id=row.id))
            return _close(visit, found, outcome, comment)


def _rows(visit: Visit, ids: Sequence[int]) -> list[AnyRow]:
    query = select(reports)
    return [rows.by_id(visit.sql, query, reports, id, _NO_REPORT) for id in sorted(set(ids))]


def _close(visit: Visit, found: Sequence[AnyRow], outcome: ReportState, comment: str) -> int:
    for row in found:
        visit.log(_CLOSING[outcome], comment, row.level_id, row.revision, subject=row.id)
    tallies.close(visit.sql, found, outcome)
    return len(found)


def _may_read(visit: Visit, id: int | None) -> bool:
    if id is not None:
        visit.level(id)
    return visit.moderates


def _among(
    table: FromClause, id: int | None, revision: int | None, reason: Reason | None
) -> list[ColumnElement[bool]]:
    wanted = {
        "level_id": id,
        "revision": None if revision is None else rows.bounded(revision),
        "reason": None if reason is None else choice(Reason, reason).value,
    }
    return [table.c[name] == value for name, value in wanted.items() if value is not None]


def _may_report(
    visit: Visit, id: int, revision: int | None, player: str | None
) -> tuple[Level, int, tuple[int, Account]]:
    level, (reporter, account) = visit.permit(Action.REPORT, id, revision), visit.who
    if player is not None:
        if account.role is not Role.GAME:
            raise Refused(tr("Only a game server reports on a player's behalf."))
        reporter, account = reading.account(visit.sql, player)
        enforce(why_cannot(Action.REPORT, account, level))
    revision = revision or level.live_revision or level.revision
    if visit.sql.scalar(select(states.c.state).where(state_of(id, revision))) != State.APPROVED:
        raise Refused(tr("Revision {n} is not approved, so it cannot be reported.", n=revision))
    # Held to the end, so that two reports at once cannot both slip under the limit.
    mine = select(accounts).where(accounts.c.id == reporter).with_for_update()
    account = reading.as_account(visit.sql.execute(mine).one())
    theirs = reports.c.reporter_id == reporter
    same = select(reports.c.id).where(theirs, state_of(id, revision, reports), IS_OPEN)
    if earlier := visit.sql.scalar(same):
        raise Refused(
            tr(
                "{name} already has an open report on this revision: report {id}.",
                name=quoted(account.name),
                id=earlier,
            )
        )
    recent = select(func.count()).where(theirs, reports.c.at > visit.now - timedelta(hours=1))
    if visit.sql.execute(recent).scalar_one() >= (
        limit := reading.the_policy(visit.sql).reports_per_hour
    ):
        raise Refused(tr("The limit of reports in an hour is {n}. Try again later.", n=limit))
    return level, revision, (reporter, account)


def _evidence(
    bundle: Bundle, cell: Cell | None, replay: bytes | None, round: int | None
) -> tuple[Cell | None, bytes | None, int | None]:
    from review.pins import cell_within
    from runtime.formats.replay_json import dump_replay, parse_replay
    from runtime.levels.hashing import gameplay_hash

    room = bundle.room()
    cell = None if cell is None else cell_within(room, cell)
    if replay is None:
        return cell, None, round
    run = parse_replay(replay)
    if run.gameplay_hash != gameplay_hash(room):
        raise Refused(tr("The replay was played on another room, or another revision of this one."))
    return cell, dump_replay(run), round or run.round


def _report(row: AnyRow) -> Report:
    return Report(
        row.id,
        row.level_id,
        row.revision,
        Reason(row.reason),
        ReportState(row.state),
        row.name,
        trust(row.upheld, row.dismissed),
        rows.utc(row.at),
        row.comment,
        row.round,
        rows.cell_of(row),
        row.replay is not None,
        row.event_id,
    )


def _group(row: AnyRow) -> ReportGroup:
    counts = row.open, row.upheld, row.dismissed, row.score
    return ReportGroup(row.level_id, row.revision, row.name, Reason(row.reason), *counts)
