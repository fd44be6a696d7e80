import gc
import os

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """Keeps every test away from the real data folder and the machine's language."""
    home = tmp_path / "roomwright-home"
    monkeypatch.setenv("ROOMWRIGHT_HOME", str(home))
    monkeypatch.setenv("ROOMWRIGHT_LANGUAGE", "en")
    return home


@pytest.fixture(autouse=True)
def garbage_collected_here():
    """As in the application: a job's thread must never be the one that frees a Qt object.

    The collector stays off between tests too, because a test's jobs can outlive it.
    """
    gc.disable()
    yield
    tests_since_full_collection = gc.get_count()[2]
    gc.collect(2 if tests_since_full_collection >= 50 else 1)
