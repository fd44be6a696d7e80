"""Copies of unsaved work, kept apart from the user's files and offered back after a crash."""

import base64
import contextlib
import json
import secrets
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from editor.documents.base import Change, Document
from editor.documents.kinds import FILES
from editor.documents.level_file import LevelFile
from editor.folders import make_folder, recovery_folder
from editor.jobs import LatestJob
from runtime.errors import InputError
from runtime.formats.files import write_atomically
from runtime.formats.text.comments import Comment

RECOVERY_FORMAT = 1

_DELAY_MS = 500
_PAUSES = 5

# One thread, so that a late write can never follow the removal of its file.
_writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="recovery")


class RecoveryCopy(QObject):
    """Follows one document. Its lock tells other windows that the copy is not abandoned."""

    failed = Signal(str)

    def __init__(self, document: Document[Any], path: Path | None = None) -> None:
        """`path` is the copy that the document was recovered from, which it takes over."""
        super().__init__(document)
        self._document = document
        self._path = path or recovery_folder() / f"{secrets.token_hex(8)}.json"
        self._lock = _lock_for(self._path)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._update)
        self._job: LatestJob[None] = LatestJob(self, lambda _: None, self._report, executor=_writer)
        document.changed.connect(self._follow)
        document.drafted.connect(self._schedule)
        self._update()

    def discard(self) -> None:
        """The document has been saved, or closed on purpose."""
        self._timer.stop()
        self._job.cancel()
        if self._lock.isLocked():
            _writer.submit(_remove, self._path).result()
            self._lock.unlock()

    def _follow(self, change: Change) -> None:
        if change & (Change.ROOM | Change.FILE):
            self._schedule()

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start(_DELAY_MS + _PAUSES * self._document.pause_ms)

    def _update(self) -> None:
        document = self._document
        if not document.is_modified and not document.is_dragging and document.draft is None:
            self.discard()
            return
        try:
            make_folder(self._path.parent)
        except InputError as error:
            self.failed.emit(str(error))
            return
        if not self._lock.isLocked():
            self._lock.tryLock(0)
        file = replace(document.snapshot(), level=document.draft or document.level)
        # Only the latest, since a large schematic takes longer to write than to edit.
        self._job.request(partial(_write, self._path, file))

    def _report(self, error: Exception) -> None:
        self.failed.emit(str(error))


@dataclass(frozen=True)
class Abandoned:
    """Work that a window left behind when it died."""

    copy: Path
    file: LevelFile[Any]
    when: datetime

    def discard(self) -> None:
        _remove(self.copy)


def abandoned_work() -> Iterator[Abandoned]:
    """A copy that cannot be read, such as a newer Roomwright's, is left where it is."""
    for path in sorted(recovery_folder().glob("*.json")):
        lock = _lock_for(path)
        if lock.tryLock(0):
            lock.unlock()
            faults = OSError, ValueError, KeyError, TypeError, AttributeError, InputError
            with contextlib.suppress(*faults):
                when = datetime.fromtimestamp(path.stat().st_mtime)
                yield Abandoned(path, _read(json.loads(path.read_bytes())), when)


def _lock_for(path: Path) -> QLockFile:
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # Stale only when its process is gone, however long it is held.
    return lock


def _remove(path: Path) -> None:
    with contextlib.suppress(OSError):
        path.unlink()


def _write(path: Path, file: LevelFile[Any]) -> None:
    data = {
        "format": RECOVERY_FORMAT,
        "kind": "recovery",
        "path": file.path and str(file.path),
        "fingerprint": file.fingerprint,
        "level": file.as_json(),
        "images": {name: base64.b64encode(image).decode() for name, image in file.images.items()},
        "comments": [{"text": c.text, "path": c.path, "trails": c.trails} for c in file.comments],
        "outline": file.comments[0].outline if file.comments else (),
    }
    write_atomically(path, json.dumps(data).encode())


def _read(data: dict[str, Any]) -> LevelFile[Any]:
    if data["format"] > RECOVERY_FORMAT:
        raise ValueError(data["format"])
    outline = tuple((tuple(path), tuple(look)) for path, look in data.get("outline", ()))
    return replace(
        FILES[data["level"]["kind"]].of_json(data["level"]),
        images={name: base64.b64decode(text) for name, text in data["images"].items()},
        comments=tuple(
            Comment(
                c["text"], None if c["path"] is None else tuple(c["path"]), c["trails"], outline
            )
            for c in data["comments"]
        ),
        path=Path(data["path"]) if data["path"] else None,
        fingerprint=data["fingerprint"],
    )
