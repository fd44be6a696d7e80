"""The dodge solver, against sums done by hand and against the engine.

The test ship walks a quarter of a cell a tick, and reacts in 10 ticks.
"""

import random
from itertools import product

import numpy as np
import pytest

from runtime.analysis.dodge.bosses import dodge_boss, reachable, threats_of
from runtime.analysis.dodge.ground import Ground
from runtime.analysis.dodge.marks import aim
from runtime.analysis.dodge.solver import Effort, solve
from runtime.analysis.dodge.threat import Runner
from runtime.engine.controls import heading_of
from runtime.engine.events import EventKind
from runtime.engine.numbers.units import CELL, centre_of
from runtime.engine.space.motion import walk
from runtime.engine.tick.bosses import marks_of
from runtime.engine.tick.hazards import covers
from runtime.formats.boss_yaml import load_boss
from runtime.levels.boss import Boss
from runtime.modes.boss.encounter import arena_room
from runtime.modes.dungeon.boss_specs import attack_spec
from sample_levels import boss_paths
from tests.rooms import engage

SHAPES = ["circle", "ring", "cone", "line", "cross"]


def boss_with(*attacks, rows=None, radius=10, every=30):
    arena = {"map": rows} if rows else {"radius": radius}
    return Boss.model_validate({"arena": arena, "phases": [{"every": every, "attacks": attacks}]})


def solved(*attacks, **keys):
    return dodge_boss(boss_with(*attacks, **keys))[0].dodge


def test_the_angels_sweep_is_unfair_at_a_walk_and_fair_at_a_sprint():
    angel = load_boss(boss_paths()[0].with_name("angel_of_death.boss.yaml"))
    # 9 cells take 41.7 ticks at a walk and 32.07 at a sprint. 317 cells lie within 10 (Gauss).
    for speed, expected in ((4.317, (2.6, 317)), (5.612, (2.15, 0))):
        sweep, pillars = (each.dodge for each in dodge_boss(angel, speed=speed))
        assert (sweep.fair_warning, len(sweep.unfair_cells), sweep.cell_count) == (*expected, 317)
        assert pillars.is_fair


@pytest.mark.parametrize(
    ("attack", "ticks"),
    [
        ({"shape": {"radius": 3.1}}, 13),
        ({"shape": {"radius": 2.9}}, 12),
        ({"shape": {"type": "cross", "length": 5, "width": 2}}, 6),  # 1 / 0.177, diagonally.
        # From the middle of a band from 2 to 5.9, at 4: just over 7 steps to the outside.
        ({"shape": {"type": "ring", "inner": 2, "radius": 5.9}, "aim": "boss"}, 8),
    ],
)
def test_in_the_open(attack, ticks):
    dodge = solved({**attack, "when": {"within": 4}})
    assert (dodge.fair_ticks, dodge.needed[11, 15]) == (10 + ticks, 10 + ticks)
    assert dodge.spare[11, 15] == pytest.approx((40 - 10 - ticks) / 20)
    assert np.isnan(dodge.spare[11, 16])


def test_the_edge_hits():
    dodge = solved({"shape": {"radius": 3}, "warning": 1.1}, rows=["S.......B"])
    assert (dodge.fair_ticks, len(dodge.unfair_cells)) == (10 + 13, 9)


def test_a_rings_hole_is_a_way_out_and_a_player_in_it_stays():
    ring = {"shape": {"type": "ring", "inner": 2, "radius": 20}}
    dodge = solved({**ring, "aim": "boss"}, rows=["B.......S"])
    assert dodge.needed[0].tolist() == [0, 0, 11, 15, 19, 23, 27, 31, 35]
    assert solved(ring).fair_warning == 0


def test_the_way_round_a_wall():
    rows = ["B....", "####.", "####.", "####S"]
    dodge = solved({"shape": {"radius": 4.6}, "aim": "boss"}, rows=rows)
    # The body can get 4.2 cells east of the boss, and must then go 1.88 south. Cutting the
    # corner by 0.6 each way, that is 5.73 cells, or 22.9 steps.
    assert dodge.needed[0, 0] == 10 + 23


def test_with_no_escape_there_is_no_fair_warning():
    dodge = solved({"shape": {"radius": 3}}, rows=["S...B"])
    assert (dodge.fair_warning, dodge.unfair_cells) == (None, [(2, 0)])
    assert dodge.route((2, 0)) is None


def test_cells_that_cannot_be_reached_do_not_count():
    assert solved({"shape": {"radius": 1}}, rows=["S...B#."]).cell_count == 5


def test_a_runner_is_carried_into_a_predicted_mark():
    # The mark is 0.5 s ahead, so the runner reacts at its very centre; or, with no lead, outside.
    attack = {"aim": "predicted", "shape": {"radius": 2.1}, "when": {"within": 2}}
    for lead in (0.5, 1):
        assert solved({**attack, "lead": [lead]}).fair_ticks == 10 + 9
    # Between marks 2 cells behind and 2 ahead, both of radius 3.1, only sideways is short.
    dodge = solved({**attack, "lead": [0.1, 0.9], "shape": {"radius": 3.1}})
    assert dodge.fair_ticks == 10 + 13


def test_a_stagger_lets_the_player_step_where_it_has_already_struck():
    halves = {"aim": "fixed", "points": [[-2, 0], [2, 0]], "shape": {"radius": 2.6}}
    rows = ["S...B...."]
    assert solved(halves, rows=rows).fair_warning is None
    dodge = solved({**halves, "stagger": 1}, rows=rows)
    # From x = 0.5 to beyond 5.1 is 19 steps.
    assert (dodge.is_fair, dodge.fair_ticks) == (True, 10 + 19)


def test_overlapping_warnings_can_trap_a_player_who_would_escape_each_alone():
    west, east = (
        {"aim": "fixed", "points": [[x, 0]], "shape": {"radius": 4.6}, "warning": w}
        for x, w in ((-4, 2), (4, 1))
    )
    rows = ["S...B...."]
    assert solved(west, east, rows=rows).is_fair
    assert len(solved(west, east, rows=rows, every=1).unfair_cells) == 9


def random_rows(dice, side=11):
    cells = [["#" if dice.random() < 0.16 else "." for _ in range(side)] for _ in range(side)]
    cells[5][5], cells[5][6] = "B", "S"
    return ["".join(row) for row in cells]


def random_attack(dice, seed):
    return {
        "shape": {
            "type": SHAPES[seed % 5],
            "radius": dice.uniform(2.2, 5),
            "inner": dice.uniform(0.5, 2),
            "angle": dice.uniform(40, 300),
            "length": dice.uniform(3, 8),
            "width": dice.uniform(1, 4),
            "rotation": dice.choice([0, dice.uniform(-90, 90)]),
        },
        "aim": ["player", "boss", "predicted", "fixed"][seed % 4],
        "lead": [0.3, 0.8],
        "points": [[dice.randint(-3, 3), dice.randint(-3, 3)] for _ in range(2)],
        "cover": dice.random() < 0.4,
        "warning": dice.uniform(0.6, 1.2),
    }


@pytest.mark.parametrize("seed", range(20))
def test_walking_aiming_and_hitting_are_the_engines(seed):
    dice = random.Random(seed)
    boss = boss_with(random_attack(dice, seed), rows=random_rows(dice))
    world = engage(room := arena_room(boss)).world
    [player], [monster], terrain = world.players, world.monsters, world.terrain
    ground = Ground(room.wall_mask(), dice.choice([CELL // 4, 14146, CELL * 9 // 10]))
    trail = []
    for tick in range(400):
        direction = dice.randint(1, 8) if tick % 4 == 0 else trail[-1][2]
        x, y = player.x, player.y
        walk(terrain, player, heading_of(direction), ground.step)
        trail.append((x, y, direction, player.x, player.y))
    x, y, direction, to_x, to_y = np.array(trail).T
    assert np.array_equal(ground.walk(x, y, direction), (to_x, to_y))

    spec = attack_spec(boss.phases[0].attacks[0])
    player.vx, player.vy = 9000, -4000
    target = (np.array([value]) for value in (player.x, player.y, player.vx, player.vy))
    marks = aim(spec, 0, (monster.x, monster.y), *target)
    grid = np.array(list(product(map(centre_of, range(11)), repeat=2))).T
    x, y = np.concatenate([(x, y), grid], axis=1)
    for mark, hazard in zip(marks, marks_of(spec, 0, monster, player), strict=True):
        hits = [
            covers(terrain, hazard, *point) for point in zip(x.tolist(), y.tolist(), strict=True)
        ]
        assert mark.covers(ground, np.zeros_like(x), x, y).tolist() == hits


def is_hit(session, start, ground, cell, heading, inputs, ticks):
    """Has the player reach a cell's centre just as the boss attacks, then holds the inputs."""
    session.restore(start)
    [player], [boss] = session.world.players, session.world.monsters
    player.x = centre_of(cell[0]) - int(ground.dx[heading])
    player.y = centre_of(cell[1]) - int(ground.dy[heading])
    boss.fight.ready = session.world.tick + 1
    for held in [heading, *inputs, *[0] * ticks][: ticks + 1]:
        session.step([held])
        if any(event.kind is EventKind.HIT for event in session.world.events):
            return True
    return False


def test_the_route_is_hit_exactly_where_the_solver_says_unfair():
    verdicts = []
    for seed in range(24):
        dice = random.Random(seed)
        attack, every, ticks = random_attack(dice, seed), 30, 45
        if seed >= 15:
            attack |= dice.choice([{"stagger": 0.4}, {"repeat": 3, "interval": 0.3, "turn": 40}])
        boss = boss_with(attack, rows=random_rows(dice), every=every)
        if seed >= 21:
            attack |= {"stagger": 0, "repeat": 1, "warning": 1.2}
            boss, ticks = boss_with(attack, rows=boss.arena.map, every=0.8), 24 + 16
        room = arena_room(boss)
        [(_, threat)] = threats_of(boss, (5, 5))
        dodge = solve(room.wall_mask(), reachable(room), threat, Runner(5, 0.5), Effort(50_000, 0))
        session = engage(room)
        start = session.snapshot()
        unfair, fair = ([c for c in dodge.ways if dodge.unfair[c[::-1]] == v] for v in (1, 0))
        tightest = sorted(fair, key=lambda cell: dodge.spare[cell[::-1]])[:4]
        for cell in (
            tightest + dice.sample(fair, min(3, len(fair))) + unfair[:: len(unfair) // 4 + 1]
        ):
            route = dodge.route(cell)
            hit = is_hit(session, start, dodge.ground, cell, route.heading, route.inputs, ticks)
            assert hit == (cell in unfair), (seed, cell)
            verdicts.append(hit)
    assert min(verdicts.count(True), verdicts.count(False)) > 20


@pytest.mark.parametrize("seed", range(5))
def test_the_fair_warning_is_fair_and_a_tick_less_is_not(seed):
    dice = random.Random(seed)
    attack = {**random_attack(dice, seed), "cover": False}
    fair = solved(attack, radius=7).fair_warning
    assert solved({**attack, "warning": fair}, radius=7).is_fair
    assert fair == 0 or not solved({**attack, "warning": fair - 0.05}, radius=7).is_fair
