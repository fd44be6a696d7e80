"""What units and their equipment are, in the engine's units. A run never changes these."""

from dataclasses import dataclass

from runtime.engine.native import i64
from runtime.levels.vocabulary import Delivery, Movement


@dataclass
class WeaponSpec:
    name: str
    delivery: Delivery
    damage: int
    cooldown: int
    chance: int
    speed: i64
    radius: i64
    warning: int
    count: int
    arc: int


@dataclass
class ShieldSpec:
    name: str
    cooldown: int
    chance: int
    duration: int
    absorbs: int
    returns: int
    """Thousandths of a percent of each shot's damage. Above 0, it reflects."""


@dataclass
class AreaSpec:
    """A global attack or a poison pool."""

    every: int
    warning: int
    damage: int
    """Of the strike, or of each pulse of a pool."""
    radius: i64 = 0
    duration: int = 0
    under_target: bool = False


@dataclass
class BroodSpec:
    child: int
    """The index of the child's spec."""
    every: int
    limit: int
    total: int


@dataclass
class DashSpec:
    speed: i64
    duration: int
    cooldown: int


@dataclass
class UnitSpec:
    """A ship or a type of monster."""

    index: int
    """Its place in the world's list of specs."""
    name: str
    sprite: str
    life: int
    precision: int
    dodge: int
    critical: int
    speed: i64
    range: i64
    radius: i64
    weapons: list[WeaponSpec]
    shields: list[ShieldSpec]
    movement: Movement = Movement.STILL
    boss: bool = False
    riposte: bool = False
    one_per_hit: bool = False
    global_attack: AreaSpec | None = None
    poison: AreaSpec | None = None
    brood: BroodSpec | None = None
    dash: DashSpec | None = None


@dataclass
class Rules:
    """The numbers that hold for every unit. Factors are in thousandths."""

    least_chance: int
    critical_factor: int
    riposte_window: int
    pool_pulse: int
    top_speed: int
    repair_share: int
    barrier_share: int
    overdrive_duration: int
    overdrive_factor: int
    haste_duration: int
    haste_factor: int
