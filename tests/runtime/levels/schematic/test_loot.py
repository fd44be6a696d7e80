import csv
import io
from collections import Counter

import numpy as np
import pytest

from runtime.levels.schematic.loot import ChestTier, chests_of, expected_yield, roll_chests
from runtime.levels.schematic.materials import Material, materials_csv, materials_of
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.rules import structure_rules
from runtime.levels.schematic.state import AIR, BlockState
from tests.runtime.levels.schematic.builds import cells, layers, put


def test_the_rules_are_the_games():
    rules = structure_rules()
    assert [rules.cells[name] for name in ("tower", "wall", "tree")] == [10 * 16, 10 * 16, 4 * 16]
    assert (rules.loot.rare.luck, rules.loot.legendary.luck) == (5, 10)


def test_trapped_chests_are_loot_and_ender_chests_are_not():
    built = put(put(layers("..C", "..."), (0, 1, 0), "trapped_chest"), (0, 0, 0), "ender_chest")
    assert chests_of(built) == [(2, 0, 0), (0, 1, 0)]


def test_expected_yield_of_three_chests():
    found = expected_yield(layers("CC.C"))
    assert found.tiers == {"removed": 2.1, "rare": 0.6, "legendary": 0.3}
    assert (found.chests, found.shards, found.legendary_chance) == (3, 13.5, 27.1)
    assert expected_yield(layers("#")).legendary_chance == 0


def test_rolls_follow_the_odds():
    tally = Counter(roll_chests(layers(" ".join(["C" * 100] * 100)), 1).values())
    assert [tally[tier] for tier in ChestTier] == pytest.approx([7000, 2000, 1000], abs=140)


def test_a_roll_depends_on_the_seed_and_not_on_other_chests():
    many, few = layers("C" * 40), layers(".C" * 20)
    assert roll_chests(few, 5).items() < roll_chests(many, 5).items()
    assert roll_chests(many, 5) != roll_chests(many, 6)


def listed(*texts):
    palette = (AIR, *map(BlockState.parse, texts))
    built = Schematic(palette, np.arange(len(palette), dtype=np.uint16).reshape(1, 1, -1))
    return {each.name.removeprefix("minecraft:"): each.count for each in materials_of(built)}


@pytest.mark.parametrize(
    ("blocks", "items"),
    [
        (["oak_slab[type=double]", "oak_slab[type=top]"], {"oak_slab": 3}),
        (["oak_door[half=lower]", "oak_door[half=upper]"], {"oak_door": 1}),
        (["red_bed[part=head]", "red_bed[part=foot]"], {"red_bed": 1}),
        (["oak_stairs[half=top]", "cave_air", "piston_head"], {"oak_stairs": 1}),
        (["wall_torch", "torch", "oak_wall_sign"], {"torch": 2, "oak_sign": 1}),
        (["water[level=0]", "water[level=3]"], {"water_bucket": 1}),
        (["potted_poppy", "candle[candles=3]"], {"flower_pot": 1, "poppy": 1, "candle": 3}),
        (["mod:wall_torch"], {"mod:wall_torch": 1}),
    ],
)
def test_blocks_count_as_the_items_that_place_them(blocks, items):
    assert listed(*blocks) == items


def test_a_selection_has_its_own_list():
    found = materials_of(layers("#gg#g"), cells((1, 0, 0), (3, 5, 0)))
    assert found == [Material("minecraft:glass", 2), Material("minecraft:stone", 1)]


def test_the_table_counts_stacks_and_keeps_names_as_text():
    names = {"minecraft:stone": 1729, "minecraft:oak_sign": 20, "=cmd:x": 64}
    data = materials_csv(Material(*pair) for pair in names.items())
    assert list(csv.reader(io.StringIO(data.decode("utf-8-sig")))) == [
        ["item", "count", "stacks", "remainder", "shulker_boxes"],
        ["minecraft:stone", "1729", "27", "1", "2"],
        ["minecraft:oak_sign", "20", "1", "4", "1"],
        ["'=cmd:x", "64", "1", "0", "1"],
    ]
