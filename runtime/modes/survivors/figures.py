"""A ruleset as the tick reads it: integers in the engine's units. `tables.py` fills these in.

A field has the name of the ruleset's key. Seconds are ticks, distances are lengths (1/65536 of a
cell), speeds are lengths a tick, and degrees are angles. Any other decimal is in thousandths: life,
luck, a factor (1000 is x1), a percent (`CERTAIN` is 100%). Whole numbers stay as they are.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from runtime.engine.numbers.units import CERTAIN, MILLI, divide_rounding
from runtime.modes.survivors.vocabulary import Enemy, Gear, ScorpionTier, SiteKind, Upgrade

LUCK_STEP: Final = 100
"""Rarity has a row for each tenth of a point of luck."""


@dataclass
class SwitchTable:
    charges_shown_price: bool
    refuses_debt: bool
    waves_on_time: bool
    dodge_is_rolled: bool
    critical_is_rolled: bool
    censer_hits_every_tick: bool
    shields_have_capacity: bool
    orbs_do_damage: bool
    gravity_applies: bool
    experience_bonus_applies: bool
    altar_takes_run_life: bool
    revival_protects: bool
    jump_count_is_fixed: bool
    bans_always_hold: bool
    screen_per_level: bool
    boss_level_opens_screen: bool
    new_weapons_keep_rarity: bool
    twilight_coin_is_offered: bool
    passive_stone_is_common: bool
    lost_passives_never_repeat: bool
    clears_gather_all_loot: bool
    ghosts_can_be_killed: bool
    passives_are_worn: bool
    rewards_are_animated: bool
    scoreboard_labels_match: bool


@dataclass
class Wave:
    """An ordinary enemy at one wave level, and what its waves are made of."""

    level: int
    budget: int
    life: int
    contact_damage: int
    acceleration: int
    top_speed: int
    emeralds: int
    weights: list[int]
    """In the order of `Enemy`."""


@dataclass
class SpawnTable:
    every: int
    """With `waves_on_time` already applied."""
    level_every: int
    nearest: int
    farthest: int
    cone: int
    cone_chance: int
    threats: list[int]


@dataclass
class EnemyTable:
    """`life`, `speed` and `power` are factors of the wave's life, speed and contact damage."""

    cost: int
    life: int
    speed: int
    radius: int
    range: int
    """It attacks from within this."""
    every: int
    warning: int
    blast: int
    """The radius of its burst or shell, or half the width of its beam."""
    power: int


@dataclass
class ScorpionTierTable:
    chance: int
    stats: int
    loot: int
    """A whole multiplier."""
    scale: int
    least_echoes: int
    most_echoes: int


@dataclass
class ScorpionTable:
    sacrifices: list[int]
    warning: int
    life: int
    damage: int
    catch_up_from: int
    catch_up_to: int
    catch_up_factor: int
    tiers: dict[ScorpionTier, ScorpionTierTable]


@dataclass
class GhostTable:
    after: int
    faster_every: int
    faster: int
    life: int
    speed: int
    every: int
    count: int


@dataclass
class DropTable:
    shards: int
    chicken: int
    chicken_heals: int
    magnet: int
    magnet_lasts: int
    nuke: int
    echo: int
    pickup: int
    attraction: int
    flight: int


@dataclass
class PlayerTable:
    life: int
    speed: int
    radius: int
    reach: int
    recovery: int
    weapon_slots: int
    passive_slots: int
    shield: int
    """With `shields_have_capacity` already applied, like the next."""
    shield_regeneration: int
    """Thousandths a second."""
    shield_delay: int
    critical_factor: int
    most_dodge: int
    revival_protection: int
    """With `revival_protects` already applied."""
    jumps: int
    jump_lasts: int
    jump_speed: int


@dataclass
class WeaponTable:
    damage: int
    """Of one hit, at level 1."""
    upgrade: int
    cooldown: int
    reach: int
    arc: int
    """The whole sweep of a scythe, or the angle between two arrows."""
    speed: int
    hits: int
    """The ticks for which it stays active, and the hits that its balance counts on."""
    count: int
    levels_per_extra: int

    def count_at(self, level: int) -> int:
        """A whip's strikes or a crossbow's arrows."""
        return self.count + ((level - 1) // self.levels_per_extra if self.levels_per_extra else 0)

    def upgraded(self, damage: int, rarity: int) -> int:
        return divide_rounding(damage * (CERTAIN + self.upgrade * rarity), CERTAIN)


@dataclass
class PassiveTable:
    """Thousandths of a point for bonus life and luck; of a percent for all the others."""

    base: int
    chest_base: int


@dataclass
class LootTable:
    chance: int
    luck: int
    """In thousandths."""
    shards: int


@dataclass
class PlaceTable:
    start_portal: int
    """In whole cells."""
    hourglass_radius: int
    hourglass_tiers: list[int]
    hourglass_most_saved: int
    chest_price: int
    """In thousandths, like the next three: see `Tables.chest_price`."""
    chest_price_step: int
    shrine_price: int
    shrine_price_step: int
    shrine_stays: int
    shrine_vanishes: int
    vase_shards: int
    vase_magnet: int
    vase_chicken: int
    altar_steps: list[int]
    altar_floor: int
    altar_shards: int
    altar_pool: int
    altar_world: int
    magnet_lasts: int
    time_stop_lasts: int
    time_stop_world: int
    compass_portals: int


@dataclass
class PrizeTable:
    nearest: int
    """In whole cells, like the next."""
    farthest: int
    echoes: int
    experience: int
    arcane_area: int
    arcane_tempo: int
    arcane_critical: int
    stone_levels: int
    banner_radius: int


@dataclass
class Tables:
    switches: SwitchTable
    countdown: int
    waves: SpawnTable
    enemies: dict[Enemy, EnemyTable]
    scorpion: ScorpionTable
    echo_growth: int
    ghosts: GhostTable
    drops: DropTable
    player: PlayerTable
    weapons: dict[Gear, WeaponTable]
    passives: dict[Gear, PassiveTable]
    most_luck: int
    cells: dict[SiteKind, int]
    """In whole cells."""
    rare_chest: LootTable
    legendary_chest: LootTable
    chests_in: list[SiteKind]
    places: PlaceTable
    prizes: PrizeTable
    upgrade_steps: dict[Upgrade, int]
    """What one rank adds, in whole points, percent, slots or tokens."""
    # Endless has no last level, so each row is worked out at its first use, and kept.
    wave_rows: Callable[[int], Wave]
    experience_rows: Callable[[int], int]
    rarity_rows: Callable[[int], list[int]]

    def wave(self, level: int) -> Wave:
        return self.wave_rows(level)

    def wave_level(self, ticks_survived: int) -> int:
        return max(1, ticks_survived // self.waves.level_every)

    def threat(self, level: int) -> int:
        """From 0 for easy to 4 for extreme."""
        return len([start for start in self.waves.threats if level >= start])

    def experience(self, level: int) -> int:
        """The whole points that it takes to leave a level."""
        return self.experience_rows(level)

    def rarity_thresholds(self, luck: int) -> list[int]:
        """The chances of a rarity below uncommon, rare, epic and legendary."""
        return self.rarity_rows(divide_rounding(max(0, min(luck, self.most_luck)), LUCK_STEP))

    def rarity(self, luck: int, roll: int) -> int:
        """From 1 to 5, for a roll below `CERTAIN`."""
        return 1 + len([bound for bound in self.rarity_thresholds(luck) if roll >= bound])

    def chest_price(self, purchases: int) -> int:
        """As shown, after so many purchases at chests and shrines."""
        return (self.places.chest_price + self.places.chest_price_step * purchases) // MILLI

    def shrine_price(self, purchases: int) -> int:
        return (self.places.shrine_price + self.places.shrine_price_step * purchases) // MILLI
