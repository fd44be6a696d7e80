"""The bench that adds a book's enchantments to an item, at a price and at a risk."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel, QVBoxLayout

from editor.profile_link import ProfileLink
from editor.profiles.records import Enchanting, Stage
from editor.widgets.common import column, framed, label, row
from editor.widgets.workshop.benches.bench import Bench, Hollow, consumables, sign
from editor.widgets.workshop.benches.ceremony import Verdict
from editor.widgets.workshop.benches.odds_bar import LOOKS, OddsBar
from editor.widgets.workshop.parts.figures import in_coins, in_percent
from runtime.i18n import tr
from runtime.items.definition import ConsumableType
from runtime.items.enchantments import title, weight
from runtime.items.gear import slot_of
from runtime.items.holdings import Holdings
from runtime.items.inventory import Refusal, name_of, why_not
from runtime.items.item import Item
from runtime.items.workshop.enchant import enchanted, why_not_enchant
from runtime.items.workshop.odds import Odds, Outcome, odds, price


class EnchantBench(Bench):
    challenged = Signal(object)
    """An Enchanting waits for its fight. `conclude` or `fail` must follow."""

    def __init__(self, player: ProfileLink) -> None:
        lack = tr("You have no gear.")
        self.item = Hollow(tr("Item"), "sword", tr("Choose an item to enchant."), lack)
        lack = tr("You have no book that fits. The shop sells some.")
        self.book = Hollow(tr("Book"), "book-outline", tr("Choose a book."), lack)
        prompt, lack = tr("Choose a ticket, if you like."), tr("You have no lucky ticket.")
        self.ticket = Hollow(tr("Ticket"), "ticket-outline", prompt, lack)
        name, verb = tr("Enchant"), tr("Enchant the item")
        super().__init__(player, name, verb, "auto-fix", self.item, self.book, self.ticket)
        self.result.title = tr("If it succeeds")
        self.waiting: Enchanting | None = None
        """The attempt that a challenge will decide."""
        self.price, self.weight = label(role="title"), label(role="title")
        self.bars = {False: OddsBar(tr("Without a ticket")), True: OddsBar(tr("With a ticket"))}
        stakes = tr(
            "The book, the ticket and the coins are always spent. A "
            "critical failure destroys the item."
        )
        figures = row(
            None, _figure(tr("Price"), self.price), 40, _figure(tr("Weight"), self.weight), None
        )
        self._quote = framed(
            column(figures, *self.bars.values(), label(stakes, "muted", wrap=True))
        )
        policy = self._quote.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._quote.setSizePolicy(policy)
        ingredients = [self.item, sign("plus"), self.book, sign("plus"), self.ticket]
        self.lay_out(
            tr("A book's levels add to the item's. The heavier the item, the worse the odds."),
            [*ingredients, sign("arrow-right"), self.result],
            self._quote,
        )

    def offered(self, socket: Hollow, holdings: Holdings) -> list[Item]:
        if socket is self.item:
            return list(filter(slot_of, holdings.items))
        if socket is self.ticket:
            return consumables(holdings, ConsumableType.LUCKY_TICKET)
        return [book for book in holdings.items if book.is_book and not self._misfit(book)]

    def passed_over(self, socket: Hollow, holdings: Holdings) -> list[str]:
        books = (book for book in holdings.items if book.is_book and socket is self.book)
        return list(dict.fromkeys(filter(None, map(self._misfit, books))))

    def obvious(self, socket: Hollow, offered: list[Item]) -> Item | None:
        """The only book that fits, and a ticket where it helps."""
        if socket is self.book and self.item.item is not None and len(offered) == 1:
            return offered[0]
        both = self._odds()
        if socket is self.ticket and both and both[True].success > both[False].success:
            return next(iter(offered), None)
        return None

    def is_awaited(self, socket: Hollow) -> bool:
        return socket is not self.ticket and socket.item is None

    def why_not_ticket(self) -> str | None:
        holdings = self.player.holdings
        return None if holdings and self.offered(self.ticket, holdings) else self.ticket.lack

    def toggle_ticket(self) -> None:
        if (holdings := self.player.holdings) is not None:
            first = self.offered(self.ticket, holdings)[0]
            active = self.active
            self.put(self.ticket, None if self.ticket.item else first.uid)
            self.turn_to(active)

    def refusal(self, holdings: Holdings) -> str | None:
        uids = self.item.uid, self.book.uid, self.ticket.uid or None
        return self.lacking(self.item, self.book) or why_not_enchant(
            holdings, *uids, self.player.library, self.player.workshop_rules
        )

    def preview(self, holdings: Holdings) -> Item | None:
        item, book, rules = self.item.item, self.book.item, self.player.workshop_rules
        result = enchanted(item, book, rules) if item and book else None
        both = self._odds()
        self._quote.setVisible(both is not None)
        if item is not None and both is not None:
            self.price.setText(in_coins(price(weight(item))))
            self.weight.setText(" → ".join(str(weight(each)) for each in (item, result) if each))
            for lucky, bar in self.bars.items():
                percents = [both[lucky].of(Outcome(name)) for name in LOOKS]
                bar.show_odds(percents, is_current=lucky == (self.ticket.item is not None))
        return result

    def begin(self) -> None:
        name, uids = self.player.name, (self.item.uid, self.book.uid, self.ticket.uid or None)
        self.set_busy(True)
        self.player.send(lambda store: store.enchant(name, *uids), self._drawn, self.fail)

    def conclude(self, attempt: Enchanting, preface: str = "") -> None:
        """Shows how an attempt ended."""
        self.item.hold(attempt.stake.item)  # It was away, if there was a challenge.
        self.item.is_by_hand = True
        self.reveal(_verdict(attempt, preface), suspense=True)

    def _drawn(self, attempt: Enchanting) -> None:
        if attempt.stage is not Stage.CHALLENGE:
            self.conclude(attempt)
            return
        self.waiting = attempt
        story = tr(
            "Beat the boss, and {item} is enchanted. Lose or give up, and it has a {risk} risk of "
            "being destroyed. You fight alone, and without it.",
            item=name_of(attempt.stake.item),
            risk=in_percent(
                self.player.workshop_rules.enchanting.critical_failure_during_challenge
            ),
        )
        look = LOOKS[Outcome.CHALLENGE]
        self.reveal(
            Verdict(
                *(tr(look.title), story, look.tone, look.glyph, attempt.stake.item),
                answer=tr("Fight"),
                then=lambda: self.challenged.emit(attempt),
            ),
            suspense=True,
        )

    def _misfit(self, book: Item) -> str | None:
        item = self.item.item
        return why_not(enchanted, item, book, self.player.workshop_rules) if item else None

    def _odds(self) -> dict[bool, Odds] | None:
        """Without a ticket and with one. None if the enchanter refuses the item."""
        if (item := self.item.item) is None:
            return None
        try:
            price(weight(item))
            return {
                each: odds(weight(item), each, self.player.workshop_rules) for each in self.bars
            }
        except Refusal:
            return None


def _figure(name: str, value: QLabel) -> QVBoxLayout:
    heading = label(name, "heading")
    for text in (heading, value):
        text.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return column(heading, value, spacing=0)


def _verdict(attempt: Enchanting, preface: str) -> Verdict:
    item, ending = attempt.stake.item, attempt.settlement
    if ending is None or ending.outcome is None:
        story = [preface, ending.refusal if ending else "", tr("All that it took was given back.")]
        return Verdict(tr("Refunded"), " ".join(story).strip(), "accent_text", "restore", item)
    name, after, look = name_of(item), ending.item or item, LOOKS[ending.outcome]
    if ending.outcome is Outcome.SUCCESS:
        gains = (title(each, after.enchantments[each]) for each in attempt.stake.book.enchantments)
        text = tr("{item} now has {enchantments}.", item=name, enchantments=", ".join(gains))
    elif ending.outcome is Outcome.FAILURE:
        text = tr("The book and the coins are spent. {item} is unharmed.", item=name)
    else:
        text = tr("{item} is destroyed, with the book and the coins.", item=name)
    return Verdict(
        *(tr(look.title), f"{preface} {text}".strip(), look.tone, look.glyph, after),
        is_lost=ending.item is None,
        announcement=ending.announcement,
    )
