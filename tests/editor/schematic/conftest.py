import pytest
from PySide6.QtGui import QGuiApplication

from tests.editor.schematic.builder import Builder


@pytest.fixture
def app(qtbot):
    builder = Builder(qtbot)
    yield builder
    builder.quit()
    # Offscreen, PySide crashes at exit if the clipboard still holds data of ours.
    QGuiApplication.clipboard().clear()
