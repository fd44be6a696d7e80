from PySide6.QtCore import QPointF

from runtime.workers import Workers
from tests.editor.dungeon.pilot import corridor
from tests.review.bundles import proved
from tests.rooms import make_room, monster, open_map


def growing_wall():
    """Its guard cannot miss, and the ship lives through little more than a first round's."""
    guard = monster(life=200, attack=6, range=20, weapons=[{"type": "laser", "cooldown": 0.25}])
    rows = open_map(8, 1, spawn=(0, 0), exit=(7, 0))
    return proved(make_room(rows, {"guard": guard}, [[("guard", 5, 0)]], name="<b>Wall</b>"))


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
    page.stop.click()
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
