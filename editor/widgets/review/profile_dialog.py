"""Adds a local profile."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QLineEdit, QSpinBox, QWidget
from shiboken6 import isValid

from editor.queue_link import QueueLink
from editor.widgets.common import allow, button, column, label, row, set_role
from review.records import DEFAULT_MIN_LEVEL, MAX_ACCOUNT_NAME, MAX_LEVEL, Account, Role
from review.wording import role_name
from runtime.i18n import tr

_ROLES = (Role.CREATOR, Role.MODERATOR, Role.ADMIN, Role.PLAYER)


class ProfileDialog(QDialog):
    def __init__(self, parent: QWidget, link: QueueLink) -> None:
        super().__init__(parent)
        self._link = link
        self.setWindowTitle(tr("Add a profile"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(380)
        needed = link.policy.min_level if link.policy else DEFAULT_MIN_LEVEL
        self.name = QLineEdit(maxLength=MAX_ACCOUNT_NAME)
        self.role = QComboBox()
        self.role.addItems([role_name(role) for role in _ROLES])
        self.level = QSpinBox(maximum=MAX_LEVEL)
        self.level.setValue(needed)
        self.message = label(tr("Submitting needs level {level}.", level=needed), "muted", True)
        self.add = button(tr("Add"), self._add, "primary")
        self.add.setDefault(True)
        form = QFormLayout()
        form.addRow(tr("Name"), self.name)
        form.addRow(tr("Role"), self.role)
        form.addRow(tr("Level"), self.level)
        buttons = row(None, button(tr("Cancel"), self.reject), self.add)
        self.setLayout(column(form, self.message, None, buttons, margin=16, spacing=10))
        self.name.textChanged.connect(self._allow_adding)
        self._allow_adding()

    def _allow_adding(self) -> None:
        allow(self.add, None if self.name.text().strip() else tr("Type a name first."))

    def _add(self) -> None:
        name, role, level = self.name.text(), _ROLES[self.role.currentIndex()], self.level.value()
        allow(self.add, tr("Adding…"))
        self._link.send(
            lambda queue: queue.add_account(name, role, level), self._added, self._failed
        )

    def _added(self, account: Account) -> None:
        self._link.switch_to(account.name)
        if isValid(self):
            self.accept()

    def _failed(self, error: Exception) -> None:
        if isValid(self):
            self.message.setText(str(error))
            set_role(self.message, "error")
            self._allow_adding()
