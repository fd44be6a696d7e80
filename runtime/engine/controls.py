"""One player's input for one tick, quantised into an integer, as replays store it.

Bits 0-3 are the direction (0 for none, then 1 to 8 clockwise from east), bits 4-7 the buttons,
and bits 8-17 the angle of aim.
"""

from typing import Final

from runtime.engine.numbers.angles import ANGLE_MASK, EIGHTH_TURN, angle_of

IDLE: Final = 0

PRIMARY: Final = 1 << 4
SECONDARY: Final = 1 << 5
SHIELD: Final = 1 << 6
DASH: Final = 1 << 7

DIRECTION_MASK: Final = 0b1111
AIM_SHIFT: Final = 8
LARGEST_INPUT: Final = (1 << 18) - 1


def pack_input(direction: int, buttons: int, aim: int) -> int:
    return direction | buttons | ((aim & ANGLE_MASK) << AIM_SHIFT)


def direction_along(angle: int) -> int:
    """The nearest of the eight directions."""
    return ((angle + EIGHTH_TURN // 2) & ANGLE_MASK) // EIGHTH_TURN + 1


def direction_of(dx: int, dy: int) -> int:
    return direction_along(angle_of(dx, dy)) if dx or dy else 0


def heading_of(direction: int) -> int:
    return ((direction - 1) * EIGHTH_TURN) & ANGLE_MASK
