"""A definition's card, and what its item would do for a ship."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from editor.profiles.own_rules import own_workshop
from editor.widgets.common import column, framed, label, row
from editor.widgets.forms.inputs import NumberInput
from editor.widgets.items.tooltip import ItemCard
from runtime.i18n import tr
from runtime.items.definition import Consumable, ConsumableType, Definition
from runtime.items.enchantments import weight
from runtime.items.gear import SLOT_TITLES, effects_of, slot_of
from runtime.items.inventory import make_item
from runtime.items.rules import WorkshopRules

_USUAL_LEVEL, _HIGHEST_LEVEL = 10, 1000


class Preview(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self._definition: Definition | None = None
        self.card = ItemCard()
        self.use = label(role="strong", wrap=True)
        self.effects = label(role="accent", wrap=True)
        self.facts = label(role="muted", wrap=True)
        self.level = NumberInput(0, _HIGHEST_LEVEL, whole=True)
        self.level.setValue(_USUAL_LEVEL)
        self.level.setAccessibleName(tr("Dropped at level"))
        self.level.valueChanged.connect(self._show_use)
        self._level_row = framed(row(label(tr("Dropped at level"), "muted"), self.level, None))
        heading = label(tr("For a ship"), "heading")
        self._ship = framed(column(heading, self.use, self.effects, self.facts, self._level_row))
        self.setWidget(framed(column(self.card, 6, self._ship, None, margin=12), "panel"))
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(260)
        self.show_definition(None)

    def show_definition(self, definition: Definition | None) -> None:
        self._definition = definition
        self.card.show_item(definition)
        self._ship.setVisible(definition is not None)
        self._show_use()

    def _show_use(self) -> None:
        if (definition := self._definition) is None:
            return
        rules = own_workshop().rules
        item = make_item(definition, "", round(self.level.value()), rules)
        self.use.setText(_use_of(definition, rules))
        self.effects.setText("\n".join(effects_of(item, rules)))
        facts = [tr("Durability {points}", points=item.durability)] if item.durability else []
        if definition.enchantments:
            facts.append(tr("Enchantment weight {weight}", weight=weight(item)))
        self.facts.setText(" · ".join(facts))
        for each in (self.effects, self.facts):
            each.setVisible(bool(each.text()))
        self._level_row.setVisible(slot_of(item) is not None and definition.level is None)


def _use_of(definition: Definition, rules: WorkshopRules) -> str:
    match definition.consumable:
        case Consumable(ConsumableType.REPAIR_SCRAP, int(tier)):
            return tr("Repairs {points} durability", points=tier * rules.scrap.repairs_per_tier)
        case Consumable(ConsumableType.UNBIND):
            return tr("Frees one item from its owner")
        case Consumable():
            return tr("Raises the chance of one enchantment")
    if definition.is_book:
        return tr("Adds this to an item, at the enchanter:")
    if slot := slot_of(definition):
        return tr("Slot: {slot}", slot=tr(SLOT_TITLES[slot]))
    return tr("Nothing yet. With an enchantment, it is a charm.")
