"""Plots whose curves differ by dash and symbol as well as colour."""

from collections.abc import Mapping, Sequence
from math import ceil

from PySide6.QtCore import Qt

from editor.widgets.difficulty.charts import Ticks
from editor.widgets.workshop.designers.chart import Curve, CurveChart
from editor.widgets.workshop.parts.figures import compact
from runtime.engine.numbers.units import TICKS_PER_SECOND, clock

_Line = Qt.PenStyle
_LOOKS = (
    ("accent_text", _Line.SolidLine, "o"),
    ("warning", _Line.DashLine, "s"),
    ("success", _Line.DotLine, "t1"),
    ("error", _Line.DashDotLine, "d"),
    ("text", _Line.DashDotDotLine, "x"),
    ("muted", _Line.SolidLine, "star"),
)
_LEGEND_ROW = 22
_ROUND_SECONDS = (1, 5, 10, 30, 60, 120, 300, 600, 1800, 3600)
_MOST_TIMES = 6
_ROUND_STEPS = (1, 2, 5, 10, 20, 50)
_MOST_STEPS = 11
_MOST_SYMBOLS = 31
_LEAST = 0.1
"""The foot of a logarithmic scale."""


def figure(value: float) -> str:
    """Four digits at most, short of a thousand."""
    return compact(round(value)) if value >= 1000 else f"{round(value, 2):.4g}"


class SeriesChart(CurveChart):
    """It can share its scale with a neighbour."""

    _ceiling = 0.0

    def set_logarithmic(self, on: bool) -> None:
        self._logarithmic = on

    def show_series(
        self,
        caption: str,
        axis_title: str,
        steps: Sequence[int],
        series: Mapping[str, Sequence[float]],
        ceiling: float,
    ) -> None:
        self._ceiling = ceiling
        looks = zip(series, _LOOKS, strict=False)
        curves = [Curve(title, series[title], *look) for title, look in looks]
        self.show_curves(caption, axis_title, steps, curves)

    def _draw_curves(self) -> None:
        super()._draw_curves()
        legend_height = _LEGEND_ROW * ceil(len(self._curves) / 2) + 4
        self.plot.getPlotItem().setContentsMargins(0, legend_height, 10, 0)

    def _marked_steps(self) -> Sequence[int]:
        every = next(each for each in _ROUND_STEPS if len(self._weights) <= _MOST_STEPS * each)
        return [step for step in self._weights if step % every == 0]

    def _dotted(self, index: int) -> slice:
        """In turns, so that curves that coincide all show."""
        turn = ceil(len(self._weights) / _MOST_SYMBOLS)
        return slice(index * turn, None, turn * len(self._curves))

    def _height(self, value: float) -> float:
        return super()._height(value / _LEAST if self._logarithmic else value)

    def _ticks(self, highest: float) -> Ticks:
        ticks = super()._ticks(max(highest, self._height(self._ceiling)))
        return [(at, figure(_LEAST * 10**at)) for at, _ in ticks] if self._logarithmic else ticks


class TimeChart(SeriesChart):
    """Its steps are seconds."""

    def _spell_step(self, step: int) -> str:
        return clock(step * TICKS_PER_SECOND)

    def _marked_steps(self) -> Sequence[int]:
        every = next(each for each in _ROUND_SECONDS if len(self._weights) <= _MOST_TIMES * each)
        return self._weights[::every]
