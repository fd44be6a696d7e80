"""A schematic's problems. A click goes to the block, and an obvious fix is one click more."""

from editor.widgets.problem_list import ProblemList
from editor.widgets.schematic.state import SchematicState
from runtime.checks import Problem
from runtime.i18n import tr


class ProblemsPanel(ProblemList):
    def __init__(self, state: SchematicState) -> None:
        super().__init__()
        self._state = state
        self.picked.connect(self._show_place)
        self.fix_requested.connect(self._fix)
        state.standing_changed.connect(self._refresh)

    def _refresh(self) -> None:
        standing = self._state.standing
        advice = tr("No problems. It can be submitted.") if standing.is_checked else tr("Checking…")
        self.list_problems(standing.problems, advice)

    def _show_place(self, problem: Problem) -> None:
        if problem.block:
            self._state.reveal(problem.block)

    def _fix(self, problem: Problem) -> None:
        # A fix is made for the schematic that was checked, and an edit may have come since.
        if problem.fix and self._state.standing.is_checked:
            self._state.document.edit(problem.fix.title, problem.fix.apply)
