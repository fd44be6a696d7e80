import base64
import os

import pytest

from runtime import InputError, import_room
from tests.runtime.formats.maps import (
    CELLS,
    PACKERS,
    ROWS,
    as_json,
    json_layer,
    layer,
    objects,
    packed,
    refusal,
    rows,
    tmj,
    tmx,
)

EMPTY = layer(cells=[0] * 12)


def base64_layer(text, compression=""):
    return layer(data=f'<data encoding="base64" compression="{compression}">\n {text}\n</data>')


@pytest.mark.parametrize("compression", PACKERS)
def test_packed_layers(tmp_path, compression):
    text = packed(CELLS, compression)
    assert rows(tmx(tmp_path, base64_layer(text, compression))) == ROWS
    keys = json_layer(data=text, encoding="base64", compression=compression)
    assert rows(tmj(tmp_path, keys)) == ROWS


def test_listed_layers(tmp_path):
    tiles = "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in CELLS)
    assert rows(tmx(tmp_path, layer(data=f"<data>{tiles}</data>"))) == ROWS
    assert rows(tmx(tmp_path)) == ROWS
    assert rows(tmj(tmp_path, json_layer(data=CELLS), name="map.json")) == ROWS


def test_a_flipped_tile_is_a_wall_and_flags_alone_are_not(tmp_path):
    cells = [
        0x80000001,
        0x80000000,
        0x10000000,
        0xE0000002,
        0,
        0,
        0,
        0,
        0,
        0x40000003,
        0xF0000004,
        0,
    ]
    assert rows(tmx(tmp_path, layer(cells=cells))) == ROWS
    assert rows(tmx(tmp_path, base64_layer(packed(cells)))) == ROWS


def test_an_infinite_map_is_cut_to_what_it_holds(tmp_path):
    chunks = [(-2, -2, [0, 0, 0, 1]), (0, 0, [1, 0, 0, 1]), (64, 64, [0, 0, 0, 0])]
    text = "".join(
        f'<chunk x="{x}" y="{y}" width="2" height="2">{packed(cells, "zstd")}</chunk>'
        for x, y, cells in chunks
    )
    start = objects('name="Start" x="-8" y="20"')
    assert rows(tmx(tmp_path, base64_layer(text, "zstd"), start, infinite=1)) == (
        "#..",
        ".#.",
        "S.#",
    )
    listed = [{"x": x, "y": y, "width": 2, "height": 2, "data": cells} for x, y, cells in chunks]
    assert rows(tmj(tmp_path, json_layer(chunks=listed), infinite=True)) == ("#..", ".#.", "..#")


def test_groups_name_and_shift_their_layers(tmp_path):
    start = objects('name="Player" x="1" y="1"')
    groups = (
        f'<group name="A">{layer("Rock")}</group>',
        f'<group name="B" offsetx="16"><group name="C" offsety="16">{start}</group>',
        layer("Rock", [1] + [0] * 11) + "</group>",
    )
    path = tmx(tmp_path, *groups)
    assert rows(path, walls="a/rock") == ("#..#", ".S..", ".##.")
    assert rows(path, walls="B/Rock") == ("#...", "S...", "....")
    assert (
        "several layers are named 'Rock': 'A/Rock', 'B/Rock'" in refusal(path, walls="Rock").cause
    )


def test_the_wall_layer_is_guessed_or_the_layers_are_listed(tmp_path):
    ground = layer("Ground", [1] * 12)
    assert rows(tmx(tmp_path, ground, layer("Wall tops", [1] * 12), layer("collision"))) == ROWS
    path = tmx(tmp_path, ground, layer("Rock"), layer("Rock", [1] + [0] * 11))
    assert refusal(path).cause.endswith("with --walls: 'Ground', 'Rock', 'Rock #2'")
    assert "choose from 'Ground'" in refusal(path, walls="Stone").cause
    assert rows(path, walls="Rock") == ROWS


@pytest.mark.parametrize(
    ("keys", "tile"),
    [
        *(
            (f'name="{n}"', "S")
            for n in ("PlayerStart", "info_player_start", "Spawn point", "Player 1")
        ),
        ('class="Hero"', "S"),
        ('name="De\u0301part"', "S"),
        ('name="\uff30layer"', "S"),
        ('name="Bob" type="player"', "S"),
        *((f'type="{n}"', "E") for n in ("Exit", "level_end", "Goal")),
        *((f'name="{n}"', ".") for n in ("EnemySpawn", "Restart", "Exit sign", "Legend")),
        ('name="spawn" type="enemy"', "."),
    ],
)
def test_objects_named_like_a_start_or_an_exit(tmp_path, keys, tile):
    assert rows(tmx(tmp_path, EMPTY, objects(f'{keys} x="20" y="20"')))[1] == f".{tile}.."


def test_a_plain_spawn_gives_way_to_the_players(tmp_path):
    path = tmx(tmp_path, EMPTY, objects('name="Spawn" x="0" y="0"', 'name="Player" x="16" y="0"'))
    assert rows(path)[0] == ".S.."


@pytest.mark.parametrize(
    ("keys", "cell"),
    [
        ('x="16" y="0" width="48" height="48"/', (2, 1)),
        ('x="16" y="32" width="16" height="16" gid="2147483649"/', (1, 1)),
        ('x="16" y="32" width="16" height="16" gid="1" rotation="90"/', (1, 2)),
        ('x="16" y="32" width="16" height="16" gid="11"/', (1, 2)),
        ('x="0" y="0"><polygon points="48,0 64,0 56,16"/></object', (3, 0)),
    ],
    ids=["rectangle", "flipped tile", "turned tile", "top-left tileset", "polygon"],
)
def test_an_object_stands_where_its_middle_is(tmp_path, keys, cell):
    tilesets = '<tileset firstgid="1" source="gone.tsx"/>'
    tilesets += '<tileset firstgid="11" objectalignment="topleft"/>'
    path = tmx(tmp_path, tilesets, EMPTY, f'<objectgroup><object name="exit" {keys}></objectgroup>')
    assert import_room(path).room.exits == [cell]


def test_types_come_from_templates_and_tiles(tmp_path):
    tileset = {
        "type": "tileset",
        "tiles": [{"id": 2, "class": "Exit"}, {"id": 0, "type": "turret"}],
    }
    as_json(tmp_path / "art.tsj", tileset)
    (tmp_path / "kit").mkdir()
    (tmp_path / "kit" / "a.tx").write_text(
        '<template><tileset firstgid="1" source="../art.tsj"/>'
        '<object gid="3" width="16" height="16"/></template>'
    )
    placed = objects(
        'template="kit\\a.tx" x="48" y="48"',
        'gid="5" x="16" y="16"',
        'template="gone/hero.tx" x="2" y="20"',
    )
    result = import_room(tmx(tmp_path, '<tileset firstgid="5" source="art.tsj"/>', EMPTY, placed))
    assert result.room.map == ("....", "S...", "...E")
    assert [(m.type, m.at) for m in result.room.groups[0].monsters] == [("turret", (1, 0))]
    assert len(result.notes) == 1 and "'gone/hero.tx'" in result.notes[0]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_tileset_that_is_a_pipe_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe.tsx")
    parts = '<tileset firstgid="1" source="pipe.tsx"/>', layer(), objects('gid="1" x="0" y="32"')
    assert rows(tmx(tmp_path, *parts)) == ROWS


def test_mapped_objects_and_what_is_left_out(tmp_path):
    placed = objects(
        'name="Guard 1" x="0" y="16"',
        'name="Guard 2" x="16" y="16"',
        'name="Guard 3" x="900" y="16"',
        'type="Heart" x="32" y="16"',
        'type="Lamp" x="48" y="16"',
        'type="Exit" x="0" y="0"',
    )
    path = tmx(tmp_path, layer(), layer("Grass"), placed)
    result = import_room(path, objects={"guard": "queen", "Heart": "repair"})
    room = result.room
    assert room.map == ("#E.#", "....", ".##.")
    assert [m.at for m in room.groups[0].monsters] == [(0, 1), (1, 1)]
    assert set(room.monsters) == {"queen", "mite"}
    assert [(b.type, b.at) for b in room.bonuses] == [("repair", (2, 1))]
    assert result.notes == (
        "1 layer is left out: 'Grass'.",
        "1 object is left out: 'Lamp'.",
        "1 object outside the map is left out: 'Guard'.",
        "'Exit' at 0,0 was not on free floor, and moved to 1,0.",
    )
    assert "did you mean 'Guard'" in refusal(path, objects={"Gard": "drone"}).cause


@pytest.mark.parametrize(
    ("orientation", "word"),
    [("hexagonal", "hexagonal"), ("isometric", "isometric"), ("staggered", "isometric")],
)
def test_other_grids_are_refused_by_name(tmp_path, orientation, word):
    in_xml = refusal(tmx(tmp_path, orientation=orientation))
    in_json = refusal(tmj(tmp_path, orientation=orientation))
    assert word in in_xml.cause and word in in_json.cause
    assert (in_xml.line, in_json.line) == (2, 7)


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_compressed_data_is_held_to_its_declared_size(tmp_path, compression):
    bomb = base64.b64encode(PACKERS[compression](bytes(2_000_000))).decode()
    error = refusal(tmx(tmp_path, base64_layer(bomb, compression)))
    assert (error.line, error.cause) == (
        4,
        "data: holds more than the 12 cells that its size declares",
    )
    cut = packed(CELLS, compression)[:16]
    assert refusal(tmx(tmp_path, base64_layer(cut, compression))).line == 4


@pytest.mark.parametrize(
    ("part", "changes", "line", "cause"),
    [
        (layer(), {"width": 10**9}, 2, "1000000000x3 cells is beyond the limit of 512x512"),
        (layer(), {"width": -1}, 2, "width: '-1' is too small"),
        (layer(), {"tilewidth": 0}, 2, "tilewidth: '0' is too small"),
        (layer(cells=[1, 2]), {}, 4, "holds 2 cells, but its size declares 12"),
        (layer(cells=[*CELLS[1:], "x"]), {}, 4, "'x' is not a cell's number"),
        (layer(cells=[*CELLS[1:], 2**32]), {}, 4, "is not a cell's number"),
        (base64_layer("%%%"), {}, 4, "not valid base64"),
        (base64_layer("AAAA", "lzma"), {}, 4, "unknown compression 'lzma'"),
        ('<layer width="99999" height="99999"/>', {}, 3, "limit of 16777216 cells"),
        (objects('x="nan" y="0"'), {}, 3, "x: expected a number"),
        (objects('x="1e308" y="0"'), {}, 3, "beyond the limit"),
        ("<group>" * 99, {}, 3, "limit of 64 levels"),
        ("<layer>", {}, 4, "not valid XML"),
        ("<<<<<<< ours", {}, 3, "merge conflict"),
        (
            objects('name="exit" x="0"', 'name="start" x="99999"'),
            {"infinite": 1},
            2,
            "6250x1 cells",
        ),
    ],
)
def test_broken_maps_name_their_line_and_cause(tmp_path, part, changes, line, cause):
    error = refusal(tmx(tmp_path, part, **changes))
    assert cause in error.cause
    assert error.line == line


def test_a_template_is_charged_each_time_that_it_is_used(tmp_path, monkeypatch):
    monkeypatch.setattr("runtime.formats.foreign.node.MAX_DETAILS", 10)
    (tmp_path / "a.tx").write_text(
        '<template><object><polygon points="0,0 1,1 2,0"/></object></template>'
    )
    assert rows(tmx(tmp_path, layer(), objects(*['template="a.tx"'] * 3))) == ROWS
    with pytest.raises(InputError, match="limit of 10 points"):
        import_room(tmx(tmp_path, layer(), objects(*['template="a.tx"'] * 4)))


def test_a_fault_in_json_names_its_line(tmp_path):
    path = tmj(tmp_path, json_layer(data=CELLS), json_layer(data=[1]))
    lines = [n for n, line in enumerate(path.read_text().split("\n"), 1) if '"data"' in line]
    assert refusal(path).line == lines[1]


def test_entities_are_refused_but_an_old_doctype_is_not(tmp_path):
    path = tmx(tmp_path)
    text = path.read_text()
    path.write_text(text.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd">\n<map'))
    assert rows(path) == ROWS
    path.write_text(
        text.replace("<map", '<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>\n<map')
    )
    error = refusal(path)
    assert "entities" in error.cause and error.line == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_map_saved_again_by_a_text_editor(tmp_path, encoding):
    path = tmx(tmp_path, layer("Roché"), layer("Sol"))
    path.write_bytes(("\n" + path.read_text("utf-8")).replace("\n", "\r\n").encode(encoding))
    assert rows(path, walls="Roché") == ROWS
