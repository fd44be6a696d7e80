"""Asks for the words that go with an action, and stays open until the queue has taken them."""

from collections.abc import Callable
from operator import methodcaller
from typing import Any

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from editor.widgets.common import Item, allow, label, set_role
from editor.widgets.dialog import Dialog
from editor.widgets.review.case.desk import Desk
from editor.widgets.review.dossier.parts import prose
from editor.widgets.review.writing.drafts import DraftBox
from runtime.i18n import tr


class ReasonDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        desk: Desk,
        verb: str,
        explanation: str,
        *extras: Item,
        subject: str,
        request: Callable[[str], methodcaller],
        required: bool,
        done: Callable[[Any], object] | None = None,
    ) -> None:
        super().__init__(parent, verb, verb)
        self._request, self._required, self._done = request, required, done
        self._sending = False
        self.blocker: str | None = None
        self.reason = DraftBox(desk, tr("Say why") if required else tr("Say why, if you wish"), 4)
        self.reason.follow(subject)
        self.reason.entered.connect(self.confirm.click)
        self.reason.textChanged.connect(self.allow_confirming)
        self.message = label(
            tr("Ctrl+Enter confirms. Esc keeps the text for later."), "muted", True
        )
        self.set_content(prose(explanation), *extras, self.reason, self.message)
        self.setMinimumWidth(480)
        self.reason.setFocus()
        self.allow_confirming()
        # Another box may be showing the same draft.
        self.finished.connect(desk.changed)

    def allow_confirming(self) -> None:
        missing = tr("Say why first.") if self._required and not self.reason.text else None
        allow(self.confirm, tr("Sending…") if self._sending else self.blocker or missing)

    def accept(self) -> None:
        self._sending = True
        self.allow_confirming()
        self.reason.send(self._request(self.reason.text), self._recorded, self._refused)

    def reject(self) -> None:
        # Once it is sent, its answer must be seen.
        if not self._sending:
            super().reject()

    def _recorded(self, result: object) -> None:
        if isValid(self):
            super().accept()
        if self._done:
            self._done(result)

    def _refused(self, why: str) -> None:
        self._sending = False
        if isValid(self):
            set_role(self.message, "error").setText(why)
            self.allow_confirming()
