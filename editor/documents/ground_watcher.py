"""Reads a boss's arena again whenever its schematic is saved."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from editor.documents.watcher import FileWatcher
from editor.jobs import LatestJob
from runtime.formats.grounds import read_ground, with_ground
from runtime.levels.arena import Ground
from runtime.levels.boss import Boss


class GroundWatcher(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._wanted: tuple[str, int] | None = None
        self._latest: Ground | None = None
        self._job = LatestJob(self, self._take)
        self._file = FileWatcher(self)
        self._file.touched.connect(self._read)

    def follow(self, boss: Boss) -> Boss:
        """The boss on its ground as last read, for an undo step holds the ground of its day."""
        arena = boss.arena
        wanted = (arena.ground.path, arena.floor) if arena.ground else None
        if wanted != self._wanted:
            self._wanted, self._latest = wanted, None
            self._job.cancel()
            self._file.watch(Path(wanted[0]) if wanted else None)
            self._read()
        return with_ground(boss, self._latest) if self._latest else boss

    def _read(self) -> None:
        if self._wanted:
            path, floor = self._wanted
            self._job.request(partial(read_ground, Path(path), floor))

    def _take(self, ground: Ground) -> None:
        if ground != self._latest:
            self._latest = ground
            self.changed.emit()
