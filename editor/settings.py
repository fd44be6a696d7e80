"""The user's preferences, in an INI file in the data folder."""

import json
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, QStandardPaths

from editor.folders import data_folder
from editor.translations import SETTINGS_FILE

SETTINGS_FORMAT = 1

_MOST_RECENT = 12
_FOLDER_KEY = "files/folder"


class Settings:
    """A value that is missing or damaged reads as its default."""

    def __init__(self) -> None:
        self._store = QSettings(str(data_folder() / SETTINGS_FILE), QSettings.Format.IniFormat)

    def text(self, key: str, default: str = "") -> str:
        value = self._store.value(key)
        return value if isinstance(value, str) else default

    def flag(self, key: str, default: bool = False) -> bool:
        return self.text(key, "yes" if default else "no") == "yes"

    def texts(self, key: str) -> list[str] | None:
        try:
            values = json.loads(self.text(key))
        except ValueError:
            return None
        return [str(value) for value in values] if isinstance(values, list) else None

    def layout(self, key: str) -> QByteArray:
        """A window's or a splitter's saved state."""
        value = self._store.value(key)
        return value if isinstance(value, QByteArray) else QByteArray()

    def put(self, key: str, value: str | bool | list[str] | QByteArray) -> None:
        if isinstance(value, bool):
            value = "yes" if value else "no"
        elif isinstance(value, list):
            value = json.dumps(value)
        self._store.setValue("format", SETTINGS_FORMAT)
        self._store.setValue(key, value)

    def forget(self, key: str) -> None:
        self._store.remove(key)

    def sync(self) -> bool:
        """Writes the file now, and tells whether it could."""
        self._store.sync()
        return self._store.status() != QSettings.Status.AccessError

    def recent_files(self) -> list[Path]:
        return [Path(name) for name in self.texts("recent") or []]

    def add_recent(self, path: Path) -> None:
        others = [str(other) for other in self.recent_files() if other != path]
        self.put("recent", [str(path), *others][:_MOST_RECENT])

    def folder(self) -> Path:
        """Where the file dialogs start."""
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        last = Path(self.text(_FOLDER_KEY, documents))
        return last if last.is_dir() else Path.home()

    def remember_folder(self, path: Path) -> None:
        self.put(_FOLDER_KEY, str(path.parent))
