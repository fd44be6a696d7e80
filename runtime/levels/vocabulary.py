"""The words that files and the engine share. Imports nothing, so that compiled code can use it."""

from enum import StrEnum


class Movement(StrEnum):
    STILL = "still"
    RANDOM = "random"
    STRAIGHT = "straight"
    RETREAT = "retreat"
    ADVANCE = "advance"
    CONSTANT = "constant"
    ADJACENT = "adjacent"
    HORIZONTAL = "horizontal"
    VERTICAL = "vertical"


class AttackMode(StrEnum):
    DIRECT = "direct"
    RIPOSTE = "riposte"


class LifeRule(StrEnum):
    NORMAL = "normal"
    ONE_PER_HIT = "one_per_hit"


class BonusType(StrEnum):
    REPAIR = "repair"
    SHIELD = "shield"
    OVERDRIVE = "overdrive"
    HASTE = "haste"
    RECHARGE = "recharge"


class Delivery(StrEnum):
    """How a weapon's damage gets to its target."""

    BEAM = "beam"
    PROJECTILE = "projectile"
    BLAST = "blast"


class Outcome(StrEnum):
    CLEARED = "cleared"
    DIED = "died"
    TIMEOUT = "timeout"


class Pilot(StrEnum):
    HUMAN = "human"
    BOT = "bot"


class ShapeType(StrEnum):
    CIRCLE = "circle"
    RING = "ring"
    CONE = "cone"
    LINE = "line"
    CROSS = "cross"


class Aim(StrEnum):
    PLAYER = "player"
    BOSS = "boss"
    PREDICTED = "predicted"
    FIXED = "fixed"


class Choice(StrEnum):
    """How a phase picks among the attacks that the player's distance allows."""

    ORDER = "order"
    DISTANCE = "distance"
    WEIGHT = "weight"


class Element(StrEnum):
    PHYSICAL = "physical"
    FIRE = "fire"
    FROST = "frost"
    SHOCK = "shock"
    POISON = "poison"
    VOID = "void"
