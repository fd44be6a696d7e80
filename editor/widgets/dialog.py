"""The frame that every dialog shares."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from editor.widgets.common import Item, button, column, row
from runtime.i18n import tr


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
