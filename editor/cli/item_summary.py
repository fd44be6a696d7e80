"""What `info` says of an item or a book."""

from dataclasses import asdict

from editor.cli.support import output
from runtime.formats.items.edits import is_older
from runtime.formats.items.meaning import definition_of, entries_of, material_of
from runtime.formats.items.sheet import ItemSheet
from runtime.i18n import tr
from runtime.items.enchantments import title, weight
from runtime.items.gear import SLOT_TITLES, slot_of


def describe_item(sheet: ItemSheet) -> None:
    definition = definition_of(sheet)
    slot, use = slot_of(definition), definition.consumable
    is_old = any(map(is_older, entries_of(sheet)))
    output.answer(
        {
            "kind": sheet.kind,
            "name": sheet.word("name"),
            "material": material_of(sheet),
            "lore": definition.lore,
            "enchantments": definition.enchantments,
            "weight": weight(definition),
            "book": definition.is_book,
            "slot": slot,
            "consumable": use and asdict(use),
            "item_type": definition.availability,
            "soulbound": definition.soulbound,
            "enabled": definition.enabled,
            "level": definition.level,
            "drop_weight": definition.drop_weight,
            "form": "older" if is_old else "newer",
        }
    )
    facts = [
        (tr("Book") if definition.is_book else tr("Item"), sheet.word("name")),
        (tr("Material"), material_of(sheet)),
        (tr("Slot"), tr(SLOT_TITLES[slot]) if slot else ""),
        (tr("Consumable"), f"{use.type} {use.tier or ''}".strip() if use else ""),
        (tr("Enchantments"), ", ".join(title(*each) for each in definition.enchantments.items())),
        (tr("Type"), definition.availability.value),
        (tr("Soulbound"), tr("yes") if definition.soulbound else tr("no")),
        (tr("Enabled"), tr("yes") if definition.enabled else tr("no")),
        (tr("Older form"), tr("yes") if is_old else ""),
    ]
    output.facts([(name, value) for name, value in facts if value])
