from datetime import UTC, datetime
from functools import partial

from review import Role, State
from review.queue import every
from review.records import Order, Reason
from tests.review.bundles import bundle


def test_search_filters_orders_and_counts(team):
    def ids(**query):
        return [level.id for level in every(partial(team.queue.levels, limit=1, **query))]

    other = team.join("Night shift", Role.CREATOR)
    for name in ("Étoile 100%", "zenith", "Apex", "Apex_2"):
        team.creator.submit(bundle(name))
    other.submit(bundle("apex"))
    team.moderator.approve(2, 1)
    team.moderator.suspend(2, "Blocked.")
    team.moderator.approve(3, 1)
    team.moderator.flag(4, "Look.")
    team.moderator.claim(1)
    for reporter, id in ((other, 2), (other, 3), (team.moderator, 2)):
        reporter.report(id, Reason.OTHER)

    assert ids(order=Order.NAME) == [3, 5, 4, 1, 2]
    assert ids(order=Order.MOST_REPORTED) == [2, 3, 5, 4, 1]
    assert ids(search="ETOILE") == ids(search="%") == [1]
    assert ids(search="_") == ids(search="#4") == ids(flagged=True) == [4]
    assert ids(search="apex night") == [5]
    assert ids(search="'; --") == ids(search="9" * 40) == ids(after=10**30) == []
    assert (ids(reported=True), ids(reported=True, suspended=False)) == ([2, 3], [3])
    assert (ids(claimed=True), ids(claimed=False)) == ([1], [2, 3, 4, 5])
    counts = team.queue.counts()
    assert list(counts.states.values()) == [3, 0, 2, 0, 0] and list(counts.states) == list(State)
    assert (counts.flagged, counts.reported, counts.suspended, counts.pool) == (1, 2, 1, 1)
    assert [each.name for each in team.queue.accounts(search="SHIFT").items] == ["Night shift"]


def test_the_dashboard_s_figures(team):
    team.start = datetime(2030, 1, 1, 12, tzinfo=UTC)
    for name in "ABCD":
        team.creator.submit(bundle(name))
    team.wait(days=1)
    team.moderator.approve(1, 1)
    team.wait(hours=2)
    team.moderator.request_changes(2, 1, "No.")
    team.creator.withdraw(3)
    team.wait(days=1)
    team.creator.submit(bundle("B", life=2), revises=2)
    team.moderator.report(1, Reason.TOO_EASY)

    figures = team.queue.figures(2)
    assert [
        (d.day.day, d.submitted, d.decided, d.backlog, d.median_wait) for d in figures.days
    ] == [
        (2, 0, 2, 1, 25 * 3600),
        (3, 1, 0, 2, None),
    ]
    assert (figures.slow_wait, figures.oldest_pending) == (26 * 3600, team.start)
    assert [each.open for each in figures.reports] == [0, 1, 0, 0, 0]
