"""Where a player's things are kept: a SQLite file of its own. It holds no rule, and no Qt."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from editor.folders import data_folder

if TYPE_CHECKING:
    from editor.profiles.store import ProfileStore


def profiles_path() -> Path:
    return data_folder() / "profiles.sqlite"


def open_profiles(path: Path | None = None) -> ProfileStore:
    """Opens the user's store, or another, and makes it if it is missing."""
    from editor.profiles.store import ProfileStore

    return ProfileStore(path or profiles_path())
