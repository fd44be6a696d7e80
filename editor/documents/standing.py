"""How near an open room is to being submitted: its problems and its proof, kept up to date."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from editor.documents.document import Change, RoomDocument
from editor.documents.proofs import ProofStore
from editor.jobs import LatestJob
from runtime.checks import Problem, Severity, check_room
from runtime.engine.numbers.units import clock
from runtime.engine.replay import Replay
from runtime.i18n import tr, trn
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset


class Standing(QObject):
    changed = Signal()

    def __init__(self, document: RoomDocument, proofs: ProofStore, ruleset: Ruleset) -> None:
        super().__init__(document)
        self.ruleset = ruleset
        self.problems: list[Problem] = []
        """Of the room as last checked, which lags an edit by a moment."""
        self.proof: Replay | None = None
        self._document = document
        self._proofs = proofs
        self._checked: Room | None = None
        self._requested = document.room
        self._was_proven = False
        self._checks = LatestJob(self, self._take_problems, self._report, in_process=True)
        document.changed.connect(self._follow)
        self._refresh()

    @property
    def is_checked(self) -> bool:
        """Whether `problems` are those of the room as it is now."""
        return self._checked == self._document.room

    @property
    def error_count(self) -> int:
        return sum(problem.is_error for problem in self.problems)

    def set_ruleset(self, ruleset: Ruleset) -> None:
        if ruleset != self.ruleset:
            self.ruleset = ruleset
            self._checked = None
            self._refresh()

    def record(self, room: Room, replay: Replay) -> None:
        """Takes the replay of a finished test. Raises InputError if it cannot be written."""
        try:
            self._proofs.keep(room, replay, self.ruleset)
        finally:
            self._find_proof()

    def why_not_ready(self) -> str | None:
        if errors := self.error_count:
            return trn(
                "Fix {n} error before submitting.", "Fix {n} errors before submitting.", errors
            )
        if self.proof is None and self._was_proven:
            return tr("Edited since its clear, so the proof is void. Test it again, or undo.")
        if self.proof is None:
            return tr("Not cleared yet. Beat this version in a test first.")
        return None if self.is_checked else tr("Checking the room…")

    def summary(self) -> tuple[str, str]:
        """One line for the status bar, and the theme's colour for it."""
        why_not, errors = self.why_not_ready(), self.error_count
        if self.proof is None and self._was_proven:
            return tr("Proof void: edited since the clear. Test again, or undo."), "warning"
        if why_not is not None and (errors or self.proof is None):
            return why_not, "error" if errors else "muted"
        time = clock(self.proof.ticks if self.proof else 0)
        return tr("Cleared in {time}: ready to submit", time=time), "success"

    def _follow(self, change: Change) -> None:
        if change & Change.SETTLED:
            self._refresh()

    def _refresh(self) -> None:
        room = self._document.room
        if self.is_checked:
            self._checks.cancel()
        else:
            self._requested = room
            self._checks.request(partial(check_room, room, self.ruleset, self._document.images))
        self._find_proof()

    def _find_proof(self) -> None:
        self.proof = self._proofs.proof_of(self._document.room, self.ruleset)
        self._was_proven = self._was_proven or self.proof is not None
        self.changed.emit()

    def _take_problems(self, problems: list[Problem]) -> None:
        self.problems, self._checked = problems, self._requested
        self.changed.emit()

    def _report(self, error: Exception) -> None:
        message = tr("The checks could not finish: {cause}", cause=repr(error))
        self._take_problems([Problem("unchecked", Severity.WARNING, message)])
