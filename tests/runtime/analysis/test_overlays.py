import random

import pytest

from runtime.analysis.danger import danger_map
from runtime.analysis.paths import patrol_paths, route_to_exit
from runtime.analysis.sight import Sightlines, coverage
from runtime.checks.survey import Reach
from runtime.engine.events import EventKind
from runtime.engine.numbers.units import CELL, length
from tests.rooms import amounts_of, duel, engage, make_room, monster, open_map, plain_rules, run

LASER = [{"type": "laser", "cooldown": 2}]


@pytest.mark.parametrize("density", [0.04, 0.15, 0.4])
def test_sight_is_the_engines_on_every_cell(density):
    dice, cells = random.Random(7), [(x, y) for x in range(23) for y in range(17)]
    for _ in range(15):
        room = make_room(open_map(23, 17, walls=[c for c in cells if dice.random() < density]))
        (x0, y0), reach = dice.choice(cells), dice.choice([0, 1.5, 5, 9.2, 40])
        (rows, columns), seen = Sightlines(room).seen_from((x0, y0), length(reach))
        found = {(x + columns.start, y + rows.start) for y, x in zip(*seen.nonzero(), strict=True)}
        near = [(x, y) for x, y in cells if (x - x0) ** 2 + (y - y0) ** 2 <= reach**2]
        engine = Reach(room)
        assert found == {cell for cell in near if engine.sees((x0, y0), cell)}


@pytest.mark.parametrize(("x", "is_noticed"), [(14, True), (15, False)])
def test_sight_ends_where_the_engines_monsters_stop_noticing(x, is_noticed):
    room = duel(at=(x, 5), range=1)
    covered = coverage(room, [("foe", (x, 5))])
    assert engage(room).world.monsters[0].sees_target == is_noticed
    assert ((2, 5) in covered.in_sight) == is_noticed
    assert set(covered.in_range) == {(x, 5), (x - 1, 5), (x + 1, 5), (x, 4), (x, 6)}


@pytest.mark.parametrize(
    ("movement", "corners"),
    [
        ("horizontal", ((6, 5), (8, 5), (0, 5), (8, 5))),
        ("vertical", ((6, 5), (6, 10), (6, 0), (6, 10))),
        ("straight", ((6, 5), (8, 5), (8, 10), (0, 10), (0, 0), (19, 0), (19, 10), (0, 10))),
    ],
)
def test_a_patrol_goes_where_it_is_traced(movement, corners):
    room = duel(map=open_map(walls=[(9, 5)]), movement=movement, propulsion=4)
    [path] = patrol_paths(room, 0, plain_rules())
    assert path.corners == corners
    session, visited = engage(room), []
    for _ in range(900):
        run(session, 1)
        visited += [(m.x // CELL, m.y // CELL) for m in session.world.monsters]
    assert set(visited[-400:]) == set(path.beat())


def test_a_walled_in_patrol_stays_put():
    walls = [(5, 5), (7, 5), (6, 4), (6, 6)]
    [path] = patrol_paths(duel(map=open_map(walls=walls), movement="straight"), 0, plain_rules())
    assert path.beat() == [(6, 5)]


def test_the_route_goes_round_walls_or_is_missing():
    route = route_to_exit(make_room(["S#E", ".#.", "..."]))
    assert (route.corners, route.length) == (((0, 0), (0, 2), (2, 2), (2, 0)), 6)
    assert route_to_exit(make_room(["S..", "...", "..E"])).corners == ((0, 0), (2, 2))
    assert route_to_exit(make_room(["S#", "#E"])) is None


def test_danger_adds_up_and_follows_range_cover_and_round():
    types = {"foe": monster(attack=10, range=4, weapons=LASER)}
    room = make_room(open_map(walls=[(6, 4)]), types, [[("foe", 6, 5), ("foe", 12, 5)]])
    danger = danger_map(room, 0, plain_rules(), 1)
    assert [danger[5, x] for x in (1, 2, 9, 16, 17)] == [0, 5, 10, 5, 0]
    assert danger[3, 6] == 0
    assert danger_map(room, 0, plain_rules(), 3)[5, 2] == pytest.approx(7.2)


def test_a_patrol_spreads_its_danger_along_its_beat():
    room = duel((1, 0), ["S...E"], movement="horizontal", attack=16, range=0.5, weapons=LASER)
    assert danger_map(room, 0, plain_rules(), 1).tolist() == [[1, 2, 2, 2, 1]]


@pytest.mark.parametrize(
    "keys",
    [
        {"weapons": [{"cooldown": 0.1, "chance": 60}], "precision": 70, "critical": 40},
        {"weapons": [{"type": "nova", "cooldown": 1}], "processor": 100},
        {"weapons": [{"type": "blast", "cooldown": 1}], "precision": 10},
        {"global_attack": {"every": 2, "warning": 1}, "range": 1},
        {"poison": {"every": 1, "aim": "target", "duration": 2}},
    ],
)
def test_danger_is_what_the_engine_deals_to_a_ship_that_stays(keys):
    room, rules = duel(**keys), plain_rules(ship={"stats": {"life": 10**6}})
    dealt = sum(amounts_of(run(engage(room, rules), 4000), EventKind.HIT))
    assert danger_map(room, 0, rules, 1)[5, 2] == pytest.approx(dealt / 200, rel=0.08)
