import pytest

from runtime.analysis.diff import diff_rooms
from runtime.analysis.likeness import is_near_copy, likeness, signature
from runtime.formats.room_yaml import load_room
from runtime.levels.edit.groups import move_group
from runtime.levels.edit.stamp import turn_room
from runtime.levels.edit.tiles import set_tiles
from runtime.levels.edit.types import rename_type
from runtime.levels.isometry import Turn
from sample_levels import sample_paths
from tests.rooms import make_room, monster, open_map

MAP = ["S...#...", "........", ".......E"]
GROUPS = [[("drone", 5, 0), ("drone", 5, 2)], [("drone", 3, 1)]]


def room(map=MAP, groups=GROUPS, bonuses=(), name="Hall", **keys):
    return make_room(map, {"drone": monster(**keys)}, groups, bonuses, name=name)


def words(old, new):
    return [line.text for line in diff_rooms(old, new).lines]


@pytest.mark.parametrize(
    ("new", "expected"),
    [
        (room(), []),
        (room(attack=6), ["drone: attack 4 to 6"]),
        (room(movement="advance"), ["drone: movement still to advance"]),
        (
            room(weapons=[{"type": "nova"}], poison={}),
            ["drone: nova added", "drone: poison pools added"],
        ),
        (room(name="Nave"), ["Name: 'Hall' to 'Nave'"]),
        (room(["S.##....", *MAP[1:]]), ["2 walls added", "1 wall removed"]),
        (room([".S..#...", *MAP[1:]]), ["Spawn: moved from 0, 0 to 1, 0"]),
        (room(bonuses=[("haste", 1, 1)]), ["Bonus haste: added at 1, 1"]),
        (
            room(groups=[[("drone", 6, 2), ("drone", 5, 0)], GROUPS[1]]),
            ["drone in 'Group 1': moved from 5, 2 to 6, 2"],
        ),
        (
            room(groups=GROUPS[1:]),
            ["'Group 1' removed", *(f"drone in 'Group 1': removed from 5, {y}" for y in (0, 2))],
        ),
        (move_group(room(), 0, 1), ["The groups are in another order"]),
        (
            room(groups=[GROUPS[0][::-1], GROUPS[1]]),
            ["The monsters of a group are in another order"],
        ),
        (rename_type(room(), "drone", "wasp"), ["'drone' renamed 'wasp'"]),
    ],
)
def test_changes_in_words(new, expected):
    assert words(room(), new) == expected


def test_a_weapons_own_fields():
    old, new = (room(weapons=[{"cooldown": seconds}]) for seconds in (1.5, 2))
    assert words(old, new) == ["drone: laser, cooldown 1.5 to 2"]


def test_an_embedded_bosss_attacks():
    def fight(warning, *more):
        attacks = [{"name": "Sweep", "warning": warning}, *more]
        return room(fight={"phases": [{"name": "Opening", "attacks": attacks}]})

    assert words(fight(2.5), fight(2.6, {"name": "Stomp"})) == [
        "drone: Opening, Sweep, warning 2.5 to 2.6",
        "drone: Opening, Stomp added",
    ]


def test_which_spots_changed():
    moved = diff_rooms(room(), room(["S.......", *MAP[1:]], [GROUPS[0], [("drone", 2, 1)]]))
    cells = [(x, y) for y in range(3) for x in range(8)]
    assert [cell for cell in cells if moved.changed_at(cell)] == [(4, 0), (2, 1), (3, 1)]
    assert diff_rooms(room(), room(life=5)).changed_at((5, 0))
    resprited = diff_rooms(room(), room(sprite="crab"))
    assert (resprited.changed_at((5, 0)), resprited.same_gameplay) == (False, True)


def padded(original):
    """The same room, three cells to the right and one down on a larger map."""
    rows = ["#" * (original.width + 3), *("###" + row for row in original.map)]
    groups = [[(m.type, m.at[0] + 3, m.at[1] + 1) for m in g.monsters] for g in original.groups]
    bonuses = [(b.type, b.at[0] + 3, b.at[1] + 1) for b in original.bonuses]
    return make_room(rows, original.monsters, groups, bonuses)


SAMPLES = [load_room(path) for path in sample_paths()[:5]]


@pytest.mark.parametrize("turn", Turn)
@pytest.mark.parametrize("original", SAMPLES[:3], ids=lambda each: each.name)
def test_a_moved_and_turned_copy_is_found_even_when_retouched(original, turn):
    copy = padded(turn_room(original, turn)[0])
    assert (likeness(original, copy), signature(copy)) == (1, signature(original))
    x, y = copy.spawns[0]
    retouched = set_tiles(copy, {(x + 1, y): "#", (x, y + 1): "#"})
    assert is_near_copy(original, retouched)
    assert set(signature(original)) & set(signature(retouched))


def test_different_rooms_are_no_copies():
    for n, one in enumerate(SAMPLES):
        assert not any(is_near_copy(one, other) for other in SAMPLES[:n])


def test_plain_boxes_are_told_apart_by_what_is_in_them():
    one, other = (room(open_map(), [[("drone", x, 3)]]) for x in (8, 15))
    assert likeness(one, other) == 2 / 4  # The spawn and the exit, of those and two monsters.
