"""The eight stats, attack modes and life rules. Monsters appear at tick 1 and act from tick 2."""

import pytest

from runtime.engine.events import EventKind as Kind
from tests.rooms import (
    FIRE,
    amounts_of,
    duel,
    engage,
    open_map,
    place,
    plain_rules,
    run,
    ticks_of,
)

LASER = [{"type": "laser", "cooldown": 1}]
EVERY_TICK = [{"type": "laser", "cooldown": 0}]
STURDY = {"stats": {"life": 10**6}}
BEAM_SHIP = {"primary": {"type": "laser", "cooldown": 0}}


def test_attack_is_the_damage_of_a_hit():
    session = engage(duel(attack=7.5, weapons=LASER))
    run(session, 41)
    assert session.world.players[0].life == 77_500  # Ticks 2, 22 and 42: 100 - 3 * 7.5.


@pytest.mark.parametrize(("life", "hits"), [(30, [10, 10, 10]), (30.001, [10, 10, 10, 0.001])])
def test_life_is_the_damage_taken_before_dying(life, hits):
    session = engage(duel(life=life))
    log = run(session, 40, FIRE)
    assert amounts_of(log, Kind.HIT) == hits
    assert ticks_of(log, Kind.DEATH) == ticks_of(log, Kind.HIT)[-1:]


@pytest.mark.parametrize(("processor", "gap"), [(0, 20), (25, 16), (100, 10), (300, 5), (10**9, 1)])
def test_processor_shortens_cooldowns(processor, gap):
    # 20 ticks * 100 / (100 + processor), and never under one.
    log = run(engage(duel(attack=0, processor=processor, weapons=LASER)), 41)
    assert ticks_of(log, Kind.SHOT)[:3] == [2, 2 + gap, 2 + 2 * gap]


def test_processor_also_hastens_shields_and_specials():
    room = duel(processor=100, shields=[{"cooldown": 2}], global_attack={"every": 3})
    log = run(engage(room), 45)
    assert ticks_of(log, Kind.SHIELD) == [2, 22, 42]  # 40 ticks, halved.
    assert ticks_of(log, Kind.TELEGRAPH) == [31]  # 1 + 60 / 2.


# Of 2,000 shots, the share that lands has a standard deviation of at most 1.2%.
@pytest.mark.parametrize(
    ("precision", "dodge", "share"), [(70, 0, 0.7), (90, 50, 0.4), (0, 0, 0.05), (20, 90, 0.05)]
)
def test_precision_less_dodge_is_the_share_that_lands(precision, dodge, share):
    rules = plain_rules(ship={"stats": {"life": 10**6, "dodge": dodge}})
    log = run(engage(duel(precision=precision, weapons=EVERY_TICK), rules), 2000)
    hits = len(ticks_of(log, Kind.HIT))
    assert hits / 2000 == pytest.approx(share, abs=0.03)
    assert len(ticks_of(log, Kind.MISS)) == 2000 - hits


def test_precision_over_100_cancels_dodge():
    rules = plain_rules(ship={"stats": {"life": 10**6, "dodge": 30}})
    log = run(engage(duel(precision=130, weapons=EVERY_TICK), rules), 200)
    assert len(ticks_of(log, Kind.HIT)) == 200


def test_a_monster_dodges():
    log = run(engage(duel(life=10**6, dodge=75), plain_rules(ship=BEAM_SHIP)), 2000, FIRE)
    assert len(ticks_of(log, Kind.HIT)) / 2000 == pytest.approx(0.25, abs=0.03)  # 100 - 75.


@pytest.mark.parametrize("critical", [0, 30, 100])
def test_critical_is_the_chance_of_double_damage(critical):
    room = duel(attack=3, critical=critical, weapons=EVERY_TICK)
    log = run(engage(room, plain_rules(ship=STURDY)), 2000)
    hits = [(e.amount, e.name) for _, e in log if e.kind is Kind.HIT]
    assert set(hits) <= {(3000, ""), (6000, "critical")}
    assert hits.count((6000, "critical")) / 2000 == pytest.approx(critical / 100, abs=0.03)


@pytest.mark.parametrize(("propulsion", "cells"), [(0, 0), (2.5, 2.5), (7, 7), (10**9, 18)])
def test_propulsion_is_cells_per_second_up_to_the_top_speed(propulsion, cells):
    session = engage(duel(map=open_map(40), movement="horizontal", propulsion=propulsion))
    run(session, 20)
    assert place(session.world.monsters[0]) == pytest.approx((6.5 + cells, 5.5), abs=0.001)


@pytest.mark.parametrize(
    ("at", "reach", "shots"), [((5, 9), 5, 1), ((5, 9), 4.999, 0), ((19, 5), 17, 1)]
)
def test_range_is_a_circle_whose_edge_counts(at, reach, shots):
    # (5, 9) is 3 across and 4 down from the spawn: 5 cells.
    assert len(ticks_of(run(engage(duel(at, range=reach, weapons=LASER)), 20), Kind.SHOT)) == shots


def test_walls_block_shots_and_sight():
    session = engage(duel(map=open_map(walls=[(4, 5)]), weapons=LASER))
    foe = session.world.monsters[0]
    log = run(session, 60, FIRE)
    assert ticks_of(log, Kind.SHOT, foe) == ticks_of(log, Kind.HIT) == []
    assert {int(place(e)[0] + 0.01) for _, e in log if e.kind is Kind.SPARK} == {4}


def test_riposte_fires_only_for_two_seconds_after_a_hit():
    session = engage(duel(attack_mode="riposte", weapons=[{"cooldown": 0.75}]))
    foe = session.world.monsters[0]
    assert run(session, 99) == []
    log = run(session, 1, FIRE) + run(session, 200)
    # Fired at 101, at 0.9 a tick, the pulse covers 4 - 0.4 - 0.15 = 3.45 cells in 4 ticks.
    assert ticks_of(log, Kind.HIT, foe) == [104]
    assert ticks_of(log, Kind.SHOT, foe) == [104, 119, 134]  # 149 is past 104 + 40.


def test_riposte_holds_its_specials_too():
    room = duel(attack_mode="riposte", global_attack={"every": 1}, poison={"every": 1})
    session = engage(room)
    assert run(session, 99) == []
    assert ticks_of(run(session, 4, FIRE), Kind.TELEGRAPH) == [104, 104]


@pytest.mark.parametrize("stats", [{"attack": 0.2}, {"attack": 500, "critical": 100}])
def test_one_per_hit_loses_one_point_whatever_the_damage(stats):
    session = engage(duel(life=4, life_rule="one_per_hit"), plain_rules(ship={"stats": stats}))
    assert amounts_of(run(session, 60, FIRE), Kind.HIT) == [1, 1, 1, 1]
    assert session.world.monsters == []
