"""A rating laid out: its verdict and rates on the left, its plots and exploits on the right."""

from PySide6.QtWidgets import QGraphicsOpacityEffect, QSizePolicy, QTabWidget, QWidget

from editor.widgets.common import column, framed, label, row, tooltip
from editor.widgets.difficulty.charts import Chart, DamageChart, LifeChart, PoolChart, RoundsChart
from editor.widgets.difficulty.exploit_list import ExploitList
from editor.widgets.difficulty.figures import ClearRates, VerdictBadge
from editor.widgets.difficulty.plots import small_font
from runtime.analysis.rating.exploits import Exploits
from runtime.analysis.rating.report import exploit_lines
from runtime.analysis.rating.results import Rating, describe_thresholds
from runtime.analysis.rating.summary import Summary
from runtime.i18n import tr
from runtime.levels.room import Room

_CARD_WIDTH = 304
_LEAST_TABS = (280, 150)
_STALE_OPACITY = 0.4


class ResultsView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.verdict = VerdictBadge()
        self.difficulty = label(role="badge")
        meaning = tr("The percent of its life that a run costs, averaged over the three bots")
        self.difficulty.setToolTip(tooltip(meaning))
        self.reason = label(wrap=True)
        self.rates = ClearRates()
        self.thresholds = label(role="muted", wrap=True)
        self.thresholds.setFont(small_font())
        heading = row(self.verdict, None, column(None, self.difficulty, None, spacing=0))
        self._card = framed(
            column(framed(heading), self.reason, self.rates, self.thresholds, spacing=5)
        )
        self._card.setFixedWidth(_CARD_WIDTH)
        self._card.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Maximum)

        self.rounds, self.life = RoundsChart(), LifeChart()
        self.damage, self.pool = DamageChart(), PoolChart()
        self.exploits = ExploitList()
        self.tabs = QTabWidget()
        self.tabs.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.tabs.setMinimumSize(*_LEAST_TABS)
        for page, title, tip in (
            (self.rounds, tr("Rounds"), tr("Clear rate by round")),
            (self.life, tr("Life"), tr("Mean life over time")),
            (self.damage, tr("Damage"), tr("Damage by monster type")),
            (self.pool, tr("Pool"), tr("Its difficulty among the approved rooms")),
            (self.exploits, tr("Exploits"), tr("Ways to cheese the room")),
        ):
            self.tabs.setTabToolTip(self.tabs.addTab(page, title), tooltip(tip))
            page.setAccessibleName(tip)
        layout = row(column(self._card, None, spacing=0), self.tabs, spacing=14)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_rating(self, rating: Rating, room: Room) -> None:
        summary = Summary.of(rating)
        self.verdict.show_verdict(rating.verdict, summary.exploits > 0)
        self.difficulty.setText(tr("Difficulty {score}", score=round(rating.difficulty)))
        self.reason.setText(rating.reason)
        self.rates.show_scores(summary.skills, rating.time_limit)
        self.thresholds.setText(describe_thresholds(rating.thresholds))
        self.life.show_rating(rating, room)
        self.damage.show_rating(rating)
        lines = exploit_lines(room, rating.exploits or Exploits())
        self.exploits.show_lines(lines)
        title = tr("Exploits ({count})", count=len(lines)) if lines else tr("Exploits")
        self.tabs.setTabText(self.tabs.indexOf(self.exploits), title)

    def set_stale(self, rating: bool, ladder: bool) -> None:
        for part in (self._card, self.life, self.damage, self.pool, self.exploits):
            _fade(part, rating)
        _fade(self.rounds, ladder)
        self.exploits.setEnabled(not rating)


def _fade(widget: QWidget, faded: bool) -> None:
    if widget.graphicsEffect() is None:
        widget.setGraphicsEffect(QGraphicsOpacityEffect(widget, opacity=_STALE_OPACITY))
    if effect := widget.graphicsEffect():
        effect.setEnabled(faded)
    if isinstance(widget, Chart):
        widget.set_opacity(_STALE_OPACITY if faded else 1)
