"""Picking work up again: after a quit, a crash or a change on disk."""

import pytest

from editor.documents.recovery import abandoned_work
from editor.folders import recovery_folder
from runtime.formats.room_yaml import load_room
from tests.editor.room.test_files import TYPED


@pytest.fixture
def paths(tmp_path):
    paths = [tmp_path / f"{name}.yaml" for name in "abc"]
    for path in paths:
        path.write_text(TYPED)
    return paths


def test_tabs_come_back_after_a_quit(launch, paths):
    first = launch()
    for path in (*paths, paths[0]):
        first.open(path)
    first.window.close()
    paths[1].unlink()
    second = launch()
    second.wait_until(lambda: len(second.create.tabs) == 2)
    assert [tab.document.path for tab in second.create.tabs] == [paths[0], paths[2]]
    assert second.document.path == paths[0]


def test_a_name_still_being_typed_is_recovered(app, launch, paths):
    app.open(paths[0])
    app.type(app.editor.inspector.room.name, "half a na")
    app.wait_until(lambda: any(recovery_folder().glob("*.json")))
    copy = next(recovery_folder().glob("*.json"))
    copy.with_name("crashed.json").write_bytes(copy.read_bytes())
    assert [work.file.room.name for work in abandoned_work()] == ["half a na"]
    second = launch()
    second.wait_until(second.create.banner.isVisible)
    assert "'a.yaml'" in second.create.banner.message.text()


def test_keep_mine_is_not_asked_again(app, paths):
    app.open(paths[0])
    app.drag((2, 2))
    paths[0].write_text(TYPED.replace("Typed", "Theirs"))
    app.wait_until(app.create.current.banner.isVisible)
    app.press_button(app.create.current.banner, "Keep mine")
    assert not app.document.changed_on_disk()
    app.key("Ctrl+Z", "Ctrl+S")
    assert load_room(paths[0]).name == "Typed"


def test_a_deleted_file_is_saved_from_its_banner(app, paths):
    app.open(paths[0])
    paths[0].unlink()
    banner = app.create.current.banner
    app.wait_until(banner.isVisible)
    assert banner.message.text() == "'a.yaml' was deleted or moved. Save to keep it."
    app.press_button(banner, "Save")
    assert load_room(paths[0]).name == "Typed"
    assert not banner.isVisible()
