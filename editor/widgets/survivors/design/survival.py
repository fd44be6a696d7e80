"""Bots' survival: a plot for each difficulty with a curve for each class, and their figures."""

from math import ceil

from PySide6.QtWidgets import QGridLayout, QWidget

from editor.widgets.common import ElidedLabel, clear_layout, column, framed, label, row
from editor.widgets.survivors.design.charts import TimeChart
from editor.widgets.workshop.parts.figures import grouped, in_percent
from runtime.analysis.survivors.runs import Cohort, Survival
from runtime.engine.numbers.units import TICKS_PER_SECOND, clock
from runtime.i18n import tr
from runtime.modes.survivors.vocabulary import Difficulty
from runtime.modes.survivors.wording import title_of


class SurvivalView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.charts = {each: TimeChart(in_percent) for each in Difficulty}
        self._tables = {each: QGridLayout() for each in Difficulty}
        self._cards = {each: framed(table, "card") for each, table in self._tables.items()}
        layout = row()
        for difficulty, chart in self.charts.items():
            pile = column(chart, self._cards[difficulty])
            pile.setStretch(0, 1)
            layout.addLayout(pile, 1)
            for other in self.charts.values():
                chart.pointed.connect(other.point_at)
        self.setLayout(layout)

    def say(self, text: str) -> None:
        for difficulty, chart in self.charts.items():
            chart.say(text)
            chart.caption.setText(title_of(difficulty))
            self._cards[difficulty].hide()

    def show_survival(self, survival: Survival) -> None:
        longest = max(run.ticks for each in survival.cohorts for run in each.runs)
        seconds = range(max(1, ceil(longest / TICKS_PER_SECOND)) + 1)
        for difficulty, chart in self.charts.items():
            cohorts = [each for each in survival.cohorts if each.difficulty is difficulty]
            series = {title_of(each.calling): _alive(each, seconds) for each in cohorts}
            caption = tr("{difficulty}: bots not yet beaten", difficulty=title_of(difficulty))
            chart.show_series(caption, tr("Time"), seconds, series, 100)
            _tabulate(self._tables[difficulty], cohorts)
            self._cards[difficulty].show()


def _alive(cohort: Cohort, seconds: range) -> list[float]:
    """In percent, at each second."""
    steps, shares = cohort.curve, []
    for second in seconds:
        while len(steps) > 1 and steps[1][0] <= second * TICKS_PER_SECOND:
            steps = steps[1:]
        shares.append(100 * steps[0][1])
    return shares


def _tabulate(table: QGridLayout, cohorts: list[Cohort]) -> None:
    clear_layout(table)
    titles = (tr("Class"), tr("Wins"), tr("Median time"), tr("Mean level"), tr("Mean kills"))
    for place, title in enumerate(titles):
        table.addWidget(ElidedLabel(title, "heading"), 0, place)
    for line, each in enumerate(cohorts, 1):
        figures = (
            title_of(each.calling),
            in_percent(100 * each.win_rate),
            clock(each.median_ticks),
            f"{each.mean_level:.1f}",
            grouped(each.mean_kills),
        )
        for place, text in enumerate(figures):
            table.addWidget(label(text), line, place)
