"""Rolling a boss's loot table for one player."""

from collections.abc import Sequence
from dataclasses import dataclass

from runtime.engine.numbers.rng import stream
from runtime.engine.numbers.units import CERTAIN, MILLI, milli
from runtime.levels.summoning import Drop


@dataclass(frozen=True)
class Prize:
    drop: Drop
    count: int


def roll_loot(
    table: Sequence[Drop], reward: float, *, factor: float = 1, seed: int = 0, seat: int = 0
) -> list[Prize]:
    """Each line falls by its chance. Its count is scaled by `reward` percent and by `factor`.

    What is left of a whole item is the chance of one more: 70% of 8 is 5, or 6 three times in five.
    """
    rng, prizes = stream(seed, f"loot {seat}"), []
    for drop in table:
        # Always two draws, so that a better rank never rolls worse loot from the same seed.
        luck, rounding = rng.below(CERTAIN), rng.below(CERTAIN)
        count = (drop.count * milli(reward) * milli(factor) // MILLI + rounding) // CERTAIN
        if count and luck < milli(drop.chance):
            prizes.append(Prize(drop, count))
    return prizes
