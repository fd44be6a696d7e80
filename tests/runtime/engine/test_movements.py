"""The nine movements, as a player would see them. Monsters here walk 0.125 cells a tick."""

import math
import random
from itertools import combinations, pairwise

import pytest

from runtime.levels.vocabulary import Movement
from tests.rooms import EAST, engage, make_room, monster, open_map, place, plain_rules, run

STEP = 0.125
SHIP = (10.5, 5.5)
OPEN = open_map(spawn=(10, 5))
DOOR = open_map(spawn=(8, 2), walls=[(10, y) for y in range(11) if y != 5])
PILLARS = [(x, y) for x in range(2, 20, 3) for y in range(1, 11, 3)]
PLACES = {
    "open": (OPEN, (16, 5)),
    "corridor": (["S..................E"], (9, 0)),
    "wall": (open_map(spawn=(10, 0)), (12, 1)),
    "corner": (open_map(spawn=(17, 8)), (18, 9)),
    "pillars": (open_map(spawn=(10, 5), walls=PILLARS), (15, 9)),
    "door": (DOOR, (15, 9)),
}
MAZE = [
    "S#.......#...",
    ".#.#####.#.#.",
    ".#.#...#...#.",
    ".#.#.#.#####.",
    "...#.#.......",
    "####.########",
    ".....#...#...",
    ".#####.#.#.#.",
    ".......#...#.",
]


def traces(movement, ticks, map=OPEN, at=(16, 5), count=1, controls=0, rules=None, **stats):
    foe = monster(movement=movement, **{"propulsion": 2.5, **stats})
    session = engage(make_room(map, {"foe": foe}, [[("foe", *at)] * count]), rules)
    frames = [[place(m) for m in session.world.monsters]]
    for _ in range(ticks):
        run(session, 1, controls)
        frames.append([place(m) for m in session.world.monsters])
    return list(zip(*frames, strict=True))


def trace(*args, **keys):
    return traces(*args, **keys)[0]


def near(x, y):
    return pytest.approx((x, y), abs=0.001)


def strides(path):
    return [math.dist(a, b) for a, b in pairwise(path)]


def reversals(path):
    steps = [complex(*b) - complex(*a) for a, b in pairwise(path) if math.dist(a, b) > 0.01]
    return sum((b / a).real < -0.3 * abs(b / a) for a, b in pairwise(steps))


def test_still_stays_put_even_in_a_crowd():
    assert {spot for path in traces("still", 40, count=3) for spot in path} == {(16.5, 5.5)}


def test_horizontal_patrols_its_row():
    path = trace("horizontal", 200)
    # 3.2 cells to the east wall take 26 ticks, and 19.4 to the west wall 156 more.
    assert (path[26], path[182], path[190]) == (near(19.7, 5.5), near(0.3, 5.5), near(1.3, 5.5))
    assert {y for _, y in path} == {5.5}


def test_vertical_patrols_its_column():
    path = trace("vertical", 130)
    # 5.2 cells down take 42 ticks, and 10.4 up 84 more.
    assert (path[42], path[126]) == (near(16.5, 10.7), near(16.5, 0.3))
    assert {x for x, _ in path} == {16.5}


def test_straight_turns_right_at_each_wall():
    path = trace("straight", 76)
    assert (path[26], path[68], path[76]) == (near(19.7, 5.5), near(19.7, 10.7), near(18.7, 10.7))


def test_advance_closes_to_85_percent_of_its_range():
    path = trace("advance", 60, range=4)
    assert (path[8], path[60]) == (near(15.5, 5.5), near(10.5 + 3.4, 5.5))


@pytest.mark.parametrize("propulsion", [2.5, 18])
@pytest.mark.parametrize(("reach", "gap"), [(5, 0.9), (0.8, 0.68)])
def test_adjacent_presses_into_the_next_cell_and_always_into_range(reach, gap, propulsion):
    assert trace("adjacent", 60, range=reach, propulsion=propulsion)[-1] == near(10.5 + gap, 5.5)


def test_retreat_backs_off_to_90_percent_of_its_range_and_never_approaches():
    assert trace("retreat", 60, at=(12, 5))[-1] == near(10.5 + 4.5, 5.5)
    assert trace("retreat", 60, at=(18, 5))[-1] == (18.5, 5.5)


def test_retreat_runs_along_a_wall_at_full_speed():
    path = trace("retreat", 20, open_map(spawn=(18, 3)), (19, 4), range=9)
    assert path[20][0] == pytest.approx(19.7, abs=0.001)
    assert path[20][1] - path[12][1] == pytest.approx(8 * STEP, abs=0.001)


@pytest.mark.parametrize(("movement", "at"), [("advance", (6, 5)), ("retreat", (15, 5))])
def test_keeping_pace_with_a_slower_ship_is_smooth(movement, at):
    rules = plain_rules(ship={"stats": {"propulsion": 1}})
    path = trace(movement, 60, at=at, controls=EAST, rules=rules)
    assert strides(path[20:]) == pytest.approx([0.05] * 40, abs=0.001)


def test_constant_circles_at_60_percent_of_its_range():
    path = trace("constant", 260)[100:]
    assert all(math.dist(spot, SHIP) == pytest.approx(3, abs=0.1) for spot in path)
    # A lap is 2 * pi * 3 / 0.125 = 151 ticks.
    assert len({(x > SHIP[0], y > SHIP[1]) for x, y in path}) == 4
    assert math.dist(path[0], path[151]) < 0.3


@pytest.mark.parametrize("where", PLACES)
@pytest.mark.parametrize("movement", ["constant", "random"])
def test_restless_movements_neither_stop_nor_tremble(movement, where):
    path = trace(movement, 300, *PLACES[where])
    assert 0 < min(strides(path)) <= max(strides(path)) < STEP + 0.001
    assert sum(strides(path)) > 0.9 * 300 * STEP
    assert reversals(path) <= 30  # At most one in half a second.


@pytest.mark.parametrize("propulsion", [0.5, 2.5, 18])
@pytest.mark.parametrize("map", [["S#.#"], ["S#..#"], ["..S.."], MAZE])
def test_constant_never_stops_however_cramped(map, propulsion):
    at = (2, 0)
    assert min(strides(trace("constant", 200, map, at, propulsion=propulsion))) > 0


def test_constant_comes_through_a_door_before_it_circles():
    for path in traces("constant", 200, DOOR, (15, 9), count=8):
        assert any(x < 9 for x, _ in path)
        assert min(math.dist(a, b) for a, b in zip(path, path[3:], strict=False)) > 0.01


def test_random_wanders_whatever_the_ship_does():
    path = trace("random", 600)
    assert path == trace("random", 600, controls=EAST)
    assert len({(int(x), int(y)) for x, y in path}) > 25


def test_all_nine_look_different():
    paths = {m: trace(m, 300, at=(13, 5), range=8) for m in Movement}
    paths_from_afar = {m: trace(m, 300, at=(18, 8), range=4) for m in Movement}
    for a, b in combinations(Movement, 2):
        gaps = [max(map(math.dist, each[a], each[b])) for each in (paths, paths_from_afar)]
        assert max(gaps) > 2, (a, b)


@pytest.mark.parametrize("where", PLACES)
@pytest.mark.parametrize("movement", ["advance", "adjacent", "retreat"])
def test_a_crowd_settles_without_trembling(movement, where):
    paths = traces(movement, 300, *PLACES[where], count=6)
    assert max(reversals(path[200:]) for path in paths) <= 2


def test_a_pack_surrounds_its_target():
    spots = [path[-1] for path in traces("adjacent", 300, count=6)]
    assert all(math.dist(spot, SHIP) == pytest.approx(0.9, abs=0.1) for spot in spots)
    assert min(math.dist(a, b) for a, b in combinations(spots, 2)) > 0.5


@pytest.mark.parametrize("propulsion", [2.5, 7, 18])
def test_a_chaser_solves_a_maze_without_delay(propulsion):
    # From (12, 8), the corridors run 2+2+2+2+2+2+2+6+2+4+4+2+2+6+4+2+2+2+6+4+2+4 = 66 cells.
    path = trace("adjacent", int(66 / propulsion * 20 * 1.1), MAZE, (12, 8), propulsion=propulsion)
    assert math.dist(path[-1], (0.5, 0.5)) == pytest.approx(0.9, abs=0.01)


def test_a_whole_pack_gets_through_a_door_one_cell_wide():
    for path in traces("adjacent", 200, DOOR, (15, 9), count=12):
        assert math.dist(path[-1], (8.5, 2.5)) < 1.5


def test_no_corner_holds_a_chaser_in_scattered_walls():
    for seed in range(60):
        # A staircase from corner to corner is kept open, so 11 + 8 steps always suffice.
        rng = random.Random(seed)
        way = [(0, 0)]
        for dx, dy in rng.sample([(1, 0)] * 11 + [(0, 1)] * 8, 19):
            way.append((way[-1][0] + dx, way[-1][1] + dy))
        walls = {(rng.randrange(12), rng.randrange(9)) for _ in range(40)} - set(way)
        map = open_map(12, 9, (0, 0), walls=walls)
        speed = rng.choice([1, 3, 7, 18])
        path = trace("adjacent", 19 * 22 // speed + 4, map, (11, 8), propulsion=speed)
        assert math.dist(path[-1], (0.5, 0.5)) < 1, seed


def test_a_walled_in_chaser_waits():
    assert set(trace("advance", 40, ["S#..."], (3, 0))) == {(3.5, 0.5)}
