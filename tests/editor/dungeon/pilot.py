"""The Dungeon workspace of the real window, as a test flies and works it."""

from contextlib import contextmanager

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from editor.settings import Settings
from editor.widgets.play.session_page import RESULT_DELAY, Phase
from runtime.engine.numbers.units import CELL
from tests.editor.review.screen import words
from tests.review.bundles import proved
from tests.rooms import make_room, monster, open_map

Key = Qt.Key


def corridor(name, **foe):
    """Flying east passes the monster's place and ends on the exit."""
    rows = open_map(12, 3, spawn=(3, 1), exit=(11, 1))
    return proved(make_room(rows, {"foe": monster(life=1, **foe)}, [[("foe", 7, 1)]], name=name))


class Pilot:
    def __init__(self, launch, profile):
        Settings().put("review/profile", profile)
        self.app = app = launch()
        self.key, self.until, self.click = app.key, app.wait_until, app.click
        self.link, self.player = app.window.link, app.window.player
        self.key("Ctrl+3")
        self.page = app.window.workspaces["dungeon"]
        self.yard = self.page.portal.yard_view
        self.yard.advance(0)
        self.until(lambda: self.yard.yard and self.yard.is_saved)

    @property
    def run(self):
        return self.page.run_page

    @property
    def journey(self):
        return self.page.journey

    def says(self, text):
        self.until(lambda: text in words(self.page))

    @contextmanager
    def holding(self, key):
        QTest.keyPress(self.app.window.windowHandle(), key)
        yield
        QTest.keyRelease(self.app.window.windowHandle(), key)

    def fly(self, view, key, is_done):
        with self.holding(key):
            for _ in range(600):
                if is_done():
                    return
                view.advance(1)
        raise AssertionError("the ship never got there")

    def charge(self):
        self.fly(self.yard, Key.Key_J, lambda: self.yard.yard.session.goals)
        self.until(lambda: self.yard.is_saved)

    def start(self, allies=0):
        self.charge()
        self.key("Return")
        for _ in range(allies):
            self.app.press_button(self.page.lobby.seats, "Add an ally")
        self.set_off()

    def set_off(self):
        self.until(self.page.lobby.start.isEnabled)
        self.click(self.page.lobby.start)
        self.run.advance(0)

    def wait_at_the_door(self):
        self.until(lambda: self.run.phase is Phase.BRIEFING and self.journey.attempt)
        return self.journey.room

    def enter_room(self):
        room = self.wait_at_the_door()
        self.key("Return")
        assert self.run.phase is Phase.PLAYING
        return room

    def clear_room(self):
        """Shoots, sweeps up the reserved pickups on both sides, and takes the exit."""
        room, session = self.enter_room(), self.journey.attempt.session
        ship = session.world.players[0]
        self.fly(self.run, Key.Key_J, lambda: session.exit_open)
        self.fly(self.run, Key.Key_Left, lambda: ship.x < 2 * CELL)
        self.fly(self.run, Key.Key_Right, lambda: session.outcome)
        self.run.advance(RESULT_DELAY)
        return room

    def report(self, reason, comment):
        """Fills in the dialog that is coming up, and sends it."""
        dialog = self.app.dialog()
        choice = next(each for each in dialog.reasons.buttons() if each.text() == reason)
        self.click(choice, QPoint(8, choice.height() // 2))
        self.app.type(dialog.comment, comment)
        self.click(dialog.confirm)
        return dialog

    def after_the_dialog(self):
        self.until(lambda: QApplication.activeModalWidget() is None)
        self.app.activate()
