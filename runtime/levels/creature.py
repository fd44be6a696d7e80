"""The stats, behaviour, equipment and specials of anything that fights the player.

The defaults here are part of room format 1: hashes leave them out, so they may never change.
"""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from runtime.i18n import mark, tr
from runtime.levels.fields import (
    Amount,
    Model,
    Name,
    Percent,
    Points,
    Positive,
    Seconds,
    at_most,
    choice_of,
)
from runtime.levels.vocabulary import AttackMode, LifeRule, Movement
from runtime.limits import MAX_EQUIPMENT


class WeaponType(StrEnum):
    """The weapons that a room may name. The ruleset gives their numbers."""

    LASER = "laser"
    CANNON = "cannon"
    SPREAD = "spread"
    NOVA = "nova"
    BLAST = "blast"


class ShieldType(StrEnum):
    ABSORB = "absorb"
    REFLECT = "reflect"


class PoolAim(StrEnum):
    SELF = "self"
    TARGET = "target"


class Stats(Model):
    attack: Amount = Field(
        default=4,
        title=mark("Attack"),
        description=mark("Damage of a hit, times the weapon's power"),
    )
    life: Positive = Field(
        default=30, title=mark("Life"), description=mark("Damage taken before dying")
    )
    processor: Points = Field(
        default=0,
        title=mark("Processor"),
        description=mark("Cooldowns last 100 / (100 + processor) of their time"),
    )
    dodge: Points = Field(
        default=0,
        title=mark("Dodge"),
        description=mark("Taken off the precision of every shot that reaches it"),
    )
    critical: Points = Field(
        default=0, title=mark("Critical"), description=mark("Percent chance of double damage")
    )
    propulsion: Amount = Field(
        default=2, title=mark("Propulsion"), description=mark("Cells per second")
    )
    range: Amount = Field(
        default=5, title=mark("Range"), description=mark("Cells; walls block shots and sight")
    )
    precision: Points = Field(
        default=90,
        title=mark("Precision"),
        description=mark("Percent of its shots that land, less the target's dodge"),
    )


_COOLDOWN_HELP = mark("Seconds between two chances to use it")
_CHANCE_HELP = mark("Percent chance of use when ready; a failed roll waits another cooldown")


class Weapon(Model):
    type: Annotated[WeaponType, choice_of(WeaponType)] = Field(
        default=WeaponType.LASER, title=mark("Weapon")
    )
    cooldown: Seconds = Field(default=1.5, title=mark("Cooldown"), description=_COOLDOWN_HELP)
    chance: Percent = Field(default=100, title=mark("Chance"), description=_CHANCE_HELP)


class Shield(Model):
    type: Annotated[ShieldType, choice_of(ShieldType)] = Field(
        default=ShieldType.ABSORB, title=mark("Shield")
    )
    cooldown: Seconds = Field(default=8, title=mark("Cooldown"), description=_COOLDOWN_HELP)
    chance: Percent = Field(default=100, title=mark("Chance"), description=_CHANCE_HELP)


class GlobalAttack(Model):
    """Strikes the whole room after a warning. Walls give cover."""

    every: Seconds = Field(
        default=12, title=mark("Every"), description=mark("Seconds between two warnings")
    )
    warning: Seconds = Field(
        default=3, title=mark("Warning"), description=mark("Seconds to find cover behind a wall")
    )
    power: Amount = Field(
        default=3, title=mark("Power"), description=mark("Damage, in multiples of its attack")
    )


class Poison(Model):
    """Leaves pools that hurt whoever stays in them."""

    every: Seconds = Field(
        default=4, title=mark("Every"), description=mark("Seconds between two pools")
    )
    aim: Annotated[PoolAim, choice_of(PoolAim)] = Field(
        default=PoolAim.SELF,
        title=mark("Lands on"),
        description=mark("Under the monster, or under a player in its range and sight"),
    )
    radius: Amount = Field(default=1.5, title=mark("Radius"), description=mark("Cells"))
    duration: Seconds = Field(
        default=6, title=mark("Duration"), description=mark("Seconds that a pool lasts")
    )
    power: Amount = Field(
        default=2,
        title=mark("Power"),
        description=mark("Damage per second, in multiples of its attack"),
    )


_FEW = at_most(MAX_EQUIPMENT, lambda: tr("more than the limit of {limit}", limit=MAX_EQUIPMENT))


class Creature(Model):
    """What a room's monsters and a boss's minions have in common."""

    sprite: Name = Field(
        default="drone",
        title=mark("Sprite"),
        description=mark("A built-in sprite, or the path of an image beside the room"),
    )
    boss: bool = Field(
        default=False,
        title=mark("Boss"),
        description=mark("Larger, with its life shown across the top of the screen"),
    )
    stats: Stats = Field(default_factory=Stats, title=mark("Stats"))
    movement: Annotated[Movement, choice_of(Movement)] = Field(
        default=Movement.ADVANCE, title=mark("Movement")
    )
    attack_mode: Annotated[AttackMode, choice_of(AttackMode)] = Field(
        default=AttackMode.DIRECT,
        title=mark("Attack mode"),
        description=mark("A riposte fires only in answer to being hit"),
    )
    life_rule: Annotated[LifeRule, choice_of(LifeRule)] = Field(
        default=LifeRule.NORMAL,
        title=mark("Life rule"),
        description=mark("With one per hit, each hit removes one point whatever its damage"),
    )
    weapons: Annotated[tuple[Weapon, ...], _FEW] = Field(default=(), title=mark("Weapons"))
    shields: Annotated[tuple[Shield, ...], _FEW] = Field(default=(), title=mark("Shields"))
    global_attack: GlobalAttack | None = Field(default=None, title=mark("Global attack"))
    poison: Poison | None = Field(default=None, title=mark("Poison pools"))
