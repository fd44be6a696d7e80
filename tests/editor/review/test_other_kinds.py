"""Bosses and schematics, from their editors to approval."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from editor.documents.room_file import BossFile
from editor.documents.schematic_file import SchematicFile
from editor.widgets.play.session_page import RESULT_DELAY
from editor.widgets.review.stage.pins import block_pins
from editor.widgets.review.stage.stage import Scene
from review import Bundle, Kind
from review.records import Pin, PinKind
from runtime.levels.edit.values import with_value
from tests.review.bundles import bundle
from tests.review.kinds import put, small_boss, small_build, won


def submit(app):
    app.wait_until(app.window.commands["room.submit"].isEnabled)
    app.key("Ctrl+Return")
    dialog = app.dialog()
    app.wait_until(dialog.send.isEnabled)
    app.click(dialog.send)
    app.wait_until(lambda: dialog.submitted)
    level = dialog.submitted
    app.click(dialog.finish)
    app.activate()
    return level


def beat_the_boss(app, bench):
    app.key("F5")
    QTest.keyPress(app.window.windowHandle(), Qt.Key.Key_J)
    while bench.play.attempt.session.outcome is None:
        bench.play.advance(1)
    QTest.keyRelease(app.window.windowHandle(), Qt.Key.Key_J)
    bench.play.advance(RESULT_DELAY)


def test_a_boss_is_beaten_submitted_mended_and_approved(team, review):
    screen = review("Creator")
    app, status = screen.app, screen.app.create.status.standing
    screen.key("Ctrl+1")
    app.create.add_level(BossFile(small_boss()))
    bench = app.create.boss_bench
    app.checked()
    assert "Not beaten yet" in screen.actions["room.submit"].toolTip()
    beat_the_boss(app, bench)
    assert status.text().endswith("ready to submit")
    assert bench.play.result_card.default() is bench.play.result_card.submit
    assert submit(app).kind is Kind.BOSS
    screen.until(lambda: status.text() == "Submitted as revision 1: waiting for review")

    screen.link.switch_to("Moderator")
    screen.key("Ctrl+2")
    screen.shows(1).says("Proof verified. Beaten in")
    screen.says("1 attack cannot always be dodged.")
    attacks = screen.dossier.attacks
    assert [attacks.rows[0, a].text(1)[:5] for a in (0, 1)] == ["Dodge", "Needs"]
    screen.click(attacks.list.viewport(), attacks.list.visualItemRect(attacks.rows[0, 1]).center())
    screen.do("thread")
    screen.type("Too sudden")
    screen.press("Open the thread")
    screen.says("1. Attack 2 of phase 1")

    screen.link.switch_to("Creator")
    screen.key("Ctrl+1")
    screen.until(lambda: bench.pins.current and not bench.pins.visibleRegion().isEmpty())
    app.click(
        bench.pins.list.viewport(),
        bench.pins.list.visualItemRect(bench.pins.list.topLevelItem(0)).center(),
    )
    assert (bench.state.phase, bench.state.attack) == (0, 1)
    warning = ("phases", 0, "attacks", 1, "warning")
    app.document.edit("Warning", lambda boss: with_value(boss, warning, 2))
    screen.until(lambda: bench.pins.current.changed and status.text().startswith("Proof void"))
    beat_the_boss(app, bench)
    assert (submit(app).id, team.queue.level(1).revision) == (1, 2)

    screen.link.switch_to("Moderator")
    screen.key("Ctrl+2")
    screen.shows(1, 2).until(screen.stage.changes.words.count)
    assert screen.stage.changes.words.item(0).text() == "Opening, Jab: warning 0.1 to 2"
    screen.do("next_thread")
    screen.do("resolve")
    screen.do("approve")
    screen.says("It is live.")
    assert (team.queue.level(1).live_revision, team.pool()) == (2, [])


def test_a_schematic_is_submitted_pinned_compared_and_approved(team, review):
    screen = review("Creator")
    app = screen.app
    screen.key("Ctrl+1")
    app.create.add_level(SchematicFile(small_build()))
    app.checked()
    assert submit(app).kind is Kind.SCHEMATIC

    screen.link.switch_to("Moderator")
    screen.key("Ctrl+2")
    screen.shows(1).says("Schematic · 5×4×4 · 22 blocks · 0 chests")
    screen.says("No problems.")
    assert screen.stage.scene is Scene.ROOM and not screen.actions["review.play"].isEnabled()
    view = screen.stage.schematic_view
    screen.until(lambda: not view.canvas.is_drawing)
    screen.click(view.canvas, view.canvas.place_of((0.5, 3, 0.5)).toPoint())
    screen.key("Return")
    screen.type("Glass on top")
    screen.press("Open the thread")
    screen.says("1. Block 0,2,0")

    team.creator.submit(Bundle.of_schematic(put(small_build(), "glass", (0, 2, 0))), revises=1)
    screen.press("Show the latest")
    screen.shows(1, 2).says("This spot has changed since revision 1.")
    screen.until(lambda: view.diff)
    assert (view.diff.changed_count, view.diff.added_count) == (1, 0)
    screen.do("next_thread")
    assert (view.chosen, view.cut.value()) == ((0, 2, 0), 2)
    screen.do("resolve")
    screen.do("approve")
    screen.says("It is live.")
    assert (team.queue.level(1).live_revision, team.pool()) == (2, [])


def test_the_list_mixes_the_kinds_and_filters_by_one(team, review):
    for each in (Bundle.of_schematic(small_build()), won(), bundle()):
        team.creator.submit(each)
    team.moderator.open_thread(1, 1, "Here", Pin(PinKind.BLOCK, block=(0, 0, 0)))
    screen = review()
    for id, title in enumerate(("Schematic", "Arena", "Room"), 1):
        assert screen.shows(id).stage.tabs.tabText(Scene.ROOM) == title
        assert screen.dossier.attacks.isVisible() == (title == "Arena")
        assert screen.dossier.rating.isVisible() == (title == "Room")
        if id < 3:
            screen.do("next")
    screen.app.choose(screen.queue.filters.kind, "Boss")
    screen.until(lambda: screen.listed == [2])
    screen.until(lambda: screen.queue.filters.view.currentText() == "Pending (1)")


def test_each_copy_opens_in_its_own_editor_with_the_requests(team, review):
    for each in (won(), Bundle.of_schematic(small_build())):
        team.moderator.open_thread(team.creator.submit(each).id, 1, "All of it")
    team.moderator.open_thread(2, 1, "Here", Pin(PinKind.BLOCK, block=(0, 2, 0)))
    screen = review("Creator")
    create = screen.app.create
    for id, level in ((1, small_boss()), (2, small_build())):
        screen.key("Ctrl+2")
        screen.queue.show_level(id)
        screen.shows(id).do("revise")
        screen.until(lambda id=id: len(create.tabs) == id)
        assert create.current.document.level == level
    pins = create.benches["schematic"].pins
    screen.until(lambda: len(pins.open_threads) == 2)
    create.current.document.edit("Glass", lambda level: put(level, "glass", (0, 2, 0)))
    screen.until(lambda: block_pins(pins.threads) == [((0, 2, 0), "success", "2")])
