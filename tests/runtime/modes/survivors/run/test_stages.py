from collections import Counter

import pytest

from runtime.engine.events import EventKind
from runtime.engine.numbers.rng import stream
from runtime.engine.numbers.units import CELL
from runtime.engine.tick.bosses import extra_strides
from runtime.formats.boss_yaml import load_boss
from runtime.levels.vocabulary import Outcome
from runtime.modes.survivors.attempt import Bosses
from runtime.modes.survivors.play.bestiary import PORTAL_BOSS, SLIME
from runtime.modes.survivors.play.bosses import roll_rarity
from runtime.modes.survivors.play.run import clear_enemies, summon_scorpion
from sample_levels import boss_paths
from tests.runtime.modes.survivors.run.staged import (
    NO_EXTRAS,
    STURDY,
    cells_between,
    is_near_chance,
    place,
    play,
    staged,
    strike_down,
)


def summon(attempt):
    run = attempt.session.run
    run.sacrifices = run.sacrifices_needed()
    assert summon_scorpion(run, run.layout.start_portal)
    play(attempt, 100)
    return run.boss


def cross_portal(attempt):
    strike_down(attempt, summon(attempt))
    play(attempt, 60)


def always(tier):
    return {"tiers": {name: {"chance": 100 * (name == tier)} for name in ("elite", "nightmare")}}


@pytest.mark.parametrize(("world", "needed"), [(1, 100), (2, 200), (3, 400)])
def test_a_portal_takes_its_worlds_sacrifices_and_warns_for_five_seconds(world, needed):
    attempt, run = staged({"world": world})
    portal, run.sacrifices = run.layout.start_portal, needed - 1
    assert not summon_scorpion(run, portal)
    strike_down(attempt, place(run, SLIME, 9))
    assert summon_scorpion(run, portal)
    assert not summon_scorpion(run, portal)
    play(attempt, 99)
    assert run.boss is None
    play(attempt, 1)
    assert run.boss.spec.sprite == "scorpion"


def test_scorpions_are_elite_one_time_in_ten_and_nightmares_one_in_fifty():
    _, run = staged()
    rng = stream(4, "test")
    rolled = Counter(roll_rarity(run.tables.scorpion, rng) for _ in range(20_000))
    assert all(is_near_chance(rolled[n], 20_000, p) for n, p in enumerate([0.88, 0.1, 0.02]))


@pytest.mark.parametrize(
    ("tier", "times", "scale", "echoes"),
    [("normal", 1, 2, (10, 15)), ("elite", 4, 3, (15, 24)), ("nightmare", 8, 4, (25, 35))],
)
def test_a_scorpions_tier_sets_its_stats_and_loot(tier, times, scale, echoes):
    attempt, run = staged({"wave": 10}, scorpion=always(tier), drops=NO_EXTRAS)
    boss = summon(attempt)
    assert (boss.life, boss.spec.contact) == (150_000 * times, 8_000 * times)
    assert boss.spec.scale == 500 * scale
    strike_down(attempt, boss)
    assert (run.build.level, attempt.session.offer, run.sacrifices) == (2, None, 0)
    assert len(run.build.passives) == (tier == "nightmare")
    gained = Counter()
    for event in play(attempt, 60):
        gained[event.name] += event.amount * (event.kind is EventKind.LOOT)
    assert run.emeralds == 200 * times
    assert gained["shard"] == times + 15 * (tier == "nightmare")
    assert echoes[0] <= run.echoes <= echoes[1]


def test_the_free_level_can_open_a_screen():
    attempt, _ = staged(switches={"boss_level_opens_screen": True})
    strike_down(attempt, summon(attempt))
    assert attempt.session.offer is not None


@pytest.mark.parametrize(("distance", "times"), [(50, 1), (125, 2.5), (200, 4), (400, 4)])
def test_a_scorpion_catches_up(distance, times):
    _, run = staged()
    boss = place(run, PORTAL_BOSS, distance)
    extra = [extra_strides(boss.fight, boss.spec.phase, (distance * CELL) ** 2) for _ in range(10)]
    assert 10 + sum(extra) == 10 * times


def test_a_scorpion_crosses_the_country_and_attacks():
    attempt, run = staged(player=STURDY)
    boss = summon(attempt)
    events = play(attempt, 500)
    assert cells_between(boss, run.player) < 2
    assert any(event.kind is EventKind.ATTACK for event in events)


@pytest.mark.parametrize(("mode", "worlds"), [("challenge", [2, 3, 4]), ("endless", [2, 3, 1])])
def test_worlds_follow_one_another_and_only_the_ghosts_clock_restarts(mode, worlds):
    attempt, run = staged({"mode": mode, "wave": 7, "tributes": 1})
    first_points = [(site.x, site.y) for site in run.layout.points]
    for world in worlds:
        slime = place(run, SLIME, 80)
        cross_portal(attempt)
        assert (run.world_number, run.layout.world, run.world_time) == (world, world, 0)
        assert slime not in run.world.monsters
    assert (run.wave, run.tributes, run.stage) == (7, 1, 3)
    assert [(site.x, site.y) for site in run.layout.points] != first_points
    assert (run.boss is not None) == (mode == "challenge")


def test_the_angel_waits_in_the_middle_while_waves_and_ghosts_go_on():
    attempt, run = staged({"boss": True, "wave": 10}, growth={}, ghosts={"after": 1})
    angel = run.boss
    assert (angel.life, angel.x // CELL, angel.y // CELL) == (375_000, 0, 0)
    assert 29 <= cells_between(angel, run.player) <= 33
    play(attempt, 30)
    assert len(run.world.monsters) > 1
    assert run.ghosts
    clear_enemies(run)
    assert (angel.life, angel.x // CELL, angel.y // CELL) == (375_000, 0, 0)


@pytest.mark.parametrize(
    ("tributes", "attacks", "minions", "echoes"),
    [
        (0, 3, [], 100),
        (1, 6, [], 150),
        (2, 6, ["ghost", "volatile", "volatile"], 225),
        (3, 6, ["ghost", "orb", "orb", "volatile", "volatile"], 338),
    ],
)
def test_tributes_strengthen_the_angel_and_its_reward(tributes, attacks, minions, echoes):
    attempt, run = staged({"boss": True, "tributes": tributes}, player=STURDY, drops=NO_EXTRAS)
    events = play(attempt, 300)
    assert sum(event.kind is EventKind.ATTACK for event in events) == attacks
    assert sorted(m.spec.sprite for m in run.world.monsters[1:]) == minions
    clear_enemies(run)
    assert {m.spec.sprite for m in run.world.monsters if m.life} <= {"angel", "orb"}
    strike_down(attempt, run.boss)
    assert (attempt.session.outcome, attempt.summary().echoes) == (Outcome.CLEARED, echoes)


@pytest.mark.parametrize("harmful", [False, True])
def test_orbs_do_no_damage_as_shipped(harmful):
    attempt, run = staged({"boss": True, "tributes": 3}, switches={"orbs_do_damage": harmful})
    play(attempt, 1)
    orb = run.world.monsters[1]
    orb.x, orb.y = run.player.x, run.player.y
    play(attempt, 1)
    assert run.player.life == (9_000 if harmful else 10_000)


@pytest.mark.parametrize("path", boss_paths(), ids=lambda path: path.name)
def test_any_boss_can_take_either_place(path):
    own = load_boss(path)
    attempt, run = staged({"world": 3}, Bosses(portal=own, final=own), player=STURDY)
    assert summon(attempt).spec.name == own.name
    strike_down(attempt, run.boss)
    events = play(attempt, 260)
    assert (run.world_number, run.boss.spec.name) == (4, own.name)
    assert any(event.kind is EventKind.ARRIVAL for event in events)
    strike_down(attempt, run.boss)
    assert attempt.session.outcome is Outcome.CLEARED


def test_shortcuts_set_the_start():
    setup = {"world": 2, "wave": 12, "position": (900, -400), "build": {"whip": 5, "luck": 2}}
    attempt, run = staged(setup, armed=True)
    play(attempt, 1)
    assert (run.world_number, run.wave, run.build.stats.luck) == (2, 12, 2_000)
    assert (run.player.x / CELL, run.player.y / CELL) == pytest.approx((900, -400), abs=5)
    assert [(w.gear, w.level) for w in attempt.summary().weapons] == [("scythe", 1), ("whip", 5)]


@pytest.mark.parametrize("mode", ["challenge", "endless"])
def test_death_ends_the_run_with_a_summary_by_weapon(mode):
    attempt, run = staged({"mode": mode, "calling": "duelist"}, armed=True)
    place(run, SLIME, 4)
    play(attempt, 40)
    strike_down(attempt, run.player)
    summary = attempt.summary()
    assert (summary.outcome, summary.ticks, summary.kills) == (Outcome.DIED, 40, 1)
    assert [(w.gear, w.damage, w.kills) for w in summary.weapons] == [("whip", 0.6, 1)]


def test_a_scorpions_echoes_fall_evenly_from_ten_to_fifteen():
    attempt, run = staged(drops=NO_EXTRAS)
    left = Counter()
    for _ in range(600):
        run.drops = []
        strike_down(attempt, place(run, PORTAL_BOSS, 9))
        left.update(drop.value for drop in run.drops if drop.kind == "echo")
    assert sorted(left) == [10, 11, 12, 13, 14, 15]
    assert all(is_near_chance(count, 600, 1 / 6) for count in left.values())


@pytest.mark.parametrize(("away", "radii", "warning"), [(9, [9], 50), (11, [5, 5, 5], 40)])
def test_the_angel_sweeps_within_ten_cells_and_raises_pillars_beyond(away, radii, warning):
    attempt, run = staged({"boss": True}, player=STURDY)
    run.player.x, run.player.y = run.boss.x + away * CELL, run.boss.y
    while not run.world.hazards:
        play(attempt, 1)
    marks = [(mark.radius / CELL, mark.strike - run.world.tick) for mark in run.world.hazards]
    assert marks == [(radius, warning) for radius in radii]
