from itertools import product
from pathlib import Path

import pytest

from runtime.formats.schematic import load_schematic
from runtime.levels.schematic.blocks.catalogue import known_blocks
from runtime.levels.schematic.blocks.turning import mirrored, turned
from runtime.levels.schematic.state import BlockState

CORPUS = Path(__file__).parents[5] / "shared" / "corpus" / "schematics"
parse = BlockState.parse


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("oak_stairs[facing=north,shape=inner_left]", "oak_stairs[facing=east,shape=inner_left]"),
        ("chest[facing=west,type=left]", "chest[facing=north,type=left]"),
        ("piston[facing=up]", "piston[facing=up]"),
        ("oak_log[axis=x]", "oak_log[axis=z]"),
        ("oak_log[axis=y]", "oak_log[axis=y]"),
        ("oak_sign[rotation=13]", "oak_sign[rotation=1]"),
        ("rail[shape=north_south]", "rail[shape=east_west]"),
        ("rail[shape=east_west]", "rail[shape=north_south]"),
        ("rail[shape=north_east]", "rail[shape=south_east]"),
        ("rail[shape=south_west]", "rail[shape=north_west]"),
        ("rail[shape=ascending_west]", "rail[shape=ascending_north]"),
        ("jigsaw[orientation=north_up]", "jigsaw[orientation=east_up]"),
        ("crafter[orientation=down_south]", "crafter[orientation=down_west]"),
        ("oak_fence[north=true,east=false]", "oak_fence[east=true,south=false]"),
        ("brick_wall[west=tall,up=true]", "brick_wall[north=tall,up=true]"),
        ("redstone_wire[south=up,power=4]", "redstone_wire[west=up,power=4]"),
        ("mod:pipe[joins_north=true,output=east]", "mod:pipe[joins_east=true,output=south]"),
        ("mod:dial[rotation=fast]", "mod:dial[rotation=fast]"),
    ],
)
def test_a_quarter_turn_clockwise(before, after):
    assert turned(parse(before), 1) == parse(after)
    assert turned(parse(after), -1) == parse(before)


@pytest.mark.parametrize(
    ("name", "before", "in_x", "in_z"),
    [
        ("chest", "facing=north,type=left", "facing=north,type=right", "facing=south,type=right"),
        (
            "oak_door",
            "facing=east,hinge=left",
            "facing=west,hinge=right",
            "facing=east,hinge=right",
        ),
        (
            "oak_stairs",
            "facing=east,shape=outer_right",
            "facing=west,shape=outer_left",
            "facing=east,shape=outer_left",
        ),
        ("oak_sign", "rotation=0", "rotation=0", "rotation=8"),
        ("oak_sign", "rotation=3", "rotation=13", "rotation=5"),
        ("rail", "shape=north_east", "shape=north_west", "shape=south_east"),
        ("rail", "shape=east_west", "shape=east_west", "shape=east_west"),
        ("vine", "east=true,west=false", "east=false,west=true", "east=true,west=false"),
        ("oak_log", "axis=x", "axis=x", "axis=x"),
    ],
)
def test_mirroring(name, before, in_x, in_z):
    state = parse(f"{name}[{before}]")
    assert mirrored(state, "x") == parse(f"{name}[{in_x}]")
    assert mirrored(state, "z") == parse(f"{name}[{in_z}]")


def assert_moves_like_a_square(state):
    assert turned(turned(state, 3), 1) == state
    assert mirrored(mirrored(state, "x"), "x") == mirrored(mirrored(state, "z"), "z") == state
    assert mirrored(mirrored(state, "x"), "z") == turned(state, 2)
    assert turned(mirrored(state, "x"), 1) == mirrored(turned(state, 1), "z")


def test_a_known_state_only_turns_into_known_states():
    one_of_each = {str(kind.properties): kind for kind in known_blocks().values()}
    for kind in one_of_each.values():
        for key, values in kind.properties.items():
            for state in (kind.default.having(**{key: value}) for value in values):
                assert_moves_like_a_square(state)
                for quarters, axis in product((0, 1), "xz"):
                    moved = turned(mirrored(state, axis), quarters)
                    assert all(v in kind.properties[k] for k, v in moved.properties), moved


@pytest.mark.skipif(not CORPUS.is_dir(), reason="the corpus of real files is not here")
def test_every_state_of_the_corpus_comes_back():
    states = {state for path in CORPUS.iterdir() for state in load_schematic(path).palette}
    assert len(states) > 1000
    for state in states:
        assert_moves_like_a_square(state)
