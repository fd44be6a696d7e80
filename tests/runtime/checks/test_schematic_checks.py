import dataclasses
import pickle

import pytest

from runtime.checks import check_schematic
from runtime.levels.schematic.edit.arena import generate_arena
from runtime.levels.schematic.edit.paint import fill
from runtime.levels.schematic.edit.transform import mirror, rotate
from runtime.levels.schematic.model import Purpose, Schematic
from tests.runtime.levels.schematic.builds import CHEST, STONE, cells, drawn, holding, layers, put


def found(schematic):
    return [(each.check, each.is_error, each.block) for each in check_schematic(schematic)]


def mended(schematic):
    return pickle.loads(pickle.dumps(check_schematic(schematic)[0].fix)).apply(schematic)


def cutaway(text):
    """A side view, top row first, between two stone walls."""
    rows = text.split()[::-1]
    return layers(*(f"{'#' * len(row)} {row} {'#' * len(row)}" for row in rows))


def bend(text):
    """Ends a passage, on its last row, with a chest that cannot be seen from afar."""
    rows = text.split()
    tails = ["#" * 8] * (len(rows) - 2) + [".......#", "......C#"]
    return " ".join(row + tail for row, tail in zip(rows, tails, strict=True))


@pytest.mark.parametrize(
    ("way", "is_open"),
    [
        ("### ... ...", True),
        ("### .#. .#.", False),
        ("### .g. .g.", False),
        ("### .d. .D.", True),
        ("### .#. ...", False),
        ("### .#. .~.", False),
        ("### ... .!.", False),
        ("#### .... .... .##.", True),
        ("#### #... ..## ..##", False),
        ("#### .... .... .##. .##.", False),
        ("#### .... .... .##. /##.", True),
        ("#### .... .... .##. _##.", False),
        ("#### .... .... .... .|..", False),
        ("#### .... .... .... _|..", True),
        ("#### .... .... H##. H##. H##. H##.", True),
        ("#### .... .... ~##. ~##. ~##. ~##.", True),
        ("#### .... .... T##. H##. H##. H##.", True),
        ("#### .... .... .##. H##. .##. .##. .##.", False),
        ("#### .... .... H##. H##. .##.", True),
    ],
)
def test_a_player_walks_jumps_climbs_swims_falls_and_opens_doors(way, is_open):
    built = cutaway(bend(way))
    for each in (built, rotate(built, 1), mirror(built, "x"), rotate(built, 3)):
        assert [problem[0] for problem in found(each)] == ([] if is_open else ["chest-unreachable"])


def test_a_player_leaps_a_small_pool_of_lava_and_no_large_one():
    assert not found(cutaway(bend("##### ..... ..... ..... #!!#.")))
    assert found(cutaway(bend("####### ....... ....... ....... #!!!!#.")))


def test_a_chest_on_a_pillar_is_opened_from_below_until_it_is_too_high():
    assert not found(layers(*"####C"))
    assert found(layers(*"########C")) == [("chest-unreachable", False, (0, 8, 0))]


def test_the_ground_is_as_high_as_the_anchor():
    assert not found(layers(*"########C", anchor=(0, 6, 0)))
    assert found(layers(*"########C", anchor=(0, 30, 0)))


def test_a_chest_is_opened_through_a_hole_and_not_through_glass_or_a_crack():
    def niche(front):
        return layers("### ### ###", f"#{front}# #C# ###", "### #g# ###")

    assert not found(niche("."))
    assert found(niche("g"))
    assert found(layers(".#. #C# .#.", "... .g. ..."))


def test_a_sealed_chest_is_an_error_only_where_it_is_loot():
    sealed = layers("### #C# ###", "... .#. ...")
    assert found(sealed) == [("chest-unreachable", False, (1, 0, 1))]
    tower = dataclasses.replace(sealed, purpose=Purpose.TOWER)
    assert found(tower) == [("chest-unreachable", True, (1, 0, 1))]
    assert drawn(mended(tower))[0] == "### #.# ###"


def test_only_a_full_block_shuts_a_lid():
    shelves = layers("CCCC", "#g/_")
    assert found(shelves) == [("chest-blocked", False, (0, 0, 0))]
    assert drawn(mended(shelves)) == ["CCCC", ".g/_"]


def test_many_of_one_fault_are_summed_up():
    problems = check_schematic(layers("C" * 12, "#" * 12))
    assert len(problems) == 6 and problems[-1].message == "7 more chests cannot be opened."


def test_a_box_of_chests_is_not_searched():
    crowded = fill(Schematic.empty((50, 50, 50)), cells((0, 0, 0), (49, 49, 49)), CHEST)
    assert found(crowded) == [("chests-unchecked", False, None)]


def test_what_touches_by_a_corner_does_not_float():
    built = layers("#....#", ".#....", "...##.")
    assert found(built) == [("floating", False, (3, 2, 0))]
    assert check_schematic(built)[0].message.startswith("2 blocks float")
    assert drawn(mended(built)) == ["#....#", ".#....", "......"]


def test_a_part_far_out_in_the_air_is_found_where_it_is():
    built = Schematic.empty((40, 30, 20))
    for block in ((3, 2, 4), (5, 2, 4), (31, 22, 13), (32, 23, 14), (5, 4, 4)):
        built = fill(built, cells(block, block), STONE)
    assert found(built) == [("floating", False, (31, 22, 13)), ("floating", False, (5, 4, 4))]


@pytest.mark.parametrize(("purpose", "side"), [("tower", 160), ("wall", 160), ("tree", 64)])
def test_a_structure_fits_its_cell(purpose, side):
    def bar(length, built):
        empty = Schematic.empty((1, 1, length), purpose=Purpose(purpose))
        return fill(empty, cells((0, 0, 0), (0, 0, built - 1)), STONE)

    assert not found(bar(side, side))
    assert found(bar(side + 1, side + 1)) == [("too-large", True, None)]
    assert check_schematic(bar(side + 1, side + 1))[0].fix is None
    assert mended(bar(side + 1, side)).size == (1, 1, side)


def test_emptiness_and_an_arena_with_no_floor_are_errors():
    assert found(put(layers(".."), (0, 0, 0), "cave_air")) == [("empty", True, None)]
    assert found(layers("~~~~ ~~~~ ~~~#", purpose=Purpose.ARENA)) == [("no-floor", True, None)]
    assert not found(generate_arena())


def test_a_files_oddities_are_warnings():
    odd = layers("#", block_entities={(5, 0, 0): holding("apple")}, oddities=("Id 4000 is new",))
    assert found(odd) == [("stray-block-entity", False, None), ("odd-file", False, None)]
    assert mended(odd).block_entities == {}
