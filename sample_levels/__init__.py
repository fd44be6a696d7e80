"""The levels that ship with Roomwright. Between them they show every mechanic."""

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
_WORLD_BY_WORLD = (
    *("sculk_watchtower", "broken_rampart", "echo_oak"),
    *("crimson_spire", "ember_gate", "weeping_fungus"),
    *("purpur_pagoda", "starlit_arcade", "amethyst_pine"),
    "final_arena",
)


def sample_paths() -> list[Path]:
    """The sample rooms' files, easiest first."""
    return [Path(__file__).with_name(f"{name}.room.yaml") for name in _EASIEST_FIRST]


def boss_paths() -> list[Path]:
    return sorted(Path(__file__).with_name("bosses").glob("*.boss.yaml"))


def item_paths() -> list[Path]:
    return sorted(Path(__file__).with_name("items").glob("*.yml"))


def schematic_paths() -> list[Path]:
    """A tower, a wall and a tree for each Survivors world, then the final arena."""
    return [Path(__file__).with_name("schematics") / f"{name}.schem" for name in _WORLD_BY_WORLD]


def challenge_paths() -> list[Path]:
    """The bosses that an attempt to enchant may call up."""
    return sorted(Path(__file__).with_name("challenges").glob("*.boss.yaml"))
