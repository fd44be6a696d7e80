import pytest

from tests.editor.cli.commands import ROOM, run

OLD_BOOK = "material: book\nname: '&5Tome'\nenchantments:\n- ENCHANTED_SOURCE,1\n- OXYGEN,2\n"


def test_info_gives_the_name_as_written(tmp_path):
    (tmp_path / "tome.yml").write_text(OLD_BOOK)
    found = run("info", tmp_path / "tome.yml", "--json").json
    assert (found["kind"], found["name"], found["material"]) == ("item", "&5Tome", "BOOK")
    assert (found["book"], found["enchantments"]) == (True, {"minecraft:respiration": 2})
    assert "Respiration II" in run("info", tmp_path / "tome.yml").out


def test_check_finds_the_items_among_a_servers_files(tmp_path):
    (tmp_path / "tome.yml").write_text(OLD_BOOK)
    (tmp_path / "boss.yml").write_text("entityType: ZOMBIE\nname: Bob\nenchantments: []")
    (tmp_path / "menu.yml").write_text("button:\n  material: EMERALD")
    result = run("check", tmp_path, "--json")
    assert (result.status, [p["check"] for p in result.json["problems"]]) == (0, ["older-form"])
    (tmp_path / "scrap.yml").write_text("material: FLINT\nconsumable:\n  type: repair_scrap")
    assert run("check", tmp_path).status == 1
    (tmp_path / "torn.yml").write_text("material: FLINT\nname: 'Torn")
    result = run("check", tmp_path)
    assert (result.status, "torn.yml:2: not valid YAML" in result.err) == (2, True)


def test_a_room_that_forgot_its_kind_is_not_taken_for_an_item(tmp_path):
    (tmp_path / "a.yml").write_text(ROOM.replace("kind: room", "material: stone"))
    assert "a room has 'kind: room'" in run("info", tmp_path / "a.yml").err


@pytest.mark.parametrize("words", [("render", "x.png"), ("convert", "x.tmx"), ("diff", "tome.yml")])
def test_a_command_for_levels_refuses_an_item(tmp_path, words):
    (tmp_path / "tome.yml").write_text(OLD_BOOK)
    result = run(words[0], tmp_path / "tome.yml", tmp_path / words[1])
    assert (result.status, "'item'" in result.err) == (2, True)
