"""Deciding on rooms."""

from PySide6.QtWidgets import QApplication

from editor.folders import workspace_path
from editor.widgets.play.session_page import RESULT_DELAY
from editor.widgets.review.facts import badges_of
from editor.widgets.review.workspace import Tab
from review import Role
from tests.editor.review.screen import words
from tests.review.bundles import bundle


def submit(team, *names):
    for name in names:
        team.creator.submit(bundle(name))


def states(team):
    return [(each.state, each.comment) for each in team.queue.levels().items]


def test_a_moderator_works_through_the_queue_by_keyboard(team, review):
    submit(team, "First", "Second", "Third")
    screen = review().shows(1)
    screen.says("Proof verified")
    assert screen.stage.viewer.reel.replay == bundle("First").replay()
    screen.do("next")
    screen.shows(2).do("previous")
    screen.shows(1).do("claim")
    screen.says("Claimed by you until")
    assert not screen.view.banner.isVisible() and screen.box.reject.isVisible()
    assert "Request changes (Ctrl+Enter) · Reject (" in screen.page.status.text()
    screen.do("approve")
    screen.shows(2).do("request_changes")
    assert screen.box.comment.hasFocus()
    screen.type("add a cache")
    screen.do("request_changes")
    screen.shows(3).type("Not ")
    screen.answer("reject", "fair")
    screen.says("Nothing is waiting")
    assert states(team) == [
        ("approved", ""),
        ("changes_requested", "add a cache"),
        ("rejected", "Not fair"),
    ]


def test_typing_without_a_click_is_a_comment_and_decides_nothing(team, review):
    submit(team, "First", "Second")
    screen = review().shows(1)
    screen.type("a cache, and A Cannon")
    assert screen.box.comment.text == "a cache, and A Cannon"
    assert (screen.shown, states(team)) == ((1, 1), [("pending", "")] * 2)
    for name in ("approve", "request_changes", "reject", "claim", "flag"):
        assert screen.actions.keys(f"review.{name}")[0].startswith("Ctrl+")


def test_a_decision_is_shown_with_a_way_back(team, review):
    submit(team, "First", "Second")
    screen = review().shows(1)
    screen.do("approve")
    screen.shows(2).says("You approved “First”, revision 1. It is in the pool.")
    screen.press("Back to it")
    screen.shows(1).says("Moderator approved revision 1")
    screen.do("next")
    screen.shows(2).do("back")
    screen.shows(1)


def test_a_double_click_decides_on_one_room(team, review, monkeypatch):
    monkeypatch.setattr(QApplication, "doubleClickInterval", lambda: 60_000)
    submit(team, "First", "Second")
    screen = review().shows(1)
    screen.click(screen.box.approve)
    assert not screen.shows(2).box.approve.isEnabled()


def test_a_new_revision_is_never_approved_unseen(team, review):
    submit(team, "Corridor")
    screen = review().shows(1)
    screen.type("Nice")
    team.creator.submit(bundle(life=2), revises=1)
    screen.key("Ctrl+Shift+Y")
    screen.says("has sent revision 2")
    screen.until(lambda: "stale" in screen.box.approve.toolTip())
    assert (screen.shown, screen.box.approve.isEnabled(), team.pool()) == ((1, 1), False, [])

    screen.press("Show the latest")
    screen.shows(1, 2)
    assert (screen.box.approve.text(), screen.box.comment.text) == ("Approve rev. 2", "Nice")


def test_a_room_out_of_sight_is_not_decided_on(team, review):
    submit(team, "First")
    screen = review().shows(1)
    screen.do("play")
    trial = screen.page.trial
    assert trial.isVisible() and trial.attempt.practice is not None
    assert not screen.actions["review.approve"].isEnabled()
    while trial.attempt.session.outcome is None:
        trial.advance(400)
    trial.advance(RESULT_DELAY)
    assert "never a proof" in words(trial)
    assert not trial.result_card.submit.isVisible()
    screen.key("Esc")
    assert screen.box.approve.isEnabled()
    screen.page.tabs.setCurrentIndex(Tab.REPORTS)
    assert not screen.actions["review.approve"].isEnabled()


def test_a_typed_comment_outlives_another_room_a_cancel_and_a_restart(team, review):
    submit(team, "First", "Second")
    screen = review().shows(1)
    screen.type("@Half, a thought")
    screen.do("flag")
    screen.app.dialog()
    screen.type("Odd")
    screen.key("Esc")
    screen.app.activate()
    screen.do("next")
    assert screen.box.comment.text == ""
    again = review().shows(1)
    assert again.box.comment.text == "@Half, a thought"
    again.do("flag")
    assert again.app.dialog().reason.text == "Odd"


def test_a_disabled_button_says_why_and_such_rooms_are_skipped(team, review):
    submit(team, "First")
    team.moderator.submit(bundle("Own"))
    submit(team, "Claimed", "Free")
    team.join("Other", Role.MODERATOR).claim(3)
    screen = review().shows(1)
    for id, why in ((2, "own level"), (3, "has claimed this level")):
        screen.do("next")
        assert not screen.shows(id).box.approve.isEnabled()
        assert why in screen.box.approve.toolTip()
        assert why in words(screen.box)
    assert "Only an admin" in screen.actions["review.remove"].toolTip()
    screen.key("Home")
    screen.shows(1).do("approve")
    screen.shows(4)


def test_the_first_of_two_approvals_is_told_as_such(team, review):
    team.queue.configure(approvals=2)
    submit(team, "First")
    screen = review().shows(1)
    screen.do("approve")
    screen.says("It needs a second approval.")
    screen.says("Nothing else in this list waits for your decision.")
    assert team.pool() == []


def test_saved_replies_are_saved_inserted_and_deleted(team, review):
    submit(team, "First")
    screen = review().shows(1)
    menu = screen.view.commands.replies

    def choose(text):
        screen.do("replies")
        menu.setActiveAction(next(each for each in menu.actions() if each.text().startswith(text)))
        screen.app.qtbot.keyClick(menu, "\r")

    screen.type("Cover & walls")
    choose("Save this")
    screen.app.dialog()
    screen.key("Return")
    screen.app.activate()
    screen.until(lambda: screen.desk.case.saved_replies)
    choose("Cover && walls")
    assert screen.box.comment.text == "Cover & walls\nCover & walls"
    menu.actions()[-1].menu().actions()[0].trigger()
    screen.until(lambda: team.queue.saved_replies() == ())


def test_the_title_names_what_is_being_reviewed(team, review):
    submit(team, "First")
    screen = review().shows(1)
    screen.app.edit(bundle("Mine").room())
    assert screen.app.window.windowTitle() == "Mine – Roomwright"
    screen.key("Ctrl+2")
    assert screen.app.window.windowTitle() == "First – Queue – Roomwright"


def test_a_damaged_queue_is_explained_and_left_alone(review, private_home):
    private_home.mkdir()
    workspace_path().write_text("not a database " * 40)
    screen = review()
    assert "not a database" in words(screen.page)
    assert "not a database" in screen.link.why_cannot_submit()
    assert not screen.page.welcome.isVisible()
    assert workspace_path().read_text() == "not a database " * 40


def test_approving_a_flagged_room_asks_first(team, review):
    submit(team, "First")
    team.moderator.flag(1, "Odd")
    screen = review().shows(1)
    with screen.app.answering("Cancel") as asked:
        screen.click(screen.box.approve)
    assert asked == ["“First” has 1 open flag. Approve it anyway?"]
    assert screen.box.approve.isEnabled() and team.pool() == []
    with screen.app.answering("Approve anyway"):
        screen.click(screen.box.approve)
    screen.until(team.pool)


def test_a_suspended_room_is_nowhere_called_live_or_approved(team, review):
    submit(team, "First")
    team.moderator.approve(1, 1)
    level = team.moderator.suspend(1, "Stuck")
    screen = review()
    screen.queue.show_level(1)
    screen.shows(1).says("Moderator suspended this level. It is out of play.\nStuck")
    assert screen.view.revision.currentText() == "Rev. 1 · Suspended"
    assert [badge.text for badge in badges_of(level)] == ["Suspended"]
