"""The recovery journal, where an admin settles operations whose result was unknown."""

from functools import partial
from operator import attrgetter, methodcaller

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QRadioButton, QWidget

from editor.profile_link import ProfileLink
from editor.profiles.records import JournalEntry, Remedy
from editor.widgets.common import EmptyState, allow, ask, button, column, label, row, show_error
from editor.widgets.review.admin.table import Column
from editor.widgets.workshop.benches.odds_bar import LOOKS
from editor.widgets.workshop.parts.figures import in_coins
from editor.widgets.workshop.parts.panels import card
from editor.widgets.workshop.records.table import RecordTable, when
from runtime.i18n import mark, tr
from runtime.items.inventory import name_of

_REMEDIES = {
    Remedy.REFUND: (mark("Give the stake back"), mark("Refunded")),
    Remedy.DELIVER: (mark("Deliver the outcome"), mark("Delivered")),
    Remedy.DISMISS: (mark("Close it and give nothing"), mark("Closed")),
}
"""As a choice, and as a state."""
_DETAILS_WIDTH = 380


def _state(entry: JournalEntry) -> str:
    if entry.remedy is None:
        return tr("Waiting for an admin")
    return " · ".join(filter(None, (tr(_REMEDIES[entry.remedy][1]), entry.settled_by)))


def _account(entry: JournalEntry) -> str:
    lines = [entry.finding]
    if (attempt := entry.enchanting) is not None:
        stake = attempt.stake
        names = [name_of(each) for each in (stake.item, stake.book, stake.ticket) if each]
        lines.append(tr("Stake: {things}", things=", ".join([*names, in_coins(stake.price)])))
        if attempt.outcome is not None:
            lines.append(tr("Outcome: {outcome}", outcome=tr(LOOKS[attempt.outcome].title)))
    return "\n\n".join([*lines, tr("Cause: {cause}", cause=entry.cause)])


class JournalPage(QWidget):
    changed = Signal()
    """What can be done has changed."""

    def __init__(self, player: ProfileLink) -> None:
        super().__init__()
        self._player = player
        self._shown: JournalEntry | None = None
        columns: list[Column[JournalEntry]] = [
            Column(tr("Entry"), attrgetter("id"), 120),
            Column(tr("When"), lambda entry: when(entry.at), 150, tone=lambda _: "muted"),
            Column(tr("Profile"), attrgetter("profile"), 110),
            Column(tr("Operation"), attrgetter("title")),
            Column(tr("State"), _state, 190, tone=lambda e: "muted" if e.remedy else "warning"),
        ]
        text = tr("Nothing to settle. An operation comes here only if its result is unknown.")
        self.table = RecordTable(tr("Recovery journal"), columns, EmptyState("lifebuoy", text))
        self.table.view.selectionModel().currentChanged.connect(self._show_entry)
        self.heading, self.account = label(role="title"), label(wrap=True)
        for each in (self.heading, self.account):
            each.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.remedies = {remedy: QRadioButton(tr(words[0])) for remedy, words in _REMEDIES.items()}
        self.reason = label(role="muted", wrap=True)
        self.settle_button = button(tr("Settle the entry…"), self.settle, "primary")
        choices = self.remedies.values()
        self._details = card(
            self.heading, self.account, None, *choices, self.reason, self.settle_button
        )
        self._details.setFixedWidth(_DETAILS_WIDTH)
        self.setLayout(row(column(card(self.table)), self._details))
        self.setFocusProxy(self.table.view)
        player.changed.connect(self._load)
        player.queue.changed.connect(self._show_entry)
        self._show_entry()

    def showEvent(self, event: QShowEvent) -> None:
        self._load()

    def why_not_settle(self) -> str | None:
        if (entry := self.table.current) is None:
            return tr("Choose an entry first.")
        if entry.remedy is not None:
            return tr("Entry {id} is already settled.", id=entry.id)
        return self._player.why_cannot_settle()

    def settle(self) -> None:
        if (entry := self.table.current) is None:
            return
        remedy = next(remedy for remedy, choice in self.remedies.items() if choice.isChecked())
        title, verb = tr("Recovery journal"), tr(_REMEDIES[remedy][0])
        question = tr(
            "Settle entry {id} for {name}? This can be done only once.",
            id=entry.id,
            name=entry.profile,
        )
        if ask(self, title, question, verb) is not None:
            request = methodcaller("settle", entry.id, remedy, self._player.name)
            self._player.send(request, None, partial(show_error, self, title))

    def _load(self) -> None:
        if self.isVisible():
            failed = partial(show_error, self, tr("Recovery journal"))
            self._player.ask(methodcaller("journal", settled_too=True), self._show_entries, failed)

    def _show_entries(self, entries: list[JournalEntry]) -> None:
        self.table.show_records(sorted(entries, key=lambda e: (not e.remedy, e.at), reverse=True))
        self._show_entry()

    def _show_entry(self) -> None:
        entry, why_not = self.table.current, self.why_not_settle()
        self._details.setVisible(entry is not None)
        if entry is not None:
            self.heading.setText(tr("Entry {id}", id=entry.id))
            self.account.setText(_account(entry))
            for remedy, choice in self.remedies.items():
                choice.setVisible(remedy in entry.remedies)
                allow(choice, why_not)
            if entry != self._shown and entry.remedies:
                self.remedies[entry.remedies[0]].setChecked(True)
        self._shown = entry
        self.reason.setText(why_not or "")
        allow(self.settle_button, why_not)
        self.changed.emit()
