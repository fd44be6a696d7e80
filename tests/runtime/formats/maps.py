"""Tiled and LDtk files, built as their manuals describe them."""

import base64
import gzip
import json
import struct
import zlib

import pytest
import zstandard

from runtime import InputError, import_room

PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}

ROWS = ("#..#", "....", ".##.")
CELLS = [1, 0, 0, 2, 0, 0, 0, 0, 0, 3, 4, 0]


def packed(cells, compression=""):
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(cells)}I", *cells))).decode()


def layer(name="Walls", cells=CELLS, data=None):
    data = data or f'<data encoding="csv">{",".join(map(str, cells))}</data>'
    return f'<layer name="{name}" width="4" height="3">\n{data}</layer>'


def objects(*attributes, name="Things"):
    return (
        f'<objectgroup name="{name}">{"".join(f"<object {a}/>" for a in attributes)}</objectgroup>'
    )


def tmx(folder, *parts, **changes):
    """The map's tag is on line 2, and its parts start on line 3."""
    keys = {"orientation": "orthogonal", "width": 4, "height": 3, "tilewidth": 16, "tileheight": 16}
    tag = " ".join(f'{key}="{value}"' for key, value in (keys | changes).items())
    path = folder / "map.tmx"
    body = "\n".join(parts or [layer()])
    path.write_text(f'<?xml version="1.0"?>\n<map {tag}>\n{body}\n</map>\n', encoding="utf-8")
    return path


def as_json(path, tree):
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(tree, indent=1), encoding="utf-8")
    return path


def tmj(folder, *layers, name="map.tmj", **changes):
    keys = {"type": "map", "width": 4, "height": 3, "tilewidth": 16, "tileheight": 16}
    return as_json(folder / name, keys | changes | {"layers": list(layers)})


def json_layer(**keys):
    return {"type": "tilelayer", "name": "Walls", "width": 4, "height": 3, **keys}


def ldtk_layer(name="Collisions", type="IntGrid", **keys):
    grid = {"__cWid": 4, "__cHei": 3, "__gridSize": 16}
    return {"__identifier": name, "__type": type, **grid, **keys}


def entities(*placed, **keys):
    listed = [{"__identifier": name, "__grid": [x, y]} for name, x, y in placed]
    return ldtk_layer("Entities", "Entities", entityInstances=listed, **keys)


def ldtk_level(name, *layers):
    layers = list(layers or [ldtk_layer(intGridCsv=CELLS)])
    return {"identifier": name, "pxWid": 64, "pxHei": 48, "layerInstances": layers}


def ldtk(folder, *levels, **keys):
    return as_json(folder / "game.ldtk", {"jsonVersion": "1.5.3", "levels": list(levels), **keys})


def rows(path, **choices):
    return import_room(path, **choices).room.map


def refusal(path, **choices):
    with pytest.raises(InputError) as caught:
        import_room(path, **choices)
    assert caught.value.file == str(path)
    return caught.value
