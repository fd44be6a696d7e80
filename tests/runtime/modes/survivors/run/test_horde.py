import pytest

from runtime.engine.controls import direction_of
from runtime.engine.events import EventKind
from runtime.engine.numbers.units import CELL
from runtime.engine.space.navigation import Navigator
from runtime.engine.space.terrain import BoundedTerrain
from runtime.levels.vocabulary import Outcome
from runtime.modes.survivors.play.bestiary import ARTILLERY, SENTINEL, SLIME, VOLATILE
from runtime.modes.survivors.play.ghosts import ghost_speed
from runtime.modes.survivors.play.run import clear_enemies, freeze, targets_near
from tests.runtime.modes.survivors.run.staged import (
    STURDY,
    cells_between,
    place,
    play,
    staged,
    strike_down,
)

ATTACKERS = [(SLIME, 2.5), (VOLATILE, 2), (ARTILLERY, 6), (SENTINEL, 6)]


def warned(kind, distance):
    attempt, run = staged()
    monster = place(run, kind, distance)
    while not run.world.hazards:
        play(attempt, 1)
    return attempt, run, monster, run.world.hazards[0]


@pytest.mark.parametrize(("kind", "distance"), ATTACKERS)
def test_each_attack_warns_first_and_hurts_whoever_stays(kind, distance):
    attempt, run, _, mark = warned(kind, distance)
    assert mark.strike - mark.start >= 15
    play(attempt, mark.strike - run.world.tick - 1)
    assert run.player.life == 10_000
    play(attempt, 1)
    assert run.player.life == (8_000 if kind == VOLATILE else 9_000)


@pytest.mark.parametrize(("kind", "distance"), ATTACKERS)
def test_each_attack_is_dodged_by_a_step_aside_half_a_second_late(kind, distance):
    attempt, run, _, mark = warned(kind, distance)
    play(attempt, 10)
    play(attempt, mark.strike - run.world.tick + 1, direction_of(0, 1))
    assert run.player.life == 10_000


@pytest.mark.parametrize(("kind", "distance"), ATTACKERS)
def test_only_a_shell_outlives_its_maker(kind, distance):
    attempt, run, monster, _ = warned(kind, distance)
    strike_down(attempt, monster)
    assert len(run.world.hazards) == (kind == ARTILLERY)


def test_a_volatile_that_bursts_pays_nothing():
    attempt, run, _, _ = warned(VOLATILE, 2)
    play(attempt, 40)
    assert (run.world.monsters, run.kills, run.sacrifices, run.drops) == ([], 0, 0, [])


def test_a_horde_surrounds_the_player_without_piling_up():
    attempt, run = staged(player=STURDY)
    horde = [place(run, SLIME, 5, n / 100) for n in range(60)]
    play(attempt, 160)
    assert max(cells_between(slime, run.player) for slime in horde) < 8
    gaps = sorted(min(cells_between(a, b) for b in horde if b is not a) for a in horde)
    assert gaps[len(gaps) // 2] > 0.5


@pytest.mark.parametrize("wall_at", [45, 75])
def test_a_horde_flows_round_a_wall_and_out_of_a_nook(wall_at):
    attempt, run = staged({"position": (35, 40)}, player=STURDY)
    run.player.x, run.player.y = 35 * CELL, 40 * CELL
    walls = {(wall_at, y) for y in range(32, 49)}
    if wall_at == 45:
        walls |= {(x, y) for x in range(45, 51) for y in (32, 48)}
    cells = bytes((x, y) in walls for y in range(100) for x in range(100))
    run.world.terrain = BoundedTerrain(100, 100, cells)
    run.world.navigator = Navigator(run.world.terrain)
    horde = [place(run, SLIME, wall_at - 31, n - 4) for n in range(8)]
    for n, slime in enumerate(horde):
        slime.spin = 1 if n % 2 else -1
    play(attempt, 500)
    assert max(cells_between(slime, run.player) for slime in horde) < 5


def test_stopped_time_holds_enemies_warnings_and_clocks_for_ten_seconds():
    attempt, run, _, mark = warned(SENTINEL, 6)
    slime = place(run, SLIME, -7)
    left, time, where = mark.strike - run.world.tick, run.time, slime.x
    freeze(run)
    play(attempt, 200)
    assert (mark.strike - run.world.tick, run.time, slime.x) == (left, time, where)
    assert run.player.life == 10_000
    play(attempt, left)
    assert (run.player.life, run.time) == (9_000, time + left)
    assert slime.x > where


def test_stopped_time_holds_the_weapons():
    attempt, run = staged({"calling": "duelist"}, armed=True)
    slime = place(run, SLIME, 3)
    freeze(run)
    play(attempt, 200)
    assert slime.life == 600
    play(attempt, 40)
    assert slime.life == 0


def haunted(setup=None, **changes):
    attempt, run = staged(setup, **changes)
    run.world_time = 5 * 60 * 20 - 1
    play(attempt, 1)
    assert (run.ghosts, run.ghosts_in()) == ([], 0)
    play(attempt, 1)
    return attempt, run


def test_ghosts_come_after_five_minutes_and_their_touch_is_fatal():
    attempt, run = haunted(player=STURDY)
    assert run.ghosts
    assert run.world.monsters == []
    play(attempt, 700)
    assert attempt.session.outcome is Outcome.DIED


def test_the_army_is_a_fifth_faster_every_thirty_seconds():
    attempt, run = haunted()
    speeds = [ghost_speed(run.tables.ghosts, ticks) * 20 / CELL for ticks in (599, 600, 1200)]
    assert speeds == pytest.approx([3, 3.6, 4.32], abs=0.001)
    run.world_time += 1200
    ghost = run.ghosts[0]
    before = cells_between(ghost, run.player)
    play(attempt, 20)
    assert before - cells_between(ghost, run.player) == pytest.approx(4.32, abs=0.01)


def test_an_extra_life_revives_and_the_army_outlasts_its_nuke():
    attempt, run = haunted({"upgrades": {"extra_lives": 1}})
    ghost, slime = run.ghosts[0], place(run, SLIME, 20)
    ghost.x, ghost.y = run.player.x, run.player.y
    play(attempt, 1)
    assert (run.player.life, run.build.lives, slime.life) == (10_000, 0, 0)
    assert ghost in run.ghosts


@pytest.mark.parametrize("mortal", [False, True])
def test_ghosts_are_out_of_reach_as_shipped_and_never_pay(mortal):
    attempt, run = haunted(switches={"ghosts_can_be_killed": mortal})
    assert len(targets_near(run, run.player.x, run.player.y, 100 * CELL)) == 2 * mortal
    run.world.events = []
    clear_enemies(run)
    attempt.session.apply_rules()
    assert sum(event.kind is EventKind.DEATH for event in run.world.events) == 2 * mortal
    assert (len(run.ghosts), run.kills, run.sacrifices, run.drops) == (2 - 2 * mortal, 0, 0, [])


def test_a_ghost_has_five_times_the_life_and_its_death_is_no_weapons_kill():
    attempt, run = staged(armed=True, ghosts={"after": 0}, switches={"ghosts_can_be_killed": True})
    play(attempt, 1)
    ghost = run.ghosts[0]
    ghost.x, ghost.y, run.build.weapons[0].ready = run.player.x + 4 * CELL, run.player.y, 0
    play(attempt, 1)
    assert [(w.damage, w.kills) for w in attempt.summary().weapons] == [(5 * 0.6, 0)]
