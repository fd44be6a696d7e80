"""The named things of a run. Replays and profiles store these values, so none is ever renamed."""

from enum import IntEnum, StrEnum
from typing import Final


class Mode(StrEnum):
    CHALLENGE = "challenge"
    ENDLESS = "endless"


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Calling(StrEnum):
    """A player's class."""

    REAPER = "reaper"
    MYSTIC = "mystic"
    DUELIST = "duelist"
    MARKSMAN = "marksman"


class Gear(StrEnum):
    """Four weapons, thirteen passives, and one passive that no ordinary reward offers."""

    SCYTHE = "scythe"
    CENSER = "censer"
    WHIP = "whip"
    CROSSBOW = "crossbow"
    EBONY_HEART = "ebony_heart"
    BONUS_LIFE = "bonus_life"
    SHADOW_FLIGHT = "shadow_flight"
    SHADOW_JUMP = "shadow_jump"
    SHADOW_STEP = "shadow_step"
    EXPERIENCE = "experience"
    LUCK = "luck"
    DODGE = "dodge"
    CRITICAL = "critical"
    SHIELDS = "shields"
    ATTACK_SPEED = "attack_speed"
    VAMPIRISM = "vampirism"
    CHRONOMANCER_TOKEN = "chronomancer_token"
    TWILIGHT_COIN = "twilight_coin"


class Rarity(IntEnum):
    COMMON = 1
    UNCOMMON = 2
    RARE = 3
    EPIC = 4
    LEGENDARY = 5


class Enemy(StrEnum):
    """What a wave is made of."""

    SLIME = "slime"
    VOLATILE = "volatile"
    ARTILLERY = "artillery"
    SENTINEL = "sentinel"


class DropKind(StrEnum):
    SHARD = "shard"
    EMERALD = "emerald"
    POWDER = "powder"
    CHICKEN = "chicken"
    MAGNET = "magnet"
    NUKE = "nuke"
    ECHO = "echo"


class SiteKind(StrEnum):
    """What a world places."""

    TOWER = "tower"
    WALL = "wall"
    TREE = "tree"
    VASE = "vase"
    CHEST = "chest"
    SHRINE = "shrine"
    HOURGLASS = "hourglass"
    PORTAL = "portal"
    BLOOD_ALTAR = "blood_altar"
    MAGNET_SHRINE = "magnet_shrine"
    TIME_STOP = "time_stop"
    RARE_CHEST = "rare_chest"
    LEGENDARY_CHEST = "legendary_chest"
    POINT_OF_INTEREST = "point_of_interest"


class Prize(StrEnum):
    """What a point of interest holds."""

    SOUL_CACHE = "soul_cache"
    EXTRA_LIFE = "extra_life"
    GEYSER = "geyser"
    SEALED_SHARD = "sealed_shard"
    LOST_PASSIVE = "lost_passive"
    FEAST = "feast"
    ARCANE_SHARD = "arcane_shard"
    NUKE = "nuke"
    WEAPON_STONE = "weapon_stone"
    PASSIVE_STONE = "passive_stone"
    BANNER = "banner"
    TRIBUTE = "tribute"


class Upgrade(StrEnum):
    """What soul echoes buy between runs."""

    LIFE = "life"
    LUCK = "luck"
    SPEED = "speed"
    WEAPON_SLOTS = "weapon_slots"
    PASSIVE_SLOTS = "passive_slots"
    EXTRA_LIVES = "extra_lives"
    BANS = "bans"
    REROLLS = "rerolls"


class Preset(StrEnum):
    AS_SHIPPED = "as_shipped"
    AS_DESIGNED = "as_designed"


class ScorpionTier(StrEnum):
    NORMAL = "normal"
    ELITE = "elite"
    NIGHTMARE = "nightmare"


WEAPONS: Final = (Gear.SCYTHE, Gear.CENSER, Gear.WHIP, Gear.CROSSBOW)
PASSIVES: Final = tuple(g for g in Gear if g not in WEAPONS and g is not Gear.TWILIGHT_COIN)
"""The thirteen that ordinary rewards offer."""
STARTING_WEAPON: Final = dict(zip(Calling, WEAPONS, strict=True))
