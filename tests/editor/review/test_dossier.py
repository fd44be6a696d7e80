"""Threads, changes, flags, reports and removals."""

from PySide6.QtGui import qGray

from editor.widgets.review.stage.stage import Scene
from review import Role
from review.records import Pin, PinKind, Reason
from tests.editor.review.screen import words
from tests.review.bundles import bundle, proved, small_room
from tests.rooms import make_room, monster, open_map


def altered(wall=(3, 0), foe=(5, 2), life=2):
    rows = [list(line) for line in open_map(8, 3, spawn=(1, 1), exit=(6, 1))]
    rows[wall[1]][wall[0]] = "#"
    rows = ["".join(line) for line in rows]
    kinds = {"foe": monster(life=life, sprite="drone")}
    return proved(make_room(rows, kinds, [[("foe", *foe)]], name="Corridor"))


def test_threads_are_opened_on_a_moment_a_monster_and_a_cell(team, review):
    team.creator.submit(bundle())
    screen = review().shows(1)

    def send(text, count):
        screen.type(text)
        screen.key("Ctrl+Return")
        screen.until(lambda: len(screen.dossier.threads.cards) == count)

    screen.stage.viewer.seek(7)
    screen.stage.viewer.pause()
    screen.do("thread")
    send("Slow", 1)
    screen.do("room")
    screen.key("Left", "Return")  # The first arrow lands on the middle of the room.
    send("Weak", 2)
    screen.click_cell((2, 2))
    screen.do("thread")
    send("Cover", 3)
    moment, foe, cell = (thread.pin for thread in team.queue.threads(1))
    assert (moment.kind, moment.tick) == ("moment", 7)
    assert (foe, cell) == (Pin(PinKind.MONSTER, (4, 1), 0, 0), Pin(PinKind.CELL, (2, 2)))
    assert team.queue.level(1).state == "pending"
    assert "3 requested changes are still open" in screen.box.approve.toolTip()

    screen.click_cell((4, 1))
    assert screen.dossier.threads.cards[2].reply.isVisible()
    screen.do("previous_thread")
    assert (screen.stage.scene, screen.stage.viewer.tick) == (Scene.PROOF, 7)
    screen.do("request_changes")  # In a reply's box, that key only sends the reply.
    screen.key("Esc")
    assert not screen.box.why_not("request_changes")
    screen.do("request_changes")
    screen.until(lambda: team.queue.level(1).comment == "See the open threads.")


def test_a_resubmission_opens_on_its_changes_and_its_threads_are_settled(team, review):
    team.creator.submit(bundle())
    team.moderator.open_thread(1, 1, "A wall here", Pin(PinKind.CELL, (3, 0)))
    team.moderator.open_thread(1, 1, "And here", Pin(PinKind.CELL, (0, 2)))
    team.moderator.request_changes(1, 1, "See the pins")
    team.creator.submit(bundle(life=2), revises=1)
    team.creator.submit(altered(), revises=1)
    screen = review().shows(1, 3)
    changes, cards = screen.stage.changes, screen.dossier.threads.cards

    def lines():
        screen.until(lambda: changes.diff)
        return [changes.words.item(n).text() for n in range(changes.words.count())]

    # Nobody decided on revision 2, so comparing with it would hide a change.
    assert (screen.stage.scene, changes.base.currentData()) == (Scene.CHANGES, 1)
    wall, life, move = lines()
    assert (wall, life) == ("1 wall added", "foe: life 1 to 2")
    assert move.endswith("moved from 4, 1 to 5, 2")
    screen.app.choose(changes.base, "Rev. 2 · Withdrawn")
    assert lines() == [wall, move]

    canvas = screen.stage.room_view.canvas

    def lightness():
        middle = canvas.camera.cell_rect((3, 0)).center().toPoint()
        return qGray(canvas.grab().toImage().pixel(middle))

    marked = lightness()
    screen.do("room")
    assert marked > lightness() + 60

    assert "has changed since revision 1" in words(cards[1])
    assert "has not changed since revision 1" in words(cards[2])
    screen.press("Rev. 1")
    screen.shows(1, 1).press("Show the latest")
    screen.shows(1, 3).do("resolve")
    screen.until(cards[2].reply.hasFocus)
    screen.type("Fine as it is")
    screen.do("resolve")
    screen.until(screen.box.approve.isEnabled)
    assert team.queue.threads(1)[1].messages[-1].comment == "Fine as it is"


def test_flags_and_notes_are_for_moderators_alone(team, review):
    team.creator.submit(bundle())
    screen = review().shows(1)
    screen.answer("flag", "Too like another")
    screen.answer("note", "Third try")
    screen.says("Too like another")
    screen.says("Third try")

    screen.link.switch_to("Creator")
    screen.until(lambda: screen.shown and not screen.desk.case.flags)
    assert [each.action for each in screen.desk.case.log] == ["submit"]
    assert "Third try" not in words(screen.page)

    screen.link.switch_to("Moderator")
    screen.says("Too like another")
    screen.key("Ctrl+Tab", "Ctrl+Shift+Tab", "Tab", "Space")
    screen.until(lambda: team.queue.flags(1)[0].cleared)


def test_reports_are_mapped_watched_and_closed_and_the_room_suspended(team, review):
    team.publish()
    for n, (reason, cell) in enumerate([("too_hard", (4, 1))] * 2 + [("blocking", (6, 1))]):
        player = team.join(f"P{n}", Role.PLAYER)
        player.report(1, Reason(reason), f"Said {n}", cell=cell, replay=bundle().proof)
    screen = review()
    screen.says("Nothing is waiting")
    screen.filter("With open reports")
    map = screen.shows(1).stage.room_view
    screen.until(lambda: map.spots)
    assert map.isVisible()
    assert {spot.cell: spot.count for spot in map.spots} == {(4, 1): 2, (6, 1): 1}

    screen.press("Show")
    screen.says("Said 1")
    assert [spot.cell for spot in map.spots] == [(4, 1)]
    screen.press("Watch")
    screen.says("the run that P0 reported, not the proof")
    screen.press("Dismiss")
    screen.says("Dismissed: 1")
    screen.press("Uphold all")
    screen.says("Upheld: 1")
    assert [each.state for each in team.queue.reports(1).items].count("open") == 1

    screen.answer("suspend", "Stuck")
    screen.says(" suspended this level. It is out of play.\nStuck")
    assert team.pool() == []
    screen.answer("restore", "")
    assert len(team.pool()) == 1


def test_an_admin_mutes_the_author_and_removes_a_text(team, review):
    team.creator.submit(proved(small_room("Rude name")))
    team.join("Admin", Role.ADMIN)
    screen = review("Admin").shows(1)
    screen.answer("mute", "Spam")
    screen.says("Creator (muted)")
    screen.do("remove")
    dialog = screen.app.dialog()
    assert not dialog.confirm.isEnabled()
    screen.type("rude")
    screen.app.click_item(dialog.items, "Rude name")
    screen.click(dialog.confirm)
    screen.until(lambda: screen.view.title.text() == "[removed]")
    assert team.queue.account("Creator").muted
