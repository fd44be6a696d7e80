from io import BytesIO

import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QMessageBox, QPushButton

from editor.painting.play.gif import Pace, replay_gif
from editor.settings import Settings
from editor.widgets.play import ReplayViewer
from editor.widgets.play import viewer as viewer_module
from runtime.engine.bots import Skill
from runtime.modes.dungeon.attempt import Attempt
from tests.rooms import EAST, FIRE, make_room, monster, open_map, plain_rules

Key = Qt.Key
RULES = plain_rules()
ROOM = make_room(
    open_map(exit=(8, 5)),
    {
        "dummy": monster(life=10),
        "gunner": monster(life=10, attack=7, range=8, weapons=[{"type": "laser", "cooldown": 5}]),
    },
    [[("dummy", 6, 5)], [("gunner", 6, 5)]],
)


def record():
    """Kills one group, waits to be shot twice by the next, kills it, and flies 5.5 cells east."""
    attempt = Attempt(ROOM, RULES)
    hashes = [attempt.session.state_hash()]
    for controls in [FIRE] + [0] * 129 + [FIRE] + [0] * 7 + [EAST] * 22:
        attempt.step([controls])
        hashes.append(attempt.session.state_hash())
    return attempt, hashes


ATTEMPT, HASHES = record()
REPLAY = ATTEMPT.replay()


@pytest.fixture
def viewer(qtbot):
    viewer = ReplayViewer()
    qtbot.addWidget(viewer)
    viewer.resize(420, 300)
    viewer.show()
    viewer.load(ROOM, REPLAY, None, RULES, autoplay=False)
    return viewer


def test_seeking_in_any_order_shows_the_state_of_the_live_run(viewer):
    moves = []
    viewer.moved.connect(moves.append)
    ticks = [150, 3, 101, 100, 99, 160, 0, 26]
    for tick in ticks:
        viewer.seek(tick)
        assert viewer.view.scene.session.state_hash() == HASHES[tick]
    assert moves == ticks


def test_a_seek_beyond_the_index_lands_later_without_holding_the_window(viewer, qtbot, monkeypatch):
    monkeypatch.setattr(viewer_module, "_SEEK_PATIENCE", 0)
    viewer.seek(150)
    assert (viewer.tick, viewer.reel.tick, viewer.time.text()) == (150, 0, "Seeking…")
    qtbot.waitUntil(lambda: viewer.reel.tick == 150)
    assert viewer.time.text() == "0:07.50 / 0:08.00"


def test_keys_step_leap_and_change_speed(viewer):
    for key, tick in (
        (Key.Key_End, 160),
        (Key.Key_Left, 159),
        (Key.Key_Home, 0),
        (Key.Key_Right, 1),
    ):
        QTest.keyClick(viewer, key)
        assert viewer.tick == tick
    QTest.keyClick(viewer, Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    assert viewer.tick == 101
    QTest.keyClick(viewer, Key.Key_Up)
    assert viewer.tick == viewer.reel.groups[1].tick
    QTest.keyClicks(viewer, "+++++")
    assert viewer.view.clock.speed == 16
    QTest.keyClicks(viewer, "-------")
    assert viewer.view.clock.speed == 0.25


def test_it_plays_to_the_end_then_from_the_start_and_pauses_when_hidden(viewer, qtbot):
    viewer.seek(150)
    QTest.keyClicks(viewer, "++++ ")
    qtbot.waitUntil(lambda: not viewer.playing)
    assert viewer.tick == 160
    QTest.mouseClick(viewer.play_button, Qt.MouseButton.LeftButton)
    assert (viewer.playing, viewer.tick) == (True, 0)
    viewer.hide()
    assert not viewer.view.clock.running


def test_autoplay_waits_until_the_viewer_is_shown(viewer):
    viewer.hide()
    viewer.load(ROOM, REPLAY, None, RULES)
    assert not viewer.playing
    viewer.show()
    assert viewer.playing


def test_the_timeline_scrubs_and_marks_groups_hits_and_the_ending(viewer, qtbot):
    qtbot.waitUntil(lambda: viewer.reel.is_indexed)
    timeline, reel = viewer.timeline, viewer.reel
    assert [group.index for group in reel.groups] == [0, 1]
    (first, lost), (second, _) = reel.hits
    assert (second - first, lost) == (100, 7000)
    assert "Damage taken: 7" in timeline.describe(timeline.x_of(second))
    assert "Room cleared" in timeline.describe(timeline.width())
    assert not viewer.note.isVisible()

    viewer.play()
    QTest.mousePress(timeline, Qt.MouseButton.LeftButton, pos=QPoint(round(timeline.x_of(80)), 20))
    assert (viewer.tick, viewer.playing) == (80, False)
    QTest.mouseRelease(timeline, Qt.MouseButton.LeftButton)
    assert viewer.playing


def test_a_bot_is_named_even_in_the_smallest_viewer(viewer):
    assert viewer.pilot.text() == ""
    viewer.load(ROOM, ATTEMPT.replay(Skill.EXPERT), None, RULES)
    assert viewer.pilot.text() == "Bot pilot (expert)"
    assert viewer.view.scene.hud.tags == ("BOT",)
    assert viewer.minimumSizeHint().width() <= 420


def test_it_says_where_other_rules_make_playback_diverge(viewer, qtbot):
    viewer.load(ROOM, REPLAY, None, plain_rules(weapons={"laser": {"power": 2}}), autoplay=False)
    qtbot.waitUntil(viewer.note.isVisible)
    assert "parts from the recording by 0:05" in viewer.note.message.text()


def test_a_replay_that_does_not_fit_the_room_gets_a_message(viewer):
    viewer.load(make_room(["..E"]), REPLAY)
    assert "no spawn" in viewer.notice.message.text()
    QTest.keyClick(viewer, Key.Key_Space)
    assert not viewer.playing

    viewer.load(make_room(), REPLAY)
    assert "another room" in viewer.notice.message.text()
    assert not viewer.view.isVisible()
    QTest.mouseClick(viewer.anyway, Qt.MouseButton.LeftButton)
    assert viewer.view.isVisible()
    assert viewer.playing


def export(viewer, path):
    menu = viewer.gif.menu()
    menu.aboutToShow.emit()
    menu.actions()[0].trigger()
    dialog = viewer.findChild(QFileDialog)
    dialog.fileSelected.emit(str(path))
    dialog.close()


@pytest.fixture
def short(viewer):
    attempt = Attempt(ROOM, RULES)
    for _ in range(6):
        attempt.step([EAST])
    viewer.load(ROOM, attempt.replay(), None, RULES, autoplay=False)
    return viewer


def test_the_button_saves_a_gif(short, qtbot, tmp_path):
    with qtbot.waitSignal(short.gif.saved):
        export(short, tmp_path / "run.gif")
    with Image.open(tmp_path / "run.gif") as gif:
        assert (gif.format, gif.width, gif.n_frames, gif.info["duration"]) == ("GIF", 640, 7, 50)
    assert "run.gif" in short.note.message.text()
    assert Settings().folder() == tmp_path


def test_a_gif_that_cannot_be_written_says_why(short, qtbot, tmp_path):
    export(short, tmp_path / "missing" / "run.gif")
    qtbot.waitUntil(lambda: short.findChild(QMessageBox) is not None)
    assert "no such file or folder" in short.findChild(QMessageBox).text()


def test_cancelling_a_gif_leaves_the_old_file(viewer, qtbot, tmp_path):
    path = tmp_path / "run.gif"
    path.write_bytes(b"old")
    export(viewer, path)
    QTest.mouseClick(viewer.gif.progress.findChild(QPushButton), Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: viewer.gif.progress is None)
    assert path.read_bytes() == b"old"


def test_a_gif_of_a_stretch_holds_its_last_frame(qapp):
    with Image.open(BytesIO(replay_gif(ROOM, REPLAY, None, RULES, start=156, width=200))) as gif:
        gif.seek(4)
        assert (gif.n_frames, gif.info["duration"]) == (5, 1200)


@pytest.mark.parametrize(("ticks", "speed"), [(600, 1), (1200, 1), (1201, 2), (9600, 8)])
def test_a_gif_is_sped_up_to_last_a_minute_at_most(ticks, speed):
    assert Pace.for_length(ticks).speed == speed
