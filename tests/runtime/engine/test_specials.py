"""Global attacks, poison pools and children. Each first waits out its interval from tick 1."""

import pytest

from runtime.engine.controls import SHIELD
from runtime.engine.events import EventKind as Kind
from tests.rooms import (
    FIRE,
    SOUTH,
    amounts_of,
    duel,
    engage,
    make_room,
    monster,
    open_map,
    place,
    plain_rules,
    run,
    ticks_of,
)

STRIKE = {"every": 4, "warning": 1.5, "power": 3}
POOL = {"every": 5, "radius": 1.5, "duration": 2, "power": 2}


def test_a_global_attack_warns_then_hits_at_any_range_and_cannot_be_dodged():
    room = duel((59, 5), open_map(60), attack=5, range=0, precision=0, global_attack=STRIKE)
    log = run(engage(room, plain_rules(ship={"stats": {"dodge": 100}})), 200)
    assert ticks_of(log, Kind.TELEGRAPH) == [81, 161]  # Every 80 ticks.
    assert ticks_of(log, Kind.STRIKE) == ticks_of(log, Kind.HIT) == [111, 191]  # 30 later.
    assert amounts_of(log, Kind.HIT) == [15, 15]  # 5 * 3.


def test_cover_from_a_global_attack_counts_at_the_strike():
    room = duel((12, 5), open_map(walls=[(3, 7)]), global_attack=STRIKE)
    session = engage(room, party=2)
    run(session, 90)
    log = run(session, 8, [SOUTH, 0]) + run(session, 20)  # To (2, 7), behind the wall.
    assert ticks_of(log, Kind.STRIKE) == [111]
    assert [p.life for p in session.world.players] == [100_000, 88_000]  # 4 * 3.


def test_a_shield_soaks_a_global_attack():
    session = engage(duel(attack=15, global_attack=STRIKE))
    run(session, 100)
    assert amounts_of(run(session, 20, SHIELD), Kind.HIT) == [5]  # 15 * 3 - 40.


def test_killing_the_caster_calls_off_its_global_attack():
    session = engage(duel(life=10, global_attack=STRIKE))
    run(session, 85)
    assert len(session.world.hazards) == 1
    assert ticks_of(run(session, 60, FIRE), Kind.STRIKE) == []


@pytest.mark.parametrize(("at", "aim"), [((3, 5), "self"), ((6, 5), "target")])
def test_a_pool_warns_then_hurts_twice_a_second(at, aim):
    log = run(engage(duel(at, attack=3, poison={**POOL, "aim": aim})), 199)
    assert ticks_of(log, Kind.TELEGRAPH) == [101]
    assert ticks_of(log, Kind.HIT) == [121, 131, 141, 151]  # After 1 s, for 2 s.
    assert amounts_of(log, Kind.HIT) == [3] * 4  # 3 * 2 a second, for half a second.


@pytest.mark.parametrize(("steps", "pulses"), [(6, 4), (7, 1)])
def test_leaving_a_pool_ends_its_damage(steps, pulses):
    session = engage(duel(poison={**POOL, "aim": "target"}))
    log = run(session, 120) + run(session, steps, SOUTH) + run(session, 60)  # 6 steps: the edge.
    assert len(ticks_of(log, Kind.HIT)) == pulses


def test_an_aimed_pool_needs_its_target_in_range():
    assert run(engage(duel(range=3, poison={**POOL, "aim": "target"})), 300) == []


def test_a_pool_does_not_seep_through_a_wall():
    log = run(engage(duel((4, 5), open_map(walls=[(3, 5)]), poison={**POOL, "radius": 5})), 199)
    assert (ticks_of(log, Kind.STRIKE), ticks_of(log, Kind.HIT)) == ([121], [])


def test_a_pool_outlasts_its_maker():
    session = engage(duel((3, 5), life=10, poison=POOL))
    run(session, 105)
    log = run(session, 90, FIRE)
    assert ticks_of(log, Kind.DEATH) == [107]
    assert ticks_of(log, Kind.HIT, session.world.players[0]) == [121, 131, 141, 151]


def nest(at=(6, 5), map=None, **children):
    types = {
        "queen": monster(boss=True, life=10, children={"type": "mite", "every": 1, **children}),
        "mite": monster(life=10),
    }
    return make_room(map, types, [[("queen", *at)]])


def test_children_come_on_a_timer_up_to_the_limit():
    assert ticks_of(run(engage(nest(limit=3)), 300), Kind.ARRIVAL) == [21, 41, 61]


@pytest.mark.parametrize(("total", "births"), [(0, 14), (4, 4)])
def test_dead_children_are_replaced_up_to_the_total(total, births):
    # Each mite rushes into the ship's blasts, which reach 3 + 1 cells; the queen is 7 away.
    rules = plain_rules(
        weapons={"blast": {"radius": 1, "warning": 0}},
        ship={"primary": {"type": "blast"}, "stats": {"range": 3}},
    )
    types = {
        "queen": monster(children={"type": "mite", "every": 1, "limit": 1, "total": total}),
        "mite": monster(life=10, movement="adjacent", propulsion=18),
    }
    log = run(engage(make_room(None, types, [[("queen", 9, 5)]]), rules), 290, FIRE)
    assert ticks_of(log, Kind.ARRIVAL) == list(range(21, 21 + 20 * births, 20))


def test_children_die_with_their_parent_and_no_other():
    types = nest(limit=2).monsters
    session = engage(make_room(None, types, [[("queen", 4, 5), ("queen", 15, 2)]]))
    run(session, 50)
    other = session.world.monsters[1]
    assert len(session.world.monsters) == 6
    log = run(session, 1, FIRE) + run(session, 5)
    assert ticks_of(log, Kind.DEATH) == [53] * 3  # (2 - 0.9 - 0.15) / 0.9: in its second tick.
    assert [m.parent for m in session.world.monsters] == [0, other.id, other.id]


def test_children_are_never_born_in_or_beyond_a_wall():
    session = engage(nest((4, 1), ["S..###.", "...#.#.", "E..###."], limit=8))
    run(session, 200)
    assert [place(m) for m in session.world.monsters] == [(4.5, 1.5)] * 9
