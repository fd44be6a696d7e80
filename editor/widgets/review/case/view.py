"""One submission on one screen: its heading, the stage, the dossier and the decision."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from editor.actions import Actions
from editor.widgets.common import Banner, ElidedLabel, button, column, framed, row
from editor.widgets.review.case.commands import CaseCommands
from editor.widgets.review.case.decision import DecisionBox
from editor.widgets.review.case.desk import Desk
from editor.widgets.review.case.record import Case
from editor.widgets.review.dossier.dossier import Dossier, Panel
from editor.widgets.review.facts import opening, summary_of
from editor.widgets.review.stage.revisions import RevisionPicker
from editor.widgets.review.stage.stage import Scene, Stage
from editor.widgets.review.status import news_with_comment
from review.records import Action, Level, State
from review.wording import actor_name
from runtime.i18n import tr

_SIDE_WIDTHS = (286, 380)
_SIDE_SHARE = 0.335


class CaseView(QWidget):
    play_requested = Signal(object)
    revise_requested = Signal(object)
    removed = Signal()

    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self.desk, self._actions = desk, actions
        self._shown: Case | None = None
        self._told: tuple[object, ...] = ()
        self.title = ElidedLabel(role="title")
        self.byline = ElidedLabel(role="muted")
        self.standing = ElidedLabel(role="strong")
        self.revision = RevisionPicker(tr("Revision on show"))
        self.revision.chosen.connect(desk.show_revision)
        self.banner = Banner()
        self.stage = Stage(desk, actions)
        self.dossier = Dossier(desk, actions, self.stage)
        self.decision = DecisionBox(desk, actions)
        self.commands = CaseCommands(self, actions)
        self.stage.thread_requested.connect(actions["review.thread"].trigger)

        first_line = row(self.title, self.revision)
        first_line.setStretch(0, 1)
        heading = column(first_line, self.byline, self.standing, spacing=0)
        heading.setContentsMargins(14, 8, 8, 2)
        centre = column(framed(heading, "panel"), self.banner, self.stage, spacing=0)
        centre.setStretch(2, 1)
        reading_and_deciding = column(self.dossier, self.decision, spacing=2)
        reading_and_deciding.setStretch(0, 1)
        self._side = framed(reading_and_deciding)
        self._side.setMinimumWidth(_SIDE_WIDTHS[0])
        layout = row(centre, self._side, spacing=4)
        layout.setStretch(0, round(100 * (1 - _SIDE_SHARE)))
        layout.setStretch(1, round(100 * _SIDE_SHARE))
        self._side.setMaximumWidth(_SIDE_WIDTHS[1])
        self.setLayout(layout)
        desk.changed.connect(self._follow)

    @property
    def case(self) -> Case | None:
        return self.desk.case

    def start_thread(self) -> None:
        self.stage.viewer.pause()
        self.dossier.show_panel(Panel.OVERVIEW)
        self.dossier.threads.start()

    def show_reports(self) -> None:
        self.dossier.show_panel(Panel.REPORTS)

    def showEvent(self, event: QShowEvent) -> None:
        self._actions.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._actions.refresh()

    def _follow(self) -> None:
        case = self.desk.case
        if self.desk.is_loading:
            return
        before, self._shown = self._shown, case
        self._tell(case)
        if case is None:
            return
        level = case.level
        self.title.setText(case.content.name)
        author = tr("{name} (muted)", name=level.author) if case.author.muted else level.author
        facts = [f"#{level.id}", author, summary_of(case.content), tr("Demo") if level.demo else ""]
        self.byline.setText(" · ".join(filter(None, facts)))
        self.revision.offer(case.revisions, case.revision, level)
        self.standing.setText(self._standing(level))
        self.standing.setVisible(bool(self.standing.text()))
        is_new = before is None or before.level.id != level.id
        if is_new or (before and case.is_latest and before.revision != case.revision):
            is_pending = level.state is State.PENDING
            first = Scene.PROOF if case.replay else Scene.ROOM
            self.stage.show_scene(Scene.CHANGES if is_pending and case.baseline else first)
            reported = self.desk.moderates and level.open_reports and not is_pending
            self.dossier.show_panel(Panel.REPORTS if reported else Panel.OVERVIEW)

    def _tell(self, case: Case | None) -> None:
        text, tone = self._news(case) if case else (self.desk.trouble or "", "error")
        if (self.desk.level_id, text) == self._told:
            return  # So that a dismissed banner stays away until there is news.
        self._told = (self.desk.level_id, text)
        if not text:
            self.banner.hide()
        elif case is not None and not case.is_latest:
            latest = button(tr("Show the latest"), partial(self.desk.show_revision, None), "flat")
            self.banner.say(text, latest, tone=tone)
        else:
            self.banner.say(text, tone=tone)

    def _news(self, case: Case) -> tuple[str, str]:
        level = case.level
        if not case.is_latest:
            return tr(
                "This is revision {shown}. Its author has sent revision {latest} since.",
                shown=case.revision,
                latest=level.revision,
            ), "warning"
        if level.suspended:
            return _suspension(case), "error"
        return ("", "") if level.state is State.PENDING else news_with_comment(level)

    def _standing(self, level: Level) -> str:
        """A line of the heading, since a banner would stack under that of the last decision."""
        if level.state is not State.PENDING:
            return ""
        profile = self.desk.link.profile
        news = []
        if level.claimed_by and level.claimed_until:
            until = f"{level.claimed_until.astimezone():%H:%M}"
            if profile and profile.name == level.claimed_by:
                news.append(tr("Claimed by you until {time}.", time=until))
            else:
                news.append(
                    tr("Claimed by {name} until {time}.", name=level.claimed_by, time=until)
                )
        if level.approved_by:
            news.append(
                tr("Approved by {name}; it needs a second approval.", name=level.approved_by[0])
            )
        if level.live_revision is not None and not level.suspended:
            news.append(tr("Revision {n} stays live while this one waits.", n=level.live_revision))
        return " ".join(news)


def _suspension(case: Case) -> str:
    event = next((e for e in reversed(case.log) if e.action is Action.SUSPEND), None)
    if event is None:
        return tr("Suspended, and out of play.")
    news = tr("{who} suspended this level. It is out of play.", who=actor_name(event))
    return f"{news}\n{opening(event.comment, 240)}"
