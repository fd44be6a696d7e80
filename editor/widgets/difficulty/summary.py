"""A room's rating in a few lines, for a side panel."""

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from editor.queue_link import QueueLink
from editor.ratings import PoolDifficulty, Rater, Trial
from editor.widgets.common import column, framed, label, row, set_role, tooltip
from editor.widgets.difficulty.figures import ClearRates, VerdictBadge, place_in_pool
from runtime.analysis.rating.rate import thresholds_of
from runtime.analysis.rating.results import CAVEAT, describe_thresholds
from runtime.analysis.rating.summary import Summary
from runtime.i18n import tr, trn
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset

_WIDTH = 320
_DELAY_MS = 400
"""Rooms that are only passed on the way down a list are not rated."""


class RatingSummary(QWidget):
    """It starts a rating only while it is visible."""

    def __init__(self, link: QueueLink) -> None:
        super().__init__()
        self.summary: Summary | None = None
        self._link = link
        self._trial: Trial | None = None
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
        heading = row(self.verdict, None, self.exploits)
        caveat = label(tr(CAVEAT), "muted", wrap=True)
        self._figures = framed(column(heading, self.rates, self.place, caveat, spacing=5))
        self.setLayout(column(self.note, self.progress, self._figures, spacing=5))
        self.clear()

    def show_room(self, room: Room, ruleset: Ruleset) -> None:
        trial = Trial(room, ruleset)
        if self._trial is not None and self._trial.key == trial.key:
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
        if self.summary is None and not self._rater.is_busy:
            self._rater.summarise(self._trial, self._show, self._fail)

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
        self.verdict.show_verdict(summary.verdict)
        self.rates.show_scores(summary.skills)
        count = summary.exploits
        text = trn("{n} exploit", "{n} exploits", count) if count else tr("No exploit found")
        set_role(self.exploits, "warning" if count else "muted").setText(text)
        kinds = tr(
            "Safe spots: {spots}. Stuck monsters: {stuck}. Endless parents: {farms}.",
            spots=summary.safe_spots,
            stuck=summary.stuck,
            farms=summary.farms,
        )
        self.exploits.setToolTip(tooltip(kinds))
        self._show_place()
        self._say("")

    def _show_place(self) -> None:
        if self._pool and self._trial and self.summary:
            gameplay = self._trial.gameplay_hash
            self.place.setText(place_in_pool(self._pool, gameplay, self.summary.difficulty))
