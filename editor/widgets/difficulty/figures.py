"""The verdict and the clear rates, as the panel and the summary both show them."""

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from editor.painting.raster import faded
from editor.ratings import PoolDifficulty
from editor.theme import colour
from editor.widgets.common import ElidedLabel, Glyph, label, row, tooltip
from runtime.analysis.rating.report import percent
from runtime.analysis.rating.results import SKILL_TITLES, SKILLS, VERDICT_TITLES, Verdict
from runtime.analysis.rating.summary import Score
from runtime.engine.bots import Skill
from runtime.engine.numbers.units import clock
from runtime.i18n import tr

SKILL_TONES = {Skill.NOVICE: "warning", Skill.REGULAR: "accent_text", Skill.EXPERT: "success"}

_LOOKS = {
    Verdict.TOO_EASY: ("speedometer-slow", "warning"),
    Verdict.FAIR: ("check-circle", "success"),
    Verdict.TOO_HARD: ("skull", "error"),
}
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def place_in_pool(pool: PoolDifficulty, gameplay_hash: str, difficulty: float) -> str:
    if others := pool.difficulties(without=gameplay_hash):
        easier = sum(other < difficulty for other in others)
        if len(others) == 1:
            if easier:
                return tr("Harder than the only approved room.")
            return tr("No harder than the only approved room.")
        if not easier:
            return tr("No approved room is easier, out of {count}.", count=len(others))
        return tr(
            "Harder than {easier} of {count} approved rooms.", easier=easier, count=len(others)
        )
    if pool.waiting or not pool.is_listed:
        return tr("Rating the approved rooms…")
    return tr("No approved room to compare it with. Approve some in Review.")


class VerdictBadge(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._glyph = Glyph("check-circle", side=22)
        self.title = ElidedLabel(role="title")
        self.setLayout(row(self._glyph, self.title, spacing=6))

    def show_verdict(self, verdict: Verdict, is_exploitable: bool) -> None:
        glyph, tone = _LOOKS[verdict]
        title = tr(VERDICT_TITLES[verdict])
        if is_exploitable:
            title = tr("{verdict}, exploitable", verdict=title)
            glyph, tone = ("alert", "warning") if verdict is Verdict.FAIR else (glyph, tone)
        self._glyph.set_glyph(glyph, tone)
        self.title.setText(title)


class ClearRates(QWidget):
    """A line for each skill: its rate inside its interval, and its clear time."""

    def __init__(self) -> None:
        super().__init__()
        self.rates = {skill: label(role="strong") for skill in SKILLS}
        self.intervals = {skill: label(role="muted") for skill in SKILLS}
        self.times = {skill: label() for skill in SKILLS}
        self._bars = {skill: _RateBar(SKILL_TONES[skill]) for skill in SKILLS}
        self.limit = label(role="heading")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(7)
        grid.setVerticalSpacing(3)
        grid.setColumnStretch(1, 1)
        columns: list[dict[Skill, QLabel]] = [self.rates, self.intervals, self.times]
        grid.addWidget(label(tr("Clear rate"), "heading"), 0, 0, 1, 2)
        grid.addWidget(self.limit, 0, 2, 1, 3, _RIGHT)
        for line, skill in enumerate(SKILLS, 1):
            grid.addWidget(label(tr(SKILL_TITLES[skill])), line, 0)
            grid.addWidget(self._bars[skill], line, 1)
            for index, cells in enumerate(columns, 2):
                grid.addWidget(cells[skill], line, index, _RIGHT)

    def show_scores(self, scores: dict[Skill, Score], time_limit: int) -> None:
        self.limit.setText(tr("Time (limit {limit})", limit=clock(time_limit)))
        for skill, score in scores.items():
            low, high = (round(100 * end) for end in score.interval)
            self._bars[skill].show_score(score)
            self.rates[skill].setText(percent(score.clear_rate))
            self.intervals[skill].setText(f"({low}–{high})")
            self.times[skill].setText(clock(score.clear_ticks) if score.clear_ticks else "—")
            self.times[skill].setToolTip(tooltip(tr("The median time of the runs that cleared")))
            tip = tr(
                "Cleared {clears} of {runs}. The 95% confidence interval is {low} to {high}%.",
                clears=score.clears,
                runs=score.runs,
                low=low,
                high=high,
            )
            for widget in (self._bars[skill], self.rates[skill], self.intervals[skill]):
                widget.setToolTip(tooltip(tip))


class _RateBar(QWidget):
    def __init__(self, tone: str) -> None:
        super().__init__()
        self._tone = tone
        self._score: Score | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(40)

    def show_score(self, score: Score) -> None:
        self._score = score
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(80, 16)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._score is None:
            return
        track = QRectF(self.rect()).adjusted(5, 0, -5, 0)
        low, rate, high = (
            QPointF(track.left() + share * track.width(), track.center().y())
            for share in sorted((*self._score.interval, self._score.clear_rate))
        )
        solid, round_cap = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colour("border"), 3, solid, round_cap))
            painter.drawLine(QLineF(track.left(), rate.y(), track.right(), rate.y()))
            painter.setPen(QPen(faded(colour(self._tone), 0.45), 7, solid, round_cap))
            painter.drawLine(low, high)
            painter.setPen(QPen(colour(self._tone), 10, solid, round_cap))
            painter.drawPoint(rate)
