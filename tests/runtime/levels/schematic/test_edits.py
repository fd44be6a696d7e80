import dataclasses
import random
from array import array

import numpy as np
import pytest

from runtime.errors import InputError
from runtime.levels.schematic.box import Box
from runtime.levels.schematic.edit.clip import copy, move, paste
from runtime.levels.schematic.edit.paint import fill, hollow, replace
from runtime.levels.schematic.edit.patch import Patch, changed_box
from runtime.levels.schematic.edit.solids import Solid, box_solid, cylinder, line, positions, sphere
from runtime.levels.schematic.edit.transform import (
    mirror,
    mirror_part,
    reframe,
    rotate,
    rotate_part,
    trim,
)
from runtime.levels.schematic.model import Biomes, BlockEntity, Entity, Region, Schematic, Tick
from runtime.levels.schematic.state import AIR, UNTOUCHED, BlockState
from runtime.levels.schematic.tags import Byte, Int
from tests.runtime.levels.schematic.builds import (
    CHEST,
    GLASS,
    STONE,
    cells,
    cow,
    drawn,
    holding,
    jumble,
    layers,
    put,
)

SEEDS = range(20)
ORIGIN = (0, 0, 0)


def test_shapes_have_the_cells_counted_by_hand():
    five = Box(ORIGIN, (5, 5, 5))
    assert len(box_solid(five, hollow=True)) == 125 - 27
    assert len(cylinder(five)) == 5 * 21
    assert len(cylinder(five, hollow=True)) == 5 * 16
    assert len(sphere(five)) == 9 + 21 + 21 + 21 + 9
    assert len(sphere(Box(ORIGIN, (3, 3, 3)), hollow=True)) == 27 - 8 - 1
    assert positions(line((3, 1, 0), ORIGIN).cells) == [ORIGIN, (1, 0, 0), (2, 1, 0), (3, 1, 0)]


def test_solids_add_and_subtract():
    both = cells(ORIGIN, (1, 0, 0)) | cells((4, 2, -1))
    assert len(both) == 3 and (4, 2, -1) in both and (2, 0, 0) not in both
    assert (both - cells(ORIGIN, (1, 5, 5))).box == Box((4, 2, -1), (5, 3, 0))
    assert not both - both


def test_a_huge_shape_is_refused_before_it_is_made():
    with pytest.raises(InputError, match="over the limit"):
        sphere(Box(ORIGIN, (9000, 9000, 9000)))


def test_fill_leaves_out_what_is_outside():
    start = layers("... ...")
    assert drawn(fill(start, cells((1, -5, -5), (9, 9, 0)), STONE)) == [".## ..."]
    assert fill(start, cells((7, 0, 0)), STONE) is start
    assert fill(start, Solid(start.box), AIR) is start


def test_a_chest_keeps_its_contents_until_it_is_painted_over():
    full = layers("C.", block_entities={ORIGIN: holding("apple")})
    assert put(full, ORIGIN, "chest[facing=east]").block_entities == {ORIGIN: holding("apple")}
    assert put(full, ORIGIN, "stone").block_entities == {}
    new = put(full, (1, 0, 0), "trapped_chest").block_entities[1, 0, 0]
    assert new == BlockEntity("minecraft:trapped_chest", {"Items": []})


def test_the_palette_outgrows_sixteen_bits():
    palette = (AIR, *(BlockState(f"mod:b{n}") for n in range(65535)))
    crowded = Schematic(palette, np.full((1, 1, 2), 65535, np.uint16))
    edited = put(crowded, ORIGIN, "stone")
    assert edited.blocks.tolist() == [[[65536, 65535]]]
    assert Patch.between(crowded, edited).apply(crowded) == edited


def test_replace_matches_by_name_and_keeps_a_like_blocks_state():
    start = layers("#/g .#.")
    everywhere = Solid(start.box)
    assert drawn(replace(start, cells(ORIGIN, (2, 0, 0)), STONE, GLASS)) == ["g/g .#."]
    assert drawn(replace(start, everywhere, AIR, GLASS)) == ["#/g g#g"]
    brick = BlockState.parse("brick_stairs[facing=north,half=top]")
    bricked = replace(start, everywhere, BlockState.of("oak_stairs"), brick)
    assert str(bricked.state_at((1, 0, 0))) == "minecraft:brick_stairs[facing=east,half=bottom]"
    assert replace(start, everywhere, BlockState.parse("oak_stairs[facing=west]"), brick) is start


def test_hollow_leaves_a_shell():
    block = layers(*["#### #### ####"] * 3)
    assert drawn(hollow(block, Solid(block.box)))[1] == "#### #..# ####"


def test_a_copy_holds_only_the_solid():
    start = layers("#C. ggg", block_entities={(1, 0, 0): holding("apple")})
    clip = copy(start, cells((1, 0, 0), (2, 0, 0)) | cells((2, 0, 1)))
    assert drawn(clip) == ["C. ?g"] and clip.state_at((0, 0, 1)) == UNTOUCHED
    target = layers("### ###")
    assert drawn(paste(target, clip, ORIGIN)) == ["C## #g#"]
    assert drawn(paste(target, clip, ORIGIN, with_air=True)) == ["C.# #g#"]
    assert paste(target, clip, (2, 0, 1)).block_entities == {(2, 0, 1): holding("apple")}
    assert paste(target, clip, (-1, 0, 0)).block_entities == {}


def test_a_pasted_chest_does_not_inherit_what_it_covers():
    full = layers("C", block_entities={ORIGIN: holding("apple")})
    assert paste(full, layers("C"), ORIGIN).block_entities[ORIGIN].data == {"Items": []}


def test_a_move_takes_contents_and_entities_along():
    start = layers(
        "C#..", block_entities={ORIGIN: holding("apple")}, entities=(cow((0.5, 0, 0.5)),)
    )
    moved = move(start, cells(ORIGIN, (1, 0, 0)), (1, 0, 0))
    assert drawn(moved) == [".C#."]
    assert moved.block_entities == {(1, 0, 0): holding("apple")}
    assert moved.entities == (cow((1.5, 0, 0.5)),)


@pytest.fixture
def furnished():
    return layers(
        "/C# ...",
        block_entities={(1, 0, 0): holding("apple")},
        entities=(cow((0.25, 0, 1.5), yaw=30),),
        anchor=(-2, 1, 0),
        ticks=(Tick((2, 0, 0), STONE.name, False, {}),),
        regions=(Region("north", Box(ORIGIN, (3, 1, 1))),),
        biomes=Biomes(("plains", "desert"), np.array([[[1, 0, 0], [0, 0, 0]]], np.uint16)),
    )


def test_a_quarter_turn_turns_everything(furnished):
    turned = rotate(furnished, 1)
    assert turned.size == (2, 1, 3) and turned.anchor == (1, 1, -2)
    assert turned.state_at((1, 0, 0)).get("facing") == "south"
    assert turned.state_at((1, 0, 1)).get("facing") == "east"
    assert turned.block_entities == {(1, 0, 1): holding("apple")}
    assert turned.entities[0].position == (0.5, 0, 0.25)
    assert turned.entities[0].data == {"Rotation": [120, 10], "Motion": [-3, 2, 1]}
    assert turned.ticks[0].position == (1, 0, 2)
    assert turned.regions[0].box == Box((1, 0, 0), (2, 1, 3))
    assert turned.biomes.grid.tolist() == [[[0, 1], [0, 0], [0, 0]]]
    assert turned.palette[: len(furnished.palette)] == furnished.palette


def test_a_mirror_turns_everything(furnished):
    mirrored = mirror(put(furnished, (1, 0, 0), "chest[facing=north,type=left]"), "x")
    assert mirrored.state_at((2, 0, 0)).get("facing") == "west"
    assert mirrored.state_at((1, 0, 0)) == CHEST.having(type="right")
    assert mirrored.anchor == (4, 1, 0)
    assert mirrored.entities[0].position == (2.75, 0, 1.5)
    assert mirrored.entities[0].data == {"Rotation": [330, 10], "Motion": [-1, 2, 3]}
    assert mirror(furnished, "z").entities[0].data["Rotation"] == [150, 10]


def hung(id, position, **tags):
    return Schematic.empty((4, 3, 2), entities=(Entity(f"minecraft:{id}", position, tags),))


def test_a_frame_turns_with_its_wall():
    tile = {"TileX": Int(103), "TileY": Int(61), "TileZ": Int(200)}
    facing_south = hung("item_frame", (3.5, 1.5, 0.03125), Facing=Byte(3), **tile)
    data = rotate(facing_south, 1).entities[0].data
    assert data == {"Facing": 4, "TileX": 101, "TileY": 61, "TileZ": 203}
    assert type(data["Facing"]) is Byte and type(data["TileX"]) is Int
    facing_east = dataclasses.replace(facing_south, data_version=1343)
    assert rotate(facing_east, 1).entities[0].data["Facing"] == 0


def test_a_frame_whose_position_is_its_block_stays_in_that_block():
    frame = hung("glow_item_frame", (3.0, 1.0, 0.0), Facing=Byte(1))
    assert rotate(frame, 1).entities[0].position == (1, 1, 3)


def test_a_painting_two_blocks_wide_hangs_from_its_other_block_in_a_mirror():
    # Facing south, it covers x 0 and 1 and hangs from the western one.
    wide = hung("painting", (1.0, 2.0, 0.03125), facing=Byte(0), block_pos=array("i", [0, 1, 0]))
    assert mirror(wide, "x").entities[0].data == {"facing": 0, "block_pos": array("i", [2, 1, 0])}
    assert rotate(wide, 1).entities[0].data == {"facing": 1, "block_pos": array("i", [1, 1, 0])}


def test_a_part_turns_about_its_middle_and_stays_inside():
    start = layers("... #g# ...")
    turned, solid = rotate_part(start, cells((0, 0, 1), (2, 0, 1)), 1)
    assert drawn(turned) == [".#. .g. .#."] and solid == cells((1, 0, 0), (1, 0, 2))
    at_the_edge, _ = rotate_part(layers("g## ... ..."), cells(ORIGIN, (2, 0, 0)), 1)
    assert drawn(at_the_edge) == [".g. .#. .#."]
    assert drawn(mirror_part(layers("g#.#"), cells(ORIGIN, (2, 0, 0)), "x")[0]) == [".#g#"]
    with pytest.raises(InputError, match="would not fit"):
        rotate_part(layers("###"), cells(ORIGIN, (2, 0, 0)), 1)


def test_reframe_crops_and_grows(furnished):
    framed = reframe(furnished, Box((1, 0, -1), (4, 1, 1)))
    assert drawn(framed) == ["... C#."] and framed.anchor == (-3, 1, 1)
    assert framed.block_entities == {(0, 0, 1): holding("apple")} and framed.entities == ()
    assert framed.ticks[0].position == (1, 0, 1)
    assert framed.regions[0].box == Box((0, 0, 1), (2, 1, 2))
    grown = reframe(furnished, Box((-1, 0, 0), (3, 2, 2)))
    assert grown.biomes.grid.tolist() == [[[1, 1, 0, 0], [0, 0, 0, 0]]]
    with pytest.raises(InputError, match="limit"):
        reframe(furnished, Box(ORIGIN, (60000, 60000, 60000)))


def test_trim_keeps_blocks_and_entities():
    start = layers(".... ....", ".#.. ....")
    assert drawn(trim(start)) == ["#"]
    assert drawn(trim(dataclasses.replace(start, entities=(cow((2.5, 1, 0.5)),)))) == ["#."]
    with pytest.raises(InputError, match="only air"):
        trim(layers(".."))


@pytest.mark.parametrize("seed", SEEDS)
def test_edits_that_undo_each_other(seed):
    start = jumble(seed)
    assert rotate(rotate(rotate(rotate(start, 1), 1), 1), 1) == start
    assert rotate(rotate(start, -1), 1) == start
    assert mirror(mirror(start, "x"), "z") == rotate(start, 2)
    roomy = reframe(start, Box((-7, -7, -7), (14, 14, 14)))
    inner = Solid(start.box.moved((7, 7, 7)))
    assert reframe(roomy, inner.box) == start
    x, y, z = offset = tuple(random.Random(seed).choices(range(-7, 8), k=3))
    assert move(move(roomy, inner, offset), inner.moved(offset), (-x, -y, -z)) == roomy
    turned = roomy, inner
    for _ in range(4):
        turned = rotate_part(*turned, 1)
    assert turned == (roomy, inner)


@pytest.mark.parametrize("seed", SEEDS)
def test_patches_lead_back_and_forth(seed):
    versions = [jumble(seed)]
    for edit in (
        lambda s: fill(s, sphere(s.box), GLASS),
        lambda s: put(s, ORIGIN, "trapped_chest"),
        lambda s: rotate(s, 1),
        lambda s: dataclasses.replace(s, name="Renamed"),
        lambda s: reframe(s, Box((1, 0, -2), (9, 2, 3))),
        lambda s: move(s, Solid(s.box), (1, 0, 1)),
        lambda s: jumble(seed + 1),
        lambda s: copy(s, cylinder(s.box)),
        lambda s: put(s, (1, 1, 1), "dirt"),
    ):
        versions.append(edit(versions[-1]))
    patches = list(map(Patch.between, versions, versions[1:]))
    now = versions[-1]
    for patch, expected in zip(patches[::-1], versions[-2::-1], strict=True):
        assert (now := patch.revert(now)) == expected
    for patch, expected in zip(patches, versions[1:], strict=True):
        assert (now := patch.apply(now)) == expected


def test_a_patch_stores_only_what_changed():
    blocks = np.random.default_rng(1).integers(0, 2, (64, 128, 128), np.uint16)
    old = Schematic((AIR, STONE), blocks)
    new = fill(old, cells((1, 2, 3)) | cells((126, 60, 120)), GLASS)
    patch = Patch.between(old, new)
    assert patch.box == changed_box(old, new) == Box((1, 2, 3), (127, 61, 121))
    assert patch.nbytes < 1000
    assert Patch.between(old, dataclasses.replace(old, name="Keep")).box is None
