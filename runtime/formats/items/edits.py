"""Edits of an item's file that touch more than one plain value."""

from runtime.formats.items.meaning import (
    BOOK_SIGN,
    Entry,
    entries_of,
    stated_consumable,
    whole,
    written_name,
)
from runtime.formats.items.sheet import ItemSheet
from runtime.formats.items.splicing import Value
from runtime.items.definition import BOOK, ConsumableType
from runtime.items.enchantments import canonical, is_known
from runtime.levels.fields import keyword


def new_item(name: str) -> ItemSheet:
    return _new({"material": "IRON_SWORD", "name": name, "lore": [], "itemType": "custom"})


def new_book(name: str) -> ItemSheet:
    values: dict[str, Value] = {"material": BOOK, "name": name, "lore": []}
    return _new(values | {"enchantments": ["MENDING,1"], "itemType": "custom", "soulbound": False})


def is_older(entry: Entry) -> bool:
    """A sign, a name that the game has dropped, or one of the plugin's with no namespace."""
    today = (entry.id, entry.id.removeprefix("minecraft:"))
    return bool(entry.sign) or (is_known(entry.name) and keyword(entry.name) not in today)


def upgraded(sheet: ItemSheet) -> ItemSheet:
    """The same item in the newer form."""
    sheet = _without_signs(sheet)
    for index, entry in enumerate(entries_of(sheet)):
        if is_older(entry):
            sheet = with_entry(sheet, index, entry.name, entry.level or 1)
    return sheet


def with_entry(sheet: ItemSheet, index: int, name: str, level: int) -> ItemSheet:
    """Replaces a line of `enchantments`, or at its length adds one."""
    texts = [entry.text for entry in entries_of(sheet)]
    spelled = written_name(canonical(name)) if is_known(name) else name
    texts[index : index + 1] = [f"{spelled},{level}"]
    return sheet.having("enchantments", texts)


def with_level(sheet: ItemSheet, index: int, level: int) -> ItemSheet:
    """The name stays in the form that the file's server knows."""
    entries = entries_of(sheet)
    texts = [entry.text for entry in entries]
    texts[index] = f"{'_'.join(entries[index].name.split())},{level}"
    return sheet.having("enchantments", texts)


def with_enchantment(sheet: ItemSheet, name: str) -> ItemSheet:
    """One that it has already gains a level."""
    entries = entries_of(sheet)
    for index, entry in enumerate(entries):
        if entry.id == canonical(name):
            return with_level(sheet, index, (entry.level or 1) + 1)
    return with_entry(sheet, len(entries), name, 1)


def without_entry(sheet: ItemSheet, index: int) -> ItemSheet:
    texts = [entry.text for place, entry in enumerate(entries_of(sheet)) if place != index]
    return sheet.having("enchantments", texts or None)


def with_consumable(sheet: ItemSheet, kind: str | None, tier: int | None = None) -> ItemSheet:
    """In the newer form. None makes it an ordinary item."""
    sheet = _without_signs(sheet)
    if kind is None:
        for key in ("consumable", "consumable.type", "consumable.tier"):
            sheet = sheet.having(key, None)
        return sheet
    is_scrap = kind == ConsumableType.REPAIR_SCRAP
    sheet = sheet.having("consumable.type", str(kind))
    return sheet.having("consumable.tier", (tier or 1) if is_scrap else None)


def _without_signs(sheet: ItemSheet) -> ItemSheet:
    entries, stated = entries_of(sheet), stated_consumable(sheet)
    if not any(entry.sign for entry in entries):
        return sheet
    sheet = sheet.having("enchantments", [each.text for each in entries if not each.sign] or None)
    if any(entry.sign == BOOK_SIGN for entry in entries):
        sheet = sheet.having("material", BOOK)
    if stated and not stated_consumable(sheet):
        sheet = sheet.having("consumable.type", stated[0])
        sheet = sheet.having("consumable.tier", whole(stated[1]))
    return sheet


def _new(values: dict[str, Value]) -> ItemSheet:
    sheet = ItemSheet(b"isEnabled: true\n")
    for key, value in values.items():
        sheet = sheet.having(key, value)
    return sheet
