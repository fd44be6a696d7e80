import pytest

from editor.queue_link import QueueLink
from editor.settings import Settings
from editor.widgets.survivors.design.choices import RunChoices


@pytest.fixture
def settle(qtbot):
    return lambda choices: qtbot.waitUntil(lambda: not choices.why_not_ready(), timeout=60_000)


@pytest.fixture
def start(settle):
    """The choices as a new start of the application finds them."""
    links = []

    def started():
        links.append(link := QueueLink(None, Settings()))
        link.open()
        settle(choices := RunChoices(link, link))
        return choices

    yield started
    for link in links:
        link.close()
        link.deleteLater()


@pytest.fixture
def choices(start):
    return start()


@pytest.fixture
def show(qtbot):
    def shown(widget):
        qtbot.addWidget(widget)
        widget.resize(1200, 600)
        widget.show()
        return widget

    return shown
