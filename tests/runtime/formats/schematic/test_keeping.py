"""Saving keeps what was not edited, and converting says what it drops."""

import gzip
import hashlib
from dataclasses import replace

import numpy as np
import pytest

from runtime.formats.schematic import (
    LITEMATIC,
    SPONGE_V2,
    SPONGE_V3,
    STRUCTURE,
    dump_schematic,
    parse_schematic,
)
from runtime.levels.schematic.box import Box
from runtime.levels.schematic.edit.paint import fill
from runtime.levels.schematic.edit.solids import Solid
from runtime.levels.schematic.edit.transform import reframe, rotate
from runtime.levels.schematic.hashing import schematic_hash
from runtime.levels.schematic.model import Purpose, Schematic
from runtime.levels.schematic.state import AIR, UNTOUCHED, BlockState
from tests.runtime.formats.schematic.trees import (
    SAMPLES,
    SPONGE_2,
    WRITABLE,
    blocks_in,
    blocks_of,
    file_of,
    raw_of,
    tree_of,
    typed,
)


def sample(name):
    return parse_schematic(file_of(*SAMPLES[name]))


def saved(schematic, format=None):
    return tree_of(dump_schematic(schematic, format).data)


def drawn(schematic, at, name="gold_block"):
    return fill(schematic, Solid(Box.between(at, at)), BlockState.of(name))


@pytest.mark.parametrize("name", SAMPLES)
def test_saving_gives_the_same_tree_and_always_the_same_bytes(name):
    written = dump_schematic(sample(name))
    assert typed(tree_of(written.data)) == typed(tree_of(file_of(*SAMPLES[name])))
    assert written.losses == ()
    assert dump_schematic(parse_schematic(written.data)).data == written.data
    assert written.data[4:10] == b"\0\0\0\0\0\xff"


@pytest.mark.parametrize("format", WRITABLE.values(), ids=WRITABLE)
def test_our_own_settings_survive_every_format(format):
    plain = drawn(Schematic.empty((2, 3, 4)), (1, 2, 3))
    tower = replace(plain, name="Tour 🗼", purpose=Purpose.TOWER, world=2, anchor=(1, -2, 9))
    assert replace(parse_schematic(dump_schematic(tower, format).data), regions=()) == tower
    assert dump_schematic(tower, format).losses == ()
    assert b"Roomwright" not in gzip.decompress(dump_schematic(plain, format).data)


@pytest.mark.parametrize("format", WRITABLE.values(), ids=WRITABLE)
def test_more_than_128_states_give_the_right_blocks(format):
    palette = (AIR, *(BlockState(f"mod:b{n:03}") for n in range(299)))
    schematic = Schematic(palette, np.arange(300, dtype=np.uint16).reshape(5, 6, 10))
    data = dump_schematic(schematic, format).data
    assert blocks_in(data)[9, 4, 5] == "mod:b298"
    assert blocks_in(data) == blocks_of(schematic) == blocks_of(parse_schematic(data))


def test_worldedit_finds_what_it_insists_on():
    schematic = drawn(drawn(sample("structure"), (0, 0, 0), "dirt"), (0, 0, 0))
    tree = saved(schematic, SPONGE_V2)
    assert (tree.root_name, tree["Version"]) == ("Schematic", 2)
    assert tree["PaletteMax"] == len(tree["Palette"]) == 5
    tree = saved(schematic, SPONGE_V3)
    assert (tree.root_name, list(tree), tree["Schematic"]["Version"]) == ("", ["Schematic"], 3)
    assert saved(sample("litematic"), SPONGE_V2)["BlockEntities"][0]["Id"] == "minecraft:chest"


@pytest.mark.parametrize("format", WRITABLE.values(), ids=WRITABLE)
@pytest.mark.parametrize("typed_as", [b"\xed\xa0\xbd\xed\xb8\x80\xc0\x80", "😀\0".encode()])
def test_an_emoji_in_a_book_is_unchanged(format, typed_as):
    raw = raw_of(SPONGE_2).replace(b"\x06TITLE!", bytes([len(typed_as)]) + typed_as)
    schematic = parse_schematic(raw)
    assert schematic.block_entities[0, 0, 0].data["Items"][0]["tag"]["title"] == "😀\0"
    written = gzip.decompress(dump_schematic(schematic, format).data)
    assert b"\x00\x08\xed\xa0\xbd\xed\xb8\x80\xc0\x80" in written


def test_sponge_versions_place_a_build_and_its_entities_alike():
    assert sample("v2").anchor == sample("v3").anchor == (1, 0, 2)
    assert sample("v2").entities[0].position == (1.5, 0.5, 0.96875)
    three = saved(sample("v2"), SPONGE_V3)["Schematic"]
    assert three["Offset"].tolist() == [-1, 0, -2]
    assert three["Metadata"]["WorldEdit"]["Origin"].tolist() == [1001, 64, -1998]
    assert three["Entities"][0]["Pos"] == [1.5, 0.5, 0.96875]
    two = saved(sample("v3"), SPONGE_V2)
    assert two["Offset"].tolist() == [9, 70, 18]
    assert two["Entities"][0]["Pos"] == [9.1, 71, 18.7]


def test_entities_placed_as_the_specification_says_stay_so():
    snbt = SPONGE_2.replace("WEOffset", "Other").replace(
        "1001.5d, 64.5d, -1999.03125d", "1d, 0d, 1d"
    )
    schematic = parse_schematic(file_of(snbt, "Schematic"))
    assert schematic.entities[0].position == (1, 0, 1)
    assert typed(saved(schematic)) == typed(tree_of(file_of(snbt)))
    assert saved(replace(schematic, anchor=(1, 0, 0)))["Entities"][0]["Pos"] == [1001, 64, -1999]


def test_moving_the_anchor_or_cropping_leaves_a_build_where_it_was_in_its_world():
    tree = saved(replace(sample("v2"), anchor=(0, 5, 0)))
    assert (tree["Offset"].tolist(), tree["Metadata"]["WEOffsetY"]) == ([1000, 64, -2000], -5)
    tree = saved(reframe(sample("v2"), Box((1, 0, 0), (3, 1, 2))))
    assert tree["Offset"].tolist() == [1001, 64, -2000]
    [frame] = tree["Entities"]
    assert (frame["Pos"], frame["TileX"]) == ([1001.5, 64.5, -1999.03125], 1001)
    assert tree["BiomeData"].tolist() == [0, 1, 1, 1]
    assert tree["Modded"]["Mana"] == 3.5


def test_regions_merge_and_what_lies_between_is_left_alone():
    row = sample("litematic")
    names = [row.state_at((x, 0, 0)).short_name for x in range(7)]
    assert names == ["water", "air", "chest", "stone", "untouched", "untouched", "glass"]
    assert (row.anchor, row.entities[0].position) == ((2, 0, 0), (1.3, 0, 0.5))


def test_drawing_between_regions_adds_one_and_changes_no_other():
    before, edited = saved(sample("litematic")), drawn(sample("litematic"), (4, 0, 0))
    regions = saved(edited)["Regions"]
    added = regions.pop("Added 1")
    assert typed(regions) == typed(before["Regions"])
    assert (added["Position"]["x"], added["Size"]["x"]) == (2, 1)
    assert parse_schematic(dump_schematic(edited).data).state_at((5, 0, 0)) == UNTOUCHED


def test_drawing_where_regions_overlap_changes_both():
    regions = saved(drawn(sample("litematic"), (2, 0, 0)))["Regions"]
    for name in ("West", "East"):
        assert regions[name]["BlockStatePalette"][-1]["Name"] == "minecraft:gold_block"
        assert regions[name]["TileEntities"] == []


def test_a_tick_lapses_with_its_block():
    written = dump_schematic(drawn(sample("litematic"), (0, 0, 0)))
    assert tree_of(written.data)["Regions"]["West"]["PendingFluidTicks"] == []


def test_a_turn_keeps_regions_with_their_ticks_and_says_what_it_uncovers():
    written = dump_schematic(rotate(sample("litematic"), 2))
    west = tree_of(written.data)["Regions"]["West"]
    assert (west["Position"]["x"], west["Size"]["x"]) == (2, -3)
    assert west["PendingFluidTicks"] == [
        {"x": 2, "y": 0, "z": 0, "Fluid": "minecraft:water", "Time": 3}
    ]
    assert written.losses[0] == "1 block that an overlapping region covers is left out."


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize(
    "edit",
    [
        lambda s: rotate(s, 1),
        lambda s: rotate(s, 2),
        lambda s: drawn(reframe(s, Box((-2, -1, 0), (9, 3, 4))), (0, 0, 3)),
        lambda s: reframe(s, Box((0, 0, 0), (1, 1, 1))),
    ],
)
def test_an_edited_file_opens_as_it_was_left(name, edit):
    edited = edit(sample(name))
    again = parse_schematic(dump_schematic(edited).data)
    assert (again.size, again.anchor) == (edited.size, edited.anchor)
    assert (blocks_of(again), again.biomes) == (blocks_of(edited), edited.biomes)
    assert again.block_entities == edited.block_entities
    for entity, expected in zip(again.entities, edited.entities, strict=True):
        assert entity.position == pytest.approx(expected.position)


def test_every_palette_of_a_structure_follows_an_edit():
    tree = saved(drawn(sample("structure"), (0, 0, 1)))
    second = {tuple(e["pos"]): tree["palettes"][1][e["state"]]["Name"] for e in tree["blocks"]}
    assert second[0, 0, 0] == "minecraft:birch_planks"
    assert second[1, 0, 0] == "minecraft:jungle_planks"
    assert second[0, 0, 1] == "minecraft:gold_block"
    assert len(second) == 5
    turned = saved(rotate(sample("structure"), 1))["palettes"][1][-1]
    assert turned == {"Name": "minecraft:birch_stairs", "Properties": {"facing": "east"}}
    assert dump_schematic(drawn(sample("structure"), (0, 0, 1), "oak_planks")).losses == ()
    for quarters in (1, 2):
        [loss] = dump_schematic(rotate(sample("structure"), quarters)).losses
        assert "alike in the first palette" in loss


@pytest.mark.parametrize(
    ("name", "format", "losses"),
    [
        ("v2", SPONGE_V3, []),
        (
            "v2",
            LITEMATIC,
            [
                "The biomes are left out.",
                "Its position in the world that it was copied from, 1000,64,-2000, is left out.",
                "These tags are left out: 'Modded', 'Metadata.Licence'.",
            ],
        ),
        (
            "v3",
            SPONGE_V2,
            [
                "Biomes no longer vary with height: each column takes its lowest.",
                "These tags are left out: 'Beside', 'Blocks.Light', 'BlockEntities.Owner'.",
            ],
        ),
        (
            "litematic",
            STRUCTURE,
            [
                "The regions are merged into one: 'West', 'East', 'Far'.",
                "1 pending tick is left out.",
                "1 block that an overlapping region covers is left out.",
                "1 block entity that an overlapping region covers is left out.",
                "Its date is left out.",
                "These tags are left out: 'Metadata.Description', 'Metadata.TimeModified', "
                "'Regions.Far.Colour'.",
            ],
        ),
        (
            "structure",
            SPONGE_V2,
            [
                "4 cells that a paste would leave alone become air.",
                "1 alternative palette is left out.",
            ],
        ),
    ],
)
def test_converting_lists_exactly_what_is_dropped(name, format, losses):
    assert list(dump_schematic(sample(name), format).losses) == losses


def test_the_hash_follows_content_and_not_the_order_of_a_palette():
    schematic = sample("v2")
    palette = (AIR, *reversed(schematic.palette[1:]))
    reordered = replace(schematic, palette=palette, blocks=schematic.blocks_in(palette))
    converted = parse_schematic(dump_schematic(schematic, SPONGE_V3).data)
    assert schematic_hash(schematic) == schematic_hash(reordered) == schematic_hash(converted)
    others = [drawn(schematic, (1, 0, 1)), replace(schematic, name="A"), rotate(schematic, 2)]
    assert len({schematic_hash(each) for each in (schematic, *others)}) == 4


def test_the_hash_is_the_documented_recipe():
    cells = hashlib.sha256(bytes([0, 0, 0, 0, 1, 0, 0, 0])).hexdigest()
    text = (
        '["roomwright.schematic.1",{"blocks":[["minecraft:air","minecraft:gold_block"],'
        f'"{cells}"],"data_version":3465,"size":[2,1,1]}}]'
    )
    schematic = drawn(Schematic.empty((2, 1, 1)), (1, 0, 0))
    assert schematic_hash(schematic) == hashlib.sha256(text.encode()).hexdigest()
