"""No work is lost: by a prompt, a full disk, another program or a crash."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from editor.folders import recovery_folder
from runtime.formats.replay_json import save_replay
from runtime.formats.room_yaml import dump_room, load_room
from runtime.modes.dungeon.attempt import play
from sample_levels import sample_paths
from tests.rooms import duel

TYPED = """\
# For the spring event.
kind: room
name: Typed   # a working title
map: |   # keep it narrow
  ########
  #S....E#
  #......#
  ########
monsters:
  # The only foe.
  ogre: {sprite: art/ogre.png}
groups:
  - monsters:
      - {type: ogre, at: [5, 2]}   # guards the exit
# The end.
"""


@pytest.fixture
def path(tmp_path):
    folder = tmp_path / "rooms"
    folder.mkdir()
    (folder / "typed.yaml").write_text(TYPED)
    return folder / "typed.yaml"


@pytest.fixture
def typed(app, path):
    app.open(path)
    return app


def test_saving_with_no_edit_keeps_the_file_as_typed(typed, path):
    typed.key("Ctrl+S", "Ctrl+S")
    assert path.read_text() == TYPED


def test_saving_twice_keeps_comments_and_a_missing_image(typed, path):
    assert typed.checked() == ["missing-image"]
    typed.drag((2, 2))
    typed.key("Ctrl+S")
    first = path.read_text()
    typed.key("Ctrl+S")
    assert path.read_text() == first
    assert list(path.parent.iterdir()) == [path]
    assert load_room(path).map[2] == "#.#....#"
    for line in (
        "# For the spring event.\nformat: 1\n",
        "name: Typed  # a working title\n",
        "map: |  # keep it narrow\n",
        "  # The only foe.\n  ogre:\n    sprite: art/ogre.png\n",
        "at: [5, 2]}  # guards the exit\n# The end.\n",
    ):
        assert line in first


@pytest.mark.parametrize("fault", [errno.ENOSPC, errno.EACCES])
def test_a_failed_save_leaves_the_old_file_and_the_edits(typed, path, monkeypatch, fault):
    def refuse(descriptor):
        raise OSError(fault, os.strerror(fault))

    typed.drag((2, 2))
    monkeypatch.setattr(os, "fsync", refuse)
    typed.key("Ctrl+S")
    reason = "the disk is full" if fault == errno.ENOSPC else "permission denied"
    assert f"{path}: cannot be written: {reason}" in typed.read_and_close_message()
    assert (path.read_text(), list(path.parent.iterdir())) == (TYPED, [path])
    assert typed.document.is_modified
    assert typed.room.is_wall((2, 2))


@pytest.mark.parametrize(
    ("answer", "tabs", "saved"), [("Cancel", 1, False), ("Discard", 0, False), ("Save", 0, True)]
)
@pytest.mark.parametrize("key", ["Ctrl+W", "Ctrl+Q"])
def test_unsaved_work_is_asked_about(typed, path, key, answer, tabs, saved):
    typed.drag((2, 2))
    with typed.answering(answer):
        typed.key(key)
    assert (len(typed.create.tabs) if typed.window.isVisible() else 0) == tabs
    assert load_room(path).is_wall((2, 2)) == saved
    if not tabs:
        assert list(recovery_folder().glob("*.json")) == []


def test_a_name_still_being_typed_is_saved(typed, path):
    typed.type(typed.editor.inspector.room.name, "no")
    typed.key("Ctrl+S")
    assert load_room(path).name == "no"


def test_a_sample_is_never_overwritten(app, save_as, tmp_path):
    app.wait_until(lambda: app.create.start_page.samples.item(0).text())
    app.click_item(app.create.start_page.samples, "First Steps")
    app.wait_until(lambda: app.create.current)
    copy = save_as(tmp_path / "mine")
    app.key("Ctrl+S")
    assert app.document.path == copy.with_name("mine.room.yaml")
    assert load_room(app.document.path) == load_room(sample_paths()[0])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (TYPED.replace("#......#", "#....#"), ":7: map: this row is 6 cells wide"),
        ("format: 9\n" + TYPED, ":1: format 9 is newer"),
        (TYPED + "#" * 9_000_000, ":1: larger than the limit of 8 MB"),
        ('{"kind": "replay",\n "format": 1,\n ]', ":3: not valid JSON"),
    ],
    ids=["ragged", "newer", "huge", "replay"],
)
def test_a_bad_file_names_its_line_and_cause(launch, path, text, expected):
    path.write_text(text)
    app = launch(path)
    assert f"{path}{expected}" in app.read_and_close_message()
    assert (app.create.tabs, path.read_text()) == ([], text)


def test_a_dropped_file_opens_once(app, path):
    content = QMimeData()
    content.setUrls([QUrl.fromLocalFile(path)] * 2)
    left, none = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    app.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, content, left, none))
    app.wait_until(lambda: app.create.current)
    app.open(path)
    assert [tab.document.path for tab in app.create.tabs] == [path]


def test_a_change_on_disk_is_reloaded_and_can_be_undone(typed, path):
    path.write_text(TYPED.replace("Typed", "Theirs"))
    typed.wait_until(lambda: typed.room.name == "Theirs")
    assert not typed.document.is_modified
    typed.key("Ctrl+Z")
    assert (typed.room.name, typed.document.is_modified) == ("Typed", True)


def test_a_change_on_disk_during_a_drag_spares_the_drag_and_the_selection(typed, path, qtbot):
    typed.key("V")
    typed.press((5, 2))
    typed.hover((4, 2))
    path.write_text(TYPED.replace("Typed", "Theirs"))
    qtbot.wait(400)
    typed.release((3, 2))
    assert (typed.room.name, typed.room.groups[0].monsters[0].at) == ("Typed", (3, 2))

    banner = typed.create.current.banner
    typed.wait_until(banner.isVisible)
    typed.press_button(banner, "Reload")
    assert (typed.room.name, len(typed.document.selection.monsters)) == ("Theirs", 1)
    typed.key("Ctrl+Z")
    assert typed.room.groups[0].monsters[0].at == (3, 2)


def test_saving_over_another_programs_change_asks_first(typed, path):
    typed.drag((2, 2))
    path.write_text(TYPED.replace("Typed", "Theirs"))
    with typed.answering("Cancel") as asked:
        typed.key("Ctrl+S")
    assert "Another program has changed" in asked[0]
    assert load_room(path).name == "Theirs"


def test_a_deleted_file_leaves_the_room_unsaved(typed, path):
    path.unlink()
    typed.wait_until(lambda: typed.document.is_modified)
    typed.key("Ctrl+S")
    assert load_room(path).name == "Typed"


EDIT_AND_HANG = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from editor.documents.document import RoomDocument
from editor.documents.recovery import RecoveryCopy
from editor.documents.room_file import RoomFile
from editor.tools.room_surface import RoomSurface
from runtime.levels.area import Area

app = QApplication([])
document = RoomDocument(RoomFile.read(Path(sys.argv[1])))
RecoveryCopy(document)
surface = RoomSurface(document)
surface.draw(Area.of_cells([(2, 2)]), erase=False)
surface.finish("Draw")
surface.draw(Area.of_cells([(3, 2)]), erase=False)
app.exec()
"""


def test_work_is_offered_back_after_a_kill_in_mid_stroke(launch, qtbot, path):
    root = Path(__file__).parents[3]
    victim = subprocess.Popen([sys.executable, "-c", EDIT_AND_HANG, path], cwd=root)
    try:
        qtbot.waitUntil(lambda: any(recovery_folder().glob("*.json")), timeout=60_000)
        bystander = launch()
        qtbot.wait(300)
        assert not bystander.create.banner.isVisible()  # Its owner is still alive.
    finally:
        victim.kill()
        victim.wait()

    app = launch()
    app.wait_until(app.create.banner.isVisible)
    assert path.read_text() == TYPED
    app.press_button(app.create.banner, "Recover")
    assert app.room.map[2] == "#.##...#"
    app.key("Ctrl+S")
    assert "# guards the exit" in path.read_text()
    assert dump_room(load_room(path)) == dump_room(app.room)
    app.wait_until(lambda: not any(recovery_folder().glob("*.json")))


def test_the_docks_are_remembered(launch):
    first = launch()
    first.edit(duel())
    first.editor.docks["groups"].close()
    first.window.close()
    second = launch()
    second.edit(duel())
    assert second.editor.inspector.isVisible()
    assert not second.editor.groups.isVisible()


def test_each_tab_keeps_its_own_room_and_history(typed, path):
    typed.drag((2, 2))
    typed.edit(duel())
    typed.key("Ctrl+Z", "Ctrl+W")
    assert typed.room.is_wall((2, 2))
    typed.key("Ctrl+Z", "Ctrl+W")
    assert typed.create.start_page.isVisible()
    typed.click_item(typed.create.start_page.recent, "yped")
    typed.wait_until(lambda: typed.create.current)
    assert typed.room == load_room(path)


def test_a_name_with_a_dot_still_gets_its_suffix(typed, save_as, tmp_path):
    save_as(tmp_path / "hall v1.2")
    typed.key("Ctrl+Shift+S")
    assert typed.document.path.name == "hall v1.2.room.yaml"


def test_a_replay_finds_its_room_or_says_that_it_cannot(launch, path):
    replay = path.with_name("run.json")
    save_replay(play(load_room(path), "regular"), replay)
    app = launch(replay)
    app.wait_until(lambda: app.bench and app.bench.watching.isVisible())
    assert app.document.path == path

    app.key("Esc")
    app.drag((2, 2))
    app.create.files.open(replay)
    assert "open that version first" in app.read_and_close_message()
