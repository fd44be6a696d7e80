from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from editor.widgets.play.session_page import RESULT_DELAY
from runtime.engine.replay import Practice
from tests.rooms import make_room, monster, open_map, place

ROOM = make_room(
    open_map(12, 11, exit=(10, 5), walls=[(4, 2)]),
    {"foe": monster()},
    [[("foe", 6, 8)], [("foe", 8, 5)]],
)


def set_up(app, room=ROOM):
    app.edit(room)
    app.key("Shift+F5")
    return app.dialog()


def test_from_a_group_and_a_picked_cell_slowed_and_invulnerable(launch):
    app = launch()
    dialog, brush = set_up(app), app.editor.state.tool
    app.choose(dialog.group, "Group 2")
    app.choose(dialog.speed, "50%")
    app.click(dialog.invulnerable, QPoint(8, dialog.invulnerable.height() // 2))
    app.click(dialog.pick)
    app.activate()
    app.drag((4, 2))  # A wall, so it goes on waiting.
    app.drag((5, 5))
    app.click(app.dialog().confirm)
    play = app.bench.play
    chosen = Practice(first_group=1, start=(5, 5), invulnerable=True, speed=50)
    assert (play.attempt.practice, play.view.clock.speed) == (chosen, 0.5)
    assert place(play.attempt.session.world.players[0]) == (5.5, 5.5)
    assert (app.room, app.editor.state.tool) == (ROOM, brush)
    app.activate()
    app.bench.edit()
    app.key("Shift+F5")
    assert app.dialog().practice == chosen
    app.key("Esc")
    app.window.close()
    assert set_up(launch()).practice == Practice(invulnerable=True, speed=50)


def test_with_no_spawn_it_needs_a_cell_and_escape_goes_back(app):
    dialog = set_up(app, make_room(["....E"]))
    assert not dialog.confirm.isEnabled()
    app.click(dialog.pick)
    app.activate()
    app.key("Esc")
    app.click(app.dialog().pick)
    app.activate()
    app.drag((1, 0))
    app.click(app.dialog().confirm)
    assert app.bench.play.isVisible()


def test_a_clear_in_practice_is_no_proof_even_with_no_help(app):
    app.click(set_up(app).confirm)
    app.activate()
    play, window = app.bench.play, app.window.windowHandle()
    play.resume()
    session = play.attempt.session
    for key, stops_at_exit in ((Qt.Key.Key_J, True), (Qt.Key.Key_Right, False)):
        QTest.keyPress(window, key)
        while session.outcome is None and not (stops_at_exit and session.exit_open):
            play.advance(1)
        QTest.keyRelease(window, key)
    play.advance(RESULT_DELAY)
    assert (session.outcome, play.attempt.practice) == ("cleared", Practice())
    assert app.checked() == []
    assert not play.result_card.submit.isEnabled()
    assert not app.create.submit_button.isEnabled()
    assert app.create.current.standing.proof is None
