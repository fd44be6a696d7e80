from editor.documents.room_file import RoomFile
from runtime.levels.edit.tiles import blank_room
from tests.editor.schematic.builder import build


def menus(app):
    """The entries of each menu that shows."""
    shown = {each.text(): each.menu() for each in app.window.menus.actions() if each.isVisible()}
    for menu in shown.values():
        menu.aboutToShow.emit()
    return {title: {each.text() for each in menu.actions()} for title, menu in shown.items()}


def test_the_menus_follow_the_kind_of_level_in_front(app):
    app.key("Ctrl+T")
    assert list(menus(app)) == ["File", "Edit", "Tools", "View", "Go"]
    app.edit(build((2, 1, 1)))
    shown = menus(app)
    assert list(shown) == ["File", "Edit", "Tools", "Schematic", "View", "Go"]
    assert {"Submit…", "Resize…"} <= shown["Schematic"]
    assert "Line" in shown["Tools"] and "Place monsters" not in shown["Tools"]
    assert "Patrol paths" not in shown["View"]
    app.run("file.new_boss")
    shown = menus(app)
    assert list(shown) == ["File", "Edit", "Tools", "Boss", "View", "Go"]
    assert {"Test", "Watch the proof", "Submit…"} <= shown["Boss"]
    app.create.add_level(RoomFile(blank_room(12, 12, "Hall", "void")))
    shown = menus(app)
    assert list(shown) == ["File", "Edit", "Tools", "Room", "View", "Go"]
    assert "Place monsters" in shown["Tools"] and "Line" not in shown["Tools"]
