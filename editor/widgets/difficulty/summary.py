"""A room's rating in a few lines, for a side panel."""

from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from editor.queue_link import QueueLink
from editor.ratings import PoolDifficulty, Rated, Rater, Trial
from editor.widgets.common import column, framed, label, row, set_role, tooltip
from editor.widgets.difficulty.exploit_list import ExploitList
from editor.widgets.difficulty.figures import ClearRates, VerdictBadge, place_in_pool
from runtime.analysis.rating.exploits import Exploits
from runtime.analysis.rating.rate import thresholds_of
from runtime.analysis.rating.relabel import relabelled
from runtime.analysis.rating.report import exploit_lines
from runtime.analysis.rating.results import CAVEAT, describe_thresholds
from runtime.analysis.rating.summary import Summary
from runtime.i18n import tr, trn
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset

_WIDTH = 320
_LINES_IN_VIEW = 3
_DELAY_MS = 400
"""Rooms that are only passed on the way down a list are not rated."""


class RatingSummary(QWidget):
    """It starts a rating only while it is visible. Stored figures show before it ends."""

    rated = Signal(object)
    """The `Rated` of the room on show, or None while there is none."""

    def __init__(self, link: QueueLink) -> None:
        super().__init__()
        self.summary: Summary | None = None
        self._link = link
        self._trial: Trial | None = None
        self._is_rated = False
        self._pool: PoolDifficulty | None = None
        self._rater = Rater(self)
        self._rater.progressed.connect(self._show_progress)
        self._delay = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._delay.timeout.connect(self._rate)
        self.note = label(role="muted", wrap=True)
        self.progress = QProgressBar()
        self.verdict = VerdictBadge()
        self.rates = ClearRates()
        self.exploits = label()
        self.place = label(wrap=True)
        self.exploit_list = ExploitList()
        caveat = label(tr(CAVEAT), "muted", wrap=True)
        parts = (row(self.verdict, None), self.rates, self.exploits, self.exploit_list)
        self._figures = framed(column(*parts, self.place, caveat, spacing=5))
        self.setLayout(column(self.note, self.progress, self._figures, spacing=5))
        self.clear()

    def show_room(self, room: Room, ruleset: Ruleset) -> None:
        trial = Trial(room, ruleset)
        if self._trial == trial:
            return
        self.clear()
        self._trial = trial
        self.verdict.setToolTip(tooltip(describe_thresholds(thresholds_of(ruleset))))
        if summary := self._rater.cache.get(trial.key):
            self._show(summary)
        else:
            self._say(tr("Bots are playing the room…"))
            self._show_progress(0, 1)
        self._delay.start()

    def clear(self) -> None:
        self._rater.cancel()
        self._delay.stop()
        self._trial = self.summary = None
        self._is_rated = False
        self.exploit_list.hide()
        self.rated.emit(None)
        self._say("")

    def sizeHint(self) -> QSize:
        return QSize(_WIDTH, super().sizeHint().height())

    def showEvent(self, event: QShowEvent) -> None:
        self._delay.start()

    def _rate(self) -> None:
        if self._trial is None or not self.isVisible():
            return
        if self._pool is None:
            self._pool = PoolDifficulty.of(self._link)
            self._pool.changed.connect(self._show_place)
            self._show_place()
        self._pool.start()
        if not self._is_rated and not self._rater.is_busy:
            self._rater.rate(self._trial, self._take_rating, self._fail)

    def _take_rating(self, rated: Rated) -> None:
        if (trial := self._trial) is None:
            return
        self._is_rated = True
        rating = relabelled(rated.rating, rated.trial.room, trial.room)
        lines = exploit_lines(trial.room, rating.exploits or Exploits())
        self.exploit_list.show_lines(lines)
        line_height = 3 * self.fontMetrics().lineSpacing() + 8
        self.exploit_list.setFixedHeight(line_height * min(len(lines), _LINES_IN_VIEW))
        self.exploit_list.setVisible(bool(lines))
        self._show(Summary.of(rating))
        self.rated.emit(Rated(trial, rating))

    def _say(self, text: str) -> None:
        self.note.setText(text)
        self.note.setVisible(bool(text))
        self.progress.hide()
        self._figures.setVisible(self.summary is not None)

    def _show_progress(self, count: int, total: int) -> None:
        self.progress.setRange(0, total)
        self.progress.setValue(count)
        self.progress.show()

    def _fail(self, error: Exception) -> None:
        self._say(tr("The room cannot be rated: {cause}", cause=error))

    def _show(self, summary: Summary) -> None:
        self.summary = summary
        count = summary.exploits
        self.verdict.show_verdict(summary.verdict, count > 0)
        self.rates.show_scores(summary.skills, summary.time_limit)
        text = trn("{n} exploit", "{n} exploits", count) if count else tr("No exploit found")
        set_role(self.exploits, "warning" if count else "muted").setText(text)
        self._show_place()
        self._say("")

    def _show_place(self) -> None:
        if self._pool and self._trial and self.summary:
            gameplay = self._trial.gameplay_hash
            self.place.setText(place_in_pool(self._pool, gameplay, self.summary.difficulty))
