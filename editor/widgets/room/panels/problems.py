"""A room's problems. A click shows the place, and an obvious fix is one click more."""

from editor.widgets.problem_list import ProblemList
from editor.widgets.room.state import EditorState
from runtime.checks import Problem
from runtime.i18n import tr
from runtime.levels.edit.selection import Selection


class ProblemsPanel(ProblemList):
    def __init__(self, state: EditorState) -> None:
        super().__init__()
        self._state = state
        self.picked.connect(self._show_place)
        self.fix_requested.connect(self._fix)
        state.standing_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        standing = self._state.standing
        if standing.proof is not None:
            advice = tr("No problems, and you have cleared this version.")
        else:
            advice = tr("No problems. Test the room and clear it to be able to submit it.")
        self.list_problems(standing.problems, advice)

    def _show_place(self, problem: Problem) -> None:
        state = self._state
        state.document.select(Selection(), problem.group)
        if problem.at:
            state.surface.select_thing_at(problem.at)
            state.reveal(problem.at)

    def _fix(self, problem: Problem) -> None:
        state = self._state
        # A fix is made for the room that was checked, and an edit may have come since.
        if problem.fix and state.standing.is_checked:
            apply, before = problem.fix.apply, state.room
            state.document.edit(problem.fix.title, lambda room: (apply(room), Selection()))
            if state.room == before:
                refusal = tr("There is no free cell for it. Make some room first.")
                state.document.refused.emit(refusal)
