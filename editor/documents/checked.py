"""The standing of a level that needs no clear: what its checks find."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from editor.documents.base import Change, Document
from editor.jobs import LatestJob
from runtime.checks import Problem
from runtime.i18n import tr, trn
from runtime.levels.ruleset import Ruleset


class CheckedStanding(QObject):
    """Checks a level after each edit, in a worker."""

    changed = Signal()

    def __init__(self, document: Document[Any], ruleset: Ruleset) -> None:
        super().__init__(document)
        self.ruleset = ruleset
        self.problems: list[Problem] = []
        self._document = document
        self._checks = LatestJob(self, self._take, in_process=True)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._start)
        document.changed.connect(self._follow)
        self._follow(Change.SETTLED)

    @property
    def is_checked(self) -> bool:
        return not self._checks.busy and not self._pause.isActive()

    def set_ruleset(self, ruleset: Ruleset) -> None:
        if ruleset != self.ruleset:
            self.ruleset = ruleset
            self._follow(Change.SETTLED)

    def summary(self) -> tuple[str, str]:
        """One line for the status bar, and the theme's colour for it."""
        errors = sum(problem.is_error for problem in self.problems)
        if errors:
            return trn("{n} error", "{n} errors", errors), "error"
        if self.problems:
            return trn("{n} warning", "{n} warnings", len(self.problems)), "warning"
        return (tr("No problems"), "success") if self.is_checked else (tr("Checking…"), "muted")

    def _follow(self, change: Change) -> None:
        if change & Change.SETTLED:
            self._checks.cancel()
            self._pause.start(pause) if (pause := self._document.pause_ms) else self._start()

    def _start(self) -> None:
        self._pause.stop()
        self._checks.request(self._check())

    def _check(self) -> Callable[[], list[Problem]]:
        """The work for the worker."""
        raise NotImplementedError

    def _take(self, problems: list[Problem]) -> None:
        self.problems = problems
        self.changed.emit()
