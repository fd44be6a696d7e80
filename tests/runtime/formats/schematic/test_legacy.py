import json
from array import array
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from runtime.errors import InputError
from runtime.formats.schematic import dump_schematic, load_schematic, parse_schematic
from runtime.formats.schematic.legacy import read_legacy
from runtime.levels.schematic.state import AIR, BlockState
from runtime.levels.schematic.tags import Byte, Double, Int, Short, TagList

CORPUS = Path(__file__).parents[5] / "shared" / "corpus"


def signed(values):
    return array("b", bytes(values))


def root(*cells, size=None, **tags):
    """Cells are (id, data), in a row from west to east unless a size says otherwise."""
    sides = dict(
        zip(("Width", "Height", "Length"), map(Short, size or (len(cells), 1, 1)), strict=True)
    )
    arrays = {"Blocks": signed(n for n, _ in cells), "Data": signed(data for _, data in cells)}
    return {"Materials": "Alpha", **sides, **arrays, **tags}


def read(*cells, **tags):
    return read_legacy(root(*cells, **tags), "old.schematic")


def states(schematic):
    return [schematic.palette[n] for n in schematic.blocks.ravel()]


def holding(**data):
    return TagList([{"x": Int(0), "y": Int(0), "z": Int(0), **data}])


def is_like(state, text):
    wanted = BlockState.parse(text)
    return state.name == wanted.name and set(wanted.properties) <= set(state.properties)


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ((1, 6), "polished_andesite"),
        ((17, 9), "spruce_log[axis=z]"),
        ((18, 6), "birch_leaves[persistent=true]"),
        ((31, 1), "grass"),
        ((35, 14), "red_wool"),
        ((44, 12), "brick_slab[type=top]"),
        ((50, 0), "wall_torch"),
        ((50, 5), "torch"),
        ((53, 6), "oak_stairs[facing=south,half=top,shape=straight]"),
        ((54, 0), "chest[type=single]"),
        ((63, 4), "sign[rotation=4]"),
        ((139, 1), "mossy_cobblestone_wall[north=false,up=true]"),
        ((251, 8), "light_gray_concrete"),
    ],
)
def test_numbers_become_blocks_of_1_13(cell, text):
    schematic = read(cell)
    assert is_like(states(schematic)[0], text)
    assert (schematic.data_version, schematic.oddities) == (1631, ())


def test_cells_run_east_then_south_then_up():
    schematic = read(*[(35, n) for n in range(12)], size=(2, 2, 3))
    names = [schematic.state_at(at).short_name for at in ((1, 0, 0), (0, 0, 1), (0, 1, 0))]
    assert names == ["orange_wool", "magenta_wool", "pink_wool"]


def test_the_halves_of_doors_and_plants_complete_each_other():
    lower, upper = states(read((64, 5), (64, 9), size=(1, 2, 1)))
    assert is_like(lower, "oak_door[facing=south,open=true,hinge=right,half=lower]")
    assert upper == lower.having(half="upper")
    assert is_like(states(read((175, 4), (175, 10), size=(1, 2, 1)))[1], "rose_bush[half=upper]")


def test_chests_pair_up():
    west, east, trapped = states(read((54, 2), (54, 2), (146, 2)))
    assert [chest.get("type") for chest in (west, east, trapped)] == ["left", "right", "single"]
    west, east = states(read((54, 0), (54, 0), (1, 0), (1, 0), size=(2, 1, 2)))[:2]
    assert is_like(west, "chest[facing=north,type=left]")
    assert is_like(east, "chest[facing=north,type=right]")
    assert states(read((1, 0), (54, 0)))[1].get("facing") == "east"


def test_fences_stairs_and_wire_take_their_shape_from_neighbours():
    assert is_like(states(read((85, 0), (1, 0)))[0], "oak_fence[east=true,west=false]")
    assert is_like(states(read((53, 0), (53, 3)))[0], "oak_stairs[facing=east,shape=outer_left]")
    low, _, _, high = states(read((55, 0), (1, 0), (0, 0), (55, 0), size=(2, 2, 1)))
    assert (low.get("east"), low.get("west"), high.get("west")) == ("up", "none", "side")


@pytest.mark.parametrize(
    ("cell", "data", "text"),
    [
        ((26, 9), {"color": Int(11)}, "blue_bed[facing=west,part=head]"),
        ((144, 1), {"SkullType": Byte(4), "Rot": Byte(6)}, "creeper_head[rotation=6]"),
        ((144, 5), {"SkullType": Byte(1)}, "wither_skeleton_wall_skull[facing=east]"),
        ((140, 0), {"Item": "minecraft:red_flower", "Data": Int(3)}, "potted_azure_bluet"),
        ((140, 0), {"Item": Int(81)}, "potted_cactus"),
        ((140, 1), {"Item": "minecraft:air"}, "flower_pot"),
        ((177, 3), {"Base": Int(1)}, "red_wall_banner[facing=south]"),
        ((25, 0), {"note": Byte(12)}, "note_block[note=12]"),
    ],
)
def test_block_entities_say_what_the_numbers_do_not(cell, data, text):
    assert is_like(states(read(cell, TileEntities=holding(**data)))[0], text)


def test_a_chests_items_get_their_new_names():
    old = [(Short(35), 14), ("minecraft:dye", 4), (Short(276), 9), ("mod:gem", 2)]
    items = TagList({"id": name, "Count": Byte(1), "Damage": Short(n)} for name, n in old)
    schematic = read((54, 2), TileEntities=holding(id="Chest", Items=items))
    chest = schematic.block_entities[0, 0, 0]
    assert chest.id == "minecraft:chest"
    assert chest.data["Items"] == [
        {"id": "minecraft:red_wool", "Count": 1},
        {"id": "minecraft:lapis_lazuli", "Count": 1},
        {"id": "minecraft:diamond_sword", "Count": 1, "tag": {"Damage": 9}},
        items[3],
    ]
    assert "'mod:gem'" in schematic.oddities[0]


def test_frames_still_face_north_and_east():
    frame = {"id": "ItemFrame", "Pos": [0.5, 0.5, 0.5], "Facing": 2}
    east = {**frame, "Facing": 3}
    entities = read((1, 0), Entities=[frame, east]).entities
    assert [each.data["Facing"] for each in entities] == [2, 5]


def test_a_signs_plain_lines_become_json():
    lines = holding(id="Sign", Text1="[Shop]", Text2='{"text":"Open"}')
    sign = read((63, 0), TileEntities=lines).block_entities[0, 0, 0]
    assert [json.loads(line) for line in sign.data.values()] == [
        {"text": "[Shop]"},
        {"text": "Open"},
    ]


@pytest.mark.parametrize("name", ["gate", "oak_door", "mod:stairs", "a b[c]"])
def test_any_name_that_a_file_gives_is_kept_as_a_block(name):
    schematic = read((1, 0), (1, 0), SchematicaMapping={name: Short(1)})
    assert all(BlockState.parse(str(state)) == state != AIR for state in states(schematic))
    assert "The id 1 " in schematic.oddities[0]


def test_worldedits_origin_is_the_lowest_corner():
    pig = {"id": "Pig", "Pos": TagList(map(Double, (100.5, 64, -19.5)))}
    places = {"WEOrigin": (100, 64, -20), "WEOffset": (-3, -1, 2)}
    tags = {key + a: Int(n) for key, at in places.items() for a, n in zip("XYZ", at, strict=True)}
    schematic = read((1, 0), Entities=TagList([pig]), **tags)
    assert schematic.anchor == (3, 1, -2)
    assert [(e.id, e.position) for e in schematic.entities] == [("minecraft:pig", (0.5, 0, 0.5))]


@pytest.mark.parametrize(
    ("tags", "names"),
    [
        ({"WEOriginX": Int(0)}, ["block_257", "block_513"]),
        ({"SchematicaMapping": {}}, ["block_513", "block_257"]),
    ],
)
def test_each_program_packs_high_ids_its_own_way(tags, names):
    schematic = read((1, 0), (1, 0), AddBlocks=signed([0x21]), **tags)
    assert [state.short_name for state in states(schematic)] == names


@pytest.mark.parametrize("packed", [[0x01, 0x10, 0x00], [0x10, 0x01, 0x00]])
def test_packing_is_guessed_when_no_program_signed_the_file(packed):
    schematic = read(*[(n, 0) for n in (7, 1, 1, 7, 1, 1)], AddBlocks=signed(packed))
    assert [state.short_name for state in states(schematic)[:3]] == ["block_263", "stone", "stone"]
    assert "likelier order" in schematic.oddities[0]


def test_a_files_own_names_override_ids_and_unknown_ones_are_named():
    mapping = {"minecraft:planks": Short(1), "mod:marble": Short(2)}
    schematic = read((1, 2), (2, 3), (253, 0), (253, 0), SchematicaMapping=mapping)
    assert [str(state) for state in states(schematic)[:3]] == [
        "minecraft:birch_planks",
        "mod:marble[data=3]",
        "legacy:block_253",
    ]
    assert schematic.oddities == (
        "The id 253 has no known modern block: 2 cells are kept as 'legacy:block_253'.",
        "The id 2 has no known modern block: 1 cell is kept as 'mod:marble'.",
    )


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"Materials": "Pocket"}, "'Pocket'; only Alpha"),
        ({"Width": "2"}, "Width, Height or Length"),
        ({"Width": Short(3)}, "Blocks holds 2 bytes, but the size calls for 3"),
        ({"Height": Short(-1), "Length": Short(-1)}, "2×65535×65535"),
        ({"Data": array("i", [0, 0])}, "Data is missing, or is not an array of bytes"),
        ({"AddBlocks": signed([])}, "AddBlocks holds 0 bytes"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(change, cause):
    with pytest.raises(InputError, match=f"^old.schematic: .*{cause}"):
        read((1, 0), (1, 0), **change)


@given(st.lists(st.tuples(st.integers(0, 255), st.integers(0, 15)), min_size=27, max_size=27))
def test_any_numbers_open_lose_no_block_and_can_be_saved(cells):
    schematic = read(*cells, size=(3, 3, 3))
    assert [state.is_air for state in states(schematic)] == [n == 0 for n, _ in cells]
    assert states(parse_schematic(dump_schematic(schematic).data)) == states(schematic)


@pytest.mark.skipif(not CORPUS.is_dir(), reason="the corpus of real files is not here")
def test_real_files_have_no_unknown_block():
    expected = json.loads((CORPUS / "expected.json").read_text(encoding="utf-8"))
    paths = sorted(CORPUS.glob("schematics/legacy_*"))
    assert len(paths) == 5
    for path in paths:
        schematic, facts = load_schematic(path), expected[f"schematics/{path.name}"]
        counts = schematic.counts.items()
        assert list(schematic.size) == facts["size"]
        assert sum(n for state, n in counts if not state.is_air) == facts["non_air"]
        assert sum(n for state, n in counts if state.is_chest) == facts["chests"]
        assert len(schematic.block_entities) == facts["block_entities"]
        assert not [oddity for oddity in schematic.oddities if "modern block" in oddity]
