import pickle

import pytest

from runtime.checks import check_room
from tests.rooms import make_room, monster, pinned_rules

HALL = ["S.........", "..........", ".........E"]
SPLIT = ["S.....#...", "......#...", "E.....#..."]
NOOK = ["S.........", "#######...", "E.........", ".........."]
FOE = {"foe": monster()}
LASER = [{"type": "laser", "cooldown": 0.25}]


def hall(map=HALL, at=(5, 1), bonuses=(), **keys):
    return make_room(map, {"foe": monster(**keys)}, [[("foe", *at)]], bonuses)


def found(room, images=None):
    return [(p.check, p.severity, p.at) for p in check_room(room, pinned_rules(), images)]


FAULTS = {
    "no-spawn": (hall(["..........", *HALL[1:]]), "error", None),
    "many-spawns": (hall(["S........S", *HALL[1:]]), "error", (9, 0)),
    "no-exit": (hall(HALL[:2]), "error", None),
    "many-exits": (hall(["S..E......", *HALL[1:]]), "error", (9, 2)),
    "exit-unreachable": (hall(["S......##.", ".......##.", ".......##E"]), "error", (9, 2)),
    "no-monsters": (make_room(HALL, FOE, [[]]), "error", None),
    "outside-map": (hall(at=(10, -1)), "error", (10, -1)),
    "monster-in-wall": (hall(SPLIT, at=(6, 1)), "error", (6, 1)),
    "monster-unreachable": (hall(SPLIT, at=(7, 1)), "error", (7, 1)),
    "spawn-kill": (hall(attack=500, range=50, weapons=LASER), "error", (0, 0)),
    "too-long": (hall(life=10**6), "error", None),
    "empty-group": (make_room(HALL, FOE, [[], [("foe", 5, 1)]]), "warning", None),
    "group-on-player": (hall(at=(1, 1)), "warning", (1, 1)),
    "bonus-unreachable": (hall(SPLIT, bonuses=[("repair", 8, 0)]), "warning", (8, 0)),
    "no-cover": (hall(global_attack={}), "warning", (5, 1)),
    "unknown-art": (hall(sprite="dorne"), "warning", None),
}
UNFIXABLE = {"no-monsters", "spawn-kill", "too-long", "no-cover", "unknown-art"}


def test_a_sound_room_has_no_problem():
    assert found(hall()) == []


@pytest.mark.parametrize("check", FAULTS)
def test_each_fault_is_found_alone(check):
    room, severity, at = FAULTS[check]
    assert found(room) == [(check, severity, at)]


@pytest.mark.parametrize("check", sorted(set(FAULTS) - UNFIXABLE))
def test_each_fix_leaves_a_sound_room(check):
    room = FAULTS[check][0]
    [problem] = pickle.loads(pickle.dumps(check_room(room, pinned_rules())))
    assert found(problem.fix.apply(room)) == []


def test_the_way_to_the_exit_is_dug_through_the_thinnest_wall():
    room = hall(["S......###.", "........#..", ".......###E"])
    [problem] = check_room(room)
    assert problem.fix.apply(room).map == ("S......###.", "...........", ".......###E")


def test_of_equal_walls_the_nearest_to_the_exit_is_dug():
    room = hall(["S......#..", ".......#..", ".......#.E"])
    assert check_room(room)[0].fix.apply(room).map[2] == ".........E"


def test_a_closed_corner_is_no_way_through():
    assert (
        found(hall(["S......#.", "........#", "E........"], at=(8, 0)))[0][0]
        == "monster-unreachable"
    )


def test_a_bonus_outside_the_map_is_an_error():
    assert found(hall(bonuses=[("haste", 0, 3)])) == [("outside-map", "error", (0, 3))]


def test_a_deadly_monster_is_no_spawn_kill_if_one_can_hide_or_outrun_it():
    deadly = {"attack": 500, "weapons": LASER}
    assert found(hall(NOOK, at=(4, 0), range=50, **deadly)) == []
    assert found(hall(at=(2, 1), range=4, **deadly)) == []


def test_lucky_misses_do_not_hide_a_spawn_kill():
    slow = [{"type": "laser", "cooldown": 1.5}]
    assert found(hall(attack=500, range=50, precision=90, weapons=slow))[0][0] == "spawn-kill"


@pytest.mark.parametrize(
    ("keys", "problems"),
    [
        # 4 pulses of 10 and 5/3 pellets of 12 a second are 60, or 120 if all are critical:
        # 57,600 in eight minutes, and 360 more for the volley that is ready on arrival.
        ({"life": 57_900}, 0),
        ({"life": 58_000}, 1),
        # Those are 17/3 hits a second: 2,720, and 17 more.
        ({"life": 2_730, "life_rule": "one_per_hit"}, 0),
        ({"life": 2_740, "life_rule": "one_per_hit"}, 1),
    ],
)
def test_where_too_long_begins(keys, problems):
    assert len(found(hall(**keys))) == problems


def test_a_wall_is_cover_from_a_global_attack():
    assert found(hall(NOOK, at=(4, 0), global_attack={})) == []


def test_a_missing_image_is_reported_only_when_images_are_known():
    room = hall(sprite="ogre.png")
    assert (found(room), found(room, {"ogre.png": b""})) == ([], [])
    assert found(room, {}) == [("missing-image", "warning", None)]
