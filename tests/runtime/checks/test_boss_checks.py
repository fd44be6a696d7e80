"""The checks of bosses, and of unfair attacks in rooms."""

import pickle

import pytest

from runtime.checks import check_boss, check_room
from runtime.levels.boss import Boss
from runtime.modes.boss.encounter import as_monster
from tests.rooms import duel, make_room, open_map, pinned_rules

SLAM = {"name": "Slam", "shape": {"radius": 1.1}}


def boss_with(*attacks, choose="order", **keys):
    phases = [{"attacks": attacks or [SLAM], "choose": choose}]
    return Boss.model_validate({"arena": {"radius": 6}, "phases": phases, **keys})


def names(problems):
    return [problem.check for problem in problems]


def unfair(room, rules=None):
    return [each for each in check_room(room, rules) if each.check == "unfair-attack"]


@pytest.mark.parametrize(
    ("row", "check"),
    [
        ("....B..", "no-spawn"),
        ("S......", "no-boss"),
        ("S.S.B..", "many-spawns"),
        ("S..B..B", "many-bosses"),
    ],
)
def test_an_arenas_markers_are_mended(row, check):
    boss = boss_with(arena={"map": [row]})
    [problem] = check_boss(boss)
    assert (problem.check, problem.is_error) == (check, True)
    assert check_boss(pickle.loads(pickle.dumps(problem)).fix.apply(boss)) == []


@pytest.mark.parametrize(
    ("keys", "check"),
    [
        ({"arena": {"map": ["S....#B"]}}, "boss-unreachable"),
        ({"phases": []}, "no-attacks"),
        ({"life": 1_000_000}, "too-long"),
        ({"rarities": [{"chance": 90}, {"chance": 9}]}, "rarity-total"),
        ({"sprite": "wardn"}, "unknown-art"),
        ({"monsters": {"imp": {"sprite": "imp"}}}, "unknown-art"),
    ],
)
def test_other_faults(keys, check):
    assert names(check_boss(boss_with(**keys))) == [check]


@pytest.mark.parametrize(
    ("later", "skipped"),
    [
        ([{"from_life": 60}, {"from_life": 30}], []),
        ([{"from_life": 30}, {"from_life": 60}], [1]),
        ([{"from_life": 30, "from_time": 20}, {"from_life": 60}], []),
        ([{"from_time": 600}], [1]),
        ([{}], [0]),
    ],
)
def test_a_phase_that_is_never_played(later, skipped):
    problems = check_boss(boss_with(phases=[{"attacks": [SLAM]}, *later]))
    assert [(p.check, p.phase) for p in problems] == [("phase-unreachable", n) for n in skipped]


@pytest.mark.parametrize(
    "slip", [{"shape": {"type": "line", "radius": 9}}, {"aim": "fixed", "points": [[500, 500]]}]
)
def test_a_value_that_does_nothing(slip):
    assert names(check_boss(boss_with({**SLAM, **slip}))) == ["ignored-value"]


def test_an_attack_that_is_never_used():
    for band in ({"beyond": 7}, {"beyond": 4, "within": 3}):
        [problem] = check_boss(boss_with(SLAM, {**SLAM, "when": band}))
        assert (problem.check, problem.phase, problem.attack) == ("attack-unused", 0, 1)
    assert names(check_boss(boss_with(SLAM, SLAM, choose="distance"))) == ["attack-unused"]
    assert check_boss(boss_with({**SLAM, "cooldown": 9}, SLAM, choose="distance")) == []


def test_an_unfair_attack_gets_its_fair_warning_in_a_boss_and_in_a_room():
    boss = boss_with(SLAM, {**SLAM, "name": "Snap", "warning": 0.5})
    [problem] = check_boss(boss)
    assert (problem.check, problem.is_error, problem.attack) == ("unfair-attack", False, 1)
    assert "'Snap' in 'Phase 1'" in problem.message
    # Five steps of a quarter of a cell, after half a second.
    assert problem.fix.apply(boss).phases[0].attacks[1].warning == 0.75

    room = make_room(open_map(), {"it": as_monster(boss)}, [[("it", 9, 5)]])
    [problem] = unfair(room)
    assert unfair(problem.fix.apply(room)) == []


def test_a_global_attack_must_leave_time_to_reach_cover():
    walls = open_map(walls=[(9, 4), (9, 5), (9, 6)])
    room = duel(map=walls, global_attack={"warning": 1})
    [problem] = unfair(room)
    mended = problem.fix.apply(room)
    # From the west corners, cover is about 9 cells east and 3 aside: 10 cells, at 5 a second.
    assert mended.monsters["foe"].global_attack.warning == pytest.approx(2.5, abs=0.15)
    assert unfair(mended) == []
    assert unfair(duel(global_attack={"warning": 1})) == [], "no-cover says it"


def test_a_blast_is_judged_by_the_rules_and_by_the_space():
    blaster = {"weapons": [{"type": "blast"}]}
    assert unfair(duel(**blaster)) == []
    [problem] = unfair(duel(**blaster), pinned_rules(weapons={"blast": {"warning": 0.6}}))
    assert (problem.fix, "needs 0.9 s" in problem.message) == (None, True)
    [problem] = unfair(duel(at=(1, 0), map=["S.E"], **blaster))
    assert "whatever its warning" in problem.message
