from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QPushButton

from editor.cli import main
from editor.tools.base import Pointer
from editor.widgets.boss.preview.controller import Preview
from editor.widgets.boss.preview.timeline import TimelinePanel
from editor.widgets.boss.state import BossState
from editor.widgets.canvas import Canvas
from runtime.formats.boss_yaml import load_boss
from runtime.formats.ruleset_yaml import standard_ruleset
from runtime.levels.arena import Arena
from runtime.modes.boss.encounter import Variant

ANGEL = Path(__file__).parents[3] / "sample_levels/bosses/angel_of_death.boss.yaml"
LEFT = Qt.MouseButton.LeftButton


class Desk:
    def __init__(self, qtbot):
        self.canvas, self.merges = Canvas(), []
        self.state = BossState(self.canvas, load_boss(ANGEL), standard_ruleset())
        self.state.edit_requested.connect(self.edit)
        self.preview = Preview(self.state, self.canvas)
        self.panel = TimelinePanel(self.state, self.preview)
        self.lanes = self.panel.lanes
        qtbot.addWidget(self.panel)
        qtbot.addWidget(self.canvas)
        self.panel.show()

    def edit(self, title, change, merge=None):
        self.merges.append(merge)
        self.state.show(change(self.state.boss), {}, self.state.ruleset)

    def stroke(self, tool, *cells):
        tool = self.preview.tools[tool]
        tool.press(Pointer(cells[0]))
        for cell in cells[1:]:
            tool.move(Pointer(cell))
        tool.release(Pointer(cells[-1]))

    def drag(self, lane, key, ticks):
        chart, port = self.lanes.chart, self.lanes.viewport()
        start = chart.place_of(next(g for g in chart.grips(lane) if g.key == key)).toPoint()
        way = QPoint(round(chart.x_of(ticks) - chart.x_of(0)), 0)
        QTest.mousePress(port, LEFT, pos=start)
        for share in (0.5, 1):
            QTest.mouseMove(port, start + way * share)
        QTest.mouseRelease(port, LEFT, pos=start + way)

    def marks(self):
        return [h.radius >> 16 for h in self.preview.rehearsal.session.world.hazards]

    def export(self, entry, path):
        menu = self.panel.export.menu()
        menu.aboutToShow.emit()
        menu.actions()[entry].trigger()
        dialog = self.panel.export.findChild(QFileDialog)
        dialog.fileSelected.emit(str(path))
        dialog.close()


@pytest.fixture
def desk(qtbot):
    return Desk(qtbot)


def test_dragging_the_dummy_changes_the_attack_at_the_same_moment(desk):
    assert (desk.preview.tick, desk.marks()) == (120, [5, 5, 5])
    desk.stroke("dummy", (34, 60), (34, 40), (0, 0))
    assert (desk.preview.tick, desk.marks(), desk.preview.dummy_cell) == (120, [9], (34, 40))


def test_the_dummy_walks_a_drawn_path(desk):
    desk.stroke("path", *((x, 50) for x in range(20, 41)))
    desk.preview.seek(0)
    assert desk.preview.dummy_cell == (20, 50)
    desk.preview.step(40)
    assert desk.preview.dummy_cell == (30, 50)  # 2 s at the test ship's 5 cells a second.


def test_playing_loops_or_stops_at_the_end(desk):
    preview = desk.preview
    for loops, after in ((True, 1), (False, 400)):
        preview.seek(399)
        desk.panel.play.click()
        for _ in range(3):
            preview.clock.ticked.emit()
        assert (preview.is_playing, preview.tick) == (loops, after)
        preview.pause()
        desk.panel.loop.click()


@pytest.mark.parametrize(("key", "seconds"), [("warning", 3), ("cooldown", 1)])
def test_dragging_a_grip_is_one_edit(desk, key, seconds):
    desk.drag(1, key, 20)
    assert getattr(desk.state.boss.phases[0].attacks[1], key) == seconds
    assert len(desk.merges) == 2 and desk.merges[0] is desk.merges[1] is not None


def test_the_interval_is_stored_without_the_tributes_pace(desk):
    desk.state.set_variant(Variant(tributes=1))
    desk.drag(None, "every", 10)
    assert (desk.preview.rehearsal.uses[0].start, desk.state.boss.phases[0].every) == (60, 6)


def test_an_unused_lane_says_so_and_brings_the_dummy(desk):
    chart = desk.lanes.chart
    assert "distance never triggers" in chart.why_unused(0) and not chart.why_unused(1)
    spot = QPoint(300, chart.top_of(0) + 10)
    QTest.mouseClick(desk.lanes.viewport(), LEFT, pos=spot)
    assert desk.state.attack == 0
    QTest.mouseDClick(desk.lanes.viewport(), LEFT, pos=spot)
    assert (desk.preview.tick, desk.marks()) == (125, [9])


def test_tributes_say_what_they_add_and_drop(desk):
    bar = desk.panel.variants
    bar.tributes.activated.emit(2)
    assert (
        bar.tributes.currentText()
        == "2: +2 volatile every 15 s, +1 ghost every 15 s, plus those before"
    )
    assert bar.drops.text() == "Drops 225 echoes" and bar.rarity.isHidden()


def test_an_arena_with_no_boss_disables_the_transport_and_says_why(desk):
    desk.edit("", lambda boss: boss.changed(arena=Arena(map=("S..",))))
    desk.panel.grab()
    assert not desk.panel.play.isEnabled() and "no place for the boss" in desk.panel.play.toolTip()


def test_this_moment_is_exported(desk, qtbot, tmp_path):
    with qtbot.waitSignal(desk.panel.export.saved, timeout=20_000):
        desk.export(0, tmp_path / "moment.png")
    with Image.open(tmp_path / "moment.png") as image:
        red, _, blue = image.convert("RGB").getpixel((830, 1555))
        assert image.size == (1600, 1660) and red > 2 * blue


def test_a_cancelled_gif_writes_nothing(desk, qtbot, tmp_path):
    desk.export(2, tmp_path / "phase.gif")
    desk.panel.export.progress.findChild(QPushButton).click()
    qtbot.waitUntil(lambda: desk.panel.export.progress is None, timeout=20_000)
    assert not (tmp_path / "phase.gif").exists()


def test_the_storyboard_command_draws_a_row_for_each_attack(tmp_path):
    assert main(["storyboard", str(ANGEL), str(tmp_path / "sheet.png"), "--light"]) == 0
    with Image.open(tmp_path / "sheet.png") as sheet:
        assert sheet.size == (1292, 728) and sheet.getpixel((2, 2))[:3] == (255, 255, 255)


def test_a_storyboard_needs_an_attack(tmp_path, capsys):
    (boss := tmp_path / "meek.yaml").write_text("format: 1\nkind: boss\n")
    assert main(["storyboard", str(boss), str(tmp_path / "sheet.png")]) == 2
    assert "meek.yaml: this boss has no attack" in capsys.readouterr().err
