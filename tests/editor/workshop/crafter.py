"""A player at the workshop of the real window."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from editor.widgets.workshop.parts.tiles import drag_data
from tests.editor.driver import LEFT, NONE


class Crafter:
    def __init__(self, app, name):
        self.app, self.key, self.until = app, app.key, app.wait_until
        self.player = app.window.player
        self.until(lambda: app.window.link.opened)
        app.window.link.switch_to(name)
        app.key("Ctrl+5")
        self.workspace = app.window.workspaces["workshop"]
        self.until(lambda: self.workspace.page)

    @property
    def holdings(self):
        return self.player.holdings

    def item(self, uid):
        return next((item for item in self.holdings.items if item.uid == uid), None)

    def go(self, key):
        self.key(key)
        self.app.qtbot.wait(1)
        return self.workspace.page

    def click(self, uid, grid=None):
        grid = grid or self.workspace.page.grid
        self.app.click(grid.viewport(), self._spot(grid, uid))

    def double_click(self, uid):
        grid, window = self.workspace.page.grid, self.app.window
        spot = grid.viewport().mapTo(window, self._spot(grid, uid))
        QTest.mouseDClick(window.windowHandle(), LEFT, NONE, spot)

    def drop(self, uid, widget):
        """Whether it was taken. Without a screen, Qt cannot carry a drag itself."""
        data, spot, move = drag_data(self.item(uid)), QPointF(9, 9), Qt.MoveAction
        entering = QDragEnterEvent(spot, move, data, LEFT, NONE)
        QApplication.sendEvent(widget, entering)
        if entering.isAccepted():
            QApplication.sendEvent(widget, QDropEvent(spot, move, data, LEFT, NONE))
        return entering.isAccepted()

    def outcome(self):
        """The title and the story, once the suspense is cut short."""
        ceremony = self.workspace.page.ceremony
        self.until(lambda: ceremony.verdict and ceremony.hasFocus())
        if not ceremony.is_revealed:
            self.key("Space")
        assert ceremony.title.isVisible()
        return ceremony.title.text(), ceremony.story.text()

    def _spot(self, grid, uid):
        self.app.qtbot.wait(1)
        index = grid.rows.index(offered(grid).index(uid))
        grid.scrollTo(index)
        return grid.visualRect(index).center()


def offered(grid):
    return [item.uid for item in grid.items]
