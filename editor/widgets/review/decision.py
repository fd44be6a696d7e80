"""Below the dossier: a moderator's comment and two buttons, or the author's way forward."""

from operator import methodcaller

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QApplication, QFrame, QPlainTextEdit
from shiboken6 import isValid

from editor.actions import Actions
from editor.queue_link import QueueLink
from editor.widgets.common import button, column, framed, label, literal, row, set_role
from editor.widgets.review import memory
from editor.widgets.review.case import Case
from review.records import Account, Action, Level, State
from review.workflow import MODERATORS, TRANSITIONS, why_cannot_decide
from runtime.i18n import tr


class DecisionBox(QFrame):
    decided = Signal(object)
    edit_requested = Signal()

    def __init__(self, link: QueueLink, actions: Actions) -> None:
        super().__init__()
        self._link, self._actions = link, actions
        self._case: Case | None = None
        self._sending = False
        self._complaint: str | None = None
        # The second half of a double click must not decide on the next room.
        self._same_click = QTimer(
            self, singleShot=True, interval=QApplication.doubleClickInterval()
        )
        self._same_click.timeout.connect(self._show_state)
        self.comment = QPlainTextEdit(tabChangesFocus=True)
        self.comment.setPlaceholderText(tr("A comment for the author"))
        self.comment.setAccessibleName(tr("A comment for the author"))
        self.comment.setFixedHeight(84)
        self.comment.textChanged.connect(self._keep_comment)
        self.request_changes = actions.push_button("review.request_changes")
        self.approve = actions.push_button("review.approve", "primary")
        self._verdicts = framed(column(self.comment, row(self.request_changes, self.approve)))
        self.message = label(role="muted", wrap=True)
        self.edit = button(
            tr("Edit and send a new revision"), self.edit_requested.emit, "primary", "pencil"
        )
        self.switch = button("", self._switch, glyph="shield-account")
        self.setLayout(column(self.message, self._verdicts, self.edit, self.switch, margin=14))
        set_role(self, "panel")
        for id, action in (
            ("review.approve", Action.APPROVE),
            ("review.request_changes", Action.REQUEST_CHANGES),
        ):
            self._bind(id, action)
        link.changed.connect(self._show_state)

    def show_case(self, case: Case | None) -> None:
        before, self._case = self._case, case
        if not (before and case and before.level.id == case.level.id):
            self._complaint = None
            self.comment.setPlainText(memory.draft(self._link, case.level.id) if case else "")
        self._show_state()

    @property
    def _is_busy(self) -> bool:
        return self._sending or self._same_click.isActive()

    def _bind(self, id: str, action: Action) -> None:
        self._actions.bind(id, lambda: self._decide(action), lambda: self._why_not(action))
        # A key held down must not decide on the next room too.
        self._actions[id].setAutoRepeat(False)

    def _why_not(self, action: Action) -> str | None:
        case, profile = self._case, self._link.profile
        if self._link.error:
            return self._link.error
        if case is None or profile is None:
            return tr("Choose a room from the list first.")
        if self._is_busy:
            return tr("Sending the decision…")
        return why_cannot_decide(action, profile, case.level, case.revision)

    def _other_moderator(self) -> Account | None:
        """A local profile that could decide, when this one cannot."""
        if (case := self._case) is None or self._is_busy or not self._why_not(Action.APPROVE):
            return None
        able = (
            each
            for each in self._link.profiles
            if not why_cannot_decide(Action.APPROVE, each, case.level, case.revision)
        )
        return next(able, None)

    def _show_state(self) -> None:
        case, profile, other = self._case, self._link.profile, self._other_moderator()
        moderates = profile is not None and profile.role in MODERATORS
        owns = bool(case and profile and case.level.author == profile.name)
        text = self._complaint or (self._why_not(Action.APPROVE) if moderates and case else None)
        if not moderates and case is not None and case.level.state is State.PENDING:
            text = tr("It is waiting for a moderator to decide.")
        self.message.setText(text or "")
        self.message.setVisible(bool(text))
        set_role(self.message, "error" if self._complaint else "muted")
        self._verdicts.setVisible(moderates)
        self.setVisible(moderates or owns or bool(text))
        self.comment.setReadOnly(self._sending or case is None)
        self.edit.setVisible(owns)
        self.switch.setVisible(other is not None)
        if other is not None:
            name = other.name if len(other.name) <= 20 else other.name[:20] + "…"
            self.switch.setText(literal(tr("Switch to {name}", name=name)))
        self._actions.refresh()

    def _switch(self) -> None:
        if other := self._other_moderator():
            self._link.switch_to(other.name)

    def _keep_comment(self) -> None:
        if self._case is not None:
            memory.keep_draft(self._link, self._case.level.id, self.comment.toPlainText())
        if self._complaint:
            self._complaint = None
            self._show_state()

    def _decide(self, action: Action) -> None:
        case, profile, comment = self._case, self._link.profile, self.comment.toPlainText()
        if case is None or profile is None:
            return
        if TRANSITIONS[action].needs_comment and not comment.strip():
            self._complaint = tr("Say what should change, then request it again.")
            self.comment.setFocus()
        else:
            self._sending, self._complaint = True, None
            self._same_click.start()
            self._link.send(
                methodcaller(action.value, case.level.id, case.revision, comment),
                self._recorded,
                self._refused,
                caller=profile.name,
                plays=action is Action.APPROVE,
            )
        self._show_state()

    def _recorded(self, level: Level) -> None:
        self._sending = False
        memory.keep_draft(self._link, level.id, "")
        if isValid(self):
            if self._case is not None and self._case.level.id == level.id:
                self.comment.clear()
            self.decided.emit(level)
            self._show_state()

    def _refused(self, error: Exception) -> None:
        self._sending, self._complaint = False, tr("Nothing was decided. {reason}", reason=error)
        if isValid(self):
            self._show_state()
