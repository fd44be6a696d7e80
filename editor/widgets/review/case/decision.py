"""Below the dossier: a moderator's comment and decisions, or the author's way forward."""

from operator import methodcaller

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QFrame, QMenu, QToolButton

from editor.actions import Actions
from editor.widgets.common import ask, button, column, framed, icon_button, literal, row, set_role
from editor.widgets.review.case.desk import Desk
from editor.widgets.review.dossier.parts import prose
from editor.widgets.review.facts import opening
from editor.widgets.review.writing.drafts import DraftBox
from review.records import Account, Action, Level, State
from review.workflow import why_cannot
from runtime.i18n import tr, trn

_MARGIN = 12
_RARER = (
    ("review.note",),
    ("review.suspend", "review.restore"),
    ("review.mute", "review.unmute", "review.remove"),
)


class DecisionBox(QFrame):
    decided = Signal(object, object)
    """The action, and the level as it has become."""

    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self._desk, self._actions = desk, actions
        self._sending = False
        # The second half of a double click must not decide on the next room.
        self._same_click = QTimer(self, singleShot=True)
        self._same_click.timeout.connect(self._show_state)
        self.comment = DraftBox(desk, tr("A comment for the author"), takes_enter=False)
        self.comment.textChanged.connect(self._forget_complaint)
        self.request_changes = actions.push_button("review.request_changes")
        self.approve = actions.push_button("review.approve", "primary")
        self.reject = actions.push_button("review.reject", "flat")
        self.claim = actions.push_button("review.claim", "flat")
        self.release = actions.tool_button("review.release")
        tools = row(
            self.claim,
            self.release,
            None,
            self.reject,
            *map(actions.tool_button, ("review.replies", "review.flag")),
            self._build_more(),
            spacing=2,
        )
        self._verdicts = row(self.request_changes, self.approve, spacing=6)
        for each in (self.request_changes, self.approve):
            each.setStyleSheet("padding-left: 6px; padding-right: 6px")
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            each.setMinimumWidth(60)
        self._moderating = framed(column(tools, self.comment, self._verdicts, spacing=6))
        self.message = prose("", "muted")
        self.edit = actions.push_button("review.revise", "primary")
        self.withdraw = actions.push_button("review.withdraw")
        self._owning = framed(column(self.edit, self.withdraw, spacing=6))
        self.switch = button("", self._switch, glyph="shield-account")
        layout = column(self.message, self.switch, self._owning, self._moderating, spacing=6)
        layout.setContentsMargins(_MARGIN, 8, _MARGIN, _MARGIN)
        self.setLayout(layout)
        set_role(self, "panel")
        desk.changed.connect(self._show_state)

    def why_not(self, action: Action) -> str | None:
        if self._sending or self._same_click.isActive():
            return tr("Sending the decision…")
        return self._desk.why_not(action)

    def decide(self, action: Action) -> None:
        if (case := self._desk.case) is None:
            return
        comment = self.comment.text
        if action is Action.REQUEST_CHANGES and not comment:
            if not case.level.open_threads:
                self._desk.complain(tr("Write what should change in the comment box first."))
                self.comment.setFocus()
                return
            comment = tr("See the open threads.")
        if action is Action.APPROVE and not self._approves_despite_flags(case.level):
            return

        def recorded(level: Level) -> None:
            self._sending = False
            self._same_click.start(QApplication.doubleClickInterval())
            self.decided.emit(action, level)
            self._show_state()

        def refused(why: str) -> None:
            self._sending = False
            self._desk.complain(why)
            self._show_state()

        self._sending = True
        self._desk.complain(None)
        request = methodcaller(action.value, case.level.id, case.revision, comment)
        self.comment.send(request, recorded, refused, plays=action is Action.APPROVE)
        self._show_state()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _approves_despite_flags(self, level: Level) -> bool:
        if not level.open_flags:
            return True
        question = trn(
            "“{name}” has {n} open flag. Approve it anyway?",
            "“{name}” has {n} open flags. Approve it anyway?",
            level.open_flags,
            name=level.name,
        )
        return ask(self, self._actions.title("review.approve"), question, tr("Approve anyway")) == 0

    def _arrange(self) -> None:
        """The two decisions stand one above the other where their words need it."""
        needed = self.request_changes.sizeHint().width() + self.approve.sizeHint().width() + 6
        fits = needed <= self.contentsRect().width() - 2 * _MARGIN
        ways = QBoxLayout.Direction
        self._verdicts.setDirection(ways.LeftToRight if fits else ways.TopToBottom)

    def _build_more(self) -> QToolButton:
        self.more = icon_button("dots-horizontal", tr("More actions"))
        menu = QMenu(self.more)
        menu.setToolTipsVisible(True)
        for section in _RARER:
            menu.addActions([self._actions[id] for id in section])
            menu.addSeparator()
        self.more.setMenu(menu)
        self.more.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        return self.more

    def _other_moderator(self) -> Account | None:
        """A local profile that could decide, when this one cannot."""
        case, link = self._desk.case, self._desk.link
        if case is None or link.profile is None:
            return None

        def is_able(account: Account) -> bool:
            return account.name not in case.level.approved_by and not why_cannot(
                Action.REQUEST_CHANGES, account, case.level, case.revision
            )

        return None if is_able(link.profile) else next(filter(is_able, link.profiles), None)

    def _explanation(self) -> str:
        desk = self._desk
        if self._sending:
            return tr("Sending the decision…")
        if desk.case is None or desk.case.level.state is not State.PENDING:
            return ""
        if not desk.moderates:
            return tr("It is waiting for a moderator to decide.")
        return desk.why_not(Action.APPROVE) or ""

    def _show_state(self) -> None:
        desk, case = self._desk, self._desk.case
        self.comment.follow(None if desk.level_id is None else f"comment/{desk.level_id}")
        self._actions.refresh()
        if desk.is_loading:
            return
        text, other = desk.complaint or self._explanation(), self._other_moderator()
        set_role(self.message, "error" if desk.complaint else "muted").setText(text)
        self.message.setVisible(bool(text))
        self._moderating.setVisible(desk.moderates)
        self._owning.setVisible(desk.owns)
        self.setVisible(desk.moderates or desk.owns or bool(text))
        is_claimed = case is not None and case.level.claimed_by is not None
        self.claim.setVisible(not is_claimed)
        self.release.setVisible(is_claimed)
        if case is not None and len(case.revisions) > 1:
            self.approve.setText(tr("Approve rev. {n}", n=case.revision))
        else:
            self.approve.setText(self._actions.title("review.approve"))
        self._arrange()
        self.switch.setVisible(other is not None)
        if other is not None:
            self.switch.setText(literal(tr("Switch to {name}", name=opening(other.name, 20))))

    def _forget_complaint(self) -> None:
        if self.comment.hasFocus() and self.comment.text:
            self._desk.complain(None)

    def _switch(self) -> None:
        if other := self._other_moderator():
            self._desk.link.switch_to(other.name)
