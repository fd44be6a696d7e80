from PySide6.QtGui import QGuiApplication

from tests.editor.driver import CTRL, SHIFT
from tests.rooms import make_room, monster, open_map

MAP = ["##......", "#S......", "........", "........", ".......E"]


def corner(**keys):
    return make_room(MAP, {"foe": monster(**keys)}, [[("foe", 2, 0)]], [("repair", 2, 1)])


def select_corner(app, **keys):
    app.edit(corner(**keys))
    app.key("R")
    app.drag((0, 0), (2, 1))


def cells(room):
    return [m.at for _, _, m in room.placements()], [b.at for b in room.bonuses]


def test_cells_and_things_move_together_and_back_to_the_same_room(app):
    select_corner(app)
    app.drag((0, 0), (3, 2))
    assert app.room.map == ("........", "........", "...##...", "...#S...", ".......E")
    assert cells(app.room) == ([(5, 2)], [(5, 3)])
    app.key(*["Left"] * 5, "Up", "Up")  # The edge of the map stops it.
    assert app.room == corner()


def test_flips_and_turns(app):
    select_corner(app, movement="horizontal")
    app.key("X")
    assert app.room.map[:2] == (".##.....", ".S#.....")
    assert cells(app.room) == ([(0, 0)], [(0, 1)])
    app.key("X", "Y")
    assert app.room.map[:2] == ("#S......", "##......")
    app.key("Y", "Z")
    assert app.room.map[:3] == ("##......", "S#......", "........")
    assert cells(app.room) == ([(1, 2)], [(0, 2)])
    assert app.room.monsters[app.room.groups[0].monsters[0].type].movement == "vertical"
    app.key("Z", "Z", "Z")
    assert (app.room.map, app.room.groups) == (corner().map, corner(movement="horizontal").groups)


def test_turning_everything_turns_the_room(app):
    app.edit(make_room(["S#.", "..E"]))
    app.key("Ctrl+A", "Z")
    assert app.room.map == (".S", ".#", "E.")


def test_the_wand_and_combining(app):
    app.edit(corner())
    app.key("W")
    app.drag((0, 0))
    assert set(app.document.selection.area) == {(0, 0), (1, 0), (0, 1)}
    app.key("R")
    app.drag((5, 3), (6, 3), modifiers=SHIFT)
    app.drag((0, 0), modifiers=CTRL)
    assert set(app.document.selection.area) == {(1, 0), (0, 1), (5, 3), (6, 3)}
    app.key("Del")
    assert app.room.map[:2] == ("#.......", ".S......")


def test_a_duplicate_or_a_paste_never_adds_a_spawn(app):
    select_corner(app)
    app.key("Ctrl+C", "Ctrl+D")
    assert app.room.map[:2] == ("##.##...", "#S.#....")
    app.key("Ctrl+V")
    app.drag((1, 4))
    assert app.room.map[3:] == ("##......", "#......E")
    assert (app.room.spawns, app.room.monster_count) == ([(1, 1)], 3)


def test_cut_and_paste_carries_the_spawn(app):
    select_corner(app)
    app.key("Ctrl+X", "Ctrl+V", "X")
    assert app.room.spawns == []
    app.drag((4, 3))
    assert app.room.map == ("........", "........", "....##..", "....S#..", ".......E")


def test_a_paste_in_another_window_brings_its_types_and_overwrites_none(launch):
    source = launch()
    select_corner(source, life=77)
    source.key("Ctrl+C")

    target = launch()
    target.edit(make_room(open_map(), {"foe": monster(life=5)}, [[("foe", 15, 9)]]))
    target.key("Ctrl+V")
    target.drag((8, 3))
    lives = [target.room.monsters[m.type].stats.life for m in target.room.groups[0].monsters]
    assert lives == [5, 77]


def test_rows_copied_as_text_paste_and_other_text_does_not(app):
    app.edit(corner())
    QGuiApplication.clipboard().setText("a shopping list")
    app.key("Ctrl+V")
    assert "holds no part of a room" in app.create.status.hint.text()
    QGuiApplication.clipboard().setText("#.#\r\n")
    app.key("Ctrl+V")
    app.drag((4, 2))
    assert app.room.map[2] == "...#.#.."


def test_a_saved_stamp_is_there_after_a_restart(launch):
    first = launch()
    select_corner(first)
    first.key("Ctrl+Shift+D")
    first.type(first.dialog().name, "../nook")
    first.key("Return")

    second = launch()
    second.edit(make_room(open_map()))
    second.editor.docks["stamps"].raise_()
    second.click_item(second.editor.stamps.shelf, "../nook")
    second.drag((8, 3))
    second.drag((14, 3))
    assert (second.room.wall_count, second.room.monster_count) == (6, 2)
