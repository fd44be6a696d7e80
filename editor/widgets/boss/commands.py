"""The commands that add, copy, remove and reorder the parts of a boss."""

from collections.abc import Callable
from functools import partial

from editor.actions.registry import WhyNot
from editor.widgets.boss.state import BossState
from editor.widgets.boss.subject import Subject
from runtime.i18n import tr
from runtime.levels.edit import boss as edits
from runtime.levels.fields import KeyPath

Bind = Callable[[str, Callable[[], object], WhyNot], None]


class PartCommands:
    def __init__(self, state: BossState, subject: Subject, bind: Bind) -> None:
        self._state = state
        self._subject = subject
        bind("boss.add_phase", self._add_phase, lambda: None)
        bind("boss.add_attack", self._add_attack, lambda: None)
        bind("boss.add_minion", self._add_minion, lambda: None)
        bind("edit.duplicate", self._duplicate, self._why_no_part)
        bind("edit.delete", self._remove, self._why_no_part)
        for id, offset in (("boss.earlier", -1), ("boss.later", 1)):
            bind(id, partial(self._move, offset), partial(self._why_not_move, offset))

    def _add_phase(self) -> None:
        self._subject.edit(tr("Add a phase"), edits.add_phase)

    def _add_attack(self) -> None:
        self._subject.edit(tr("Add an attack"), partial(edits.add_attack, phase=self._state.phase))

    def _add_minion(self) -> None:
        self._subject.edit(tr("Add a minion type"), partial(edits.add_minion, wanted=tr("minion")))

    def _duplicate(self) -> None:
        self._subject.edit(tr("Duplicate"), partial(edits.duplicate, path=self._subject.path))

    def _remove(self) -> None:
        path = self._subject.path
        self._state.edit(tr("Delete"), partial(edits.remove, path=path))
        if edits.is_minion(path):
            self._subject.choose(path[:1])

    def _why_no_part(self) -> str | None:
        is_part = len(self._subject.path) > 1
        return None if is_part else tr("Choose a phase, an attack or a minion type first.")

    def _move(self, offset: int) -> None:
        path, destination = self._subject.path, self._destination(offset)
        if destination:
            self._subject.edit(tr("Reorder"), lambda boss: edits.move(boss, path, destination))

    def _why_not_move(self, offset: int) -> str | None:
        if self._subject.path[:1] != ("phases",):
            return tr("Choose a phase or an attack first.")
        return None if self._destination(offset) else tr("It can go no further.")

    def _destination(self, offset: int) -> KeyPath | None:
        """Past the end of its phase, an attack goes to the next."""
        boss, path = self._state.boss, self._subject.path
        index, phase = int(path[-1]) + offset, self._state.phase + offset
        if 0 <= index < len(edits.part_at(boss, path[:-1])):
            return (*path[:-1], index)
        if edits.is_attack(path) and 0 <= phase < len(boss.phases):
            return "phases", phase, "attacks", 0 if offset > 0 else len(boss.phases[phase].attacks)
        return None
