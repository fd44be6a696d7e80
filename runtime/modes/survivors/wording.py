"""What the things of a run are called, and what they do."""

from enum import Enum
from typing import Final

from runtime.engine.numbers.units import MILLI
from runtime.i18n import mark, tr
from runtime.modes.survivors.vocabulary import (
    Calling,
    Difficulty,
    DropKind,
    Enemy,
    Gear,
    Mode,
    Preset,
    Prize,
    Rarity,
    ScorpionTier,
    SiteKind,
    Upgrade,
)

# By type first, because members of two enums are equal when their values are.
_TITLES: Final[dict[type[Enum], dict[Enum, str]]] = {
    Mode: {
        Mode.CHALLENGE: mark("Challenge"),
        Mode.ENDLESS: mark("Endless"),
    },
    Difficulty: {
        Difficulty.EASY: mark("Easy"),
        Difficulty.MEDIUM: mark("Medium"),
        Difficulty.HARD: mark("Hard"),
    },
    Calling: {
        Calling.REAPER: mark("Reaper"),
        Calling.MYSTIC: mark("Mystic"),
        Calling.DUELIST: mark("Duelist"),
        Calling.MARKSMAN: mark("Marksman"),
    },
    Gear: {
        Gear.SCYTHE: mark("Scythe"),
        Gear.CENSER: mark("Censer"),
        Gear.WHIP: mark("Whip"),
        Gear.CROSSBOW: mark("Crossbow"),
        Gear.EBONY_HEART: mark("Ebony heart"),
        Gear.BONUS_LIFE: mark("Bonus life"),
        Gear.SHADOW_FLIGHT: mark("Shadow flight"),
        Gear.SHADOW_JUMP: mark("Shadow jump"),
        Gear.SHADOW_STEP: mark("Shadow step"),
        Gear.EXPERIENCE: mark("Experience boost"),
        Gear.LUCK: mark("Luck"),
        Gear.DODGE: mark("Dodge"),
        Gear.CRITICAL: mark("Critical chance"),
        Gear.SHIELDS: mark("Shields"),
        Gear.ATTACK_SPEED: mark("Attack speed"),
        Gear.VAMPIRISM: mark("Vampirism"),
        Gear.CHRONOMANCER_TOKEN: mark("Chronomancer's token"),
        Gear.TWILIGHT_COIN: mark("Twilight coin"),
    },
    Rarity: {
        Rarity.COMMON: mark("Common"),
        Rarity.UNCOMMON: mark("Uncommon"),
        Rarity.RARE: mark("Rare"),
        Rarity.EPIC: mark("Epic"),
        Rarity.LEGENDARY: mark("Legendary"),
    },
    Enemy: {
        Enemy.SLIME: mark("Shadow slime"),
        Enemy.VOLATILE: mark("Volatile"),
        Enemy.ARTILLERY: mark("Artillery"),
        Enemy.SENTINEL: mark("Laser sentinel"),
    },
    ScorpionTier: {
        ScorpionTier.NORMAL: mark("Normal"),
        ScorpionTier.ELITE: mark("Elite"),
        ScorpionTier.NIGHTMARE: mark("Nightmare"),
    },
    DropKind: {
        DropKind.SHARD: mark("Shadow shard"),
        DropKind.EMERALD: mark("Emerald"),
        DropKind.POWDER: mark("Redstone powder"),
        DropKind.CHICKEN: mark("Cooked chicken"),
        DropKind.MAGNET: mark("Magnet"),
        DropKind.NUKE: mark("Nuke"),
        DropKind.ECHO: mark("Soul echo"),
    },
    SiteKind: {
        SiteKind.TOWER: mark("Tower"),
        SiteKind.WALL: mark("Wall"),
        SiteKind.TREE: mark("Tree"),
        SiteKind.VASE: mark("Vase"),
        SiteKind.CHEST: mark("Chest"),
        SiteKind.SHRINE: mark("Shrine"),
        SiteKind.HOURGLASS: mark("Hourglass"),
        SiteKind.PORTAL: mark("Portal"),
        SiteKind.BLOOD_ALTAR: mark("Blood altar"),
        SiteKind.MAGNET_SHRINE: mark("Magnet shrine"),
        SiteKind.TIME_STOP: mark("Time stop shrine"),
        SiteKind.RARE_CHEST: mark("Rare chest"),
        SiteKind.LEGENDARY_CHEST: mark("Legendary chest"),
        SiteKind.POINT_OF_INTEREST: mark("Point of interest"),
    },
    Prize: {
        Prize.SOUL_CACHE: mark("Soul cache"),
        Prize.EXTRA_LIFE: mark("Extra life"),
        Prize.GEYSER: mark("Experience geyser"),
        Prize.SEALED_SHARD: mark("Sealed shard"),
        Prize.LOST_PASSIVE: mark("Lost passive"),
        Prize.FEAST: mark("Chicken feast"),
        Prize.ARCANE_SHARD: mark("Arcane shard"),
        Prize.NUKE: mark("Nuke"),
        Prize.WEAPON_STONE: mark("Weapon stone"),
        Prize.PASSIVE_STONE: mark("Passive stone"),
        Prize.BANNER: mark("Ghost army banner"),
        Prize.TRIBUTE: mark("Boss tribute"),
    },
    Upgrade: {
        Upgrade.LIFE: mark("Life"),
        Upgrade.LUCK: mark("Luck"),
        Upgrade.SPEED: mark("Speed"),
        Upgrade.WEAPON_SLOTS: mark("Weapon slots"),
        Upgrade.PASSIVE_SLOTS: mark("Passive slots"),
        Upgrade.EXTRA_LIVES: mark("Extra lives"),
        Upgrade.BANS: mark("Ban tokens"),
        Upgrade.REROLLS: mark("Reroll tokens"),
    },
    Preset: {
        Preset.AS_SHIPPED: mark("As shipped"),
        Preset.AS_DESIGNED: mark("As designed"),
    },
}

_DESCRIPTIONS: Final[dict[type[Enum], dict[Enum, str]]] = {
    Mode: {
        Mode.CHALLENGE: mark("Cross three worlds, then face the Angel of Death."),
        Mode.ENDLESS: mark("The three worlds loop until you fall."),
    },
    Difficulty: {
        Difficulty.EASY: mark("Enemies start slower, and gain speed more slowly."),
        Difficulty.MEDIUM: mark("Enemies move at their standard speed."),
        Difficulty.HARD: mark("Enemies start faster, and gain speed sooner."),
    },
    Calling: {
        Calling.REAPER: mark("Starts with the scythe."),
        Calling.MYSTIC: mark("Starts with the censer."),
        Calling.DUELIST: mark("Starts with the whip."),
        Calling.MARKSMAN: mark("Starts with the crossbow."),
    },
    Gear: {
        Gear.SCYTHE: mark("Sweeps an arc in front of you."),
        Gear.CENSER: mark("Burns everything around you."),
        Gear.WHIP: mark("Strikes like lightning, from enemy to enemy."),
        Gear.CROSSBOW: mark("Fires a fan of piercing arrows."),
        Gear.EBONY_HEART: mark("Multiplies your life."),
        Gear.BONUS_LIFE: mark("Adds points of life."),
        Gear.SHADOW_FLIGHT: mark("Lessens gravity."),
        Gear.SHADOW_JUMP: mark("Lengthens your jumps."),
        Gear.SHADOW_STEP: mark("Makes you faster."),
        Gear.EXPERIENCE: mark("Multiplies the experience that you pick up."),
        Gear.LUCK: mark("Raises the rarity of rewards."),
        Gear.DODGE: mark("Gives a chance to avoid a hit."),
        Gear.CRITICAL: mark("Gives a chance of a critical hit."),
        Gear.SHIELDS: mark("Multiplies your shield."),
        Gear.ATTACK_SPEED: mark("Makes weapons fire sooner."),
        Gear.VAMPIRISM: mark("Gives a chance to heal from the damage that you deal."),
        Gear.CHRONOMANCER_TOKEN: mark("Shortens the wait at hourglasses."),
        Gear.TWILIGHT_COIN: mark("Raises the rarity of rewards."),
    },
    Prize: {
        Prize.SOUL_CACHE: mark("Gives soul echoes."),
        Prize.EXTRA_LIFE: mark("Keeps one more life in reserve."),
        Prize.GEYSER: mark("Gives a flood of experience."),
        Prize.SEALED_SHARD: mark("Gives a small passive that takes no slot."),
        Prize.LOST_PASSIVE: mark("Gives a passive that you lack, and takes no slot."),
        Prize.FEAST: mark("Restores all your life."),
        Prize.ARCANE_SHARD: mark("Improves area, attack speed or critical chance."),
        Prize.NUKE: mark("Kills every ordinary enemy."),
        Prize.WEAPON_STONE: mark("Raises one of your weapons by several levels."),
        Prize.PASSIVE_STONE: mark("Raises one of your passives by several levels."),
        Prize.BANNER: mark("Kills the ordinary enemies around you."),
        Prize.TRIBUTE: mark("Strengthens the final boss, and its reward."),
    },
    Preset: {
        Preset.AS_SHIPPED: mark("What the game does."),
        Preset.AS_DESIGNED: mark("What the game shows."),
    },
}

_EFFECTS: Final = {
    Gear.EBONY_HEART: mark("+{amount}% life"),
    Gear.BONUS_LIFE: mark("+{amount} life"),
    Gear.SHADOW_FLIGHT: mark("-{amount}% gravity"),
    Gear.SHADOW_JUMP: mark("+{amount}% jump strength"),
    Gear.SHADOW_STEP: mark("+{amount}% speed"),
    Gear.EXPERIENCE: mark("+{amount}% experience"),
    Gear.LUCK: mark("+{amount} luck"),
    Gear.DODGE: mark("+{amount}% dodge chance"),
    Gear.CRITICAL: mark("+{amount}% critical chance"),
    Gear.SHIELDS: mark("+{amount}% shield"),
    Gear.ATTACK_SPEED: mark("+{amount}% attack speed"),
    Gear.VAMPIRISM: mark("+{amount}% life steal"),
    Gear.CHRONOMANCER_TOKEN: mark("-{amount}% wait at hourglasses"),
    Gear.TWILIGHT_COIN: mark("+{amount} luck"),
}

_UPGRADE_EFFECTS: Final = {
    Upgrade.LIFE: mark("+{amount} life"),
    Upgrade.LUCK: mark("+{amount} luck"),
    Upgrade.SPEED: mark("+{amount}% speed"),
    Upgrade.WEAPON_SLOTS: mark("Weapon slots: +{amount}"),
    Upgrade.PASSIVE_SLOTS: mark("Passive slots: +{amount}"),
    Upgrade.EXTRA_LIVES: mark("Extra lives: +{amount}"),
    Upgrade.BANS: mark("Ban tokens: +{amount}"),
    Upgrade.REROLLS: mark("Reroll tokens: +{amount}"),
}

_THREATS: Final = (mark("Easy"), mark("Medium"), mark("Hard"), mark("Very hard"), mark("Extreme"))

SWITCHES: Final = {
    "charges_shown_price": mark("Chests and shrines take the price that they show."),
    "refuses_debt": mark("A purchase never leaves you in debt."),
    "waves_on_time": mark("Waves come on time, not a second late."),
    "dodge_is_rolled": mark("Dodge chance is rolled."),
    "critical_is_rolled": mark("Critical chance is rolled."),
    "censer_hits_every_tick": mark("The censer hits on every tick of its aura."),
    "shields_have_capacity": mark("You have a shield, which regenerates."),
    "orbs_do_damage": mark("Death orbs hurt."),
    "gravity_applies": mark("Less gravity lengthens jumps."),
    "experience_bonus_applies": mark("The experience multiplier applies."),
    "altar_takes_run_life": mark("The blood altar takes the life that you see."),
    "revival_protects": mark("A revival protects you for a moment."),
    "jump_count_is_fixed": mark("Passives add no jumps."),
    "bans_always_hold": mark("Banned gear never comes back."),
    "screen_per_level": mark("Each level gained opens a reward screen."),
    "boss_level_opens_screen": mark("A scorpion's free level opens a reward screen."),
    "new_weapons_keep_rarity": mark("A new weapon's rarity adds to its damage."),
    "twilight_coin_is_offered": mark("Rewards may offer the twilight coin."),
    "passive_stone_is_common": mark("A passive stone gives common levels."),
    "lost_passives_never_repeat": mark("A lost passive is never one that you have found."),
    "clears_gather_all_loot": mark("A nuke gathers the sentinels' loot too."),
    "ghosts_can_be_killed": mark("Weapons and nukes reach the ghost army."),
    "passives_are_worn": mark("Passives show as armour."),
    "rewards_are_animated": mark("Rewards are revealed one by one."),
    "scoreboard_labels_match": mark("The scoreboard calls emeralds and threat by their names."),
}
"""What each switch does when it is on."""


def title_of(thing: Enum) -> str:
    return tr(_TITLES[type(thing)][thing])


def description_of(thing: Enum) -> str:
    """A sentence with no figure that a ruleset could change, or nothing."""
    template = _DESCRIPTIONS.get(type(thing), {}).get(thing)
    return tr(template) if template else ""


def effect_of(gear: Gear, amount: int) -> str:
    """What a passive gives, or a weapon's gain in percent, for an amount in thousandths."""
    number = f"{amount / MILLI:.2f}".rstrip("0").rstrip(".")
    if gear not in _EFFECTS:
        return tr("+{amount}% damage", amount=number)
    return tr(_EFFECTS[gear], amount=number)


def upgrade_effect(upgrade: Upgrade, amount: int) -> str:
    return tr(_UPGRADE_EFFECTS[upgrade], amount=amount)


def threat_title(threat: int) -> str:
    return tr(_THREATS[threat])
