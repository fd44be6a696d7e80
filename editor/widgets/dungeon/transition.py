"""The card between two rooms, behind which nothing can hurt the party."""

from fractions import Fraction

from PySide6.QtCore import QTimer, Signal

from editor.widgets.common import ElidedLabel, button, column, framed, label, row, set_role
from editor.widgets.dungeon.hauls import HaulGrid
from editor.widgets.dungeon.journey import Journey
from editor.widgets.play.cards import Card
from runtime.engine.numbers.units import TICKS_PER_SECOND
from runtime.i18n import tr
from runtime.modes.dungeon.scaling import round_multiplier
from runtime.modes.expedition.run import Expedition

_SECOND_MS = 1000
_LARGEST = Fraction(10**300)
"""That a float can hold."""


def multiplier_text(expedition: Expedition) -> str:
    factor = float(min(round_multiplier(expedition.ruleset, expedition.round), _LARGEST))
    return f"×{round(factor, 2):g}"


class TransitionCard(Card):
    entered = Signal()
    reported = Signal()
    left = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._is_drawn = self._is_wanted = False
        self._seconds = 0
        self._countdown = QTimer(self, interval=_SECOND_MS)
        self._countdown.timeout.connect(self._count)
        self.title = label(role="display")
        self.multiplier = label(role="badge")
        self.room = ElidedLabel(role="title")
        self.byline = label(role="muted", wrap=True)
        self._last_title = ElidedLabel(role="heading")
        self._haul = HaulGrid(3)
        self._last = framed(column(4, self._last_title, self._haul))
        self.enter = button("", self._ask_to_enter, "primary", "play")
        self.report = button(tr("Report the last room"), self.reported.emit, glyph="flag-outline")
        self.leave = button(tr("Leave the run"), self.left.emit)
        heading = row(self.title, None, column(None, self.multiplier, None))
        body = column(heading, column(self.room, self.byline, spacing=2), self._last, spacing=10)
        hint = tr("You are safe here. You arrive protected, with every cooldown ready.")
        self.fill(body, self.enter, self.report, self.leave, hint=hint)

    def begin(self, journey: Journey) -> None:
        expedition = journey.expedition
        self.title.setText(tr("Round {n}", n=expedition.round))
        self.multiplier.setText(
            tr("Attack and life {multiplier}", multiplier=multiplier_text(expedition))
        )
        self._last.setVisible(bool(journey.results))
        self.report.setVisible(bool(journey.results))
        if journey.results:
            self._last_title.setText(tr("Banked from {room}", room=journey.results[-1].room.name))
            self._haul.show_hauls(journey.hauls[-1:])
        self._seconds, self._is_wanted = -(-expedition.transition_ticks // TICKS_PER_SECOND), False
        self._countdown.start()
        self.show_draw(journey)

    def show_draw(self, journey: Journey) -> None:
        room = journey.room if journey.attempt else None
        self._is_drawn = room is not None
        if room is not None:
            author = journey.authors[room.id]
            self.room.setText(room.name)
            self.byline.setText(tr("By {author} · revision {n}", author=author, n=room.revision))
        else:
            self.room.setText(tr("No room to enter") if journey.trouble else tr("Drawing a room…"))
            self.byline.setText(journey.trouble or " ")
        set_role(self.byline, "warning" if journey.trouble else "muted")
        self.enter.setEnabled(not journey.trouble)
        self._go_if_due()

    def hold(self) -> None:
        """The player has turned away, and must ask again to go in."""
        self._is_wanted = False
        self._go_if_due()

    def _ask_to_enter(self) -> None:
        self._is_wanted = not self._is_wanted
        self._go_if_due()

    def _count(self) -> None:
        self._seconds = max(0, self._seconds - 1)
        if not self._seconds:
            self._countdown.stop()
        self._go_if_due()

    def _go_if_due(self) -> None:
        waiting = tr("Entering in {seconds}…", seconds=max(1, self._seconds))
        self.enter.setText(waiting if self._is_wanted else tr("Enter the room"))
        if self._is_wanted and self._is_drawn and not self._seconds:
            self._is_wanted = False
            self.entered.emit()
