"""Long work on the queue, with its progress and a way to stop it."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QApplication, QProgressBar, QWidget
from shiboken6 import isValid

from editor.jobs import ResultT, on_ui_thread, run_job
from editor.widgets.common import Banner, ElidedLabel, allow, button, column, row
from runtime.i18n import tr
from runtime.workers import Cancelled, Progress

Work = Callable[[Progress, threading.Event], ResultT]


class Chore(QWidget):
    """Has a thread of its own, since on the link's every other screen would wait for it."""

    busy_changed = Signal()

    def __init__(self, banner: Banner) -> None:
        super().__init__()
        self.is_busy = False
        self._banner = banner
        self._title = ""
        self._starter: QWidget | None = None
        self._cancel = cancel = threading.Event()
        self.caption = ElidedLabel(role="muted")
        self.bar = QProgressBar(textVisible=False)
        self.cancel = button(tr("Cancel"), cancel.set, "flat")
        self.setLayout(column(row(self.caption, None, self.cancel), self.bar, spacing=2))
        self.hide()
        self.destroyed.connect(lambda: cancel.set())
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self._stop)

    def run(
        self,
        title: str,
        work: Work[ResultT],
        done: Callable[[ResultT], object],
        why_no_cancel: str | None = None,
    ) -> None:
        def progress(count: int, total: int) -> None:
            on_ui_thread(self, lambda: self._advance(count, total))

        def succeeded(result: ResultT) -> None:
            self._set_busy(False)
            done(result)

        self._title, self._starter = title, QApplication.focusWidget()
        self._cancel.clear()
        self._banner.hide()
        self.caption.setText(title)
        self.bar.setRange(0, 0)
        allow(self.cancel, why_no_cancel)
        self._set_busy(True)
        cancel, thread = self._cancel, ThreadPoolExecutor(1, thread_name_prefix="chore")
        run_job(self, lambda: work(progress, cancel), succeeded, self._failed, executor=thread)
        thread.shutdown(wait=False)

    def _stop(self) -> None:
        self._cancel.set()

    def _advance(self, count: int, total: int) -> None:
        self.bar.setRange(0, total)
        self.bar.setValue(count)
        self.caption.setText(
            tr("{task} {done} of {total}", task=self._title, done=count, total=total)
        )

    def _failed(self, error: Exception) -> None:
        self._set_busy(False)
        if isinstance(error, Cancelled):
            self._banner.say(tr("Cancelled before the end."))
        else:
            self._banner.say(str(error), tone="error")

    def _set_busy(self, is_busy: bool) -> None:
        self.is_busy, had_focus = is_busy, self.cancel.hasFocus()
        self.setVisible(is_busy)
        self.busy_changed.emit()
        if had_focus and self._starter is not None and isValid(self._starter):
            self._starter.setFocus()
