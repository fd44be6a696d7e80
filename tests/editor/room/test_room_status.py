"""What the inspector and the status bar tell, on a small screen."""

from PySide6.QtWidgets import QLabel

from editor.folders import data_folder, workspace_path
from review import Role, create_queue, open_queue
from review.bundle import Bundle
from runtime import play
from runtime.formats.bestiary_yaml import presets
from tests.editor.difficulty.rooms import TRIVIAL
from tests.rooms import duel, make_room


def test_a_boss_fits_the_inspector_and_its_weapons_are_labelled(app):
    app.edit(make_room(monsters=dict(presets()), groups=[[("queen", 8, 5)]]))
    app.key("V")
    app.drag((8, 5))
    inspector = app.editor.inspector
    app.qtbot.wait(10)
    assert inspector.horizontalScrollBar().maximum() == 0
    captions = {each.text() for each in inspector.findChildren(QLabel) if each.isVisible()}
    assert {"Alive at once", "Cooldown", "Chance"} <= captions


def test_a_rename_that_hides_a_preset_says_so(app):
    app.edit(duel())
    app.key("V")
    app.drag((6, 5))
    section = app.editor.inspector.monsters
    for name, hides in (("drone", True), ("droid", False)):
        app.type(section.name, name)
        app.key("Return")
        assert section.hiding.isVisible() == hides
    assert "“drone”" in section.hiding.text()


def test_play_has_no_zoom_and_its_controls_stay_off_the_room_and_the_card(app):
    app.edit(duel())
    app.key("F5")
    view = app.bench.play.view
    camera = view.scene.camera(view.rect())
    assert not app.create.status.zoom.isVisible()
    assert view.scene.hud.shows_hints
    app.key("Esc")
    assert not view.scene.hud.shows_hints
    assert view.scene.camera(view.rect()) == camera
    app.bench.play.closed.emit()
    assert app.create.status.zoom.isVisible()


def test_the_status_bar_tells_a_submitted_version(launch):
    data_folder().mkdir(exist_ok=True)
    queue = create_queue(workspace_path(), allow_bot_proofs=True)
    queue.add_account("maker", Role.CREATOR)
    queue.add_account("judge", Role.MODERATOR)
    bundle = Bundle.of_room(TRIVIAL, play(TRIVIAL, "expert"))
    level = open_queue(workspace_path(), "maker").submit(bundle)
    app = launch()
    app.edit(TRIVIAL)
    status = app.create.status.standing
    app.wait_until(lambda: status.text() == "Submitted as revision 1: waiting for review")
    open_queue(workspace_path(), "judge").approve(level.id, 1)
    app.window.link.refresh()
    app.wait_until(lambda: status.text() == "Approved as revision 1")
    app.drag((5, 0))
    assert status.text().startswith("Not cleared yet")
