"""The dashboard's charts. No text of a user's goes into them."""

from collections.abc import Sequence
from datetime import date
from math import ceil

from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QFrame, QStackedWidget

from editor.painting.raster import faded
from editor.theme import colour
from editor.translations import current_language
from editor.widgets.common import (
    ElidedLabel,
    EmptyState,
    Glyph,
    column,
    label,
    row,
    set_role,
)
from editor.widgets.difficulty.plots import annotate, pen, themed_plot
from editor.widgets.review.admin.page import MARGIN
from review.records import Day, ReasonCount, ReportState
from review.wording import reason_name, report_state_name
from runtime.i18n import tr

_DATES_SHOWN = 6
_BANDS = 10
_MINUTE, _HOUR, _DAY = 60, 3600, 86_400
_OUTCOME_TONES = {
    ReportState.OPEN: "accent",
    ReportState.UPHELD: "success",
    ReportState.DISMISSED: "disabled",
}


class Chart(QFrame):
    """A card with a plot, or with advice while there is nothing to plot."""

    def __init__(self, title: str, glyph: str, advice: str, legend: Sequence[tuple[str, str]] = ()):
        super().__init__()
        self.plot = themed_plot()
        self.plot.setAccessibleName(title)
        self.plot.getAxis("left").setWidth(44)
        self.caption = ElidedLabel(role="muted")
        self.empty = EmptyState(glyph, advice)
        self._body = QStackedWidget()
        self._body.addWidget(self.empty)
        self._body.addWidget(self.plot)
        head = row(label(title, "strong"), 4, self.caption, None, spacing=4)
        for name, tone in legend:
            head.addSpacing(6)
            head.addWidget(Glyph("square-rounded", tone, 12))
            head.addWidget(label(name, "muted"))
        self.setLayout(column(head, self._body, margin=MARGIN, spacing=4))
        set_role(self, "card")

    def _begin(self, has_figures: bool) -> bool:
        self.plot.clear()
        self._body.setCurrentWidget(self.plot if has_figures else self.empty)
        return has_figures

    def _bars(self, fill: QColor, **shape: object) -> None:
        from pyqtgraph import BarGraphItem

        self.plot.addItem(BarGraphItem(brush=fill, pen=QPen(Qt.PenStyle.NoPen), **shape))

    def _ticks(self, side: str, ticks: Sequence[tuple[float, str]]) -> None:
        self.plot.getAxis(side).setTicks([list(ticks)])

    def _scale(self, most: float, left: float, right: float) -> None:
        """Whole, round numbers up the side, each with a faint rule."""
        step = round_step(most)
        heights = range(0, max(step, ceil(most / step) * step) + 1, step)
        self._ticks("left", [(height, str(height)) for height in heights])
        for height in heights[1:]:
            self.plot.addLine(y=height, z=-1, pen=pen("border", 1, Qt.PenStyle.DotLine))
        self.plot.setRange(xRange=(left, right), yRange=(0, heights[-1] * 1.08), padding=0)

    def _dates(self, days: Sequence[Day], most: float) -> None:
        places = range(len(days) - 1, -1, -ceil(len(days) / _DATES_SHOWN))
        self._ticks("bottom", [(x, _short_date(days[x].day)) for x in places])
        spare = max(0.6, len(days) * 0.03)
        self._scale(most, -spare, len(days) - 1 + spare)


class BacklogChart(Chart):
    def __init__(self) -> None:
        super().__init__(
            tr("Backlog"),
            "inbox-outline",
            tr("Nothing waited in this period. Submissions show here as they arrive."),
            [(tr("Pending"), "accent"), (tr("Submitted"), "disabled"), (tr("Decided"), "success")],
        )

    def draw(self, days: Sequence[Day]) -> None:
        most = max((max(day.backlog, day.submitted, day.decided) for day in days), default=0)
        if self._begin(most > 0):
            places = range(len(days))
            for shift, tone, heights in (
                (-0.18, "disabled", [day.submitted for day in days]),
                (0.18, "success", [day.decided for day in days]),
            ):
                middles = [x + shift for x in places]
                self._bars(faded(colour(tone), 0.7), x=middles, height=heights, width=0.32)
            self.plot.plot(
                [day.backlog for day in days],
                pen=pen("accent", 2),
                fillLevel=0,
                brush=faded(colour("accent"), 0.14),
            )
            self._dates(days, most)


class WaitChart(Chart):
    def __init__(self) -> None:
        super().__init__(
            tr("Time to decision"),
            "timer-outline",
            tr("Nothing was decided in this period. Decide on a pending level to start the clock."),
        )

    def draw(self, days: Sequence[Day]) -> None:
        waits = {x: day.median_wait for x, day in enumerate(days) if day.median_wait is not None}
        self.caption.setText("")
        if self._begin(bool(waits)):
            longest = max(waits.values())
            if longest > 4 * _DAY:
                unit, caption = _DAY, tr("each day's median, in days")
            elif longest > 2 * _HOUR:
                unit, caption = _HOUR, tr("each day's median, in hours")
            else:
                unit, caption = _MINUTE, tr("each day's median, in minutes")
            self.caption.setText(caption)
            heights = [wait / unit for wait in waits.values()]
            self._bars(faded(colour("accent"), 0.35), x=list(waits), height=heights, width=0.6)
            # A dot too, so that a day of instant decisions differs from a day of none.
            dots = {"symbol": "o", "symbolSize": 6, "symbolPen": None}
            self.plot.plot(list(waits), heights, pen=None, symbolBrush=colour("accent"), **dots)
            self._dates(days, longest / unit)


class SpreadChart(Chart):
    def __init__(self) -> None:
        super().__init__(tr("Difficulty of the pool"), "chart-histogram", "")

    def draw(self, difficulties: Sequence[float], caption: str, advice: str) -> None:
        self.caption.setText(caption)
        self.empty.message.setText(advice)
        if self._begin(bool(difficulties)):
            counts, width = bands(difficulties), 100 / _BANDS
            middles = [(band + 0.5) * width for band in range(_BANDS)]
            self._bars(colour("accent"), x=middles, height=counts, width=width * 0.86)
            ends = [(0, tr("0, easy")), (100, tr("100, hard"))]
            self._ticks("bottom", [*ends, *((x, str(x)) for x in range(20, 100, 20))])
            self._scale(max(counts), -4, 104)


class ReasonsChart(Chart):
    def __init__(self) -> None:
        super().__init__(
            tr("Reports by reason"),
            "flag-outline",
            tr("No player has reported a level. Reports on approved levels are counted here."),
            [(report_state_name(state), tone) for state, tone in _OUTCOME_TONES.items()],
        )
        self.plot.getAxis("left").setWidth(None)
        self.plot.hideAxis("bottom")

    def draw(self, counts: Sequence[ReasonCount]) -> None:
        parts = [(each.open, each.upheld, each.dismissed) for each in counts]
        if self._begin(any(map(any, parts))):
            places = [-index for index in range(len(counts))]
            for index, tone in enumerate(_OUTCOME_TONES.values()):
                starts = [sum(part[:index]) for part in parts]
                widths = [part[index] for part in parts]
                self._bars(colour(tone), x0=starts, width=widths, y=places, height=0.6)
            for place, part in zip(places, parts, strict=True):
                annotate(self.plot, str(sum(part)), sum(part), place, "text", (0, 0.5))
            self._ticks("left", [(-n, reason_name(each.reason)) for n, each in enumerate(counts)])
            right = max(map(sum, parts)) * 1.14
            self.plot.setRange(xRange=(0, right), yRange=(places[-1] - 0.6, 0.6), padding=0)


def _short_date(day: date) -> str:
    return QLocale(current_language()).toString(QDate(day.year, day.month, day.day), "d MMM")


def bands(difficulties: Sequence[float]) -> list[int]:
    """How many fall in each tenth of the scale. The last takes 100 too."""
    counts = [0] * _BANDS
    for difficulty in difficulties:
        counts[min(int(difficulty * _BANDS / 100), _BANDS - 1)] += 1
    return counts


def round_step(most: float) -> int:
    """The least of 1, 2, 5, 10, 20... that reaches `most` in five steps."""
    power = 1
    while 25 * power < most:
        power *= 10
    return next(step * power for step in (1, 2, 5) if 5 * step * power >= most)
