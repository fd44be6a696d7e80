"""What units and their equipment are, in the engine's units. A run never changes these."""

from dataclasses import dataclass, field

from runtime.engine.numbers.native import i64
from runtime.levels.vocabulary import Aim, Choice, Delivery, Element, Movement, ShapeType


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
class AttackSpec:
    """One of a boss's telegraphed attacks. `shapes.py` explains `size` and `girth`."""

    name: str
    shape: ShapeType
    size: i64
    girth: i64
    rotation: i64
    aim: Aim
    leads: list[int]
    points: list[tuple[int, int]]
    beyond: i64
    """It is used against a target farther than this (-1 for any), and no farther than `within`."""
    within: i64
    warning: int
    stagger: int
    repeat: int
    interval: int
    turn: i64
    cooldown: int
    weight: int
    damage: int
    element: Element
    pierce: int
    cover: bool


@dataclass
class SummonSpec:
    minion: int
    """The index of the minion's spec."""
    count: int
    every: int
    """0 for once, at the start."""
    by_phase: bool
    """Its clock starts with the phase, not with the fight."""


@dataclass
class PhaseGate:
    """A later phase, which begins at or below a life, or from a tick of the fight."""

    spec: int
    life: int
    tick: int


@dataclass
class PhaseSpec:
    """What a boss does in one phase, which has a UnitSpec of its own. Factors are thousandths."""

    index: int
    name: str
    every: int
    choice: Choice
    attacks: list[AttackSpec]
    summons: list[SummonSpec]
    later: list[PhaseGate]
    enrage_at: int
    enrage_damage: int
    enrage_pace: int
    catch_up_from: i64
    catch_up_to: i64
    catch_up_factor: int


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
    immunities: list[Element] = field(default_factory=list)
    phase: PhaseSpec | None = None
    contact: int = 0
    """The damage of its touch, dealt at most once a second."""
    burst: AreaSpec | None = None
    ghostly: bool = False
    indestructible: bool = False
    immune_to_clears: bool = False
    scale: int = 1000
    """How large it is drawn, in thousandths."""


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
