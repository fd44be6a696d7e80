import numpy as np
import pytest
from PySide6.QtGui import QColor

from editor.painting.blocks.flat import block_icon, block_tile, paint_cut
from editor.painting.blocks.looks import look_of
from editor.painting.blocks.scene import Cover, cover_of
from editor.painting.camera import Camera
from editor.painting.raster import blank, painting
from runtime.levels.schematic.blocks.catalogue import known_blocks
from runtime.levels.schematic.state import AIR, BlockState
from tests.editor.painting.blocks.builds import BLUE, RED


def tile(text, axis):
    return block_tile(BlockState.parse(text), 16, axis)


@pytest.mark.parametrize(
    ("name", "pattern", "hues"),
    [
        ("oak_planks", "planks", (20, 50)),
        ("dark_oak_stairs", "planks", (20, 50)),
        ("spruce_log", "bark", (20, 50)),
        ("birch_leaves", "leaves", (70, 150)),
        ("water", "water", (200, 230)),
        ("light_blue_stained_glass_pane", "stained", (190, 210)),
        ("red_sandstone_wall", "strata", (15, 35)),
        ("prismarine_brick_slab", "bricks", (150, 190)),
        ("somemod:lime_wool_stairs", "cloth", (70, 110)),
    ],
)
def test_the_words_of_a_name_give_its_material(name, pattern, hues):
    look = look_of(BlockState.parse(name).name)
    assert look.pattern == pattern and hues[0] <= QColor(*look.colour).hue() <= hues[1]


def test_unknown_names_get_colours_of_their_own_for_good():
    names = ["mod:flux", "mod:gear", "other:flux"]
    colours = [look_of(name).colour for name in names]
    look_of.cache_clear()
    assert len(set(colours)) == 3 and colours == [look_of(name).colour for name in names]


def test_every_known_block_shows_from_above():
    states = [kind.default for kind in known_blocks().values() if not kind.default.is_air]
    assert [s.name for s in states if not any(bytes(block_tile(s, 16).constBits()))] == []


def test_only_what_is_meant_to_be_seen_through_is_a_clear_cube():
    clear = [name for name, k in known_blocks().items() if cover_of(k.default) == Cover.CLEAR]
    meant = "glass ice water column portal slime_block honey_block beacon scaffolding"
    meant += " barrier light structure_void"
    assert [name for name in clear if not name.endswith(tuple(meant.split()))] == []


@pytest.mark.parametrize(
    ("text", "axis", "filled", "empty"),
    [
        ("stone_slab[type=top]", "z", (8, 3), (8, 12)),
        ("oak_stairs[facing=east]", "z", (12, 3), (3, 3)),
        ("oak_stairs[facing=north]", "x", (3, 3), (12, 3)),
        ("oak_fence[north=true]", "y", (8, 1), (8, 14)),
        ("oak_door[facing=east]", "y", (1, 8), (14, 8)),
        ("ladder[facing=north]", "y", (8, 15), (8, 1)),
    ],
)
def test_a_tile_shows_form_and_facing(text, axis, filled, empty):
    image = tile(text, axis)
    assert (image.pixelColor(*filled).alpha(), image.pixelColor(*empty).alpha()) == (255, 0)


def test_from_above_slabs_and_stairs_differ_from_each_other_and_from_a_cube():
    texts = ["oak_planks", "oak_slab[type=top]", "oak_slab[type=bottom]"]
    texts += ["oak_stairs[facing=east]", "oak_stairs[facing=west]"]
    assert len({bytes(tile(text, "y").constBits()) for text in texts}) == len(texts)


def test_an_icon_is_a_cube_on_a_clear_ground():
    icon = block_icon(BlockState.parse(RED), 32)
    assert icon.pixelColor(16, 8).red() == pytest.approx(0xAB, abs=5)
    assert icon.pixelColor(1, 1).alpha() == 0


@pytest.mark.parametrize("scale", [1, 5, 40])
def test_a_cut_puts_each_block_in_its_cell(scale):
    palette = (AIR, BlockState.parse(RED), BlockState.parse(BLUE))
    cells = np.array([[2, 1, 0], [0, 0, 2]], np.uint16)
    image = blank(3 * scale, 2 * scale)
    with painting(image) as painter:
        paint_cut(painter, Camera(scale, -scale, 0), image.rect(), palette, cells, "y", 0.5)
    red, air, blue = (
        image.pixelColor(x * scale + scale // 2, y * scale + scale // 2)
        for x, y in ((0, 0), (1, 0), (1, 1))
    )
    assert (red.red(), blue.blue()) == pytest.approx((0xAB, 0xA6), abs=8)
    assert (red.alpha(), air.alpha()) == pytest.approx((128, 0), abs=1)
