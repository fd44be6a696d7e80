"""Groups, the exit, protection, the clock, rounds and parties."""

import pytest

from runtime.engine.events import EventKind as Kind
from runtime.engine.replay import Practice
from runtime.errors import InputError
from runtime.formats.ruleset_yaml import parse_ruleset, standard_ruleset
from runtime.levels.monster import MonsterType
from runtime.levels.vocabulary import Outcome
from runtime.modes.dungeon.attempt import play
from runtime.modes.dungeon.scaling import scaled_attack, scaled_life
from tests.rooms import (
    EAST,
    FIRE,
    WEST,
    amounts_of,
    duel,
    engage,
    make_room,
    monster,
    open_map,
    pinned_rules,
    place,
    plain_rules,
    run,
    start,
    ticks_of,
)

ANNOUNCED = plain_rules(arrival={"announcement": 1})
WEAK = {"foe": monster(life=10)}


def test_the_standard_rules_hold_the_numbers_that_the_game_gives():
    rules = standard_ruleset()
    assert (rules.test.time_limit, rules.rounds.growth) == (8 * 60, 1.2)


def test_a_group_is_announced_for_a_second_before_it_appears():
    session = start(duel(weapons=[{}]), ANNOUNCED)
    assert [e.kind for e in session.world.events] == [Kind.GROUP]
    assert run(session, 19) == []
    assert ([place(a) for a in session.incoming], session.world.monsters) == ([(6.5, 5.5)], [])
    log = run(session, 2)
    assert (ticks_of(log, Kind.ARRIVAL), ticks_of(log, Kind.SHOT)) == ([20], [21])
    assert session.incoming == []


def test_groups_come_one_at_a_time_in_order_and_the_exit_last():
    groups = [[("foe", 3, 5), ("foe", 3, 5)], [], [("foe", 3, 5)]]
    session = start(make_room(None, WEAK, groups), ANNOUNCED)
    log = run(session, 20) + run(session, 100, FIRE)
    # A pulse leaves every 5 ticks from 21, and kills at once from one cell away.
    # The one that left at 46 is still there when the last monster appears.
    assert ticks_of(log, Kind.ARRIVAL) == [20, 20, 46]
    assert ticks_of(log, Kind.DEATH) == [21, 26, 47]
    assert [(tick, e.amount) for tick, e in log if e.kind is Kind.GROUP] == [(26, 1)]
    assert ticks_of(log, Kind.EXIT_OPEN) == [47]


def test_the_exit_does_nothing_until_the_last_monster_dies():
    session = engage(duel((4, 0), ["SE..."], life=10))
    run(session, 4, EAST)
    run(session, 50)
    assert (session.outcome, session.exit_open, session.goals) == (None, False, [])
    run(session, 10, FIRE)
    assert (session.outcome, session.world.tick) == (Outcome.CLEARED, 58)  # 2.45 / 0.9: 3 ticks.


def test_protection_lasts_three_seconds():
    session = start(duel(attack=1, weapons=[{"cooldown": 0}]), pinned_rules())
    log = run(session, 80)
    assert max(ticks_of(log, Kind.ABSORBED)) <= 60 < min(ticks_of(log, Kind.HIT))
    sure = start(duel(weapons=[{"cooldown": 0}]), plain_rules(arrival={"protection": 3}))
    assert ticks_of(run(sure, 62), Kind.HIT) == [61, 62]


def test_the_run_ends_when_the_ship_dies():
    session = engage(duel(attack=50, weapons=[{"cooldown": 1}]))
    run(session, 100)
    ended = session.snapshot()
    session.step([EAST])
    assert (session.outcome, session.world.tick) == (Outcome.DIED, 22)
    assert session.snapshot() == ended


@pytest.mark.parametrize(("wait", "outcome"), [(9598, Outcome.CLEARED), (9599, Outcome.TIMEOUT)])
def test_a_clear_at_tick_9600_counts_and_a_later_one_does_not(wait, outcome):
    session = start(make_room(["SE"]), standard_ruleset().changed(ship=pinned_rules().ship))
    run(session, wait)
    run(session, 10, EAST)  # The exit's edge is two steps away.
    assert (session.outcome, session.world.tick) == (outcome, 9600)


@pytest.mark.parametrize(
    ("base", "round", "scaled"),
    [(1000, 1, 1000), (1000, 2, 1200), (1000, 4, 1728), (4, 3, 5.76), (5**9, 10, 6**9)],
)
def test_each_round_multiplies_attack_and_life_by_six_fifths(base, round, scaled):
    foe = MonsterType(stats={"attack": base, "life": base})
    assert scaled_attack(foe, pinned_rules(), round) == scaled * 1000
    assert scaled_life(foe, pinned_rules(), round) == scaled * 1000


@pytest.mark.parametrize(
    ("life", "rule", "round", "thousandths"),
    [
        (1, "normal", 7, 2985),  # 1.2**6 = 2.985984
        (1, "normal", 8, 3000),  # 1.2**7 = 3.5831808
        (2, "normal", 8, 7166),
        (10, "one_per_hit", 3, 14_400),
        (10, "one_per_hit", 1000, 30_000),
    ],
)
def test_fragile_life_is_at_most_tripled(life, rule, round, thousandths):
    foe = MonsterType(stats={"life": life}, life_rule=rule)
    assert scaled_life(foe, pinned_rules(), round) == thousandths


def test_the_cap_spares_attack():
    foe = MonsterType(stats={"life": 1, "attack": 10})
    assert scaled_attack(foe, pinned_rules(), 8) == 35_831


def test_rounds_strengthen_children_and_specials_but_not_the_ship():
    types = {
        "queen": monster(
            life=1000,
            attack=10,
            children={"type": "mite", "every": 1, "limit": 1},
            global_attack={"every": 1, "warning": 0, "power": 2},
        ),
        "mite": monster(life=10),
    }
    session = engage(make_room(None, types, [[("queen", 9, 5)]]), round=4)
    assert session.world.players[0].life == 100_000
    assert amounts_of(run(session, 20), Kind.HIT) == [34.56]  # 10 * 1.728 * 2
    assert [m.life for m in session.world.monsters] == [1_728_000, 17_280]


def test_monsters_take_the_nearest_of_a_party_then_the_next():
    session = engage(duel((9, 5), attack=100, range=9, weapons=[{"cooldown": 2}]), party=3)
    first, second, third = session.world.players
    run(session, 1)  # Equally near: the lowest seat falls.
    log = run(session, 8, [EAST, 0, EAST]) + run(session, 100)
    assert place(first) == (2.5, 5.5)
    assert (ticks_of(log, Kind.DEATH, third), ticks_of(log, Kind.DEATH, second)) == ([42], [82])
    assert (session.outcome, session.world.tick) == (Outcome.DIED, 82)


def test_a_hidden_player_does_not_distract_a_monster_from_one_in_sight():
    map = ["...#.", "S...."]
    session = start(duel((4, 1), map, weapons=[{}]), ANNOUNCED, party=2)
    run(session, 4, [7, 0])
    run(session, 8, [EAST, 0])  # To (2, 0): nearer, but behind the wall.
    log = run(session, 12)
    assert [ticks_of(log, Kind.HIT, player) for player in session.world.players] == [[], [21]]


def test_a_party_cannot_hurt_itself_and_one_ship_at_the_exit_clears():
    session = start(make_room(open_map(exit=(0, 5))), party=2)
    log = run(session, 8, [0, EAST]) + run(session, 20, [FIRE, 0]) + run(session, 20, [WEST, 0])
    assert ticks_of(log, Kind.HIT) == []
    assert (session.outcome, session.world.tick) == (Outcome.CLEARED, 35)  # 7 steps.


def test_practice_can_skip_groups_move_the_start_and_spare_the_ship():
    types = {"foe": monster(attack=500, weapons=[{}])}
    room = make_room(None, types, [[("foe", 3, 3)], [("foe", 9, 9)]])
    session = engage(room, practice=Practice(first_group=1, start=(8, 8), invulnerable=True))
    assert amounts_of(run(session, 10), Kind.ABSORBED) == [500]
    world = session.world
    assert [place(unit) for unit in world.players + world.monsters] == [(8.5, 8.5), (9.5, 9.5)]


def test_a_creator_s_ruleset_changes_only_what_it_names():
    rules = parse_ruleset(b"format: 1\nkind: ruleset\ntest: {time_limit: 2}\n")
    replay = play(duel(), "idle", ruleset=rules)
    assert (replay.outcome, replay.ticks, replay.round) == (Outcome.TIMEOUT, 40, 1)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"round": 0}, "from 1 to 1000"),
        ({"round": 1001}, "from 1 to 1000"),
        ({"party": 0}, "from 1 to 8"),
        ({"party": 10**12}, "from 1 to 8"),
        ({"seed": 2**63}, "seed is beyond the limit"),
    ],
)
def test_impossible_options_are_refused_by_name(options, cause):
    with pytest.raises(InputError, match=cause):
        play(duel(), "idle", **options)
