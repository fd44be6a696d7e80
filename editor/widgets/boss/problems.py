"""A boss's problems, whose fixes edit the boss."""

from editor.widgets.boss.state import BossState
from editor.widgets.problem_list import ProblemList
from runtime.checks import Problem
from runtime.i18n import tr


class ProblemsPanel(ProblemList):
    def __init__(self, state: BossState) -> None:
        super().__init__()
        self._state = state
        self.fix_requested.connect(self._fix)
        self.show_problems([])

    def show_problems(self, problems: list[Problem]) -> None:
        self._checked = self._state.boss
        self.list_problems(problems, tr("No problems. Test it to fight it."))

    def _fix(self, problem: Problem) -> None:
        # A fix is made for the boss that was checked, and an edit may have come since.
        if problem.fix and self._state.boss == self._checked:
            self._state.edit(problem.fix.title, problem.fix.apply)
