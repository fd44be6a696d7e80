"""Focus, panels, limits and labels: the small things that slow a creator down."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QToolTip

from editor.widgets.monsters.sprite_picker import SpritePicker
from editor.widgets.room.state import Home
from tests.editor.room.test_designer import open_designer, pick, picture
from tests.editor.settings.test_palette import find
from tests.rooms import duel, make_room, open_map

KNIGHT = Path(__file__).parents[4] / "shared/corpus/tiled/examples/sticker-knight/map/sandbox.tmx"


def life_field(app):
    app.edit(duel(life=30))
    app.key("V")
    app.drag((6, 5))
    app.key("B")
    return app.editor.inspector.monsters.form.fields.inputs["stats", "life"]


@pytest.mark.parametrize("panel", ["groups", "number"])
def test_space_pans_whatever_has_the_focus(app, panel):
    life = life_field(app)
    app.type(life, "30") if panel == "number" else app.click_item(app.editor.groups.list, "1")
    before = app.editor.canvas.camera
    app.hover((8, 8))
    QTest.keyPress(app.window.windowHandle(), Qt.Key.Key_Space)
    app.press((8, 8))
    app.release((10, 8))
    QTest.keyRelease(app.window.windowHandle(), Qt.Key.Key_Space)
    assert app.room == duel(life=30)
    assert app.editor.canvas.camera.x > before.x
    app.drag((8, 8))
    assert app.room.is_wall((8, 8))


def test_enter_hands_the_keys_back_to_the_canvas(app):
    app.type(life_field(app), "45")
    app.key("Return", "F")
    assert app.editor.state.tool is app.editor.toolbox.tools["tool.fill"]
    assert app.room == duel(life=45)


@pytest.mark.parametrize("typed", ["0", "9999999999"])
def test_a_number_past_its_limit_keeps_the_old_one_and_says_so(app, typed):
    life = life_field(app)
    app.type(life, typed)
    app.key("Return")
    assert (app.room, life.text()) == (duel(life=30), "30")
    app.wait_until(lambda: "from 0.001 to 1000000000" in QToolTip.text())


@pytest.mark.parametrize(("key", "width"), [("Ctrl+R", 20), ("Ctrl+N", 28)])
def test_a_size_past_the_limit_confirms_no_dialog(app, key, width):
    app.edit(duel())
    app.key(key)
    dialog = app.dialog()
    app.type(dialog.sides[0], "600")
    assert not dialog.confirm.isEnabled() and "to 512" in dialog.confirm.toolTip()
    app.key("Return")
    assert dialog.isVisible() and dialog.confirm.isEnabled()
    assert dialog.sides[0].value() == width


def test_delete_in_the_groups_list_removes_the_group(app):
    life_field(app)
    app.click_item(app.editor.groups.list, "1")
    app.key("Del")
    assert app.room.groups == ()


def test_reset_gives_the_panels_their_first_places_and_sizes(app, qtbot):
    def layout():
        qtbot.wait(20)
        return {name: d.geometry() for name, d in app.editor.docks.items() if d.is_in_view}

    app.edit(duel())
    first = layout()
    app.editor.docks["groups"].setFloating(True)
    app.editor.docks["palette"].close()
    app.window.commands["view.reset"].trigger()
    assert layout() == first


def test_a_remembered_floating_dock_belongs_to_the_window(launch):
    first = launch()
    first.edit(duel())
    first.editor.docks["groups"].setFloating(True)
    first.window.close()
    second = launch()
    second.edit(duel())
    assert second.editor.docks["groups"].windowHandle().transientParent() is (
        second.window.windowHandle()
    )


def test_the_command_palette_shows_and_hides_a_panel(app):
    app.edit(duel())
    for is_shown in (True, False):
        find(app, "history")
        app.key("Return")
        app.activate()
        app.qtbot.wait(10)
        assert app.editor.docks["history"].is_in_view == is_shown
        assert app.window.commands["panel.history"].isChecked() == is_shown


def test_the_history_says_what_changed(app):
    app.type(life_field(app), "450")
    app.drag((8, 8), (10, 8))
    app.key("V")
    app.drag((6, 5), (7, 5))
    stack = app.document.undo_stack
    assert [stack.text(n) for n in range(stack.count())] == [
        "Edit foe: Life 30 → 450",
        "Draw: +3 walls",
        "Move: (6, 5) → (7, 5)",
    ]


def test_new_rooms_are_numbered(app):
    for _ in range(2):
        app.key("Ctrl+N")
        app.dialog()
        app.key("Return")
        app.activate()
    assert [tab.document.title for tab in app.create.tabs] == ["Untitled", "Untitled 2"]
    assert app.editor.history.emptyLabel() == "New room"


def test_the_spawn_and_exit_of_the_largest_room_are_ringed(app):
    app.edit(make_room(open_map(512, 512, spawn=(100, 100), exit=(400, 400))))
    canvas = app.editor.canvas
    image = canvas.grab().toImage()
    for cell, colour in (((100, 100), "#4fd8ff"), ((400, 400), "#52ffb8")):
        centre = canvas.camera.cell_rect(cell).center()
        assert image.pixelColor(int(centre.x() + 11), int(centre.y())).name() == colour


def test_saving_a_parent_to_the_bestiary_names_its_child(app):
    designer = open_designer(app)
    pick(app, designer, Home.PRESETS, "queen")
    app.click(designer.keep)
    assert "with its child 'mite'" in designer.banner.message.text()


def test_the_image_dialog_opens_where_it_was_last(app, tmp_path, monkeypatch):
    folders, path = [], picture(tmp_path / "ogre.png")
    monkeypatch.setattr(
        QFileDialog, "getOpenFileName", lambda *words: (folders.append(words[2]) or str(path), "")
    )
    for _ in range(2):
        picker = SpritePicker(app.window, "", {})
        picker.add.click()
        app.wait_until(picker.add.isEnabled)
    assert folders[1] == str(tmp_path)


@pytest.mark.skipif(not KNIGHT.exists(), reason="needs the corpus in ../shared")
def test_what_an_import_leaves_out_is_shown_whole(launch):
    app = launch(KNIGHT)
    dialog = app.dialog()
    app.wait_until(lambda: dialog.file)
    QApplication.processEvents()
    assert "left out" in dialog.notes.toPlainText()
    app.wait_until(lambda: dialog.notes.verticalScrollBar().maximum() == 0)
