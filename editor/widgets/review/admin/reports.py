"""The open reports of the whole pool, in groups, with the most credible first."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QLineEdit, QSplitter, QStackedWidget

from editor.actions import Actions
from editor.queue_link import QueueLink
from editor.widgets.common import (
    Banner,
    ElidedLabel,
    EmptyState,
    allow,
    ask,
    button,
    column,
    framed,
    label,
    row,
)
from editor.widgets.review.admin.page import MARGIN, ModeratorsPage, act, why_not
from editor.widgets.review.admin.report_group import GroupPanel, key_of
from editor.widgets.review.admin.table import PAGE, Column, PagedTable
from editor.widgets.review.facts import SCORE_MEANING
from review import Queue, Refused
from review.records import MAX_COMMENT, Action, Level, Reason, ReportGroup, ReportState
from review.wording import reason_name
from review.workflow import why_cannot
from runtime.i18n import tr, trn

_OUTCOMES = {"review.uphold": ReportState.UPHELD, "review.dismiss": ReportState.DISMISSED}
_REASON_TONES = {Reason.BLOCKING: "error", Reason.EXPLOITABLE: "warning"}


@dataclass(frozen=True)
class _Closed:
    count: int
    refusals: list[str]


class ReportsPage(ModeratorsPage):
    level_requested = Signal(int)

    def __init__(self, link: QueueLink, actions: Actions) -> None:
        super().__init__(link)
        self._actions = actions
        self._keys = ElidedLabel(role="muted")
        self._is_sending = False
        # Or the second half of a double click would close the next group, unread.
        self._pause = QTimer(self, singleShot=True, interval=QApplication.doubleClickInterval())
        self.table = PagedTable(link, _columns(), key_of)
        self.table.setAccessibleName(tr("Open reports"))
        self.group = GroupPanel(link)
        self.banner = Banner()
        self.tally = label(role="muted")
        self.comment = QLineEdit(maxLength=MAX_COMMENT)
        self.comment.setPlaceholderText(tr("A comment for the log, if you like"))
        self.comment.setAccessibleName(tr("Comment"))
        self.uphold = button(tr("Uphold"), partial(self._click, ReportState.UPHELD), "primary")
        self.dismiss = button(tr("Dismiss"), partial(self._click, ReportState.DISMISSED))
        self.open_room = button(tr("Open the level"), self._open, "flat", "open-in-app")
        self.empty = EmptyState(
            "check-circle-outline",
            tr("No report is open. When players report an approved level, it shows here."),
        )
        self._body = QStackedWidget()
        self._body.addWidget(self._build_work())
        self._body.addWidget(self.empty)
        self.set_content(column(self.banner, self._body, spacing=0))
        self.setFocusProxy(self.table)

        for id, outcome in _OUTCOMES.items():
            actions.bind(id, partial(self._close, outcome), self._why_not_by_key)
            actions[id].setAutoRepeat(False)  # A key held down must not close the next group.
        actions.refreshed.connect(self._show_keys)
        self.table.keys = {Qt.Key.Key_Return: self._open, Qt.Key.Key_Enter: self._open}
        self.table.doubleClicked.connect(self._open)
        self.table.loaded.connect(self._listed)
        self.table.chosen.connect(self._show_chosen)
        self.table.failed.connect(self.fail)
        self.group.shown.connect(self._allow)
        self.comment.returnPressed.connect(self.table.setFocus)

    def load(self) -> None:
        self.table.load(lambda queue, after: queue.report_groups(after=after, limit=PAGE))

    def _build_work(self) -> QSplitter:
        title = label(tr("Open reports"), "title")
        head = row(title, 4, self.tally, None, self._keys, 4, self.open_room, margin=MARGIN)
        foot = row(self.comment, self.dismiss, self.uphold, margin=MARGIN)
        listing = row(self.table)
        listing.setContentsMargins(MARGIN, 0, MARGIN, 0)
        splitter = QSplitter(childrenCollapsible=False)
        splitter.addWidget(framed(column(head, listing, foot, spacing=0), "panel"))
        splitter.addWidget(self.group)
        splitter.setStretchFactor(0, 1)
        splitter.setSizes([820, 440])
        return splitter

    def _listed(self) -> None:
        groups = len(self.table.items)
        self._body.setCurrentIndex(0 if groups else 1)
        if self.table.has_more:
            self.tally.setText(tr("{n}+ groups", n=groups))
        else:
            self.tally.setText(trn("{n} group", "{n} groups", groups))
        self._show_chosen()

    def _show_chosen(self) -> None:
        self.group.show_groups(self.table.selected())
        self._allow()

    def _show_keys(self) -> None:
        titles = zip((tr("Uphold"), tr("Dismiss")), _OUTCOMES, strict=True)
        keys = ((title, self._actions.key_text(id)) for title, id in titles)
        self._keys.setText(" · ".join(f"{title} ({key})" for title, key in keys if key))

    def _why_not_by_key(self) -> str | None:
        return self._why_not_close() if self.table.isVisible() else tr("Go to Reports first.")

    def _why_not_close(self) -> str | None:
        groups, profile = self.table.selected(), self.link.profile
        if self._is_sending:
            return tr("Sending…")
        if not groups:
            return tr("Choose one or more groups first.")
        level: Level | None = self.group.level
        if profile and level and [level.id] == [group.level for group in groups]:
            return why_cannot(Action.UPHOLD, profile, level)
        return why_not(self.link, Action.UPHOLD)

    def _allow(self) -> None:
        groups, blocker = self.table.selected(), self._why_not_close()
        count = sum(group.open for group in groups)
        self.uphold.setText(tr("Uphold {n}", n=count) if count else tr("Uphold"))
        self.dismiss.setText(tr("Dismiss {n}", n=count) if count else tr("Dismiss"))
        allow(self.uphold, blocker, tr("The reporters are right. The level stays live."))
        allow(self.dismiss, blocker, tr("The reporters are wrong."))
        one = None if len(groups) == 1 else tr("Choose one group first.")
        allow(self.open_room, one, tr("Watch it, see the heat map, or suspend it (Enter)."))
        self._actions.refresh()

    def _open(self) -> None:
        if len(groups := self.table.selected()) == 1:
            self.level_requested.emit(groups[0].level)

    def _click(self, outcome: ReportState) -> None:
        if not self._pause.isActive():
            self._pause.start()
            self._close(outcome)

    def _close(self, outcome: ReportState) -> None:
        groups = self.table.selected()
        if blocker := self._why_not_close():
            if not self._is_sending:
                self.banner.say(blocker, tone="warning")
        elif len(groups) == 1 or self._confirm(outcome, groups):
            self._is_sending = True
            self.table.setFocus()
            self._allow()
            work = partial(_close_groups, groups, outcome, self.comment.text())
            act(self.link, work, partial(self._closed, outcome), self._not_closed)

    def _confirm(self, outcome: ReportState, groups: Sequence[ReportGroup]) -> bool:
        numbers = {"reports": sum(group.open for group in groups), "groups": len(groups)}
        if outcome is ReportState.UPHELD:
            verb, text = tr("Uphold"), tr("Uphold {reports} reports in {groups} groups?", **numbers)
        else:
            verb = tr("Dismiss")
            text = tr("Dismiss {reports} reports in {groups} groups?", **numbers)
        return ask(self, verb, f"{text}\n{tr('This cannot be undone.')}", verb) == 0

    def _closed(self, outcome: ReportState, closed: _Closed) -> None:
        if outcome is ReportState.UPHELD:
            done = trn("Upheld {n} report.", "Upheld {n} reports.", closed.count)
        else:
            done = trn("Dismissed {n} report.", "Dismissed {n} reports.", closed.count)
        if closed.refusals:
            left = trn("{n} group was left:", "{n} groups were left:", len(closed.refusals))
            self.banner.say(" ".join([done, left, *dict.fromkeys(closed.refusals)]), tone="warning")
        else:
            self.banner.say(done, tone="success")
            self.comment.clear()
        self._is_sending = False
        self.load()

    def _not_closed(self, error: Exception) -> None:
        self._is_sending = False
        self.banner.say(str(error), tone="error")
        self._allow()


def _close_groups(
    groups: Sequence[ReportGroup], outcome: ReportState, comment: str, queue: Queue
) -> _Closed:
    """A group that a rule holds back, such as on one's own room, does not stop the others."""
    count, refusals = 0, []
    for group in groups:
        try:
            count += queue.close_reports(
                group.level, outcome, comment, revision=group.revision, reason=group.reason
            )
        except Refused as refusal:
            refusals.append(str(refusal))
    return _Closed(count, refusals)


def _columns() -> list[Column[ReportGroup]]:
    def muted(_: ReportGroup) -> str:
        return "muted"

    def reason_tone(group: ReportGroup) -> str:
        return _REASON_TONES.get(group.reason, "text")

    return [
        Column(tr("ID"), lambda group: f"#{group.level}", 68, tone=muted),
        Column(tr("Name"), lambda group: group.name),
        Column(tr("Reason"), lambda group: reason_name(group.reason), 110, tone=reason_tone),
        Column(tr("Revision"), lambda group: group.revision, 64, True, muted),
        Column(tr("Score"), lambda group: group.score, 72, True, tip=tr(SCORE_MEANING)),
        Column(tr("Still open"), lambda group: group.open, 72, True),
        Column(tr("Upheld"), lambda group: group.upheld, 72, True, muted),
        Column(tr("Dismissed"), lambda group: group.dismissed, 80, True, muted),
    ]
