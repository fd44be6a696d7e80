"""Draw a room, beat it, submit it, have it sent back, revise it, approve it."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from editor.folders import workspace_path
from editor.widgets.play.session_page import RESULT_DELAY
from editor.widgets.review.welcome import Welcome
from review import open_queue
from runtime.formats.room_yaml import load_room
from runtime.levels.hashing import gameplay_hash
from tests.rooms import duel, open_map


def beat_the_room(app):
    """Holds fire until the exit opens, then flies east into it."""
    app.key("F5")
    play, window = app.bench.play, app.window.windowHandle()
    assert play.isVisible()
    session = play.attempt.session
    for key, is_done in (
        (Qt.Key.Key_J, lambda: session.exit_open),
        (Qt.Key.Key_Right, lambda: False),
    ):
        QTest.keyPress(window, key)
        while session.outcome is None and not is_done():
            play.advance(1)
        QTest.keyRelease(window, key)
    play.advance(RESULT_DELAY)
    assert session.outcome == "cleared"


def submit_from_the_result(app):
    submit = app.bench.play.result_card.submit
    app.wait_until(submit.isEnabled)
    app.click(submit)
    dialog = app.dialog()
    app.wait_until(dialog.send.isEnabled)
    app.click(dialog.send)
    app.wait_until(lambda: dialog.submitted)
    level = dialog.submitted
    app.click(dialog.finish)
    app.activate()
    return level


def review_as_the_moderator(app, revision):
    app.click(app.window.rail["review"])
    view = app.window.workspaces["review"].case_view
    app.wait_until(lambda: view.case and view.case.revision == revision)
    assert not view.decision.approve.isEnabled()
    app.click(view.decision.switch)
    app.wait_until(view.decision.approve.isEnabled)
    return view


def test_from_a_blank_room_to_the_pool(app, save_as, tmp_path):
    welcome = app.create.start_page.findChild(Welcome)
    app.wait_until(welcome.isVisible)
    app.click(welcome.demo, welcome.demo.rect().topLeft() + welcome.demo.rect().center() / 8)
    app.press_button(welcome, "Create the profiles")
    app.wait_until(lambda: app.window.link.profile)

    app.press_button(app.create.start_page, "New room")
    dialog = app.dialog()
    app.type(dialog.name, "Gauntlet")
    app.type(dialog.sides[0], "14")
    app.type(dialog.sides[1], "9")
    app.click_item(dialog.galaxies, "Ember")
    app.click(dialog.confirm)
    app.activate()
    assert app.checked() == ["no-monsters"]

    app.drag((5, 1), (5, 2))
    app.click_item(app.editor.palette_panel.monsters, "drone")
    app.drag((8, 4))
    path = save_as(tmp_path / "gauntlet.room.yaml")
    app.key("Ctrl+S")
    saved = load_room(path)
    assert (saved.name, saved.background, saved.monster_count) == ("Gauntlet", "ember", 1)
    assert saved.map[1:5] == ("#....#.......#",) * 2 + ("#............#", "#.S........E.#")
    assert app.checked() == []
    assert not app.create.submit_button.isEnabled()
    assert "Not cleared yet" in app.create.submit_button.toolTip()

    beat_the_room(app)
    first = submit_from_the_result(app)
    assert (first.revision, first.state) == (1, "pending")

    view = review_as_the_moderator(app, 1)
    app.wait_until(lambda: view.stage.viewer.tick > 0)
    app.type(view.decision.comment, "Add a second drone")
    app.click(view.decision.request_changes)

    app.click(app.window.rail["create"])
    app.wait_until(lambda: "Add a second drone" in app.bench.answer.message.text())
    app.drag((9, 6))
    assert "void" in app.create.status.standing.text()
    beat_the_room(app)
    second = submit_from_the_result(app)
    assert (second.id, second.revision) == (first.id, 2)

    view = review_as_the_moderator(app, 2)
    app.click(view.decision.approve)
    queue = open_queue(workspace_path())
    app.wait_until(lambda: queue.pool().items)
    [entry] = queue.pool().items
    assert (entry.id, entry.revision, entry.gameplay_hash) == (first.id, 2, gameplay_hash(app.room))


def corridor():
    return duel(map=open_map(12, 11, exit=(10, 5)))


def test_an_edit_voids_the_proof_and_undo_brings_it_back(app):
    app.edit(corridor())
    beat_the_room(app)
    app.key("Esc")
    status, submit = app.create.status.standing, app.create.submit_button
    app.wait_until(submit.isEnabled)
    assert status.text().endswith("ready to submit")

    app.drag((4, 1))
    assert status.text().startswith("Proof void")
    assert not submit.isEnabled()

    app.key("Ctrl+Z")
    app.wait_until(submit.isEnabled)

    app.type(app.editor.inspector.room.name, "Only a new name")
    app.key("Return")
    assert app.room.name == "Only a new name"
    app.wait_until(submit.isEnabled)


def test_a_clear_outlasts_a_restart(launch):
    first = launch()
    first.edit(corridor())
    beat_the_room(first)
    first.window.close()

    second = launch()
    second.edit(corridor())
    second.wait_until(second.create.submit_button.isEnabled)
    second.key("F6")
    second.wait_until(lambda: second.bench.watching.viewer.tick > 0)


def test_a_clear_does_not_excuse_an_error(app):
    rows = open_map(12, 11, exit=(10, 5))
    app.edit(duel(map=["S" + rows[0][1:], *rows[1:]], at=(4, 0)))
    app.key("3")
    app.drag((10, 0))
    beat_the_room(app)
    assert app.checked() == ["many-spawns"]
    assert app.create.current.standing.proof is not None
    assert not app.bench.play.result_card.submit.isEnabled()
    assert "Fix 1 error before" in app.create.submit_button.toolTip()
