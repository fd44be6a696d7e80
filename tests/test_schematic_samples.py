"""The sample structures are sound, and built of their own world's blocks."""

from itertools import product

import pytest

from runtime.checks import check_schematic
from runtime.formats.schematic import load_schematic
from runtime.levels.schematic.blocks.catalogue import known_blocks
from runtime.levels.schematic.blocks.joining import joined
from runtime.levels.schematic.edit.arena import generate_arena
from runtime.levels.schematic.loot import chests_of
from sample_levels import schematic_paths

*STRUCTURES, ARENA = SAMPLES = [load_schematic(path) for path in schematic_paths()]
MATERIALS = {
    1: {"sculk", "gray_concrete_powder"},
    2: {"red_nether_bricks", "crimson_nylium"},
    3: {"end_stone", "purpur_block"},
}


def test_each_world_has_a_tower_a_wall_and_a_tree():
    kinds = [(sample.world, sample.purpose) for sample in STRUCTURES]
    assert kinds == list(product((1, 2, 3), ("tower", "wall", "tree")))
    assert len({sample.name for sample in SAMPLES} - {""}) == 10
    assert set(schematic_paths()[0].parent.iterdir()) == set(schematic_paths())


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.name)
def test_a_sample_has_no_problem_and_only_real_states(sample):
    assert check_schematic(sample) == []
    assert joined(sample, sample.box) == sample
    for state in sample.palette:
        allowed = known_blocks()[state.name].properties
        assert all(state.get(key) in values for key, values in allowed.items())


@pytest.mark.parametrize("sample", STRUCTURES, ids=lambda sample: sample.name)
def test_a_structure_suits_its_world_and_has_loot_at_ground_level(sample):
    assert MATERIALS[sample.world] <= {state.short_name for state in sample.counts}
    assert sample.box.holds(sample.anchor)
    assert sample.anchor[1] in {y for _, y, _ in chests_of(sample)}


def test_the_arena_is_the_generators_default():
    generated = generate_arena()
    assert (ARENA.purpose, ARENA.world, ARENA.anchor) == ("arena", 4, generated.anchor)
    assert ARENA.blocks_in(generated.palette).tolist() == generated.blocks.tolist()
