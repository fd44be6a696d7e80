"""A server's SpecialItemSystems.yml, and the chance of scrap from its scrapper's menu."""

import re
from decimal import Decimal
from pathlib import Path
from typing import Final

from runtime.errors import quoted
from runtime.formats.base import RawFile
from runtime.formats.items import ITEM, is_item
from runtime.formats.items.meaning import flag
from runtime.formats.schematic.packing import is_nbt
from runtime.formats.text.source import Source
from runtime.i18n import tr

FIELDS: Final = {
    "luckyTicketMultiplier": "lucky_ticket_multiplier",
    "criticalFailureChanceV2": "critical_failure_chance",
    "challengeChance": "challenge_chance",
    "criticalFailureChanceDuringChallengeChance": "critical_failure_during_challenge",
    "scrapChance": "scrap_chance",
    "successAnnouncement": "success_announcement",
}

_NUMBER = re.compile(r"\+?(\d{1,20}([.,]\d{0,20})?|\.\d{1,20})(e[-+]?\d{1,2})?", re.IGNORECASE)
_LARGEST_MULTIPLIER = 1000
_SETTING = re.compile(rf"""^["']?({"|".join(FIELDS)})["']?\s*:""", re.IGNORECASE | re.MULTILINE)
_KIND = re.compile(r"""^["']?kind["']?\s*:""", re.IGNORECASE | re.MULTILINE)


def is_systems(file: RawFile) -> bool:
    """Told with no parsing, so that one with a slip is still reported as what it is."""
    if not ITEM.names(file.path) or is_nbt(file.data) or _KIND.search(file.text) or is_item(file):
        return False
    return file.path.stem.lower() == "specialitemsystems" or bool(_SETTING.search(file.text))


def read_systems(path: Path) -> dict[str, object]:
    """Only what the file gives, by the rules' own names, and with its chances in percent."""
    source = Source.read(path)
    if not _keys(source):
        cause = tr("holds none of the workshop's settings, such as 'luckyTicketMultiplier'")
        raise source.error(cause)
    return {
        name: _value(source, key, name)
        for key, name in _keys(source).items()
        if source.tree[key] is not None
    }


def _keys(source: Source) -> dict[str, str]:
    names = {key.lower(): name for key, name in FIELDS.items()}
    return {key: names[key.lower()] for key in source.tree if key.lower() in names}


def _value(source: Source, key: str, name: str) -> float | str:
    if name == "success_announcement":
        # The plugin reads this one key as a switch and as a message. A switch gives no words.
        typed = source.tree[key]
        return typed if isinstance(typed, str) and flag(typed) is None else ""
    if name == "lucky_ticket_multiplier":
        return float(_number(source, key, _LARGEST_MULTIPLIER))
    return float(_number(source, key, 1) * 100)


def _number(source: Source, key: str, most: int) -> Decimal:
    typed = source.tree[key]
    text = str(typed).strip()
    if _NUMBER.fullmatch(text) and (number := Decimal(text.replace(",", "."))) <= most:
        return number
    cause = tr("expected a number from 0 to {most}, found {found}", most=most, found=quoted(typed))
    raise source.error(f"{key}: {cause}", key)
