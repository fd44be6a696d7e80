"""What levels are and how they play.

The names in `__all__` are the public API. Each is imported on first use, so that importing one
small module of this package does not load the rest.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from runtime.analysis.rating.rate import rate
    from runtime.checks import Problem, check_room
    from runtime.engine.replay import Replay
    from runtime.errors import InputError
    from runtime.formats.exchange import Imported, export_room, import_room
    from runtime.formats.replay_json import load_replay, save_replay
    from runtime.formats.room_yaml import load_room, save_room
    from runtime.formats.ruleset_yaml import load_ruleset, standard_ruleset
    from runtime.levels.hashing import content_hash, gameplay_hash
    from runtime.levels.room import Room
    from runtime.levels.ruleset import Ruleset
    from runtime.modes.dungeon.attempt import play
    from runtime.modes.dungeon.proof import Verdict, verify

__version__ = "0.1.0"

__all__ = [
    "Imported",
    "InputError",
    "Problem",
    "Replay",
    "Room",
    "Ruleset",
    "Verdict",
    "check_room",
    "content_hash",
    "export_room",
    "gameplay_hash",
    "import_room",
    "load_replay",
    "load_room",
    "load_ruleset",
    "play",
    "rate",
    "save_replay",
    "save_room",
    "standard_ruleset",
    "verify",
]

_EXPORTS = {
    "analysis.rating.rate": ("rate",),
    "checks": ("Problem", "check_room"),
    "engine.replay": ("Replay",),
    "errors": ("InputError",),
    "formats.exchange": ("Imported", "export_room", "import_room"),
    "formats.replay_json": ("load_replay", "save_replay"),
    "formats.room_yaml": ("load_room", "save_room"),
    "formats.ruleset_yaml": ("load_ruleset", "standard_ruleset"),
    "levels.hashing": ("content_hash", "gameplay_hash"),
    "levels.room": ("Room",),
    "levels.ruleset": ("Ruleset",),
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
