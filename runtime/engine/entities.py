"""Everything that a tick can change.

Each entity packs itself into a list of integers and is unpacked from one, in the same order.
Timers hold the tick at which they end, so nothing counts down.
"""

from collections.abc import Iterator
from enum import Enum
from typing import Final

from runtime.engine.numbers.native import i64
from runtime.engine.specs import UnitSpec, WeaponSpec
from runtime.levels.vocabulary import BonusType, Element, ShapeType

NOBODY: Final = 0

LANE_UNKNOWN: Final = 0
LANE_CLEAR: Final = 1
LANE_BLOCKED: Final = 2


class Unit:
    """A ship or a monster."""

    def __init__(self, id: i64, spec: UnitSpec, x: i64, y: i64) -> None:
        self.id = id
        self.spec = spec
        self.x = x
        self.y = y
        self.facing: i64 = 0
        self.life = spec.life
        self.weapon_ready = [0] * len(spec.weapons)
        self.shield_ready = [0] * len(spec.shields)
        self.protected_until = 0
        self.absorb = 0
        self.absorb_until = 0
        self.barrier = 0
        self.reflect_share = 0
        self.reflect_until = 0

    def shielding(self, tick: int) -> int:
        """The damage that shields would soak up now."""
        return self.barrier + (self.absorb if tick <= self.absorb_until else 0)

    def pack(self) -> list[int]:
        return [
            *[self.id, self.spec.index, self.x, self.y, self.facing, self.life],
            *self.weapon_ready,
            *self.shield_ready,
            *[self.protected_until, self.absorb, self.absorb_until, self.barrier],
            *[self.reflect_share, self.reflect_until],
        ]

    def unpack(self, values: Iterator[int]) -> None:
        """Reads what follows the four values that the constructor takes."""
        self.facing, self.life = next(values), next(values)
        self.weapon_ready = [next(values) for _ in self.spec.weapons]
        self.shield_ready = [next(values) for _ in self.spec.shields]
        self.protected_until, self.absorb = next(values), next(values)
        self.absorb_until, self.barrier = next(values), next(values)
        self.reflect_share, self.reflect_until = next(values), next(values)


class Player(Unit):
    def __init__(self, id: i64, spec: UnitSpec, x: i64, y: i64) -> None:
        super().__init__(id, spec, x, y)
        self.dash_ready = 0
        self.dash_until = 0
        self.dash_heading = 0
        self.overdrive_until = 0
        self.haste_until = 0
        self.trail_x = x
        self.trail_y = y
        """Where it was a few seconds ago, which is what far monsters head for in a vast room."""
        self.vx: i64 = 0
        self.vy: i64 = 0
        """Its last step, from which a boss predicts where it will be."""

    def pack(self) -> list[int]:
        return [
            *super().pack(),
            *[self.dash_ready, self.dash_until, self.dash_heading],
            *[self.overdrive_until, self.haste_until, self.trail_x, self.trail_y],
            *[self.vx, self.vy],
        ]

    def unpack(self, values: Iterator[int]) -> None:
        super().unpack(values)
        self.dash_ready, self.dash_until = next(values), next(values)
        self.dash_heading = next(values)
        self.overdrive_until, self.haste_until = next(values), next(values)
        self.trail_x, self.trail_y = next(values), next(values)
        self.vx, self.vy = next(values), next(values)


class FightState:
    """A boss's clocks."""

    def __init__(self, attacks: int, x: i64, y: i64) -> None:
        self.home_x = x
        self.home_y = y
        """Where it first stood, from which fixed points are measured."""
        self.began = 0
        self.phase_began = 0
        self.ready = 0
        self.attack = -1
        """The index of the attack that it used last."""
        self.volleys = 0
        """How many times that attack has been laid; it repeats at `repeat_at` until it is done."""
        self.repeat_at = 0
        self.strides = 0
        """Thousandths of a step that catching up has earned."""
        self.attack_ready = [0] * attacks

    def pack(self) -> list[int]:
        return [
            *[self.began, self.phase_began, self.ready, self.attack, self.volleys],
            *[self.repeat_at, self.strides, self.home_x, self.home_y, *self.attack_ready],
        ]

    def unpack(self, values: Iterator[int]) -> None:
        self.began, self.phase_began, self.ready = next(values), next(values), next(values)
        self.attack, self.volleys = next(values), next(values)
        self.repeat_at, self.strides = next(values), next(values)
        self.home_x, self.home_y = next(values), next(values)
        self.attack_ready = [next(values) for _ in self.attack_ready]


class Monster(Unit):
    def __init__(self, id: i64, spec: UnitSpec, x: i64, y: i64) -> None:
        super().__init__(id, spec, x, y)
        self.parent = NOBODY
        self.target: i64 = 0
        """The index of the player that it is after."""
        self.sees_target = False
        self.lane: i64 = LANE_UNKNOWN
        """Whether it can walk straight at its target. Worked out at most once for each look."""
        self.circling_until: i64 = 0
        self.heading: i64 = 0
        self.turn_at: i64 = 0
        self.spin: i64 = 1
        self.push_x: i64 = 0
        self.push_y: i64 = 0
        self.brake: i64 = 0
        """What a horde in its way takes from each of its steps."""
        self.provoked_until = 0
        self.global_ready = 0
        self.poison_ready = 0
        self.child_ready = 0
        self.children_alive = 0
        self.children_born = 0
        self.contact_ready = 0
        self.bursts_at = 0
        self.fight = FightState(len(spec.phase.attacks), x, y) if spec.phase is not None else None

    def pack(self) -> list[int]:
        return [
            *super().pack(),
            *[self.parent, self.target, int(self.sees_target), self.heading, self.turn_at],
            *[self.spin, self.push_x, self.push_y, self.provoked_until, self.global_ready],
            *[self.poison_ready, self.child_ready, self.children_alive, self.children_born],
            *[self.lane, self.circling_until, self.contact_ready, self.bursts_at, self.brake],
            *([] if self.fight is None else self.fight.pack()),
        ]

    def unpack(self, values: Iterator[int]) -> None:
        super().unpack(values)
        self.parent, self.target = next(values), next(values)
        self.sees_target = next(values) != 0
        self.heading, self.turn_at, self.spin = next(values), next(values), next(values)
        self.push_x, self.push_y = next(values), next(values)
        self.provoked_until, self.global_ready = next(values), next(values)
        self.poison_ready, self.child_ready = next(values), next(values)
        self.children_alive, self.children_born = next(values), next(values)
        self.lane, self.circling_until = next(values), next(values)
        self.contact_ready, self.bursts_at, self.brake = next(values), next(values), next(values)
        if self.fight is not None:
            self.fight.unpack(values)


class Shot:
    """A projectile in flight."""

    def __init__(self, id: i64, maker: UnitSpec, slot: int, x: i64, y: i64, angle: i64) -> None:
        self.id = id
        self.maker = maker
        """What fired it, which may be dead by now."""
        self.slot = slot
        self.weapon: WeaponSpec = maker.weapons[slot]
        self.x = x
        self.y = y
        self.angle = angle
        self.damage = 0
        self.remaining: i64 = 0
        """How far it has to go before a wall or the end of its range."""
        self.source = maker.index
        """The spec that its damage is credited to: the maker's, or a reflector's."""
        self.friendly = False
        self.reflected = False

    def pack(self) -> list[int]:
        return [
            *[self.id, self.maker.index, self.slot, self.x, self.y, self.angle],
            *[self.damage, self.remaining, self.source, int(self.friendly), int(self.reflected)],
        ]

    def unpack(self, values: Iterator[int]) -> None:
        self.damage, self.remaining, self.source = next(values), next(values), next(values)
        self.friendly, self.reflected = next(values) != 0, next(values) != 0


class HazardKind(Enum):
    BLAST = 0
    GLOBAL = 1
    POOL = 2
    ATTACK = 3
    """A boss's, which may have any shape."""


SHAPES: Final = list(ShapeType)
ELEMENTS: Final = list(Element)


class Hazard:
    """An area that warns from `start`, hurts from `strike`, and is gone after `end`."""

    def __init__(self, id: i64, kind: HazardKind, x: i64, y: i64) -> None:
        self.id = id
        self.kind = kind
        self.x = x
        self.y = y
        self.radius: i64 = 0
        """Unused by a global attack, which reaches whatever its centre sees."""
        self.start = 0
        self.strike = 0
        self.end = 0
        self.damage = 0
        self.owner = NOBODY
        self.source = 0
        self.friendly = False
        self.shape = ShapeType.CIRCLE
        self.girth: i64 = 0
        self.angle: i64 = 0
        self.cover = True
        """Whether a wall between its centre and a unit shields that unit."""
        self.element = Element.PHYSICAL
        self.pierce = 0

    def pack(self) -> list[int]:
        return [
            *[self.id, self.kind.value, self.x, self.y, self.radius, self.start, self.strike],
            *[self.end, self.damage, self.owner, self.source, int(self.friendly)],
            *[SHAPES.index(self.shape), self.girth, self.angle, int(self.cover)],
            *[ELEMENTS.index(self.element), self.pierce],
        ]

    def unpack(self, values: Iterator[int]) -> None:
        self.radius, self.start, self.strike = next(values), next(values), next(values)
        self.end, self.damage, self.owner = next(values), next(values), next(values)
        self.source, self.friendly = next(values), next(values) != 0
        self.shape, self.girth, self.angle = SHAPES[next(values)], next(values), next(values)
        self.cover = next(values) != 0
        self.element, self.pierce = ELEMENTS[next(values)], next(values)


BONUS_TYPES: Final = list(BonusType)


class Pickup:
    def __init__(self, id: i64, type: BonusType, x: i64, y: i64) -> None:
        self.id = id
        self.type = type
        self.x = x
        self.y = y

    def pack(self) -> list[int]:
        return [self.id, BONUS_TYPES.index(self.type), self.x, self.y]
