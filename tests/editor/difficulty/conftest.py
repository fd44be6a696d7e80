import pytest

from editor import ratings
from editor.widgets.difficulty import panel
from runtime.workers import Workers


@pytest.fixture
def few_runs(monkeypatch):
    monkeypatch.setattr(ratings, "RUNS", 6)
    monkeypatch.setattr(ratings, "RUNS_PER_ROUND", 3)
    monkeypatch.setattr(ratings, "LAST_ROUND", 2)
    monkeypatch.setattr(panel, "DELAY_MS", 20)


@pytest.fixture
def played(monkeypatch, few_runs):
    """The rooms that get rated. Bots play on the rater's thread, to spare starting processes."""
    rooms, rate = [], ratings.rate
    monkeypatch.setattr(ratings, "Workers", lambda *_, **__: Workers(0))
    monkeypatch.setattr(ratings, "rate", lambda room, **k: rooms.append(room) or rate(room, **k))
    return rooms
