"""Who did what to a room, newest first."""

from PySide6.QtWidgets import QLayout

from editor.widgets.common import ElidedLabel, column, row
from editor.widgets.review.case.desk import Desk
from editor.widgets.review.dossier.parts import Section, byline, link, marked, prose, revision_link
from review.records import Action, Event
from review.wording import action_name, actor_name
from runtime.i18n import tr

_AT_A_TIME = 30
_GLYPHS = {
    Action.SUBMIT: ("send", "accent_text"),
    Action.APPROVE: ("check-circle", "success"),
    Action.REQUEST_CHANGES: ("comment-edit", "warning"),
    Action.REJECT: ("close-circle", "error"),
    Action.WITHDRAW: ("undo-variant", "muted"),
    Action.CLAIM: ("account-lock-outline", "muted"),
    Action.RELEASE: ("account-lock-open-outline", "muted"),
    Action.SUSPEND: ("pause-octagon", "error"),
    Action.RESTORE: ("restore", "success"),
    Action.OPEN_THREAD: ("map-marker", "warning"),
    Action.REPLY: ("reply", "muted"),
    Action.RESOLVE: ("map-marker-check", "success"),
    Action.REOPEN: ("map-marker", "warning"),
    Action.FLAG: ("flag", "warning"),
    Action.CLEAR_FLAG: ("flag-off-outline", "muted"),
    Action.NOTE: ("lock-outline", "muted"),
}


class History(Section):
    def __init__(self, desk: Desk) -> None:
        super().__init__(spacing=10)
        self._desk = desk
        self._limit = _AT_A_TIME

    def follow(self) -> None:
        case = self._desk.case
        if case is not None and self.renew((case.log, case.revision, self._limit)):
            for event in reversed(case.log[-self._limit :]):
                self.body.addLayout(self._describe(event, case.revision))
            if len(case.log) > self._limit:
                self.body.addLayout(row(link(tr("Show more"), self._show_more), None))

    def _show_more(self) -> None:
        self._limit += _AT_A_TIME
        self.follow()

    def _describe(self, event: Event, shown: int) -> QLayout:
        title = row(ElidedLabel(action_name(event.action), "strong"), None, spacing=2)
        if event.revision is not None:
            title.addWidget(revision_link(event.revision, shown, self._desk.show_revision))
        body = column(title, byline(actor_name(event), event.at), spacing=1)
        if event.comment:
            body.addSpacing(3)
            body.addWidget(prose(event.comment))
        return marked(*_GLYPHS.get(event.action, ("circle-small", "muted")), body)
