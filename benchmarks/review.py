"""A long review queue, beside bare SQLite on the same file: python -m benchmarks.review

The queue's rows are made in bulk, around one small room that is really submitted. The baseline is
the plainest query for the same page, through `sqlite3` on a connection that stays open, and it
builds no records. Each figure is a median, with the file in the system's cache.
"""

import argparse
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from benchmarks.report import Report, median_ms
from review import Bundle, Kind, Queue, Role, State, create_queue, open_queue
from review.examining import examine
from review.rechecking import best_attempt
from review.records import Order, Reason, ReportState
from runtime import Room, load_room, standard_ruleset
from sample_levels import sample_paths

TARGET_MS = 50
PAGE = 50
TIMES = 9
AUTHORS = 5_000
PLAYERS = 20_011

_SMALL_ROOM = {
    "map": ["########", "#S....E#", "########"],
    "monsters": {"buoy": {"stats": {"attack": 0, "life": 1}, "movement": "still"}},
    "groups": [{"monsters": [{"type": "buoy", "at": [4, 1]}]}],
}
_WORDS = "amber broken cinder drift ember frozen gravity hollow iron jade lunar molten nova".split()  # noqa: SIM905

# Of every ten rooms, seven are approved, one pending, one sent back and one rejected.
_FILL = """
CREATE TEMP TABLE n AS WITH RECURSIVE up(i) AS
    (SELECT 1 UNION ALL SELECT i + 1 FROM up WHERE i < max({reports}, {rooms}, {people}))
    SELECT i FROM up;
INSERT INTO accounts (id, name, name_key, role, level, demo, created_at)
    SELECT 100 + i, 'Account ' || i, 'account ' || i, 'creator', 30, 0, datetime('now')
    FROM n WHERE i <= {people};
CREATE TEMP TABLE made AS SELECT i, title(i) AS name, 100 + i * 7919 % 1000003 AS event,
    datetime('now', -(i % 8760) || ' hours') AS at,
    CASE i % 10 WHEN 1 THEN 'pending' WHEN 2 THEN 'changes_requested' WHEN 3 THEN 'rejected'
    ELSE 'approved' END AS state FROM n WHERE i BETWEEN 3 AND {rooms};
INSERT INTO levels (id, kind, author_id, latest_revision, live_revision, suspended, state,
    event_id, name_key, open_flags)
    SELECT i, 'room', 101 + i % {authors}, 1, iif(state = 'approved', 1, NULL), i % 5000 = 0,
    state, event, lower(name) || char(10) || 'account ' || (1 + i % {authors}),
    i % 997 = 0 FROM made;
INSERT INTO revisions SELECT i, 1, manifest, made.name, gameplay_hash, hex(randomblob(32)), pilot,
    ticks, ruleset_hash, rules_version FROM made, revisions WHERE level_id = 1;
INSERT INTO events (id, at, actor_id, action, level_id, revision, comment)
    SELECT event, at, 101 + i % {authors}, 'submit', i, 1, '' FROM made ORDER BY event;
INSERT INTO states (level_id, revision, state, event_id, submitted_at, settled_at, decided)
    SELECT i, 1, state, event, datetime(at, '-5 hours'), iif(state = 'pending', NULL, at),
    state <> 'pending' FROM made;
INSERT INTO signatures SELECT i, abs(random()) FROM made, (SELECT 1 FROM n LIMIT 12)
    WHERE state = 'approved';
INSERT INTO reports (id, level_id, revision, reporter_id, reason, state, at, x, y, event_id)
    SELECT i, i % ({rooms} / 10) * 10 + 4 + i / ({rooms} / 10) % 6, 1, 101 + i % {players},
    reason(i / 7), iif(i > {reports} * 0.8, 'open', 'dismissed'), datetime('now', '-1 day'),
    i % 8, 1, 2000000 + i FROM n WHERE i <= {reports};
INSERT INTO events (id, at, actor_id, action, level_id, revision, comment, subject)
    SELECT event_id, at, reporter_id, 'report', level_id, 1, 'A comment.', id FROM reports;
INSERT INTO report_groups (level_id, revision, reason, open, dismissed, score)
    SELECT level_id, 1, reason, sum(state = 'open'), sum(state <> 'open'), 50 * sum(state = 'open')
    FROM reports GROUP BY level_id, reason;
UPDATE levels SET open_reports =
    (SELECT count(*) FROM reports WHERE level_id = levels.id AND state = 'open');
"""
_BARE = (
    "SELECT l.id, r.name, l.state FROM levels l "
    "JOIN revisions r ON r.level_id = l.id AND r.number = l.latest_revision "
)
_BARE_ORDERS = {
    Order.ID: "l.id",
    Order.OLDEST: "event_id",
    Order.NEWEST: "event_id DESC",
    Order.NAME: "name_key",
    Order.MOST_REPORTED: "open_reports DESC",
}
_FILTERS: dict[str, tuple[dict[str, Any], str]] = {
    "no filter": ({}, "1"),
    "pending": ({"state": State.PENDING}, "state = 'pending'"),
    "a state that no room is in": ({"state": State.WITHDRAWN}, "state = 'withdrawn'"),
    "a kind that no level is of": ({"kind": Kind.BOSS}, "kind = 'boss'"),
    "one author": ({"author": "Account 7"}, "author_id = 107"),
    "flagged": ({"flagged": True}, "open_flags"),
    "reported": ({"reported": True}, "open_reports"),
    "suspended": ({"suspended": True}, "suspended"),
    "claimed (none is)": ({"claimed": True}, "claimed_until > datetime('now')"),
    "search, a common word": ({"search": "ember"}, "name_key LIKE '%ember%'"),
    "search, no match": ({"search": "zebra"}, "name_key LIKE '%zebra%'"),
    "search, an author": ({"search": "account 4999"}, "name_key LIKE '%account 4999%'"),
    "search, two words": ({"search": "nova zebra"}, "name_key LIKE '%nova%zebra%'"),
}


def proved(room: Room) -> Bundle:
    return Bundle.of_room(room, best_attempt(room, standard_ruleset()))


def build(path: Path, rooms: int, reports: int) -> None:
    queue = create_queue(path, allow_bot_proofs=True)
    for role in (Role.CREATOR, Role.MODERATOR, Role.PLAYER):
        queue.add_account(role.value, role)
    for room in (Room.model_validate(_SMALL_ROOM), load_room(sample_paths()[1])):
        open_queue(path, "creator").submit(proved(room))
    sizes = {"authors": AUTHORS, "players": PLAYERS, "people": PLAYERS + 1}
    with closing(sqlite3.connect(path)) as bare:
        bare.create_function("title", 1, lambda i: f"{_WORDS[i % 13]} {_WORDS[i // 13 % 13]} {i}")
        bare.create_function("reason", 1, lambda i: list(Reason)[i % len(Reason)].value)
        bare.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -500000;")
        bare.executescript(_FILL.format(rooms=rooms, reports=reports, **sizes))


class Bench:
    def __init__(self, report: Report, bare: sqlite3.Connection) -> None:
        self.report, self.bare = report, bare

    def add(self, what: str, ours: float, baseline: float | None, target: bool = True) -> None:
        beside = "" if baseline is None else f"bare SQLite {baseline:.1f} ms"
        self.report.add(what, f"{ours:.1f} ms", beside, ours <= TARGET_MS if target else None)

    def bare_ms(self, sql: str) -> float:
        return median_ms(lambda: self.bare.execute(sql).fetchall(), 3)

    def time(self, what: str, work: Callable[[], object], sql: str, target: bool = True) -> None:
        self.add(what, median_ms(work, TIMES), self.bare_ms(sql), target)


def pages(bench: Bench, queue: Queue, rooms: int) -> None:
    for what, (wanted, where) in _FILTERS.items():
        times = {
            order: median_ms(partial(queue.levels, order=order, limit=PAGE, **wanted), TIMES)
            for order in Order
        }
        for order in Order if not wanted else [max(times, key=times.__getitem__)]:
            sql = f"{_BARE} WHERE {where} ORDER BY {_BARE_ORDERS[order]} LIMIT {PAGE}"
            how = f"sorted by {order}" if not wanted else f"in its slowest order ({order})"
            bench.add(f"Page, {what}, {how}", times[order], bench.bare_ms(sql))
    late = partial(queue.levels, after=rooms - 100, limit=PAGE)
    bench.time("A late page", late, f"{_BARE} WHERE l.id > {rooms - 100} LIMIT {PAGE}")
    bench.time("Badge counts", queue.counts, "SELECT state, count(*) FROM levels GROUP BY state")
    bench.time(
        "Page of ranked report groups",
        partial(queue.report_groups, limit=PAGE),
        f"SELECT * FROM report_groups ORDER BY score DESC LIMIT {PAGE}",
    )
    bench.time(
        "Page of open reports",
        partial(queue.reports, state=ReportState.OPEN, limit=PAGE),
        f"SELECT * FROM reports WHERE state = 'open' ORDER BY id LIMIT {PAGE}",
    )
    bench.time(
        "Page of the whole log",
        partial(queue.whole_log, newest_first=True, limit=PAGE),
        f"SELECT * FROM events ORDER BY id DESC LIMIT {PAGE}",
    )
    by_reason = "SELECT reason, state, count(*) FROM reports GROUP BY reason, state"
    bench.time("Dashboard figures", queue.figures, by_reason, target=False)


def decisions(bench: Bench, path: Path, reports: int) -> None:
    moderator, player = open_queue(path, "moderator"), open_queue(path, "player")
    pending: Iterator[int] = count(11, 10)

    def bare_decision() -> None:
        id = next(pending)
        with bench.bare:
            bench.bare.execute("UPDATE levels SET state = 'rejected' WHERE id = ?", [id])
            bench.bare.execute(
                "INSERT INTO events (at, action, level_id, revision, comment) "
                "VALUES (datetime('now'), 'reject', ?, 1, 'No.')",
                [id],
            )

    live, open_reports = count(14, 10), count(reports, -1)
    baseline = median_ms(bare_decision, TIMES)
    actions: dict[str, Callable[[], object]] = {
        "Request changes": lambda: moderator.request_changes(next(pending), 1, "More cover."),
        "Reject": lambda: moderator.reject(next(pending), 1, "No."),
        "Approve a small room, proof played again": lambda: moderator.approve(next(pending), 1),
        "Claim": lambda: moderator.claim(next(pending)),
        "Suspend": lambda: moderator.suspend(next(live), "Blocked."),
        "Report": lambda: player.report(next(live), Reason.TOO_HARD),
        "Uphold a report": lambda: moderator.uphold([next(open_reports)]),
    }
    for what, action in actions.items():
        bench.add(what, median_ms(action, TIMES), baseline)

    creator, sample = open_queue(path, "creator"), moderator.bundle(2, 1)
    playing = median_ms(lambda: examine(sample, standard_ruleset(), allow_bot_proofs=True), 3)
    approvals = []
    for revision in (2, 3, 4):
        creator.submit(replace(sample, level=_renamed(sample, revision)), revises=2)
        approvals.append(median_ms(partial(moderator.approve, 2, revision), 1))
    bench.report.add(
        f"Approve {sample.room().name}, proof played again",
        f"{sorted(approvals)[1]:.1f} ms",
        f"checks and proof alone {playing:.1f} ms",
        sorted(approvals)[1] <= TARGET_MS,
    )


def _renamed(bundle: Bundle, number: int) -> bytes:
    return Bundle.of_room(bundle.room().model_copy(update={"name": f"Take {number}"}), None).level


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=100_000)
    parser.add_argument("--reports", type=int, default=1_000_000)
    parser.add_argument("--keep", type=Path, help="build the queue here, or use the one there")
    options = parser.parse_args()
    title = f"{options.rooms:,} rooms and {options.reports:,} reports; target {TARGET_MS} ms"
    with tempfile.TemporaryDirectory() as folder:
        path, built = Path(folder, "queue.sqlite"), options.keep or Path(folder, "built.sqlite")
        if not built.exists():
            build(built, options.rooms, options.reports)
        with closing(sqlite3.connect(built)) as source, closing(sqlite3.connect(path)) as bare:
            source.backup(bare)
            bench = Bench(Report(title), bare)
            pages(bench, open_queue(path, "moderator"), options.rooms)
            decisions(bench, path, options.reports)
    bench.report.show()


if __name__ == "__main__":
    main()
