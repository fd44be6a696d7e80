"""What a player holds: the ship and its gear, the items, and what waits to be picked up."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from editor.profile_link import ProfileLink
from editor.widgets.common import allow, ask, button, column, framed, label, row, show_error
from editor.widgets.workshop.parts.figures import in_coins
from editor.widgets.workshop.parts.grid import TALLEST_TILE, ItemGrid
from editor.widgets.workshop.parts.panels import CardPanel, Sieve, card
from editor.widgets.workshop.ship import ShipPanel
from runtime.i18n import tr, trn
from runtime.items import inventory, shop
from runtime.items.gear import equipped_items, outfit, slot_of
from runtime.items.holdings import Holdings
from runtime.items.inventory import name_of, why_not
from runtime.items.item import Item, Slot


class InventoryView(QWidget):
    changed = Signal()
    """What can be done has changed."""

    def __init__(self, player: ProfileLink) -> None:
        super().__init__()
        self._player = player
        self.ship = ShipPanel()
        for slot, socket in self.ship.sockets.items():
            socket.takes = partial(self._goes_in, slot)
            socket.dropped.connect(self._equip)
            socket.emptied.connect(partial(self._take_off, slot))
            socket.clicked.connect(partial(self._choose_equipped, slot))
        self.sieve = Sieve(by_condition=True)
        self.sieve.changed.connect(self.refresh)
        self.places = label(role="muted")
        self.grid = ItemGrid(tr("Inventory"))
        self.grid.takes = lambda uid: bool(self._worn_in(uid) or self._is_waiting(uid))
        self.sieve.search.returnPressed.connect(self.grid.go_to_first)
        self.grid.dropped.connect(self._put_away)
        self.grid.used.connect(lambda _: self.toggle())
        self.overflow = ItemGrid(tr("Waiting for pickup"))
        self.overflow.setFixedHeight(TALLEST_TILE + 4)
        self.overflow.used.connect(lambda item: self.pick_up(item.uid))
        self.grid.chosen.connect(partial(self._follow_choice, self.grid, self.overflow))
        self.overflow.chosen.connect(partial(self._follow_choice, self.overflow, self.grid))
        self.waiting = label(role="warning")
        self.pick_up_button = button(tr("Pick up"), self.pick_up, glyph="tray-arrow-up")
        self._tray = framed(column(row(self.waiting, None, self.pick_up_button), self.overflow))
        self._tray.hide()
        self.equip_button = button(tr("Equip"), self.toggle, "primary")
        self.sell_button = button(tr("Sell…"), self.sell)
        self.discard_button = button(tr("Discard…"), self.discard, "danger")
        self.card = CardPanel(player, self.equip_button, row(self.sell_button, self.discard_button))
        items = column(row(self.sieve, self.places), self.grid, self._tray)
        items.setStretch(1, 1)
        self.setLayout(row(self.ship, card(items), self.card))
        self.setFocusProxy(self.grid)
        player.changed.connect(self.refresh)
        self.refresh()

    @property
    def current(self) -> Item | None:
        return self.grid.current or self.overflow.current

    def refresh(self) -> None:
        holdings, rules = self._holdings, self._player.workshop_rules
        worn, waiting = equipped_items(holdings), len(holdings.overflow)
        for slot, socket in self.ship.sockets.items():
            socket.hold(worn.get(slot))
        self.places.setText(f"{len(holdings.items)} / {rules.inventory.places}")
        self.waiting.setText(
            trn("{n} item is waiting for pickup", "{n} items are waiting for pickup", waiting)
        )
        self._tray.setVisible(waiting > 0)
        self.grid.empty_text = (
            tr("No item matches.")
            if holdings.items
            else tr("You have no items. They drop in the dungeon, and the shop sells some.")
        )
        self.overflow.show_items(holdings.overflow)
        shown = list(filter(self.sieve.passes, holdings.items))
        self.grid.show_items(shown, equipped=set(holdings.equipped.values()))

    def why_not_toggle(self) -> str | None:
        if (item := self.grid.current) is None:
            return self._why_no_item()
        if self._player.run is not None:
            return tr("Equipped items are locked until the dungeon run ends.")
        return why_not(self._toggled, self._holdings, item)

    def why_not_sell(self) -> str | None:
        if (item := self.grid.current) is None:
            return self._why_no_item()
        return shop.why_not_sell(self._holdings, item.uid, self._player.workshop_rules)

    def why_not_discard(self) -> str | None:
        return None if self.current else self._why_no_item()

    def why_not_pick_up(self) -> str | None:
        return why_not(inventory.pick_up, self._holdings, self._player.workshop_rules)

    def toggle(self) -> None:
        """Equips the chosen item, or takes it off."""
        if (item := self.grid.current) is not None and self.why_not_toggle() is None:
            slot = self._worn_in(item.uid)
            self._take_off(slot) if slot else self._equip(item.uid)

    def sell(self) -> None:
        if (item := self.grid.current) is None:
            return
        rules, name = self._player.workshop_rules, name_of(item)
        price = in_coins(shop.sale_price(item, rules))
        question = tr("Sell {item} for {price}?", item=name, price=price)
        if item.count > 1:
            question = tr("Sell {item} for {price} each?", item=name, price=price)
        if count := self._ask_how_many(tr("Sell"), question, item, item.count):
            title = tr("Sold {item}", item=name)
            self._change(title, lambda held: shop.sell(held, item.uid, rules, count))

    def discard(self) -> None:
        if (item := self.current) is None:
            return
        question = tr("Discard {item}? It cannot be brought back.", item=name_of(item))
        most = 1 if self._is_waiting(item.uid) else item.count
        if count := self._ask_how_many(tr("Discard"), question, item, most):
            title = tr("Discarded {item}", item=name_of(item))
            self._change(title, lambda held: inventory.discard(held, item.uid, count))

    def pick_up(self, uid: str | None = None) -> None:
        rules = self._player.workshop_rules
        self._change(tr("Picked up items"), lambda held: inventory.pick_up(held, rules, uid))

    @property
    def _holdings(self) -> Holdings:
        return self._player.holdings or Holdings(self._player.name)

    def _why_no_item(self) -> str:
        return tr("Pick it up first.") if self.overflow.current else tr("Choose an item first.")

    def _ask_how_many(self, verb: str, question: str, item: Item, most: int) -> int:
        if self._worn_in(item.uid):
            question += "\n" + tr("It is equipped on your ship.")
        answers = [verb] if most == 1 else [tr("Only one"), tr("All {count}", count=most)]
        answer = ask(self, verb, question, *answers)
        return 0 if answer is None else (1, most)[answer]

    def _change(self, title: str, operation: Callable[[Holdings], Holdings]) -> None:
        failed = partial(show_error, self, tr("Inventory"))
        self._player.change(title, lambda held: (operation(held), None), None, failed)

    def _toggled(self, holdings: Holdings, item: Item) -> Holdings:
        slot = self._worn_in(item.uid)
        return inventory.unequip(holdings, slot) if slot else inventory.equip(holdings, item.uid)

    def _worn_in(self, uid: str) -> Slot | None:
        return next((slot for slot, each in self._holdings.equipped.items() if each == uid), None)

    def _is_waiting(self, uid: str) -> bool:
        return any(item.uid == uid for item in self._holdings.overflow)

    def _goes_in(self, slot: Slot, uid: str) -> bool:
        return any(item.uid == uid and slot_of(item) is slot for item in self._holdings.items)

    def _equip(self, uid: str) -> None:
        if item := next((each for each in self._holdings.items if each.uid == uid), None):
            title = tr("Equipped {item}", item=name_of(item))
            self._change(title, lambda held: inventory.equip(held, uid))

    def _take_off(self, slot: Slot) -> None:
        if (item := self.ship.sockets[slot].item) is not None:
            title = tr("Took off {item}", item=name_of(item))
            self._change(title, lambda held: inventory.unequip(held, slot))

    def _put_away(self, uid: str) -> None:
        slot = self._worn_in(uid)
        self._take_off(slot) if slot else self.pick_up(uid)

    def _choose_equipped(self, slot: Slot, checked: bool = False) -> None:
        """What is in the slot, or else something that could be."""
        fitting = (item for item in self._holdings.items if slot_of(item) is slot)
        if item := self.ship.sockets[slot].item or next(fitting, None):
            if item not in self.grid.items:
                self.sieve.search.clear()
                self.sieve.kind.setCurrentIndex(0)
            self.grid.select(item.uid)
            self.grid.setFocus()

    def _follow_choice(self, grid: ItemGrid, other: ItemGrid) -> None:
        if grid.current is not None:
            other.clearSelection()
        item, holdings, rules = self.current, self._holdings, self._player.workshop_rules
        then, caption, verb = holdings, tr("Stats"), tr("Equip")
        if item is not None and why_not(self._toggled, holdings, item) is None:
            then, caption = self._toggled(holdings, item), tr("If you equip it")
            if self._worn_in(item.uid):
                caption, verb = tr("If you take it off"), tr("Take off")
        bare = self._player.queue.ruleset.ship
        self.ship.show_stats(outfit(bare, holdings, rules), outfit(bare, then, rules), caption)
        for slot, socket in self.ship.sockets.items():
            socket.light(item is not None and slot_of(item) is slot)
        self.card.show_item(item)
        self.equip_button.setText(verb)
        allow(self.equip_button, self.why_not_toggle())
        allow(self.sell_button, self.why_not_sell())
        allow(self.discard_button, self.why_not_discard())
        allow(self.pick_up_button, self.why_not_pick_up())
        self.changed.emit()
