from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from editor.folders import workspace_path
from editor.widgets.dialog import NameDialog
from editor.widgets.review.profile_button import ProfileButton
from editor.widgets.review.profile_dialog import ProfileDialog
from editor.widgets.review.status import SubmissionBanner
from editor.widgets.review.submit import open_submit_dialog
from editor.widgets.review.welcome import Welcome
from review import Role, open_queue
from runtime import save_room, standard_ruleset
from runtime.engine.bots import Skill
from tests.review.bundles import Team, bundle, clear_of, small_room
from tests.rooms import pinned_rules

LEFT = Qt.MouseButton.LeftButton


def added(window, widget):
    window.layout().addWidget(widget)
    return widget


def dialog_for(window, room, path=None, declared=None):
    return open_submit_dialog(window, window.link, room, {}, clear_of(room, None, declared), path)


def test_first_start_makes_profiles_and_a_demo(qtbot, start, until, tmp_path, monkeypatch):
    samples = [tmp_path / "one.yaml", tmp_path / "two.yaml"]
    for sample in samples:
        save_room(small_room(sample.stem), sample)
    monkeypatch.setattr("editor.queue_link._demo_paths", lambda: samples)
    window = start()
    link, welcome = window.link, added(window, Welcome(window.link))
    until(welcome.isVisible)
    assert (link.why_cannot_submit(), link.ruleset) == (None, standard_ruleset())
    assert not workspace_path().exists()

    qtbot.mouseClick(welcome.start, LEFT)
    until(lambda: not welcome.isVisible())
    assert [(each.name, each.role) for each in link.profiles] == [
        ("Creator", "creator"),
        ("Moderator", "moderator"),
        ("Admin", "admin"),
    ]
    assert (link.profile.name, link.profile.level) == ("Creator", 30)
    queue = open_queue(workspace_path())
    assert [(each.demo, each.pilot) for each in queue.levels().items] == [(True, "bot")] * 2
    assert queue.threads(2), "the demo was not finished"
    assert not queue.policy().allow_bot_proofs


def test_the_first_submit_takes_enter_and_keeps_its_height(qtbot, start, until, monkeypatch):
    monkeypatch.setattr("editor.queue_link._demo_paths", list)
    dialog = dialog_for(start(), small_room())
    assert (dialog.send.isEnabled(), dialog.welcome.demo.isChecked()) == (False, True)
    heights = set()

    def press_enter_and_wait_for(condition):
        qtbot.keyClick(dialog, Qt.Key.Key_Return)
        qtbot.keyClick(dialog, Qt.Key.Key_Return)
        until(lambda: heights.add(dialog.height()) or condition())

    assert dialog.welcome.heightForWidth(dialog.welcome.width()) <= dialog.welcome.height()
    press_enter_and_wait_for(dialog.send.isEnabled)
    press_enter_and_wait_for(dialog.finish.isVisible)
    qtbot.wait(10)
    assert heights == {dialog.height()}
    assert "revision 1" in dialog.message.text()
    assert [each.author for each in open_queue(workspace_path()).levels().items] == ["Creator"]


def test_a_file_is_known_again_under_a_new_name_and_as_moderator(
    qtbot, team, start, until, tmp_path
):
    window, path = start(), tmp_path / "room.yaml"
    dialog = dialog_for(window, small_room(), path)
    assert dialog.target.currentText() == "A new room"
    qtbot.keyClick(dialog, Qt.Key.Key_Return)
    until(lambda: dialog.submitted)

    window = start("Moderator")
    dialog = dialog_for(window, small_room("Renamed"), path)
    assert dialog.author.currentData() == "Creator"
    assert "new revision of “Corridor”" in dialog.target.currentText()
    qtbot.mouseClick(dialog.send, LEFT)
    until(lambda: dialog.submitted)
    assert (team.queue.level(1).name, team.queue.level(1).revision) == ("Renamed", 2)


def test_a_name_is_known_again_but_not_the_default_one(qtbot, team, start):
    team.creator.submit(bundle())
    team.creator.submit(bundle("Untitled"))
    window = start()
    assert dialog_for(window, small_room("Untitled", life=2)).target.currentData() == 0
    dialog = dialog_for(window, small_room(life=2))
    assert dialog.target.currentData() == 1
    qtbot.keyClick(dialog.target, Qt.Key.Key_Home)
    window.link.changed.emit()
    assert dialog.target.currentText() == "A new room"


def test_an_unchanged_room_is_said_to_be(team, start):
    team.creator.submit(bundle())
    window = start()
    assert "has not changed since revision 1" in dialog_for(window, small_room()).message.text()
    assert "replaces revision 1" in dialog_for(window, small_room(life=2)).message.text()


def test_the_profile_button_spells_out_a_french_moderator(team, start):
    team.join("Modérateur", Role.MODERATOR)
    window = start("Modérateur")
    assert added(window, ProfileButton(window.link)).caption()[0] == "Modérateur"


def test_among_many_accounts_one_is_found_by_name(qtbot, team, start, until):
    for n in range(15):
        team.queue.add_account(f"Player {n}", Role.PLAYER)
    window = start()
    profile = added(window, ProfileButton(window.link))
    profile.click()
    *accounts, another, _, _ = profile.profiles_menu.actions()
    profile.profiles_menu.close()
    another.trigger()
    dialog = window.findChild(NameDialog)
    qtbot.keyClicks(dialog.name, "player 14")
    dialog.accept()
    until(lambda: window.link.profile.name == "Player 14")
    assert len(accounts) == 12


def test_refusals_are_told(qtbot, team, start, until):
    team.join("Novice", Role.CREATOR, 12)
    window = start("Novice")
    assert "level 30" in window.link.why_cannot_submit()
    dialog = dialog_for(window, small_room(), declared=Skill.EXPERT)
    assert not dialog.send.isEnabled()
    assert "level 12" in dialog.message.text()
    qtbot.keyClick(dialog.author, Qt.Key.Key_Home)
    qtbot.mouseClick(dialog.send, LEFT)
    until(lambda: "bot's" in dialog.message.text())
    assert team.queue.levels().items == ()


def test_the_link_gives_the_queue_s_ruleset(start):
    Team(workspace_path(), ruleset=pinned_rules(test={"round": 3}))
    assert start().link.ruleset.test.round == 3


def test_the_banner_brings_the_answer_once(qtbot, team, start, until):
    team.creator.submit(bundle())
    window = start()
    banner = added(window, SubmissionBanner(window.link))
    banner.follow(None, small_room())
    assert "waiting" in banner.message.text()

    team.moderator.request_changes(1, 1, "<b>More</b> cover\r\n\r\nLess life")
    until(lambda: "<b>More</b> cover\nLess life" in banner.message.text())
    with qtbot.waitSignal(banner.review_requested):
        qtbot.mouseClick(banner.findChildren(QPushButton)[-1], LEFT)
    assert window.link.wanted_level == 1

    banner.hide()
    banner.follow(None, small_room(life=5))
    window.link.changed.emit()
    assert not banner.isVisible()
    banner.follow(None, small_room("Another"))
    assert not banner.isVisible()


def test_profiles_are_added_switched_and_remembered(qtbot, team, start, until):
    window = start()
    profile = added(window, ProfileButton(window.link))

    def choose(text):
        qtbot.mouseClick(profile, LEFT)
        menu = profile.profiles_menu
        action = next(each for each in menu.actions() if each.text().startswith(text))
        qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())

    choose("Add")
    dialog = window.findChild(ProfileDialog)
    qtbot.keyClicks(dialog.name, "creator")
    qtbot.mouseClick(dialog.add, LEFT)
    until(lambda: "already" in dialog.message.text())
    qtbot.keyClicks(dialog.name, " two")
    qtbot.mouseClick(dialog.add, LEFT)
    until(lambda: window.link.profile.name == "creator two")
    choose("Moderator")
    assert start().link.profile.name == "Moderator"
