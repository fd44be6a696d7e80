"""The fields of an item's file."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFormLayout, QFrame, QWidget

from editor.widgets.common import ElidedLabel, clear_layout, column, framed, label, row, tooltip
from editor.widgets.forms.inputs import ChoiceInput, FlagInput, NumberInput, Option, TextInput
from editor.widgets.items.coded_text import CodeBar, LiveLine, LiveLines
from editor.widgets.items.enchantment_list import EnchantmentList, searching
from runtime.formats.items import edits, meaning
from runtime.formats.items.materials import item_materials
from runtime.formats.items.sheet import ItemSheet
from runtime.formats.items.splicing import Value
from runtime.i18n import tr
from runtime.items.definition import SCRAP_TIERS, ConsumableType
from runtime.items.enchantments import title
from runtime.levels.fields import keyword
from runtime.limits import MAX_STAT

_NARROWEST, _TWO_COLUMNS_FROM = 470, 840
_LABEL_WIDTH = 92
_MOST_OTHER_KEYS = 40


class Edit(NamedTuple):
    title: str
    change: Callable[[ItemSheet], ItemSheet]
    merge: object = None


class ItemForm(QWidget):
    edited = Signal(Edit)

    def __init__(self) -> None:
        super().__init__()
        self._others_shown: dict[str, Any] | None = None
        self._others = column(spacing=4)
        left = column(self._looks(), self._enchanting(), None, spacing=12)
        right = column(self._use(), self._obtaining(), self._for_servers(), None, spacing=12)
        self._columns = row(left, right, spacing=12)
        self.setMinimumWidth(_NARROWEST)
        self.setLayout(self._columns)
        self.setFocusProxy(self.name)

    def show_sheet(self, sheet: ItemSheet) -> None:
        definition = meaning.definition_of(sheet)
        self.name.show_text(sheet.word("name"))
        self.lore.show_lines(definition.lore)
        self.material.show_values([sheet.word("material")])
        self.enchantments.show_entries(meaning.entries_of(sheet))
        kind, tier = meaning.stated_consumable(sheet) or (None, "")
        self.consumable.set_options(_consumables())
        self.consumable.show_values([kind])
        self.tier.set_options([Option(each, str(each)) for each in SCRAP_TIERS])
        self.tier.show_values([meaning.whole(tier) or tier])
        self._use_form.setRowVisible(self.tier, kind == ConsumableType.REPAIR_SCRAP)
        self.enabled.show_values([meaning.flag(sheet.word("isEnabled")) is not False])
        self.soulbound.show_values([definition.soulbound])
        self.item_type.set_options(_item_types())
        self.item_type.show_values([meaning.choice(sheet.word("itemType")) or "custom"])
        self.level.show_values([definition.level or 0])
        self.drop_weight.show_values([sheet.word("dropWeight")])
        self.drop_weight.setPlaceholderText(meaning.DYNAMIC)
        self.scalability.set_options([Option(each, each) for each in meaning.SCALABILITIES])
        self.scalability.show_values([keyword(sheet.word("scalability")) or "scalable"])
        if _filled(self.potions.lines()) != sheet.lines("potionEffects"):
            self.potions.show_lines(sheet.lines("potionEffects"))
        self._show_others(sheet.other_keys())

    def finish_typing(self) -> None:
        for field in (self.material, self.drop_weight):
            field.editingFinished.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_wide, ways = self.width() >= _TWO_COLUMNS_FROM, QBoxLayout.Direction
        self._columns.setDirection(ways.LeftToRight if is_wide else ways.TopToBottom)
        for index, share in enumerate((6, 5)):
            self._columns.setStretch(index, share if is_wide else 0)

    def _looks(self) -> QFrame:
        self.name, self.lore, self.material = LiveLine(), LiveLines(5), TextInput()
        self.codes = CodeBar(self.name, self.lore)
        self.lore.setPlaceholderText(tr("The lines under its name"))
        self.name.textEdited.connect(partial(self._set, "name", tr("Name")))
        self.lore.edited.connect(partial(self._set, "lore", tr("Lore")))
        self.material.edited.connect(self._set_material)
        materials = searching(self.material, list(item_materials()))
        materials.activated.connect(self._set_material)
        fields = _form(
            (tr("Material"), self.material),
            (tr("Name"), self.name),
            ("", self.codes),
            (tr("Lore"), self.lore),
        )
        return _card(tr("Looks"), fields)

    def _enchanting(self) -> QFrame:
        self.enchantments = EnchantmentList()
        self.enchantments.added.connect(self._add_enchantment)
        self.enchantments.levelled.connect(self._set_level)
        self.enchantments.removed.connect(self._remove_enchantment)
        return _card(tr("Enchantments"), self.enchantments)

    def _use(self) -> QFrame:
        self.enabled, self.soulbound = FlagInput(tr("Enabled")), FlagInput(tr("Soulbound"))
        self.soulbound.setToolTip(tooltip(tr("Binds to whoever receives it")))
        self.consumable, self.tier = ChoiceInput(), ChoiceInput()
        self.enabled.edited.connect(partial(self._set, "isEnabled", tr("Enabled")))
        self.soulbound.edited.connect(partial(self._set, "soulbound", tr("Soulbound")))
        self.consumable.edited.connect(self._set_consumable)
        self.tier.edited.connect(self._set_consumable)
        self._use_form = _form((tr("Consumable"), self.consumable), (tr("Tier"), self.tier))
        return _card(tr("Use"), framed(row(self.enabled, self.soulbound, None)), self._use_form)

    def _obtaining(self) -> QFrame:
        self.item_type, self.drop_weight = ChoiceInput(), TextInput()
        self.drop_weight.setToolTip(tooltip(tr("How often it drops, beside the other items")))
        self.level = NumberInput(0, MAX_STAT - 1, whole=True)
        self.level.setSpecialValueText(tr("That of whatever drops it"))
        self.level.setToolTip(tooltip(tr("At 0, it takes the level of whatever drops it")))
        self.item_type.edited.connect(partial(self._set, "itemType", tr("Found in")))
        self.level.edited.connect(lambda level: self._set("level", tr("Level"), level or None))
        self.drop_weight.edited.connect(
            lambda text: self._set("dropWeight", tr("Drop weight"), text.strip() or None)
        )
        fields = _form(
            (tr("Found in"), self.item_type),
            (tr("Level"), self.level),
            (tr("Drop weight"), self.drop_weight),
        )
        return _card(tr("Drops"), fields)

    def _for_servers(self) -> QFrame:
        self.scalability, self.potions = ChoiceInput(), LiveLines(2)
        self.potions.setPlaceholderText(tr("One a line, such as SPEED,0,self,continuous"))
        self.scalability.edited.connect(partial(self._set, "scalability", tr("Scalability")))
        self.potions.edited.connect(
            lambda lines: self._set("potionEffects", tr("Potion effects"), _filled(lines) or None)
        )
        fields = _form((tr("Scalability"), self.scalability), (tr("Potion effects"), self.potions))
        return _card(tr("Only on a server"), fields, framed(self._others))

    def _show_others(self, others: dict[str, Any]) -> None:
        if others != self._others_shown:
            self._others_shown = others
            clear_layout(self._others)
            if others:
                self._others.addWidget(label(tr("Other keys, kept as they are"), "heading"))
            for key, value in list(others.items())[:_MOST_OTHER_KEYS]:
                self._others.addWidget(ElidedLabel(f"{key}: {_inline(value)}"[:400]))

    def _set(self, key: str, name: str, value: Value | None) -> None:
        step = tr("Change {field}", field=name)
        self.edited.emit(Edit(step, lambda sheet: sheet.having(key, value), key))

    def _set_material(self, typed: str) -> None:
        self._set("material", tr("Material"), keyword(typed).upper() or meaning.DEFAULT_MATERIAL)

    def _set_consumable(self) -> None:
        tier = self.tier.value()
        change = partial(
            edits.with_consumable,
            kind=self.consumable.value(),
            tier=tier if isinstance(tier, int) else None,
        )
        self.edited.emit(Edit(tr("Change {field}", field=tr("Consumable")), change))

    def _add_enchantment(self, name: str) -> None:
        step = tr("Add {name}", name=title(name))
        self.edited.emit(Edit(step, partial(edits.with_enchantment, name=name)))

    def _set_level(self, index: int, level: int) -> None:
        change = partial(edits.with_level, index=index, level=level)
        self.edited.emit(Edit(tr("Change an enchantment's level"), change, index))

    def _remove_enchantment(self, index: int) -> None:
        change = partial(edits.without_entry, index=index)
        self.edited.emit(Edit(tr("Remove an enchantment"), change))


def _consumables() -> list[Option]:
    return [
        Option(None, tr("Not a consumable")),
        Option(ConsumableType.REPAIR_SCRAP, tr("Repair scrap")),
        Option(ConsumableType.UNBIND, tr("Unbind scroll")),
        Option(ConsumableType.LUCKY_TICKET, tr("Lucky ticket")),
    ]


def _item_types() -> list[Option]:
    places = tr("Drops and the shop"), tr("Loot tables only"), tr("Drops, not the shop")
    return [
        Option(word, f"{place} ({word})")
        for word, place in zip(meaning.ITEM_TYPES, places, strict=True)
    ]


def _filled(lines: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(filter(str.strip, lines))


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_inline(each)}" for key, each in value.items()) + "}"
    return "[" + ", ".join(map(_inline, value)) + "]" if isinstance(value, list) else value or ""


def _form(*rows: tuple[str, QWidget]) -> QFormLayout:
    form = QFormLayout()
    form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    form.setLabelAlignment(Qt.AlignmentFlag.AlignLeft)
    form.setSpacing(6)
    for name, field in rows:
        field.setAccessibleName(name)
        caption = label(name, "muted")
        caption.setMinimumWidth(max(_LABEL_WIDTH, caption.sizeHint().width()))
        form.addRow(caption, field)
    return form


def _card(heading: str, *parts: QWidget | QFormLayout) -> QFrame:
    return framed(column(label(heading, "strong"), *parts, margin=12), "card")
