"""A reward screen, and the answers that a replay stores for it."""

from collections.abc import Iterator
from enum import Enum
from typing import Final

from runtime.modes.survivors.play.player.gear import GEAR
from runtime.modes.survivors.vocabulary import Gear, Rarity

REROLL: Final = "reroll"


class Origin(Enum):
    LEVEL = 0
    CHEST = 1
    HOURGLASS = 2


class Option:
    def __init__(self, gear: Gear, rarity: Rarity, level: int, before: int, after: int) -> None:
        self.gear = gear
        self.rarity = rarity
        self.level = level
        """The level that taking it leads to: 1 for new gear."""
        self.before = before
        self.after = after
        """A weapon's damage or a passive's amount, without it and with it."""

    def pack(self) -> list[int]:
        return [GEAR.index(self.gear), self.rarity.value, self.level, self.before, self.after]


class Offer:
    """The run waits while there is one. `answers()` lists what may be said to it."""

    def __init__(self, origin: Origin, least: Rarity) -> None:
        self.origin = origin
        self.least = least
        """The lowest rarity that an option may have."""
        self.options: list[Option] = []
        self.bans = 0
        self.rerolls = 0
        """The tokens that the player has left."""

    def answers(self) -> list[str]:
        places = range(len(self.options))
        return [
            *[take(index) for index in places],
            *[ban(index) for index in places if self.bans],
            *([REROLL] if self.rerolls else []),
        ]

    def pack(self) -> list[int]:
        packed = [self.origin.value, self.least.value, self.bans, self.rerolls, len(self.options)]
        for option in self.options:
            packed += option.pack()
        return packed


def take(index: int) -> str:
    return f"take:{index}"


def ban(index: int) -> str:
    return f"ban:{index}"


def read_offer(values: Iterator[int]) -> Offer:
    offer = Offer(Origin(next(values)), Rarity(next(values)))
    offer.bans, offer.rerolls = next(values), next(values)
    offer.options = [
        Option(GEAR[next(values)], Rarity(next(values)), next(values), next(values), next(values))
        for _ in range(next(values))
    ]
    return offer
