"""Where the application keeps what belongs to its user."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """The user's data folder. `ROOMWRIGHT_HOME` moves it, for portable installs and tests."""
    chosen = os.environ.get("ROOMWRIGHT_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("roomwright", appauthor=False)


def workspace_path() -> Path:
    """The user's own review queue."""
    return data_folder() / "workspace.sqlite"
