import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from editor.documents.bestiary import OwnBestiary
from editor.documents.room_file import RoomFile
from editor.widgets.monsters.own_image import import_image
from editor.widgets.monsters.roster import Entry
from editor.widgets.room.state import Home
from runtime.errors import InputError
from runtime.formats.bestiary_yaml import presets
from runtime.levels.edit.types import set_type
from runtime.levels.monster import MonsterType
from tests.editor.driver import LEFT, NONE
from tests.rooms import duel, make_room


def open_designer(app):
    app.edit(duel(life=10))
    app.key("Ctrl+B")
    return app.dialog()


def pick(app, designer, home, name):
    roster = designer.roster
    item = roster.item(roster.entries.index(Entry(home, name)))
    roster.scrollToItem(item)
    app.click(roster.viewport(), roster.visualItemRect(item).center())


def life(designer):
    return designer.form.fields.inputs["stats", "life"]


def picture(path, width=40, height=20):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(0xFF20C040)
    image.setText("Author", "private")
    assert image.save(str(path))
    return path


def test_a_double_click_opens_a_monster_and_draws_nothing(app):
    app.edit(duel())
    QTest.mouseDClick(app.window.windowHandle(), LEFT, NONE, app._spot((6, 5)))
    designer = app.dialog()
    assert designer.entry == (Home.ROOM, "foe")
    assert app.room == duel()
    app.key("Esc")
    app.activate()
    shelf = app.editor.palette_panel.monsters
    tile = shelf.visualItemRect(shelf.findItems("sniper", Qt.MatchFlag.MatchExactly)[0])
    spot = shelf.viewport().mapTo(app.window, tile.center())
    QTest.mouseDClick(app.window.windowHandle(), LEFT, NONE, spot)
    assert app.dialog().entry == (Home.PRESETS, "sniper")


def test_editing_a_preset_copies_it_in_one_step_and_the_arena_follows(app):
    designer = open_designer(app)
    pick(app, designer, Home.PRESETS, "queen")
    app.type(life(designer), "125")
    assert designer.entry == (Home.ROOM, "queen")
    assert (app.room.monsters["queen"].stats.life, presets()["queen"].stats.life) == (125, 500)
    assert "mite" in app.room.monsters
    app.wait_until(lambda: designer.arena.bout.session.world.monsters[0].spec.life == 125_000)
    app.wait_until(lambda: designer.arena.bout.session.world.tick > 2)
    app.key("Ctrl+Z")
    assert (app.room, designer.entry) == (duel(life=10), (Home.PRESETS, "queen"))
    app.key("Ctrl+Shift+Z")
    assert life(designer).text() == "125"


def test_new_rename_duplicate_delete_and_place(app):
    designer = open_designer(app)
    app.click(designer.new)
    QTest.keyClicks(QApplication.focusWidget(), "<b>ogre")
    app.key("Return")
    app.click(designer.duplicate)
    assert list(app.room.monsters) == ["foe", "<b>ogre", "<b>ogre 2"]
    app.type(designer.name, "foe")
    app.key("Return")
    assert "already a monster type" in designer.banner.message.text()
    assert designer.name.text() == "<b>ogre 2"
    pick(app, designer, Home.ROOM, "foe")
    app.click(designer.delete)
    assert app.room.monster_count == 0
    assert "with its 1 monster" in designer.banner.message.text()
    app.key("Ctrl+Z")
    assert (app.room.monster_count, designer.entry.name) == (1, "foe")
    pick(app, designer, Home.ROOM, "<b>ogre")
    app.click(designer.place)
    app.activate()
    app.drag((9, 2))
    assert app.room.groups[0].monsters[1].type == "<b>ogre"


def test_undo_takes_back_the_room_and_the_bestiary_in_order(app):
    designer = open_designer(app)
    app.type(life(designer), "11")
    app.click(designer.keep)
    app.type(life(designer), "12")
    with app.answering("Keep both"):
        app.click(designer.keep)
    app.activate(designer)
    assert {n: t.stats.life for n, t in OwnBestiary().types.items()} == {"foe": 11, "foe 2": 12}
    steps = []
    for _ in range(4):
        app.key("Ctrl+Z")
        steps.append((app.room.monsters["foe"].stats.life, len(OwnBestiary().types)))
    assert steps == [(12, 1), (11, 1), (11, 0), (10, 0)]


def test_an_own_image_goes_through_the_bestiary_into_another_room(
    launch, tmp_path, monkeypatch, save_as
):
    app = launch()
    designer = open_designer(app)
    app.click(designer.form.fields.inputs["sprite",])
    picker = app.dialog()
    (tmp_path / "notes.png").write_text("not a picture")
    for file, said in (
        (tmp_path / "notes.png", "not a PNG or JPEG image"),
        (picture(tmp_path / "Ögre (1).JPG", 1200, 600), "beside the room"),
    ):
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_, f=file: (str(f), ""))
        app.click(picker.add)
        app.wait_until(picker.add.isEnabled)
        assert said in picker.note.text()
    app.click(picker.confirm)
    app.activate(designer)
    app.click(designer.keep)
    app.key("Esc")

    later = launch()
    later.edit(make_room())
    later.click_item(later.editor.palette_panel.monsters, "foe")
    later.drag((5, 5))
    path = save_as(tmp_path / "den.room.yaml")
    later.key("Ctrl+S")
    [(name, data)] = RoomFile.read(path).images.items()
    assert re.fullmatch(r"sprites/ogre-1-[0-9a-f]{6}\.png", name)
    assert QImage.fromData(data).size().toTuple() == (256, 128)
    assert b"private" not in data


@pytest.mark.parametrize("suffix", ["png", "jpg"])
def test_an_image_that_is_cut_short_is_refused(tmp_path, suffix):
    path = picture(tmp_path / f"half.{suffix}", 400, 400)
    path.write_bytes(path.read_bytes()[:-200])
    with pytest.raises(InputError, match="damaged or incomplete"):
        import_image(path)


@pytest.mark.parametrize("text", ["kind: bestiary\nmonsters: [", "format: 2\nkind: bestiary\n"])
def test_a_bestiary_that_cannot_be_read_is_never_written(app, private_home, text):
    private_home.mkdir(exist_ok=True)
    path = private_home / "bestiary.yaml"
    path.write_text(text)
    designer = open_designer(app)
    assert not designer.keep.isEnabled()
    assert "bestiary.yaml:" in designer.trouble.message.text()
    app.editor.state.mine.save()
    assert path.read_text() == text
    path.write_text("kind: bestiary\nmonsters:\n  imp: {boss: true}  # my first\n")
    app.press_button(designer.trouble, "Try again")
    app.click(designer.keep)
    assert list(OwnBestiary().types) == ["imp", "foe"]
    assert path.read_text().startswith("format: 1\nkind: bestiary\n")
    assert "# my first" in path.read_text()


def test_one_window_does_not_write_over_anothers_monster():
    first, second = OwnBestiary(), OwnBestiary()
    first.document.edit("", lambda pen: set_type(pen, "groups", MonsterType()))
    second.document.edit("", lambda pen: set_type(pen, "imp", MonsterType()))
    assert "another program" in second.unsaved
    assert list(OwnBestiary().types) == ["groups"]
