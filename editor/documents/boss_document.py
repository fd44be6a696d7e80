"""An open boss, and its problems."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from editor.documents.base import Change, Document, Step
from editor.documents.ground_watcher import GroundWatcher
from editor.documents.room_file import BossFile
from editor.jobs import LatestJob
from runtime.checks import Problem, check_boss
from runtime.errors import InputError
from runtime.i18n import tr, trn
from runtime.levels.boss import Boss
from runtime.levels.ruleset import Ruleset


class BossDocument(Document[Boss]):
    def __init__(self, file: BossFile, unsaved: bool = False) -> None:
        super().__init__(file, unsaved)
        self._ground = GroundWatcher(self)
        self._ground.changed.connect(self._take_ground)
        self._boss = self._ground.follow(file.level)

    @property
    def level(self) -> Boss:
        return self._boss

    def edit(self, title: str, change: Callable[[Boss], Boss], merge: object = None) -> bool:
        """Steps in a row with an equal `merge` key become one."""
        try:
            new = change(self._boss)
        except InputError as error:
            self.refused.emit(str(error))
            return False
        if new != self._boss:
            self.undo_stack.push(
                Step(partial(_describe, title), self._show, self._boss, new, merge)
            )
        return True

    def _show(self, boss: Boss) -> None:
        self._boss = self._ground.follow(boss)
        self.changed.emit(Change.ROOM | Change.SETTLED)

    def _take_ground(self) -> None:
        """No undo step, because the boss's own file has not changed."""
        if self._ground.follow(self._boss) != self._boss:
            self._show(self._boss)


def _describe(title: str, old: Boss, new: Boss) -> str | None:
    return None if old == new else " ".join(title.split())


class BossStanding(QObject):
    """Checks a boss after each edit, in a worker."""

    changed = Signal()

    def __init__(self, document: BossDocument, ruleset: Ruleset) -> None:
        super().__init__(document)
        self.ruleset = ruleset
        self.problems: list[Problem] = []
        self._document = document
        self._checks = LatestJob(self, self._take, in_process=True)
        document.changed.connect(self._follow)
        self._follow(Change.SETTLED)

    @property
    def is_checked(self) -> bool:
        return not self._checks.busy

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
            document = self._document
            self._checks.request(partial(check_boss, document.level, self.ruleset, document.images))

    def _take(self, problems: list[Problem]) -> None:
        self.problems = problems
        self.changed.emit()
