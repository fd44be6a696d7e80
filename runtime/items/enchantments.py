"""The enchantments that the workshop knows: their names, what they fit, and what they exclude.

Their caps and their effects are numbers, so they live in the workshop's ruleset.
"""

import re
from collections.abc import Mapping
from typing import Final, NamedTuple, Protocol

from runtime.i18n import mark, tr
from runtime.items.materials import Form
from runtime.levels.fields import keyword

NATIVE: Final = "minecraft"
CUSTOM: Final = "elitemobs"
UNBREAKING: Final = "minecraft:unbreaking"
MENDING: Final = "minecraft:mending"


class Enchanted(Protocol):
    @property
    def enchantments(self) -> Mapping[str, int]: ...


class _Entry(NamedTuple):
    title: str
    fits: frozenset[Form]
    formerly: str = ""


_ANY: Final = frozenset(Form)
_BLADES: Final = frozenset({Form.BLADE})
_TOOLS: Final = frozenset({Form.TOOL})
_BOWS: Final = frozenset({Form.BOW})
_HELMS: Final = frozenset({Form.HELMET})
_BOOTS: Final = frozenset({Form.BOOTS})
_ARMS: Final = _BLADES | _TOOLS | _BOWS
_ARMOUR: Final = _HELMS | _BOOTS | {Form.ARMOUR, Form.SHIELD}

_NATIVE: Final = {
    "sharpness": _Entry(mark("Sharpness"), _BLADES, "damage_all"),
    "smite": _Entry(mark("Smite"), _BLADES, "damage_undead"),
    "bane_of_arthropods": _Entry(mark("Bane of Arthropods"), _BLADES, "damage_arthropods"),
    "knockback": _Entry(mark("Knockback"), _BLADES),
    "fire_aspect": _Entry(mark("Fire Aspect"), _BLADES),
    "looting": _Entry(mark("Looting"), _BLADES, "loot_bonus_mobs"),
    "sweeping_edge": _Entry(mark("Sweeping Edge"), _BLADES, "sweeping"),
    "impaling": _Entry(mark("Impaling"), _BLADES),
    "loyalty": _Entry(mark("Loyalty"), _BLADES),
    "riptide": _Entry(mark("Riptide"), _BLADES),
    "channeling": _Entry(mark("Channeling"), _BLADES),
    "density": _Entry(mark("Density"), _BLADES),
    "breach": _Entry(mark("Breach"), _BLADES),
    "wind_burst": _Entry(mark("Wind Burst"), _BLADES),
    "efficiency": _Entry(mark("Efficiency"), _TOOLS | _BLADES, "dig_speed"),
    "fortune": _Entry(mark("Fortune"), _TOOLS, "loot_bonus_blocks"),
    "silk_touch": _Entry(mark("Silk Touch"), _TOOLS),
    "luck_of_the_sea": _Entry(mark("Luck of the Sea"), _TOOLS, "luck"),
    "lure": _Entry(mark("Lure"), _TOOLS),
    "power": _Entry(mark("Power"), _BOWS, "arrow_damage"),
    "punch": _Entry(mark("Punch"), _BOWS, "arrow_knockback"),
    "flame": _Entry(mark("Flame"), _BOWS, "arrow_fire"),
    "infinity": _Entry(mark("Infinity"), _BOWS, "arrow_infinite"),
    "multishot": _Entry(mark("Multishot"), _BOWS),
    "piercing": _Entry(mark("Piercing"), _BOWS),
    "quick_charge": _Entry(mark("Quick Charge"), _BOWS),
    "protection": _Entry(mark("Protection"), _ARMOUR, "protection_environmental"),
    "fire_protection": _Entry(mark("Fire Protection"), _ARMOUR, "protection_fire"),
    "blast_protection": _Entry(mark("Blast Protection"), _ARMOUR, "protection_explosions"),
    "projectile_protection": _Entry(
        mark("Projectile Protection"), _ARMOUR, "protection_projectile"
    ),
    "thorns": _Entry(mark("Thorns"), _ARMOUR),
    "respiration": _Entry(mark("Respiration"), _HELMS, "oxygen"),
    "aqua_affinity": _Entry(mark("Aqua Affinity"), _HELMS, "water_worker"),
    "feather_falling": _Entry(mark("Feather Falling"), _BOOTS, "protection_fall"),
    "depth_strider": _Entry(mark("Depth Strider"), _BOOTS),
    "frost_walker": _Entry(mark("Frost Walker"), _BOOTS),
    "soul_speed": _Entry(mark("Soul Speed"), _BOOTS),
    "swift_sneak": _Entry(mark("Swift Sneak"), _BOOTS | {Form.ARMOUR}),
    "unbreaking": _Entry(mark("Unbreaking"), _ANY, "durability"),
    "mending": _Entry(mark("Mending"), _ANY),
    "binding_curse": _Entry(mark("Curse of Binding"), _ARMOUR),
    "vanishing_curse": _Entry(mark("Curse of Vanishing"), _ANY),
}
_CUSTOM: Final = {
    "critical_strikes": _Entry(mark("Critical Strikes"), _ARMS | {Form.CHARM}),
    "drilling": _Entry(mark("Drilling"), _TOOLS),
    "earthquake": _Entry(mark("Earthquake"), _ARMOUR),
    "flamethrower": _Entry(mark("Flamethrower"), _ARMS | {Form.CHARM}),
    "grappling_hook": _Entry(mark("Grappling Hook"), _BOWS),
    "hunter": _Entry(mark("Hunter"), _ANY),
    "ice_breaker": _Entry(mark("Ice Breaker"), _TOOLS),
    "lightning": _Entry(mark("Lightning"), _ARMS | {Form.CHARM}),
    "loud_strikes": _Entry(mark("Loud Strikes"), _ANY),
    "meteor_shower": _Entry(mark("Meteor Shower"), _ARMS | {Form.CHARM}),
    "plasma_boots": _Entry(mark("Plasma Boots"), _BOOTS),
}
_ENTRIES: Final = {
    f"{space}:{name}": entry
    for space, entries in ((NATIVE, _NATIVE), (CUSTOM, _CUSTOM))
    for name, entry in entries.items()
}
KNOWN: Final = tuple(_ENTRIES)

_SPELLINGS: Final = {
    prefix + spelling: name
    for name, entry in _ENTRIES.items()
    for spelling in (name.partition(":")[2], entry.formerly)
    if spelling
    for prefix in ("", name.partition(":")[0] + ":")
}

_RIVALS: Final = [
    {f"{NATIVE}:{name}" for name in group.split()}
    for group in (
        "sharpness smite bane_of_arthropods impaling density breach",
        "protection fire_protection blast_protection projectile_protection",
        "fortune silk_touch",
        "infinity mending",
        "multishot piercing",
        "depth_strider frost_walker",
        "riptide loyalty",
        "riptide channeling",
    )
]

_NUMERALS: Final = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")


def canonical(name: str) -> str:
    """Today's name, with its namespace. An unknown one is only put in lower case."""
    typed = re.sub("_*:_*", ":", keyword(name))
    return _SPELLINGS.get(typed, typed)


def is_known(name: str) -> bool:
    return canonical(name) in _ENTRIES


def title(name: str, level: int | None = None) -> str:
    """Such as `Sharpness`, or with a level `Sharpness III`."""
    name = canonical(name)
    entry = _ENTRIES.get(name)
    words = tr(entry.title) if entry else name.rpartition(":")[2].replace("_", " ").title()
    if level is None:
        return words
    return f"{words} {_NUMERALS[level - 1] if 1 <= level <= len(_NUMERALS) else level}"


def fits(name: str, form: Form | None) -> bool:
    entry = _ENTRIES.get(canonical(name))
    return entry is not None and form in entry.fits


def conflict(first: str, second: str) -> bool:
    """Whether one item cannot be given both."""
    pair = {canonical(first), canonical(second)}
    return len(pair) == 2 and any(pair <= group for group in _RIVALS)


def weight(item: Enchanted) -> int:
    """Levels count, not names: Sharpness III weighs 3."""
    return sum(max(0, level) for level in item.enchantments.values())
