"""The dialogs that add, change, mute and unname an account."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QSpinBox, QWidget
from shiboken6 import isValid

from editor.queue_link import QueueLink
from editor.widgets.common import allow, label
from editor.widgets.dialog import Dialog
from editor.widgets.review.admin.page import act
from review import Queue
from review.records import (
    DEFAULT_MIN_LEVEL,
    MAX_ACCOUNT_NAME,
    MAX_COMMENT,
    MAX_LEVEL,
    Account,
    Role,
)
from review.wording import role_name
from runtime.i18n import tr

_ROLES = tuple(Role)


class _RequestDialog(Dialog):
    """Stays open with the reason if the queue refuses, so that nothing typed is lost."""

    changed = Signal(object)
    """The account, as it now is."""

    def __init__(self, parent: QWidget, link: QueueLink, title: str, verb: str) -> None:
        super().__init__(parent, title, verb)
        self._link = link
        self.message = label(role="error", wrap=True)
        self.message.hide()
        self.setMinimumWidth(400)

    def request(self) -> Callable[[Queue], Account]:
        raise NotImplementedError

    def accept(self) -> None:
        allow(self.confirm, tr("Sending…"))
        act(self._link, self.request(), self._done, self._refused)

    def _done(self, account: Account) -> None:
        if isValid(self):
            self.changed.emit(account)
            super().accept()

    def _refused(self, error: Exception) -> None:
        if isValid(self):
            self.message.setText(str(error))
            self.message.show()
            allow(self.confirm, None)


class AccountDialog(_RequestDialog):
    def __init__(self, parent: QWidget, link: QueueLink, account: Account | None = None) -> None:
        """With no `account`, it adds one."""
        title = tr("Change an account") if account else tr("Add an account")
        super().__init__(parent, link, title, tr("Save") if account else tr("Add"))
        self._account = account
        needed = link.policy.min_level if link.policy else DEFAULT_MIN_LEVEL
        self.name = QLineEdit(account.name if account else "", maxLength=MAX_ACCOUNT_NAME)
        self.name.setEnabled(account is None)
        self.role = QComboBox()
        self.role.addItems([role_name(role) for role in _ROLES])
        self.role.setCurrentIndex(_ROLES.index(account.role if account else Role.CREATOR))
        self.level = QSpinBox(maximum=MAX_LEVEL)
        self.level.setValue(account.level if account else needed)
        form = QFormLayout()
        form.addRow(tr("Name"), self.name)
        form.addRow(tr("Role"), self.role)
        form.addRow(tr("Level"), self.level)
        hint = label(tr("Submitting needs level {level}.", level=needed), "muted")
        self.set_content(form, hint, self.message)

    def request(self) -> Callable[[Queue], Account]:
        name, role, level = self.name.text(), _ROLES[self.role.currentIndex()], self.level.value()
        if self._account is None:
            return lambda queue: queue.add_account(name, role, level)
        return lambda queue: queue.change_account(name, role=role, level=level)


class MeasureDialog(_RequestDialog):
    """Says what a measure does, and takes the reason for the log."""

    def __init__(
        self,
        parent: QWidget,
        link: QueueLink,
        verb: str,
        consequence: str,
        measure: Callable[[Queue, str], Account],
    ) -> None:
        super().__init__(parent, link, verb, verb)
        self._measure = measure
        self.reason = QLineEdit(maxLength=MAX_COMMENT)
        self.reason.setPlaceholderText(tr("A comment for the log, if you like"))
        self.reason.setAccessibleName(tr("Comment"))
        self.set_content(label(consequence, wrap=True), self.reason, self.message)

    def request(self) -> Callable[[Queue], Account]:
        measure, reason = self._measure, self.reason.text()
        return lambda queue: measure(queue, reason)
