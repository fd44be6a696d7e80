from collections import Counter

import pytest

from runtime.engine.numbers.rng import stream
from runtime.engine.numbers.units import CELL
from runtime.modes.survivors.play.bestiary import PORTAL_BOSS, SENTINEL, SLIME
from runtime.modes.survivors.play.drops import MOST_DROPS
from runtime.modes.survivors.play.run import clear_enemies, spill
from runtime.modes.survivors.play.spoils import roll_extras
from runtime.modes.survivors.vocabulary import DropKind
from tests.runtime.modes.survivors.run.staged import (
    NO_EXTRAS,
    is_near_chance,
    place,
    play,
    staged,
    strike_down,
)


def lying(run):
    return sorted((drop.kind.value, drop.value) for drop in run.drops)


def drop_at(run, kind, across, count=1):
    spill(run, kind, run.player.x + across * CELL, run.player.y, count)


@pytest.mark.parametrize(("wave", "emeralds"), [(1, 10), (10, 200), (20, 620)])
def test_a_kill_always_leaves_a_shard_emeralds_and_powder(wave, emeralds):
    attempt, run = staged({"wave": wave}, drops=NO_EXTRAS)
    strike_down(attempt, place(run, SLIME, 20))
    assert lying(run) == [("emerald", emeralds), ("powder", 1), ("shard", 1)]
    assert (run.kills, run.sacrifices) == (1, 1)
    powder, portal = run.drops[-1], run.layout.start_portal
    assert (powder.to_x // CELL, powder.to_y // CELL) == (portal.x, portal.y)
    play(attempt, 61)
    assert (run.emeralds, lying(run)) == (emeralds, [("shard", 1)])


def test_extras_come_at_their_chances_and_a_nuke_never_with_a_magnet():
    _, run = staged()
    rng = stream(3, "test")
    rolls = [roll_extras(run.tables.drops, rng) for _ in range(40_000)]
    counts = Counter(kind for kinds in rolls for kind in kinds)
    assert is_near_chance(counts[DropKind.CHICKEN], 40_000, 0.1)
    assert is_near_chance(counts[DropKind.NUKE], 40_000, 0.001)
    assert is_near_chance(counts[DropKind.MAGNET], 40_000, 0.05 * 0.999)
    _, sure = staged(drops={"nuke": 100, "magnet": 100, "chicken": 0})
    assert roll_extras(sure.tables.drops, rng) == [DropKind.NUKE]


def test_one_kill_in_a_hundred_leaves_an_echo():
    attempt, run = staged()
    strike_down(attempt, *[place(run, SLIME, 20) for _ in range(5000)])
    assert is_near_chance(sum(drop.kind is DropKind.ECHO for drop in run.drops), 5000, 0.01)


def test_chicken_heals_one_up_to_full_life():
    attempt, run = staged()
    run.player.life = 8_500
    for life in (9_500, 10_000):
        drop_at(run, DropKind.CHICKEN, 0)
        play(attempt, 1)
        assert run.player.life == life


def test_a_magnet_draws_every_shard_for_fifteen_seconds():
    attempt, run = staged()
    drop_at(run, DropKind.SHARD, 500, 2)
    drop_at(run, DropKind.CHICKEN, 30)
    drop_at(run, DropKind.MAGNET, 0)
    play(attempt, 300)
    assert (run.build.experience, lying(run)) == (2_000, [("chicken", 1)])
    drop_at(run, DropKind.SHARD, 30)
    play(attempt, 1)
    drop_at(run, DropKind.SHARD, 30)
    play(attempt, 60)
    assert (run.build.experience, lying(run)) == (3_000, [("chicken", 1), ("shard", 1)])


@pytest.mark.parametrize("gathers_all", [False, True])
def test_a_nuke_spares_bosses_and_heaps_all_loot_but_a_sentinels(gathers_all):
    attempt, run = staged(drops=NO_EXTRAS, switches={"clears_gather_all_loot": gathers_all})
    for kind in (SLIME, SLIME, SLIME, SENTINEL):
        place(run, kind, 60)
    boss = place(run, PORTAL_BOSS, 60)
    drop_at(run, DropKind.NUKE, 0)
    play(attempt, 1)
    assert (run.world.monsters, run.kills, run.sacrifices) == ([boss], 4, 4)
    play(attempt, 1)
    heaped = 4 if gathers_all else 3
    assert (run.emeralds, run.build.experience) == (10 * heaped, 1000 * heaped)
    assert len(run.drops) == (0 if gathers_all else 3)


def test_a_banner_reaches_only_its_radius():
    _, run = staged()
    near, far = place(run, SLIME, 40), place(run, SLIME, 41)
    clear_enemies(run, 40 * CELL)
    assert (near.life, far.life) == (0, 600)


def test_far_drops_are_merged_and_no_shard_is_lost():
    attempt, run = staged()
    for across in range(20, 1020):
        drop_at(run, DropKind.SHARD, across)
        drop_at(run, DropKind.CHICKEN, across)
    play(attempt, 1)
    assert len(run.drops) <= MOST_DROPS
    assert sum(drop.value for drop in run.drops if drop.kind is DropKind.SHARD) == 1000
