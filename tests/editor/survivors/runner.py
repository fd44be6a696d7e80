"""The Survivors workspace of the real window, as a test plays it."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from editor.profiles import open_profiles
from editor.widgets.play.session_page import Phase
from runtime.modes.survivors.rules import survivors_rules
from tests.editor.review.screen import words

Key = Qt.Key


def generous_rules():
    """Enemies come at once, and each leaves an echo and a level's worth of shards within reach."""
    rules = survivors_rules()
    return rules.changed(
        countdown=0,
        waves=rules.waves.changed(nearest=4, farthest=5),
        drops=rules.drops.changed(echo=100, shards=5, attraction=20, nuke=0),
    )


def endow(name, echoes, *upgrades):
    store = open_profiles()
    run = store.begin_survival(name)
    store.bank_echoes(run, echoes)
    store.cancel_survival(run)
    for upgrade in upgrades:
        store.buy_upgrade(name, upgrade)
    store.close()


class Runner:
    def __init__(self, app, rules=None):
        self.app, self.key, self.until = app, app.key, app.wait_until
        self.player, self.actions = app.window.player, app.window.commands
        self.key("Ctrl+4")
        self.page = app.window.workspaces["survivors"]
        self.tab, self.screen = self.page.play, self.page.play.run_page
        self.screen.advance(0)
        self.page.choices.keep_seed(True)
        if rules:
            self.page.choices.set_rules(rules)
        self.until(lambda: self.player.legacy)

    @property
    def run(self):
        return self.tab.outing.attempt.session.run

    def says(self, text):
        self.until(lambda: text in words(self.page))

    def start(self, *keys):
        self.key(*keys)
        self.until(lambda: self.screen.phase is Phase.PLAYING)

    def hold(self, key):
        QTest.keyPress(self.app.window.windowHandle(), key)

    def let_go(self, key):
        QTest.keyRelease(self.app.window.windowHandle(), key)

    def play_until(self, is_done):
        """Takes the first card of any reward screen on the way."""
        for _ in range(3000):
            if is_done():
                return
            self.key("1") if self.screen.phase is Phase.CHOOSING else self.screen.advance(5)
        raise AssertionError("the run never got there")

    def reach_a_reward(self):
        self.play_until(lambda: self.screen.phase is Phase.CHOOSING)
        return self.run.build.offer

    def quit(self):
        with self.app.answering("Quit"):
            self.key("Ctrl+L")
        self.until(lambda: self.tab.outing.standing)
