"""The part of the boss that the outline marks and the inspector shows."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from editor.widgets.boss.state import BossState
from runtime.levels.boss import Boss
from runtime.levels.edit.boss import Edited, is_attack, is_minion, is_phase
from runtime.levels.fields import KeyPath


class Subject(QObject):
    """A path into the boss. It follows the state's phase and attack, and may be any other part."""

    changed = Signal()
    images_added = Signal(object)
    """The user's own, which the part is about to wear."""
    open_requested = Signal(object)
    """The path of a file that the part refers to."""

    def __init__(self, parent: QObject, state: BossState) -> None:
        super().__init__(parent)
        self._state = state
        self._other: KeyPath | None = () if state.attack is None else None
        state.chosen.connect(self._follow)

    @property
    def path(self) -> KeyPath:
        state, other = self._state, self._other
        if other is not None:
            return () if is_minion(other) and other[1] not in state.boss.monsters else other
        if not state.boss.phases:
            return ()
        phase = ("phases", state.phase)
        return phase if state.attack is None else (*phase, "attacks", state.attack)

    def choose(self, path: KeyPath) -> None:
        if is_phase(path) or is_attack(path):
            self._state.choose(int(path[1]), int(path[3]) if is_attack(path) else None)
            self._other = None
        else:
            self._state.choose(self._state.phase)
            self._other = path
        self.changed.emit()

    def edit(self, title: str, change: Callable[[Boss], Edited]) -> None:
        """Makes an undo step, and then chooses the part that it names, unless it was refused."""
        made: list[KeyPath] = []

        def apply(boss: Boss) -> Boss:
            boss, path = change(boss)
            made.append(path)
            return boss

        self._state.edit(title, apply)
        if made:
            self.choose(made[0])

    def _follow(self) -> None:
        self._other = None
        self.changed.emit()
