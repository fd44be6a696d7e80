"""One group of reports: the room with their places on it, and what the players wrote."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QScrollArea, QStackedWidget, QWidget

from editor.painting.camera import Camera
from editor.painting.room import RoomPainter
from editor.queue_link import QueueLink
from editor.widgets.common import (
    ElidedLabel,
    EmptyState,
    clear_layout,
    column,
    framed,
    label,
    set_role,
    tooltip,
)
from editor.widgets.review.admin.page import MARGIN
from editor.widgets.review.facts import RECORD_MEANING, age
from editor.widgets.review.stage.marks import paint_heat
from review import Queue
from review.records import Level, Reason, Report, ReportGroup, ReportSpot, ReportState
from runtime.formats.images import Images
from runtime.i18n import tr, trn
from runtime.levels.room import Room

_MOST_SHOWN = 30
_LONGEST_COMMENT = 600
_MAP_HEIGHT = 210


def key_of(group: ReportGroup) -> tuple[int, int, Reason]:
    return group.level, group.revision, group.reason


@dataclass(frozen=True)
class _Evidence:
    group: ReportGroup
    level: Level
    room: Room | None
    """None for a schematic, whose reports have no place."""
    images: Images
    spots: Sequence[ReportSpot]
    reports: Sequence[Report]


class GroupPanel(QStackedWidget):
    shown = Signal()

    def __init__(self, link: QueueLink) -> None:
        super().__init__()
        self.level: Level | None = None
        self._link = link
        self._group: ReportGroup | None = None
        self._evidence: _Evidence | None = None
        self._is_asking = False
        self.nothing = EmptyState("flag-outline", "")
        self.title = ElidedLabel(role="title")
        self.standing = ElidedLabel(role="muted")
        self._map = _SpotMap()
        self._reports = column(spacing=10)
        self.words = QScrollArea(widgetResizable=True)
        self.words.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.words.setWidget(framed(column(self._reports, None), "panel"))
        head = column(self.title, self.standing, spacing=2)
        self._details = framed(column(head, self._map, self.words, margin=MARGIN, spacing=10))
        self.addWidget(self.nothing)
        self.addWidget(self._details)
        self.setMinimumWidth(300)
        set_role(self, "panel")
        self.show_groups([])

    def show_groups(self, groups: Sequence[ReportGroup]) -> None:
        """It has details for exactly one."""
        self._group = groups[0] if len(groups) == 1 else None
        if self._group is not None:
            self._ask()
        elif groups:
            count = len(groups)
            self._say(trn("{n} group is chosen.", "{n} groups are chosen.", count))
        else:
            self._say(tr("Choose a group to read its reports. Shift or Ctrl chooses several."))

    def _ask(self) -> None:
        """One question at a time, so that a held arrow key leaves no backlog of them."""
        if (group := self._group) is not None and not self._is_asking:
            self._is_asking = True
            answer = partial(self._answered, group)
            self._link.ask(self, partial(_gather, group), answer, answer)

    def _answered(self, group: ReportGroup, answer: _Evidence | Exception) -> None:
        self._is_asking = False
        if group != self._group:
            self._ask()
        elif isinstance(answer, Exception):
            self._say(str(answer))
        elif answer != self._evidence:
            self._show(answer)

    def _say(self, text: str) -> None:
        self.level = self._evidence = None
        self.nothing.message.setText(text)
        self.setCurrentWidget(self.nothing)

    def _show(self, evidence: _Evidence) -> None:
        group, self.level, self._evidence = evidence.group, evidence.level, evidence
        self.title.setText(group.name)
        self.standing.setText(_standing(group, evidence.level))
        self._map.show_spots(evidence.room, evidence.images, evidence.spots)
        clear_layout(self._reports)
        for report in evidence.reports:
            self._reports.addWidget(_entry(report))
        if (others := group.open - len(evidence.reports)) > 0:
            self._reports.addWidget(label(trn("and {n} more", "and {n} more", others), "muted"))
        self.setCurrentWidget(self._details)
        self.shown.emit()


class _SpotMap(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Room, RoomPainter] | None = None
        self._spots: Sequence[ReportSpot] = ()
        self.setFixedHeight(_MAP_HEIGHT)

    def show_spots(self, room: Room | None, images: Images, spots: Sequence[ReportSpot]) -> None:
        self._shown, self._spots = (room, RoomPainter(room, images)) if room else None, spots
        self.setVisible(room is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown is None:
            return
        room, artist = self._shown
        view = self.rect()
        camera = Camera.fit(room.width, room.height, view, 8)
        with QPainter(self) as painter:
            artist.paint_ground(painter, camera, view)
            artist.paint_things(painter, camera, view)
            if self._spots:
                paint_heat(self._spots, painter, camera, view)


def _gather(group: ReportGroup, queue: Queue) -> _Evidence:
    id, revision, reason = key_of(group)
    bundle = queue.bundle(id, revision)
    reports = queue.reports(
        id, revision=revision, reason=reason, state=ReportState.OPEN, limit=_MOST_SHOWN
    )
    spots = queue.report_spots(id, revision, reason)
    room = bundle.handler.played(bundle.content())
    return _Evidence(group, queue.level(id), room, bundle.files, spots, reports.items)


def _standing(group: ReportGroup, level: Level) -> str:
    if level.suspended:
        return tr("By {author} · suspended", author=level.author)
    if level.live_revision != group.revision:
        return tr("By {author} · this revision is no longer live", author=level.author)
    return tr("By {author} · live", author=level.author)


def _entry(report: Report) -> QWidget:
    facts = [tr("record {trust}", trust=report.trust), age(report.at)]
    if report.round is not None:
        facts.append(tr("round {round}", round=report.round))
    if report.cell is not None:
        facts.append(tr("at {x},{y}", x=report.cell[0], y=report.cell[1]))
    if report.has_replay:
        facts.append(tr("with a replay"))
    details = ElidedLabel(" · ".join(facts), "muted")
    details.setToolTip(tooltip(f"{details.text()}\n{tr(RECORD_MEANING)}"))
    lines = column(ElidedLabel(report.reporter, "strong"), details, spacing=1)
    if comment := report.comment:
        cut = comment if len(comment) <= _LONGEST_COMMENT else comment[:_LONGEST_COMMENT] + "…"
        words = label(cut, wrap=True)
        words.setMinimumWidth(1)  # Or one long word would widen the panel.
        lines.addWidget(words)
    return framed(lines)
