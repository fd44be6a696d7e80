"""The panels beside the stage. The first holds all that a decision needs."""

from collections import Counter
from enum import IntEnum

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QStackedWidget, QTabBar, QWidget

from editor.actions import Actions
from editor.widgets.common import ElidedLabel, column, label, row, set_role
from editor.widgets.difficulty.summary import RatingSummary
from editor.widgets.review.case.desk import Desk
from editor.widgets.review.dossier.attacks import Attacks
from editor.widgets.review.dossier.build import Build
from editor.widgets.review.dossier.checks import Checks
from editor.widgets.review.dossier.history import History
from editor.widgets.review.dossier.parts import Section, Sheet
from editor.widgets.review.dossier.remarks import Flags, Notes
from editor.widgets.review.dossier.reports import Reports
from editor.widgets.review.dossier.threads import Threads
from editor.widgets.review.stage.stage import Scene, Stage
from runtime.i18n import tr, trn
from runtime.levels.fields import plain_number
from runtime.levels.room import Room

_MOST_TYPES = 12


class Panel(IntEnum):
    OVERVIEW = 0
    REPORTS = 1
    HISTORY = 2


class Dossier(QFrame):
    def __init__(self, desk: Desk, actions: Actions, stage: Stage) -> None:
        super().__init__()
        self._desk, self._stage = desk, stage
        self._level: int | None = None
        self.checks, self.flags, self.notes = Checks(desk, stage), Flags(desk, stage), Notes(desk)
        self.threads = Threads(desk, actions, stage)
        self.threads.wanted.connect(self._reveal)
        self.reports, self.history = Reports(desk, stage), History(desk)
        self.rating = RatingSummary(desk.link)
        self.rating.rated.connect(stage.show_rating)
        self.rating.exploit_list.chosen.connect(stage.show_exploit)
        self._difficulty = Section(tr("Difficulty"))
        self._difficulty.body.addWidget(self.rating)
        self.attacks, self.build = Attacks(desk, stage), Build(desk, stage)
        self._monsters = Section(tr("Monsters"), spacing=4)
        findings = self.checks, self.flags, self._difficulty, self.attacks
        self._areas = (
            Sheet(*findings, self.notes, self.threads, self._monsters, self.build),
            Sheet(self.reports),
            Sheet(self.history),
        )
        self._pages = QStackedWidget()
        self.tabs = QTabBar(expanding=False, usesScrollButtons=False)
        self.tabs.setElideMode(Qt.TextElideMode.ElideRight)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for title, area in zip((tr("Overview"), "", tr("History")), self._areas, strict=True):
            self.tabs.addTab(title)
            self._pages.addWidget(area)
        self.tabs.currentChanged.connect(self._show_tab)
        self.setLayout(column(self.tabs, self._pages, spacing=0))
        set_role(self, "panel")
        desk.changed.connect(self._follow)

    def show_panel(self, panel: Panel) -> None:
        self.tabs.setCurrentIndex(panel)
        self._show_tab()

    def step(self, step: int) -> None:
        """To the next panel, with the focus, so that Tab goes on to its buttons."""
        offered = [panel for panel in Panel if self.tabs.isTabVisible(panel)]
        panel = offered[(offered.index(Panel(self.tabs.currentIndex())) + step) % len(offered)]
        self.show_panel(panel)
        self._areas[panel].setFocus()

    def _follow(self) -> None:
        desk, case = self._desk, self._desk.case
        if desk.is_loading:
            return
        self._pages.setVisible(case is not None)
        if case is None:
            self.rating.clear()
            return
        if case.level.id != self._level:
            self._level = case.level.id
            for area in self._areas:
                area.verticalScrollBar().setValue(0)
        self.tabs.setTabVisible(Panel.REPORTS, desk.moderates)
        count = case.level.open_reports
        self.tabs.setTabText(Panel.REPORTS, tr("Reports") + (f" {count}" if count else ""))
        for part in (self.checks, self.flags, self.notes, self.threads, self.reports):
            part.follow()
        self.attacks.follow()
        self.build.follow()
        if self.tabs.currentIndex() == Panel.HISTORY:
            self.history.follow()
        room = case.content if isinstance(case.content, Room) else None
        for section in (self._difficulty, self._monsters):
            section.setVisible(room is not None)
        if room is None:
            self.rating.clear()
            return
        if self._monsters.renew(room):
            self._list_monsters(room)
        self.rating.show_room(room, desk.link.ruleset)

    def _show_tab(self) -> None:
        panel = self.tabs.currentIndex()
        self._pages.setCurrentIndex(panel)
        self.reports.set_open(panel == Panel.REPORTS)
        if panel == Panel.HISTORY:
            self.history.follow()
        elif panel == Panel.REPORTS and self._desk.case and self._desk.case.report_groups:
            self._stage.show_scene(Scene.ROOM)

    def _reveal(self, widget: QWidget) -> None:
        self.show_panel(Panel.OVERVIEW)
        # Once its layout has settled.
        area = self._areas[Panel.OVERVIEW]
        QTimer.singleShot(30, widget, lambda: area.ensureWidgetVisible(widget, 0, 8))

    def _list_monsters(self, room: Room) -> None:
        body = self._monsters.body
        counts = Counter(placement.type for _, _, placement in room.placements())
        names = sorted(room.monsters, key=lambda name: -counts[name])
        for name in names[:_MOST_TYPES]:
            stats = room.monsters[name].stats
            numbers = tr(
                "attack {attack} · life {life}",
                attack=plain_number(stats.attack),
                life=plain_number(stats.life),
            )
            title = f"{counts[name]} × {name}" if counts[name] else name
            body.addLayout(row(ElidedLabel(title), None, ElidedLabel(numbers, "muted")))
        if (rest := len(names) - _MOST_TYPES) > 0:
            body.addWidget(label(trn("and {n} more", "and {n} more", rest), "muted"))
