"""Sight, bodies and paths, in rooms and in an endless world."""

import math
import random
from fractions import Fraction
from itertools import pairwise, product

import numpy as np
import pytest
from scipy.sparse.csgraph import shortest_path

from runtime.engine.entities import Unit
from runtime.engine.events import EventKind as Kind
from runtime.engine.numbers.rng import stream
from runtime.engine.numbers.units import CELL, centre_of
from runtime.engine.session import advance_world
from runtime.engine.space import navigation
from runtime.engine.space.motion import BODY, has_lane, skirt, walk
from runtime.engine.space.navigation import Navigator
from runtime.engine.space.terrain import BoundedTerrain, Region, Terrain
from runtime.engine.tick.monsters import add_monster
from runtime.engine.tick.players import add_player
from runtime.engine.world import World
from tests.rooms import FIRE, WEST, duel, place, start

SIDE = 7
CELLS = list(product(range(SIDE), repeat=2))


def scattered(rng, share=0.2):
    """A room's terrain, and its walls with those around it."""
    walls = {cell for cell in CELLS if rng.random() < share}
    terrain = BoundedTerrain(SIDE, SIDE, bytes((x, y) in walls for y, x in CELLS))
    return terrain, walls | (set(product(range(-1, SIDE + 1), repeat=2)) - set(CELLS))


def touches(a, b, cell, margin=0):
    """Whether a segment meets a closed square, by clipping it in exact fractions."""
    enter, leave = Fraction(0), Fraction(1)
    for start_, end, index in zip(a, b, cell, strict=True):
        low, high = index * CELL - margin, (index + 1) * CELL + margin
        if max(start_, end) < low or min(start_, end) > high:
            return False
        if start_ != end:
            times = sorted(Fraction(edge - start_, end - start_) for edge in (low, high))
            enter, leave = max(enter, times[0]), min(leave, times[1])
    return enter <= leave


def point(rng, offsets):
    return tuple(rng.randrange(SIDE) * CELL + rng.choice(offsets) for _ in "xy")


# Lines between cells' centres often pass exactly through corners.
@pytest.mark.parametrize("offsets", [[CELL // 2], [1, CELL // 4, CELL - 1], range(1, CELL)])
def test_sight_agrees_with_exact_geometry(offsets):
    rng = random.Random(1)
    answers = []
    for _ in range(20):
        terrain, walls = scattered(rng)
        for _ in range(40):
            a, b = point(rng, offsets), point(rng, offsets)
            answers.append(not any(touches(a, b, wall) for wall in walls))
            assert terrain.sees(*a, *b) == terrain.sees(*b, *a) == answers[-1], (a, b)
    assert 100 < sum(answers) < 700


def test_sight_is_symmetric_on_the_edges_of_cells_too():
    rng = random.Random(2)
    for _ in range(50):
        terrain, _ = scattered(rng)
        for _ in range(100):
            a, b = point(rng, [0, 0, CELL // 2]), point(rng, [0, 0, CELL // 2])
            assert terrain.sees(*a, *b) == terrain.sees(*b, *a), (a, b)


def test_a_line_is_open_up_to_the_first_wall():
    terrain = BoundedTerrain(5, 1, bytes([0, 0, 0, 1, 0]))
    assert terrain.open_length(CELL // 2, CELL // 2, 0, 4 * CELL) == 2.5 * CELL
    assert terrain.open_length(CELL // 2, CELL // 2, 0, 2 * CELL) == 2 * CELL
    assert terrain.open_length(CELL // 2, CELL // 2, 512, 4 * CELL) == 0.5 * CELL


def test_a_lane_is_clear_when_the_whole_body_misses_every_wall():
    rng = random.Random(3)
    answers = []
    for _ in range(30):
        terrain, walls = scattered(rng, 0.12)
        for _ in range(30):
            offsets = rng.choice([[CELL // 2], range(CELL)])
            a, b = point(rng, offsets), point(rng, offsets)
            if not any(touches(a, a, wall, BODY) for wall in walls):
                answers.append(not any(touches(a, b, wall, BODY) for wall in walls))
                assert has_lane(terrain, *a, *b) == answers[-1], (a, b)
    assert 50 < sum(answers) < len(answers) - 50


def test_a_body_never_enters_a_wall_nor_outruns_its_step():
    rng = random.Random(4)
    spec = start(duel()).world.specs[0]
    for _ in range(60):
        terrain, walls = scattered(rng, 0.3)
        unit = Unit(1, spec, *map(centre_of, rng.choice(sorted(set(CELLS) - walls))))
        for _ in range(200):
            before, step = (unit.x, unit.y), rng.randrange(CELL * 19 // 20)
            angle = rng.choice([rng.randrange(1024), rng.randrange(8) * 128])
            rng.choice([walk, skirt])(terrain, unit, angle, step)
            for dx, dy in product((-BODY, BODY), repeat=2):
                assert ((unit.x + dx) // CELL, (unit.y + dy) // CELL) not in walls
            assert math.dist(before, (unit.x, unit.y)) <= step + 2


def test_paths_are_as_short_as_scipy_finds():
    rng = random.Random(5)
    for _ in range(10):
        terrain, walls = scattered(rng, 0.3)
        floor = sorted(set(CELLS) - walls)
        graph = np.array([[math.dist(a, b) == 1 for b in floor] for a in floor])
        field = Navigator(terrain).field_to(*floor[0])
        found = [field.steps_from(*cell) for cell in floor]
        expected = shortest_path(graph, indices=0, unweighted=True)
        assert [n if n >= 0 else math.inf for n in found] == list(expected)


def test_the_path_cache_forgets_its_oldest_fields_but_keeps_a_lasting_one():
    navigator = navigation.Navigator(BoundedTerrain(512, 512, bytes(512 * 512)))
    oldest, lasting = navigator.field_to(0, 0), navigator.lasting_field_to(0, 1)
    for x in range(1, 30):
        navigator.field_to(x, 0)
        assert navigator.lasting_field_to(0, 1) is lasting
    assert navigator.field_to(0, 0) is not oldest


class Fences(Terrain):
    """Endless: a wall on every tenth column, with a gap on every eighth row."""

    def is_wall(self, cell_x, cell_y):
        return cell_x % 10 == 0 and cell_y % 8 != 0

    def region_around(self, cell_x, cell_y):
        return Region(self, cell_x - 16, cell_y - 16, 33, 33)


def endless_fight(x, y):
    """A ship and a chaser on either side of a fence. Gives their places from (x, y), by tick."""
    stage = start(duel(movement="adjacent", propulsion=5, weapons=[{"type": "cannon"}])).stage
    world = World(Navigator(Fences()), stage.rules, stage.specs, stream(0, "world"))
    ship = add_player(world, stage.specs[0], centre_of(x - 3), centre_of(y + 3), 0)
    foe = add_monster(world, stage.specs[1], centre_of(x + 3), centre_of(y + 3))
    frames, deaths = [], []
    for controls in [WEST] * 4 + [0] * 80 + [FIRE | (896 << 8)] * 40:
        advance_world(world, [controls])
        frames.append([(place(u)[0] - x, place(u)[1] - y, u.life) for u in (ship, foe)])
        deaths += [e.unit for e in world.events if e.kind is Kind.DEATH]
    assert deaths == [foe.id]
    return frames


@pytest.mark.parametrize("origin", [(0, 0), (-40, -40), (-(10**6), 8 * 10**5), (130, -128)])
def test_an_endless_world_plays_alike_everywhere(origin):
    frames = endless_fight(*origin)
    assert frames == endless_fight(40, 40)
    ship, foe = frames[80]
    assert ship[:2] == (-3.5, 3.5)
    assert ship[2] < 100_000
    assert math.dist(ship[:2], foe[:2]) == pytest.approx(0.9, abs=0.01)
    crossing = next(b[1] for a, b in pairwise(frames) if b[1][0] < 0.5)
    assert 0 < crossing[1] < 1  # Through the gap.
