"""What levels are and how they play.

The names in `__all__` are the public API. Each is imported on first use, so that importing one
small module of this package does not load the rest.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from runtime.analysis.dodge.bosses import dodge_boss
    from runtime.analysis.rating.rate import rate
    from runtime.checks import Problem, check_boss, check_room, check_schematic
    from runtime.checks.items import check_item
    from runtime.engine.replay import Replay
    from runtime.errors import InputError
    from runtime.formats.boss_yaml import load_boss, save_boss
    from runtime.formats.exchange import Imported, export_room, import_room
    from runtime.formats.items import load_item, save_item
    from runtime.formats.items.sheet import ItemSheet
    from runtime.formats.replay_json import load_replay, save_replay
    from runtime.formats.room_yaml import load_room, save_room
    from runtime.formats.ruleset_yaml import load_ruleset, standard_ruleset
    from runtime.formats.schematic import load_schematic, save_schematic
    from runtime.items.workshop.planning import enchant_odds
    from runtime.levels.boss import Boss
    from runtime.levels.hashing import content_hash, gameplay_hash
    from runtime.levels.room import Room
    from runtime.levels.ruleset import Ruleset
    from runtime.levels.schematic.hashing import schematic_hash
    from runtime.levels.schematic.model import Schematic
    from runtime.levels.schematic.state import BlockState
    from runtime.modes.boss.encounter import Variant, arena_room
    from runtime.modes.boss.rewards import reward_shares
    from runtime.modes.dungeon.attempt import play
    from runtime.modes.dungeon.proof import Verdict, verify

__version__ = "0.1.0"

__all__ = [
    "BlockState",
    "Boss",
    "Imported",
    "InputError",
    "ItemSheet",
    "Problem",
    "Replay",
    "Room",
    "Ruleset",
    "Schematic",
    "Variant",
    "Verdict",
    "arena_room",
    "check_boss",
    "check_item",
    "check_room",
    "check_schematic",
    "content_hash",
    "dodge_boss",
    "enchant_odds",
    "export_room",
    "gameplay_hash",
    "import_room",
    "load_boss",
    "load_item",
    "load_replay",
    "load_room",
    "load_ruleset",
    "load_schematic",
    "play",
    "rate",
    "reward_shares",
    "save_boss",
    "save_item",
    "save_replay",
    "save_room",
    "save_schematic",
    "schematic_hash",
    "standard_ruleset",
    "verify",
]

_EXPORTS = {
    "analysis.dodge.bosses": ("dodge_boss",),
    "analysis.rating.rate": ("rate",),
    "checks": ("Problem", "check_boss", "check_room", "check_schematic"),
    "checks.items": ("check_item",),
    "engine.replay": ("Replay",),
    "errors": ("InputError",),
    "formats.boss_yaml": ("load_boss", "save_boss"),
    "formats.exchange": ("Imported", "export_room", "import_room"),
    "formats.items": ("load_item", "save_item"),
    "formats.items.sheet": ("ItemSheet",),
    "formats.replay_json": ("load_replay", "save_replay"),
    "formats.room_yaml": ("load_room", "save_room"),
    "formats.ruleset_yaml": ("load_ruleset", "standard_ruleset"),
    "formats.schematic": ("load_schematic", "save_schematic"),
    "items.workshop.planning": ("enchant_odds",),
    "levels.boss": ("Boss",),
    "levels.hashing": ("content_hash", "gameplay_hash"),
    "levels.room": ("Room",),
    "levels.ruleset": ("Ruleset",),
    "levels.schematic.hashing": ("schematic_hash",),
    "levels.schematic.model": ("Schematic",),
    "levels.schematic.state": ("BlockState",),
    "modes.boss.encounter": ("Variant", "arena_room"),
    "modes.boss.rewards": ("reward_shares",),
    "modes.dungeon.attempt": ("play",),
    "modes.dungeon.proof": ("Verdict", "verify"),
}

if not TYPE_CHECKING:  # A type checker that saw this would accept any misspelt name.

    def __getattr__(name: str) -> object:
        for module, names in _EXPORTS.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
