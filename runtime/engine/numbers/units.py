"""The engine's units, and the conversions from a file's decimals.

Length is in 1/65536 of a cell, time in ticks, life and damage in thousandths of a point, and
chances in thousandths of a percent.
"""

from typing import Final

from runtime.engine.numbers.native import i64

RULES_VERSION: Final = 1
"""Raise this with any change of code that makes an old replay play differently."""

TICKS_PER_SECOND: Final = 20

CELL_SHIFT: Final = 16
CELL: Final = 1 << CELL_SHIFT
HALF_CELL: Final = CELL >> 1

MILLI: Final = 1000
CERTAIN: Final = 100 * MILLI

# Farther than any two cells of a room; it keeps squared distances within a machine word.
_LONGEST: Final = 1024 * CELL


def magnitude(number: i64) -> i64:
    """`abs`, which compiled code would reach through a Python call."""
    return -number if number < 0 else number


def centre_of(cell: i64) -> i64:
    return (cell << CELL_SHIFT) + HALF_CELL


def divide_rounding(dividend: int, divisor: int) -> int:
    """Halves round up."""
    return (2 * dividend + divisor) // (2 * divisor)


def milli(number: float) -> int:
    return round(number * MILLI)


def ticks(seconds: float) -> int:
    return divide_rounding(milli(seconds) * TICKS_PER_SECOND, MILLI)


def length(cells: float) -> int:
    return min(divide_rounding(milli(cells) * CELL, MILLI), _LONGEST)


def length_per_tick(cells_per_second: float) -> int:
    return divide_rounding(milli(cells_per_second) * CELL, MILLI * TICKS_PER_SECOND)


def clock(tick_count: int) -> str:
    """Ticks as minutes and seconds, such as 1:42."""
    minutes, seconds = divmod(tick_count // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"
