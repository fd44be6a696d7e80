"""Rooms at the limits, and rooms with errors, still play."""

import math

import pytest

from runtime.engine.controls import SECONDARY
from runtime.engine.events import EventKind as Kind
from runtime.engine.replay import Practice
from runtime.engine.world import MOST_HAZARDS, MOST_SHOTS
from runtime.errors import InputError
from runtime.levels.monster import ShieldType, Stats, WeaponType
from runtime.levels.vocabulary import Movement, Outcome
from tests.rooms import (
    EAST,
    FIRE,
    duel,
    engage,
    make_room,
    monster,
    open_map,
    place,
    plain_rules,
    run,
    start,
    ticks_of,
)

SAFE = Practice(invulnerable=True)
HUGE = 10**9


def menagerie(cells, stat, timer):
    """One monster of each movement at each cell, with everything that a monster can carry."""
    types = {
        movement.value: monster(
            **{**dict.fromkeys(Stats.model_fields, stat), "life": max(stat, 0.001)},
            movement=movement,
            weapons=[{"type": weapon, "cooldown": timer} for weapon in WeaponType],
            shields=[{"type": shield, "cooldown": timer} for shield in ShieldType],
            global_attack={"every": timer, "warning": timer, "power": stat},
            poison={"every": timer, "radius": stat, "duration": timer, "power": stat},
            children={"type": "mite", "every": timer},
        )
        for movement in Movement
    }
    group = [(name, *cell) for name in types for cell in cells]
    map = open_map(walls=[(9, 5)])
    return make_room(map, {**types, "mite": monster(movement="adjacent")}, [group])


@pytest.mark.parametrize("round", [1, 1000])
@pytest.mark.parametrize(("stat", "timer"), [(0, 0), (0, HUGE), (HUGE, 0), (HUGE, HUGE)])
def test_extreme_stats_play_and_restore(stat, timer, round):
    room = menagerie([(6, 5)], stat, timer)
    session, twin = engage(room, round=round, practice=SAFE), start(room, round=round)
    run(session, 20, FIRE | SECONDARY)
    twin.restore(session.snapshot())
    assert (session.world.tick, twin.state_hash()) == (21, session.state_hash())
    assert all(0 < place(m)[0] < 20 and 0 < place(m)[1] < 11 for m in session.world.monsters)


def test_round_1000_is_exact_and_kills_at_once():
    session = engage(duel(attack=HUGE, life=HUGE, weapons=[{}]), round=1000)
    assert session.world.monsters[0].life == 10**12 * 6**999 // 5**999
    run(session, 5)
    assert (session.outcome, session.world.tick) == (Outcome.DIED, 2)


def test_a_flood_of_shots_and_pools_is_bounded():
    foe = monster(weapons=[{"type": "nova", "cooldown": 0}] * 16, poison={"every": 0})
    session = engage(make_room(None, {"foe": foe}, [[("foe", 6, 5)] * 200]), practice=SAFE)
    run(session, 6)
    assert (len(session.world.shots), len(session.world.hazards)) == (MOST_SHOTS, MOST_HAZARDS)


def test_5000_chasers_in_the_largest_room_share_one_long_search():
    foes = [("foe", 12 + n % 71 * 7, 12 + n // 71 * 7) for n in range(5000)]
    session = engage(make_room(open_map(512, 512), {"foe": monster(movement="advance")}, [foes]))
    run(session, 12, EAST)
    navigator = session.world.navigator
    far = session.world.monsters[-1]
    assert math.dist(place(far), (foes[-1][1] + 0.5, foes[-1][2] + 0.5)) == pytest.approx(1.2, 0.01)
    # The ship changed cell three times. The fields to its new cells stopped well short of `far`.
    depths = sorted(field._depth for field in navigator._fields.values())
    assert depths[-1] > 900 > 100 > depths[-2]


def test_a_far_chaser_in_a_vast_room_still_finds_a_ship_that_moved():
    map = open_map(120, 100, walls=[(60, y) for y in range(99)])
    session = engage(duel((119, 0), map, movement="adjacent", propulsion=18))
    run(session, 120, EAST)
    run(session, 200)  # About 158 + 122 steps, at 0.9 a tick.
    ship, foe = session.world.players[0], session.world.monsters[0]
    assert math.dist(place(ship), place(foe)) == pytest.approx(0.9, abs=0.01)


@pytest.mark.parametrize("cell", [(9, 5), (-1, 5), (20, 11), (HUGE, -HUGE)])
def test_monsters_in_walls_or_outside_the_map_stay_there_and_harm_nobody(cell):
    session = engage(menagerie([cell], 20, 0.5), plain_rules(test={"time_limit": 3}))
    log = run(session, 100, FIRE)
    assert (session.outcome, ticks_of(log, Kind.HIT)) == (Outcome.TIMEOUT, [])
    x, y = (21, -2) if cell[0] == HUGE else cell  # One far off is kept just off the 20x11 map.
    assert {place(m) for m in session.world.monsters} == {(x + 0.5, y + 0.5)}


def test_a_room_with_no_exit_runs_out_of_time():
    session = start(duel((2, 0), ["S.."], life=10), plain_rules(test={"time_limit": 2}))
    assert ticks_of(run(session, 100, FIRE), Kind.DEATH) == [2]
    assert (session.outcome, session.world.tick) == (Outcome.TIMEOUT, 40)


def test_of_many_spawns_the_first_counts_and_any_exit_will_do():
    session = start(make_room(["E.SE", "S..."], bonuses=[("haste", -HUGE, HUGE)]))
    run(session, 10, EAST)
    assert (session.outcome, session.world.tick) == (Outcome.CLEARED, 2)


def test_a_room_with_no_spawn_says_so():
    with pytest.raises(InputError, match="no spawn"):
        start(make_room(["..E"]))
