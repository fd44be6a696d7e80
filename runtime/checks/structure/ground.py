"""Where the ground is, around a schematic that has been placed."""

from runtime.levels.schematic.box import Box
from runtime.levels.schematic.model import Schematic


def ground_level(schematic: Schematic, built: Box) -> int:
    """The highest layer that may be at a player's feet: the anchor's, if that is among the blocks.

    Builders often copy in flight, so the checks also allow any level from the lowest block's up.
    """
    y = schematic.anchor[1]
    return y if built.low[1] <= y < built.high[1] else built.low[1]
