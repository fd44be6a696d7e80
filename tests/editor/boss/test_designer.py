import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolButton

from editor.widgets.boss.arena.guides import outline_of
from editor.widgets.boss.arena.handles import marks_on
from editor.widgets.boss.outline import SECTIONS
from runtime.checks import Problem
from runtime.checks.problem import Fix, Severity
from runtime.engine.numbers.units import CELL
from runtime.engine.space.shapes import contains
from runtime.levels.boss import Boss
from runtime.levels.edit.values import with_value
from runtime.levels.fight import Attack, Phase
from runtime.levels.vocabulary import ShapeType
from tests.editor.boss.designer import Designer
from tests.editor.driver import CTRL, RIGHT

# The boss stands on (13, 13), whose middle is (13.5, 13.5), and the spawn is (13, 23).
BOSS = """
kind: boss
name: <b>Warden</b> & co
arena: {radius: 12}
monsters: {imp: {}}
phases:
  - name: Opening
    minions: [{type: imp}]
    attacks:
      - {name: Slam, aim: boss, shape: {type: ring, radius: 6, inner: 2}, when: {within: 11}}
      - {name: Beam, shape: {type: line, length: 8}}
      - {name: Breath, shape: {type: cone, radius: 8}}
      - {name: Rain, aim: fixed, points: [[-5, 0]], shape: {radius: 2}}
  - {name: Fury, from_life: 40}
"""
BOX = QPoint(8, 8)


@pytest.fixture
def app(qtbot):
    designer = Designer(qtbot, BOSS)
    yield designer
    designer.quit()


def names(phase):
    return [attack.name for attack in phase.attacks]


def test_each_handle_sets_its_measure_in_one_step(app):
    for attack, field, to, value in [
        (0, ("shape", "radius"), (21.5, 13.5), 8),
        (0, ("shape", "inner"), (13.5, 10), 3.5),
        (0, ("when", "within"), (1.5, 13.5), 12),
        (1, ("shape", "length"), (14, 23.5), 10),
        (1, ("shape", "width"), (11, 17), 5),
        (1, ("shape", "rotation"), (5.5, 13.5), 90),
        (2, ("shape", "angle"), (7.5, 19.5), 90),
        (3, ("points", 0), (17.5, 10.5), (4, -3)),
    ]:
        before, steps = app.boss, len(app.steps)
        app.pick("phases", 0, "attacks", attack)
        app.pull(field, to)
        assert app.boss == with_value(before, ("phases", 0, "attacks", attack, *field), value)
        assert len(app.steps) == steps + 1


def test_a_hole_stays_inside_its_ring_and_escape_takes_a_drag_back(app):
    app.pick("phases", 0, "attacks", 0)
    app.pull(("shape", "inner"), (23.5, 13.5), let_go=False)
    assert (app.attack.shape.inner, app.refusals) == (5.9, [])
    app.key("Esc")
    app.release((23, 13))
    assert app.attack.shape.inner == 2


def test_points_are_added_and_removed_and_elsewhere_the_dummy_moves(app):
    app.pick("phases", 0, "attacks", 3)
    app.drag((16, 9), modifiers=CTRL)
    app.drag((8, 13), button=RIGHT)
    assert app.attack.points == ((3, -4),)
    app.drag((10, 20), (6, 17))
    assert (app.editor.preview.dummy_cell, len(app.steps)) == ((6, 17), 2)


def test_a_disc_is_resized_drawn_on_and_made_a_disc_again(app):
    app.pick("arena")
    app.pull(("radius",), (16.5, 13.5))
    assert app.boss.arena.radius == 3
    assert "disc" in app.actions.why_not("tool.brush")
    app.choose(app.editor.inspector.page.kind, "A drawn map")
    app.drag((4, 4), (5, 3))
    app.drag((4, 5), (2, 6))
    app.key("B")
    app.drag((2, 3), (6, 3))
    app.key("E")
    app.drag((1, 1))
    assert app.boss.arena.map == (
        "#########",
        "#.##.####",
        "##.....##",
        "#####B###",
        "#.......#",
        "##.....##",
        "##S....##",
        "####.####",
        "#########",
    )
    assert [title for title, _ in app.steps[2:]] == ["Move", "Move", "Draw", "Erase"]
    with app.answering("Cancel"):
        app.actions["boss.drawn"].trigger()
    assert app.boss.arena.map and app.actions["boss.drawn"].isChecked()
    with app.answering("Discard the drawing"):
        app.choose(app.editor.inspector.page.kind, "A disc")
    assert (app.boss.arena.radius, app.editor.tool) == (3, app.editor.grab_tool)


def test_the_outline_copies_moves_renames_and_removes(app):
    app.pick("phases", 0, "attacks", 3)
    app.key("Ctrl+D", "Alt+Down")
    assert names(app.boss.phases[1]) == ["Rain 2"]
    app.key("F2")
    QTest.keyClicks(QApplication.focusWidget(), "a <i>lake</i>")
    app.key("Return")
    app.wait_until(lambda: names(app.boss.phases[1]) == ["a <i>lake</i>"])
    app.pick("phases", 0, "attacks", 1)
    app.key("Alt+Up", "Del")
    assert names(app.boss.phases[0]) == ["Slam", "Breath", "Rain"]
    app.key("Shift+A", "A")
    assert app.editor.subject.path == ("phases", 2, "attacks", 1)
    assert app.boss.phases[2].from_life == 20


def test_a_minion_type_takes_its_summons_along(app):
    app.pick("monsters", "imp")
    app.type(app.editor.inspector.page.name, "goblin")
    app.key("Return")
    assert app.boss.phases[0].minions[0].type == "goblin"
    app.key("N")
    app.type(app.editor.inspector.page.name, "goblin")
    app.key("Return")
    assert "already" in app.refusals[0]
    assert app.editor.inspector.page.name.text() == "minion"
    app.pick("monsters", "goblin")
    app.key("Del")
    assert (list(app.boss.monsters), app.boss.phases[0].minions) == (["minion"], ())


def test_the_inspector_shows_only_what_applies(app):
    app.pick("phases", 0, "attacks", 1)
    inputs = app.form.inputs

    def measures():
        return {p[1] for p, w in inputs.items() if p[0] == "shape" and w.isVisible()} - {"type"}

    assert measures() == {"length", "width", "rotation"}
    app.choose(inputs["shape", "type"], "Ring")
    assert measures() == {"radius", "inner"}
    assert (inputs["shape", "radius"].minimum(), inputs["warning",].maximum()) == (0.001, 60)
    app.choose(inputs["aim",], "Predicted positions")
    assert not inputs["stagger",].isVisible()
    app.click(app.form.findChild(QToolButton, "add_lead"))
    app.type(inputs["lead", 1], "2,25")
    assert app.attack.lead == (1, 2.25)
    assert inputs["stagger",].isVisible()
    app.click(app.form.switches["when", "beyond"], BOX)
    app.type(inputs["when", "beyond"], "0")
    assert app.attack.when.beyond == 0
    app.click(app.form.switches["when", "beyond"], BOX)
    assert (app.attack.when.beyond, app.refusals) == (None, [])


def test_a_name_being_typed_goes_to_its_own_attack(app):
    app.pick("phases", 0, "attacks", 1)
    app.type(app.form.inputs["name",], "Lance")
    app.state.choose(0, 2)
    assert names(app.boss.phases[0]) == ["Slam", "Lance", "Breath", "Rain"]


def test_every_field_has_a_place(app):
    shown = {}
    for path in [(), ("phases", 1), ("phases", 0, "attacks", 0), *((key,) for key in SECTIONS)]:
        app.pick(*path)
        adders = (b.objectName().removeprefix("add_") for b in app.form.findChildren(QToolButton))
        keys = {*adders, *(each[0] for each in app.form.inputs)}
        shown.setdefault(app.editor.inspector.page.model, set()).update(keys)
    assert set(Boss.model_fields) - shown[Boss] == {"format", "kind", "phases", "monsters", "arena"}
    assert set(Phase.model_fields) - shown[Phase] == {"attacks"}
    assert set(Attack.model_fields) <= shown[Attack]


def test_a_problem_leads_to_its_attack_and_its_fix_is_one_step(app):
    path = ("phases", 0, "attacks", 2)
    fix = Fix("Lengthen", lambda boss: with_value(boss, (*path, "warning"), 3))
    app.editor.show_problems([Problem("x", Severity.WARNING, "Unfair", fix=fix, phase=0, attack=2)])
    app.actions["panel.problems"].trigger()
    problems = app.editor.problems
    app.click(problems.list.viewport(), QPoint(40, 10))
    assert app.editor.subject.path == path
    app.press_button(problems, "Lengthen")
    assert (app.attack.warning, app.steps) == (3, [("Lengthen", None)])


@pytest.mark.parametrize("shape", ShapeType)
def test_the_outline_drawn_is_the_ground_that_is_hit(shape):
    attack = Attack(shape={"type": shape, "radius": 6.2, "length": 7.3, "rotation": 25})
    (mark,) = marks_on(attack, (0, 0), (4, 3))
    outline = outline_of(mark)
    for x, y in ((x + 0.13, y + 0.29) for x in range(-9, 13) for y in range(-9, 13)):
        dx, dy = round(x * CELL) - mark.x, round(y * CELL) - mark.y
        is_hit = contains(shape, mark.radius, mark.girth, mark.angle, dx, dy)
        assert outline.contains(QPointF(x, y)) == is_hit
