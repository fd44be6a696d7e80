"""The plots of bots' runs: how deep they go, what they earn, and where they end."""

from functools import cached_property, partial
from math import ceil
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontMetrics

from editor.painting.play.dungeon.treasure import treasure_name
from editor.theme import colour
from editor.widgets.common import set_role
from editor.widgets.difficulty.charts import Chart, Ticks
from editor.widgets.difficulty.plots import annotate, pen, small_font
from editor.widgets.workshop.parts.figures import grouped
from runtime.analysis.balance import Balance, RoomToll
from runtime.i18n import tr
from runtime.items.holdings import Currency

_MOST_ROOMS = 14
_NAME_WIDTH = 150
_REWARDS = (
    (Currency.EXPERIENCE, "success", "o"),
    (Currency.COINS, "warning", "s"),
    (Currency.GEMS, "accent_text", "d"),
)


class _Card(Chart):
    def __init__(self, glyph: str) -> None:
        super().__init__(glyph)
        self._layout.setContentsMargins(10, 8, 6, 6)
        set_role(self.caption, "strong")
        set_role(self, "card")

    def _title_axes(self, bottom: str, left: str) -> None:
        style = {"color": colour("muted").name(), "font-size": f"{small_font().pixelSize()}px"}
        self.plot.setLabel("bottom", bottom, **style)
        self.plot.setLabel("left", left, **style)


def _counting(first: int, last: int, most: int) -> Ticks:
    """Round numbers, and no more than about `most` of them."""
    steps = (step * 10**power for power in range(30) for step in (1, 2, 5))
    step = next(step for step in steps if (last - first) / step <= most)
    return [(n, grouped(n)) for n in range(ceil(first / step) * step, last + 1, step)]


class DepthChart(_Card):
    def __init__(self) -> None:
        super().__init__("stairs-down")

    def show_balance(self, balance: Balance) -> None:
        depths = {"median": f"{balance.median_depth:g}", "mean": f"{balance.mean_depth:.1f}"}
        caption = tr("Depth reached: median {median}, mean {mean}", **depths)
        self._show(caption, partial(self._draw_depths, balance.depths))

    def _draw_depths(self, counts: list[int]) -> None:
        self._bars("accent", x=list(range(len(counts))), height=counts, width=0.8)
        self._title_axes(tr("Rooms cleared"), tr("Runs"))
        last, most = max(len(counts) - 1, 4), max(counts)
        self._frame(
            (-0.6, last + 0.6), (0, most * 1.1), _counting(0, last, 14), _counting(0, most, 5)
        )


class RewardChart(_Card):
    def __init__(self) -> None:
        super().__init__("treasure-chest")

    def show_balance(self, balance: Balance) -> None:
        if len(balance.depths) > 1:
            self._show(tr("Rewards of a cleared room"), partial(self._draw_rewards, balance))
        else:
            self.say(tr("No bot cleared a room, so none was rewarded."))

    def _draw_rewards(self, balance: Balance) -> None:
        rounds, most = list(range(1, len(balance.depths))), 1.0
        legend = self.plot.addLegend(offset=(8, 4))
        legend.setLabelTextColor(colour("text"))
        for currency, tone, symbol in _REWARDS:
            amounts = balance.rewards_by_round(currency)
            dots = {
                "symbol": symbol,
                "symbolSize": 7,
                "symbolPen": None,
                "symbolBrush": colour(tone),
            }
            name = treasure_name(currency)
            self.plot.plot(rounds, amounts, pen=pen(tone, 2), name=name, antialias=True, **dots)
            most = max(most, *amounts)
        self._title_axes(tr("Round"), tr("Mean for one player"))
        ticks = _counting(1, rounds[-1], 14), _counting(0, ceil(most), 5)
        self._frame((0.6, rounds[-1] + 0.4), (-most * 0.04, most * 1.12), *ticks)


class TollChart(_Card):
    chosen = Signal(int)
    """The index in `tolls` of a bar that was clicked."""
    opened = Signal()
    """That bar was double-clicked."""

    def __init__(self) -> None:
        super().__init__("skull-outline")
        self.tolls: list[RoomToll] = []
        self._marked = 0

    @cached_property
    def plot(self) -> Any:
        plot = super().plot
        plot.scene().sigMouseClicked.connect(self._click)
        plot.setCursor(Qt.CursorShape.PointingHandCursor)
        return plot

    def show_balance(self, balance: Balance) -> None:
        self.tolls = [toll for toll in balance.rooms if toll.ended][:_MOST_ROOMS]
        self._marked = 0
        if self.tolls:
            self._show(tr("Rooms that end the most runs"), self._draw_tolls)
        else:
            self.say(tr("No room ever stopped the bots."))

    def highlight(self, index: int) -> None:
        self._marked = index
        self._redraw()

    def _draw_tolls(self) -> None:
        metrics, ticks = QFontMetrics(small_font()), []
        for index, toll in enumerate(self.tolls):
            tone = "accent" if index == self._marked else "disabled"
            self._bars(tone, x0=0, y=[-index], width=[toll.ended], height=0.66)
            name = " ".join(toll.name.split())
            ticks.append(
                (-index, metrics.elidedText(name, Qt.TextElideMode.ElideRight, _NAME_WIDTH))
            )
            count = tr("{ended} of {drawn} visits", ended=toll.ended, drawn=toll.drawn)
            annotate(self.plot, count, toll.ended, -index, "text", (0, 0.5))
        self._frame(
            (0, self.tolls[0].ended * 1.35), (0.5 - max(len(self.tolls), 8), 0.5), [], ticks
        )
        self.plot.hideAxis("bottom")

    def _click(self, event: Any) -> None:
        index = round(-self.plot.getViewBox().mapSceneToView(event.scenePos()).y())
        if 0 <= index < len(self.tolls):
            self.chosen.emit(index)
            if event.double():
                self.opened.emit()
