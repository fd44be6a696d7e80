import pytest
from PySide6.QtWidgets import QApplication, QWidget

from editor import jobs
from editor.actions import Actions
from editor.folders import workspace_path
from editor.queue_link import QueueLink
from editor.settings import Settings
from editor.widgets.common import column
from tests.editor.review.screen import Screen
from tests.review.bundles import Team


@pytest.fixture(scope="session", autouse=True)
def workers_end_with_the_tests():
    yield
    jobs.stop_workers()


@pytest.fixture
def team():
    """The user's own workspace, as another program sees it."""
    return Team(workspace_path())


@pytest.fixture
def start(qtbot):
    """Opens a bare window with a link. Call it again for a restart."""
    windows = []

    def start(profile=None):
        window = QWidget()
        qtbot.addWidget(window, before_close_func=lambda closing: closing.link.close())
        window.setLayout(column())
        window.resize(1300, 660)
        settings = Settings()
        window.commands = Actions(window, settings)
        window.link = link = QueueLink(window, settings)
        windows.append(window)
        if profile:
            link.switch_to(profile)
        link.open()
        qtbot.waitUntil(lambda: link.opened)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    return start


@pytest.fixture
def until(qtbot):
    """Patient, since the first job of a run must start a worker process."""
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=30_000)


@pytest.fixture
def review(launch, monkeypatch):
    """Opens Review as a profile. The bots do not start, and no click is a double one."""
    monkeypatch.setattr("editor.widgets.difficulty.summary._DELAY_MS", 600_000)
    monkeypatch.setattr(QApplication, "doubleClickInterval", lambda: 0)
    return lambda profile="Moderator": Screen(launch, profile)
