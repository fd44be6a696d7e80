"""What happened in a tick. The HUD, effects, heat maps and statistics read these."""

from enum import Enum


class EventKind(Enum):
    SHOT = "shot"
    """`unit` fired the weapon `name`."""
    BEAM = "beam"
    """A beam ran from (x, y) to (to_x, to_y)."""
    SPARK = "spark"
    """A projectile ended without reaching anyone."""
    HIT = "hit"
    """`unit` lost `amount` life to the spec `source`; `name` is "critical" for a critical hit."""
    MISS = "miss"
    ABSORBED = "absorbed"
    """A shield or the spawn protection took `amount` in place of `unit`."""
    REFLECTED = "reflected"
    DEATH = "death"
    """`unit`, whose spec is `amount`, was killed by the spec `source`."""
    ARRIVAL = "arrival"
    SHIELD = "shield"
    DASH = "dash"
    PICKUP = "pickup"
    """`unit` took the bonus `name`."""
    TELEGRAPH = "telegraph"
    """The hazard `unit` began its warning; `amount` is its radius and `name` its kind."""
    STRIKE = "strike"
    """That warning ended."""
    ATTACK = "attack"
    """The boss `unit` began the attack `name`, whose index in its phase is `amount`."""
    PHASE = "phase"
    """The boss `unit` entered the phase `name`, whose index is `amount`."""
    ENRAGE = "enrage"
    GROUP = "group"
    """The group with index `amount` was announced."""
    EXIT_OPEN = "exit_open"
    LOOT = "loot"
    """The player `unit` gained `amount` of the loot `name`, which lay at (x, y)."""
    SUPPORT = "support"
    """The player `unit`, at (to_x, to_y), shares the bonus or shield `name` of one at (x, y)."""
    NOTICE = "notice"
    """Something of a mode's own, called `name`, that the player should be told."""


class Event:
    def __init__(
        self, kind: EventKind, x: int, y: int, unit: int, amount: int, source: int, name: str
    ) -> None:
        self.kind = kind
        self.x = x
        self.y = y
        self.unit = unit
        self.amount = amount
        self.source = source
        self.name = name
        self.to_x = x
        self.to_y = y
