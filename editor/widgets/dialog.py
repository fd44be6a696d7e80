"""The frame that every dialog shares."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from editor.widgets.common import Item, button, column, label, row
from runtime.i18n import tr
from runtime.limits import MAX_NAME_LENGTH


class Dialog(QDialog):
    """Show it with `open()`, and read it on `accepted`. It deletes itself afterwards."""

    def __init__(self, parent: QWidget, title: str, verb: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.confirm = button(verb, self.accept, "primary")
        self.cancel = button(tr("Cancel"), self.reject)

    def set_content(self, *items: Item) -> None:
        self.setLayout(column(*items, 6, row(None, self.cancel, self.confirm), margin=16))
        self.confirm.setDefault(True)


class NameDialog(Dialog):
    def __init__(self, parent: QWidget, title: str, verb: str, suggested: str) -> None:
        super().__init__(parent, title, verb)
        self.name = QLineEdit(suggested, maxLength=MAX_NAME_LENGTH)
        self.name.setMinimumWidth(280)
        self.name.selectAll()
        self.set_content(row(label(tr("Name"), "muted"), self.name))
