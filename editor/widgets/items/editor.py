"""The editor of an item's file: its form, with the tooltip and the problems around it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from editor.actions import Actions
from editor.actions.registry import WhyNot
from editor.documents.item_document import ItemDocument, ItemStanding
from editor.settings import Settings
from editor.widgets.common import column, framed, row
from editor.widgets.docked_editor import DockedEditor, History, Side
from editor.widgets.items.form import Edit, ItemForm
from editor.widgets.items.preview import Preview
from editor.widgets.problem_list import ProblemList
from runtime.checks import Problem
from runtime.formats.items.meaning import definition_of
from runtime.i18n import tr

_WIDEST_FORM = 1040


class ItemEditor(DockedEditor):
    def __init__(
        self, document: ItemDocument, actions: Actions, settings: Settings, why_not: WhyNot
    ) -> None:
        super().__init__(actions, settings, why_not, "layout/item")
        self.document = document
        self._standing: ItemStanding | None = None
        self.form = ItemForm()
        self.form.setMaximumWidth(_WIDEST_FORM)
        self.preview = Preview()
        self.problems = ProblemList()
        self.history = History()
        centred = row(None, self.form, None, spacing=0)
        centred.setStretch(1, 1000)
        page = QScrollArea(widgetResizable=True)
        page.setWidget(framed(column(centred, None, margin=12), "page"))
        self.setCentralWidget(page)
        self._dock("tooltip", tr("In the game"), self.preview, Side.RightDockWidgetArea)
        self._dock("problems", tr("Problems"), self.problems, Side.BottomDockWidgetArea)
        self._dock("history", tr("History"), self.history, Side.BottomDockWidgetArea, "problems")
        self._bind_history(None, lambda: self.document.undo_stack)
        self._bind("view.reset", self._reset_panels)
        self.form.edited.connect(self._edit)
        self.problems.fix_requested.connect(self._fix)

    def show_document(self, document: ItemDocument) -> None:
        self.document = document
        self.history.setStack(document.undo_stack)
        self.history.setEmptyLabel(document.beginning)
        self.refresh()

    def refresh(self) -> None:
        self.form.show_sheet(self.document.level)
        self.preview.show_definition(definition_of(self.document.level))

    def show_standing(self, standing: ItemStanding) -> None:
        self._standing = standing
        advice = (
            tr("No problems. A server can load it.") if standing.is_checked else tr("Checking…")
        )
        self.problems.list_problems(standing.problems, advice)
        self._count_problems(len(standing.problems))

    def _size_docks(self) -> None:
        self.resizeDocks([self.docks["tooltip"]], [340], Qt.Orientation.Horizontal)
        self.resizeDocks([self.docks["problems"]], [130], Qt.Orientation.Vertical)

    def _edit(self, edit: Edit) -> None:
        if not self.document.edit(*edit):
            self.refresh()

    def _fix(self, problem: Problem) -> None:
        # A fix is made for the file that was checked, and an edit may have come since.
        if problem.fix and self._standing and self._standing.is_checked:
            self.document.edit(problem.fix.title, problem.fix.apply)
