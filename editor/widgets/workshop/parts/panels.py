"""The frames that the workshop's pages are made of."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QFrame, QLineEdit, QScrollArea, QWidget

from editor.actions.search import words_of
from editor.profile_link import ProfileLink
from editor.widgets.common import Item as Part
from editor.widgets.common import column, framed, label, row, set_role
from editor.widgets.items.tooltip import ItemCard
from runtime.i18n import mark, tr
from runtime.items.enchantments import title
from runtime.items.gear import SLOT_TITLES, effects_of, slot_of
from runtime.items.inventory import name_of
from runtime.items.item import Item

MARGIN = 12

_CARD_WIDTH = 290
_KINDS: dict[str, Callable[[Item], object]] = {
    mark("All items"): lambda item: True,
    mark("Gear"): slot_of,
    mark("Books"): lambda item: item.is_book,
    mark("Scrolls, scrap and tickets"): lambda item: item.consumable,
    mark("Enchanted gear"): lambda item: slot_of(item) and item.enchantments,
}
_CONDITIONS: dict[str, Callable[[Item], object]] = {
    mark("In need of repair"): lambda item: item.durability < item.max_durability,
    mark("Bound"): lambda item: item.owner is not None,
    mark("Not bound"): lambda item: item.owner is None,
}


def card(*parts: Part) -> QFrame:
    return framed(column(*parts, margin=MARGIN), "card")


class CardPanel(QFrame):
    """An item's card, which scrolls if it is long, over what can be done with the item."""

    def __init__(self, player: ProfileLink, *below: Part) -> None:
        super().__init__()
        self._player = player
        self.heading = label(role="strong")
        self.card = ItemCard()
        area = QScrollArea(widgetResizable=True)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        area.setWidget(framed(column(self.card, None)))
        self.setLayout(column(self.heading, area, *below, margin=MARGIN))
        self.setFixedWidth(_CARD_WIDTH)
        set_role(self, "card")
        self.show_item(None)

    def show_item(self, item: Item | None, heading: str = "") -> None:
        slot = item and slot_of(item)
        self.heading.setText(heading or (tr(SLOT_TITLES[slot]) if slot else tr("Item")))
        self.card.show_item(item, effects_of(item, self._player.workshop_rules) if item else ())


class Sieve(QWidget):
    """A search field and a filter."""

    changed = Signal()

    def __init__(self, by_condition: bool) -> None:
        super().__init__()
        self._filters = _KINDS | _CONDITIONS if by_condition else _KINDS
        self.search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search"))
        self.search.textChanged.connect(self.changed)
        self.kind = QComboBox()
        self.kind.setAccessibleName(tr("Filter"))
        self.kind.addItems([tr(each) for each in self._filters])
        self.kind.currentIndexChanged.connect(self.changed)
        self.setLayout(row(self.search, self.kind))

    def passes(self, item: Item) -> bool:
        slot = slot_of(item)
        texts = (name_of(item), item.material, *map(title, item.enchantments))
        known = " ".join(words_of(" ".join((*texts, tr(SLOT_TITLES[slot]) if slot else ""))))
        is_kind = list(self._filters.values())[self.kind.currentIndex()](item)
        return bool(is_kind) and all(word in known for word in words_of(self.search.text()))
