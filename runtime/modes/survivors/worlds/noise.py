"""Random numbers that belong to a place, so that no order of exploring can change them."""

from typing import Final

from runtime.engine.numbers.native import i64

MASK: Final = 0xFFFF_FFFF
# Odd, and below 2**31, so that a product with 32 bits fits a signed machine word.
ACROSS: Final = 0x5BD1_E995
DOWN: Final = 0x27D4_EB2F
STIR: Final = 0x045D_9F3B

NOISE_SHIFT: Final = 8
NOISE_RANGE: Final = 1 << NOISE_SHIFT


def mixed(number: i64) -> i64:
    """32 bits that each depend on all of the low 32 given."""
    number &= MASK
    number = ((number ^ (number >> 16)) * STIR) & MASK
    number = ((number ^ (number >> 16)) * STIR) & MASK
    return number ^ (number >> 16)


def bits_at(salt: i64, x: i64, y: i64) -> i64:
    return mixed(mixed(salt + x * ACROSS) + y * DOWN)


def pick(bits: i64, turn: i64, bound: i64) -> i64:
    """From 0 to `bound - 1`. Each `turn` is another draw from the same bits."""
    return (mixed(bits + turn * DOWN) * bound) >> 32


def noise_at(salt: i64, x: i64, y: i64, shift: i64) -> i64:
    """Smooth value noise below NOISE_RANGE, whose hills are `1 << shift` cells apart."""
    left, top = x >> shift, y >> shift
    across, down = ease(x - (left << shift), shift), ease(y - (top << shift), shift)
    north = _between(bits_at(salt, left, top) >> 24, bits_at(salt, left + 1, top) >> 24, across)
    south = _between(
        bits_at(salt, left, top + 1) >> 24, bits_at(salt, left + 1, top + 1) >> 24, across
    )
    return _between(north, south, down) >> (2 * NOISE_SHIFT)


def ease(offset: i64, shift: i64) -> i64:
    """Smoothstep, out of NOISE_RANGE."""
    return (offset * offset * ((3 << shift) - 2 * offset) * NOISE_RANGE) >> (3 * shift)


def _between(first: i64, second: i64, share: i64) -> i64:
    return first * (NOISE_RANGE - share) + second * share
