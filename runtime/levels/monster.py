"""A room's type of monster. Its defaults are part of room format 1, so they may never change."""

from typing import Annotated

from pydantic import Field

from runtime.i18n import mark
from runtime.levels.creature import Creature, PoolAim, Shield, ShieldType, Stats, Weapon, WeaponType
from runtime.levels.fields import WHOLE, Count, Model, Name, Seconds
from runtime.levels.fight import Fight, up_to
from runtime.levels.summoning import Drop
from runtime.limits import MAX_ATTACKS, MAX_CHILDREN

__all__ = [
    "Children",
    "MonsterType",
    "PoolAim",
    "Shield",
    "ShieldType",
    "Stats",
    "Weapon",
    "WeaponType",
]


class Children(Model):
    """Spawns monsters of another type, which die with their parent."""

    type: Name = Field(title=mark("Child"), description=mark("A type with no children of its own"))
    every: Seconds = Field(
        default=5, title=mark("Every"), description=mark("Seconds between two children")
    )
    limit: Annotated[int, Field(ge=1, le=MAX_CHILDREN), WHOLE] = Field(
        default=3, title=mark("Alive at once"), description=mark("The most children alive at once")
    )
    total: Count = Field(
        default=0,
        title=mark("In all"),
        description=mark("The most children that it ever spawns; 0 for no end"),
    )


class MonsterType(Creature):
    children: Children | None = Field(default=None, title=mark("Children"))
    fight: Fight | None = None
    """The phases and attacks of a boss from the boss designer, embedded whole."""
    loot: Annotated[tuple[Drop, ...], up_to(MAX_ATTACKS)] = ()
    """What a boss drops in a rewarded run. It changes no fight, and so no gameplay hash."""
