"""Starts the application."""

import signal
import sys
import traceback
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QWidget

from editor.jobs import collect_garbage_on_ui_thread, stop_workers
from editor.settings import Settings
from editor.theme import apply_theme
from editor.translations.qt import translate_qt
from editor.widgets.common import show_error
from editor.widgets.window import MainWindow
from runtime.i18n import tr


def run_window(files: list[Path]) -> int:
    app = QApplication(["roomwright"])
    app.setApplicationName("Roomwright")
    app.setWindowIcon(QIcon(str(Path(__file__).with_name("icon.svg"))))
    translate_qt(app)
    collect_garbage_on_ui_thread(app)
    settings = Settings()
    apply_theme(app, settings.text("theme", "dark"))
    window = MainWindow(settings)
    sys.excepthook = partial(_report_fault, window, set())
    _leave_on_signals(app)
    window.show()
    QTimer.singleShot(0, partial(window.start, files))
    try:
        return app.exec()
    finally:
        stop_workers()


def _leave_on_signals(app: QApplication) -> None:
    """Ctrl+C in the terminal asks no questions: the recovery copies hold any unsaved work."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda received, _: app.exit(128 + received))
    # Python handles a signal only when it next runs.
    heartbeat = QTimer(app, interval=250)
    heartbeat.timeout.connect(lambda: None)
    heartbeat.start()


def _report_fault(
    window: QWidget,
    reported: set[str],
    kind: type[BaseException],
    error: BaseException,
    trace: TracebackType | None,
) -> None:
    """A fault of ours must not pass unseen, nor take the user's work with it."""
    traceback.print_exception(kind, error, trace)
    if repr(error) not in reported:
        reported.add(repr(error))
        text = tr("Roomwright ran into a fault of its own. Your work is still open; save it.")
        show_error(window, tr("Something went wrong"), f"{text}\n\n{error!r}")
