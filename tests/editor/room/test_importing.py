import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from runtime import export_room, import_room
from tests.editor.driver import LEFT, NONE
from tests.rooms import duel
from tests.runtime.formats.maps import CELLS, entities, ldtk, ldtk_layer, ldtk_level, tmx


def test_a_dropped_project_is_previewed_mapped_and_opened_unsaved(app, tmp_path):
    placed = entities(("Player", 1, 0), ("Bat", 0, 1), ("Lamp", 1, 1))
    layers = ldtk_layer("Rock", intGridCsv=CELLS), ldtk_layer("Water", intGridCsv=[1] * 12)
    path = ldtk(tmp_path, ldtk_level("Hall"), ldtk_level("Cave", placed, *layers))
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    app.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, NONE))
    dialog = app.dialog()
    app.wait_until(dialog.confirm.isEnabled)

    app.choose(dialog.levels, "Cave")
    app.wait_until(lambda: "Choose one" in dialog.preview.message)
    assert not dialog.confirm.isEnabled()
    app.choose(dialog.layers, "Rock (4 cells)")
    app.choose(dialog.objects.inputs["Bat"], "Monster: wasp")
    app.wait_until(dialog.confirm.isEnabled)
    assert "1 object is left out: 'Lamp'." in dialog.notes.toPlainText()
    app.click(dialog.confirm)

    assert app.room.map == ("#S.#", "....", ".##.")
    assert [(m.type, m.at) for m in app.room.groups[0].monsters] == [("wasp", (0, 1))]
    assert app.document.path is None and app.document.is_modified


def test_a_refusal_or_a_cancel_holds_up_no_other_file(launch, tmp_path):
    export_room(duel(), tmp_path / "a.yaml")
    app = launch(tmx(tmp_path), tmp_path / "a.yaml")
    app.click(app.dialog().cancel)
    app.wait_until(lambda: app.create.tabs)
    assert [tab.document.title for tab in app.create.tabs] == ["a.yaml"]
    app.create.files.open(tmx(tmp_path, orientation="hexagonal"))
    assert "hexagonal" in app.read_and_close_message()


@pytest.mark.parametrize("name", ["a.tmx", "a.json"])
def test_export(app, save_as, tmp_path, name):
    app.edit(duel())
    path = save_as(tmp_path / name)
    app.key("Ctrl+E")
    app.wait_until(lambda: "Exported" in app.create.status.hint.text())
    assert import_room(path).room == duel()
    assert app.document.path is None


def test_saving_never_puts_yaml_in_an_export(app, save_as, tmp_path):
    path = save_as(tmp_path / "a.json")
    export_room(duel(), path)
    before = path.read_bytes()
    app.create.files.open(path)
    app.wait_until(lambda: app.create.current)
    app.key("Ctrl+S")
    assert "Export" in app.read_and_close_message()
    assert path.read_bytes() == before
