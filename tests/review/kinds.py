"""A small boss with a real win, and a small build."""

from functools import cache

from review import Bundle
from runtime.formats.boss_yaml import parse_boss
from runtime.levels.schematic.box import Box
from runtime.levels.schematic.edit.paint import fill
from runtime.levels.schematic.edit.solids import box_solid
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.state import BlockState
from runtime.modes.boss.encounter import arena_room
from tests.review.bundles import clear_of

BOSS = b"""
format: 1
kind: boss
name: Warden
life: 2
arena: {radius: 6}
phases:
  - name: Opening
    attacks:
      - {name: Sweep, shape: {type: circle, radius: 2}, warning: 2.5, damage: 1}
      - {name: Jab, shape: {type: circle, radius: 3}, warning: 0.1, damage: 1}
"""


def small_boss(*swaps):
    text = BOSS
    for old, new in zip(swaps[::2], swaps[1::2], strict=True):
        assert old.encode() in text
        text = text.replace(old.encode(), new.encode())
    return parse_boss(text)


@cache
def win_against(swaps=(), declared=None):
    return clear_of(arena_room(small_boss(*swaps)), declared=declared)


def won(*swaps, images=None):
    return Bundle.of_boss(small_boss(*swaps), win_against(swaps), images)


def put(schematic, block, low, high=None):
    return fill(schematic, box_solid(Box.between(low, high or low)), BlockState.parse(block))


def small_build(name="Hut"):
    """A stone floor of 5 by 4, with a post of two logs in a corner."""
    floor = put(Schematic.empty((5, 4, 4), name=name), "stone", (0, 0, 0), (4, 0, 3))
    return put(floor, "oak_log[axis=y]", (0, 1, 0), (0, 2, 0))
