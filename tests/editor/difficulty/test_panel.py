import multiprocessing

import pytest
from PySide6.QtWidgets import QApplication, QGraphicsTextItem

from editor import ratings
from editor.theme import THEMES, apply_theme
from runtime.levels.edit.groups import insert_group
from runtime.levels.edit.types import rename_type
from tests.editor.difficulty.rooms import HALL, OUTRANGED, TRIVIAL, brutal
from tests.rooms import make_room, monster


def settled(app):
    panel = app.editor.difficulty
    app.wait_until(lambda: not panel.is_stale and not panel.is_busy)
    return panel


def rated(app, room):
    app.edit(room)
    app.key("F7")
    return settled(app)


def turn_to(app, page):
    tabs = app.editor.difficulty.results.tabs
    app.click(tabs.tabBar(), tabs.tabBar().tabRect(tabs.indexOf(page)).center())


def names_in(chart):
    return [text for _, text in chart.plot.getAxis("left")._tickLevels[0]]


def test_it_rates_only_in_view_and_only_what_is_new(app, played):
    app.edit(brutal())
    app.qtbot.wait(60)
    assert played == []
    app.key("F7")
    panel = settled(app)
    results = panel.results
    assert (results.verdict.title.text(), results.rates.rates["expert"].text()) == (
        "Too hard",
        "0%",
    )
    # Wilson's upper bound for 0 of 2 is 1.96² / (2 + 1.96²).
    assert results.rates.intervals["expert"].text() == "(0–66)"
    assert results.rounds.caption.text() == "Wall at round 1"
    assert not panel.verticalScrollBar().isVisible()
    assert not panel.horizontalScrollBar().isVisible()

    app.type(app.editor.inspector.room.name, "Another name")
    app.key("Return")
    assert not panel.is_stale
    app.drag((5, 0))
    assert panel.status.text() == "Out of date"
    settled(app)
    app.key("Ctrl+Z")
    assert not panel.is_stale
    assert len(played) == 2

    app.editor.docks["problems"].raise_()
    app.qtbot.wait(10)
    app.drag((6, 0))
    app.qtbot.wait(60)
    assert len(played) == 2


def test_round_and_party_are_rated(app, played):
    panel = rated(app, brutal())
    app.type(panel.party, "2")
    app.type(panel.round, "3")
    app.key("Return")
    assert (settled(app).rating.round, panel.rating.party) == (3, 2)
    assert "round 1 with one player" in panel.results.pool.empty.message.text()


def test_a_click_on_a_death_plays_it_from_three_seconds_before(app, played):
    panel = rated(app, room := brutal())
    app.window.commands["heat.deaths"].trigger()
    assert sum(panel.marks.values.values()) == 6
    death = panel.rating.skills["novice"].deaths[0]
    viewer = app.bench.watching.viewer
    with app.qtbot.waitSignal(panel.watch_requested, timeout=30_000):
        app.drag(death.cell)
    assert viewer.isVisible()
    assert (viewer.reel.replay.outcome, viewer.reel.replay.ticks) == ("died", death.tick)
    assert death.tick - 60 <= viewer.tick < death.tick
    assert app.room == room


def test_a_safe_spot_plays_its_evidence_and_can_still_be_walled(app, played):
    panel = rated(app, OUTRANGED)
    app.document.edit("", lambda room: insert_group(room, 0))
    turn_to(app, panel.results.exploits)
    app.click_item(panel.results.exploits.list, "Group 2 can be killed with no risk")
    reel = app.bench.watching.viewer.reel
    app.wait_until(lambda: reel.is_indexed)
    assert (reel.replay.practice.first_group, reel.diverged_at) == (1, None)
    x, y = cell = reel.replay.practice.start
    assert (x - 11) ** 2 + (y - 2) ** 2 > 7**2

    app.key("Esc")
    app.qtbot.wait(10)
    app.drag(cell)
    assert app.bench.watching.isVisible()
    app.key("Esc")
    app.qtbot.wait(10)
    turn_to(app, panel.results.life)
    app.drag(cell)
    assert app.room.is_wall(cell)
    assert len({room.map for room in played}) == len(played)


def test_a_click_on_a_farm_selects_the_parent(app, played):
    types = {"hive": monster(life=10, children={"type": "bee", "total": 0}), "bee": monster()}
    panel = rated(app, make_room(HALL, types, [[("hive", 6, 2)]]))
    turn_to(app, panel.results.exploits)
    app.click_item(panel.results.exploits.list, "hive at 6, 2 has children")
    assert len(app.document.selection.monsters) == 1


def test_plots_follow_names_as_text_and_follow_the_theme(app, played):
    panel = rated(app, brutal())
    damage, life = panel.results.damage, panel.results.life
    turn_to(app, damage)
    assert names_in(damage) == ["foe"]

    def rename(room):
        groups = (room.groups[0].changed(name="<i>{0}"),)
        return rename_type(room.changed(groups=groups), "foe", "<b>x</b>")

    app.document.edit("", rename)
    assert (names_in(damage), len(played)) == (["<b>x</b>"], 1)
    turn_to(app, life)
    texts = [i.toPlainText() for i in life.plot.scene().items() if isinstance(i, QGraphicsTextItem)]
    assert "<i>{0}" in texts
    try:
        apply_theme(QApplication.instance(), "light")
        assert life.plot.backgroundBrush().color().name() == THEMES["light"]["panel"]
        novice = life.plot.listDataItems()[0]
        assert novice.opts["pen"].color().name() == THEMES["light"]["warning"]
    finally:
        apply_theme(QApplication.instance(), "dark")


def test_another_tab_never_shows_this_rooms_figures(app, played):
    panel = rated(app, brutal())
    app.edit(make_room(["....", "...E"]))
    assert (panel.rating, panel.is_busy) == (None, False)
    assert panel.empty.message.text().startswith("Place the spawn")


@pytest.mark.parametrize("ending", ["cancel", "quit"])
def test_no_process_is_left_behind(launch, few_runs, monkeypatch, ending):
    monkeypatch.setattr(ratings, "RUNS", 3000)
    app = launch()
    app.edit(TRIVIAL)
    app.checked()
    panel, workers = app.editor.difficulty, app.editor.difficulty._rater._crew.workers
    app.key("F7")
    app.wait_until(lambda: workers._pool and workers._pool._processes)
    started = set(workers._pool._processes.values())
    if ending == "cancel":
        app.click(panel.cancel)
        assert panel.resume.isVisible()
    else:
        QApplication.instance().aboutToQuit.emit()
    app.wait_until(lambda: not started & set(multiprocessing.active_children()))
    assert (panel.rating, panel.is_busy, workers._pool) == (None, False, None)


def test_a_click_on_a_stale_death_paints_nothing(app, played):
    panel = rated(app, brutal())
    app.window.commands["heat.deaths"].trigger()
    cell = max(panel.marks.values)
    panel._delay.setInterval(60_000)
    app.drag((9, 0))
    room = app.room
    app.drag(cell)
    assert panel.is_stale and app.room == room
