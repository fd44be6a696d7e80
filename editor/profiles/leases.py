"""Tells what a living program still has under way from what a dead one left behind.

A lease is a lock on a file, which the system frees however its holder ends. SQLite's locks serve,
as they work on every system and between two stores of one process too.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from editor.folders import make_folder
from runtime.errors import InputError
from runtime.i18n import tr


class Leases:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: dict[str, sqlite3.Connection] = {}

    def take(self, id: str) -> None:
        """Call it with the store's write lock, or `sweep` may find the file not yet locked."""
        path = make_folder(self._folder) / f"{id}.lease"
        try:
            lock = self._held[id] = sqlite3.connect(
                path, isolation_level=None, check_same_thread=False
            )
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            self.release(id)
            raise InputError(tr("cannot be written: {reason}", reason=error), str(path)) from error

    def is_ours(self, id: str) -> bool:
        return id in self._held

    def is_held(self, id: str) -> bool:
        if self.is_ours(id):
            return True
        uri = (self._folder / f"{id}.lease").as_uri()
        try:
            with closing(sqlite3.connect(f"{uri}?mode=ro", 0, uri=True)) as probe:
                probe.execute("PRAGMA schema_version")
        except sqlite3.Error as error:
            return error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
        return False

    def release(self, id: str) -> None:
        if lock := self._held.pop(id, None):
            lock.close()
            self._remove(id)

    def ours(self) -> list[str]:
        return list(self._held)

    def sweep(self) -> None:
        """Removes the files that dead programs left."""
        for id in self._strays():
            self._remove(id)

    def has_strays(self) -> bool:
        return bool(self._strays())

    def _strays(self) -> list[str]:
        return [each.stem for each in self._folder.glob("*.lease") if not self.is_held(each.stem)]

    def _remove(self, id: str) -> None:
        with suppress(OSError):
            (self._folder / f"{id}.lease").unlink()
