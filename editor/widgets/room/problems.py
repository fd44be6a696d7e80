"""The checks' findings. A click shows the place, and an obvious fix is one click more."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QHeaderView, QStackedWidget, QTreeWidget, QTreeWidgetItem

from editor.theme import colour, icon
from editor.widgets.common import EmptyState, button, framed, row, set_role, tooltip
from editor.widgets.room.state import EditorState
from runtime.checks import Problem
from runtime.i18n import tr, trn
from runtime.levels.edit.selection import Selection

_MOST_LISTED = 100
_CELL_PADDING = QSize(12, 0)
_MESSAGE, _PLACE, _FIX = range(3)


class ProblemsPanel(QStackedWidget):
    def __init__(self, state: EditorState) -> None:
        super().__init__()
        self._state = state
        self._listed: object = None
        self._nothing = EmptyState("check-circle-outline", "")
        self.list = QTreeWidget(columnCount=3)
        set_role(self.list, "rows")
        self.list.setHeaderHidden(True)
        self.list.setRootIsDecorated(False)
        header = self.list.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(_MESSAGE, QHeaderView.ResizeMode.Stretch)
        self.list.itemClicked.connect(self._show_place)
        self.list.itemActivated.connect(self._show_place)
        self.addWidget(self._nothing)
        self.addWidget(self.list)
        set_role(self, "panel")
        state.standing_changed.connect(self._refresh)
        self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(400, 104)

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 70)

    def _refresh(self) -> None:
        standing = self._state.standing
        problems = standing.problems
        self.setCurrentWidget(self.list if problems else self._nothing)
        if standing.proof is not None:
            advice = tr("No problems, and you have cleared this version.")
        else:
            advice = tr("No problems. Test the room and clear it to be able to submit it.")
        self._nothing.message.setText(advice)
        listed = [(p.check, p.message, p.at) for p in problems]
        if listed != self._listed:
            self._listed = listed
            self._fill(problems)

    def _fill(self, problems: list[Problem]) -> None:
        self.list.clear()
        for index, problem in enumerate(problems[:_MOST_LISTED]):
            place = f"{problem.at[0]}, {problem.at[1]}" if problem.at else ""
            item = QTreeWidgetItem(self.list, [problem.message, place])
            glyph = ("alert-circle", "error") if problem.is_error else ("alert", "warning")
            item.setIcon(_MESSAGE, icon(*glyph))
            item.setToolTip(_MESSAGE, tooltip(f"{problem.message}\n{problem.check}"))
            item.setForeground(_PLACE, colour("muted"))
            if problem.fix:
                fix = button(problem.fix.title, partial(self._fix, index), "flat", "auto-fix")
                fix.setFocusPolicy(Qt.FocusPolicy.TabFocus)
                self.list.setItemWidget(item, _FIX, framed(row(fix, None)))
                item.setSizeHint(_FIX, fix.sizeHint() + _CELL_PADDING)
        if (unlisted := len(problems) - _MOST_LISTED) > 0:
            QTreeWidgetItem(self.list, [trn("and {n} more", "and {n} more", unlisted)])

    def _show_place(self, item: QTreeWidgetItem) -> None:
        state, index = self._state, self.list.indexOfTopLevelItem(item)
        problem = state.standing.problems[index]
        state.document.select(Selection(), problem.group)
        if problem.at:
            state.surface.select_thing_at(problem.at)
            state.reveal(problem.at)

    def _fix(self, index: int) -> None:
        state = self._state
        problem = state.standing.problems[index]
        # A fix is made for the room that was checked, and an edit may have come since.
        if problem.fix and state.standing.is_checked:
            apply, before = problem.fix.apply, state.room
            state.document.edit(problem.fix.title, lambda room: (apply(room), Selection()))
            if state.room == before:
                state.document.refused.emit(
                    tr("There is no free cell for it. Make some room first.")
                )
