"""Weapons and shields. The monster stands 4 cells east of the ship, and acts from tick 2."""

import pytest

from runtime.engine.aiming import auto_aim
from runtime.engine.controls import SECONDARY, SHIELD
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


def armed_with(weapon, **keys):
    return engage(duel(attack=4, weapons=[{"type": weapon, "cooldown": 60}], **keys))


@pytest.mark.parametrize(
    ("weapon", "tick", "damage"),
    [
        ("laser", 2, 4),  # At once; 4 * 1.
        ("cannon", 13, 8),  # (4 - 0.3 - 0.15) / 0.35 a tick = 10.1, so 11 ticks; 4 * 2.
        ("spread", 14, 6),  # (4 - 0.3 - 0.12) / 0.3 = 11.9; 4 * 1.5, the middle shot alone.
        ("nova", 20, 6),  # 3.58 / 0.2 = 17.9; 4 * 1.5, one shot of the ring.
        ("blast", 26, 16),  # A warning of 1.2 s = 24 ticks; 4 * 4.
    ],
)
def test_each_weapon_hits_a_ship_that_stays_put(weapon, tick, damage):
    log = run(armed_with(weapon), 80)
    assert (ticks_of(log, Kind.HIT), amounts_of(log, Kind.HIT)) == ([tick], [damage])


@pytest.mark.parametrize("weapon", ["cannon", "blast"])
def test_slow_weapons_can_be_sidestepped(weapon):
    session = armed_with(weapon)
    log = run(session, 1) + run(session, 8, SOUTH) + run(session, 60)  # 2 cells; the blast is 1.8.
    assert len(ticks_of(log, Kind.SHOT)) == 1
    assert ticks_of(log, Kind.HIT) == []


def test_a_blast_catches_a_ship_inside_its_radius():
    session = armed_with("blast")
    log = run(session, 1) + run(session, 7, SOUTH) + run(session, 60)  # 1.75 cells.
    assert amounts_of(log, Kind.HIT) == [16]


@pytest.mark.parametrize(
    ("weapon", "degrees"), [("spread", [162, 180, 198]), ("nova", range(0, 360, 30))]
)
def test_volleys_fan_out_around_the_target(weapon, degrees):
    session = armed_with(weapon)
    run(session, 1)
    found = sorted((shot.angle * 360 / 1024 + 5) % 360 - 5 for shot in session.world.shots)
    assert found == pytest.approx(list(degrees), abs=1)


def test_a_spread_at_point_blank_lands_whole():
    # One cell away, the side shots pass sin(18°) = 0.31 from the centre: within 0.3 + 0.12.
    assert amounts_of(run(armed_with("spread", at=(3, 5)), 20), Kind.HIT) == [6, 6, 6]


@pytest.mark.parametrize(("x", "hits"), [(11, [10]), (12, [])])
def test_a_projectile_carries_one_cell_past_its_range(x, hits):
    session = engage(duel((x, 5)))  # 8 + 1 + 0.55 reaches 9 cells away, but not 10.
    assert amounts_of(run(session, 1, FIRE) + run(session, 30), Kind.HIT) == hits
    assert session.world.shots == []


def test_the_ship_has_two_weapons_with_their_own_cooldowns():
    log = run(engage(duel((6, 9))), 61, FIRE | SECONDARY)
    fired = [(tick, e.name) for tick, e in log if e.kind is Kind.SHOT]
    assert [tick for tick, name in fired if name == "pulse"] == list(range(2, 63, 5))
    assert [tick for tick, name in fired if name == "scatter"] == [2, 62]


def test_scatter_at_point_blank_lands_five_shots():
    session = engage(duel((3, 5), life=100))
    assert amounts_of(run(session, 10, SECONDARY), Kind.HIT) == [12] * 5  # 10 * 1.2.


@pytest.mark.parametrize(("weapon", "damage"), [("pulse", 10), ("laser", 10), ("blast", 40)])
def test_a_shot_stops_at_the_first_monster_in_line(weapon, damage):
    room = make_room(None, {"foe": monster(life=100)}, [[("foe", 8, 5), ("foe", 5, 5)]])
    session = engage(room, plain_rules(ship={"primary": {"type": weapon}}))
    run(session, 1, FIRE)
    run(session, 30)
    assert [m.life / 1000 for m in session.world.monsters] == [100, 100 - damage]


@pytest.mark.parametrize(("boss", "hits"), [(False, []), (True, [10])])
def test_a_boss_is_a_larger_target(boss, hits):
    session = engage(duel((6, 6), boss=boss))  # One cell aside: 0.4 + 0.15 < 1 < 0.9 + 0.15.
    assert amounts_of(run(session, 1, FIRE) + run(session, 20), Kind.HIT) == hits


def test_several_weapons_keep_their_own_cooldowns():
    weapons = [{"cooldown": 1}, {"type": "cannon", "cooldown": 1.5}, {"type": "nova", "chance": 0}]
    log = run(engage(duel(weapons=weapons)), 45)
    assert [(tick, e.name) for tick, e in log if e.kind is Kind.SHOT] == [
        *[(2, "laser"), (2, "cannon"), (22, "laser"), (32, "cannon"), (42, "laser")]
    ]


@pytest.mark.parametrize(("slot", "kind"), [("weapons", Kind.SHOT), ("shields", Kind.SHIELD)])
def test_a_failed_chance_waits_a_whole_cooldown(slot, kind):
    room = duel(attack=0, **{slot: [{"cooldown": 0.15, "chance": 25}]})
    used = ticks_of(run(engage(room), 3000), kind)
    assert len(used) == pytest.approx(250, abs=40)  # 1,000 rolls; the deviation is 14.
    assert {tick % 3 for tick in used} == {2}


def test_several_shields_keep_their_own_cooldowns():
    shields = [{"cooldown": 3}, {"type": "reflect", "cooldown": 2}, {"chance": 0}]
    log = run(engage(duel(shields=shields)), 85)
    assert [(tick, e.name) for tick, e in log if e.kind is Kind.SHIELD] == [
        *[(2, "absorb"), (2, "reflect"), (42, "reflect"), (62, "absorb"), (82, "reflect")]
    ]


def test_an_absorbing_shield_soaks_a_share_of_full_life():
    log = run(engage(duel(life=60, shields=[{"type": "absorb"}])), 20, FIRE)
    assert amounts_of(log, Kind.ABSORBED) == [10, 10, 4]  # 40% of 60.
    assert amounts_of(log, Kind.HIT) == [6, 10]


def test_the_ship_s_shield_lasts_two_seconds_and_returns_after_eight():
    session = engage(duel(attack=0.1, weapons=[{"cooldown": 0}]))
    log = run(session, 161, SHIELD)
    assert ticks_of(log, Kind.SHIELD) == [2, 162]
    assert ticks_of(log, Kind.ABSORBED) == [*range(2, 42), 162]
    assert ticks_of(log, Kind.HIT) == list(range(42, 162))


@pytest.mark.parametrize("weapon", ["pulse", "laser"])
def test_a_reflecting_shield_sends_half_back_until_it_falls(weapon):
    rules = plain_rules(ship={"primary": {"type": weapon, "cooldown": 2}})
    session = engage(duel(shields=[{"type": "reflect"}]), rules)
    ship, foe = session.world.players[0], session.world.monsters[0]
    run(session, 1)
    log = run(session, 50, FIRE)  # Fired at 3 and 43; the mirror is up from 2 to 31.
    assert (amounts_of(log, Kind.HIT, ship), amounts_of(log, Kind.HIT, foe)) == ([5], [10])


def test_a_shot_is_reflected_only_once():
    rules = plain_rules(ship={"shield": {"type": "reflect"}})
    session = engage(duel(shields=[{"type": "reflect"}]), rules)
    log = run(session, 1, FIRE | SHIELD) + run(session, 28)
    assert len(ticks_of(log, Kind.REFLECTED)) == 1
    assert amounts_of(log, Kind.HIT, session.world.players[0]) == [5]


def test_a_monster_killed_by_its_own_beam_does_nothing_more():
    room = duel(attack=60, life=30, weapons=[{}, {}], poison={"every": 0})
    log = run(engage(room, plain_rules(ship={"shield": {"type": "reflect"}})), 1, SHIELD)
    assert ticks_of(log, Kind.SHOT) == ticks_of(log, Kind.DEATH) == [2]  # Half of 60 is its life.
    assert ticks_of(log, Kind.TELEGRAPH) == []


def test_keyboard_aim_prefers_the_nearest_monster_in_sight():
    placed = [("foe", 4, 5), ("foe", 12, 9), ("foe", 2, 9)]
    world = engage(make_room(open_map(walls=[(3, 5)]), {"foe": monster()}, [placed])).world
    assert place(world.players[0]) == (2.5, 5.5)
    assert auto_aim(world, world.players[0]) == 256  # Due south.
