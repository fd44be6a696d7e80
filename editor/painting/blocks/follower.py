"""Keeps a frame up with a scene that is edited, turned, cut and zoomed."""

from functools import partial, reduce

from PySide6.QtCore import QMargins, QObject, QRect, QTimer, Signal

from editor.jobs import run_job
from editor.painting.blocks.frame import Frame, detail_for, effort, reach_of
from editor.painting.blocks.scene import Scene
from runtime.levels.schematic.box import Box

_AT_ONCE_MS = 16
_SLOW_MS = 250


class Follower(QObject):
    """A small edit is drawn at once. For the rest, the old frame stays until a new one is ready.

    The work goes to a thread, not a process: it is spent in numpy, and the blocks are large.
    """

    replaced = Signal()
    slowed = Signal()
    """The frame in the making has taken long enough to be missed."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.scene: Scene | None = None
        self.frame: Frame | None = None
        self.is_busy = False
        self._is_current = False
        self._missed: list[Box] | None = None
        """The edits since the frame in the making was begun; None if anything else changed."""
        self._patience = QTimer(self, singleShot=True, interval=_SLOW_MS)
        self._patience.timeout.connect(self.slowed)

    @property
    def is_slow(self) -> bool:
        return self.is_busy and not self._patience.isActive()

    def show(self, scene: Scene, changed: Box | None = None) -> bool:
        """Gives whether the frame already shows it."""
        self.scene = scene
        if changed is None:
            self._is_current, self._missed = False, None
            return False
        if self._missed is not None:
            self._missed.append(changed)
        self._is_current = self._is_current and self._patch(changed)
        return self._is_current

    def forget(self) -> None:
        """Drops the frame, which would mislead for a schematic of another size."""
        self.frame, self._is_current = None, False

    def cover(self, view: QRect, pixels: float) -> None:
        """Asks for the u and v in view, at that many device pixels in a step of u."""
        if self.scene is None or self.is_busy:
            return
        (lattice, step), frame = detail_for(pixels), self.frame
        whole = self.scene.outline(self.scene.box) + QMargins(1, 2, 1, 2) * (2 * step)
        if frame and self._is_current and (frame.lattice, frame.scene.step) == (lattice, step):
            needed = view & whole
            if needed.isEmpty() or frame.area.contains(needed):
                return
        # A margin lets a short pan show no gap.
        across, down = view.width() // 6, view.height() // 6
        area = (view + QMargins(across, down, across, down)) & whole
        self.is_busy, self._missed = True, []
        self._patience.start()
        work = partial(Frame, self.scene.with_step(step), lattice, area)
        run_job(self, work, self._take, self._fail)

    def _take(self, frame: Frame) -> None:
        self.is_busy = False
        self._patience.stop()
        if self.scene and self.scene.schematic.size == frame.scene.schematic.size:
            self.frame = frame
        missed, self._missed = self._missed, None
        self._is_current = missed is not None
        if missed:
            self._is_current = self._patch(reduce(Box.around, missed))
        self.replaced.emit()

    def _fail(self, error: Exception) -> None:
        self.is_busy = False
        raise error

    def _patch(self, changed: Box) -> bool:
        if self.frame is None or self.scene is None:
            return False
        scene = self.scene.with_step(self.frame.scene.step)
        area = reach_of(scene, changed) & self.frame.area
        if effort(scene, self.frame.lattice, area) > _AT_ONCE_MS:
            return False
        self.frame.follow(scene, changed)
        return True
