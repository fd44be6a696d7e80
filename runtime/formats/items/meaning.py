"""What an item's keys mean, in the older form and the newer. The checks report what is wrong."""

import re
from dataclasses import dataclass
from typing import Final

from runtime.errors import quoted, suggestion
from runtime.formats.items.sheet import ItemSheet
from runtime.i18n import tr
from runtime.items.definition import (
    BOOK,
    SCRAP_TIERS,
    Availability,
    Consumable,
    ConsumableType,
    Definition,
)
from runtime.items.enchantments import canonical
from runtime.levels.fields import keyword

DEFAULT_MATERIAL: Final = "WOODEN_SWORD"
BOOK_SIGN: Final = "enchanted_source"
CONSUMABLE_SIGNS: Final = {
    "repair": ConsumableType.REPAIR_SCRAP,
    "lucky_source": ConsumableType.LUCKY_TICKET,
    "unbind": ConsumableType.UNBIND,
}
"""The older form says what an item is with enchantments that are none."""
ITEM_TYPES: Final = tuple(each.value for each in Availability)
DYNAMIC: Final = "dynamic"
"""The `dropWeight` of an item that has none of its own."""
SCALABILITIES: Final = ("scalable", "limited", "fixed")

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WHOLE = re.compile(r"\+?(\d{1,9})(?:\.0+)?")
_WEIGHT = re.compile(r"\d{1,9}(?:[.,](?:\d{1,2}|\d{4,20})|\.\d{0,3})?|\.\d{1,20}")
_LEVEL = re.compile(r"[,;\uff0c]|[:\s](?=\s?\d+$)")


@dataclass(frozen=True)
class Entry:
    """A line of `enchantments`."""

    text: str
    name: str
    level: int | None
    """None if it is missing, or is not a whole number from 1."""

    @property
    def id(self) -> str:
        return canonical(self.name)

    @property
    def sign(self) -> str | None:
        word = keyword(self.name).removeprefix("elitemobs:")
        return word if word == BOOK_SIGN or word in CONSUMABLE_SIGNS else None


def entries_of(sheet: ItemSheet) -> list[Entry]:
    entries: list[Entry] = []
    for text in filter(str.strip, sheet.lines("enchantments")):
        if text.isdecimal() and entries and entries[-1].level is None:
            text = f"{entries.pop().name}, {text}"  # To YAML, [POWER,3] is two entries.
        name, level, *_ = *_LEVEL.split(text.strip(), maxsplit=1), ""
        entries.append(Entry(text, name.strip(), whole(level.partition(",")[0]) or None))
    return entries


def written_name(id: str) -> str:
    """An enchantment as the newer form spells it: `MENDING`, `elitemobs:drilling`."""
    return id.removeprefix("minecraft:").upper() if id.startswith("minecraft:") else id


def whole(text: str) -> int | None:
    return int(match[1]) if (match := _WHOLE.fullmatch(text.strip())) else None


def choice(text: str) -> str:
    return keyword(text).rstrip(".")


def flag(text: str) -> bool | None:
    return _FLAGS.get(choice(text))


def drop_weight(text: str) -> float | None:
    return float(text.replace(",", ".")) if _WEIGHT.fullmatch(text.strip()) else None


def material_of(sheet: ItemSheet) -> str:
    """As the file names it, which for an older book is `BOOK`."""
    return choice(sheet.word("material")).removeprefix("minecraft:").upper() or DEFAULT_MATERIAL


def stated_consumable(sheet: ItemSheet) -> tuple[str, str] | None:
    """Its type and its tier as typed, in either form."""
    if any(sheet.get(f"consumable{key}") is not None for key in ("", ".type", ".tier")):
        tier = sheet.get("consumable.tier")
        typed = tier if isinstance(tier, str) else "" if tier is None else "…"
        return keyword(sheet.word("consumable.type")), typed
    for entry in entries_of(sheet):
        if kind := CONSUMABLE_SIGNS.get(entry.sign or ""):
            is_scrap = kind is ConsumableType.REPAIR_SCRAP
            return kind.value, str(entry.level or "") if is_scrap else ""
    return None


def consumable_fault(kind: str, tier: str) -> str | None:
    if kind not in list(ConsumableType):
        hint = suggestion(kind, ConsumableType)
        if not kind:
            return tr("The consumable has no type; {hint}", hint=hint)
        return tr("Unknown consumable type {type}; {hint}", type=quoted(kind), hint=hint)
    if kind != ConsumableType.REPAIR_SCRAP:
        return tr("Only repair scrap has a tier.") if tier else None
    if not tier:
        return tr("Repair scrap needs a tier from 1 to 5.")
    if whole(tier) not in SCRAP_TIERS:
        return tr("A scrap's tier is a whole number from 1 to 5, not {tier}.", tier=quoted(tier))
    return None


def definition_of(sheet: ItemSheet) -> Definition:
    """A value that cannot be used takes its default, as on a server."""
    entries, stated = entries_of(sheet), stated_consumable(sheet)
    is_valid = stated is None or consumable_fault(*stated) is None
    is_older_book = any(entry.sign == BOOK_SIGN for entry in entries)
    item_type = choice(sheet.word("itemType"))
    return Definition(
        id=sheet.id,
        name=sheet.word("name") or sheet.id,
        material=BOOK if is_older_book else material_of(sheet),
        lore=sheet.lines("lore"),
        enchantments={each.id: each.level or 1 for each in entries if not each.sign},
        consumable=(
            Consumable(ConsumableType(stated[0]), whole(stated[1])) if stated and is_valid else None
        ),
        availability=next((a for a in Availability if a == item_type), Availability.CUSTOM),
        soulbound=flag(sheet.word("soulbound")) is not False,
        enabled=is_valid and flag(sheet.word("isEnabled")) is not False,
        level=whole(sheet.word("level")) or None,
        drop_weight=drop_weight(sheet.word("dropWeight")),
    )
