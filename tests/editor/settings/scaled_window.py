"""Opens a room on whatever screen the environment describes, and prints what it measures."""

import json
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from editor.documents.room_file import RoomFile
from editor.jobs import stop_workers
from editor.settings import Settings
from editor.theme import apply_theme
from editor.translations import install_language
from editor.widgets.window import MainWindow
from tests.rooms import duel


def steepest_edge(image):
    """The largest step in lightness between two pixels side by side."""
    rows = (
        [image.pixelColor(x, y).lightness() for x in range(image.width())]
        for y in range(image.height())
    )
    return max(abs(a - b) for row in rows for a, b in pairwise(row))


if __name__ == "__main__":
    install_language()
    app = QApplication([])
    apply_theme(app, "dark")
    window = MainWindow(Settings())
    window.show()
    window.show_workspace("review")
    window.create_workspace.add_level(RoomFile(duel()))
    app.processEvents()
    window.layout().activate()
    tool = window.commands.tool_button("view.grid")
    tool.setCheckable(False)
    drawn = tool.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    smooth = Qt.TransformationMode.SmoothTransformation
    enlarged = drawn.scaled(drawn.size() / 2, mode=smooth).scaled(drawn.size(), mode=smooth)
    measures = {
        "ratio": window.devicePixelRatio(),
        "size": window.size().toTuple(),
        "edge": steepest_edge(drawn),
        "enlarged_edge": steepest_edge(enlarged),
    }
    print(json.dumps(measures))
    window.close()
    stop_workers()
