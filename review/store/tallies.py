"""The counters that rank reports, kept as reports come and go so that no page has to count."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Final

from sqlalchemy import Connection, bindparam, literal_column, select

from review.records import Account, Reason, ReportState
from review.store import rows
from review.store.reading import state_of
from review.store.rows import AnyRow
from review.store.schema import accounts, levels, report_groups, reports

# Spelt out, since a partial index serves only a query that repeats its condition.
IS_OPEN: Final = reports.c.state == literal_column("'open'")

_GroupKey = tuple[int, int, str]
_BATCH = 500
_COUNTERS = ("open", "upheld", "dismissed", "score")
_STEP = (
    report_groups.update()
    .where(state_of(bindparam("room"), bindparam("number"), report_groups))
    .where(report_groups.c.reason == bindparam("why"))
    .values({name: report_groups.c[name] + bindparam(f"more_{name}") for name in _COUNTERS})
)


def trust(upheld: int, dismissed: int) -> int:
    """The percent chance that someone's next report is upheld, by the rule of succession."""
    return max(1, 100 * (upheld + 1) // (upheld + dismissed + 2))


def count_filed(sql: Connection, id: int, revision: int, reason: Reason, by: Account) -> None:
    score = trust(by.upheld, by.dismissed)
    same = state_of(id, revision, report_groups) & (report_groups.c.reason == reason.value)
    group = sql.scalar(select(report_groups.c.id).where(same)) or rows.add(
        sql, report_groups, level_id=id, revision=revision, reason=reason
    )
    rows.count_up(sql, report_groups, group, open=1, score=score)
    rows.count_up(sql, levels, id, open_reports=1)


def close(sql: Connection, found: Sequence[AnyRow], outcome: ReportState) -> None:
    """Closes open reports. Their reporters' other reports then weigh more, or less."""
    if not found:
        return
    closing = reports.update().where(reports.c.id == bindparam("report")).values(state=outcome)
    sql.execute(closing, [{"report": row.id} for row in found])
    for id, count in Counter(row.level_id for row in found).items():
        rows.count_up(sql, levels, id, open_reports=-count)

    steps: dict[_GroupKey, Counter[str]] = defaultdict(Counter)
    closed = Counter(row.reporter_id for row in found)
    reporters, before, after = sorted(closed), {}, {}
    for start in range(0, len(reporters), _BATCH):
        batch = reporters[start : start + _BATCH]
        query = select(accounts).where(accounts.c.id.in_(batch)).order_by(accounts.c.id)
        for account in sql.execute(query.with_for_update()).all():
            record = {"upheld": account.upheld, "dismissed": account.dismissed}
            before[account.id] = trust(**record)
            record[outcome.value] += closed[account.id]
            after[account.id] = trust(**record)
            rows.change(sql, accounts, account.id, **record)
        for row in sql.execute(select(reports).where(reports.c.reporter_id.in_(batch), IS_OPEN)):
            steps[_group_of(row)]["score"] += after[row.reporter_id] - before[row.reporter_id]
    for row in found:
        steps[_group_of(row)].update({"open": -1, outcome: 1, "score": -before[row.reporter_id]})
    sql.execute(
        _STEP,
        [
            {"room": id, "number": number, "why": why, **{f"more_{n}": step[n] for n in _COUNTERS}}
            for (id, number, why), step in sorted(steps.items())
        ],
    )


def _group_of(report: AnyRow) -> _GroupKey:
    return report.level_id, report.revision, report.reason
