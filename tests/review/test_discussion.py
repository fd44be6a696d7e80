import pytest

from review import Refused, Role, wording
from review.records import Action, Pin, PinKind
from review.workflow import why_cannot_decide
from runtime import InputError
from tests.review.bundles import bundle, proved, small_room
from tests.rooms import make_room, monster, open_map

WALLS = [(3, 0), (3, 1), (6, 4), (7, 4), (8, 1)]


def hall(foe=(5, 2), walls=WALLS, mirrored=False, name="Hall"):
    def at(x, y):
        return (10 - x, y) if mirrored else (x, y)

    rows = open_map(11, 5, at(0, 2), at(10, 2), [at(*wall) for wall in walls])
    return proved(make_room(rows, {"foe": monster(life=1)}, [[("foe", *at(*foe))]], name=name))


def test_an_open_thread_blocks_approval_and_the_button_says_why(team):
    team.creator.submit(bundle())
    thread = team.moderator.open_thread(1, 1, "Add cover.", Pin(PinKind.CELL, (2, 2)))
    level = team.creator.submit(bundle(life=2), revises=1)
    why = why_cannot_decide(Action.APPROVE, team.queue.account("Moderator"), level, 2)
    assert why == "1 requested change is still open. Resolve its thread first."
    with pytest.raises(Refused, match=why):
        team.moderator.approve(1, 2)
    with pytest.raises(Refused, match="Only a moderator"):
        team.creator.resolve(thread.id)
    team.moderator.resolve(thread.id)
    with pytest.raises(Refused, match="already resolved"):
        team.moderator.resolve(thread.id)
    team.moderator.reopen(thread.id)
    assert team.queue.level(1).open_threads == 1
    team.moderator.resolve(thread.id)
    assert team.moderator.approve(1, 2).state == "approved"


def test_a_reply_changes_no_state(team):
    team.creator.submit(bundle())
    thread = team.moderator.open_thread(1, 1, "Add cover.")
    team.moderator.request_changes(1, 1, "See the thread.")
    for resolved in (False, True):
        before = team.queue.level(1)
        assert team.creator.reply(thread.id, "Why?").resolved == resolved
        assert team.moderator.reply(thread.id, "Because.").resolved == resolved
        assert team.queue.level(1) == before
        if not resolved:
            team.moderator.resolve(thread.id)
    with pytest.raises(Refused, match="Only moderators and the level's author"):
        team.join("Stranger", Role.CREATOR).reply(thread.id, "Hello.")


def test_a_comment_names_the_revision_that_it_was_made_on(team):
    team.creator.submit(bundle())
    team.moderator.open_thread(1, 1, "Too frail.")
    team.creator.submit(bundle(life=2), revises=1)
    (thread,) = team.creator.threads(1)
    said = team.creator.reply(thread.id, "Done.").messages
    assert [(each.comment, each.revision) for each in said] == [("Too frail.", 1), ("Done.", 2)]
    assert team.creator.bundle(1, thread.revision).room() == small_room()
    with pytest.raises(Refused, match="stale"):
        team.moderator.open_thread(1, 1, "Late.")


def test_threads_follow_revisions_and_say_whether_their_spot_changed(team):
    team.creator.submit(hall())
    for pin in (
        Pin(PinKind.CELL, (1, 4)),
        Pin(PinKind.CELL, (9, 0)),
        Pin(PinKind.MONSTER, (5, 2)),
        Pin(PinKind.MOMENT, tick=0),
        Pin(),
    ):
        team.moderator.open_thread(1, 1, "Here.", pin)
    team.creator.submit(hall(foe=(6, 2), walls=[*WALLS, (1, 4)]), revises=1)
    assert [(each.cell, each.changed) for each in team.creator.threads(1)] == [
        ((1, 4), True),
        ((9, 0), False),
        ((6, 2), True),
        ((0, 2), False),
        (None, True),
    ]
    on_first = team.creator.threads(1, 1)
    assert not any(each.changed for each in on_first)
    assert on_first[2].pin == Pin(PinKind.MONSTER, (5, 2), 0, 0)


@pytest.mark.parametrize(
    ("pin", "cause"),
    [
        (Pin(PinKind.CELL, (8, 0)), "from 0,0 to 7,2"),
        (Pin(PinKind.CELL), "must be a cell"),
        (Pin(PinKind.MONSTER, group=0, index=-1), "no such monster"),
        (Pin(PinKind.MOMENT, tick=9000), "no such moment"),
    ],
)
def test_a_pin_must_be_somewhere(team, pin, cause):
    team.creator.submit(bundle())
    with pytest.raises(InputError, match=cause):
        team.moderator.open_thread(1, 1, "Here.", pin)
    assert team.queue.threads(1) == ()


def test_flags_and_notes_stay_among_moderators(team):
    team.creator.submit(bundle())
    flag = team.moderator.flag(1, "A second look?")
    team.moderator.note(1, "Has copied before.")
    team.moderator.save_reply("Cover", "Add cover.")
    assert [each.comment for each in team.moderator.notes(1)] == ["Has copied before."]
    assert [each.action for each in team.moderator.log(1).items] == ["submit", "flag", "note"]
    author = team.creator
    assert (author.notes(1), author.flags(1), author.saved_replies()) == ((), (), ())
    for log in (author.log(1), author.whole_log()):
        assert [each.action for each in log.items] == ["submit"]
    assert team.moderator.clear_flag(flag.id, "Fine.").cleared
    with pytest.raises(Refused, match="already cleared"):
        team.moderator.clear_flag(flag.id)
    assert team.queue.level(1).open_flags == 0


def test_a_failed_check_raises_a_flag_that_a_fix_clears(team):
    team.creator.submit(proved(small_room(sprite="absent.png")))
    (flag,) = team.moderator.flags(1)
    assert (flag.by, wording.flag_text(flag)) == ("", "It fails these checks: missing-image.")
    assert team.creator.submit(bundle(), revises=1).open_flags == 0


def test_a_mirrored_copy_of_a_pool_room_is_flagged_once(team):
    copier = team.join("Copier", Role.CREATOR)
    assert copier.submit(hall(mirrored=True, name="Early")).open_flags == 0
    original = team.publish(hall())
    assert team.creator.submit(hall(name="Renamed"), revises=original).open_flags == 0
    assert copier.submit(bundle()).open_flags == 0
    late = copier.submit(hall(mirrored=True, name="Late")).id
    for id in (late, 1):
        team.moderator.approve(id, 1)
        assert ("near_copy", False) in [(f.kind, f.cleared) for f in team.moderator.flags(id)]
    assert [flag.copy_of for flag in team.moderator.flags(late)] == [original]


def test_saved_replies_are_replaced_by_title(team):
    team.moderator.save_reply("Walls", "Add cover.")
    first = team.moderator.save_reply("Balance", "Too hard.")
    team.moderator.save_reply(" walls", "Add more cover.")
    assert [each.text for each in team.moderator.saved_replies()] == [
        "Too hard.",
        "Add more cover.",
    ]
    team.moderator.delete_reply(first.id)
    assert [each.title for each in team.moderator.saved_replies()] == ["walls"]
    with pytest.raises(Refused):
        team.creator.save_reply("Mine", "Text.")
