"""A choice among a room's revisions."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox

from review.records import Level, Revision
from review.wording import state_name
from runtime.i18n import tr


class RevisionPicker(QComboBox):
    chosen = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setMinimumWidth(110)
        self.activated.connect(lambda index: self.chosen.emit(self.itemData(index)))

    def offer(self, revisions: Iterable[Revision], current: int | None, level: Level) -> None:
        items = [(_title(each, level), each.number) for each in revisions][::-1]
        if items != [(self.itemText(n), self.itemData(n)) for n in range(self.count())]:
            self.clear()
            for text, number in items:
                self.addItem(text, number)
        self.setCurrentIndex(self.findData(current))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # A stray turn of the wheel must not swap the revision.


def _title(revision: Revision, level: Level) -> str:
    state = state_name(revision.state)
    if revision.number == level.live_revision:
        state = tr("Suspended") if level.suspended else tr("Live")
    return tr("Rev. {n} · {state}", n=revision.number, state=state)
