"""The shop: its offers, and what each would do for the ship."""

from functools import partial
from uuid import uuid4

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from editor.profile_link import ProfileLink
from editor.widgets.common import allow, button, label, row, set_role, show_error
from editor.widgets.workshop.parts.figures import in_coins
from editor.widgets.workshop.parts.grid import ItemGrid
from editor.widgets.workshop.parts.panels import CardPanel, Sieve, card
from editor.widgets.workshop.ship import ShipPanel
from runtime.i18n import tr
from runtime.items import shop
from runtime.items.gear import equipped_items, outfit, slot_of
from runtime.items.holdings import Holdings
from runtime.items.inventory import name_of
from runtime.items.shop import Offer


class ShopView(QWidget):
    changed = Signal()
    """What can be done has changed."""

    def __init__(self, player: ProfileLink) -> None:
        super().__init__()
        self._player = player
        self._offers: dict[str, Offer] = {}
        self.ship = ShipPanel()
        for socket in self.ship.sockets.values():
            socket.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.sieve = Sieve(by_condition=False)
        self.sieve.changed.connect(self.refresh)
        self.grid = ItemGrid(tr("Shop"))
        self.grid.setDragEnabled(False)
        self.grid.empty_text = tr("No item matches.")
        self.grid.chosen.connect(self._follow_choice)
        self.grid.used.connect(lambda _: self.buy())
        self.sieve.search.returnPressed.connect(self.grid.go_to_first)
        self.buy_button = button(tr("Buy"), self.buy, "primary", "cart-outline")
        self.remark = label(wrap=True)
        self.card = CardPanel(player, self.remark, self.buy_button)
        self.setLayout(row(self.ship, card(self.sieve, self.grid), self.card))
        self.setFocusProxy(self.grid)
        player.changed.connect(self.refresh)
        self.refresh()

    @property
    def offer(self) -> Offer | None:
        return self._offers.get(item.uid) if (item := self.grid.current) else None

    def refresh(self) -> None:
        player, holdings = self._player, self._holdings
        offers = shop.offers(player.library, player.level, player.workshop_rules)
        self._offers = {offer.item.uid: offer for offer in offers}
        for slot, socket in self.ship.sockets.items():
            socket.hold(equipped_items(holdings).get(slot))
        self.grid.show_items(
            [offer.item for offer in offers if self.sieve.passes(offer.item)],
            dimmed={offer.item.uid for offer in offers if shop.why_not_buy(holdings, offer)},
            captions={offer.item.uid: in_coins(offer.price) for offer in offers},
        )

    def why_not_buy(self) -> str | None:
        offer = self.offer
        return shop.why_not_buy(self._holdings, offer) if offer else tr("Choose an item first.")

    def buy(self) -> None:
        if (offer := self.offer) is None or self.why_not_buy():
            return
        rules, name = self._player.workshop_rules, name_of(offer.item)

        def pay(held: Holdings) -> tuple[Holdings, bool]:
            after = shop.buy(held, offer, uuid4().hex, rules)
            return after, after.overflow == held.overflow

        def bought(did_fit: bool) -> None:
            if did_fit:
                self._say(tr("{item} is in your inventory.", item=name), "success")
            else:
                self._say(tr("{item} did not fit, and waits for pickup.", item=name), "warning")

        failed = partial(show_error, self, tr("Shop"))
        self._player.change(tr("Bought {item}", item=name), pay, bought, failed)

    @property
    def _holdings(self) -> Holdings:
        return self._player.holdings or Holdings(self._player.name)

    def _say(self, text: str, role: str) -> None:
        self.remark.setText(text)
        set_role(self.remark, role)

    def _follow_choice(self) -> None:
        offer, holdings, rules = self.offer, self._holdings, self._player.workshop_rules
        slot = slot_of(offer.item) if offer else None
        then = holdings
        if offer is not None and slot is not None:
            items, equipped = (*holdings.items, offer.item), {slot: offer.item.uid}
            then = Holdings(holdings.owner, items=items, equipped={**holdings.equipped, **equipped})
        bare = self._player.queue.ruleset.ship
        caption = tr("If you equip it") if slot else tr("Stats")
        self.ship.show_stats(outfit(bare, holdings, rules), outfit(bare, then, rules), caption)
        for each, socket in self.ship.sockets.items():
            socket.light(each is slot)
        self.card.show_item(offer.item if offer else None)
        verb = tr("Buy for {price}", price=in_coins(offer.price)) if offer else tr("Buy")
        self.buy_button.setText(verb)
        allow(self.buy_button, self.why_not_buy())
        self._say((offer and self.why_not_buy()) or "", "muted")
        self.changed.emit()
