import pytest

from editor.profiles import open_profiles
from editor.profiles.desk import ProfileDatabase
from tests.editor.profiles.things import Saboteur, stock


@pytest.fixture(autouse=True)
def unsynced(monkeypatch):
    """No test cuts the power, so none waits for the disk."""
    connect = ProfileDatabase._connect

    def hasty(database):
        connection = connect(database)
        connection.execute("PRAGMA synchronous = OFF")
        return connection

    monkeypatch.setattr(ProfileDatabase, "_connect", hasty)


@pytest.fixture
def store():
    store = open_profiles()
    stock(store)
    yield store
    store.close()


@pytest.fixture
def saboteur(monkeypatch):
    return Saboteur(monkeypatch)
