import pytest

from editor.widgets.boss.dodge.panel import DodgePanel
from editor.widgets.boss.state import BossState
from editor.widgets.canvas import Canvas
from runtime.levels.boss import Boss
from tests.rooms import pinned_rules

SWEEP = {"name": "Sweep", "when": {"within": 1}, "shape": {"radius": 3}, "warning": 1.15}


@pytest.fixture
def parts(qtbot):
    phases = [{"attacks": [SWEEP, {**SWEEP, "name": "Again", "warning": 2}]}]
    state = BossState(None, Boss(arena={"radius": 6}, phases=phases), pinned_rules())
    state.edit_requested.connect(
        lambda _, edit, __: state.show(edit(state.boss), {}, state.ruleset)
    )
    state.choose(0, 0)
    canvas = Canvas()
    canvas.set_extent(15, 15)
    canvas.layers = [lambda painter, _, view: painter.fillRect(view, "black")]
    panel = DodgePanel(state, canvas)
    canvas.layers.append(panel.paint_layer)
    for widget in (panel, canvas):
        qtbot.addWidget(widget)
        widget.show()
    return state, canvas, panel


def first_row(qtbot, panel):
    qtbot.waitUntil(lambda: not panel.analyst.busy, timeout=60_000)
    return [panel.table.topLevelItem(0).text(n) for n in range(4)]


def test_the_last_speed_counts_and_the_button_applies_the_fair_warning(qtbot, parts):
    state, _, panel = parts
    panel.speed.choose("sprint")
    panel.speed.number.setValue(4.317)
    assert panel.speed.presets.currentText() == "Walk"
    assert first_row(qtbot, panel) == ["Sweep", "1.15 s", "1.2 s", "5 unfair cells"]
    panel.apply_button.click()
    assert first_row(qtbot, panel) == ["Sweep", "1.2 s", "1.2 s", "Fair"]
    assert not panel.apply_button.isEnabled()
    panel.table.setCurrentItem(panel.table.topLevelItem(1))
    assert state.attack == 1


def test_the_map_the_route_and_the_switch(qtbot, parts):
    state, canvas, panel = parts
    first_row(qtbot, panel)
    heat = canvas.grab().toImage()
    canvas.hovered.emit((7, 7))
    route = canvas.grab().toImage()
    panel.map_switch.setChecked(False)
    bare = canvas.grab().toImage()
    assert bare != heat != route != bare
    panel.map_switch.setChecked(True)
    state.show(Boss(arena={"radius": 6}), {}, state.ruleset)
    assert canvas.grab().toImage() == bare


def test_the_last_attacks_map_stays_while_another_part_is_chosen(qtbot, parts):
    state, canvas, panel = parts
    first_row(qtbot, panel)
    first = canvas.grab().toImage()
    state.choose(0, 1)
    second = canvas.grab().toImage()
    state.choose(0)
    assert canvas.grab().toImage() == second != first
    assert panel.table.currentItem().text(0) == "Again"


def test_a_map_is_dim_while_stale_and_gone_with_its_arena(qtbot, parts):
    state, canvas, panel = parts
    first_row(qtbot, panel)
    current = canvas.grab().toImage()
    panel.map_switch.setChecked(False)
    bare = canvas.grab().toImage()
    panel.map_switch.setChecked(True)
    state.set_value("", ("phases", 0, "attacks", 0, "warning"), 3)
    assert bare != canvas.grab().toImage() != current != bare
    first_row(qtbot, panel)
    assert panel.apply_button.text().startswith("Shorten the warning")
    state.set_value("", ("arena", "radius"), 5)
    assert canvas.grab().toImage() == bare
