import math
from collections import Counter

import pytest

from runtime.engine.controls import direction_of
from runtime.engine.events import EventKind
from runtime.engine.numbers.rng import stream
from runtime.engine.numbers.units import CELL
from runtime.modes.survivors.play.bestiary import ARTILLERY, GHOST, SENTINEL, SLIME, VOLATILE
from runtime.modes.survivors.play.waves import MOST_ENEMIES, compose, ring_offset
from runtime.modes.survivors.rules import survivors_rules
from runtime.modes.survivors.tables import tables_for
from tests.runtime.modes.survivors.run.staged import (
    cells_between,
    is_near_chance,
    place,
    play,
    staged,
)

TABLES = tables_for(survivors_rules())
EAST = direction_of(1, 0)


def test_nothing_moves_for_three_seconds():
    attempt, run = staged(countdown=3, growth={})
    start = run.player.x
    play(attempt, 60, EAST)
    assert (run.player.x, run.time, run.world.monsters, run.countdown()) == (start, 0, [], 0)
    play(attempt, 1, EAST)
    assert run.player.x > start
    assert (run.time, len(run.world.monsters)) == (1, 7)


@pytest.mark.parametrize(("on_time", "seconds"), [(False, [0, 9, 18]), (True, [0, 8, 16])])
def test_waves_come_every_nine_seconds_as_shipped(on_time, seconds):
    attempt, _ = staged(growth={}, switches={"waves_on_time": on_time}, player={"life": 99})
    arrivals = []
    for tick in range(400):
        if any(event.kind is EventKind.ARRIVAL for event in play(attempt, 1)):
            arrivals.append(tick / 20)
    assert arrivals == seconds


@pytest.mark.parametrize(("seconds", "level"), [(1, 1), (71, 1), (72, 2), (359, 9), (360, 10)])
def test_the_wave_level_follows_the_clock(seconds, level):
    attempt, run = staged()
    run.time = seconds * 20 - 1
    play(attempt, 1)
    assert run.wave == level


@pytest.mark.parametrize(("level", "budget"), [(1, 7), (10, 20), (20, 35)])
def test_a_wave_spends_its_whole_budget(level, budget):
    rng = stream(1, "test")
    for _ in range(50):
        assert sum(1 if kind == SLIME else 2 for kind in compose(TABLES, level, rng)) == budget


@pytest.mark.parametrize(
    ("level", "weights"),
    [
        (2, [100, 0, 0, 0]),
        (3, [70, 25, 5, 10]),
        (6, [50, 25, 20, 15]),
        (14, [35, 25, 25, 18]),
        (15, [25, 25, 25, 13]),
    ],
)
def test_draws_follow_the_weights(level, weights):
    rng = stream(level, "test")
    drawn = Counter(kind for _ in range(600) for kind in compose(TABLES, level, rng)[:4])
    for kind, weight in enumerate(weights):
        assert is_near_chance(drawn[kind], 2400, weight / sum(weights))


@pytest.mark.parametrize(("course", "ahead"), [(0, 0.8 + 0.2 / 4), (-1, 1 / 4)])
def test_most_appear_on_the_ring_ahead_of_a_moving_player(course, ahead):
    rng = stream(2, "test")
    spots = [ring_offset(TABLES.waves, course, rng) for _ in range(5000)]
    distances = [math.hypot(*spot) / CELL for spot in spots]
    assert 39.99 < min(distances) < 40.5
    assert 89.5 < max(distances) < 90.01
    assert is_near_chance(sum(x >= abs(y) for x, y in spots), 5000, ahead)


def test_enemies_take_the_stats_of_their_wave():
    _, run = staged({"wave": 10})
    kinds = (SLIME, VOLATILE, ARTILLERY, SENTINEL, GHOST)
    specs = [run.bestiary.spec(kind, run.wave) for kind in kinds]
    assert [spec.life for spec in specs] == [15_000, 15_000, 7_500, 15_000, 75_000]
    assert [spec.sprite for spec in specs] == [
        "slime",
        "volatile",
        "artillery",
        "sentinel",
        "ghost",
    ]
    assert specs[0].contact == 4000


@pytest.mark.parametrize(
    ("difficulty", "base", "slope"), [("easy", 0.9, 0.8), ("medium", 1, 1), ("hard", 1.1, 1.2)]
)
def test_a_slime_walks_at_its_top_speed(difficulty, base, slope):
    attempt, run = staged({"wave": 9, "difficulty": difficulty})
    slime = place(run, SLIME, 7)
    play(attempt, 10)
    walked = 7 - cells_between(slime, run.player)
    assert walked == pytest.approx(10 * 1.1 * (0.15 * base + 0.0163296 * slope * 3), abs=0.001)


def test_a_straggler_is_brought_back_to_the_ring():
    attempt, run = staged()
    slime = place(run, SLIME, -300)
    play(attempt, 1)
    assert 35 < cells_between(slime, run.player) < 95


def test_the_horde_is_bounded():
    attempt, run = staged(growth={"budget": 5000})
    play(attempt, 1)
    assert len(run.world.monsters) == MOST_ENEMIES
