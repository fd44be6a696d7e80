"""How the queue is doing: its backlog, its speed, its pool and its reports."""

from datetime import UTC, datetime

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QComboBox, QFrame, QGridLayout

from editor.queue_link import QueueLink
from editor.ratings import PoolDifficulty
from editor.widgets.common import ElidedLabel, column, label, row, set_role
from editor.widgets.difficulty.plots import is_theme_change
from editor.widgets.review.admin.charts import BacklogChart, ReasonsChart, SpreadChart, WaitChart
from editor.widgets.review.admin.page import MARGIN, ModeratorsPage
from review.records import Counts, Figures, Kind, State
from runtime.i18n import tr, trn

_PERIODS = (7, 30, 90, 365)
_USUAL_PERIOD = 30


class Tile(QFrame):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.figure = ElidedLabel("—", "display")
        self.remark = ElidedLabel(role="muted")
        lines = column(ElidedLabel(title, "heading"), self.figure, self.remark, spacing=0)
        lines.setContentsMargins(MARGIN, 9, MARGIN, 9)
        self.setLayout(lines)
        set_role(self, "card")

    def tell(self, figure: object, remark: str) -> None:
        self.figure.setText(str(figure))
        self.remark.setText(remark)


class Charts(QGridLayout):
    def __init__(self) -> None:
        super().__init__()
        self.backlog, self.waits = BacklogChart(), WaitChart()
        self.spread, self.reasons = SpreadChart(), ReasonsChart()
        self.setSpacing(MARGIN)
        for index, chart in enumerate((self.backlog, self.waits, self.spread, self.reasons)):
            self.addWidget(chart, *divmod(index, 2))
        for index in range(2):
            self.setColumnStretch(index, 1)
            self.setRowStretch(index, 1)


class DashboardPage(ModeratorsPage):
    _figures: Figures | None = None
    _pool_size = 0
    charts: Charts | None = None
    """Made when the page first shows, since pyqtgraph is slow to import."""

    def __init__(self, link: QueueLink) -> None:
        super().__init__(link)
        self.period = QComboBox()
        self.period.setAccessibleName(tr("Period"))
        for days in _PERIODS:
            self.period.addItem(trn("Last {n} day", "Last {n} days", days), days)
        self.period.setCurrentIndex(_PERIODS.index(_USUAL_PERIOD))
        self.period.currentIndexChanged.connect(self.load)
        self.pending, self.wait = Tile(tr("Waiting for review")), Tile(tr("Time to decision"))
        self.pool, self.reports = Tile(tr("In the pool")), Tile(tr("Open reports"))
        tiles = row(spacing=MARGIN)
        for tile in (self.pending, self.wait, self.pool, self.reports):
            tiles.addWidget(tile, 1)
        head = row(label(tr("Dashboard"), "title"), None, self.period)
        self._layout = column(head, tiles, margin=MARGIN, spacing=MARGIN)
        self.set_content(self._layout)
        self.setFocusProxy(self.period)

    def load(self) -> None:
        if self.charts is None:
            self.charts = Charts()
            self._layout.addLayout(self.charts, 1)
            PoolDifficulty.of(self.link).changed.connect(self._draw_spread)
        days = self.period.currentData()
        self.link.ask(self, lambda q: (q.counts(), q.figures(days)), self._show, self.fail)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if is_theme_change(event):
            self._draw()

    def _show(self, answer: tuple[Counts, Figures]) -> None:
        counts, figures = answer
        self._figures, self._pool_size = figures, counts.pool
        if figures.oldest_pending is None:
            oldest = tr("The queue is clear")
        else:
            waited = (datetime.now(UTC) - figures.oldest_pending).total_seconds()
            oldest = tr("The oldest has waited {time}", time=duration(waited))
        self.pending.tell(counts.states[State.PENDING], oldest)
        if figures.median_wait is None or figures.slow_wait is None:
            self.wait.tell("—", tr("No decision in this period"))
        else:
            slow = tr("Median; 9 in 10 within {time}", time=duration(figures.slow_wait))
            self.wait.tell(duration(figures.median_wait), slow)
        bosses, schematics = counts.approved[Kind.BOSS], counts.approved[Kind.SCHEMATIC]
        besides = (
            trn("{n} suspended", "{n} suspended", counts.suspended),
            bosses and trn("{n} live boss", "{n} live bosses", bosses),
            schematics and trn("{n} live schematic", "{n} live schematics", schematics),
        )
        self.pool.tell(counts.pool, " · ".join(each for each in besides if each))
        self.reports.tell(
            sum(each.open for each in figures.reports),
            trn("On {n} level", "On {n} levels", counts.reported),
        )
        self._draw()

    def _draw(self) -> None:
        if self.charts is not None and self._figures is not None:
            self.charts.backlog.draw(self._figures.days)
            self.charts.waits.draw(self._figures.days)
            self.charts.reasons.draw(self._figures.reports)
            self._draw_spread()

    def _draw_spread(self) -> None:
        if self.charts is None:
            return
        pool = PoolDifficulty.of(self.link)
        rated = pool.difficulties()
        caption = trn(
            "{rated} of {n} room, rated by bots",
            "{rated} of {n} rooms, rated by bots",
            self._pool_size,
            rated=len(rated),
        )
        if pool.waiting or not pool.is_listed:
            advice = tr("Rating the approved rooms…")
        else:
            advice = tr("The pool has no rated room. Approve one, and bots rate it here.")
        if pool.waiting:
            caption = tr("{progress}; more to come", progress=caption)
        self.charts.spread.draw(rated, caption if rated else "", advice)


def duration(seconds: float) -> str:
    if seconds < 60:
        return tr("{n} s", n=max(0, round(seconds)))
    if (minutes := round(seconds / 60)) < 120:
        return tr("{n} min", n=minutes)
    if (hours := round(seconds / 3600)) < 48:
        return tr("{n} h", n=hours)
    return trn("{n} day", "{n} days", round(seconds / 86_400))
