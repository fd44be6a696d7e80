import copy
import json
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import pytest
import yaml

from runtime import InputError, export_room, gameplay_hash, import_room, load_room
from runtime.formats.schema import room_schema
from sample_levels import sample_paths
from tests.rooms import make_room
from tests.runtime.formats.maps import refusal

SCHEMA = json.loads((Path(__file__).parents[3] / "docs" / "room.schema.json").read_text("utf-8"))
ODD = 'a <b> & "é":1'

needs_tiled = pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")


def awkward():
    """Two spawns, an empty group, things in walls and off the map, and names that need escaping."""
    types = {ODD: {"stats": {"life": 1.001}, "children": {"type": "exit"}}, "exit": {}, "idle": {}}
    groups = [[("exit", 1, 1), (ODD, 0, 0), ("exit", 1, 1)], [], [(ODD, -3, 40)]]
    return make_room(["#S.S", "..E#"], types, groups, [("haste", 0, 0)], name="", background="dusk")


def saved_by_tiled(path, suffix):
    out = path.with_name(f"again{suffix}")
    format = "tmx" if suffix == ".tmx" else "json"
    subprocess.run(["tiled", "--export-map", format, path, out], check=True, capture_output=True)
    return out


@pytest.mark.parametrize("suffix", [".tmx", ".tmj", ".json", ".yaml"])
def test_rooms_come_back_whole(tmp_path, suffix):
    path = tmp_path / f"room{suffix}"
    for room in awkward(), *map(load_room, sample_paths()):
        assert export_room(room, path) == ()
        result = import_room(path)
        assert (result.room, result.notes) == (room, ())
        assert str(tmp_path) not in path.read_text("utf-8")


@needs_tiled
@pytest.mark.parametrize(("ours", "theirs"), [(".tmx", ".tmj"), (".tmj", ".tmx")])
def test_a_room_survives_tiled_saving_it(tmp_path, ours, theirs):
    export_room(awkward(), tmp_path / f"room{ours}")
    assert import_room(saved_by_tiled(tmp_path / f"room{ours}", theirs)).room == awkward()


def test_monsters_moved_copied_and_dragged_in(tmp_path):
    def room(*monsters):
        return make_room(["S...", "...E"], {"a": {"stats": {"life": 7}}, "b": {}}, [monsters])

    path = tmp_path / "room.tmx"
    export_room(room(("a", 1, 0)), path)
    tree = ElementTree.parse(path)
    group = tree.findall("objectgroup")[-1]
    group[-1].attrib.update(x="69.5", y="29.25")
    group.append(copy.deepcopy(group[-1]))
    group[-1].attrib.update(id="90", x="0", y="64")
    gid = str(int(group[-1].get("gid")) + 1)
    ElementTree.SubElement(group, "object", gid=gid, x="32", y="64", width="32", height="32")
    tree.write(path)
    wanted = room(("a", 2, 0), ("a", 0, 1), ("b", 1, 1))
    assert gameplay_hash(import_room(path).room) == gameplay_hash(wanted)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('type="int" value="1"', 'type="int" value="2"', "format 2 is newer"),
        ("1.001", "-5", "stats.life: '-5' is too small"),
        ("1.001", "}", "not valid JSON"),
    ],
)
def test_an_edited_property_names_its_line(tmp_path, old, new, cause):
    path = tmp_path / "room.tmx"
    export_room(awkward(), path)
    text = path.read_text("utf-8")
    path.write_text(text.replace(old, new), "utf-8")
    error = refusal(path)
    assert cause in error.cause
    assert error.line == text[: text.index(old)].count("\n") + 1


def test_what_cannot_be_held_is_listed(tmp_path):
    room = make_room(["S.E"], {"a\x07": {"sprite": "/home/me/art/a.png"}}, [[("a\x07", 1, 0)]])
    path = tmp_path / "room.tmx"
    losses = " ".join(export_room(room, path))
    assert "control characters" in losses and "folder of the image 'a.png'" in losses
    assert "/home/me" not in path.read_text()
    assert gameplay_hash(import_room(path).room) == gameplay_hash(room)
    with pytest.raises(InputError, match=r"\.tmx, \.tmj"):
        export_room(room, tmp_path / "room.ldtk")


def test_a_server_needs_to_know_no_default(tmp_path):
    export_room(make_room(["S.E"], {"a": {"weapons": [{}]}}), tmp_path / "room.json")
    data = json.loads((tmp_path / "room.json").read_text())
    assert (data["format"], data["kind"], data["map"], data["bonuses"]) == (1, "room", ["S.E"], [])
    monster = data["monsters"]["a"]
    assert monster["weapons"] == [{"type": "laser", "cooldown": 1.5, "chance": 100}]
    assert (monster["stats"]["precision"], monster["poison"], monster["boss"]) == (90, None, False)
    jsonschema.validate(data, SCHEMA)


def test_the_published_schema_is_current():
    assert room_schema() == SCHEMA, "run: roomwright schema > docs/room.schema.json"


def test_the_schema_takes_every_sample_and_no_slip():
    validator = jsonschema.Draft202012Validator(SCHEMA)
    validator.check_schema(SCHEMA)
    for path in sample_paths():
        validator.validate(yaml.safe_load(path.read_text("utf-8")))
    room = {"kind": "room", "map": "S.E\n"}
    assert validator.is_valid(room | {"monsters": {"a": None}})
    slips = [{"stats": {"life": -1}}, {"movement": "advanse"}, {"lief": 3}, {"weapons": [{}] * 17}]
    for keys in {"map": "S?E"}, {"format": 2}, *({"monsters": {"a": slip}} for slip in slips):
        assert not validator.is_valid(room | keys), keys
