"""Opens the window, or says why it cannot be opened."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from editor.cli.support import output
from editor.cli.support.qt_libraries import importing_qt
from runtime.errors import InputError
from runtime.i18n import tr

if TYPE_CHECKING:
    from PySide6.QtCore import QMessageLogContext, QtMsgType


def open_window(files: list[str], commands: list[str]) -> int:
    if output.wants_json():
        raise InputError(tr("--json needs a command: {commands}", commands=", ".join(commands)))
    if not _names_a_display():
        return _refuse(tr("There is no display to open the window on."), commands)
    with importing_qt():
        _exit_instead_of_aborting(commands)
        from editor.app import run_window

    return run_window([Path(file) for file in files])


def _names_a_display() -> bool:
    if sys.platform in ("win32", "darwin"):
        return True
    return any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))


def _refuse(cause: str, commands: list[str]) -> int:
    output.warn(cause)
    output.warn(tr("These commands need no display: {commands}.", commands=", ".join(commands)))
    output.warn(tr("Try '{command} --help'.", command="roomwright"))
    return output.UNUSABLE


def _exit_instead_of_aborting(commands: list[str]) -> None:
    """Only Qt can tell whether a display works, and it aborts when one does not."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler
    from PySide6.QtGui import QGuiApplication

    complaints: list[str] = []

    def listen(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        if QGuiApplication.screens():
            qInstallMessageHandler(None)
            output.warn(message)
        elif kind == QtMsgType.QtFatalMsg:
            reason = [*complaints, message][0].partition("\n")[0].rstrip(". ")
            cause = tr("There is no usable display for the window: {reason}.", reason=reason)
            os._exit(_refuse(cause, commands))
        else:
            complaints.append(message)

    qInstallMessageHandler(listen)
