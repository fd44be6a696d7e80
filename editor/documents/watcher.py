"""Notices when another program changes an open level's file."""

import os
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from editor.documents.base import Change, Document
from editor.documents.level_file import LevelFile, fingerprint_of
from editor.jobs import LatestJob
from runtime.errors import InputError, quoted
from runtime.i18n import tr

# Editors and git write a file in several steps; this lets them finish.
_SETTLING_MS = 150


class FileWatcher(QObject):
    touched = Signal()
    """Something has happened to the file or in its folder, and has stopped happening."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._path: Path | None = None
        self._watcher = QFileSystemWatcher(self)
        self._timer = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        self._watcher.fileChanged.connect(self.look_soon)
        self._watcher.directoryChanged.connect(self.look_soon)
        self._timer.timeout.connect(self._look)

    def watch(self, path: Path | None) -> None:
        self._path = path
        # Its folder too, and again each time: a file that is replaced drops out of the watch.
        if watched := [*self._watcher.files(), *self._watcher.directories()]:
            self._watcher.removePaths(watched)
        for each in (path, path.parent) if path else ():
            if os.path.exists(each):  # noqa: PTH110 (unlike Path's, it takes any typed name)
                self._watcher.addPath(str(each))

    def look_soon(self) -> None:
        self._timer.start()

    def _look(self) -> None:
        self.watch(self._path)
        self.touched.emit()


class DiskWatcher(QObject):
    """Reloads a document that has no unsaved edits. Otherwise it leaves the choice to the user."""

    reloaded = Signal()
    conflicted = Signal(object)
    lost = Signal(str)
    """The file is gone or unreadable, and this says which."""
    returned = Signal()
    """The file is again as it was last read or written."""

    def __init__(self, document: Document[Any]) -> None:
        super().__init__(document)
        self._document = document
        self._reported: str | None = None
        self._job = LatestJob(self, self._compare)
        self._file = FileWatcher(self)
        self._file.touched.connect(self._look)
        document.changed.connect(self._follow)
        self._follow(Change.FILE)

    def _follow(self, change: Change) -> None:
        if change & Change.FILE:
            self._file.watch(self._document.path)
            self._job.cancel()
            self._file.look_soon()

    def _look(self) -> None:
        if path := self._document.path:
            self._job.request(partial(_read_if_new, path, self._document.file))

    def _compare(self, found: tuple[str, LevelFile[Any] | InputError | None]) -> None:
        document, (fingerprint, news) = self._document, found
        if news is None:
            if self._reported is not None:
                self.returned.emit()
            self._reported = None
        elif document.is_dragging:
            self._file.look_soon()
        elif isinstance(news, LevelFile) and (
            not document.is_modified or news.level == document.level
        ):
            document.reload(news)
            self.reloaded.emit()
        elif fingerprint != self._reported:
            self._reported = fingerprint
            if isinstance(news, LevelFile):
                self.conflicted.emit(news)
            else:
                # What is open may now be the only good copy.
                document.undo_stack.resetClean()
                self.lost.emit(_loss(document, news))


def _loss(document: Document[Any], error: InputError) -> str:
    name = quoted(document.title)
    if document.path and not os.path.lexists(document.path):
        return tr("{name} was deleted or moved. Save to keep it.", name=name)
    text = tr("{name} changed on disk and cannot be read. Your version is still open.", name=name)
    return f"{text}\n{error}"


def _read_if_new(
    path: Path, known: LevelFile[Any]
) -> tuple[str, LevelFile[Any] | InputError | None]:
    fingerprint = fingerprint_of(path, known.limit)
    try:
        return fingerprint, None if fingerprint == known.fingerprint else known.read(path)
    except InputError as error:
        return fingerprint, error
