"""Works something out about the schematic in front after each edit, off the UI thread."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QTimer

from editor.documents.base import Change
from editor.jobs import LatestJob
from editor.widgets.schematic.state import SchematicState

_PAUSE_MS = 200


class Survey(QObject):
    """It waits for a pause, so that it never competes with a run of edits."""

    def __init__(
        self,
        parent: QObject,
        state: SchematicState,
        plan: Callable[[], Callable[[], Any]],
        done: Callable[[Any], None],
    ) -> None:
        """`plan` gives the work for the schematic as it is now."""
        super().__init__(parent)
        self._plan = plan
        self._job = LatestJob(self, done)
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self.start)
        state.changed.connect(self._follow)

    def start(self) -> None:
        self._job.request(self._plan())

    def start_soon(self) -> None:
        self._job.cancel()
        self._timer.start()

    def _follow(self, change: Change) -> None:
        if change == Change.ALL:
            self.start()
        elif change & Change.SETTLED:
            self.start_soon()
