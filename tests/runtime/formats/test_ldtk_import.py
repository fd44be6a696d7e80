import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from runtime import InputError, import_room
from runtime.formats.registry import load
from tests.runtime.formats.maps import (
    CELLS,
    ROWS,
    as_json,
    entities,
    json_layer,
    ldtk,
    ldtk_layer,
    ldtk_level,
    refusal,
    rows,
    tmj,
)

CORPUS = Path(__file__).parents[4] / "shared" / "corpus"
FULL = ldtk_layer(intGridCsv=[2] * 12)


def offered(path):
    return [entry.name for entry in load(path).levels]


def test_entities_stand_in_their_cells(tmp_path):
    placed = entities(("PlayerStart", 1, 0), ("Exit", 3, 2), ("Chest", 0, 1))
    art = ldtk_layer("Wall_tops", "AutoLayer", autoLayerTiles=[{"px": [0, 0]}])
    level = ldtk_level("Cave", placed, art, ldtk_layer("IntGrid", intGridCsv=CELLS))
    result = import_room(ldtk(tmp_path, level))
    assert (result.room.name, result.room.map) == ("Cave", ("#S.#", "....", ".##E"))
    assert result.notes == ("1 layer is left out: 'Wall_tops'.", "1 object is left out: 'Chest'.")


def test_entities_on_a_finer_shifted_grid(tmp_path):
    placed = entities(("Player", 2, 3), __gridSize=8, __pxTotalOffsetX=16)
    level = ldtk_level("A", placed, ldtk_layer(intGridCsv=CELLS))
    assert import_room(ldtk(tmp_path, level)).room.spawns == [(2, 1)]


def test_old_lists_count_values_from_zero(tmp_path):
    cells = [{"coordId": n, "v": value - 1} for n, value in enumerate(CELLS) if value]
    assert rows(ldtk(tmp_path, ldtk_level("A", ldtk_layer(intGrid=cells)))) == ROWS


def test_a_layer_of_tiles_can_be_the_walls(tmp_path):
    tiles = [{"px": px} for px in ([0, 0], [0, 0], [48, 0], [16, 32], [32, 32], [-16, 0], [64, 0])]
    path = ldtk(tmp_path, ldtk_level("A", FULL, ldtk_layer("Art", "Tiles", gridTiles=tiles)))
    assert rows(path, walls="Art") == ROWS


def test_levels_in_separate_files(tmp_path):
    stubs = [
        {"identifier": name, "layerInstances": None, "externalRelPath": f"game/{name}.ldtkl"}
        for name in ("Gone", "Here")
    ]
    here = as_json(tmp_path / "game" / "Here.ldtkl", ldtk_level("Here"))
    path = ldtk(tmp_path, *stubs)
    assert offered(path) == ["Gone", "Here"]
    assert rows(path, level="Here") == rows(here) == ROWS
    error = refusal(path)
    assert "'game/Gone.ldtkl' cannot be read" in error.cause and error.line == 7


def test_every_level_of_every_world_is_offered(tmp_path):
    worlds = [
        {"identifier": "Sky", "levels": [ldtk_level("Hub", FULL), ldtk_level("Peak")]},
        {"identifier": "Sea", "levels": [ldtk_level("Hub")]},
    ]
    path = ldtk(tmp_path, worlds=worlds)
    assert offered(path) == ["Sky/Hub", "Sky/Peak", "Sea/Hub"]
    assert rows(path, level="peak") == rows(path, level="Sea/Hub") == ROWS
    assert "'Sky/Peak', 'Sea/Hub'" in import_room(path).notes[0]
    assert "several levels are named 'Hub'" in refusal(path, level="Hub").cause
    assert "choose from 'Sky/Hub'" in refusal(path, level="Moon").cause


def test_a_layer_too_fine_for_a_room_leaves_the_others_usable(tmp_path):
    fine = ldtk_layer("Fine", intGridCsv=[1] * 600, __cWid=600, __cHei=1)
    path = ldtk(tmp_path, ldtk_level("A", fine, ldtk_layer(intGridCsv=CELLS)))
    assert rows(path) == ROWS
    assert "600x1 cells is beyond the limit" in refusal(path, walls="Fine").cause


def test_broken_projects(tmp_path):
    huge = ldtk_layer(intGrid=[], __cWid=10**6, __cHei=10**6)
    assert "limit of 16777216 cells" in refusal(ldtk(tmp_path, ldtk_level("A", huge))).cause
    short = ldtk_layer(intGridCsv=[1])
    assert "holds 1 cells" in refusal(ldtk(tmp_path, ldtk_level("A", short))).cause
    assert "no level" in refusal(ldtk(tmp_path)).cause
    assert "not an LDtk project" in refusal(as_json(tmp_path / "x.ldtk", {"a": 1})).cause


def places(tree):
    for key in range(len(tree)) if isinstance(tree, list) else tree:
        yield tree, key
        if isinstance(tree[key], dict | list):
            yield from places(tree[key])


@given(st.data())
def test_any_value_of_a_wrong_type_is_read_or_refused(tmp_path_factory, data):
    folder = tmp_path_factory.mktemp("damaged")
    things = {"type": "objectgroup", "objects": [{"name": "exit", "gid": 1, "x": 0, "y": 32}]}
    tilesets = [{"firstgid": 1, "tiles": [{"id": 0, "type": "a"}]}]
    level = ldtk_level("A", entities(("Exit", 1, 1)), FULL)
    for path in ldtk(folder, level), tmj(folder, json_layer(data=CELLS), things, tilesets=tilesets):
        tree = json.loads(path.read_text())
        holder, key = data.draw(st.sampled_from(list(places(tree))))
        holder[key] = data.draw(st.sampled_from([None, "\ud800", -1, 0.5, 10**400, [[]], {"a": 1}]))
        try:
            assert import_room(as_json(path, tree)).room.width >= 1
        except InputError as error:
            assert error.file == str(path) and error.line >= 1


@pytest.mark.skipif(not CORPUS.is_dir(), reason="the corpus of real files is not here")
def test_real_files():
    expected = json.loads((CORPUS / "expected.json").read_text())
    entries = {name: facts for name, facts in expected.items() if "layer" in facts}
    assert len(entries) >= 12
    for name, facts in entries.items():
        room = import_room(CORPUS / name, walls=facts["layer"]).room
        assert room.wall_count == facts["walls"], name
        if "size" in facts:
            assert [room.width, room.height] == facts["size"], name
