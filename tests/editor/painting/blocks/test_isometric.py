import numpy as np
import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from editor.painting.blocks.frame import Frame
from editor.painting.blocks.lattice import LATTICES, Lattice
from editor.painting.blocks.picture import schematic_picture
from editor.painting.blocks.scene import Scene, Tint
from runtime.errors import InputError
from runtime.formats.schematic import dump_schematic
from runtime.levels.schematic.box import Box
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.state import BlockState
from tests.editor.cli.commands import run, written
from tests.editor.painting.blocks.builds import BLUE, RED, WHITE, build, colour_at, drawn, placed

MIXED = [
    *("air", "air", "air", "cave_air", "stone", "oak_log[axis=x]", "water", "glass", "poppy"),
    *("oak_stairs[facing=east,half=top]", "oak_fence[north=true]", "glowstone", "oak_slab"),
]


def jumble(size, seed):
    width, height, length = size
    palette = tuple(dict.fromkeys(map(BlockState.parse, MIXED)))
    indices = [palette.index(BlockState.parse(text)) for text in MIXED]
    grid = np.random.default_rng(seed).choice(indices, (height, length, width))
    return Schematic(palette, grid.astype(np.uint16))


def test_the_top_is_lightest_and_the_east_face_darkest():
    frame = drawn(build({(0, 0, 0): WHITE}))
    faces = [(0.5, 1, 0.5), (0.5, 0.5, 1), (1, 0.5, 0.5)]
    reds = [colour_at(frame, *point)[0] for point in faces]
    assert reds == pytest.approx([0xEC, 0xEC * 0.84, 0xEC * 0.66], abs=5)


@pytest.mark.parametrize("lattice", LATTICES)
def test_a_solid_box_has_no_holes_at_any_zoom(lattice):
    scene = Scene(build(dict.fromkeys(np.ndindex(2, 2, 2), "stone")))
    alpha = Frame(scene, lattice, scene.outline(scene.box)).pixels >> 24
    # Three faces of four squares, each of two triangles.
    assert (alpha == 255).sum() == (alpha > 0).sum() == 24 * lattice.across * lattice.down


def test_a_nearer_block_hides_a_farther_one_unless_it_is_glass():
    def seen_through(front):
        return colour_at(drawn(build({(0, 0, 0): RED, (1, 1, 1): front})), 0.5, 1, 0.5)

    assert seen_through(BLUE)[:3] == pytest.approx((0x3C, 0x46, 0xA6), abs=4)
    red, green, blue, alpha = seen_through("glass")
    assert red > 1.5 * blue and green > 0x40 and alpha == 255


def test_water_has_only_an_outside_and_shows_behind_glass():
    pool = drawn(build(dict.fromkeys(np.ndindex(3, 3, 3), "water")))
    assert colour_at(pool, 2.5, 3, 2.5)[3] == pytest.approx(0.7 * 255, abs=1)
    tank = drawn(build({(0, 0, 0): "water", (0, 1, 0): "glass"}))
    assert colour_at(tank, 0.5, 1, 0.5)[3] > 0.7 * 255


def test_a_wall_shades_the_floor_at_its_foot():
    floor = {(x, 0, z): WHITE for x in range(4) for z in range(3)}
    frame = drawn(build(floor | {(0, 1, z): WHITE for z in range(3)}))
    assert colour_at(frame, 1.1, 1, 1.5)[0] < 0.8 * colour_at(frame, 2.5, 1, 1.5)[0]


@pytest.mark.parametrize(
    ("text", "filled", "empty"),
    [
        ("stone_slab[type=bottom]", (0.9, 0.1, 1), (0.1, 1, 0.1)),
        ("stone_slab[type=top]", (0.1, 1, 0.1), (0.9, 0.1, 1)),
        ("oak_stairs[facing=north]", (0.9, 1, 0.1), (0.1, 1, 0.9)),
        ("oak_stairs[facing=south]", (0.1, 1, 0.9), (0.9, 1, 0.1)),
        ("oak_stairs[facing=north,shape=outer_left]", (0.1, 1, 0.1), (0.95, 1, 0.05)),
        ("oak_fence[east=true]", (0.95, 0.85, 0.5), (0.5, 0.85, 0.95)),
        ("oak_door[facing=north]", (0.1, 0.5, 1), (0.9, 0.5, 0)),
        ("oak_trapdoor[half=bottom]", (0.5, 0.1, 0.9), (0.1, 1, 0.1)),
        ("red_carpet", (0.5, 0, 0.5), (0.3, 1, 0.3)),
        ("torch", (0.5, 0.3, 0.5), (0.9, 0.5, 0.1)),
    ],
)
def test_forms_are_not_cubes(text, filled, empty):
    frame = drawn(build({(0, 0, 0): text}))
    assert (colour_at(frame, *filled)[3], colour_at(frame, *empty)[3]) == (255, 0)


def test_a_turn_moves_blocks_and_turns_their_states():
    before = build({(0, 0, 0): "oak_stairs[facing=north]", (2, 0, 1): "oak_log[axis=x]"})
    after = build({(1, 0, 0): "oak_stairs[facing=east]", (0, 0, 2): "oak_log[axis=z]"})
    assert np.array_equal(drawn(before, quarters=1).pixels, drawn(after).pixels)


def test_a_cut_hides_what_is_above_and_darkens_the_faces_that_it_makes():
    schematic = build({(0, 0, 0): WHITE, (0, 1, 0): RED, (2, 0, 0): WHITE})
    frame = drawn(schematic, cut=0)
    assert colour_at(frame, 0.5, 2, 0.5)[3] == 0
    assert colour_at(frame, 0.5, 1, 0.5)[0] < 0.75 * colour_at(frame, 2.5, 1, 0.5)[0]


def test_a_tint_washes_blocks_and_shows_air_as_a_ghost():
    schematic = build({(0, 0, 0): WHITE, (4, 0, 0): WHITE})
    mask = np.array([[[True, False, True, False, False]]])
    frame = drawn(schematic, tints=(Tint(mask, (0, 255, 0)),))
    washed, ghost, plain = (colour_at(frame, x + 0.5, 1, 0.5) for x in (0, 2, 4))
    assert washed[1] > 2 * washed[0] and ghost[1] > 2 * ghost[0]
    assert washed[3] == 255 > ghost[3] and plain[0] == pytest.approx(plain[1], abs=4)


@pytest.mark.parametrize(
    ("quarters", "top", "step"), [(0, None, 1), (1, 3, 1), (2, None, 1), (3, 4, 1), (1, 4, 4)]
)
def test_following_edits_gives_the_same_pixels_as_drawing_afresh(quarters, top, step):
    random, schematic = np.random.default_rng(quarters), jumble((41, 7, 38), 5)
    scene = Scene(schematic, quarters, top, step=step)
    area = scene.outline(schematic.box)
    frame = Frame(scene, Lattice(4, 2), area)
    first = frame.pixels.copy()
    for _ in range(25):
        at = tuple(random.integers(schematic.size).tolist())
        schematic = placed(schematic, {at: random.choice(["air", "gold_block", "water"])})
        scene = Scene(schematic, quarters, top, step=step)
        frame.follow(scene, Box.between(at, at))
    assert not np.array_equal(frame.pixels, first)
    assert np.array_equal(frame.pixels, Frame(scene, Lattice(4, 2), area).pixels)


def test_a_pick_takes_the_nearest_block_that_is_shown():
    schematic = build({(0, 0, 0): RED, (1, 1, 1): "stone_slab[type=bottom]", (2, 0, 0): BLUE})
    assert Scene(schematic).block_at(0, 1) == (1, 1, 1)
    assert Scene(schematic).block_at(0, -1.5) == (0, 0, 0)  # Over the slab.
    assert Scene(schematic, cut=0).block_at(0, 1) == (0, 0, 0)
    assert Scene(schematic).block_at(-1.5, 1) is None
    # A quarter turn takes the blue block's top to (1.5, 1, 2.5).
    assert Scene(schematic, quarters=1).block_at(-1, 2.6) == (2, 0, 0)


@pytest.mark.parametrize("quarters", range(4))
def test_a_pick_agrees_with_the_picture(quarters):
    random = np.random.default_rng(quarters)
    places = [tuple(at) for at in random.integers((5, 4, 3), size=(14, 3)).tolist()]
    schematic = build({at: (RED, BLUE)[n % 2] for n, at in enumerate(places)}, (5, 4, 3))
    frame = drawn(schematic, quarters=quarters)
    for row, column in random.integers(frame.pixels.shape, size=(200, 2)):
        u, v = frame.area.x() + (column + 0.5) / 32, frame.area.y() + (row + 0.5) / 19
        red, _, blue, alpha = colour_at(frame, (v + u) / 2, 0, (v - u) / 2)
        block = frame.scene.block_at(u, v)
        shown = (RED if red > blue else BLUE) if alpha else None
        assert (block and schematic.state_at(block).short_name) == shown


def test_a_picture_is_cropped_to_its_blocks():
    image = schematic_picture(build({(3, 2, 1): RED, (4, 2, 1): RED}, (9, 9, 9)), 20)
    assert image.size() == QSize(30, 30)
    assert image.pixelColor(10, 6).red() == pytest.approx(0xAB, abs=5)
    assert image.pixelColor(28, 1).alpha() == 0


def test_a_thumbnail_of_a_wide_thin_floor_still_shows_it():
    grid = np.zeros((4, 900, 900), np.uint16)
    grid[1] = 1
    floor = Schematic(tuple(map(BlockState.parse, ("air", RED))), grid)
    image = schematic_picture(floor, fit=QSize(64, 48))
    assert image.size() == QSize(64, 48)
    assert image.pixelColor(32, 24).red() == pytest.approx(0xAB, abs=8)


def test_an_empty_schematic_gives_a_clear_picture():
    image = schematic_picture(Schematic.empty((2, 2, 2)), 10)
    assert image.size() == QSize(20, 12) and image.pixelColor(10, 6).alpha() == 0


def test_a_picture_past_the_limit_is_refused():
    with pytest.raises(InputError, match="at most 16 pixels a block"):
        schematic_picture(build({(0, 0, 0): RED, (2000, 0, 0): RED}), 17)


def test_render_turns_and_cuts_a_schematic_and_nothing_else(tmp_path):
    file, out = tmp_path / "a.schem", tmp_path / "a.png"
    file.write_bytes(dump_schematic(build({(0, 0, 0): RED, (1, 0, 0): BLUE, (0, 1, 0): RED})).data)
    assert run("render", file, out, "--json").json["size"] == [48, 68]
    cut = run("render", file, out, "--cell", 20, "--top", 0, "--turn", 2, "--json")
    assert cut.json["size"] == [30, 30]
    assert QImage(str(out)).pixelColor(10, 6).blue() == pytest.approx(0xA6, abs=5)
    refused = run("render", written(tmp_path / "a.room.yaml"), out, "--turn", 1)
    assert refused.status == 2 and "only for a schematic" in refused.err


@pytest.mark.parametrize(
    ("axis", "quarters", "shown"),
    [
        # The eye is in the south-east, then in the north-east, the north-west and the south-west.
        *((0, 0, (0, 3)), (0, 1, (0, 3)), (0, 2, (2, 5)), (0, 3, (2, 5))),
        *((2, 0, (0, 3)), (2, 1, (2, 7)), (2, 2, (2, 7)), (2, 3, (0, 3))),
    ],
)
def test_an_upright_cut_takes_away_the_side_of_the_eye(axis, quarters, shown):
    blocks = dict.fromkeys(np.ndindex(5, 2, 7), WHITE)
    kept = {at: block for at, block in blocks.items() if at[axis] in range(*shown)}
    cut = drawn(build(blocks), quarters=quarters, cut=2, axis=axis)
    bare = drawn(build(kept, (5, 2, 7)), quarters=quarters)
    assert np.array_equal(cut.pixels >> 24, bare.pixels >> 24)
    assert {at for at in blocks if not cut.scene.cuts_away(at)} == set(kept)
    for spot in map(cut.scene.spot, ((x + 0.4, y + 0.5, z + 0.7) for x, y, z in blocks)):
        assert cut.scene.block_at(*spot) == bare.scene.block_at(*spot)


def test_an_upright_cut_darkens_only_the_faces_that_it_makes():
    schematic = build({(0, 0, 0): WHITE, (0, 0, 1): RED, (3, 0, 0): WHITE})
    frame = drawn(schematic, cut=0, axis=2)
    assert colour_at(frame, 0.5, 0.5, 1)[0] < 0.75 * colour_at(frame, 3.5, 0.5, 1)[0]
    assert colour_at(frame, 0.5, 1, 0.5) == colour_at(frame, 3.5, 1, 0.5)


@pytest.mark.parametrize(
    "name", ["weeping_vines", "weeping_vines_plant", "crimson_roots", "crimson_fungus"]
)
def test_crimson_plants_are_red_throughout(name):
    pixels = drawn(build({(0, 0, 0): name})).pixels
    pixels = pixels[pixels >> 24 == 255]
    assert len(pixels) and ((pixels >> 16 & 255) > 1.8 * (pixels >> 8 & 255)).all()


def test_a_chorus_flower_is_paler_and_wider_than_its_stalk():
    flower, stalk = (drawn(build({(0, 0, 0): f"chorus_{part}"})) for part in ("flower", "plant"))
    assert colour_at(flower, 0.5, 1, 0.5)[1] > 1.5 * colour_at(stalk, 0.5, 0.8, 0.5)[1] > 0
    assert np.count_nonzero(flower.pixels) > 2 * np.count_nonzero(stalk.pixels)
