import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from runtime.levels.monster import MonsterType
from tests.editor.driver import SHIFT
from tests.rooms import make_room, monster, open_map

TYPES = {"ant": monster(life=10), "bee": monster(life=20, attack=1000)}
GROUPS = [[("ant", 8, 2), ("ant", 8, 4), ("bee", 8, 6)], [("bee", 12, 6)]]


@pytest.fixture
def hive(app):
    app.edit(make_room(open_map(), TYPES, GROUPS))
    app.key("V")
    return app


def field(app, *path):
    return app.editor.inspector.monsters.form.fields.inputs[path]


def tick(app, box):
    app.click(box, QPoint(8, box.height() // 2))


def test_every_field_of_a_monster_can_be_set(hive):
    hive.drag((8, 2))
    stats = ["attack", "life", "processor", "dodge", "critical", "propulsion", "range", "precision"]
    for value, stat in enumerate(stats, 11):
        hive.type(field(hive, "stats", stat), f"{value},5")
    for key, title in {
        "movement": "Retreat",
        "attack_mode": "Riposte",
        "life_rule": "One per hit",
    }.items():
        hive.choose(field(hive, key), title)
    hive.click(field(hive, "sprite"))
    picker = hive.dialog()
    hive.click_item(picker.grid, "crab")
    hive.click(picker.confirm)
    hive.activate()
    for switch in ("boss", "global_attack", "poison", "children"):
        tick(hive, field(hive, switch))
    form = hive.editor.inspector.monsters.form
    for kind in ("weapons", "weapons", "shields"):
        hive.click(form.findChild(object, f"add_{kind}"))
    hive.choose(field(hive, "weapons", 1, "type"), "Nova")
    hive.type(field(hive, "weapons", 1, "chance"), "40")
    hive.type(field(hive, "shields", 0, "cooldown"), "3")
    hive.type(field(hive, "global_attack", "warning"), "2.25")
    hive.choose(field(hive, "poison", "aim"), "Its target")
    hive.choose(field(hive, "children", "type"), "bee")
    hive.type(field(hive, "children", "limit"), "7")

    assert hive.room.monsters["ant"] == MonsterType.model_validate(
        {
            "sprite": "crab",
            "boss": True,
            "stats": {stat: value + 0.5 for value, stat in enumerate(stats, 11)},
            "movement": "retreat",
            "attack_mode": "riposte",
            "life_rule": "one_per_hit",
            "weapons": [{}, {"type": "nova", "chance": 40}],
            "shields": [{"cooldown": 3}],
            "global_attack": {"warning": 2.25},
            "poison": {"aim": "target"},
            "children": {"type": "bee", "limit": 7},
        }
    )


def test_a_typed_number_is_one_undo_step_and_cannot_be_negative(hive):
    hive.drag((8, 2))
    hive.type(field(hive, "stats", "life"), "125")
    assert hive.room.monsters["ant"].stats.life == 125
    hive.key("Ctrl+Z")
    assert (hive.room.monsters["ant"].stats.life, field(hive, "stats", "life").text()) == (10, "10")
    hive.type(field(hive, "stats", "life"), "-4")
    hive.key("Tab")
    assert hive.room.monsters["ant"].stats.life > 0


def test_many_things_are_edited_at_once(hive):
    hive.drag((8, 2))
    hive.drag((8, 6), modifiers=SHIFT)
    assert field(hive, "stats", "life").text() == "—"
    hive.type(field(hive, "stats", "life"), "10")
    assert [each.stats.life for each in hive.room.monsters.values()] == [10, 10]
    assert [each.stats.attack for each in hive.room.monsters.values()] == [4, 1000]
    hive.choose(hive.editor.inspector.monsters.group, "Group 2")
    assert [len(group.monsters) for group in hive.room.groups] == [1, 3]


def test_one_monster_can_have_a_type_of_its_own(hive):
    hive.drag((8, 2))
    section = hive.editor.inspector.monsters
    hive.click(section.detach)
    hive.type(section.name, "soldier")
    hive.key("Return")
    assert [m.type for m in hive.room.groups[0].monsters] == ["soldier", "ant", "bee"]
    hive.type(section.name, "bee")
    hive.key("Return")
    assert "already a monster type named 'bee'" in hive.create.status.hint.text()
    assert section.name.text() == "soldier"


def test_linking_two_types_then_painting_undoes_only_the_paint(hive):
    hive.drag((8, 2))
    tick(hive, field(hive, "children"))
    linked = hive.room
    hive.click(hive.editor.canvas, QPoint(2, 2))
    hive.key("B")
    hive.drag((4, 1), (4, 3))
    hive.key("Ctrl+Z")
    assert hive.room == linked
    assert linked.monsters["ant"].children.type == "mite"


def test_the_round_slider_shows_scaled_stats(hive):
    hive.drag((8, 6))
    hive.editor.state.set_round(4)
    labels = [
        each.text() for each in hive.editor.inspector.findChildren(type(hive.create.status.hint))
    ]
    assert "Attack 1728, life 34.56" in labels  # 1.2 cubed is 1.728


def test_groups_are_added_reordered_and_removed(hive):
    hive.key("PgDown", "Alt+PgUp")
    assert [len(group.monsters) for group in hive.room.groups] == [1, 3]
    hive.key("G")
    assert [len(group.monsters) for group in hive.room.groups] == [1, 0, 3]
    assert hive.checked() == ["empty-group"]
    hive.key("F2")
    QTest.keyClicks(QApplication.focusWidget(), "go\r")
    hive.wait_until(lambda: hive.room.groups[1].name.lower() == "go")
    hive.key("PgDown")
    hive.press_button(hive.editor.groups, "Remove the group")
    assert [len(group.monsters) for group in hive.room.groups] == [1, 0]


def test_a_problem_shows_its_place_and_its_fix_can_be_undone(app):
    walled = make_room(open_map(120, 90, walls=[(100, 80)]), TYPES, [GROUPS[0], [("ant", 100, 80)]])
    app.edit(walled)
    assert app.checked() == ["monster-in-wall"]
    app.click_item(app.editor.problems.list, "inside a wall")
    canvas = app.editor.canvas
    assert canvas.camera.cell_at(canvas.rect().center().toPointF()) == (100, 80)
    assert app.document.group == 1
    app.press_button(app.editor.problems, "Move to a free cell")
    assert app.checked() == []
    app.key("Ctrl+Z")
    assert app.room == walled
