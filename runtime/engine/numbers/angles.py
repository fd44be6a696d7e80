"""Integer trigonometry. An angle is 1/1024 of a turn, clockwise on screen from east."""

import math
from typing import Final

from runtime.engine.numbers.native import i64

TURN: Final = 1024
HALF_TURN: Final = 512
QUARTER_TURN: Final = 256
EIGHTH_TURN: Final = 128
ANGLE_MASK: Final = TURN - 1

UNIT_SHIFT: Final = 16
_ROUNDING: Final = 1 << (UNIT_SHIFT - 1)
_SLOPE_SHIFT: Final = 10


def _sine_table() -> list[int]:
    # A Taylor series in integers: the C library's sin() may differ between machines.
    scale = 10**18
    pi = 3_141_592_653_589_793_238
    quarter = []
    for angle in range(QUARTER_TURN + 1):
        x = pi * angle // HALF_TURN
        total, term = 0, x
        for n in range(2, 26, 2):
            total += term
            term = -term * x * x // (scale * scale * n * (n + 1))
        quarter.append(((total << UNIT_SHIFT) + scale // 2) // scale)
    half = quarter + quarter[-2:0:-1]
    return half + [-value for value in half]


SINE: Final = _sine_table()
COSINE: Final = SINE[QUARTER_TURN:] + SINE[:QUARTER_TURN]


def _arctangent_table() -> list[int]:
    """For each slope from 0 to 1, the nearest angle."""
    table = []
    angle = 0
    for slope in range((1 << _SLOPE_SHIFT) + 1):
        while (SINE[angle] + SINE[angle + 1]) << _SLOPE_SHIFT < slope * (
            COSINE[angle] + COSINE[angle + 1]
        ):
            angle += 1
        table.append(angle)
    return table


_ARCTANGENT: Final = _arctangent_table()


def x_part(angle: i64, distance: i64) -> i64:
    return (COSINE[angle] * distance + _ROUNDING) >> UNIT_SHIFT


def y_part(angle: i64, distance: i64) -> i64:
    return (SINE[angle] * distance + _ROUNDING) >> UNIT_SHIFT


def hypotenuse(dx: i64, dy: i64) -> i64:
    return root(dx * dx + dy * dy)


def root(square: i64) -> i64:
    """The whole part of a square root. IEEE 754 fixes its every bit, so all machines agree."""
    return int(math.sqrt(float(int(square))))  # Spelled so that mypyc calls C directly.


def angle_of(dx: i64, dy: i64) -> i64:
    """The direction of a vector; east for the zero vector."""
    across = dx if dx >= 0 else -dx
    down = dy if dy >= 0 else -dy
    if down > across:
        angle = QUARTER_TURN - _ARCTANGENT[(across << _SLOPE_SHIFT) // down]
    elif across:
        angle = _ARCTANGENT[(down << _SLOPE_SHIFT) // across]
    else:
        return 0
    if dx < 0:
        angle = HALF_TURN - angle
    return -angle & ANGLE_MASK if dy < 0 else angle


def approach(dx: i64, dy: i64, angle: i64, distance: i64, radius: i64) -> i64:
    """How far along a segment it passes within `radius` of the point (dx, dy); -1 if never."""
    cosine, sine = COSINE[angle], SINE[angle]
    aside = (dx * sine - dy * cosine) >> UNIT_SHIFT
    if aside > radius or aside < -radius:
        return -1
    ahead = (dx * cosine + dy * sine) >> UNIT_SHIFT
    nearest = max(0, min(ahead, distance))
    beyond = ahead - nearest
    return nearest if aside * aside + beyond * beyond <= radius * radius else -1
