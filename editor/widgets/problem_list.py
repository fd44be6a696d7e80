"""The checks' findings, each with its place and its fix."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QStackedWidget, QTreeWidget, QTreeWidgetItem

from editor.theme import colour, icon
from editor.widgets.common import EmptyState, button, framed, row, set_role, tooltip
from runtime.checks import Problem
from runtime.i18n import trn

_MOST_LISTED = 100
_CELL_PADDING = QSize(12, 0)
_MESSAGE, _PLACE, _FIX = range(3)


class ProblemList(QStackedWidget):
    picked = Signal(object)
    fix_requested = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._problems: list[Problem] = []
        self._nothing = EmptyState("check-circle-outline", "")
        self.list = set_role(QTreeWidget(columnCount=3), "rows")
        self.list.setHeaderHidden(True)
        self.list.setRootIsDecorated(False)
        self.list.setWordWrap(True)
        header = self.list.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(_MESSAGE, QHeaderView.ResizeMode.Stretch)
        self.list.itemClicked.connect(self._pick)
        self.list.itemActivated.connect(self._pick)
        self.addWidget(self._nothing)
        self.addWidget(self.list)
        set_role(self, "panel")

    def sizeHint(self) -> QSize:
        return QSize(400, 104)

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 70)

    def list_problems(self, problems: list[Problem], advice: str) -> None:
        """`advice` shows when there are none."""
        before, self._problems = self._problems, problems
        self.setCurrentWidget(self.list if problems else self._nothing)
        self._nothing.message.setText(advice)
        if list(map(_wording, before)) != list(map(_wording, problems)):
            self._fill()

    def _fill(self) -> None:
        self.list.clear()
        for index, problem in enumerate(self._problems[:_MOST_LISTED]):
            item = QTreeWidgetItem(self.list, _wording(problem))
            glyph = ("alert-circle", "error") if problem.is_error else ("alert", "warning")
            item.setIcon(_MESSAGE, icon(*glyph))
            item.setToolTip(_MESSAGE, tooltip(f"{problem.message}\n{problem.check}"))
            item.setForeground(_PLACE, colour("muted"))
            if problem.fix:
                fix = button(problem.fix.title, partial(self._ask_fix, index), "flat", "auto-fix")
                fix.setFocusPolicy(Qt.FocusPolicy.TabFocus)
                self.list.setItemWidget(item, _FIX, framed(row(fix, None)))
                item.setSizeHint(_FIX, fix.sizeHint() + _CELL_PADDING)
        if (unlisted := len(self._problems) - _MOST_LISTED) > 0:
            QTreeWidgetItem(self.list, [trn("and {n} more", "and {n} more", unlisted)])

    def _pick(self, item: QTreeWidgetItem) -> None:
        self.picked.emit(self._problems[self.list.indexOfTopLevelItem(item)])

    def _ask_fix(self, index: int) -> None:
        self.fix_requested.emit(self._problems[index])


def _wording(problem: Problem) -> list[str]:
    """Its message and its place."""
    return [problem.message, ", ".join(map(str, problem.block or problem.at or ()))]
