import pytest
from PySide6.QtWidgets import QFileDialog

from editor.jobs import stop_workers
from editor.theme import apply_theme
from tests.editor.driver import Driver


@pytest.fixture(scope="session", autouse=True)
def themed(qapp):
    """First, or a test that only paints would start a Qt that cannot show widgets."""
    apply_theme(qapp, "dark")
    yield
    stop_workers()


@pytest.fixture
def launch(qtbot):
    """Starts the application's window, as often as a test wants."""
    drivers = []

    def start(*files):
        drivers.append(Driver(qtbot, files))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.quit()


@pytest.fixture
def app(launch):
    return launch()


@pytest.fixture
def save_as(monkeypatch):
    """Stands in for the system's file dialog."""

    def answer(path):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
        return path

    return answer
