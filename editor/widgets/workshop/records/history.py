"""Every operation on a profile's things, with what it gave and took."""

from functools import partial
from operator import methodcaller

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from editor.profile_link import ProfileLink
from editor.profiles.records import HistoryEntry
from editor.widgets.common import EmptyState, column, show_error
from editor.widgets.review.admin.table import Column
from editor.widgets.workshop.parts.figures import counted, grouped, in_coins
from editor.widgets.workshop.parts.panels import card
from editor.widgets.workshop.records.table import RecordTable, when
from runtime.i18n import tr
from runtime.items.colours import plain
from runtime.items.holdings import CURRENCY_TITLES, Currency


def _moved(sign: int, entry: HistoryEntry) -> str:
    """The gains, or with a negative sign the losses."""
    items, amounts = entry.difference.items, entry.difference.amounts
    parts = [
        in_coins(abs(amount))
        if currency is Currency.COINS
        else f"{tr(CURRENCY_TITLES[currency])} \N{MULTIPLICATION SIGN}{grouped(abs(amount))}"
        for currency, amount in amounts.items()
        if amount * sign > 0
    ]
    parts += [counted(plain(name), abs(count)) for name, count in items.items() if count * sign > 0]
    return ", ".join(parts)


class HistoryPage(QWidget):
    def __init__(self, player: ProfileLink) -> None:
        super().__init__()
        self._player = player
        columns: list[Column[HistoryEntry]] = [
            Column(tr("When"), lambda entry: when(entry.at), 150, tone=lambda _: "muted"),
            Column(tr("Operation"), lambda entry: entry.title),
            Column(tr("Gained"), partial(_moved, 1), tone=lambda _: "success"),
            Column(tr("Given up"), partial(_moved, -1), tone=lambda _: "warning"),
        ]
        empty = EmptyState("history", tr("What you win, buy and craft will be listed here."))
        self.table = RecordTable(tr("History"), columns, empty)
        self.setLayout(column(card(self.table)))
        self.setFocusProxy(self.table.view)
        player.changed.connect(self._load)

    def showEvent(self, event: QShowEvent) -> None:
        self._load()

    def _load(self) -> None:
        if self.isVisible():
            failed = partial(show_error, self, tr("History"))
            history = methodcaller("history", self._player.name)
            self._player.ask(history, self.table.show_records, failed)
