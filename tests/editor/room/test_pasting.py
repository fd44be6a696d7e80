import pytest
from PySide6.QtGui import QGuiApplication

from editor.tools.stamp import StampTool
from tests.editor.driver import RIGHT
from tests.editor.room.test_selecting import cells, corner, select_corner
from tests.rooms import make_room


@pytest.fixture(autouse=True)
def emptied_clipboard():
    """Offscreen, PySide crashes at exit if the clipboard still holds data of ours."""
    yield
    QGuiApplication.clipboard().clear()


def test_a_duplicate_with_no_room_is_handed_over(app):
    app.edit(corner())
    app.key("Ctrl+A", "Ctrl+D")
    assert app.room == corner()
    assert isinstance(app.editor.state.tool, StampTool)
    assert "No side has room" in app.create.status.hint.text()


@pytest.mark.parametrize(("key", "spawns"), [("Ctrl+C", []), ("Ctrl+X", [(1, 1)])])
def test_the_ghost_has_a_spawn_only_if_the_paste_will(app, key, spawns):
    select_corner(app)
    app.key(key, "Ctrl+V")
    assert [ghost.stamp.room.spawns for ghost in app.editor.state.tool.ghosts()] == [spawns]


def test_a_paste_outside_the_map_stays_in_hand_until_a_right_click(app):
    select_corner(app)
    app.key("Ctrl+C", "Ctrl+V", *["Ctrl+-"] * 4)
    app.drag((-3, 2))
    assert "outside the map" in app.create.status.hint.text()
    assert isinstance(app.editor.state.tool, StampTool)
    app.drag((0, 0), button=RIGHT)
    assert not isinstance(app.editor.state.tool, StampTool)
    assert app.room == corner()


def test_a_paste_is_mirrored_in_one_step(app):
    select_corner(app)
    app.key("Ctrl+X", "M", "Shift+M", "Ctrl+V")
    app.drag((1, 1))
    assert app.room.map == ("##....##", "#S.....#", "........", "#......#", "##....#E")
    assert cells(app.room) == ([(2, 0), (5, 0), (2, 4), (5, 4)], [(2, 1), (5, 1), (2, 3), (5, 3)])
    app.key("Ctrl+Z")
    assert app.room.wall_count == 0


def test_mirror_images_that_overlap_stay_symmetric(app):
    app.edit(make_room([".....", "S...E"]))
    QGuiApplication.clipboard().setText("#..")
    app.key("M", "Ctrl+V")
    app.drag((2, 0))
    assert app.room.map[0] == ".#.#."


def test_a_monster_on_the_mirror_is_pasted_once(app):
    select_corner(app)
    app.key("Ctrl+X", "Shift+M", "Ctrl+V")
    app.drag((4, 3))
    assert cells(app.room) == ([(5, 2)], [(5, 3), (5, 1)])
