import gzip

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog

from editor.documents.recovery import abandoned_work
from editor.documents.room_file import RoomFile
from editor.folders import recovery_folder, workspace_path
from runtime.formats.schematic import LITEMATIC, dump_schematic, format_of, load_schematic
from runtime.formats.schematic import save_schematic as save
from runtime.levels.room import Room
from runtime.levels.schematic.model import Biomes
from sample_levels import schematic_paths
from tests.editor.schematic.builder import Builder, blocks_of, build
from tests.review.bundles import Team

HUT = {(0, 0, 0): "dirt"}
DRAWN = {**HUT, (1, 0, 0): "stone_bricks"}


def legacy_file():
    """One block of stone in a row of two, written out by hand."""

    def tag(kind, name, body):
        return bytes([kind, 0, len(name)]) + name + body

    sides = {b"Width": 2, b"Height": 1, b"Length": 1}
    body = b"".join(tag(2, name, bytes([0, side])) for name, side in sides.items())
    body += tag(8, b"Materials", b"\0\5Alpha")
    body += tag(7, b"Blocks", b"\0\0\0\2\1\0") + tag(7, b"Data", b"\0\0\0\2\0\0")
    return gzip.compress(tag(10, b"Schematic", body + b"\0"), mtime=0)


def test_a_new_schematic_is_saved_and_follows_its_file(app, tmp_path, save_as):
    app.key("Ctrl+Alt+S")
    dialog = app.dialog()
    app.type(dialog.sides.numbers[0], "3")
    app.key("Return")
    app.activate()
    app.drag((1, 0))
    save_as(tmp_path / "hut")
    app.key("Ctrl+S")
    saved = load_schematic(tmp_path / "hut.schem")
    assert (saved.size, blocks_of(saved)) == ((3, 16, 16), {(1, 0, 0): "stone_bricks"})
    assert app.window.settings.recent_files() == [tmp_path / "hut.schem"]
    save(build((2, 1, 1), HUT), tmp_path / "hut.schem")
    app.wait_until(lambda: app.blocks == HUT)
    app.key("Ctrl+Z")
    assert app.blocks == blocks_of(saved)


def test_saving_keeps_the_format_whatever_the_name(app, tmp_path):
    path = tmp_path / "misnamed.schem"
    path.write_bytes(dump_schematic(build((2, 1, 1), HUT), LITEMATIC).data)
    app.open(path)
    app.drag((1, 0))
    app.key("Ctrl+S")
    assert not app.document.is_modified
    assert blocks_of(load_schematic(path)) == DRAWN
    assert "Litematica" in format_of(load_schematic(path))


def test_another_format_says_first_what_it_drops_and_only_once(app, tmp_path, save_as):
    level = build((2, 1, 1), HUT)
    app.edit(build((2, 1, 1), HUT, biomes=Biomes(("minecraft:desert",), level.blocks * 0)))
    target = save_as(tmp_path / "hut.nbt")
    with app.answering("Cancel") as asked:
        app.key("Ctrl+Shift+S")
    assert "biome" in asked[0].lower()
    assert not target.exists()
    with app.answering("Write it anyway"):
        app.key("Ctrl+Shift+S")
    app.drag((1, 0))
    app.key("Ctrl+S")
    assert blocks_of(load_schematic(target)) == DRAWN


def test_exports_leave_the_tab_its_file(app, tmp_path, monkeypatch):
    app.edit(build((2, 1, 1), HUT))
    for wanted in ("version 3", "Picture"):

        def choose(parent, title, suggested, filters, wanted=wanted):
            return str(tmp_path / "out"), next(f for f in filters.split(";;") if wanted in f)

        monkeypatch.setattr(QFileDialog, "getSaveFileName", choose)
        app.key("Ctrl+E")
    assert "version 3" in format_of(load_schematic(tmp_path / "out.schem"))
    assert not QImage(str(tmp_path / "out.png")).isNull()
    assert app.document.path is None


def test_legacy_files_and_samples_open_as_copies(app, tmp_path, save_as):
    old = tmp_path / "old.schematic"
    old.write_bytes(legacy_file())
    for count, path in enumerate((schematic_paths()[0], old), 1):
        app.create.files.open(path)
        app.wait_until(lambda count=count: len(app.create.tabs) == count)
        assert app.document.path is None
    assert app.document.title == "old"
    save_as(old)
    app.key("Ctrl+S")
    assert "can be written" in app.read_and_close_message()
    assert (old.read_bytes(), app.blocks) == (legacy_file(), {(0, 0, 0): "stone"})


def test_unsaved_blocks_can_be_recovered(app):
    app.edit(build((2, 1, 1), HUT))
    app.drag((1, 0))
    app.wait_until(lambda: list(recovery_folder().glob("*.json")))
    [copy] = recovery_folder().glob("*.json")
    copy.with_name("dead.json").write_bytes(copy.read_bytes())
    [work] = abandoned_work()
    assert (work.file.level.name, blocks_of(work.file.level)) == ("Hut", DRAWN)


def test_the_arena_form_explains_a_refusal_and_builds_what_it_shows(app):
    app.run("file.new_arena")
    dialog = app.dialog()
    app.type(dialog.form.inputs["pillar_inset",], "33")
    assert "inset" in dialog.verdict.text()
    assert not dialog.confirm.isEnabled()
    app.type(dialog.form.inputs["pillar_inset",], "2")
    app.type(dialog.form.inputs["pillars",], "4")
    app.key("Return")
    app.wait_until(lambda: app.create.current)
    assert sum(name == "glowstone" for name in app.blocks.values()) == 4 * 2 * 2


def test_a_room_is_raised_and_flattened_again(app):
    rows = ("#####", "#S#E#", "#...#", "#####")
    app.create.add_level(RoomFile(Room(map=rows)))
    app.run("room.raise")
    app.press_button(app.dialog(), "Create")
    app.wait_until(lambda: len(app.create.tabs) == 2)
    assert app.level.size == (5, 5, 4)
    app.run("schematic.flatten")
    assert app.document.room.map == rows


def test_a_truncated_file_is_refused_with_its_name(app, tmp_path):
    path = tmp_path / "cut.schem"
    path.write_bytes(dump_schematic(build((2, 1, 1), HUT)).data[:60])
    app.create.files.open(path)
    assert "cut.schem" in app.read_and_close_message()
    assert not app.create.tabs


def test_it_is_submitted_from_its_tab(qtbot):
    Team(workspace_path())
    app = Builder(qtbot)
    app.wait_until(lambda: app.window.link.profiles)
    app.edit(build((2, 1, 1), HUT))
    app.key("Ctrl+Return")
    dialog = app.dialog()
    app.wait_until(dialog.send.isEnabled)
    app.click(dialog.send)
    app.wait_until(lambda: "revision 1" in app.create.status.standing.text())
    assert (dialog.submitted.kind, dialog.submitted.name) == ("schematic", "Hut")
    app.quit()
