"""Curves that differ by dash and symbol as well as colour, with their values under the mouse."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from math import ceil, floor, log10
from typing import Any

from PySide6.QtCore import QEvent, QPointF, Qt, Signal

from editor.theme import colour
from editor.widgets.common import set_role
from editor.widgets.difficulty.charts import Chart, Ticks
from editor.widgets.difficulty.plots import pen, small_font
from editor.widgets.workshop.parts.figures import compact
from runtime.i18n import tr

_MOST_TICKS = 8
_MOST_SYMBOLS = 16
_LEGEND_HEIGHT = 48


@dataclass(frozen=True)
class Curve:
    title: str
    values: Sequence[float]
    tone: str
    line: Qt.PenStyle
    symbol: str


class CurveChart(Chart):
    pointed = Signal(object)
    """The weight under the mouse, or None."""

    def __init__(self, spell: Callable[[float], str], logarithmic: bool = False) -> None:
        super().__init__("chart-line")
        self.reading = ""
        self._spell, self._logarithmic = spell, logarithmic
        self._weights: Sequence[int] = ()
        self._curves: Sequence[Curve] = ()
        self._axis_title = ""
        self._cursor: Any = None
        self._layout.setContentsMargins(10, 8, 6, 6)
        set_role(self.caption, "strong")
        set_role(self, "card")

    @cached_property
    def plot(self) -> Any:
        plot = super().plot
        plot.scene().sigMouseMoved.connect(self._follow_mouse)
        return plot

    def show_curves(
        self, caption: str, axis_title: str, weights: Sequence[int], curves: Sequence[Curve]
    ) -> None:
        self._weights, self._curves, self._axis_title = weights, curves, axis_title
        self._show(caption, self._draw_curves)

    def point_at(self, weight: int | None) -> None:
        """Marks a weight, and writes each curve's value there in the legend."""
        if self._cursor is None or self._draw is None:
            return
        at = self._weights.index(weight) if weight in self._weights else None
        self._cursor.setVisible(at is not None)
        self._cursor.setPos(weight or 0)
        texts = [
            curve.title
            if at is None
            else tr("{name}: {value}", name=curve.title, value=self._spell(curve.values[at]))
            for curve in self._curves
        ]
        for (_, entry), text in zip(self._legend.items, texts, strict=False):
            entry.setText(text)
        axis = self._axis_title
        if at is not None:
            axis = tr("{name}: {value}", name=axis, value=self._spell_step(self._weights[at]))
        style = {"color": colour("muted").name(), "font-size": f"{small_font().pixelSize()}px"}
        self.plot.setLabel("bottom", axis, **style)
        self.reading = "" if at is None else " · ".join([axis, *texts])

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)

    @cached_property
    def _legend(self) -> Any:
        """Above the plot, where it hides no curve."""
        frame = self.plot.getPlotItem()
        legend = frame.addLegend(offset=None, labelTextSize="9pt", verSpacing=-6, colCount=2)
        legend.setParentItem(frame)
        legend.setPos(0, -6)
        legend.setEnabled(False)
        frame.setContentsMargins(0, _LEGEND_HEIGHT, 10, 0)
        return legend

    def _follow_mouse(self, position: QPointF) -> None:
        weight = round(self.plot.getViewBox().mapSceneToView(position).x())
        self.pointed.emit(weight if weight in self._weights else None)

    def _draw_curves(self) -> None:
        plot, weights, legend = self.plot, list(self._weights), self._legend
        legend.setLabelTextColor(colour("text"))
        heights = [[self._height(value) for value in curve.values] for curve in self._curves]
        for index, (curve, values) in enumerate(zip(self._curves, heights, strict=True)):
            line = pen(curve.tone, 2, curve.line)
            dots = {"symbolSize": 7, "symbolPen": None, "symbolBrush": colour(curve.tone)}
            plot.plot(weights, values, pen=line, antialias=True)
            dotted = self._dotted(index)
            plot.plot(weights[dotted], values[dotted], pen=None, symbol=curve.symbol, **dots)
            plot.plot(
                weights[:1], values[:1], name=curve.title, pen=line, symbol=curve.symbol, **dots
            )
        self._cursor = plot.addLine(x=weights[0], pen=pen("disabled"))
        ticks = self._ticks(max(map(max, heights)))
        top = ticks[-1][0]
        along = [(weight, self._spell_step(weight)) for weight in self._marked_steps()]
        self._frame((weights[0] - 0.4, weights[-1] + 0.4), (-top / 25, top * 1.06), along, ticks)
        plot.showGrid(y=True, alpha=0.35)
        self.point_at(None)

    def _dotted(self, index: int) -> slice:
        """The steps at which a curve has its symbol."""
        return slice(None, None, ceil(len(self._weights) / _MOST_SYMBOLS))

    def _spell_step(self, step: int) -> str:
        return str(step)

    def _marked_steps(self) -> Sequence[int]:
        return self._weights[:: ceil(len(self._weights) / _MOST_TICKS)]

    def _height(self, value: float) -> float:
        return log10(max(1, value)) if self._logarithmic else value

    def _ticks(self, highest: float) -> Ticks:
        if self._logarithmic:
            step = max(1, ceil(highest / 7))
            powers = range(0, floor(highest) + step + 1, step)
            return [(power, compact(10**power)) for power in powers]
        steps = (digits * 10**power for power in count() for digits in (1, 2, 5, 10, 25))
        step = next(each for each in steps if highest <= 4 * each)
        values = range(0, max(1, ceil(highest / step)) * step + 1, step)
        return [(value, self._spell(value)) for value in values]
