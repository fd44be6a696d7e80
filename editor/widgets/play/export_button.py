"""A button whose menu saves pictures, which are drawn off the UI thread and can be cancelled."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Event

from PySide6.QtCore import QCoreApplication, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QMenu, QProgressDialog, QToolButton

from editor.jobs import on_ui_thread, run_job
from editor.settings import Settings
from editor.theme import icon
from editor.widgets.common import show_error
from runtime.formats.files import write_atomically
from runtime.i18n import mark, tr
from runtime.workers import Cancelled

Drawer = Callable[[Callable[[float], object]], bytes]
"""Makes a file's bytes, and reports shares from 0 to 1 to the function that it is given."""

_STEPS = 100


@dataclass(frozen=True)
class FileKind:
    suffix: str
    title: str
    filter: str
    busy: str
    failure: str


GIF = FileKind(
    "gif",
    mark("Export as an animated GIF"),
    mark("Animated GIF (*.gif)"),
    mark("Drawing the GIF…"),
    mark("The GIF was not saved"),
)
PNG = FileKind(
    "png",
    mark("Export as an image"),
    mark("PNG image (*.png)"),
    mark("Drawing the image…"),
    mark("The image was not saved"),
)


class ExportButton(QToolButton):
    opened = Signal()
    saved = Signal(object)
    """The Path of the file."""

    def __init__(self, glyph: str, tip: str) -> None:
        super().__init__()
        self.progress: QProgressDialog | None = None
        self.setIcon(icon(glyph))
        self.setToolTip(tip)
        self.setAccessibleName(tip)
        self.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._open)
        self.setMenu(self._menu)

    def fill(self) -> None:
        """Calls `offer` for each entry, whenever the menu opens."""
        raise NotImplementedError

    def offer(self, text: str, kind: FileKind, name: str, draw: Drawer) -> None:
        self._menu.addAction(text, partial(self._ask, kind, name, draw))

    def _open(self) -> None:
        self.opened.emit()
        self._menu.clear()
        self.fill()

    def _ask(self, kind: FileKind, name: str, draw: Drawer) -> None:
        stem = re.sub(r"\W+", "-", name).strip("-")[:60] or "export"
        dialog = QFileDialog(self, tr(kind.title), str(Settings().folder()))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilter(tr(kind.filter))
        dialog.setDefaultSuffix(kind.suffix)
        dialog.selectFile(f"{stem}.{kind.suffix}")
        dialog.fileSelected.connect(lambda path: self._export(kind, Path(path), draw))
        dialog.open()

    def _export(self, kind: FileKind, path: Path, draw: Drawer) -> None:
        Settings().remember_folder(path)
        cancelled = Event()
        dialog = QProgressDialog(tr(kind.busy), tr("Cancel"), 0, _STEPS, self)
        dialog.setWindowTitle(tr(kind.title))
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
            data = draw(report)
            report(1)
            write_atomically(path, data)

        def finish(error: Exception | None) -> None:
            if self.progress is dialog:
                self.progress = None
            dialog.deleteLater()
            if error is None:
                self.saved.emit(path)
            elif not isinstance(error, Cancelled):
                show_error(self, tr(kind.failure), error)

        run_job(self, work, finish, finish)
