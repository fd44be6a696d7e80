"""One submission on one screen: its proof, its room, its dossier and the decision."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from editor.actions import Actions
from editor.jobs import LatestJob
from editor.queue_link import QueueLink
from editor.widgets.common import Banner, ElidedLabel, button, column, framed, label, row
from editor.widgets.play import ReplayViewer
from editor.widgets.review.case import Case, Inspection, inspect, read_case
from editor.widgets.review.decision import DecisionBox
from editor.widgets.review.dossier import Dossier
from editor.widgets.review.facts import room_summary
from editor.widgets.review.room_view import RoomView
from editor.widgets.review.status import news_of
from review.records import State
from runtime.i18n import tr

_SIDE_WIDTH = 310


class CaseView(QWidget):
    """It never swaps the revision on show by itself, so a decision is on what was looked at."""

    def __init__(self, link: QueueLink, actions: Actions) -> None:
        super().__init__()
        self.case: Case | None = None
        self.level_id: int | None = None
        """The level on show, or on its way."""
        self._link = link
        self._revision: int | None = None
        self._request = 0
        self.title = ElidedLabel(role="title")
        self.byline = ElidedLabel(role="muted")
        self.demo_badge = label(tr("Demo"), "badge")
        self.demo_badge.setFixedHeight(20)
        self.demo_badge.hide()
        self.banner = Banner()
        self.viewer = ReplayViewer()
        self.room_view = RoomView()
        self.dossier = Dossier()
        self.decision = DecisionBox(link, actions)
        self._inspecting: LatestJob[Inspection] = LatestJob(
            self, self._inspected, self.dossier.show_failure, in_process=True
        )

        stage = QStackedWidget()
        stage.addWidget(self.viewer)
        stage.addWidget(self.room_view)
        self.tabs = QTabBar(expanding=False, usesScrollButtons=False)
        self.tabs.addTab(tr("Proof"))
        self.tabs.addTab(tr("Room"))
        self.tabs.currentChanged.connect(stage.setCurrentIndex)
        names = column(row(self.title, self.demo_badge, None), self.byline, spacing=2)
        heading = row(names, self.tabs, margin=10)
        heading.setContentsMargins(14, 9, 10, 9)
        heading.setStretch(0, 1)
        centre = column(framed(heading, "panel"), self.banner, stage, spacing=0)
        centre.setStretch(2, 1)
        reading_and_deciding = column(self.dossier, self.decision, spacing=2)
        reading_and_deciding.setStretch(0, 1)
        side = framed(reading_and_deciding)
        side.setFixedWidth(_SIDE_WIDTH)
        layout = row(centre, side, spacing=4)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.dossier.revision_chosen.connect(self._show_revision)

    def show_level(self, id: int, revision: int | None = None) -> None:
        """The latest revision, unless another is named."""
        if self.case and (self.case.level.id, self.case.revision) != (id, revision):
            self.decision.show_case(None)  # No decision while the next one loads.
        self.level_id, self._revision = id, revision
        request = self._request = self._request + 1

        def arrived(case: Case) -> None:
            if request == self._request:
                self._show(case)

        def failed(error: Exception) -> None:
            if request == self._request:
                self.clear()
                self.level_id = id
                self.banner.say(str(error), tone="error")

        self._link.ask(self, partial(read_case, id=id, revision=revision), arrived, failed)

    def reload(self, *, latest: bool = False) -> None:
        self._show_revision(None if latest else self._revision)

    def clear(self) -> None:
        self._request += 1
        self.case = self.level_id = None
        self._inspecting.cancel()
        self.viewer.clear()
        self.tabs.setCurrentIndex(0)
        self.tabs.setEnabled(False)
        self.decision.show_case(None)
        self.title.setText("")
        self.byline.setText("")
        self.demo_badge.hide()
        self.banner.hide()
        self.dossier.sheet.hide()

    def _show_revision(self, revision: int | None) -> None:
        if self.level_id is not None:
            self.show_level(self.level_id, revision)

    def _show(self, case: Case) -> None:
        before, self.case, self._revision = self.case, case, case.revision
        self.decision.show_case(case)
        if case == before:
            return
        self.tabs.setEnabled(True)
        self.title.setText(case.room.name)
        self.demo_badge.setVisible(case.level.demo)
        byline = tr(
            "#{id} · revision {revision} by {author}",
            id=case.level.id,
            revision=case.revision,
            author=case.level.author,
        )
        self.byline.setText(f"{byline} · {room_summary(case.room)}")
        self.dossier.show_case(case)
        self._tell(case)
        if before is None or before.bundle != case.bundle:
            self.viewer.load(case.room, case.replay, case.bundle.files, self._link.ruleset)
            self.room_view.show_room(case.room, case.bundle.files)
            self.dossier.show_waiting()
            self._inspecting.request(partial(inspect, case.bundle, self._link.ruleset))

    def _tell(self, case: Case) -> None:
        level = case.level
        if case.revision != level.revision:
            text = tr(
                "This is revision {shown}. Its author has sent revision {latest} since.",
                shown=case.revision,
                latest=level.revision,
            )
            latest = button(tr("Show the latest"), partial(self._show_revision, None), "flat")
            self.banner.say(text, latest, tone="warning")
        elif level.state is not State.PENDING:
            text, tone = news_of(level)
            self.banner.say(text, tone=tone)
        elif level.live_revision is not None:
            self.banner.say(
                tr("Revision {n} stays in the pool while this one waits.", n=level.live_revision)
            )
        else:
            self.banner.hide()

    def _inspected(self, found: Inspection) -> None:
        if self.case is not None:
            self.dossier.show_inspection(self.case, found)
