"""From the portal to a report, with the keyboard and the mouse."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from editor.profiles import open_profiles
from editor.widgets.play.session_page import RESULT_DELAY, Phase
from runtime.engine.numbers.units import CELL
from runtime.formats.replay_json import parse_replay
from runtime.items.holdings import Currency
from tests.editor.dungeon.pilot import Key, corridor
from tests.editor.review.screen import words


def switch_profile(pilot, name):
    button = pilot.app.window.profile_button
    pilot.click(button)
    menu = button.profiles_menu
    menu.setActiveAction(next(each for each in menu.actions() if each.text().startswith(name)))
    QTest.keyClick(menu, Key.Key_Return)
    pilot.app.activate()
    pilot.until(lambda: pilot.player.name == name and pilot.player.holdings)


def press(pilot, parent, text):
    def found():
        return [b for b in parent.findChildren(QPushButton) if b.text() == text and b.isVisible()]

    pilot.until(found)
    pilot.app.qtbot.wait(10)
    pilot.click(found()[0])


def test_from_the_portal_to_a_suspended_room_that_is_never_drawn_again(team, dungeon):
    for name in ("Amber", "Basalt"):
        team.publish(corridor(name))
    pilot = dungeon()
    page, coins = pilot.page, pilot.player.holdings.amount(Currency.COINS)
    assert not page.portal.enter.isEnabled()

    # Two hits, each of five units of all four: 2 x 5 x (1 + 2 + 4 + 8) is the portal's 150.
    pilot.charge()
    assert pilot.player.portal.life == 150
    assert pilot.player.holdings.amount(Currency.IRIDIUM) == 290
    pilot.fly(pilot.yard, Key.Key_Right, lambda: not pilot.yard.isVisible())
    pilot.set_off()

    first = pilot.clear_room()
    pilot.says(f"Banked from {first.name}")
    pilot.says("Attack and life ×1.2")
    second = pilot.clear_room()
    assert {first.name, second.name} == {"Amber", "Basalt"}
    pilot.wait_at_the_door()
    pilot.click(pilot.run.transition.report)
    pilot.report("Too easy", "One shot <b>each</b>")
    pilot.after_the_dialog()
    pilot.says("is in the review queue")
    pilot.click(pilot.run.transition.leave)
    pilot.says("Run over: 2 rooms cleared")
    pilot.says("Up from level 1")

    held = open_profiles().holdings("Pilot")
    assert held.amount(Currency.EXPERIENCE) == (6 + 50) + (12 + 75)
    assert held.amount(Currency.COINS) - coins == 25 + 80 + 120
    assert (held.amount(Currency.GEMS), held.streak) == (2 + 3, 1)
    [report] = team.queue.reports().items
    assert (report.level, report.revision, report.round, report.cell) == (second.id, 1, 2, (11, 1))
    assert (report.reporter, report.comment) == ("Pilot", "One shot <b>each</b>")

    switch_profile(pilot, "Moderator")
    pilot.key("Ctrl+2")
    review = pilot.app.window.workspaces["review"]
    pilot.until(lambda: review.tabs.count() > 2)
    pilot.click(review.tabs, review.tabs.tabRect(2).center())
    reports = review.pages[2]
    pilot.until(pilot.app.window.commands["review.uphold"].isEnabled)
    pilot.key("Return")
    pilot.until(lambda: review.desk.case and review.desk.case.level.id == second.id)
    assert not reports.isVisible()
    press(pilot, review, "Show")
    press(pilot, review, "Watch")
    viewer = review.case_view.stage.viewer
    pilot.until(lambda: viewer.reel and viewer.reel.replay.round == 2 and viewer.reel.is_indexed)
    assert (viewer.reel.outcome, viewer.reel.diverged_at) == ("cleared", None)
    press(pilot, review, "Uphold")
    pilot.until(lambda: team.queue.reports().items[0].state == "upheld")
    pilot.app.window.commands["review.suspend"].trigger()
    dialog = pilot.app.dialog()
    QTest.keyClicks(QApplication.focusWidget(), "Too easy")
    pilot.click(dialog.confirm)
    pilot.after_the_dialog()
    assert team.pool() == [(first.id, 1)]

    # While there are two rooms they take turns, so the second would be one of any two.
    switch_profile(pilot, "Pilot")
    pilot.key("Ctrl+3")
    pilot.click(page.summary.back)
    pilot.until(lambda: pilot.yard.yard and pilot.yard.is_saved)
    pilot.start()
    assert [pilot.clear_room().id for _ in range(3)] == [first.id] * 3


def test_a_room_suspended_while_the_party_waits_is_not_entered(team, dungeon):
    ids = {team.publish(corridor(name)) for name in ("Amber", "Basalt")}
    pilot = dungeon()
    pilot.start()
    drawn = pilot.wait_at_the_door().id
    team.moderator.suspend(drawn, "Stuck")
    pilot.link.refresh()
    pilot.until(lambda: pilot.journey.attempt and pilot.journey.room.id != drawn)
    pilot.says("Round 1")

    [other] = ids - {drawn}
    team.moderator.suspend(other, "Stuck")
    pilot.link.refresh()
    pilot.says("No room to enter")
    assert not pilot.run.transition.enter.isEnabled()


def test_a_report_pauses_the_room_and_a_refusal_keeps_its_text(team, dungeon):
    id = team.publish(corridor("Amber"))
    earlier = team.player.report(id, "other")
    pilot = dungeon()
    pilot.start()
    pilot.enter_room()
    attempt = pilot.journey.attempt
    pilot.fly(pilot.run, Key.Key_Left, lambda: attempt.session.world.players[0].x < 2 * CELL)
    pilot.key("R", "F5", "Ctrl+R")
    assert pilot.run.phase is Phase.PAUSED and pilot.run.attempt is attempt
    dialog = pilot.report("Blocking", "No way out")
    pilot.until(lambda: "already has an open report" in words(dialog))
    pilot.key("Esc")
    pilot.after_the_dialog()

    team.moderator.dismiss([earlier.id])
    pilot.click(pilot.page.report)
    dialog = pilot.app.dialog()
    assert dialog.comment.toPlainText() == "No way out"
    pilot.key("Ctrl+Return")
    pilot.after_the_dialog()
    report = team.queue.reports().items[-1]
    assert (report.reason, report.round, report.cell) == ("blocking", 1, (1, 1))
    assert parse_replay(team.queue.report_replay(report.id)).ticks == attempt.session.world.tick


def test_a_run_waits_for_its_profile_and_is_banked_when_the_window_closes(team, dungeon):
    team.publish(corridor("Amber"))
    pilot = dungeon()
    pilot.start()
    pilot.enter_room()
    session = pilot.journey.attempt.session
    pilot.fly(pilot.run, Key.Key_J, lambda: session.exit_open)
    switch_profile(pilot, "Moderator")
    pilot.says("This run belongs to 'Pilot'")
    press(pilot, pilot.page, "Switch back")
    assert pilot.run.isVisible() and pilot.run.phase is Phase.PAUSED

    with pilot.app.answering("Cancel"):
        assert not pilot.app.window.close()
    assert not pilot.journey.is_over
    with pilot.app.answering("Leave and quit"):
        pilot.app.window.close()
    store = open_profiles()
    assert store.holdings("Pilot").amount(Currency.EXPERIENCE) == 6
    assert store.holdings("Moderator").amount(Currency.EXPERIENCE) == 0
    assert store.run_of("Pilot") is None


def test_allies_fill_the_lobby_and_fight_on_after_the_player_falls(team, dungeon):
    team.publish(corridor("Amber"))
    pilot = dungeon()
    pilot.start(allies=2)
    assert "full" in pilot.page.lobby.seats.lobby.why_not_join()
    pilot.enter_room()
    session = pilot.journey.attempt.session
    session.world.players[0].life = 0
    pilot.run.advance(1)
    assert "Your allies fight on" in pilot.run.view.scene.hud.notice
    pilot.key("F")
    assert pilot.run.view.clock.speed > 1
    pilot.fly(pilot.run, Key.Key_J, lambda: session.outcome)
    pilot.run.advance(RESULT_DELAY)
    [result] = pilot.journey.results
    assert result.outcome == "cleared" and not result.hauls[0].amounts


def test_a_run_ends_with_its_party_and_the_room_can_be_reported_from_the_summary(team, dungeon):
    id = team.publish(corridor("Amber"))
    pilot = dungeon()
    pilot.start()
    pilot.enter_room()
    pilot.journey.attempt.session.world.players[0].life = 0
    pilot.run.advance(1 + RESULT_DELAY)
    pilot.says("Party destroyed")
    assert pilot.player.run is None and pilot.player.portal.life == 0
    press(pilot, pilot.page.summary, "Report this room")
    pilot.report("Too hard", "At once")
    pilot.after_the_dialog()
    assert [(each.level, each.cell) for each in team.queue.reports().items] == [(id, (3, 1))]


def test_the_door_goes_with_the_portals_state_and_an_empty_pool_says_what_to_do(team, dungeon):
    team.creator.submit(corridor("Amber"))
    pilot = dungeon()
    portal = pilot.page.portal
    pilot.charge()
    for state, why in (("Being moved", "is being moved"), ("Unavailable", "is unavailable")):
        pilot.app.choose(portal.state, state)
        pilot.says(why)
        pilot.yard.advance(1)
        assert not pilot.yard.yard.session.goals and why in portal.enter.toolTip()
    pilot.app.choose(portal.state, "Active")
    pilot.until(portal.enter.isEnabled)
    pilot.click(portal.enter)
    assert "No room is approved yet" in pilot.page.lobby.start.toolTip()
    press(pilot, pilot.page, "Review 1 room")
    assert pilot.app.window.commands.workspace == "review"
