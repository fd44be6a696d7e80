from itertools import product
from types import SimpleNamespace

from editor.documents.room_file import RoomFile
from runtime.levels.edit.tiles import blank_room
from runtime.levels.schematic.box import Box
from runtime.levels.schematic.model import BlockEntity
from runtime.levels.schematic.tags import Byte, TagList
from tests.editor.driver import ALT, RIGHT, SHIFT
from tests.editor.schematic.builder import build

BRICKS = "stone_bricks"
STAIRS = "oak_stairs[facing={},half=bottom,shape=straight,waterlogged=false]".format


def test_each_cut_draws_in_its_own_layer_and_undo_goes_there(app):
    app.edit(build((6, 5, 4)))
    app.key("PgUp")
    app.drag((1, 2), (3, 2))
    app.drag((2, 2), button=RIGHT)
    assert app.blocks == {(1, 1, 2): BRICKS, (3, 1, 2): BRICKS}
    # Each cut goes through the block under the mouse, and its top row is the highest.
    app.hover((5, 3))
    app.key("2")
    app.drag((4, 0))
    app.key("3")
    app.drag((1, 4))
    assert set(app.blocks) == {(1, 1, 2), (3, 1, 2), (4, 4, 3), (4, 0, 1)}
    app.key("1", "Ctrl+Z", "Ctrl+Z")
    assert (set(app.blocks), app.editor.slider.value()) == ({(1, 1, 2), (3, 1, 2)}, 4)
    app.key("Ctrl+Z", "Ctrl+Z")
    assert (app.blocks, app.document.is_modified) == ({}, False)
    app.key("Ctrl+Y")
    assert len(app.blocks) == 3


def test_shapes_mirrors_and_a_line_through_layers(app):
    app.edit(build((5, 3, 5)))
    app.key("L")
    app.drag((0, 0))
    app.key("PgUp", "PgUp")
    app.drag((2, 2))
    assert set(app.blocks) == {(0, 0, 0), (1, 1, 1), (2, 2, 2)}
    app.key("P")
    app.drag((0, 3), (4, 3))
    app.hold("dirt")
    app.key("F")
    app.drag((2, 4))
    assert {at for at, name in app.blocks.items() if name == "dirt"} == {
        (x, 2, 4) for x in range(5)
    }
    app.hold("oak stairs")
    app.key("T", "B", "M")
    app.drag((0, 1))
    assert (app.blocks[0, 2, 1], app.blocks[4, 2, 1]) == (STAIRS("east"), STAIRS("west"))


def test_the_palette_sets_states_and_takes_modded_names(app):
    app.edit(build((4, 3, 4)))
    app.hold("oak stairs")
    app.choose(app.editor.palette_panel.held.properties["facing"], "south")
    app.drag((0, 0))
    app.hold("create:shaft[axis=x]")
    app.drag((1, 0))
    app.drag((0, 0), modifiers=ALT)
    app.drag((2, 0))
    shaft = "create:shaft[axis=x]"
    assert app.blocks == {(0, 0, 0): STAIRS("south"), (1, 0, 0): shaft, (2, 0, 0): STAIRS("south")}
    app.hover((1, 0))
    assert (app.create.status.cell.text(), app.create.status.block.text()) == ("1, 0, 0", shaft)
    app.hold("oak door")
    app.drag((3, 3))
    assert [app.level.state_at((3, y, 3)).get("half") for y in range(3)] == ["lower", "upper", ""]
    app.hold("oak fence")
    app.drag((0, 2), (1, 2))
    assert [app.level.state_at((x, 0, 2)).get("east") for x in range(2)] == ["true", "false"]


def test_a_tall_selection_is_filled_hollowed_replaced_and_moved(app):
    app.edit(build((5, 5, 5)))
    app.key("R")
    app.drag((0, 0), (2, 2))
    app.key("Shift+PgUp", "Shift+PgUp", "Shift+PgUp", "Shift+PgDown", "Shift+F", "Shift+H")
    shell = set(product(range(3), repeat=3)) - {(1, 1, 1)}
    assert set(app.blocks) == shell
    app.hold("glass")
    app.key("Ctrl+H")
    app.press_button(app.dialog(), "Replace")
    app.activate()
    assert app.blocks == dict.fromkeys(shell, "glass")
    # It stops at the side rather than lose blocks.
    app.drag((0, 0), (4, 0))
    app.key("Down", "Alt+PgUp")
    assert set(app.blocks) == {(x + 2, y + 1, z + 1) for x, y, z in shell}
    app.key("Del", "O")
    corners = set(product((2, 4), (1, 3), (1, 3)))
    assert set(app.blocks) == set(product((2, 3, 4), (1, 2, 3), (1, 2, 3))) - corners
    app.run("schematic.crop")
    assert app.level.size == (3, 3, 3)


def test_the_isometric_view_picks_a_block_and_a_box(app):
    app.edit(build((6, 4, 6), {(0, 0, 5): "dirt", (4, 2, 1): "sand"}))
    app.click_block((4, 2, 1))
    assert (app.editor.state.block.short_name, app.editor.slider.value()) == ("sand", 2)
    app.click_block((0, 0, 5), SHIFT)
    assert app.document.selection.box == Box((0, 0, 1), (5, 3, 6))


def test_a_turned_paste_reaches_another_tab_which_grows_for_it(app, monkeypatch):
    chest = BlockEntity("minecraft:chest", {"CustomName": "Gold"})
    blocks = {(0, 0, 0): STAIRS("north"), (1, 0, 0): "chest[facing=north]", (2, 1, 0): "dirt"}
    app.edit(build((3, 2, 1), blocks, block_entities={(1, 0, 0): chest}))
    app.key("Ctrl+A", "Ctrl+X")
    assert app.blocks == {}
    monkeypatch.setattr("editor.documents.clips._last_copy", {})  # As in another window.
    app.edit(build((4, 1, 4)))
    app.key("Ctrl+V", "Z")
    app.drag((2, 1))
    turned = {(2, 0, 0): STAIRS("east"), (2, 0, 1): "chest[facing=east]", (2, 1, 2): "dirt"}
    assert (app.blocks, app.level.size) == (turned, (4, 2, 4))
    assert app.level.block_entities == {(2, 0, 1): chest}
    app.key("Ctrl+Z")
    assert (app.blocks, app.level.size) == ({}, (4, 1, 4))


def test_the_whole_turns_and_resizes_with_its_anchor(app):
    app.edit(build((4, 1, 2), {(0, 0, 0): "dirt"}))
    app.key("A")
    app.drag((3, 0))
    app.key("Z")
    assert (app.level.size, app.blocks) == ((2, 1, 4), {(1, 0, 0): "dirt"})
    app.key("Ctrl+R")
    dialog = app.dialog()
    app.type(dialog.margins["Below"], "2")
    app.type(dialog.margins["North"], "-1")
    assert dialog.verdict.text() == "It becomes 2 × 3 × 3, and loses 1 block."
    app.key("Return")
    app.activate()
    assert (app.level.size, app.level.anchor) == ((2, 3, 3), (1, 2, 2))
    app.type(app.editor.inspector.name, "Keep")
    app.key("Return")
    app.choose(app.editor.inspector.purpose, "Tower")
    assert (app.level.name, app.level.purpose) == ("Keep", "tower")
    app.key(*["Ctrl+Z"] * 5)
    assert app.level == build((4, 1, 2), {(0, 0, 0): "dirt"})


def test_chests_materials_and_a_quick_fix(app, tmp_path, save_as):
    items = TagList([{"id": "minecraft:diamond", "Count": Byte(3)}])
    floor = {(x, 0, z): "stone" for x in range(3) for z in range(3)}
    blocks = {**floor, (1, 1, 1): "chest", (0, 4, 0): "dirt"}
    chests = {(1, 1, 1): BlockEntity("minecraft:chest", {"Items": items})}
    app.edit(build((3, 5, 3), blocks, block_entities=chests))
    loot = app.editor.loot
    app.wait_until(loot.list.topLevelItemCount)
    assert loot.list.topLevelItem(0).child(0).text(0) == "3 × diamond"
    odds = [[loot.odds.topLevelItem(n).text(k) for k in range(3)] for n in range(3)]
    assert odds == [["Removed", "70%", "0.7"], ["Rare", "20%", "0.2"], ["Legendary", "10%", "0.1"]]
    assert len(app.checked()) == 1
    app.click_item(app.editor.problems.list, "float")
    assert app.editor.slider.value() == 4
    app.press_button(app.editor.problems, "")
    assert (0, 4, 0) not in app.blocks
    target = save_as(tmp_path / "list.csv")
    app.run("panel.materials")
    app.press_button(app.editor.materials, "Export")
    rows = [line.split(",")[:2] for line in target.read_text("utf-8-sig").splitlines()[1:]]
    assert rows == [["minecraft:stone", "9"], ["minecraft:chest", "1"]]


def test_rooms_and_schematics_keep_their_own_tools_and_keys(app):
    app.edit(build((4, 3, 4)))
    app.key("E", "M")
    app.create.add_level(RoomFile(blank_room(8, 8, "Hall", "nebula")))
    actions = app.window.commands
    ticks = lambda: [actions[id].isChecked() for id in ("tool.brush", "tool.eraser", "mirror.x")]  # noqa: E731
    assert ticks() == [True, False, False]
    assert actions.why_not("schematic.next") == "Open a schematic first."
    app.key("Ctrl+Shift+Tab")
    assert ticks() == [False, True, True]
    assert "not played" in actions.why_not("room.test")


def test_the_layer_below_is_a_ghost_and_both_views_follow_a_stroke(app):
    app.edit(build((3, 3, 1), {(0, 0, 0): "snow_block", (1, 1, 0): "snow_block"}))
    canvas, iso = app.editor.canvas, app.editor.iso

    def lightness(x):
        spot = canvas.camera.to_screen(x + 0.85, 0.8).toPoint()
        return canvas.grab().toImage().pixelColor(spot).lightness()

    below, here, empty = map(lightness, range(3))
    assert empty + 30 < below < here - 80
    app.drag((2, 0))
    app.wait_until(lambda: not iso.is_drawing)
    assert lightness(2) > empty + 30
    assert iso.block_at(iso.place_of((2.5, 2, 0.5))) == (2, 1, 0)


def test_each_tab_keeps_the_turn_of_its_own_view(app):
    app.edit(build((2, 1, 1)))
    app.key("Shift+Q")
    app.edit(build((3, 1, 1)))
    assert app.editor.iso.quarters == 0
    app.run("view.previous_tab")
    assert app.editor.iso.quarters == 3


def test_the_front_cut_uncovers_its_layer_in_the_isometric_view(app):
    app.edit(build((1, 1, 3), {(0, 0, z): BRICKS for z in range(3)}))
    iso = app.editor.iso
    app.key("2")
    app.key("PgDown")
    app.wait_until(lambda: not iso.is_drawing)
    tops = [iso.block_at(iso.place_of((0.5, 1, z + 0.5))) for z in (0, 2)]
    assert tops == [(0, 0, 0), None]


def test_going_to_a_block_moves_the_views_only_if_it_is_too_small_to_see(app):
    views = []
    for side in (24, 200):
        app.edit(build((side, 30, side), {(20, 9, 20): BRICKS}))
        app.wait_until(lambda: not app.editor.iso.is_drawing)
        app.editor.state.reveal((20, 9, 20))
        views.append((app.editor.canvas.is_fitted, app.editor.iso.is_fitted))
    assert views == [(True, True), (False, False)]


def test_the_status_bar_names_the_block_just_drawn(app):
    app.edit(build((2, 1, 1), {(0, 0, 0): "dirt"}))
    app.hover((0, 0))
    assert app.create.status.block.text() == "dirt"
    app.drag((0, 0))
    assert app.create.status.block.text() == BRICKS


def test_a_moderators_pin_turns_green_once_its_block_is_changed(app, monkeypatch):
    app.edit(build((2, 1, 1)))
    threads = [(n, SimpleNamespace(block=(n - 1, 0, 0), changed=n == 2)) for n in (1, 2)]
    monkeypatch.setattr(type(app.bench.pins), "open_threads", threads)
    monkeypatch.setattr(app.editor.iso, "set_marks", (marks := []).extend)
    app.bench.pins.changed.emit()
    assert {((0, 0, 0), "warning", "1"), ((1, 0, 0), "success", "2")} <= set(marks)
