"""The playtest, driven by key and mouse events. The ship flies 5 cells a second: 0.25 a tick."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QWidget

from editor.widgets.common import column
from editor.widgets.play import PlayPage
from editor.widgets.play.session_page import RESULT_DELAY, Phase
from runtime import InputError, verify
from runtime.engine.controls import DASH, PRIMARY, SECONDARY, SHIELD
from runtime.engine.replay import Practice
from tests.rooms import duel, make_room, monster, open_map, place, plain_rules

Key, Mouse = Qt.Key, Qt.MouseButton
RULES = plain_rules()
TARGET = duel(life=10, map=open_map(exit=(8, 5)))
DEADLY = duel(attack=60, life=1000, range=8, weapons=[{"type": "laser", "cooldown": 0.5}])


@pytest.fixture
def page(qtbot):
    window, page = QWidget(), PlayPage()
    window.field = QLineEdit()
    window.setLayout(column(page, window.field))
    window.resize(800, 520)
    qtbot.addWidget(window)
    window.show()
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    page.advance(0)
    page.start(TARGET, None, RULES)
    yield page
    page.stop()


def focused():
    return QApplication.focusWidget()


def ship(page):
    return page.attempt.session.world.players[0]


def inputs(page):
    return [value for ticks, value in page.attempt.replay().inputs[0] for _ in range(ticks)]


def pixel(page, x, y):
    return page.view.scene.camera(page.rect()).to_screen(x, y).toPoint()


def texts(card):
    return [label.text() for label in card.findChildren(QLabel) if label.isVisibleTo(card)]


def clear(page):
    QTest.keyPress(page, Key.Key_J)
    page.advance(20)
    QTest.keyPress(page, Key.Key_D)
    page.advance(22 + RESULT_DELAY)


@pytest.mark.parametrize(
    ("keys", "end"),
    [
        ((Key.Key_Up, Key.Key_W, Key.Key_Z), (2.5, 4.5)),
        ((Key.Key_Left, Key.Key_A, Key.Key_Q), (1.5, 5.5)),
        ((Key.Key_Down, Key.Key_S), (2.5, 6.5)),
        ((Key.Key_Right, Key.Key_D), (3.5, 5.5)),
    ],
)
def test_arrows_wasd_and_zqsd_all_move_the_ship(page, keys, end):
    for key in keys:
        page.restart()
        QTest.keyPress(page, key)
        page.advance(4)
        QTest.keyRelease(page, key)
        page.advance(4)
        assert place(ship(page)) == end


def test_the_later_of_two_opposite_keys_wins_until_it_is_let_go(page):
    QTest.keyPress(page, Key.Key_D)
    QTest.keyPress(page, Key.Key_Left)
    page.advance(2)
    assert place(ship(page)) == (2.0, 5.5)
    QTest.keyRelease(page, Key.Key_Left)
    page.advance(4)
    assert place(ship(page)) == (3.0, 5.5)


@pytest.mark.parametrize(
    ("control", "bit"),
    [
        *[(key, PRIMARY) for key in (Mouse.LeftButton, Key.Key_J, Key.Key_X)],
        *[(key, SECONDARY) for key in (Mouse.RightButton, Key.Key_K, Key.Key_C)],
        *[(key, SHIELD) for key in (Key.Key_Space, Key.Key_L)],
        *[(key, DASH) for key in (Key.Key_Shift, Key.Key_V)],
        (Key.Key_D, 1),
    ],
)
def test_a_tap_between_two_ticks_counts_for_exactly_one(page, control, bit):
    (QTest.mouseClick if isinstance(control, Mouse) else QTest.keyClick)(page, control)
    page.advance(2)
    assert [value & 0xFF for value in inputs(page)] == [bit, 0]


def test_the_keyboard_aims_at_the_nearest_monster_until_the_mouse_moves(page):
    room = make_room(None, {"foe": monster()}, [[("foe", 9, 5), ("foe", 2, 8)]])
    page.start(room, None, RULES)
    QTest.mouseMove(page, QPoint(300, 300))
    page.advance(2)
    assert ship(page).facing == 256
    QTest.mouseMove(page, pixel(page, 2.5, 0.5))
    page.advance(1)
    assert ship(page).facing == pytest.approx(768, abs=1)
    assert page.view.scene.hud.keys[0] == "Left click"

    page.advance(61)
    QTest.keyClick(page, Key.Key_J)
    page.advance(1)
    assert ship(page).facing == 256


def test_a_clear_is_a_proof_that_enter_submits(page, qtbot):
    replays = []
    page.finished.connect(replays.append)
    clear(page)
    assert len(replays) == 1
    assert verify(TARGET, replays[0], RULES).valid
    card = page.result_card
    assert {"Room cleared", "0:02", "1 of 1", "The ship took no damage."} <= set(texts(card))

    page.set_submit_blocker("The exit is walled in.")
    assert not card.submit.isEnabled()
    assert "The exit is walled in." in texts(card)
    page.set_submit_blocker(None)
    with qtbot.waitSignal(page.submit_requested, timeout=0):
        QTest.keyClick(focused(), Key.Key_Return)


def test_a_death_names_the_killer_and_no_game_key_dismisses_it(page, qtbot):
    page.start(DEADLY, None, RULES)
    page.advance(100)
    card = page.result_card
    assert card.story.text() == "Killed by 'foe'. 1 monster was left in group 1."
    assert {"Ship destroyed", "0 of 1", "100"} <= set(texts(card))
    for key in (Key.Key_Space, Key.Key_J, Key.Key_X, Key.Key_K, Key.Key_Shift):
        QTest.keyClick(focused(), key)
    held = QKeyEvent(QEvent.Type.KeyPress, Key.Key_Return, Qt.KeyboardModifier(0), "", True)
    QApplication.sendEvent(focused(), held)
    QTest.mouseClick(page, Mouse.LeftButton, pos=QPoint(5, 5))
    assert page.phase is Phase.RESULT

    QTest.keyClick(focused(), Key.Key_Tab)
    assert focused() is card.back
    with qtbot.waitSignal(page.closed, timeout=0):
        QTest.keyClick(focused(), Key.Key_Return)


def test_a_held_arrow_does_not_move_through_the_answers_even_unflagged(page):
    clear(page)
    before = focused()
    for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress):
        event = QKeyEvent(kind, Key.Key_Right, Qt.KeyboardModifier(0))
        event.setTimestamp(5000)
        QApplication.sendEvent(focused(), event)
    assert focused() is before
    QTest.keyClick(focused(), Key.Key_Right)
    assert focused() is page.result_card.back


def test_running_out_of_time_says_what_was_left(page):
    page.start(TARGET, None, plain_rules(test={"time_limit": 2}))
    QTest.keyPress(page, Key.Key_J)
    page.advance(40 + RESULT_DELAY)
    assert page.result_card.title.text() == "Time ran out"
    assert page.result_card.story.text() == "Every group was beaten; only the exit was left."


@pytest.mark.parametrize("key", [Key.Key_Escape, Key.Key_P])
def test_pause_stops_time_and_the_same_key_resumes(page, key):
    QTest.keyClick(focused(), key)
    page.advance(5)
    assert page.pause_card.isVisible()
    assert page.attempt.session.world.tick == 0
    QTest.keyClick(focused(), key)
    page.advance(5)
    assert (page.attempt.session.world.tick, focused()) == (5, page)


def test_losing_focus_pauses_and_leaves_no_key_stuck(page):
    QTest.keyPress(page, Key.Key_D)
    QTest.mousePress(page, Mouse.LeftButton)
    page.window().field.setFocus()
    assert (page.phase, focused()) == (Phase.PAUSED, page.window().field)
    QTest.mouseClick(page.pause_card.resume, Mouse.LeftButton)
    page.advance(3)
    assert [value & 0xFF for value in inputs(page)] == [0, 0, 0]


@pytest.mark.parametrize("key", [Key.Key_R, Key.Key_F5])
def test_restart_is_a_new_attempt_with_a_fresh_seed(page, qtbot, key):
    page.start(TARGET, None, RULES, seed=-1)
    page.advance(9)
    with qtbot.assertNotEmitted(page.finished):
        QTest.keyClick(page, key)
    assert page.attempt.session.world.tick == 0
    assert page.attempt.seed != -1


def test_only_the_windows_chords_fire_during_play(page):
    fired = []
    for keys in ("S", "X", "Tab", "Shift+Z", "F5", "Ctrl+S"):
        action = QAction(page.window(), shortcut=keys)
        action.triggered.connect(lambda _, keys=keys: fired.append(keys))
        page.window().addAction(action)
    for key in (Key.Key_S, Key.Key_X, Key.Key_Tab, Key.Key_F5):
        QTest.keyClick(page, key)
    QTest.keyClick(page, Key.Key_Z, Qt.KeyboardModifier.ShiftModifier)
    QTest.keyClick(page, Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    assert (fired, focused()) == (["Ctrl+S"], page)


def test_practice_is_marked_slowed_and_never_called_a_proof(page):
    page.start(TARGET, None, RULES, Practice(speed=50))
    assert page.view.scene.hud.tags == ("PRACTICE 50%",)
    page.view.clock.blend = 0
    for _ in range(4):
        page.view.clock.elapse(0.125)
    assert page.attempt.session.world.tick == 5
    clear(page)
    assert not page.result_card.submit.isEnabled()
    page.set_submit_blocker(None)
    assert page.result_card.next_step.text() == "An earlier run still proves this version."


def test_a_room_with_no_spawn_is_refused_and_the_run_goes_on(page):
    attempt = page.attempt
    with pytest.raises(InputError, match="no spawn"):
        page.start(make_room(["..E"]), None, RULES)
    assert page.attempt is attempt


def test_real_time_plays_a_page_that_nobody_drives(qtbot):
    page = PlayPage()
    qtbot.addWidget(page)
    page.start(TARGET, None, RULES)
    qtbot.waitUntil(lambda: page.attempt.session.world.tick >= 2)
    page.stop()
    assert not page.view.clock.running
