"""Notes of operations whose result is unknown.

They are files, because they are written just when the database cannot be.
"""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal

from editor.folders import make_folder
from editor.profiles.rows import packed, unpacked
from review.store.database import Damaged
from runtime.errors import InputError
from runtime.formats.files import read_bytes, write_atomically


@dataclass(frozen=True)
class Doubt:
    id: str
    profile: str
    at: datetime
    title: str
    cause: str
    format: Literal[1] = 1


class Doubts:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._unwritten: dict[str, Doubt] = {}

    def add(self, doubt: Doubt) -> None:
        try:
            write_atomically(make_folder(self._folder) / f"{doubt.id}.json", packed(doubt).encode())
        except InputError:
            self._unwritten[doubt.id] = doubt

    def all(self) -> list[Doubt]:
        found = list(self._unwritten.values())
        for path in sorted(self._folder.glob("*.json")):
            # Passing over a note loses nothing: the database says what is owed.
            with suppress(InputError, Damaged, UnicodeError):
                found.append(unpacked(Doubt, read_bytes(path).decode()))
        return found

    def remove(self, id: str) -> None:
        self._unwritten.pop(id, None)
        with suppress(OSError):
            (self._folder / f"{id}.json").unlink()
