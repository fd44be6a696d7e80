from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QLabel

from editor.widgets.workshop.wallet import WalletBar
from runtime.workers import Workers
from tests.editor.dungeon.pilot import corridor
from tests.review.bundles import proved
from tests.rooms import make_room, monster, open_map


def growing_wall():
    """Its guard cannot miss, and the ship lives through little more than a first round's."""
    guard = monster(life=200, attack=6, range=20, weapons=[{"type": "laser", "cooldown": 0.25}])
    rows = open_map(8, 1, spawn=(0, 0), exit=(7, 0))
    return proved(make_room(rows, {"guard": guard}, [[("guard", 5, 0)]], name="<b>Wall</b>"))


def texts(widget):
    return [each.text() for each in widget.findChildren(QLabel)]


def test_the_level_is_told_apart_from_the_accounts(team, dungeon):
    pilot = dungeon("Moderator")
    wallet = pilot.page.findChild(WalletBar)
    pilot.until(lambda: wallet.level.text() == "Level 1")
    assert "account for reviews is at level 30" in wallet.level.toolTip()


def test_the_bots_find_the_room_that_ends_runs(team, dungeon, monkeypatch):
    monkeypatch.setattr("editor.widgets.dungeon.balance_page.Workers", lambda *_, **__: Workers(0))
    team.publish(corridor("Harmless"))
    wall = team.publish(growing_wall())
    pilot = dungeon("Moderator")
    pilot.key("Alt+2")
    page = pilot.page.balance
    pilot.app.type(page.runs, "2")
    pilot.until(page.start.isEnabled)
    pilot.click(page.start)
    assert pilot.app.window.windowTitle() == "Balance – Roomwright"
    assert pilot.page.status.text() == "Run the bots (Ctrl+B)"
    assert "The bots are playing." in texts(page.depths)
    page.stop.click()
    assert "Run the bots to see how deep a party gets." in texts(page.depths)
    assert page.start.isEnabled() and page.balance is None

    pilot.key("Ctrl+B")
    pilot.until(lambda: page.balance)
    assert [(toll.name, toll.ended) for toll in page.tolls.tolls] == [("<b>Wall</b>", 2)]
    plot = page.tolls.plot
    pilot.app.qtbot.wait(10)
    pilot.click(plot.viewport(), plot.mapFromScene(plot.getViewBox().mapViewToScene(QPointF(1, 0))))
    pilot.click(page.watch)
    pilot.until(lambda: page.viewer.reel and page.viewer.reel.is_indexed)
    assert (page.viewer.reel.room.name, page.viewer.reel.outcome) == ("<b>Wall</b>", "died")

    pilot.app.press_button(page, "Back to the plots")
    pilot.click(page.review)
    desk = pilot.app.window.workspaces["review"].desk
    pilot.until(lambda: desk.case and desk.case.level.id == wall)
