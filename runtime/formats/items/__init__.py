"""EliteMobs' files: items and books, and the settings of its workshop."""

import re
from pathlib import Path
from typing import Final

from runtime.formats.base import Format, RawFile, Written
from runtime.formats.files import read_bytes, write_document
from runtime.formats.items.sheet import ItemSheet
from runtime.i18n import mark, tr

ITEM_SUFFIX: Final = ".yml"

_ITEM_KEYS = {"material", "enchantments", "consumable", "itemtype", "potioneffects"}
_OTHER_KEYS = {"kind", "map", "groups", "monsters", "phases", "entitytype", "layers", "levels"}
_HINT = re.compile("|".join(_ITEM_KEYS), re.IGNORECASE)
_KEY = re.compile(r"""^([ \u00a0]*+)["']?([\w.]++)["']?[ \u00a0]*+[:\uff1a]""", re.MULTILINE)
_BRACES = re.compile(r"\s*+(?:```\w*+\s*+)?\{")


def is_item(file: RawFile) -> bool:
    """Told by its keys, with no parsing, so that one with a slip is still reported as an item."""
    if not _HINT.search(file.text) or file.is_xml:
        return False
    if _BRACES.match(file.text):
        keys = set(file.source.tree)
    else:
        found = _KEY.findall(file.text)
        margin = min((len(indent) for indent, _ in found), default=0)
        keys = {key for indent, key in found if len(indent) == margin}
    keys = {key.lower() for key in keys}
    return bool(keys & _ITEM_KEYS) and not keys & _OTHER_KEYS


def parse_item(data: bytes, file: str = "item") -> ItemSheet:
    sheet = ItemSheet(data, file)
    if not sheet.source.tree or not is_item(RawFile(Path(file), data)):
        raise sheet.source.error(tr("not an item's file, which has 'material' and no 'kind'"))
    return sheet


def load_item(path: Path | str) -> ItemSheet:
    return parse_item(read_bytes(Path(path)), str(path))


def save_item(sheet: ItemSheet, path: Path | str) -> None:
    write_document(Path(path), sheet.data)


ITEM: Final = Format(
    mark("EliteMobs item"),
    (ITEM_SUFFIX, ".yaml"),
    read=lambda file: parse_item(file.data, str(file.path)),
    recognises=is_item,
    write=lambda sheet, _: Written(sheet.data),
    holds=ItemSheet,
    keeps_comments=True,
)
