"""The viewer's button that saves a replay as a GIF."""

import re
from functools import partial
from pathlib import Path
from threading import Event

from PySide6.QtCore import QCoreApplication, QStandardPaths, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QMenu, QProgressDialog, QToolButton

from editor.jobs import on_ui_thread, run_job
from editor.painting.play.reel import Reel
from editor.theme import icon
from editor.widgets.common import show_error
from runtime.engine.units import TICKS_PER_SECOND, clock
from runtime.formats.files import write_atomically
from runtime.i18n import tr

_CLIP_TICKS = 10 * TICKS_PER_SECOND
_STEPS = 100


class GifButton(QToolButton):
    opened = Signal()
    saved = Signal(object)
    """The Path of the file."""

    def __init__(self) -> None:
        super().__init__()
        self.reel: Reel | None = None
        self.progress: QProgressDialog | None = None
        self._folder = Path(
            QStandardPaths.writableLocation(QStandardPaths.StandardLocation.HomeLocation)
        )
        self.setIcon(icon("file-gif-box"))
        self.setToolTip(tr("Export as an animated GIF"))
        self.setAccessibleName(self.toolTip())
        self.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._offer)
        self.setMenu(self._menu)

    def _offer(self) -> None:
        from editor.painting.play.gif import Pace

        self.opened.emit()
        self._menu.clear()
        if (reel := self.reel) is None:
            return
        whole = tr("Export the whole replay…")
        if (speed := Pace.for_length(reel.length).speed) > 1:
            whole = tr("Export the whole replay, at {speed}×…", speed=speed)
        self._menu.addAction(whole, partial(self._ask, reel, 0, reel.length))
        if reel.length > _CLIP_TICKS:
            start = min(reel.tick, reel.length - _CLIP_TICKS)
            end = start + _CLIP_TICKS
            clip = tr("Export from {start} to {end}…", start=clock(start), end=clock(end))
            self._menu.addAction(clip, partial(self._ask, reel, start, end))

    def _ask(self, reel: Reel, start: int, end: int) -> None:
        name = re.sub(r"\W+", "-", reel.room.name).strip("-")[:60] or "replay"
        dialog = QFileDialog(self, tr("Export as an animated GIF"), str(self._folder))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilter(tr("Animated GIF (*.gif)"))
        dialog.setDefaultSuffix("gif")
        dialog.selectFile(f"{name}.gif")
        dialog.fileSelected.connect(lambda path: self._export(reel, Path(path), start, end))
        dialog.open()

    def _export(self, reel: Reel, path: Path, start: int, end: int) -> None:
        from editor.painting.play.gif import Cancelled, replay_gif

        self._folder = path.parent
        cancelled = Event()
        dialog = QProgressDialog(tr("Drawing the GIF…"), tr("Cancel"), 0, _STEPS, self)
        dialog.setWindowTitle(tr("Export as an animated GIF"))
        dialog.setMinimumWidth(380)
        dialog.setAutoReset(False)
        dialog.canceled.connect(cancelled.set)
        dialog.destroyed.connect(lambda: cancelled.set())
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(dialog.canceled)
        self.progress = dialog
        dialog.show()

        def show(share: float) -> None:
            if not cancelled.is_set():
                dialog.setValue(round(share * _STEPS))

        def report(share: float) -> None:
            if cancelled.is_set():
                raise Cancelled
            on_ui_thread(dialog, partial(show, share))

        def work() -> None:
            level = (reel.room, reel.replay, reel.images, reel.ruleset)
            write_atomically(path, replay_gif(*level, start=start, end=end, progress=report))

        def finish(error: Exception | None) -> None:
            if self.progress is dialog:
                self.progress = None
            dialog.deleteLater()
            if error is None:
                self.saved.emit(path)
            elif not isinstance(error, Cancelled):
                show_error(self, tr("The GIF was not saved"), error)

        run_job(self, work, finish, finish)
