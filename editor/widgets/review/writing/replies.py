"""The menu of saved replies, which the queue's moderators share."""

from functools import partial
from operator import methodcaller

from PySide6.QtWidgets import QMenu, QWidget

from editor.theme import icon
from editor.widgets.common import literal, tooltip
from editor.widgets.dialog import NameDialog
from editor.widgets.review.case.desk import Desk
from editor.widgets.review.facts import opening
from editor.widgets.review.writing.drafts import DraftBox
from runtime.i18n import tr


class RepliesMenu(QMenu):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent)
        self._desk = desk
        self._deleting = QMenu(tr("Delete a saved reply"), self)
        self.setToolTipsVisible(True)

    def offer(self, box: DraftBox) -> None:
        self.clear()
        self._deleting.clear()
        replies = self._desk.case.saved_replies if self._desk.case else ()
        for reply in replies:
            title = literal(opening(reply.title, 48))
            action = self.addAction(title, partial(_insert, box, reply.text))
            action.setToolTip(tooltip(opening(reply.text, 400)))
            delete = partial(self._desk.send, methodcaller("delete_reply", reply.id))
            self._deleting.addAction(title).triggered.connect(lambda _=False, run=delete: run())
        self.addSeparator()
        save = self.addAction(tr("Save this text as a reply…"), partial(self._save, box))
        save.setIcon(icon("plus"))
        save.setEnabled(bool(box.text))
        save.setToolTip("" if box.text else tr("Type the text first."))
        if replies:
            self.addMenu(self._deleting)
        corner = box.mapToGlobal(box.rect().topLeft())
        corner.setY(corner.y() - self.sizeHint().height() - 2)
        self.popup(corner)
        if replies:
            self.setActiveAction(self.actions()[0])

    def _save(self, box: DraftBox) -> None:
        text = box.text
        dialog = NameDialog(box, tr("Save a reply"), tr("Save"), " ".join(text.split()[:5]))
        dialog.accepted.connect(
            lambda: self._desk.send(methodcaller("save_reply", dialog.name.text(), text))
        )
        dialog.open()


def _insert(box: DraftBox, text: str) -> None:
    cursor = box.textCursor()
    cursor.clearSelection()
    cursor.insertText(text if cursor.atBlockStart() else "\n" + text)
    box.setTextCursor(cursor)
    box.setFocus()
