"""An open boss, and its problems."""

from collections.abc import Callable
from functools import partial

from editor.documents.base import Change, Document, Step
from editor.documents.checked import CheckedStanding
from editor.documents.ground_watcher import GroundWatcher
from editor.documents.room_file import BossFile
from runtime.checks import Problem, check_boss
from runtime.errors import InputError
from runtime.levels.boss import Boss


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


class BossStanding(CheckedStanding):
    def _check(self) -> Callable[[], list[Problem]]:
        return partial(check_boss, self._document.level, self.ruleset, self._document.images)
