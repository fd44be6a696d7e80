"""pyqtgraph in the application's theme. Its import is slow, so that waits for the first plot.

Its titles, axis labels and legends parse HTML. Give users' text only to ticks and `annotate`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFont, QPen

from editor.theme import colour

if TYPE_CHECKING:
    from pyqtgraph import PlotWidget

_SMALL_PRINT = 11


def themed_plot() -> PlotWidget:
    """A plot that cannot be panned or zoomed, whose background and axes follow the theme."""
    import pyqtgraph

    plot = pyqtgraph.PlotWidget(enableMenu=False)
    plot.setAntialiasing(True)
    plot.setMouseEnabled(x=False, y=False)
    plot.hideButtons()
    plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    plot.getPlotItem().setContentsMargins(0, 6, 10, 0)
    for side in ("left", "bottom"):
        axis = plot.getAxis(side)
        axis.setStyle(tickFont=small_font(), tickLength=3, hideOverlappingLabels=False)
        axis.enableAutoSIPrefix(False)
    _ThemeFollower(plot)
    return plot


def is_theme_change(event: QEvent) -> bool:
    """For whoever has to draw a plot's series again."""
    return event.type() == QEvent.Type.StyleChange


def small_font() -> QFont:
    font = QFont()
    font.setPixelSize(_SMALL_PRINT)
    return font


def pen(role: str, width: float = 1, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    """In a colour of the theme. Its width is in pixels, whatever the plot's scale."""
    made = QPen(colour(role), width, style)
    made.setCosmetic(True)
    return made


def annotate(
    plot: PlotWidget, text: str, x: float, y: float, role: str, anchor: tuple[float, float]
) -> None:
    """Plain text at a point. `anchor` is the spot in its box, from (0, 0) at the top left."""
    import pyqtgraph

    item = pyqtgraph.TextItem(color=colour(role), anchor=anchor)
    item.setFont(small_font())
    item.setPlainText(text)
    item.setPos(x, y)
    plot.addItem(item, ignoreBounds=True)


class _ThemeFollower(QObject):
    def __init__(self, plot: PlotWidget) -> None:
        super().__init__(plot)
        plot.installEventFilter(self)
        _recolour(plot)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if is_theme_change(event):
            _recolour(watched)
        return False


def _recolour(plot: PlotWidget) -> None:
    plot.setBackground(colour("panel"))
    for side in ("left", "bottom"):
        plot.getAxis(side).setPen(pen("border"))
        plot.getAxis(side).setTextPen(pen("muted"))
