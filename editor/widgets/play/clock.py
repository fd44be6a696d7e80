"""Turns real time into whole ticks, and into the frames between them."""

from time import perf_counter

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from runtime.engine.numbers.units import TICKS_PER_SECOND

_FRAME_MS = 16
_LONGEST_FRAME = 0.15
"""Seconds. After a longer stall the game goes on from where it was, and does not catch up."""
_LONGEST_WORK = 0.03
"""Seconds of ticks in one frame. A run too heavy for its speed slows down, and stays usable."""


class StepClock(QObject):
    ticked = Signal()
    framed = Signal()
    """After each frame's ticks, of which there may be none: time to paint."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.speed = 1.0
        self.blend = 1.0
        """How far the present lies between the last two ticks, from 0 to 1."""
        self._last = 0.0
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._frame)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def start(self) -> None:
        if not self.running:
            self._last = perf_counter()
            self._timer.start()

    def stop(self) -> None:
        self._timer.stop()

    def elapse(self, seconds: float) -> None:
        """One frame that took that long."""
        due = self.blend + min(seconds, _LONGEST_FRAME) * self.speed * TICKS_PER_SECOND
        ticks, self.blend = divmod(due, 1)
        was_running, deadline = self.running, perf_counter() + _LONGEST_WORK
        for _ in range(int(ticks)):
            self.ticked.emit()
            if self.running != was_running or perf_counter() > deadline:
                break
        self.framed.emit()

    def _frame(self) -> None:
        last, self._last = self._last, perf_counter()
        self.elapse(self._last - last)
