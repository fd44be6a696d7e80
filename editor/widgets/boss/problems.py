"""The checks' findings. A click shows the attack or the cell, and a fix is one click more."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QStackedWidget, QTreeWidget, QTreeWidgetItem

from editor.theme import icon
from editor.widgets.boss.state import BossState
from editor.widgets.common import EmptyState, button, framed, row, set_role, tooltip
from runtime.checks import Problem
from runtime.i18n import tr, trn

_MOST_LISTED = 100
_CELL_PADDING = QSize(12, 0)
_MESSAGE, _FIX = range(2)


class ProblemsPanel(QStackedWidget):
    picked = Signal(object)

    def __init__(self, state: BossState) -> None:
        super().__init__()
        self._state = state
        self._problems: list[Problem] = []
        self._checked = state.boss
        self.list = set_role(QTreeWidget(columnCount=2), "rows")
        self.list.setHeaderHidden(True)
        self.list.setRootIsDecorated(False)
        self.list.setWordWrap(True)
        header = self.list.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(_MESSAGE, QHeaderView.ResizeMode.Stretch)
        self.list.itemClicked.connect(self._pick)
        self.list.itemActivated.connect(self._pick)
        self.addWidget(EmptyState("check-circle-outline", tr("No problems. Test it to fight it.")))
        self.addWidget(self.list)
        set_role(self, "panel")

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 70)

    def show_problems(self, problems: list[Problem]) -> None:
        before, self._problems, self._checked = self._problems, problems, self._state.boss
        self.setCurrentIndex(1 if problems else 0)
        if [each.message for each in before] != [each.message for each in problems]:
            self._fill()

    def _fill(self) -> None:
        self.list.clear()
        for index, problem in enumerate(self._problems[:_MOST_LISTED]):
            item = QTreeWidgetItem(self.list, [problem.message])
            glyph = ("alert-circle", "error") if problem.is_error else ("alert", "warning")
            item.setIcon(_MESSAGE, icon(*glyph))
            item.setToolTip(_MESSAGE, tooltip(f"{problem.message}\n{problem.check}"))
            if problem.fix:
                fix = button(problem.fix.title, partial(self._fix, index), "flat", "auto-fix")
                fix.setFocusPolicy(Qt.FocusPolicy.TabFocus)
                self.list.setItemWidget(item, _FIX, framed(row(fix, None)))
                item.setSizeHint(_FIX, fix.sizeHint() + _CELL_PADDING)
        if (unlisted := len(self._problems) - _MOST_LISTED) > 0:
            QTreeWidgetItem(self.list, [trn("and {n} more", "and {n} more", unlisted)])

    def _pick(self, item: QTreeWidgetItem) -> None:
        self.picked.emit(self._problems[self.list.indexOfTopLevelItem(item)])

    def _fix(self, index: int) -> None:
        # A fix is made for the boss that was checked, and an edit may have come since.
        if (fix := self._problems[index].fix) and self._state.boss == self._checked:
            self._state.edit(fix.title, fix.apply)
