import multiprocessing
import threading
import time
from functools import partial
from math import dist

import pytest

from runtime.analysis.rating.exploits import examine_group
from runtime.analysis.rating.rate import climb, rate
from runtime.analysis.rating.results import wilson_interval
from runtime.engine.events import EventKind
from runtime.errors import InputError
from runtime.levels.ruleset import ruleset_hash
from runtime.modes.dungeon.attempt import open_playback, play
from runtime.modes.dungeon.proof import verify
from runtime.workers import Cancelled, Workers
from tests.rooms import make_room, monster, open_map, pinned_rules

RULES = pinned_rules()
HALL = open_map(14, 5, spawn=(1, 2), exit=(13, 2))
LASER = [{"type": "laser", "cooldown": 1}]


def hall(count=1, map=HALL, **keys):
    cells = [(11, 2), (11, 0), (11, 4)][:count]
    return make_room(map, {"foe": monster(**keys)}, [[("foe", *cell) for cell in cells]])


TRIVIAL = hall(attack=1, life=10, movement="advance", weapons=LASER)
FAIR = hall(3, attack=5, life=200, range=12, movement="advance", weapons=LASER)
BRUTAL = hall(3, attack=60, life=900, range=12, movement="advance", weapons=LASER)
SHORT_SIGHTED = hall(attack=500, life=60, range=5, weapons=LASER)


def exploits_of(room):
    return examine_group(room, RULES, 1, 0)


@pytest.mark.parametrize(
    ("room", "verdict"), [(TRIVIAL, "too_easy"), (FAIR, "fair"), (BRUTAL, "too_hard")]
)
def test_verdicts(room, verdict):
    rating = rate(room, runs=12, ruleset=RULES)
    assert (rating.verdict, rating.runs, rating.exploits.safe_spots) == (verdict, 12, [])


def test_thresholds_come_from_the_ruleset_and_void_no_proof():
    limits = {"least_expert_clears": 0, "easy_novice_clears": 95, "easy_novice_toll": 20}
    lenient = pinned_rules(rating=limits)
    assert rate(BRUTAL, runs=3, ruleset=lenient, exploits=False).verdict == "fair"
    assert ruleset_hash(lenient) == ruleset_hash(RULES)


def test_a_party_fares_better_than_one_player():
    alone, together = (rate(FAIR, runs=6, party=n, exploits=False) for n in (1, 4))
    assert together.difficulty < alone.difficulty / 2


@pytest.mark.parametrize(
    ("successes", "trials", "expected"),
    # Newcombe (1998), "Two-sided confidence intervals for the single proportion", method 3.
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_the_interval_is_wilsons(successes, trials, expected):
    assert wilson_interval(successes, trials) == pytest.approx(expected, abs=5e-5)


def test_a_death_is_where_playing_that_run_again_ends():
    result = rate(BRUTAL, runs=3, seed=7, round=2, ruleset=RULES, exploits=False).skills["novice"]
    [death] = result.deaths
    replay = play(BRUTAL, death.skill, seed=death.seed, round=2, ruleset=RULES)
    playback = open_playback(BRUTAL, replay, RULES)
    playback.finish()
    ship = playback.session.world.players[0]
    assert (death.tick, death.cell) == (replay.ticks, (ship.x >> 16, ship.y >> 16))
    # It arrives with 100 life, loses it all to the one type, and is somewhere at every tick.
    assert result.damage_by_type() == {"foe": 100}
    assert sum(result.batch.damage_by_cell.values()) == 100_000
    assert death.tick - 2 <= sum(result.batch.ticks_by_cell.values()) <= death.tick
    assert (result.life_curve()[0], result.life_curve()[-1], result.toll) == (1, 0, 1)


def test_later_rounds_become_a_wall():
    ladder = climb(FAIR, [1, 12], runs=3, ruleset=RULES)
    assert [at["expert"].clear_rate for at in ladder.rounds.values()] == [1, 0]
    assert ladder.wall == 12


def test_a_turret_that_can_be_outranged_has_safe_spots_with_evidence():
    spots = exploits_of(SHORT_SIGHTED).safe_spots
    cells = {spot.cell for spot in spots}
    assert {(3, 2), (4, 2), (5, 2), (5, 0)} <= cells
    assert all(5 < dist(cell, (11, 2)) < 10 for cell in cells)

    evidence = spots[0].evidence
    playback, seen = open_playback(SHORT_SIGHTED, evidence, RULES), []
    while not playback.finished:
        playback.step()
        seen += [(event.kind, event.unit) for event in playback.session.world.events]
    assert playback.session.exit_open
    assert (EventKind.HIT, 1) not in seen
    assert (evidence.pilot, verify(SHORT_SIGHTED, evidence, RULES).valid) == ("bot", False)


@pytest.mark.parametrize(
    "keys",
    [
        {"range": 12, "weapons": LASER},
        {"range": 12, "weapons": LASER, "attack_mode": "riposte", "life": 200},
        {"range": 2, "weapons": LASER, "movement": "advance", "life": 1},
        {"global_attack": {"every": 10}},
    ],
    ids=["long range", "riposte", "frail chaser", "global attack"],
)
def test_no_spot_is_safe_from_a_monster_that_can_answer(keys):
    assert exploits_of(hall(**keys)).safe_spots == []


def test_a_patrol_between_two_walls_is_stuck():
    slot = open_map(14, 5, spawn=(1, 2), exit=(13, 0), walls=[(10, 2), (12, 2)])
    found = exploits_of(hall(2, slot, movement="horizontal", range=20, weapons=LASER))
    assert [culprit.cell for culprit in found.stuck] == [(11, 2)]
    assert exploits_of(hall(1, slot, movement="advance", range=20, weapons=LASER)).stuck == []


@pytest.mark.parametrize(("total", "farms"), [(0, ["hive"]), (5, [])])
def test_children_with_no_end_can_be_farmed(total, farms):
    hive = monster(range=20, weapons=LASER, children={"type": "ant", "total": total})
    room = make_room(HALL, {"ant": monster(), "hive": hive}, [[("hive", 11, 2)]])
    assert [culprit.type for culprit in exploits_of(room).farms] == farms


def test_the_figures_are_the_same_for_any_number_of_workers():
    with Workers(2) as workers:
        shared = rate(FAIR, runs=30, seed=3, workers=workers)
    assert shared == rate(FAIR, runs=30, seed=3)
    assert shared.skills != rate(FAIR, runs=30, seed=4, exploits=False).skills


def test_cancelling_leaves_no_process():
    before, cancel = set(multiprocessing.active_children()), threading.Event()
    threading.Timer(0.2, cancel.set).start()
    with pytest.raises(Cancelled):
        Workers(2).run_all([partial(time.sleep, 600)] * 4, cancel=cancel)
    assert set(multiprocessing.active_children()) <= before


@pytest.mark.parametrize(
    ("room", "options", "cause"),
    [
        (make_room(["..E"]), {}, "no spawn"),
        (FAIR, {"runs": 0}, "number of runs"),
        (FAIR, {"round": 0}, "round must be"),
        (FAIR, {"party": 9}, "party"),
    ],
)
def test_what_cannot_be_rated_says_why(room, options, cause):
    with pytest.raises(InputError, match=cause):
        rate(room, **options)


def test_a_room_with_errors_is_still_rated():
    assert rate(make_room(["S.E"]), runs=3).verdict == "too_easy"
