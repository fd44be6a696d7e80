"""What players have reported on a room: its groups, one group's reports, and their heat map."""

from functools import partial
from operator import methodcaller

from PySide6.QtWidgets import QLayout, QWidget

from editor.widgets.common import ElidedLabel, column, framed, row, tooltip
from editor.widgets.review.case.desk import Desk
from editor.widgets.review.dossier.parts import Section, byline, link, prose, revision_link
from editor.widgets.review.facts import RECORD_MEANING
from editor.widgets.review.stage.stage import Scene, Stage
from review import Queue
from review.records import Action, Page, Reason, Report, ReportGroup, ReportSpot, ReportState
from review.wording import reason_name, report_state_name
from runtime.i18n import tr

_FIRST_REPORTS = 10
_MOST_REPORTS = 200

_Found = tuple[tuple[ReportSpot, ...], Page[Report]]


class Reports(Section):
    def __init__(self, desk: Desk, stage: Stage) -> None:
        super().__init__(spacing=6)
        self._desk, self._stage = desk, stage
        self._is_open = False
        self._level: int | None = None
        self._chosen: tuple[int, Reason] | None = None
        self._limit = _FIRST_REPORTS
        self._request = 0

    def set_open(self, is_open: bool) -> None:
        """The heat map is drawn while this panel is."""
        self._is_open = is_open
        self.follow()

    def follow(self) -> None:
        request = self._request = self._request + 1
        case, nothing = self._desk.case, ((), Page[Report]((), None))
        if case is not None and case.level.id != self._level:
            self._level, self._chosen = case.level.id, None
            self.renew(None)
            self._stage.room_view.show_spots(())
        if case is None or not self._is_open or not case.report_groups:
            self._show(request, nothing)
            return
        groups = (each for each in case.report_groups if each.revision == case.revision)
        group = next((each for each in groups if self._is_chosen(each)), None)
        id, revision, limit = case.level.id, case.revision, self._limit

        def read(queue: Queue) -> _Found:
            if group is None:
                return queue.report_spots(id, revision), nothing[1]
            state = ReportState.OPEN if group.open else None
            return queue.report_spots(id, revision, group.reason), queue.reports(
                id, revision=revision, reason=group.reason, state=state, limit=limit
            )

        self._desk.link.ask(
            self, read, partial(self._show, request), lambda error: self._desk.complain(str(error))
        )

    def _is_chosen(self, group: ReportGroup) -> bool:
        return (group.revision, group.reason) == self._chosen

    def _choose(self, group: ReportGroup | None) -> None:
        self._chosen, self._limit = (
            (group.revision, group.reason) if group else None,
            _FIRST_REPORTS,
        )
        if group is not None:
            self._desk.show_revision(group.revision, partial(self._stage.show_scene, Scene.ROOM))
        else:
            self.follow()

    def _show(self, request: int, found: _Found) -> None:
        if request != self._request:
            return
        case, (spots, page) = self._desk.case, found
        self._stage.room_view.show_spots(spots)
        why_not = self._desk.why_not(Action.UPHOLD)
        if case is None or not self.renew((case.report_groups, case.revision, page, why_not)):
            return
        if not case.report_groups:
            self.body.addWidget(prose(tr("No player has reported this level."), "muted"))
        for group in case.report_groups:
            listed = page if self._is_chosen(group) and page.items else None
            self.body.addWidget(self._card(group, case.revision, listed, why_not))

    def _card(
        self, group: ReportGroup, shown: int, page: Page[Report] | None, why_not: str | None
    ) -> QWidget:
        def close(outcome: ReportState) -> None:
            which = {"revision": group.revision, "reason": group.reason}
            self._desk.send(methodcaller("close_reports", group.level, outcome, **which))

        counts = (
            group.open and tr("Open: {n}", n=group.open),
            group.upheld and tr("Upheld: {n}", n=group.upheld),
            group.dismissed and tr("Dismissed: {n}", n=group.dismissed),
        )
        title = row(
            ElidedLabel(reason_name(group.reason), "strong"),
            ElidedLabel(" · ".join(each for each in counts if each), "muted"),
            None,
            revision_link(group.revision, shown, self._desk.show_revision),
            spacing=6,
        )
        choose = partial(self._choose, None if page else group)
        buttons = row(link(tr("Hide") if page else tr("Show"), choose), None, spacing=2)
        if group.open:
            buttons.addWidget(link(tr("Uphold all"), partial(close, ReportState.UPHELD), why_not))
            buttons.addWidget(
                link(tr("Dismiss all"), partial(close, ReportState.DISMISSED), why_not)
            )
        body = column(title, buttons, margin=9, spacing=6)
        for report in page.items if page else ():
            body.addLayout(self._describe(report, why_not))
        if page and page.next is not None and self._limit < _MOST_REPORTS:
            body.addLayout(row(link(tr("Show more"), self._show_more), None))
        return framed(body, "card")

    def _describe(self, report: Report, why_not: str | None) -> QLayout:
        facts = [tr("Record: {percent}%", percent=report.trust)]
        if report.round is not None:
            facts.append(tr("Round {n}", n=report.round))
        if report.state is not ReportState.OPEN:
            facts.append(report_state_name(report.state))
        body = column(6, byline(report.reporter, report.at), spacing=2)
        details = ElidedLabel(" · ".join(facts), "muted")
        details.setToolTip(tooltip(f"{details.text()}\n{tr(RECORD_MEANING)}"))
        place = row(details, None, spacing=2)
        if (cell := report.cell) is not None:
            place.addWidget(link(f"{cell[0]}, {cell[1]}", partial(self._stage.show_place, cell)))
        body.addLayout(place)
        if report.comment:
            body.addWidget(prose(report.comment))
        buttons = row(None, spacing=2)
        if report.has_replay:
            buttons.insertWidget(0, link(tr("Watch"), partial(self._watch, report)))
        if report.state is ReportState.OPEN:
            for title, method in ((tr("Uphold"), "uphold"), (tr("Dismiss"), "dismiss")):
                close = partial(self._desk.send, methodcaller(method, [report.id]))
                buttons.addWidget(link(title, close, why_not))
        body.addLayout(buttons)
        return body

    def _show_more(self) -> None:
        self._limit = min(_MOST_REPORTS, self._limit * 3)
        self.follow()

    def _watch(self, report: Report) -> None:
        caption = tr("This is the run that {name} reported, not the proof.", name=report.reporter)
        self._stage.fetch_and_watch(methodcaller("report_replay", report.id), caption)
