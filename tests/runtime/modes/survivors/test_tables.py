"""The worked figures of the game's description, and its formulas done again in floats."""

import math
from dataclasses import astuple
from statistics import NormalDist

import pytest

from runtime.engine.numbers.rng import stream
from runtime.engine.numbers.units import CELL, CERTAIN
from runtime.modes.survivors.rules import survivors_rules
from runtime.modes.survivors.tables import tables_for
from runtime.modes.survivors.vocabulary import (
    PASSIVES,
    Difficulty,
    Enemy,
    Gear,
    ScorpionTier,
    SiteKind,
)

SHIPPED = tables_for(survivors_rules())
DESIGNED = tables_for(survivors_rules("as_designed"))
SECOND = 20


@pytest.mark.parametrize(("level", "budget"), [(1, 7), (5, 13), (10, 20), (20, 35)])
def test_the_budget_rounds_halves_up(level, budget):
    assert SHIPPED.wave(level).budget == budget


@pytest.mark.parametrize(
    ("level", "life", "damage", "emeralds"),
    [
        (1, 600, 1000, 10),
        (4, 5400, 1000, 53),
        (5, 7000, 2000, 72),
        (10, 15_000, 4000, 200),
        (20, 31_000, 8000, 620),
        (5000, 7_999_000, 2_000_000, 27_545_000),
    ],
)
def test_an_enemy_at_any_wave_level(level, life, damage, emeralds):
    wave = SHIPPED.wave(level)
    assert (wave.life, wave.contact_damage, wave.emeralds) == (life, damage, emeralds)


@pytest.mark.parametrize(
    ("difficulty", "base", "slope"), [("easy", 0.9, 0.8), ("medium", 1, 1), ("hard", 1.1, 1.2)]
)
def test_speed_follows_the_root_of_the_level(difficulty, base, slope):
    tables = tables_for(survivors_rules(), Difficulty(difficulty))
    for level in (1, 2, 9, 37, 400):
        cells = 0.15 * base + 0.0163296 * slope * math.sqrt(level)
        assert tables.wave(level).acceleration == round(cells * CELL)
        assert tables.wave(level).top_speed == round(cells * 1.1 * CELL)


@pytest.mark.parametrize(
    ("levels", "weights"),
    [
        ((1, 2), [100, 0, 0, 0]),
        ((3, 5), [70, 25, 5, 10]),
        ((6, 9), [50, 25, 20, 15]),
        ((10, 14), [35, 25, 25, 18]),
        ((15, 900), [25, 25, 25, 13]),
    ],
)
def test_the_mix_at_both_ends_of_each_band(levels, weights):
    assert [SHIPPED.wave(level).weights for level in levels] == [weights, weights]


def test_the_first_wave_level_lasts_twice_as_long():
    seconds = (0, 36, 71, 72, 108, 720)
    assert [SHIPPED.wave_level(each * SECOND) for each in seconds] == [1, 1, 1, 2, 3, 20]


def test_threat_bands():
    levels = (1, 5, 6, 10, 11, 20, 21, 35, 36)
    assert list(map(SHIPPED.threat, levels)) == [0, 0, 1, 1, 2, 2, 3, 3, 4]


def test_waves_and_their_enemies():
    waves = SHIPPED.waves
    assert (waves.every, DESIGNED.waves.every) == (9 * SECOND, 8 * SECOND)
    assert (waves.nearest, waves.farthest) == (40 * CELL, 90 * CELL)
    assert (waves.cone, waves.cone_chance) == (256, 80_000)
    assert [SHIPPED.enemies[each].cost for each in Enemy] == [1, 2, 2, 2]
    assert [SHIPPED.enemies[each].life for each in Enemy] == [1000, 1000, 500, 1000]


def test_experience():
    assert list(map(SHIPPED.experience, (1, 2, 10, 20))) == [5, 6, 28, 65]
    for level in range(1, 300):
        assert SHIPPED.experience(level) == math.floor(level * math.log(level) + 5.5)


@pytest.mark.parametrize("luck", [0, 0.2, 8, 20, 50, 99.9, 100])
def test_rarity_is_the_bell_curve(luck):
    curve = NormalDist(luck, 15)
    expected = [round(curve.cdf(bound) * CERTAIN) for bound in (20, 40, 60, 80)]
    assert SHIPPED.rarity_thresholds(round(luck * 1000)) == expected


def test_luck_is_kept_between_0_and_100():
    assert SHIPPED.rarity_thresholds(250_000) == SHIPPED.rarity_thresholds(100_000)
    assert SHIPPED.rarity_thresholds(-5000) == SHIPPED.rarity_thresholds(0)


def test_rolls_at_luck_50_fall_as_the_curve_says():
    rng = stream(1, "test")
    rolls = [SHIPPED.rarity(50_000, rng.below(CERTAIN)) for _ in range(10_000)]
    shares = [rolls.count(rarity) / 100 for rarity in range(1, 6)]
    assert shares == pytest.approx([2.3, 23, 49.5, 23, 2.3], abs=1.5)


def test_each_weapon_aims_at_ten_damage_a_second_on_three_enemies():
    weapons = SHIPPED.weapons.values()
    assert [each.cooldown for each in weapons] == [40, 40, 30, 40]
    assert [each.hits for each in weapons] == [1, 12, 1, 1]
    for weapon in weapons:
        per_second = weapon.damage * weapon.hits * 3 * SECOND / weapon.cooldown
        assert per_second == pytest.approx(10_000, rel=0.001)


def test_weapons_grow():
    whip, crossbow = SHIPPED.weapons[Gear.WHIP], SHIPPED.weapons[Gear.CROSSBOW]
    assert [whip.upgraded(1000, rarity) for rarity in (1, 2, 5)] == [1200, 1400, 2000]
    assert list(map(whip.count_at, (1, 2, 3, 5))) == [3, 3, 4, 5]
    assert list(map(crossbow.count_at, (1, 4, 5, 9, 13, 17))) == [1, 1, 2, 3, 4, 5]
    assert (whip.reach, crossbow.reach) == (10 * CELL, 30 * CELL)


def test_passives_and_their_chest_bases():
    bases = [10, 5, 10, 10, 6.67, 10, 1, 1, 5, 10, 5, 10, 10]
    assert [SHIPPED.passives[each].base / 1000 for each in PASSIVES] == bases
    of_chests = (Gear.BONUS_LIFE, Gear.LUCK, Gear.VAMPIRISM)
    assert [SHIPPED.passives[each].chest_base for each in of_chests] == [1000, 200, 1000]


def test_prices_as_shown():
    assert list(map(SHIPPED.chest_price, range(3))) == [50, 75, 100]
    assert list(map(SHIPPED.shrine_price, range(4))) == [25, 37, 50, 62]


def test_cells_in_chunks():
    chunks = {"tower": 10, "wall": 10, "tree": 4, "vase": 4, "chest": 6, "shrine": 10}
    chunks |= {"hourglass": 16, "portal": 32, "blood_altar": 32}
    chunks |= {"magnet_shrine": 18, "time_stop": 22}
    assert SHIPPED.cells == {SiteKind(kind): 16 * size for kind, size in chunks.items()}


def test_scorpions():
    scorpion = SHIPPED.scorpion
    assert (scorpion.sacrifices, scorpion.warning) == ([100, 200, 400], 5 * SECOND)
    assert (scorpion.life, scorpion.damage) == (10_000, 2000)
    assert [list(astuple(scorpion.tiers[tier])) for tier in ScorpionTier] == [
        [0, 1000, 1, 2000, 10, 15],
        [10_000, 4000, 4, 3000, 15, 24],
        [2000, 8000, 8, 4000, 25, 35],
    ]


def test_ghosts_drops_and_places():
    ghosts, drops, places = SHIPPED.ghosts, SHIPPED.drops, SHIPPED.places
    assert (ghosts.after, ghosts.faster_every, ghosts.faster) == (6000, 600, 1200)
    assert (drops.chicken, drops.magnet, drops.nuke, drops.echo) == (10_000, 5000, 100, 1000)
    assert places.hourglass_tiers == [200, 400, 600, 1200]
    assert (places.shrine_stays, places.shrine_vanishes) == (60_000, 10_000)
    assert (places.vase_shards, places.vase_magnet, places.vase_chicken) == (5, 20_000, 15_000)
    assert (places.altar_steps, places.altar_floor) == ([25_000, 50_000, 75_000], 20_000)
    assert (places.magnet_lasts, places.time_stop_lasts) == (300, 200)
    assert astuple(SHIPPED.rare_chest) == (20_000, 5000, 15)
    assert astuple(SHIPPED.legendary_chest) == (10_000, 10_000, 15)


def test_shields_and_protection_exist_only_as_designed():
    shipped, designed = SHIPPED.player, DESIGNED.player
    assert (shipped.shield, shipped.shield_regeneration, shipped.revival_protection) == (0, 0, 0)
    assert designed.shield > 0 and designed.shield_regeneration > 0
    assert (designed.revival_protection, designed.shield_delay) == (60, 60)


def test_no_table_holds_a_float():
    def leaves(value):
        if hasattr(value, "__dataclass_fields__"):
            value = [getattr(value, name) for name in value.__dataclass_fields__]
        if isinstance(value, dict):
            value = list(value.values())
        return [x for each in value for x in leaves(each)] if isinstance(value, list) else [value]

    assert not [each for each in leaves([DESIGNED, DESIGNED.wave(7)]) if isinstance(each, float)]
