from dataclasses import replace

import numpy as np
import pytest
from pydantic import ValidationError

from runtime.errors import InputError
from runtime.formats.schematic import load_schematic
from runtime.levels.schematic.loot import chests_of
from runtime.levels.schematic.model import Purpose, Schematic
from runtime.levels.schematic.state import BlockState
from runtime.modes.survivors.worlds.footprints import (
    Footprint,
    StructureSet,
    footprint_of,
    quarter_turns,
    sample_structures,
    structures_from,
)
from sample_levels import schematic_paths

BLOCKS = {
    ".": "air",
    "#": "stone",
    "D": "oak_door",
    "F": "oak_fence",
    "s": "stone_slab[type=bottom]",
    "C": "chest",
    "L": "oak_leaves",
}


def build(*layers, **details):
    """From the lowest layer up, with spaces between rows."""
    blocks = [[[list(BLOCKS).index(c) for c in row] for row in each.split()] for each in layers]
    palette = tuple(map(BlockState.parse, BLOCKS.values()))
    return Schematic(palette, np.array(blocks, np.uint16), **{"purpose": Purpose.TOWER, **details})


def inside(footprint):
    return " ".join(row[1:-1] for row in footprint.cells[1:-1])


def test_two_blocks_are_solid_one_is_low_and_doors_and_slabs_are_open():
    assert inside(footprint_of(build("##FDs.#", "#..D.#."))) == "#-#..#-"


def test_the_anchor_says_where_the_ground_is():
    floored = build("### ###", "#.. ..#", "#.. ...", anchor=(1, 1, 0))
    assert inside(footprint_of(floored)) == "#.. ..-"


@pytest.mark.parametrize("anchor", [(0, 0, 0), (-9, 4, 1)], ids=["unset", "in flight"])
def test_without_a_useful_anchor_the_door_says_where_the_ground_is(anchor):
    slab, room = "### ### ###", "### #.# #D#"
    assert inside(footprint_of(build(slab, slab, room, room, slab, anchor=anchor))) == "### #.# #.#"


def test_a_crown_is_overhead_and_blocks_nobody():
    tree = footprint_of(build(".#.", ".#.", ".#.", "LLL"))
    assert inside(tree) == ".#."
    assert tree.blocks == ("minecraft:oak_leaves", "minecraft:stone")
    assert (tree.cover[1], tree.base[1], tree.heights[1]) == ("01110", "00200", "04440")


def test_a_plinth_is_walked_on():
    plinth = build("##### ##### ##### #####", "..... ..... ..... ....#", "..... ..... ..... ....#")
    assert inside(footprint_of(plinth)) == "..... ..... ..... ....#"


def test_a_pocket_is_filled_with_what_surrounds_it():
    ring = "### #.# ###"
    assert inside(footprint_of(build(ring, ring))) == "### ### ###"
    assert inside(footprint_of(build(ring))) == "--- --- ---"


def test_chests_upstairs_come_down_to_cells_of_their_own():
    walls = "#### #..# #D##"
    tower = footprint_of(build("#### #C.# #D##", walls, "#### #### ####", ".... .C.. ...."))
    assert tower.chests == ((2, 2), (3, 2))


def test_a_walled_up_chest_is_brought_outside():
    vault = footprint_of(build("### #C# ###", "### ### ###"))
    [(x, y)] = vault.chests
    assert vault.cells[y][x] == "."


def test_a_solid_heap_of_chests_has_room_for_each():
    heap = footprint_of(build(*["CC CC"] * 200))
    assert len(set(heap.chests)) == 800


@pytest.mark.parametrize("path", schematic_paths()[:9], ids=lambda path: path.stem)
def test_a_sample_keeps_every_chest_in_every_turn(path):
    schematic = load_schematic(path)
    for turn in quarter_turns(footprint_of(schematic)):
        assert len(set(turn.chests)) == len(chests_of(schematic))
        assert all(turn.cells[y][x] == "." for x, y in turn.chests)


def test_a_quarter_turn_is_clockwise():
    turned = quarter_turns(Footprint(cells=("#-.", "..."), chests=((2, 0),)))[1]
    assert (turned.cells, turned.chests) == ((".#", ".-", ".."), ((1, 2),))


def test_an_empty_schematic_is_open_ground():
    assert inside(footprint_of(build(".. .."))) == ".. .."


def test_what_is_too_large_is_refused_by_name():
    with pytest.raises(InputError, match=r"Great Wall.*161×1"):
        footprint_of(build("#" * 161, name="Great Wall"))
    with pytest.raises(InputError, match="more than 1000 chests"):
        footprint_of(build(*["C" * 100] * 11))


def test_samples_stand_in_only_where_nothing_was_given():
    mine = build("#", "#", name="Mine", world=2)
    structures = structures_from([mine, replace(mine, purpose=Purpose.OTHER)])
    assert [each.name for each in structures.choices(Purpose.TOWER, 2)] == ["Mine"]
    for purpose, world in ((Purpose.TOWER, 1), (Purpose.TREE, 2)):
        assert structures.choices(purpose, world) == sample_structures().choices(purpose, world)


def test_a_set_is_small_comes_back_whole_and_has_no_order():
    samples = sample_structures()
    text = samples.model_dump_json()
    assert len(text) < 30_000
    assert StructureSet.model_validate_json(text) == samples
    backwards = StructureSet(footprints=samples.footprints[::-1])
    assert backwards.content_hash() == samples.content_hash()
    assert StructureSet(footprints=samples.footprints[1:]).content_hash() != samples.content_hash()


@pytest.mark.parametrize(
    "damage",
    [{"cells": ("..", ".")}, {"cells": ("?",)}, {"chests": ((1, 0),)}, {"base": ("1",)}],
)
def test_a_damaged_footprint_is_refused(damage):
    with pytest.raises(ValidationError, match="do not fit"):
        Footprint(**{"cells": (".",), **damage})
