"""Lets an admin choose one of a level's names, images or texts, and remove it for good."""

from collections.abc import Iterator
from functools import partial
from operator import methodcaller

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from editor.painting.sprites import sprite_image
from editor.widgets.common import tooltip
from editor.widgets.review.case.desk import Desk
from editor.widgets.review.case.record import Case
from editor.widgets.review.facts import opening
from editor.widgets.review.writing.reason import ReasonDialog
from review import Queue
from review.queue import every
from review.records import REMOVED, Action, Report
from review.wording import action_name, actor_name
from runtime.i18n import tr

_MOST_LISTED = 300
_IMAGE = 40

Removable = tuple[str, str, tuple[object, ...]]
"""What it is, its text, and the queue's method that removes it with that method's arguments."""


class RemovalDialog(ReasonDialog):
    def __init__(self, parent: QWidget, desk: Desk, case: Case) -> None:
        search, items = QLineEdit(clearButtonEnabled=True), QListWidget()
        explanation = tr("What you choose is erased for good, and a logged mark takes its place.")
        super().__init__(
            parent,
            desk,
            tr("Remove"),
            explanation,
            search,
            items,
            subject=f"removal/{case.level.id}",
            request=self._removal,
            required=False,
        )
        self.search, self.items, self._case = search, items, case
        self._all = list(_removables(case))
        self._listed: list[Removable] = []
        search.setPlaceholderText(tr("Find a name, an image or a text"))
        search.textChanged.connect(self._list)
        search.setFocus()
        items.setAccessibleName(tr("What to remove"))
        items.setIconSize(QSize(_IMAGE, _IMAGE))
        items.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        items.itemSelectionChanged.connect(self._follow_choice)
        self.setMinimumSize(600, 460)
        self._list()
        question = partial(_reports_with_text, id=case.level.id)
        desk.link.ask(self, question, self._add_reports, lambda error: self._refused(str(error)))

    def _add_reports(self, reports: list[Report]) -> None:
        reported = action_name(Action.REPORT)
        self._all += [
            (f"{reported} · {each.reporter}", each.comment, ("remove_text", each.event))
            for each in reports
        ]
        chosen = self.items.currentRow() if self.items.selectedItems() else -1
        self._list()
        self.items.setCurrentRow(chosen)

    def _list(self) -> None:
        sought = self.search.text().casefold()
        self._listed = [
            each
            for each in self._all
            if each[1]
            and not each[1].startswith(REMOVED)
            and sought in f"{each[0]} {each[1]}".casefold()
        ][:_MOST_LISTED]
        self.items.clear()
        for what, text, call in self._listed:
            item = QListWidgetItem(f"{what} — {opening(text, 160)}", self.items)
            item.setToolTip(tooltip(opening(text, 1000)))
            if call[0] == "remove_image":
                item.setIcon(QPixmap.fromImage(sprite_image(text, _IMAGE, self._case.bundle.files)))
        self._follow_choice()

    def _follow_choice(self) -> None:
        self.blocker = None if self.items.selectedItems() else tr("Choose what to remove first.")
        self.allow_confirming()

    def _removal(self, comment: str) -> methodcaller:
        method, *arguments = self._listed[self.items.row(self.items.selectedItems()[0])][2]
        return methodcaller(str(method), *arguments, comment)


def _removables(case: Case) -> Iterator[Removable]:
    author, where = case.level.author, (case.level.id, case.revision)
    yield tr("Level's name"), case.content.name, ("remove_name", *where, None)
    yield tr("Author's name"), author, ("remove_account_name", author)
    for name in case.bundle.files:
        yield tr("Image"), name, ("remove_image", *where, name)
        yield tr("Image's name"), name, ("remove_name", *where, name)
    for event in reversed(case.log):
        what = f"{action_name(event.action)} · {actor_name(event)}"
        yield what, event.comment, ("remove_text", event.id)
    for what, text in dict.fromkeys(case.bundle.handler.texts(case.content)):
        yield what, text, ("remove_name", *where, text)


def _reports_with_text(queue: Queue, id: int) -> list[Report]:
    return [report for report in every(partial(queue.reports, id)) if report.comment]
