from functools import partial

import pytest

from review import Refused, Role
from review.queue import every
from review.records import Reason, ReportSpot, ReportState
from runtime import InputError
from tests.review.bundles import bundle


@pytest.fixture
def players(team):
    team.publish()
    return [team.join(f"Player {n}", Role.PLAYER, 0) for n in range(3)]


def ranking(team, id=None):
    groups = every(partial(team.moderator.report_groups, id, limit=1))
    return [(each.level, each.reason, each.open, each.score) for each in groups]


def test_a_report_is_on_the_exact_approved_revision(team, players):
    team.creator.submit(bundle(life=2), revises=1)
    first = players[0].report(1, Reason.TOO_HARD, "Ouch.", cell=(4, 1), replay=bundle().proof)
    assert (first.revision, first.round, first.cell, first.has_replay) == (1, 1, (4, 1), True)
    assert team.moderator.report_replay(first.id) == bundle().proof
    with pytest.raises(Refused, match="not approved"):
        players[1].report(1, Reason.OTHER, revision=2)
    team.moderator.approve(1, 2)
    with pytest.raises(Refused, match="another revision"):
        players[0].report(1, Reason.OTHER, replay=bundle().proof)
    assert players[0].report(1, Reason.OTHER).revision == 2
    assert players[1].report(1, Reason.OTHER, revision=1).revision == 1
    team.creator.submit(bundle("Waiting"))
    with pytest.raises(Refused, match="Only an approved level"):
        players[0].report(2, Reason.OTHER)


def test_one_open_report_each_and_only_so_many_an_hour(team, players):
    team.queue.configure(reports_per_hour=2)
    players[0].report(1, Reason.TOO_HARD)
    with pytest.raises(Refused, match="already has an open report"):
        players[0].report(1, Reason.BLOCKING)
    team.moderator.dismiss([1])
    team.moderator.dismiss([players[0].report(1, Reason.BLOCKING).id])
    with pytest.raises(Refused, match="in an hour is 2"):
        players[0].report(1, Reason.OTHER)
    team.wait(minutes=61)
    assert players[0].report(1, Reason.OTHER).id == 3


def test_groups_rank_by_number_and_by_their_reporters_record(team, players):
    team.publish(bundle("Second"))
    for player, reason in zip(players, ("too_hard", "too_hard", "blocking"), strict=True):
        player.report(1, reason)
    assert ranking(team) == [(1, "too_hard", 2, 100), (1, "blocking", 1, 50)]
    for _ in range(2):
        ids = [player.report(2, Reason.OTHER).id for player in players]
        team.moderator.dismiss(ids[:2])
        team.moderator.uphold(ids[2:])
    # Right twice in two is 3/4; wrong twice is 1/4.
    assert ranking(team) == [(1, "blocking", 1, 75), (1, "too_hard", 2, 50)]
    (closed,) = team.moderator.report_groups(2).items
    assert (closed.open, closed.upheld, closed.dismissed, closed.score) == (0, 2, 4, 0)
    assert team.pool() == [(1, 1), (2, 1)]


def test_closing_in_bulk_is_all_or_nothing(team, players):
    for player, reason in zip(players, ("too_hard", "too_hard", "blocking"), strict=True):
        player.report(1, reason, cell=(2, 1) if reason == "too_hard" else (5, 0))
    assert team.moderator.report_spots(1, 1) == (ReportSpot((2, 1), 2), ReportSpot((5, 0), 1))
    assert team.moderator.dismiss([3, 3]) == 1
    with pytest.raises(Refused, match="Report 3 is already closed"):
        team.moderator.uphold([1, 3])
    with pytest.raises(InputError, match="no report has the id 4"):
        team.moderator.uphold([1, 4])
    assert team.queue.level(1).open_reports == 2
    assert team.moderator.close_reports(1, ReportState.UPHELD, reason=Reason.TOO_HARD) == 2
    assert [each.state for each in team.queue.reports(1).items] == ["upheld", "upheld", "dismissed"]
    assert team.moderator.report_spots(1, 1) == (ReportSpot((2, 1), 2),)
    assert len(team.queue.log(1, reports=False).items) == 2


def test_only_moderators_read_and_close_reports(team, players):
    players[0].report(1, Reason.OTHER, cell=(1, 1), replay=bundle().proof)
    author = team.creator
    assert (
        author.reports(1).items == author.report_groups().items == author.report_spots(1, 1) == ()
    )
    assert author.report_replay(1) is None
    with pytest.raises(Refused, match="Only a moderator"):
        author.dismiss([1])
    team.queue.change_account("Creator", role=Role.MODERATOR)
    with pytest.raises(Refused, match="own level"):
        author.dismiss([1])


def test_only_a_game_reports_for_a_player(team, players):
    game = team.join("Game", Role.GAME)
    assert game.report(1, Reason.OTHER, player="player 0").reporter == "Player 0"
    with pytest.raises(Refused, match="Only a game server"):
        players[1].report(1, Reason.OTHER, player="Player 2")
    team.moderator.mute("Player 1")
    with pytest.raises(Refused, match="muted"):
        game.report(1, Reason.OTHER, player="Player 1")


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"reason": "too_hrad"}, "did you mean 'too_hard'"),
        ({"round": 10**30}, "round is from 1"),
        ({"cell": (-1, 0)}, "must be a cell"),
        ({"replay": b"{"}, "replay"),
        ({"revision": 0}, "no revision 0"),
    ],
)
def test_a_report_that_makes_no_sense_says_why(team, players, given, cause):
    with pytest.raises(InputError, match=cause):
        players[0].report(1, **{"reason": "other", **given})
