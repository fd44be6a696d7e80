import numpy as np
import pytest

from runtime.levels.schematic.blocks.catalogue import known_blocks, search_blocks
from runtime.levels.schematic.blocks.forms import (
    Form,
    form_of,
    is_climbable,
    is_passable,
    obstacle_height,
)
from runtime.levels.schematic.blocks.joining import joined
from runtime.levels.schematic.box import Box
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.state import AIR, UNTOUCHED, BlockState

parse = BlockState.parse


@pytest.mark.parametrize(
    ("text", "form", "height"),
    [
        ("cave_air", Form.AIR, 0),
        ("grass", Form.PLANT, 0),
        ("grass_block", Form.CUBE, 1),
        ("crimson_stem", Form.CUBE, 1),
        ("melon_stem", Form.PLANT, 0),
        ("sea_lantern", Form.CUBE, 1),
        ("bedrock", Form.CUBE, 1),
        ("potted_fern", Form.SMALL, 0.5),
        ("oak_slab[type=bottom]", Form.SLAB, 0.5),
        ("oak_slab[type=top]", Form.SLAB, 1),
        ("oak_slab[type=double]", Form.CUBE, 1),
        ("snow[layers=5]", Form.CARPET, 0.5),
        ("oak_fence", Form.FENCE, 1.5),
        ("oak_fence_gate", Form.GATE, 0),
        ("oak_wall_sign", Form.SIGN, 0),
        ("oak_trapdoor", Form.TRAPDOOR, 0),
        ("mod:marble_wall", Form.WALL, 1.5),
        ("mod:shingles[half=top,shape=straight]", Form.STAIRS, 1),
        ("mod:airlock[hinge=left]", Form.DOOR, 0),
        ("mod:reactor", Form.CUBE, 1),
    ],
)
def test_forms(text, form, height):
    assert (form_of(parse(text)), obstacle_height(parse(text))) == (form, height)


def test_where_a_player_can_go():
    states = [parse(name) for name in ("ladder", "water", "oak_door", "lava", "glass_pane")]
    assert [is_passable(state) for state in states] == [True, True, True, False, False]
    assert [is_climbable(state) for state in states] == [True, True, False, False, False]


def test_the_catalogue_has_every_block_of_1_20():
    # The count is that of the game's own registry.
    assert len(known_blocks()) == 1003
    stairs = known_blocks()["minecraft:waxed_weathered_cut_copper_stairs"]
    assert str(stairs.default).endswith(
        "[facing=north,half=bottom,shape=straight,waterlogged=false]"
    )
    assert known_blocks()["minecraft:repeater"].properties["delay"] == ("1", "2", "3", "4")
    assert known_blocks()["minecraft:oak_leaves"].default.get("persistent") == "true"


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("stone", "minecraft:stone"),
        (" Stairs OAK", "minecraft:oak_stairs"),
        ("minecraft:red_nether", "minecraft:red_nether_bricks"),
        ("glow", "minecraft:glow_lichen"),
        ("lights", "minecraft:torch"),
        ("create:andesite_casing", "create:andesite_casing"),
    ],
)
def test_search_puts_the_likeliest_first(text, first):
    assert search_blocks(text)[0].name == first


def test_search_offers_typed_states_and_a_files_own():
    assert search_blocks("oak_slab[type=top]")[0] == parse("oak_slab[type=top,waterlogged=false]")
    assert search_blocks("oak_slab[type=upper]")[0].get("type") == "bottom"
    assert search_blocks("oak_slab[ty")[0].name == "minecraft:oak_slab"
    own = [UNTOUCHED, parse("mod:marble")]
    assert search_blocks("marb", own) == search_blocks("", own)[:1] == own[1:]
    assert search_blocks("marble") == []


def built(*layers, **blocks):
    """Each layer is rows from north to south, with a space between."""
    palette = (AIR, *map(parse, blocks.values()))
    letters = [".", *blocks]
    grid = [[[letters.index(c) for c in row] for row in layer.split()] for layer in layers]
    return Schematic(palette, np.array(grid, np.uint16))


def middle(schematic):
    return dict(joined(schematic, schematic.box).state_at((1, 0, 1)).properties)


def test_a_fence_joins_fences_and_solid_faces():
    yard = built(
        ".s. lfb .n.",
        s="stone",
        l="oak_leaves",
        f="oak_fence",
        b="birch_fence",
        n="nether_brick_fence",
    )
    assert middle(yard) == {"north": "true", "east": "true", "south": "false", "west": "false"}


def test_a_fence_joins_a_gates_side_and_a_stairs_back():
    yard = built(
        ".s. gfs .g.", f="oak_fence", g="oak_fence_gate[facing=north]", s="oak_stairs[facing=south]"
    )
    assert middle(yard) == {"north": "true", "east": "false", "south": "false", "west": "true"}


def test_a_pane_joins_bars_and_walls_but_no_fence():
    yard = built(".w. fpb ...", p="glass_pane", b="iron_bars", w="brick_wall", f="oak_fence")
    assert middle(yard) == {"north": "true", "east": "true", "south": "false", "west": "false"}


@pytest.mark.parametrize(
    ("above", "side", "post"),
    [("air", "low", "false"), ("stone", "tall", "false"), ("torch", "low", "true")],
)
def test_a_straight_wall_answers_to_what_it_carries(above, side, post):
    wall = built("... www ...", "... .a. ...", w="brick_wall", a=above)
    assert middle(wall) == {
        "north": "none",
        "east": side,
        "south": "none",
        "west": side,
        "up": post,
    }


def test_joining_stays_next_to_its_box_and_keeps_the_palettes_order():
    row = built("ffff", f="oak_fence")
    after = joined(row, Box.between((0, 0, 0), (0, 0, 0)))
    assert [after.state_at((x, 0, 0)).get("west") for x in range(4)] == ["false", "true", "", ""]
    assert after.palette[:2] == row.palette
    assert joined(after, Box.between((0, 0, 0), (0, 0, 0))) is after
    assert joined(row, Box.between((-9, 0, 0), (-5, 0, 0))) is row


@pytest.mark.parametrize(
    ("rows", "shape"),
    [
        (".w. .n. ...", "outer_left"),
        (".e. .n. ...", "outer_right"),
        ("... .n. .w.", "inner_left"),
        ("... .n. .e.", "inner_right"),
        (".w. .nn ...", "straight"),
    ],
)
def test_stairs_turn_corners(rows, shape):
    stairs = built(rows, **{f[0]: f"oak_stairs[facing={f}]" for f in ("north", "east", "west")})
    assert joined(stairs, stairs.box, [Form.STAIRS]).state_at((1, 0, 1)).get("shape") == shape
