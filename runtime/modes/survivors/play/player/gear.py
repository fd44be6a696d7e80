"""What a player carries, and what its weapons leave in the air."""

from collections.abc import Iterator
from typing import Final

from runtime.engine.numbers.native import i64
from runtime.modes.survivors.vocabulary import Gear

GEAR: Final = list(Gear)


class Weapon:
    def __init__(self, gear: Gear, damage: int) -> None:
        self.gear = gear
        self.damage = damage
        """Of one hit."""
        self.level = 1
        self.ready = 0
        """The tick from which it may attack again."""
        self.active_until = 0
        """The last tick of a censer's aura."""
        self.struck: list[int] = []
        """The ids of those that the aura has hit since it rose."""
        self.dealt = 0
        self.kills = 0

    def pack(self) -> list[int]:
        return [
            *[GEAR.index(self.gear), self.damage, self.level, self.ready, self.active_until],
            *[self.dealt, self.kills, len(self.struck), *self.struck],
        ]


class Passive:
    def __init__(self, gear: Gear, base: int, slotted: bool) -> None:
        self.gear = gear
        self.base = base
        """What a common upgrade adds. The first acquisition sets it for good."""
        self.slotted = slotted
        """False for what a point of interest gave on top of the slots."""
        self.level = 0
        self.amount = 0
        """Its whole effect, in thousandths of a point or of a percent."""

    def pack(self) -> list[int]:
        return [GEAR.index(self.gear), self.base, int(self.slotted), self.level, self.amount]


class Arrow:
    """A crossbow's bolt, which goes through all that it meets."""

    def __init__(self, id: int, x: i64, y: i64, angle: i64, remaining: i64) -> None:
        self.id = id
        self.x = x
        self.y = y
        self.angle = angle
        self.remaining = remaining
        self.struck: list[int] = []

    def pack(self) -> list[int]:
        return [self.id, self.x, self.y, self.angle, self.remaining, len(self.struck), *self.struck]


def read_numbers(values: Iterator[int]) -> list[int]:
    """A list that was packed after its length."""
    return [next(values) for _ in range(next(values))]


def read_weapon(values: Iterator[int]) -> Weapon:
    weapon = Weapon(GEAR[next(values)], next(values))
    weapon.level, weapon.ready, weapon.active_until = next(values), next(values), next(values)
    weapon.dealt, weapon.kills = next(values), next(values)
    weapon.struck = read_numbers(values)
    return weapon


def read_passive(values: Iterator[int]) -> Passive:
    passive = Passive(GEAR[next(values)], next(values), next(values) != 0)
    passive.level, passive.amount = next(values), next(values)
    return passive


def read_arrow(values: Iterator[int]) -> Arrow:
    arrow = Arrow(next(values), next(values), next(values), next(values), next(values))
    arrow.struck = read_numbers(values)
    return arrow
