"""Uses the real window as a person would: every event goes through the window system."""

from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QMessageBox

from editor.documents.room_file import RoomFile
from editor.settings import Settings
from editor.widgets.window import MainWindow

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
NONE, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier
CTRL, ALT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier
PATIENCE = 60_000


class Driver:
    def __init__(self, qtbot, files=()):
        self.qtbot = qtbot
        self.window = MainWindow(Settings())
        self.window.setWindowState(Qt.WindowState.WindowNoState)
        self.window.resize(1366, 740)
        self.window.show()
        self.activate()
        self.window.start([Path(file) for file in files])
        self.create = self.window.create_workspace

    def quit(self):
        """Closes without saving, whatever is open."""
        while (dialog := QApplication.activeModalWidget()) is not None:
            dialog.done(0)
        for tab in self.create.tabs:
            tab.document.undo_stack.setClean()
        self.window.close()
        self.window.deleteLater()
        self.qtbot.wait(1)

    def activate(self, window=None):
        window = window or self.window
        window.activateWindow()
        self.wait_until(lambda: QApplication.activeWindow() is window)

    def wait_until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    @property
    def bench(self):
        return self.create.bench

    @property
    def editor(self):
        return self.bench.editor

    @property
    def document(self):
        return self.create.current.document

    @property
    def room(self):
        return self.document.room

    def edit(self, room):
        self.create.add_level(RoomFile(room))
        self.qtbot.wait(10)

    def open(self, path):
        self.create.files.open(Path(path))
        self.wait_until(lambda: self.create.current and self.document.path == Path(path))
        self.qtbot.wait(1)

    def checked(self):
        """The names of the problems, once the checks have caught up."""
        self.wait_until(lambda: self.create.current.standing.is_checked)
        return [problem.check for problem in self.create.current.standing.problems]

    def key(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            window = (QApplication.activeWindow() or self.window).windowHandle()
            QTest.keyClick(window, combination.key(), combination.keyboardModifiers())

    def type(self, widget, text):
        """Replaces a field's text."""
        self.click(widget, QPoint(12, widget.height() // 2))
        self.key("Ctrl+A")
        assert widget.hasFocus()
        QTest.keyClicks(QApplication.focusWidget(), text)

    def choose(self, combo, title):
        combo.showPopup()
        view = combo.view()
        view.setCurrentIndex(view.model().index(combo.findText(title), 0))
        QTest.keyClick(view, Qt.Key.Key_Return)
        self.activate(combo.window())

    def click(self, widget, point=None, button=LEFT, modifiers=NONE):
        self.qtbot.wait(1)
        self._scroll_to(widget)
        assert widget.isVisible()
        point = widget.rect().center() if point is None else point
        top = widget.window()
        QTest.mouseClick(top.windowHandle(), button, modifiers, widget.mapTo(top, point))

    def click_item(self, view, text):
        item = view.findItems(text, Qt.MatchFlag.MatchContains)[0]
        view.scrollToItem(item)
        self.click(view.viewport(), view.visualItemRect(item).center())

    def press_button(self, parent, text):
        buttons = parent.findChildren(QAbstractButton)
        self.click(next(b for b in buttons if b.text().startswith(text) and b.isVisible()))

    def hover(self, cell):
        QApplication.processEvents()  # A pending layout would move the cell.
        QTest.mouseMove(self.window.windowHandle(), self._spot(cell))

    def press(self, cell, button=LEFT, modifiers=NONE):
        self.hover(cell)
        QTest.mousePress(self.window.windowHandle(), button, modifiers, self._spot(cell))

    def release(self, cell, button=LEFT, modifiers=NONE):
        self.hover(cell)
        QTest.mouseRelease(self.window.windowHandle(), button, modifiers, self._spot(cell))

    def drag(self, start, end=None, button=LEFT, modifiers=NONE):
        """With no end, a click on a cell."""
        self.press(start, button, modifiers)
        self.release(end or start, button, modifiers)

    def dialog(self):
        self.wait_until(QApplication.activeModalWidget)
        self.activate(QApplication.activeModalWidget())
        return QApplication.activeModalWidget()

    def read_and_close_message(self):
        box = self.dialog()
        text = box.text()
        self.press_button(box, "Close")
        self.activate()
        return text

    @contextmanager
    def answering(self, answer):
        """Answers the question that the block brings up, and gives its text."""
        asked = []

        def reply():
            box = QApplication.activeModalWidget()
            if isinstance(box, QMessageBox) and not asked:
                asked.append(box.text())
                next(b for b in box.buttons() if b.text().startswith(answer)).click()

        timer = QTimer(interval=5)
        timer.timeout.connect(reply)
        timer.start()
        yield asked
        timer.stop()
        assert asked, "no question was asked"
        if self.window.isVisible() and QApplication.activeModalWidget() is None:
            self.activate()

    def _spot(self, cell):
        canvas = self.editor.canvas
        return canvas.mapTo(self.window, canvas.camera.cell_rect(cell).center().toPoint())

    def _scroll_to(self, widget):
        parent = widget.parentWidget()
        while parent is not None:
            if hasattr(parent, "ensureWidgetVisible"):
                parent.ensureWidgetVisible(widget)
            parent = parent.parentWidget()
