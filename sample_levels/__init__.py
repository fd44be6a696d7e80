"""The rooms that ship with Roomwright. Between them they show every mechanic."""

from pathlib import Path

_EASIEST_FIRST = (
    "first_steps",
    "sunken_vault",
    "crossfire",
    "spore_garden",
    "hall_of_mirrors",
    "carousel",
    "long_shadows",
    "solar_flare",
    "hollow_queen",
)


def sample_paths() -> list[Path]:
    """The sample rooms' files, easiest first."""
    return [Path(__file__).with_name(f"{name}.room.yaml") for name in _EASIEST_FIRST]


def boss_paths() -> list[Path]:
    return sorted(Path(__file__).with_name("bosses").glob("*.boss.yaml"))
