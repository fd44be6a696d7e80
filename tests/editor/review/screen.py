"""The Review workspace of the real window, as a test reads and works it."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from editor.settings import Settings


def words(widget):
    return " | ".join(each.text() for each in widget.findChildren(QLabel) if each.isVisible())


class Screen:
    def __init__(self, launch, profile):
        Settings().put("review/profile", profile)
        self.app = app = launch()
        self.key, self.until, self.click = app.key, app.wait_until, app.click
        self.link, self.actions = app.window.link, app.window.commands
        self.until(lambda: self.link.opened)
        self.key("Ctrl+2")
        self.page = app.window.workspaces["review"]
        self.queue, self.desk, self.view = self.page.queue, self.page.desk, self.page.case_view
        self.box, self.stage, self.dossier = self.view.decision, self.view.stage, self.view.dossier

    @property
    def shown(self):
        case = self.desk.case
        return None if case is None or self.desk.is_loading else (case.level.id, case.revision)

    @property
    def listed(self):
        return [level.id for level in self.queue.model.levels]

    def shows(self, id, revision=1):
        self.until(lambda: self.shown == (id, revision))
        return self

    def says(self, text):
        self.until(lambda: text in words(self.page))

    def type(self, text):
        """Wherever the focus is."""
        for letter in text:
            QTest.keyClick(QApplication.activeWindow().windowHandle(), letter)

    def do(self, name):
        """By the action's key once it is enabled, or else as its menu would."""
        action = self.actions[f"review.{name}"]
        self.until(action.isEnabled)
        keys = self.actions.keys(f"review.{name}")
        self.key(keys[0]) if keys else action.trigger()

    def answer(self, name, text):
        self.do(name)
        self.app.dialog()
        self.type(text)
        self.key("Ctrl+Return")
        self.until(lambda: QApplication.activeModalWidget() is None)
        self.app.activate()

    def press(self, text):
        def found():
            buttons = self.page.findChildren(QPushButton)
            return [each for each in buttons if each.text() == text and each.isVisible()]

        self.until(found)
        self.app.qtbot.wait(10)
        self.click(found()[0])

    def filter(self, title):
        combo = self.queue.filters.view
        titles = (combo.itemText(n) for n in range(combo.count()))
        self.app.choose(combo, next(each for each in titles if each.startswith(title)))

    def click_cell(self, cell):
        canvas = self.stage.room_view.canvas
        self.app.qtbot.wait(10)
        self.click(canvas, canvas.camera.cell_rect(cell).center().toPoint())
