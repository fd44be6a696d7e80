import json
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from runtime.formats.schematic import dump_schematic, load_schematic, parse_schematic
from runtime.formats.schematic.kept import dialect_of
from runtime.levels.schematic.hashing import schematic_hash
from tests.runtime.formats.schematic.trees import WRITABLE, blocks_in, blocks_of, tree_of, typed

CORPUS = Path(__file__).parents[5] / "shared" / "corpus"
if not (CORPUS / "expected.json").is_file():
    pytest.skip("../shared/corpus is absent", allow_module_level=True)

EXPECTED = {
    Path(name).name: facts
    for name, facts in json.loads((CORPUS / "expected.json").read_text()).items()
    if name.startswith("schematics/")
}
WELL_FORMED = [name for name in EXPECTED if "odd" not in name and "legacy" not in name]
# The independent readers take a block at a time.
SMALL = [name for name, e in EXPECTED.items() if e["size"][0] * e["size"][1] * e["size"][2] < 4000]


@cache
def loaded(name):
    return load_schematic(CORPUS / "schematics" / name)


def check(schematic, expected):
    blocks = Counter()
    for state, count in schematic.counts.items():
        blocks[state.name] += 0 if state.is_air else count
    assert list(schematic.size) == expected["size"]
    assert blocks.total() == expected["non_air"]
    assert blocks["minecraft:chest"] + blocks["minecraft:trapped_chest"] == expected["chests"]
    assert len(schematic.block_entities) == expected["block_entities"]
    assert expected.get("blocks", {}).items() <= blocks.items()


@pytest.mark.parametrize("name", EXPECTED)
def test_a_real_file_matches_and_again_in_each_format(name):
    schematic = loaded(name)
    assert dialect_of(schematic) == EXPECTED[name]["format"]
    check(schematic, EXPECTED[name])
    contents = {at: each.data for at, each in schematic.block_entities.items()}
    points = sorted(n for each in schematic.entities for n in each.position)
    for format in WRITABLE.values():
        again = parse_schematic(dump_schematic(schematic, format).data)
        check(again, EXPECTED[name])
        assert (again.anchor, again.data_version) == (schematic.anchor, schematic.data_version)
        assert {at: each.data for at, each in again.block_entities.items()} == contents
        assert sorted(n for e in again.entities for n in e.position) == pytest.approx(points)


@pytest.mark.parametrize("name", WELL_FORMED)
def test_saving_gives_the_same_tree_tag_for_tag(name):
    written = dump_schematic(loaded(name))
    before, after = tree_of((CORPUS / "schematics" / name).read_bytes()), tree_of(written.data)
    assert (after.root_name, typed(after)) == (before.root_name, typed(before))
    assert written.losses == ()


@pytest.mark.parametrize("name", SMALL)
def test_independent_readers_find_the_same_blocks_in_what_we_write(name):
    expected = blocks_of(loaded(name))
    if "legacy" not in name:
        assert blocks_in((CORPUS / "schematics" / name).read_bytes()) == expected
    for format in WRITABLE.values():
        assert blocks_in(dump_schematic(loaded(name), format).data) == expected


@pytest.mark.parametrize("name", [name for name in EXPECTED if "odd" in name])
def test_an_odd_file_is_saved_whole_in_the_standard_way(name):
    again = parse_schematic(dump_schematic(loaded(name)).data)
    assert schematic_hash(again) == schematic_hash(loaded(name))
    assert again.oddities == ()
