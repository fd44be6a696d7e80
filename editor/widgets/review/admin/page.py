"""What the pages share: who may look, when they load, and what a failure shows."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QFrame, QLayout, QStackedWidget

from editor.jobs import Failed, ResultT
from editor.queue_link import QueueLink
from editor.widgets.common import EmptyState, Item, button, column, framed, label, set_role
from review import Queue
from review.records import Action
from review.workflow import MODERATORS, why_cannot
from runtime.i18n import tr

MARGIN = 12


class ModeratorsPage(QStackedWidget):
    """Calls `load` when it is shown, and whenever the queue changes while it shows."""

    def __init__(self, link: QueueLink) -> None:
        super().__init__()
        self.link = link
        self._retry = button(tr("Try again"), link.refresh)
        self.notice = EmptyState("shield-lock-outline", "", self._retry)
        self.content = QFrame()
        self.addWidget(self.notice)
        self.addWidget(self.content)
        set_role(self, "page")
        link.changed.connect(self._follow)

    def load(self) -> None:
        raise NotImplementedError

    def set_content(self, layout: QLayout) -> None:
        self.content.setLayout(layout)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()
        QTimer.singleShot(0, self, self._settle_focus)

    def fail(self, error: Exception) -> None:
        self._explain("database-alert-outline", str(error), can_retry=True)

    def _settle_focus(self) -> None:
        """A stack hands the focus to its new page's first button, where no key of ours works."""
        if (focused := QApplication.focusWidget()) and self.isAncestorOf(focused):
            self.setFocus()

    def _follow(self) -> None:
        link = self.link
        if not self.isVisible():
            return
        if link.error:
            self._explain("database-alert-outline", link.error, can_retry=True)
        elif not link.opened:
            self._explain("timer-sand", tr("Opening the review queue…"))
        elif link.profile is None or link.profile.role not in MODERATORS:
            advice = tr("This page is for moderators. Switch profile at the foot of the rail.")
            self._explain("shield-lock-outline", advice)
        else:
            self.setCurrentWidget(self.content)
            self.load()

    def _explain(self, glyph: str, text: str, can_retry: bool = False) -> None:
        self.notice.glyph.set_glyph(glyph, "disabled")
        self.notice.message.setText(text)
        self._retry.setVisible(can_retry)
        self.setCurrentWidget(self.notice)


def why_not(link: QueueLink, action: Action) -> str | None:
    """Why the profile may not do something to the queue."""
    return why_cannot(action, link.profile) if link.profile else tr("No profile yet")


def act(
    link: QueueLink,
    request: Callable[[Queue], ResultT],
    done: Callable[[ResultT], object],
    failed: Failed,
) -> None:
    """Changes the queue in the profile's name, and never with the rights of direct access."""
    if link.profile is not None:
        link.send(request, done, failed, caller=link.profile.name)


def card(title: str, *items: Item) -> QFrame:
    return framed(column(label(title, "strong"), *items, margin=MARGIN), "card")
