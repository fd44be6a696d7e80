import threading

import pytest

from review import Refused, examining
from runtime import Verdict
from runtime.formats.replay_json import parse_replay
from runtime.workers import Cancelled
from tests.review.bundles import Team, proved, small_room
from tests.rooms import pinned_rules

RULES = pinned_rules()
# The ship now crawls, so no recorded run reaches the exit.
SLOW = pinned_rules(ship={"stats": {"propulsion": 1}})
STURDY = pinned_rules(ship={"stats": {"life": 777}})


@pytest.fixture
def team(tmp_path):
    team = Team(tmp_path / "queue.sqlite", ruleset=RULES)
    team.publish(proved(small_room(), RULES))
    return team


def counts(found):
    return found.valid, found.outdated, found.invalid


def open_flags(team):
    return [flag.kind for flag in team.queue.flags(1) if not flag.cleared]


def test_a_rules_fix_that_makes_a_room_unbeatable_is_found(team):
    team.queue.change_ruleset(pinned_rules(test={"time_limit": 1}))
    (failure,) = team.moderator.reverify().failures
    assert (failure.id, failure.status, failure.bot_cleared) == (1, "outdated", False)
    assert parse_replay(team.queue.bot_attempt(1, 1)).outcome == "timeout"


def test_an_outdated_room_stays_in_the_pool_flagged_until_it_holds_again(team):
    team.queue.change_ruleset(SLOW)
    steps = []
    found = team.queue.reverify(jobs=1, progress=lambda *step: steps.append(step))
    assert (counts(found), found.failures[0].bot_cleared) == ((0, 1, 0), True)
    assert steps == [(0, 1), (1, 1)]
    assert counts(team.queue.reverify()) == (0, 1, 0)
    assert (team.pool(), open_flags(team)) == ([(1, 1)], ["outdated"])
    assert team.queue.level(1).proof == "outdated"
    team.queue.change_ruleset(STURDY)
    assert counts(team.queue.reverify()) == (1, 0, 0)
    assert (open_flags(team), team.queue.bot_attempt(1, 1)) == ([], None)


def test_the_author_can_prove_an_outdated_room_again(team):
    team.queue.change_ruleset(SLOW)
    team.queue.reverify()
    team.creator.submit(proved(small_room(), SLOW), revises=1)
    level = team.moderator.approve(1, 2)
    assert (level.proof, level.open_flags) == ("valid", 0)


def test_a_proof_that_fails_under_the_rules_it_last_held_under_is_invalid(team, monkeypatch):
    team.queue.change_ruleset(STURDY)
    team.queue.reverify()
    monkeypatch.setattr(examining, "verify", lambda *_: Verdict(False, "It dies.", 9))
    assert counts(team.queue.reverify()) == (0, 0, 1)
    assert open_flags(team) == ["invalid"]
    monkeypatch.setattr(examining, "RULES_VERSION", examining.RULES_VERSION + 1)
    assert counts(team.queue.reverify()) == (0, 1, 0)
    assert open_flags(team) == ["outdated"]


def test_a_room_that_rotted_is_invalid_and_stops_nothing(team):
    team.publish(proved(small_room("Sound"), RULES))
    team.path.write_bytes(team.path.read_bytes().replace(b"name: Corridor", b"name: Corridos"))
    assert counts(team.queue.reverify()) == (1, 0, 1)


def test_a_waiting_room_is_approved_only_if_it_clears_under_the_new_rules(team):
    team.creator.submit(proved(small_room("Waiting"), RULES))
    team.queue.change_ruleset(SLOW)
    with pytest.raises(Refused, match="no proof"):
        team.moderator.approve(2, 1)
    team.queue.change_ruleset(STURDY)
    assert team.moderator.approve(2, 1).state == "approved"


def test_rules_that_change_during_an_approval_void_it(team, monkeypatch):
    team.creator.submit(proved(small_room("Waiting"), RULES))

    def change_meanwhile(*arguments):
        monkeypatch.undo()
        team.queue.change_ruleset(SLOW)
        return examining.verify(*arguments)

    monkeypatch.setattr(examining, "verify", change_meanwhile)
    with pytest.raises(Refused, match="rules changed"):
        team.moderator.approve(2, 1)


def test_it_is_for_moderators_and_can_be_cancelled(team):
    with pytest.raises(Refused):
        team.creator.reverify()
    (cancel := threading.Event()).set()
    with pytest.raises(Cancelled):
        team.queue.reverify(cancel=cancel)
