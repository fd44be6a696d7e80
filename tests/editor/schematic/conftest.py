import pytest

from tests.editor.schematic.builder import Builder


@pytest.fixture
def app(qtbot):
    builder = Builder(qtbot)
    yield builder
    builder.quit()
