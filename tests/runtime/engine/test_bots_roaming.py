"""Bots find their way: in mazes, huge rooms, broken rooms and generated ones."""

import random

import pytest

from runtime.engine.bots import Skill, make_bot
from runtime.engine.numbers.units import CELL
from runtime.levels.monster import ShieldType, WeaponType
from runtime.levels.vocabulary import Movement, Outcome
from runtime.modes.dungeon.attempt import Attempt, play
from tests.rooms import duel, make_room, monster, open_map, pinned_rules

every_fighter = pytest.mark.parametrize("skill", [Skill.NOVICE, Skill.REGULAR, Skill.EXPERT])


def outcome_of(room, skill, seed=0, seconds=480, **rules):
    ruleset = pinned_rules(test={"time_limit": seconds}, **rules)
    return play(room, skill, seed=seed, ruleset=ruleset).outcome


def maze(seed, side):
    """Corridors one cell wide, with one way between any two of the even cells."""
    rng = random.Random(seed)
    floor, trail = {(0, 0)}, [(0, 0)]
    while trail:
        x, y = trail[-1]
        ahead = [(x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2)]
        ahead = [c for c in ahead if c not in floor and min(c) >= 0 and max(c) < side]
        if ahead:
            trail.append(rng.choice(ahead))
            floor |= {trail[-1], ((x + trail[-1][0]) // 2, (y + trail[-1][1]) // 2)}
        else:
            trail.pop()
    walls = {(x, y) for x in range(side) for y in range(side)} - floor
    return open_map(side, side, (0, 0), (side - 1, side - 1), walls)


def easy_room(seed):
    """A few weak monsters of any kind, among scattered walls that never seal a cell off."""
    rng = random.Random(seed)
    width, height = rng.randint(12, 26), rng.randint(9, 16)
    walls = set()
    for x in range(2, width - 3, 4):
        for y in range(1, height - 3, 4):
            size = rng.choice([(0, 0), (1, 1), (2, 2), (1, 3), (3, 1), (3, 3)])
            walls |= {(x + i, y + j) for i in range(size[0]) for j in range(size[1])}
    floor = [(x, y) for x in range(4, width) for y in range(height) if (x, y) not in walls]
    types = {
        name: monster(
            movement=rng.choice(list(Movement)),
            attack=rng.randint(1, 4),
            life=rng.randint(10, 50),
            propulsion=rng.randint(1, 5),
            range=rng.randint(3, 9),
            weapons=[{"type": rng.choice(list(WeaponType)), "cooldown": 2}],
            shields=[{"type": rng.choice(list(ShieldType))}] * rng.randint(0, 1),
            **rng.choice([{}, {}, {"poison": {}}, {"global_attack": {}}]),
        )
        for name in "abc"
    }
    groups = [[(rng.choice("abc"), *cell) for cell in rng.sample(floor, 2)] for _ in range(2)]
    return make_room(open_map(width, height, (0, 0), rng.choice(floor), walls), types, groups)


def test_the_expert_clears_generated_easy_rooms():
    outcomes = [outcome_of(easy_room(seed), Skill.EXPERT, seed) for seed in range(40)]
    assert outcomes.count(Outcome.CLEARED) >= 38


@every_fighter
@pytest.mark.parametrize("movement", ["still", "retreat", "random"])
def test_it_hunts_through_a_maze(skill, movement):
    foes = [("foe", 14, 0), ("foe", 0, 14), ("foe", 8, 8)]
    room = make_room(maze(len(movement), 15), {"foe": monster(movement=movement)}, [foes])
    assert outcome_of(room, skill, seconds=180) is Outcome.CLEARED


@pytest.mark.parametrize("propulsion", [1.5, 9, 18])
def test_it_takes_doorways_at_any_speed(propulsion):
    room = duel((8, 0), maze(1, 9))
    ship = {"stats": {"propulsion": propulsion}}
    assert outcome_of(room, Skill.NOVICE, seconds=120, ship=ship) is Outcome.CLEARED


@every_fighter
def test_it_corners_a_faster_monster_that_flees(skill):
    room = duel((12, 5), open_map(40, 20), movement="retreat", propulsion=9, range=14)
    assert outcome_of(room, skill, seconds=90) is Outcome.CLEARED


@every_fighter
def test_it_waits_for_a_patrol_that_it_cannot_catch(skill):
    block = [(x, y) for x in range(1, 23) for y in range(1, 23)]
    ring = open_map(24, 24, (0, 23), (0, 8), block)
    room = duel((12, 0), ring, movement="straight", propulsion=5.2)
    assert outcome_of(room, skill, seconds=120) is Outcome.CLEARED


@every_fighter
@pytest.mark.parametrize("propulsion", [6, 9])
def test_it_does_not_dither_between_two_ways_to_a_patrol(skill, propulsion):
    rows = ["...S...", ".#.#.##", ".#...#E", "...###.", "......."]
    room = duel((3, 2), rows, movement="horizontal", propulsion=propulsion)
    assert outcome_of(room, skill, seconds=15) is Outcome.CLEARED


def test_it_wades_through_a_pool_that_never_dries():
    corner = [(x, y) for x in range(8) for y in range(1, 3)]
    poison = {"every": 1, "radius": 4, "power": 1}
    room = duel((8, 0), open_map(9, 4, (0, 3), (1, 3), corner), attack=1, poison=poison)
    assert outcome_of(room, Skill.REGULAR, seconds=120) is Outcome.CLEARED


def test_it_crosses_the_largest_room():
    room = duel((500, 400), open_map(512, 512, (2, 2), (511, 511)), movement="vertical")
    assert outcome_of(room, Skill.REGULAR) is Outcome.CLEARED


@every_fighter
@pytest.mark.parametrize(
    "room",
    [
        duel(map=["." * 9] * 5 + ["..S......"]),
        duel(map=open_map(walls=[(0, 1), (1, 0)])),
        duel(map=open_map(walls=[(6, 5)]), movement="advance", global_attack={"every": 1}),
        duel(at=(40, 3), poison={"every": 1}, bonuses=[("shield", 25, 5)]),
        duel(at=(2, 0), map=["S#."], global_attack={"every": 1, "warning": 0}),
    ],
    ids=["no exit", "sealed exit", "monster in a wall", "outside the map", "sealed spawn"],
)
def test_a_broken_room_runs_out_of_time(skill, room):
    assert outcome_of(room, skill, seconds=10) is Outcome.TIMEOUT


def test_a_party_does_not_fly_as_one_ship():
    room = make_room(
        open_map(40, 9, spawn=(1, 4), exit=(38, 1)), {"foe": monster(life=9999)}, [[("foe", 37, 4)]]
    )
    rules = pinned_rules()
    attempt = Attempt(room, rules, ships=[rules.ship] * 3)
    bots = [make_bot(Skill.REGULAR, 0, seat) for seat in range(3)]
    for _ in range(80):
        attempt.step([bot.act(attempt.session) for bot in bots])
    assert len({(ship.x // CELL, ship.y // CELL) for ship in attempt.session.world.players}) == 3
