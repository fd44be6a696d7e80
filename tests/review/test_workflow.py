import pickle
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import pytest

from review import Bundle, Refused, Role, State, examining, open_queue
from review.demo import add_demo_level
from review.queue import every
from review.records import Order
from runtime import InputError, Verdict, gameplay_hash, standard_ruleset
from runtime.engine.bots import Skill
from runtime.formats.room_yaml import save_room
from tests.review.bundles import PNG, Team, bundle, clear_of, small_room
from tests.rooms import make_room, monster, pinned_rules


def test_a_room_goes_through_changes_to_the_pool(team):
    first = team.creator.submit(bundle())
    assert (first.id, first.revision, first.state, first.live_revision) == (1, 1, "pending", None)
    sent_back = team.moderator.request_changes(1, 1, "  Too easy.\r\nAdd life. ")
    assert (sent_back.state, sent_back.comment) == ("changes_requested", "Too easy.\nAdd life.")
    assert team.creator.submit(bundle(life=2), revises=1).revision == 2
    assert team.pool() == []
    assert team.moderator.approve(1, 2).live_revision == 2
    assert team.queue.pool().items[0].gameplay_hash == gameplay_hash(small_room(life=2))
    assert [(e.actor, e.action, e.revision) for e in team.queue.log(1).items] == [
        ("Creator", "submit", 1),
        ("Moderator", "request_changes", 1),
        ("Creator", "submit", 2),
        ("Moderator", "approve", 2),
    ]
    assert team.queue.bundle(1, 1).room() == small_room()


def test_an_approved_revision_stays_in_the_pool_until_its_successor_is(team):
    team.creator.submit(bundle())
    team.moderator.approve(1, 1)
    team.creator.submit(bundle(life=2), revises=1)
    team.moderator.request_changes(1, 2, "No.")
    team.creator.submit(bundle(life=3), revises=1)
    assert team.pool() == [(1, 1)]
    team.moderator.approve(1, 3)
    assert team.pool() == [(1, 3)]


def test_level_29_is_told_why_it_cannot_submit(team):
    with pytest.raises(Refused, match=r"level 30 up.* level 29"):
        team.join("Novice", Role.CREATOR, 29).submit(bundle())


@pytest.mark.parametrize(
    ("role", "submits", "decides"),
    [
        (Role.PLAYER, False, False),
        (Role.GAME, False, False),
        (Role.CREATOR, True, False),
        (Role.MODERATOR, True, True),
        (Role.ADMIN, True, True),
    ],
)
def test_what_each_role_may_do(team, role, submits, decides):
    def allowed(act, *arguments):
        try:
            act(*arguments)
        except Refused:
            return False
        return True

    someone = team.join("Someone", role)
    team.creator.submit(bundle())
    team.creator.submit(bundle("Another"))
    assert allowed(someone.submit, bundle()) == submits
    assert allowed(someone.approve, 1, 1) == decides
    assert allowed(someone.request_changes, 2, 1, "More cover.") == decides


def test_nobody_decides_on_their_own_room_or_revises_another_s(team):
    team.moderator.submit(bundle())
    with pytest.raises(Refused, match="own level"):
        open_queue(team.path, " MODERATOR ").approve(1, 1)
    with pytest.raises(Refused, match="own level"):
        team.moderator.request_changes(1, 1, "Hm.")
    with pytest.raises(Refused, match="Only its author"):
        team.creator.submit(bundle(), revises=1)
    assert len(team.queue.log(1).items) == 1


def test_a_decided_revision_is_not_decided_again(team):
    team.creator.submit(bundle())
    team.moderator.request_changes(1, 1, "More cover.")
    with pytest.raises(Refused, match="Changes were requested"):
        team.moderator.approve(1, 1)


def test_an_upload_while_the_proof_is_being_verified_makes_the_approval_stale(team, monkeypatch):
    team.creator.submit(bundle())

    def upload_meanwhile(*arguments):
        monkeypatch.undo()
        team.creator.submit(bundle(life=2), revises=1)
        return examining.verify(*arguments)

    monkeypatch.setattr(examining, "verify", upload_meanwhile)
    with pytest.raises(Refused, match="stale"):
        team.moderator.approve(1, 1)
    assert team.pool() == []
    assert [level.revision for level in team.queue.levels(state=State.PENDING).items] == [2]


def test_of_moderators_deciding_at_once_exactly_one_wins(team):
    team.creator.submit(bundle())
    rivals = [team.join(f"Moderator {n}", Role.MODERATOR) for n in range(4)]
    with ThreadPoolExecutor(4) as threads:
        errors = [f.exception() for f in [threads.submit(q.approve, 1, 1) for q in rivals]]
    assert sorted(type(error).__name__ for error in errors) == ["NoneType", *["Refused"] * 3]
    assert len(team.queue.log(1).items) == 2


def test_approval_verifies_again(team, monkeypatch):
    team.creator.submit(bundle())
    monkeypatch.setattr(examining, "verify", lambda *_: Verdict(False, "It dies now.", 9))
    with pytest.raises(Refused, match="It dies now"):
        team.moderator.approve(1, 1)
    assert team.queue.level(1).state == "pending"


def test_a_replay_s_word_is_not_taken(team):
    room = small_room()
    idle = clear_of(room).model_copy(update={"inputs": (((40, 0),),)})
    assert idle.outcome == "cleared"
    with pytest.raises(Refused, match="no proof"):
        team.creator.submit(Bundle.of_room(room, idle))
    with pytest.raises(Refused, match="another version"):
        team.creator.submit(Bundle.of_room(small_room(life=2), clear_of(room)))
    assert team.queue.levels().items == ()


def test_a_cleared_room_with_an_error_is_refused(team):
    room = make_room([".S....E.", "......E."], {"foe": monster(life=1)}, [[("foe", 4, 0)]])
    with pytest.raises(Refused, match="many-exits"):
        team.creator.submit(Bundle.of_room(room, clear_of(room)))


def test_a_bot_s_proof_needs_a_queue_that_allows_it(team, tmp_path):
    by_bot = Bundle.of_room(small_room(), clear_of(small_room(), declared=Skill.EXPERT))
    with pytest.raises(Refused, match="bot's"):
        team.creator.submit(by_bot)
    lenient = Team(tmp_path / "lenient.sqlite", allow_bot_proofs=True)
    assert lenient.creator.submit(by_bot).pilot == "bot"


def test_a_proof_must_be_played_under_the_queue_s_ruleset(tmp_path):
    rules = pinned_rules(ship={"stats": {"life": 777}})
    team = Team(tmp_path / "queue.sqlite", ruleset=rules)
    assert team.queue.ruleset() == rules != standard_ruleset()
    with pytest.raises(Refused, match="another ruleset"):
        team.creator.submit(bundle())
    assert team.creator.submit(Bundle.of_room(small_room(), clear_of(small_room(), rules))).id == 1


def test_a_room_s_own_images_travel_with_it_and_no_others(team):
    room = small_room(sprite="art/foe.png")
    packed = Bundle.of_room(room, clear_of(room), {"art/foe.png": PNG, "private.png": PNG})
    team.creator.submit(packed)
    assert team.queue.bundle(1, 1).files == {"art/foe.png": PNG}
    with pytest.raises(InputError, match="not an image"):
        team.creator.submit(replace(packed, files={"art/foe.png": b"MZ"}))


def test_the_demo_is_marked_and_opens_no_door_to_bots(team, tmp_path):
    team.join("Demo bot", Role.CREATOR)
    save_room(small_room(), file := tmp_path / "room.yaml")
    level = add_demo_level(team.path, file)
    assert (level.demo, level.pilot, level.author) == (True, "bot", "Demo bot (demo)")
    assert add_demo_level(team.path, file) == level
    team.moderator.approve(1, 1)
    assert team.queue.pool().items[0].demo
    for caller in ("Creator", level.author):
        with pytest.raises(Refused):
            open_queue(team.path, caller).submit(team.queue.bundle(1, 1))


def test_pages_miss_and_repeat_nothing(team):
    for name in "EDCBA":
        team.creator.submit(bundle(name))
    team.moderator.approve(2, 1)

    def ids(**query):
        return [level.id for level in every(partial(team.queue.levels, limit=2, **query))]

    assert ids() == [1, 2, 3, 4, 5]
    assert ids(order=Order.NEWEST) == [2, 5, 4, 3, 1]
    assert ids(state=State.PENDING, order=Order.OLDEST) == [1, 3, 4, 5]
    assert ids(author="moderator") == []


@pytest.mark.parametrize(
    ("act", "cause"),
    [
        (lambda team: team.moderator.approve(2, 1), "no submission"),
        (lambda team: team.moderator.approve(10**30, 1), "no submission"),
        (lambda team: team.moderator.approve(1, 2), "no revision 2"),
        (lambda team: team.moderator.request_changes(1, 1, " \n"), "empty"),
        (lambda team: team.moderator.approve(1, 1, "x" * 10_001), "limit"),
        (lambda team: open_queue(team.path, "Moderatr").approve(1, 1), "did you mean 'Moderator'"),
        (lambda team: team.queue.approve(1, 1), "account's name"),
        (lambda team: team.queue.add_account(" ", Role.CREATOR), "needs a name"),
        (lambda team: team.queue.add_account("a\x1b[2J", Role.CREATOR), "control character"),
        (lambda team: team.creator.submit(replace(bundle(), kind="item")), "unknown word"),
    ],
)
def test_unusable_input_is_not_a_refusal(team, act, cause):
    team.creator.submit(bundle())
    with pytest.raises(InputError, match=cause):
        act(team)


def test_names_that_look_alike_are_one_account(team):
    team.queue.add_account("Zoe\u0308", Role.CREATOR)
    with pytest.raises(Refused, match="already"):
        team.queue.add_account(" ZOË", Role.ADMIN)


def test_any_comment_is_stored_as_text(team):
    team.creator.submit(bundle())
    level = team.moderator.request_changes(1, 1, "'); DROP TABLE events; -- {x} 🙂 \0 \udcff")
    assert level.comment == "'); DROP TABLE events; -- {x} 🙂 \\x00 \\udcff"
    assert pickle.loads(pickle.dumps(level)) == level
