"""The two cards that a player holds a run up with: the pause and the stats."""

from collections.abc import Iterable
from itertools import groupby

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QScrollArea

from editor.actions import Actions
from editor.painting.survivors.icons import gear_icon
from editor.widgets.common import button, clear_layout, column, framed, label, row
from editor.widgets.play.cards import Card, key_grid
from editor.widgets.survivors.tiles import Emblem
from runtime.i18n import tr
from runtime.modes.survivors.play.run import Run
from runtime.modes.survivors.readouts import stat_lines

_LEAST_LIST = 340


class RunPauseCard(Card):
    resumed = Signal()

    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self._keys = column()
        resume = button(tr("Resume"), self.resumed.emit, "primary", "play")
        others = map(actions.push_button, ("survivors.stats", "survivors.leave"))
        body = column(label(tr("Paused"), "display"), self._keys, spacing=12)
        self.fill(body, resume, *others, hint=tr("Enter: choose · Esc: resume"))

    def show_hints(self, hints: Iterable[tuple[str, str]]) -> None:
        clear_layout(self._keys)
        self._keys.addLayout(key_grid(hints))


class StatsCard(Card):
    usual_width = 760
    closed = Signal()

    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self._lists = [QScrollArea(widgetResizable=True) for _ in range(2)]
        for area in self._lists:
            area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            area.setMinimumHeight(_LEAST_LIST)
        title = label(actions.title("survivors.stats"), "display")
        body = column(title, row(*self._lists, spacing=24), spacing=12)
        close = button(tr("Close"), self.closed.emit, "primary")
        self.fill(body, close, hint=tr("The run waits while this is open."))

    def show_run(self, run: Run) -> None:
        stats, equipment = column(spacing=3), column(spacing=6)
        for section, lines in groupby(stat_lines(run), lambda line: line.section):
            first, *rest = lines
            side = stats if first.gear is None else equipment
            side.addWidget(label(section, "heading"))
            for line in (first, *rest):
                if line.gear is None:
                    side.addLayout(row(label(line.name), None, label(line.value, "strong"), 8))
                else:
                    text = column(label(line.name, "strong"), label(line.value, "muted"), spacing=0)
                    side.addLayout(row(Emblem(gear_icon(line.gear, 72), 36), text, None))
            side.addSpacing(8)
        for area, side in zip(self._lists, (stats, equipment), strict=True):
            side.addStretch(1)
            area.setWidget(framed(side))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            for area in self._lists:
                area.keyPressEvent(event)
        else:
            event.ignore()
