"""The six leaderboards."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabBar

from editor.actions import Actions
from editor.profile_link import ProfileLink
from editor.profiles.records import Score
from editor.widgets.common import EmptyState, column, framed, label, row
from editor.widgets.review.admin.table import Column
from editor.widgets.survivors.tiles import Sheet
from editor.widgets.workshop.parts.figures import grouped
from editor.widgets.workshop.records.table import RecordTable, when
from runtime.engine.numbers.units import clock
from runtime.i18n import tr
from runtime.modes.survivors.vocabulary import Difficulty, Mode
from runtime.modes.survivors.wording import title_of

BOARDS = [(mode, difficulty) for mode in Mode for difficulty in Difficulty]


class BoardsPage(Sheet):
    failed = Signal(object)

    def __init__(self, player: ProfileLink, actions: Actions) -> None:
        super().__init__()
        self._player, self._actions = player, actions
        self.tabs = QTabBar(expanding=False, documentMode=True)
        self.tabs.setAccessibleName(tr("Leaderboards"))
        for mode, difficulty in BOARDS:
            self.tabs.addTab(f"{title_of(mode)} · {title_of(difficulty)}")
        self._rule = label(role="muted", wrap=True)
        columns: list[Column[Score]] = [
            Column(tr("Rank"), lambda score: str(score.place), 60),
            Column(tr("Player"), _pilot),
            Column(tr("Time"), lambda score: clock(score.ticks), 70),
            Column(tr("Wave"), lambda score: str(score.wave), 60),
            Column(tr("Class"), lambda score: title_of(score.calling), 110),
            Column(tr("Level"), lambda score: str(score.level), 60),
            Column(tr("Kills"), lambda score: grouped(score.kills), 90),
            Column(tr("Rules"), lambda score: title_of(score.preset), 110),
            Column(tr("Seed"), lambda score: str(score.seed), 110),
            Column(tr("Date"), lambda score: when(score.at), 150),
        ]
        empty = EmptyState("podium", tr("No run is on this leaderboard yet."))
        self.table = RecordTable(tr("Leaderboards"), columns, empty)
        self.table.view.activated.connect(actions["survivors.watch"].trigger)
        foot = row(self._rule, *map(actions.push_button, ("survivors.save", "survivors.watch")))
        foot.setStretch(0, 1)
        board = framed(column(self.table, margin=6), "card")
        self.fill(label(tr("Leaderboards"), "display"), self.tabs, board, foot)
        self.setFocusProxy(self.tabs)
        self.tabs.currentChanged.connect(self.refresh)
        player.changed.connect(self.refresh)

    def turn_to(self, mode: Mode, difficulty: Difficulty) -> None:
        self.tabs.setCurrentIndex(BOARDS.index((mode, difficulty)))

    def refresh(self) -> None:
        def show(scores: list[Score]) -> None:
            self.table.show_records(scores)
            self._actions.refresh()

        if self.isVisible():
            mode, difficulty = BOARDS[self.tabs.currentIndex()]
            fastest = tr("Runs that beat the Angel of Death, the fastest first.")
            farthest = tr("Runs that ended in death, by wave and then by time survived.")
            self._rule.setText(fastest if mode is Mode.CHALLENGE else farthest)
            self._player.ask(
                lambda store: store.leaderboard(mode, difficulty), show, self.failed.emit
            )

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()


def _pilot(score: Score) -> str:
    return tr("{name}'s bot", name=score.profile) if score.bot else score.profile
