import pytest

from runtime.errors import InputError
from runtime.levels.boss import Boss
from runtime.levels.edit import arena, boss
from runtime.levels.vocabulary import Aim, ShapeType

ATTACK = ("phases", 0, "attacks", 0)
IMPS = [{"type": "imp"}]
WARDEN = Boss(
    monsters={"imp": {}, "bat": {}},
    minions=IMPS,
    tributes=[{"minions": IMPS}],
    phases=[{"minions": IMPS, "attacks": [{"shape": {"radius": 2}}]}],
)


def test_renaming_a_minion_type_keeps_its_place_and_its_summons():
    renamed, path = boss.rename(WARDEN, ("monsters", "imp"), " elf ")
    holders = (renamed, *renamed.phases, *renamed.tributes)
    assert (path, list(renamed.monsters)) == (("monsters", "elf"), ["elf", "bat"])
    assert [each.minions[0].type for each in holders] == ["elf"] * 3


def test_a_value_brings_what_it_needs():
    ring = boss.set_field(WARDEN, ATTACK, ("shape", "type"), ShapeType.RING)
    assert boss.part_at(ring, ATTACK).shape.inner == 1
    fixed = boss.set_field(WARDEN, ATTACK, ("aim",), Aim.FIXED)
    assert boss.part_at(fixed, ATTACK).points == ((0, 5),)
    assert boss.set_field(fixed, ATTACK, ("points",), ()) == WARDEN


def test_an_attack_brings_a_phase_and_limits_are_named():
    assert boss.add_attack(Boss(), 0)[1] == ATTACK
    with pytest.raises(InputError, match="limit of 32"):
        boss.add_phase(Boss(phases=[{}] * 32))


def test_resizing_keeps_the_middle_and_both_markers():
    rows = ("S....", "..B..", ".....")
    assert arena.resize(rows, 7, 3) == ("#S....#", "#..B..#", "#.....#")
    assert arena.resize(rows, 3, 3) == ("S..", ".B.", "...")


def test_a_marker_replaces_neither_the_other_nor_the_outside():
    assert arena.put_marker(("S#B",), "S", (2, 0)) == ("S#B",)
    assert arena.put_marker(("S#B",), "S", (-1, 0)) == ("S#B",)
    assert arena.put_marker(("S#B",), "S", (1, 0)) == (".SB",)


@pytest.mark.parametrize(("shape", "key"), [(ShapeType.CONE, "radius"), (ShapeType.LINE, "length")])
def test_a_new_cone_or_line_reaches_past_the_player(shape, key):
    edited = boss.set_field(WARDEN, ATTACK, ("shape", "type"), shape, reach=14)
    assert getattr(boss.part_at(edited, ATTACK).shape, key) == 15


def test_a_new_attack_suits_a_wave_level():
    armed = Boss(wave=10, phases=[{"attacks": [{"damage": 3}, {"damage": 2}]}])
    made = [boss.part_at(*boss.add_attack(each, 0)) for each in (Boss(), Boss(wave=10), armed)]
    assert [attack.damage for attack in made] == [10, 1, 2]
