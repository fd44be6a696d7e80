"""The dashboard's numbers. Days are UTC's."""

from collections import Counter, defaultdict
from datetime import UTC, date, datetime, time, timedelta
from math import ceil
from statistics import median

from sqlalchemy import func, select

from review.records import MAX_DAYS, Day, Figures, Reason, ReasonCount
from review.store.desk import Desk
from review.store.rows import utc
from review.store.schema import report_groups, states
from review.text import within
from runtime.i18n import tr


class Figuring(Desk):
    def figures(self, days: int = 30) -> Figures:
        within(days, 1, MAX_DAYS, tr("the number of days"))
        groups = report_groups.c
        sums = (func.sum(each) for each in (groups.open, groups.upheld, groups.dismissed))
        with self._reading() as visit:
            first = visit.now.date() - timedelta(days=days - 1)
            settled = states.c.settled_at
            spans = visit.sql.execute(
                select(states.c.submitted_at, settled, states.c.decided).where(
                    settled.is_(None) | (settled >= datetime.combine(first, time(), UTC))
                )
            ).all()
            by_reason = visit.sql.execute(select(groups.reason, *sums).group_by(groups.reason))
            reported = {reason: tuple(map(int, counts)) for reason, *counts in by_reason}

        came: Counter[date] = Counter()
        left: Counter[date] = Counter()
        waits: dict[date, list[float]] = defaultdict(list)
        for start, end, decided in spans:
            came[utc(start).date()] += 1
            if end is not None:
                left[day := utc(end).date()] += 1
                if decided:
                    waits[day].append(max(0, (end - start).total_seconds()))
        backlog = sum(count for day, count in came.items() if day < first)
        history = []
        for day in (first + timedelta(days=n) for n in range(days)):
            backlog += came[day] - left[day]
            history.append(Day(day, came[day], len(waits[day]), backlog, _median(waits[day])))
        every_wait = sorted(wait for each in waits.values() for wait in each)
        return Figures(
            tuple(history),
            _median(every_wait),
            every_wait[ceil(len(every_wait) * 9 / 10) - 1] if every_wait else None,
            min((utc(start) for start, end, _ in spans if end is None), default=None),
            tuple(ReasonCount(reason, *reported.get(reason, (0, 0, 0))) for reason in Reason),
        )


def _median(waits: list[float]) -> float | None:
    return median(waits) if waits else None
