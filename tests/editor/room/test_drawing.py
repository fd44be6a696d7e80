import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QCursor, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.editor.driver import ALT, CTRL, RIGHT, SHIFT
from tests.rooms import make_room, monster

BLANK = [".......", ".......", ".......", ".......", "......."]


@pytest.fixture
def blank(app):
    app.edit(make_room(BLANK))
    return app


def rows(text):
    return tuple(text.split())


def test_a_quick_stroke_has_no_gaps_and_is_one_undo_step(blank):
    blank.press((0, 0))
    blank.hover((4, 0))
    blank.release((4, 2))
    assert blank.room.map == rows("#####.. ....#.. ....#.. ....... .......")
    blank.key("Ctrl+Z")
    assert blank.room.map == tuple(BLANK)
    assert not blank.document.is_modified
    blank.key("Ctrl+Shift+Z")
    assert blank.room.wall_count == 7


def test_shift_click_draws_a_line_and_right_drag_erases(blank):
    blank.drag((0, 0))
    blank.drag((4, 4), modifiers=SHIFT)
    blank.drag((1, 1), (2, 2), RIGHT)
    assert blank.room.map == rows("#...... ....... ....... ...#... ....#..")


def test_escape_takes_back_a_stroke_under_way(blank):
    blank.press((0, 0))
    blank.hover((4, 0))
    blank.key("Esc")
    blank.release((4, 3))
    assert blank.room.wall_count == 0
    assert blank.document.undo_stack.count() == 0


def test_p_gives_the_rectangle_then_the_ellipse(blank):
    blank.key("P")
    blank.drag((0, 0), (3, 2), modifiers=CTRL)
    assert blank.room.map == rows("####... #..#... ####... ....... .......")
    blank.key("Ctrl+Z", "P")
    blank.drag((1, 0), (5, 4))
    assert blank.room.map == rows("..###.. .#####. .#####. .#####. ..###..")


def test_fill_stops_at_walls_and_spares_the_spawn(app):
    app.edit(make_room(["..#..", "S.#..", ".#..E"]))
    app.key("F")
    app.drag((0, 0))
    assert app.room.map == rows("###.. S##.. ##..E")


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        (["M"], ".#...#. ....... ....... ....... ......."),
        (["Shift+M"], ".#..... ....... ....... ....... .#....."),
        (["M", "Shift+M"], ".#...#. ....... ....... ....... .#...#."),
    ],
)
def test_mirror_drawing(blank, keys, expected):
    blank.key(*keys)
    blank.drag((1, 0))
    assert blank.room.map == rows(expected)


def test_placing_the_spawn_moves_the_only_one(app):
    app.edit(make_room(["S...E"]))
    app.key("2")
    app.drag((2, 0))
    assert app.room.map == ("..S.E",)
    app.drag((4, 0), (3, 0))  # The exit is dragged, not replaced.
    assert app.room.map == ("..SE.",)
    app.drag((3, 0), (2, 0))
    assert app.room.map == ("..SE.",)


def test_things_are_placed_dragged_picked_and_erased(blank):
    blank.click_item(blank.editor.palette_panel.basics, "Haste")
    blank.drag((1, 1))
    blank.click_item(blank.editor.palette_panel.monsters, "queen")
    blank.drag((2, 2))
    blank.drag((2, 2), (4, 3))
    assert [(m.type, m.at) for m in blank.room.groups[0].monsters] == [("queen", (4, 3))]
    assert set(blank.room.monsters) == {"queen", "mite"}

    blank.drag((1, 1), modifiers=ALT)
    blank.drag((5, 0))
    assert [(b.type, b.at) for b in blank.room.bonuses] == [("haste", (1, 1)), ("haste", (5, 0))]
    blank.drag((4, 3), button=RIGHT)
    assert blank.room.monster_count == 0


def test_a_hidden_group_cannot_be_erased(app):
    app.edit(make_room(BLANK, {"foe": monster()}, [[("foe", 1, 1)], [("foe", 2, 1)]]))
    app.key("H", "E")
    app.drag((0, 1), (6, 1))
    assert [len(group.monsters) for group in app.room.groups] == [0, 1]


def test_the_wheel_zooms_at_the_cursor(blank):
    canvas, spot = blank.editor.canvas, QPointF(200, 150)
    before = canvas.camera
    none, phase = Qt.MouseButton.NoButton, Qt.ScrollPhase.NoScrollPhase
    modifiers = Qt.KeyboardModifier.NoModifier
    wheel = QWheelEvent(spot, spot, QPoint(), QPoint(0, -120), none, modifiers, phase, False)
    QApplication.sendEvent(canvas, wheel)
    assert canvas.camera.scale == pytest.approx(before.scale / 1.25)
    assert canvas.camera.to_world(spot) == before.to_world(spot)


@pytest.mark.parametrize("with_space", [True, False])
def test_space_or_the_middle_button_pans_and_draws_nothing(blank, with_space):
    canvas, window = blank.editor.canvas, blank.window.windowHandle()
    button = Qt.MouseButton.LeftButton if with_space else Qt.MouseButton.MiddleButton
    if with_space:
        QTest.keyPress(window, Qt.Key.Key_Space)
    blank.press((1, 1), button)
    before = canvas.camera
    blank.hover((3, 1))
    assert canvas.camera.x == pytest.approx(before.x + 2 * before.scale, abs=1)
    QTest.mouseRelease(window, button)
    assert blank.room.wall_count == 0


def test_tab_hides_the_panels_only_from_the_canvas(blank):
    inspector = blank.editor.inspector
    blank.key("Tab")
    assert not inspector.isVisible()
    blank.key("Tab")
    blank.click(inspector.room.name)
    blank.key("Tab")
    assert inspector.room.galaxy.hasFocus()


def test_the_double_click_that_opens_a_room_draws_nothing(app):
    spot = QPoint(700, 350)
    QCursor.setPos(app.window.mapToGlobal(spot))
    app.edit(make_room(BLANK))
    assert app.window.childAt(spot) is app.editor.canvas
    app.click(app.window, spot)
    assert not app.document.is_modified
    app.click(app.window, spot + QPoint(40, 0))
    assert app.document.is_modified
