import pytest

from review import Bundle
from review.records import Pin, PinKind
from tests.review.bundles import clear_of, small_room
from tests.rooms import make_room, monster, open_map


@pytest.fixture
def app(team, launch):
    """The creator, with a room open that has one resolved thread and three open ones."""
    room = small_room()
    team.creator.submit(Bundle.of_room(room, clear_of(room)))
    team.moderator.resolve(team.moderator.open_thread(1, 1, "Done with").id)
    team.moderator.open_thread(1, 1, "<b>Too open</b>", Pin(PinKind.CELL, (2, 1)))
    team.moderator.open_thread(1, 1, "Too near", Pin(PinKind.MONSTER, (4, 1)))
    team.moderator.open_thread(1, 1, "Unfair", Pin(PinKind.MOMENT, tick=0))
    app = launch()
    app.edit(room)
    app.wait_until(lambda: app.bench.pins.threads)
    return app


def marks(app):
    return [(n, thread.cell, thread.changed) for n, thread in app.bench.pins.open_threads]


def test_pins_follow_the_edit_and_its_undoing(app):
    pins, before = app.bench.pins, [(2, (2, 1), False), (3, (4, 1), False), (4, (1, 1), False)]
    assert marks(app) == before
    assert pins.list.topLevelItem(2).text(1) == "At 0:00 of the replay: Unfair"
    assert pins.talk.toPlainText() == "Moderator: <b>Too open</b>"
    rows = open_map(8, 3, spawn=(1, 1), exit=(6, 1))
    moved = make_room(rows, {"foe": monster(life=1)}, [[("foe", 5, 1)]], name="Corridor")
    app.document.edit("Move", lambda _: (moved, app.document.selection))
    app.wait_until(lambda: marks(app)[1] == (3, (5, 1), True))
    app.drag((2, 1))
    app.wait_until(lambda: marks(app)[0] == (2, (2, 1), True))
    assert pins.list.topLevelItem(0).text(2) == "Changed"
    app.key("Ctrl+Z", "Ctrl+Z")
    app.wait_until(lambda: marks(app) == before)


def test_a_reply_goes_to_its_thread_and_changes_no_state(app, team):
    pins = app.bench.pins
    assert "Type a reply" in pins.send.toolTip()
    app.type(pins.reply, "Not sent")
    app.click(pins.list.viewport(), pins.list.visualItemRect(pins.list.topLevelItem(1)).center())
    app.type(pins.reply, "Moved it")
    app.key("Return")
    app.wait_until(lambda: pins.talk.toPlainText().endswith("Creator: Moved it"))
    assert [len(thread.messages) for thread in team.queue.threads(1)[1:]] == [1, 2, 1]
    assert (pins.reply.text(), team.queue.level(1).open_threads) == ("", 3)
    pins.list.setCurrentItem(pins.list.topLevelItem(0))
    assert pins.reply.text() == "Not sent"


def test_the_list_leaves_with_the_last_thread_and_is_not_on_other_rooms(app, team):
    pins, pinned = app.bench.pins, app.create.current
    app.edit(small_room("Another"))
    assert not pins.threads and not pins.dock.isVisible()
    app.bench.show_tab(pinned)
    app.wait_until(pins.dock.isVisible)
    for thread in (2, 3, 4):
        team.moderator.resolve(thread)
    app.wait_until(lambda: not pins.dock.isVisible())
