import pytest

from runtime import load_room, load_schematic, save_schematic
from tests.editor.cli.commands import ROOM, run, written
from tests.runtime.formats.schematic.trees import SPONGE_2, file_of, tree_of


@pytest.fixture
def hut(tmp_path):
    path = tmp_path / "hut.schem"
    path.write_bytes(file_of(SPONGE_2, "Schematic"))
    return path


def test_info_counts_what_a_schematic_holds(hut):
    expected = {
        "kind": "schematic",
        "name": "hut",
        "format": "sponge_v2",
        "size": [3, 1, 2],
        "non_air": 3,
        "chests": 1,
        "block_entities": 1,
        "blocks": {"create:cogwheel": 2, "minecraft:chest": 1},
    }
    assert expected.items() <= run("info", hut, "--json").json.items()
    assert "Sponge schematic, version 2" in run("info", hut).out


def test_info_warns_of_a_block_entity_outside_the_box(hut):
    hut.write_bytes(file_of(SPONGE_2.replace("[I; 0, 0, 0]", "[I; 9, 9, 9]")))
    assert "lies outside the box" in run("info", hut).err


def test_a_truncated_file_is_refused_with_its_name_and_cause(hut):
    hut.write_bytes(hut.read_bytes()[:-20])
    result = run("info", hut)
    assert (result.status, result.out) == (2, "")
    assert result.err.startswith(f"{hut}:1: the file is truncated")


def test_convert_lists_its_losses_on_standard_error(hut):
    result = run("convert", hut, hut.with_suffix(".litematic"), "--json")
    assert "The biomes are left out." in result.err
    assert "The biomes are left out." in result.json["notes"]
    assert "Regions" in tree_of(hut.with_suffix(".litematic").read_bytes())


def test_version_3_is_asked_for_and_then_stays(hut, tmp_path):
    three, copy, two = (tmp_path / f"{name}.schem" for name in ("three", "copy", "two"))
    run("convert", hut, three, "--sponge", 3)
    run("convert", three, copy)
    run("convert", three, two, "--sponge", 2)
    assert tree_of(copy.read_bytes())["Schematic"]["Version"] == 3
    assert tree_of(two.read_bytes())["Version"] == 2
    assert save_schematic(load_schematic(hut), copy, sponge_version=3) == ()
    assert copy.read_bytes() == three.read_bytes()


def test_a_room_is_raised_and_flattened_again(tmp_path):
    room = written(tmp_path / "a.room.yaml")
    assert "2 monsters are left out." in run("convert", room, tmp_path / "a.nbt").err
    assert "layer 1" in run("convert", tmp_path / "a.nbt", tmp_path / "b.room.yaml").err
    assert load_room(tmp_path / "b.room.yaml").map == load_room(room).map
    run("convert", tmp_path / "a.nbt", tmp_path / "c.room.yaml", "--layer", 0)
    assert load_room(tmp_path / "c.room.yaml").wall_count == 60


def test_convert_keeps_the_file_that_it_replaces(hut, tmp_path):
    before = hut.read_bytes()
    run("convert", written(tmp_path / "a.room.yaml"), hut)
    assert (tmp_path / "hut.schem.bak").read_bytes() == before


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["b.schematic"], "can be written: .schem, .nbt, .litematic"),
        (["b.nbt", "--sponge", 3], "only for a name that ends in .schem"),
        (["b.nbt", "--layer", 0], "--layer is only for"),
        (["b.room.yaml", "--layer", 5], "no layer 5"),
    ],
)
def test_what_cannot_be_done_writes_nothing(hut, tmp_path, words, cause):
    result = run("convert", hut, tmp_path / words[0], *words[1:])
    assert (result.status, list(tmp_path.iterdir())) == (2, [hut])
    assert cause in result.err


def test_a_room_is_a_room_under_a_schematics_name(tmp_path):
    assert run("info", written(tmp_path / "a.schem", ROOM), "--json").json["kind"] == "room"
