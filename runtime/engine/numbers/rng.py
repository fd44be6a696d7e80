"""The engine's own random numbers: xoshiro128**, by Blackman and Vigna."""

import hashlib
from typing import Final

from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CERTAIN

_MASK: Final = 0xFFFF_FFFF


class Rng:
    def __init__(self, a: i64, b: i64, c: i64, d: i64) -> None:
        self._a = a
        self._b = b
        self._c = c
        self._d = d

    def next(self) -> i64:
        """32 random bits."""
        b = self._b
        spun = (b * 5) & _MASK
        result = ((((spun << 7) | (spun >> 25)) & _MASK) * 9) & _MASK
        c = self._c ^ self._a
        d = self._d ^ b
        self._b = b ^ c
        self._a ^= d
        self._c = c ^ ((b << 9) & _MASK)
        self._d = ((d << 11) | (d >> 21)) & _MASK
        return result

    def below(self, bound: i64) -> i64:
        """From 0 to `bound - 1`, for bounds far smaller than 2**32."""
        return (self.next() * bound) >> 32

    def roll(self, chance: int) -> bool:
        """True with a chance in thousandths of a percent. A sure thing draws nothing."""
        return chance >= CERTAIN or (chance > 0 and self.below(CERTAIN) < chance)

    def pack(self) -> list[int]:
        return [self._a, self._b, self._c, self._d]


def stream(seed: int, name: str) -> Rng:
    """One of a seed's independent streams, so that a bot's draws never shift the world's."""
    digest = hashlib.sha256(f"{name}:{seed}".encode()).digest()
    a, b, c, d = [int.from_bytes(digest[i : i + 4], "little") for i in range(0, 16, 4)]
    return Rng(a | 1, b, c, d)
