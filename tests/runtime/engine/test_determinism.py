"""Properties of any run: it replays, restores and seeks to the very same state."""

import random
from itertools import product

import pytest

from runtime.engine.controls import LARGEST_INPUT
from runtime.engine.entities import Hazard, Monster, Pickup, Player, Shot
from runtime.engine.numbers.units import CELL
from runtime.engine.space.motion import BODY
from runtime.formats.replay_json import dump_replay, parse_replay
from runtime.levels.monster import ShieldType, WeaponType
from runtime.levels.vocabulary import AttackMode, BonusType, LifeRule, Movement
from runtime.modes.dungeon.attempt import Attempt, open_playback
from tests.rooms import make_room, monster, open_map, pinned_rules, start

RULES = pinned_rules(ship={"stats": {"life": 1000}})
TICKS = 260
ENTITIES = ("players", "monsters", "shots", "hazards", "pickups")
seeds = pytest.mark.parametrize("seed", range(10))


def random_monster(rng):
    def some(kinds):
        chosen = rng.sample(list(kinds), rng.randrange(3))
        return [{"type": k, "cooldown": rng.uniform(0.3, 3), "chance": 70} for k in chosen]

    return monster(
        life=rng.choice([1, 20, 60]),
        propulsion=rng.choice([1, 3, 6, 18]),
        range=rng.uniform(1, 9),
        **{stat: rng.randrange(60) for stat in ("dodge", "critical", "processor")},
        movement=rng.choice(list(Movement)),
        attack_mode=rng.choice(list(AttackMode)),
        life_rule=rng.choice(list(LifeRule)),
        weapons=some(WeaponType),
        shields=some(ShieldType),
        global_attack=rng.choice([None, {"every": 2, "warning": 1}]),
        poison=rng.choice([None, {"every": 2}, {"every": 1, "aim": "target"}]),
    )


def random_run(seed):
    """A room, an attempt at it by a party that mashes its keys, and their inputs."""
    rng = random.Random(seed)
    # One room is vast, where far monsters follow a trail.
    width, height = (120, 80) if seed == 0 else (11, 9)
    cells = [cell for cell in product(range(width), range(height)) if cell != (2, 5)]
    rng.shuffle(cells)
    walls, floor = cells[: len(cells) // 6], cells[len(cells) // 6 :]
    types = {name: random_monster(rng) for name in "abcd"}
    types["a"] |= {"movement": "adjacent", "children": {"type": "b", "every": 1.5}}
    groups = [[(name, *rng.choice(floor)) for name in names] for names in ("abcd", "dc")]
    bonuses = [(bonus, 2, rng.randrange(4, 7)) for bonus in BonusType]
    room = make_room(open_map(width, height, walls=walls), types, groups, bonuses)
    party = 1 + seed % 3
    held = [[rng.randint(0, LARGEST_INPUT) for _ in range(party)] for _ in range(TICKS)]
    attempt = Attempt(room, RULES, seed=seed, round=1 + seed % 4, ships=[RULES.ship] * party)
    return room, attempt, [held[tick // 7] for tick in range(TICKS)]


def everything(session):
    """Every attribute of the run, read without the help of `snapshot`."""

    def fields(thing, *left_out):
        return {
            k: repr(v) if type(v) is list else v
            for k, v in vars(thing).items()
            if k not in left_out
        }

    world = session.world
    unchanging = ("navigator", "terrain", "rules", "specs")
    return [
        fields(session, "world", "stage"),
        fields(world, *unchanging, *ENTITIES, "rng", "events", "crowd"),
        fields(world.rng),
        [fields(entity) for kind in ENTITIES for entity in getattr(world, kind)],
    ]


def events(session):
    return [dict(vars(event)) for event in session.world.events]


@seeds
def test_any_run_replays_and_seeks_to_the_same_states(seed):
    room, attempt, inputs = random_run(seed)
    states = [attempt.session.snapshot()]
    happenings = [None]
    for controls in inputs:
        attempt.step(controls)
        states.append(attempt.session.snapshot())
        happenings.append(events(attempt.session))

    playback = open_playback(room, parse_replay(dump_replay(attempt.replay())), RULES)
    for tick in [130, TICKS + 50, 100, 101, 200, 201, 99, 0, -5, 7, 7, 210]:
        playback.seek(tick)
        tick = max(0, min(tick, attempt.session.world.tick))
        assert playback.session.snapshot() == states[tick]
        assert tick == 0 or events(playback.session) == happenings[tick]
    assert playback.diverged_at is None


@seeds
def test_a_snapshot_at_any_tick_misses_nothing_and_continues_identically(seed):
    room, attempt, inputs = random_run(seed)
    session = attempt.session

    def fresh():
        return start(room, RULES, seed=-1, round=attempt.round, party=len(attempt.ships))

    warm = fresh()
    for tick, controls in enumerate(inputs):
        snapshot = session.snapshot()
        assert {type(n) for kind in snapshot for packed in kind for n in packed} == {int}
        twin = fresh() if tick % 40 == 30 else warm  # A fresh one has cold path caches.
        twin.restore(snapshot)
        assert everything(twin) == everything(session)
        session.step(controls)
        twin.step(controls)
        assert twin.snapshot() == session.snapshot()


@pytest.mark.parametrize("kind", [Player, Monster, Shot, Hazard, Pickup])
def test_every_number_of_an_entity_reaches_its_snapshot(kind):
    _, attempt, inputs = random_run(1)
    world = attempt.session.world
    for controls in inputs:
        attempt.step(controls)
        found = [e for name in ENTITIES for e in getattr(world, name) if type(e) is kind]
        if found:
            break
    entity = found[0]
    for name, value in vars(entity).items():
        if isinstance(value, int):
            before = entity.pack()
            setattr(entity, name, not value if type(value) is bool else value + 1)
            assert entity.pack() != before, name


@seeds
def test_no_ship_or_monster_ever_enters_a_wall(seed):
    room, attempt, inputs = random_run(seed)
    world = attempt.session.world
    for controls in inputs:
        attempt.step(controls)
        for unit, dx, dy in product(world.players + world.monsters, (-BODY, BODY), (-BODY, BODY)):
            assert not room.is_wall(((unit.x + dx) // CELL, (unit.y + dy) // CELL))
