"""The panel's four plots."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from math import ceil
from typing import Any

import numpy as np
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFontMetrics, QShowEvent
from PySide6.QtWidgets import QWidget

from editor.theme import colour
from editor.widgets.common import ElidedLabel, EmptyState, Glyph, column, label, row
from editor.widgets.difficulty.figures import SKILL_TONES
from editor.widgets.difficulty.plots import annotate, is_theme_change, pen, small_font, themed_plot
from runtime.analysis.rating.report import percent
from runtime.analysis.rating.results import SKILL_TITLES, SKILLS, Ladder, Rating
from runtime.engine.numbers.units import TICKS_PER_SECOND, clock
from runtime.i18n import tr
from runtime.levels.edit.groups import group_title
from runtime.levels.room import Room

Ticks = Sequence[tuple[float, str]]

_DASHED = Qt.PenStyle.DashLine
_MOST_TYPES = 6
_MOST_GROUPS = 24
_NAME_WIDTH = 100
_POOL_BINS = 20


class Chart(QWidget):
    """A plot under a caption, or else a message. It draws only while it is in front."""

    def __init__(self, glyph: str, by_skill: bool = False) -> None:
        super().__init__()
        self.caption = ElidedLabel(role="muted")
        self.empty = EmptyState(glyph, "")
        self._opacity = 1.0
        self._draw: Callable[[], None] | None = None
        heading = row(self.caption, spacing=2)
        heading.setStretch(0, 1)
        for skill in SKILLS if by_skill else ():
            heading.addSpacing(4)
            heading.addWidget(Glyph("circle", SKILL_TONES[skill], 10))
            heading.addWidget(label(tr(SKILL_TITLES[skill]), "muted"))
        self._layout = column(heading, self.empty, spacing=0)
        self._layout.setContentsMargins(4, 4, 4, 0)
        self._layout.setStretch(1, 1)
        self.setLayout(self._layout)

    @cached_property
    def plot(self) -> Any:
        plot = themed_plot()
        self._layout.addWidget(plot, 1)
        return plot

    def say(self, text: str) -> None:
        if "plot" in vars(self):
            self.plot.hide()
        self._draw = None
        self.caption.setText("")
        self.empty.message.setText(text)
        self.empty.show()

    def set_opacity(self, opacity: float) -> None:
        """Of the plot, which a widget's graphics effect does not reach."""
        self._opacity = opacity
        if "plot" in vars(self):
            self.plot.getPlotItem().setOpacity(opacity)

    def showEvent(self, event: QShowEvent) -> None:
        self._redraw()

    def changeEvent(self, event: QEvent) -> None:
        if is_theme_change(event):
            self._redraw()

    def _show(self, caption: str, draw: Callable[[], None]) -> None:
        self.caption.setText(caption)
        self.setAccessibleDescription(caption)
        self._draw = draw
        self._redraw()

    def _redraw(self) -> None:
        if self._draw is not None and self.isVisible():
            self.empty.hide()
            self.plot.clear()
            self._draw()
            self.set_opacity(self._opacity)
            self.plot.show()

    def _frame(self, x: tuple[float, float], y: tuple[float, float], *axes: Ticks) -> None:
        """The ranges, then the ticks along the bottom and up the left."""
        self.plot.setRange(xRange=x, yRange=y, padding=0)
        for side, ticks in zip(("bottom", "left"), axes, strict=True):
            self.plot.getAxis(side).setTicks([list(ticks)])
        widths = [QFontMetrics(small_font()).horizontalAdvance(text) for _, text in axes[1]]
        left = self.plot.getAxis("left")
        left.setWidth(max(widths, default=0) + (30 if left.labelText else 14))

    def _bars(self, role: str, **geometry: object) -> None:
        from pyqtgraph import BarGraphItem

        self.plot.addItem(BarGraphItem(brush=colour(role), pen=pen("panel"), **geometry))


def _percent_ticks() -> Ticks:
    return [(value, percent(value / 100)) for value in (0, 50, 100)]


class RoundsChart(Chart):
    def __init__(self) -> None:
        super().__init__("stairs-up", by_skill=True)

    def show_ladder(self, ladder: Ladder) -> None:
        wall = ladder.wall
        caption = tr("Wall at round {round}", round=wall) if wall else tr("No wall in sight")
        self._show(caption, partial(self._draw_ladder, ladder))

    def _draw_ladder(self, ladder: Ladder) -> None:
        plot, rounds = self.plot, list(ladder.rounds)
        plot.addLine(y=ladder.thresholds.least_expert_clears, pen=pen("border", 1, _DASHED))
        if wall := ladder.wall:
            plot.addLine(x=wall, pen=pen("error", 1.5, _DASHED))
            annotate(plot, tr("Wall"), wall, 108, "error", (int(wall == rounds[-1]), 0))
        # The novice is widest and lowest, so that equal rates all stay in sight.
        for skill, size in zip(SKILLS, (10, 7, 4), strict=True):
            rates = [100 * ladder.rounds[number][skill].clear_rate for number in rounds]
            tone = SKILL_TONES[skill]
            dots = {"symbolSize": size, "symbolPen": None, "symbolBrush": colour(tone)}
            plot.plot(rounds, rates, pen=pen(tone, 2), antialias=True, symbol="o", **dots)
        ticks = [(number, str(number)) for number in rounds[:: ceil(len(rounds) / 12)]]
        self._frame((0.6, rounds[-1] + 0.4), (-7, 108), ticks, _percent_ticks())


class LifeChart(Chart):
    def __init__(self) -> None:
        super().__init__("heart-pulse", by_skill=True)

    def show_rating(self, rating: Rating, room: Room) -> None:
        self._show(tr("Mean life over time"), partial(self._draw_life, rating, room))

    def _draw_life(self, rating: Rating, room: Room) -> None:
        curves = {skill: result.life_curve() for skill, result in rating.skills.items()}
        end = max(1, *(len(curve) - 1 for curve in curves.values()))
        # Timed by the middle skill, or by the expert where only it gets that far.
        starts = rating.skills[SKILLS[2]].group_starts() | rating.skills[SKILLS[1]].group_starts()
        marks = sorted((tick / TICKS_PER_SECOND, group) for group, tick in starts.items())
        for (second, group), (until, _) in zip(
            marks[:_MOST_GROUPS], [*marks[1:], (end, 0)], strict=False
        ):
            self.plot.addLine(x=second, pen=pen("disabled", 1, _DASHED))
            space = (until - second) / end * (self.width() - 70) - 8
            title = " ".join(group_title(room, group).split())
            title = QFontMetrics(small_font()).elidedText(
                title, Qt.TextElideMode.ElideRight, int(space)
            )
            annotate(self.plot, title, second, 100, "muted", (0, 1))
        for skill, curve in curves.items():
            life = [100 * share for share in curve]
            self.plot.plot(life, pen=pen(SKILL_TONES[skill], 2), antialias=True)
        step = next((s for s in (1, 2, 5, 10, 15, 30, 60, 120) if end / s <= 6), ceil(end / 6))
        ticks = [(s, clock(s * TICKS_PER_SECOND)) for s in range(0, end + 1, step)]
        self._frame((0, end * 1.03), (-3, 122), ticks, _percent_ticks())


class DamageChart(Chart):
    def __init__(self) -> None:
        super().__init__("sword-cross")

    def show_rating(self, rating: Rating) -> None:
        totals: Counter[str] = Counter()
        for result in rating.skills.values():
            totals.update(result.damage_by_type())
        bars = [(name, points / len(rating.skills)) for name, points in totals.most_common()]
        if len(bars) > _MOST_TYPES:
            rest = sum(points for _, points in bars[_MOST_TYPES - 1 :])
            bars[_MOST_TYPES - 1 :] = [(tr("Others"), rest)]
        if bars:
            self._show(
                tr("Average damage per run, by monster type"), partial(self._draw_bars, bars)
            )
        else:
            self.say(tr("No bot was ever hurt. Give the monsters weapons, or more range."))

    def _draw_bars(self, bars: list[tuple[str, float]]) -> None:
        rows, points = [-n for n in range(len(bars))], [points for _, points in bars]
        self._bars("accent", x0=0, y=rows, width=points, height=0.66)
        metrics, ticks = QFontMetrics(small_font()), []
        for y, (name, value) in zip(rows, bars, strict=True):
            name = " ".join(name.split())
            ticks.append((y, metrics.elidedText(name, Qt.TextElideMode.ElideRight, _NAME_WIDTH)))
            annotate(self.plot, f"{value:.1f}", value, y, "text", (0, 0.5))
        self._frame((0, max(points) * 1.18), (0.5 - max(len(bars), 4), 0.5), [], ticks)
        self.plot.hideAxis("bottom")


class PoolChart(Chart):
    def __init__(self) -> None:
        super().__init__("chart-histogram")

    def show_place(self, caption: str, others: list[float], difficulty: float) -> None:
        if others:
            self._show(caption, partial(self._draw_pool, others, difficulty))
        else:
            self.say(caption)

    def _draw_pool(self, others: list[float], difficulty: float) -> None:
        counts, edges = np.histogram(others, _POOL_BINS, (0, 100))
        most = int(counts.max())
        self._bars("disabled", x0=edges[:-1], x1=edges[1:], height=counts)
        self.plot.addLine(x=difficulty, pen=pen("accent_text", 2))
        anchor = (int(difficulty > 70), 0)
        annotate(self.plot, tr("This room"), difficulty, most * 1.3, "accent_text", anchor)
        ticks = [(value, str(value)) for value in range(0, 101, 20)]
        style = {"color": colour("muted").name(), "font-size": f"{small_font().pixelSize()}px"}
        for side, title in (("bottom", tr("Difficulty")), ("left", tr("Rooms"))):
            self.plot.setLabel(side, title, **style)
        self._frame((-1, 102), (0, most * 1.3), ticks, [(0, "0"), (most, str(most))])
