import threading

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt

from editor.painting.camera import Camera
from editor.widgets.survivors.design import runs_page
from editor.widgets.survivors.design.curves_page import CurvesPage
from editor.widgets.survivors.design.map_page import MapPage
from editor.widgets.survivors.design.runs_page import RunsPage
from runtime.analysis.survivors.runs import BotRun, Cohort, Survival
from runtime.levels.vocabulary import Outcome
from runtime.modes.survivors.attempt import SurvivorsAttempt
from runtime.modes.survivors.setup import Setup
from runtime.modes.survivors.vocabulary import Calling, Difficulty, SiteKind
from runtime.workers import Cancelled

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def map_page(choices, show):
    """It looks at the 1,280 by 640 blocks south-east of the spawn."""
    page = MapPage(choices)
    page.canvas.setFixedSize(320, 160)
    page.canvas.look_through(Camera(0.25, 0, 0))
    return show(page)


def test_the_map_counts_one_site_a_cell_and_follows_a_cell_size(map_page, choices, qtbot):
    layers = map_page.layers

    def counts():
        return [layers.counts[kind].text() for kind in (SiteKind.TOWER, SiteKind.BLOOD_ALTAR)]

    qtbot.waitUntil(lambda: counts() == ["32", ""], timeout=60_000)
    layers.cells[SiteKind.TOWER].setValue(320)
    qtbot.waitUntil(lambda: counts() == ["8", ""], timeout=60_000)
    assert (choices.rules.cells[SiteKind.TOWER], map_page.canvas.grid) == (320, SiteKind.TOWER)

    drawn = map_page.canvas.grab().toImage()
    layers.boxes[SiteKind.TOWER].click()
    assert map_page.canvas.grab().toImage() != drawn
    map_page.canvas.zoom(0.001)
    qtbot.waitUntil(lambda: layers.counts[SiteKind.TREE].text() == "zoom in", timeout=60_000)
    layers.cells[SiteKind.TREE].setValue(48)
    assert map_page.canvas.is_drawn(SiteKind.TREE)


def test_a_drag_pans_and_a_click_starts_in_the_very_world_shown(map_page, choices, qtbot):
    canvas = map_page.canvas
    choices.set_seed(77)
    map_page.world.setCurrentIndex(1)
    map_page.loop.setValue(3)
    qtbot.mousePress(canvas, LEFT, pos=QPoint(100, 100))
    qtbot.mouseMove(canvas, QPoint(150, 75))
    qtbot.mouseRelease(canvas, LEFT, pos=QPoint(150, 75))
    assert (canvas.camera, canvas.pin) == (Camera(0.25, 50, -25), (0, 0))
    qtbot.mouseClick(canvas, LEFT, pos=QPoint(25, 50))
    with qtbot.waitSignal(map_page.play_requested) as asked:
        map_page.play.click()
    (shortcut,) = asked.args
    assert (shortcut.world, shortcut.stage, shortcut.position) == (2, 7, (-100, 300))
    run = SurvivorsAttempt(
        Setup(shortcut=shortcut), seed=choices.seed_for_run(shortcut)
    ).session.run
    assert [s.key for s in run.layout.points] == [s.key for s in canvas.sites.layout.points]


def test_the_map_names_what_is_under_the_mouse(map_page, qtbot):
    canvas = map_page.canvas
    tribute = next(site for site in canvas.sites.layout.points if site.prize == "tribute")
    canvas.look_through(canvas.camera.centred_on(tribute.x, tribute.y, canvas.rect()))
    qtbot.waitUntil(lambda: canvas.is_surveyed, timeout=60_000)
    canvas.hovered.emit((tribute.x + 1, tribute.y))
    assert map_page.reading.text().startswith(f"Boss tribute · {tribute.x}, {tribute.y} · 1")


def test_curves_read_both_rulesets_under_the_mouse(choices, show):
    page = show(CurvesPage(choices))
    assert page.verdict.text() == "The two rulesets agree here."
    (weapons,) = page.topics.findItems("Weapon damage", Qt.MatchFlag.MatchExactly)
    page.topics.setCurrentItem(weapons)
    assert page.verdict.text() == "The two rulesets differ in: Censer"
    left, right = (side.chart for side in page.sides)
    left.plot.scene().sigMouseMoved.emit(left.plot.getViewBox().mapViewToScene(QPointF(1, 1)))
    assert left.reading.startswith("Weapon level: 1 · Scythe: 10 · Censer: 0.83 ·")
    assert right.reading.startswith("Weapon level: 1 · Scythe: 10 · Censer: 10")
    assert left.plot.viewRange() == right.plot.viewRange()
    choices.set_switch("censer_hits_every_tick", True)
    assert page.verdict.text() == "The two rulesets agree here."


def test_survival_curves_fall_with_each_death(choices, show, qtbot, monkeypatch):
    ends = [(Outcome.DIED, 200), (Outcome.DIED, 1400), (Outcome.CLEARED, 900), (Outcome.DIED, 600)]
    runs = tuple(BotRun(0, outcome, ticks, 1, 1, 1, 0) for outcome, ticks in ends)
    cohorts = tuple(Cohort(calling, level, runs) for level in Difficulty for calling in Calling)
    monkeypatch.setattr(runs_page, "many_runs", lambda plan, *_: Survival(plan, cohorts))
    page = show(RunsPage(choices))
    page.start.click()
    qtbot.waitUntil(lambda: page.survival is not None, timeout=60_000)
    page.view.charts[Difficulty.EASY].pointed.emit(65)
    assert page.view.charts[Difficulty.HARD].reading.startswith("Time: 1:05 · Reaper: 50% ·")
    assert page.figures.text().startswith("60 bot runs")
    assert not page.stale.isVisible()
    choices.set_switch("waves_on_time", True)
    assert page.stale.isVisible()


def test_cancel_stops_the_bots(choices, show, qtbot, monkeypatch):
    stopped = threading.Event()

    def play_until_cancelled(plan, progress, cancel, workers):
        progress(7, 60)
        cancel.wait(60)
        stopped.set()
        raise Cancelled

    monkeypatch.setattr(runs_page, "many_runs", play_until_cancelled)
    page = show(RunsPage(choices))
    page.start.click()
    qtbot.waitUntil(lambda: page.progress.value() == 7, timeout=60_000)
    page.stop.click()
    qtbot.waitUntil(stopped.is_set)
    assert (page.start.isVisible(), page.survival) == (True, None)
