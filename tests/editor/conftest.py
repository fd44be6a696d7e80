from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog

import sample_levels
from editor.jobs import stop_workers
from editor.theme import apply_theme
from editor.widgets.create import start_page
from tests.editor.driver import Driver


@pytest.fixture(scope="session", autouse=True)
def themed(qapp):
    """First, or a test that only paints would start a Qt that cannot show widgets."""
    apply_theme(qapp, "dark")
    yield
    stop_workers()


@pytest.fixture(scope="session", autouse=True)
def samples_drawn_once():
    """Hundreds of windows open on the same start page."""
    draw, drawn, samples = start_page._preview, {}, Path(sample_levels.__file__).parent

    def preview(path, size):
        if not path.is_relative_to(samples) or (path, size.width()) not in drawn:
            drawn[path, size.width()] = draw(path, size)
        return drawn[path, size.width()]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(start_page, "_preview", preview)
        yield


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
