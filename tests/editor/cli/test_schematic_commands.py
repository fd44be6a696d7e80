import pytest

from runtime.formats.schematic import load_schematic, save_schematic
from runtime.levels.schematic.model import Purpose
from tests.editor.cli.commands import run, written
from tests.runtime.levels.schematic.builds import drawn, layers


@pytest.fixture
def vault(tmp_path):
    path = tmp_path / "vault.schem"
    save_schematic(layers("###. #C#. ###.", ".... .g.. ...."), path)
    return path


def test_the_arena_takes_options_and_keeps_what_it_replaces(tmp_path):
    out = tmp_path / "arena.litematic"
    assert run("schematic", "arena", out).status == 0
    assert load_schematic(out).size == (69, 10, 69)
    again = run("schematic", "arena", out, "--radius", 5, "--cap-block", "Glowstome", "--json")
    assert "did you mean 'glowstone'" in again.err
    assert load_schematic(out).size == (13, 10, 13)
    assert load_schematic(again.json["backup"]).size == (69, 10, 69)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["arena", "out.schem", "--pillar-size", "99"], "--pillar-size: '99' is beyond the limit"),
        (["arena", "out.schem", "--radius", "3"], "--pillar-inset: "),
        (["arena", "out.png"], "does not end in a format"),
        (["transform", "vault.schem", "out.schem", "--rotate", "1"], "90, 180 or 270"),
        (["transform", "vault.schem", "out.schem", "--purpose", "towr"], "did you mean 'tower'"),
        (["transform", "vault.schem", "vault.schem"], "also an input"),
        (["materials", "vault.schem", "--csv", "out.schem"], "must end in .csv"),
        (["loot", "room.yaml"], "expected a schematic"),
    ],
)
def test_what_cannot_be_used_is_refused(vault, monkeypatch, words, cause):
    monkeypatch.chdir(vault.parent)
    written(vault.with_name("room.yaml"))
    result = run("schematic", *words, "--json")
    assert result.status == 2 and cause in result.json["error"]
    assert not list(vault.parent.glob("out*"))


def test_transform_rotates_then_mirrors_then_trims(tmp_path):
    file, out = tmp_path / "in.nbt", tmp_path / "out.schem"
    save_schematic(layers("#g. #.. ..."), file)
    options = ["--rotate", -90, "--mirror", "X", "--trim", "--purpose", "Tree", "--world", 2]
    assert run("schematic", "transform", file, out, *options).status == 0
    result = load_schematic(out)
    assert (drawn(result), result.purpose, result.world) == ([".g ##"], Purpose.TREE, 2)


def test_materials_go_to_the_screen_or_a_spreadsheet(vault):
    assert "10 items in all." in run("schematic", "materials", vault).out
    table = vault.with_suffix(".csv")
    first = run("schematic", "materials", vault, "--csv", table, "--json").json["materials"][0]
    assert (first["item"], first["count"]) == ("minecraft:stone", 8)
    assert table.read_text("utf-8-sig").splitlines()[1] == "minecraft:stone,8,0,8,1"


def test_loot_gives_the_odds_and_a_roll(vault):
    answer = run("schematic", "loot", vault, "--seed", 3, "--json").json
    assert answer["odds"] == {"removed": 70, "rare": 20, "legendary": 10}
    assert answer["expected"]["shards"] == 4.5 and answer["roll"][0]["at"] == [1, 0, 1]
    assert "a legendary 10% of the time" in run("schematic", "loot", vault).out


def test_check_finds_schematics_in_a_folder(vault):
    result = run("check", vault)
    assert result.status == 0 and "warning at 1,0,1" in result.out
    run("schematic", "transform", vault, vault.with_name("tower.nbt"), "--purpose", "tower")
    vault.with_name("hotbar.nbt").write_bytes(b"\x0a\x00\x00\x00")
    result = run("check", vault.parent, "--json")
    found = [(each["severity"], each["at"]) for each in result.json["problems"]]
    assert found == [("error", [1, 0, 1]), ("warning", [1, 0, 1])]
    assert (result.status, result.err) == (1, "")


def test_diff_compares_schematics_of_any_format(vault):
    other = vault.with_name("other.nbt")
    save_schematic(layers("###. #C#. ###.", "#... .... ...."), other)
    answer = run("diff", vault, other, "--json").json
    assert (answer["same"], answer["added"], answer["removed"]) == (False, 1, 1)
    assert run("diff", vault, vault).out == "The schematics are the same.\n"
    assert run("diff", vault, written(vault.with_name("room.yaml"))).status == 2
