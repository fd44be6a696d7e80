"""The boss editor alone in a window, with a plain undo list for a document."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMainWindow

from editor.actions import Actions
from editor.settings import Settings
from editor.widgets.boss.editor import BossEditor
from editor.widgets.boss.state import BossState
from runtime.errors import InputError
from runtime.formats.boss_yaml import parse_boss
from runtime.formats.ruleset_yaml import standard_ruleset
from tests.editor.driver import LEFT, NONE, Driver


class Designer(Driver):
    def __init__(self, qtbot, text):
        self.qtbot = qtbot
        self.steps, self.refusals = [], []
        self.window = QMainWindow()
        self.state = BossState(self.window, parse_boss(text.encode()), standard_ruleset())
        self.state.edit_requested.connect(self._apply)
        self.actions = Actions(self.window, Settings())
        self.window.setCentralWidget(BossEditor(self.state, self.actions, Settings(), lambda: None))
        self.actions.set_workspace("create")
        self.window.resize(1310, 700)
        self.window.show()
        self.activate()

    def quit(self):
        self.window.close()
        self.window.deleteLater()
        self.qtbot.wait(1)

    @property
    def editor(self):
        return self.window.centralWidget()

    @property
    def boss(self):
        return self.state.boss

    @property
    def attack(self):
        return self.boss.phases[self.state.phase].attacks[self.state.attack]

    @property
    def form(self):
        return self.editor.inspector.page.form

    def pick(self, *path):
        outline = self.editor.outline
        self.click(
            outline.tree.viewport(), outline.tree.visualItemRect(outline.items[path]).center()
        )

    def pull(self, field, to, modifiers=NONE, let_go=True):
        """Drags a handle to a place, in cells, by way of a few others."""
        QApplication.processEvents()
        at = next(h.at for h in self.editor.grab_tool.handles() if h.field == field)
        start, end, window = (
            self._pixel(at.x(), at.y()),
            self._pixel(*to),
            self.window.windowHandle(),
        )
        QTest.mouseMove(window, start + QPoint(30, 30))
        QTest.mouseMove(window, start)
        QTest.mousePress(window, LEFT, modifiers, start)
        for part in (0.3, 0.6, 1):
            QTest.mouseMove(window, start + (end - start) * part)
        if let_go:
            QTest.mouseRelease(window, LEFT, modifiers, end)

    def _pixel(self, x, y):
        canvas = self.editor.canvas
        return canvas.mapTo(self.window, canvas.camera.to_screen(x, y).toPoint())

    def _apply(self, title, change, merge):
        try:
            boss = change(self.boss)
        except InputError as error:
            self.refusals.append(str(error))
            return
        if boss != self.boss:
            if merge is None or not self.steps or self.steps[-1][1] != merge:
                self.steps.append((title, merge))
            self.state.show(boss, {}, self.state.ruleset)
