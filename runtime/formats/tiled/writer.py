"""Writes a room as a Tiled map, with its tileset's picture beside it.

Everything that stands on the map is a tile object whose type is its role, so it can be moved,
copied, or dragged in from the tileset. The tree is Tiled's JSON; the XML is made from it.
"""

import io
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import Any
from xml.etree import ElementTree

from runtime.errors import quoted
from runtime.formats.base import Target, Tile, Written
from runtime.formats.foreign.model import BONUS, EXIT, MONSTER, SPAWN
from runtime.formats.text.json_text import dump_json
from runtime.formats.tiled.properties import GROUP, room_properties
from runtime.i18n import tr
from runtime.levels.edit.types import free_name, rename_type
from runtime.levels.fields import Cell
from runtime.levels.grid import WALL
from runtime.levels.room import Room
from runtime.levels.vocabulary import BonusType

SHEET_SUFFIX = ".tiles.png"

_SIDE = 32
_COLUMNS = 8
_WALL_ROLE = "wall"
_NOT_IN_XML = re.compile("[\x00-\x1f\ufffe\uffff]")

Tree = dict[str, Any]


def write_map(room: Room, target: Target, as_xml: bool) -> Written:
    room, losses = _with_plain_names(room)
    tiles = {role: Tile("marker", role) for role in (_WALL_ROLE, SPAWN, EXIT)}
    tiles |= {BONUS + type: Tile("marker", type) for type in BonusType}
    tiles |= {MONSTER + name: Tile("sprite", each.sprite) for name, each in room.monsters.items()}
    # Tiled takes a colon for the start of an address.
    sheet = re.sub(r"[^\w .()+-]", "_", target.path.name) + SHEET_SUFFIX
    tree = _map(room, list(tiles), sheet)
    picture = (target.paint_sheet or _plain_sheet)(list(tiles.values()), _SIDE, _COLUMNS)
    return Written(_as_xml(tree) if as_xml else dump_json(tree), {sheet: picture}, losses)


def _with_plain_names(room: Room) -> tuple[Room, tuple[str, ...]]:
    losses = []

    def plain(name: str) -> str:
        if not _NOT_IN_XML.search(name):
            return name
        losses.append(tr("The control characters in {name} are left out.", name=quoted(name)))
        return _NOT_IN_XML.sub(" ", name).strip() or "?"

    for name in list(room.monsters):
        if (new := plain(name)) != name:
            room = rename_type(room, name, free_name(room.monsters, new))
    groups = tuple(group.model_copy(update={"name": plain(group.name)}) for group in room.groups)
    keys = {"name": plain(room.name), "background": plain(room.background), "groups": groups}
    return room.model_copy(update=keys), tuple(losses)


def _map(room: Room, roles: list[str], sheet: str) -> Tree:
    gids = {role: gid for gid, role in enumerate(roles, 1)}
    layer_ids, object_ids = count(1), count(1)

    def layer(type: str, name: str, **keys: object) -> Tree:
        shown = {"x": 0, "y": 0, "opacity": 1, "visible": True}
        return {"id": next(layer_ids), "type": type, "name": name, **shown, **keys}

    def objects(name: str, things: Iterable[tuple[str, Cell]], **keys: object) -> Tree:
        placed = [_object(next(object_ids), role, gids[role], at) for role, at in things]
        return layer("objectgroup", name, draworder="index", **keys, objects=placed)

    walls = [gids[_WALL_ROLE] if tile == WALL else 0 for row in room.map for tile in row]
    markers = [(SPAWN, at) for at in room.spawns] + [(EXIT, at) for at in room.exits]
    layers = [
        layer("tilelayer", "Walls", width=room.width, height=room.height, data=walls),
        objects("Spawn and exit", markers),
        objects("Bonuses", ((BONUS + bonus.type, bonus.at) for bonus in room.bonuses)),
    ]
    for number, group in enumerate(room.groups, 1):
        stand_in = "" if group.name else f"Group {number}"
        monsters = ((MONSTER + monster.type, monster.at) for monster in group.monsters)
        marks = _properties({GROUP: stand_in})
        layers.append(objects(group.name or stand_in, monsters, properties=marks))
    return {
        "type": "map",
        "version": "1.8",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "width": room.width,
        "height": room.height,
        "tilewidth": _SIDE,
        "tileheight": _SIDE,
        "infinite": False,
        "backgroundcolor": "#0c0e1c",
        "nextlayerid": next(layer_ids),
        "nextobjectid": next(object_ids),
        "properties": _properties(room_properties(room)),
        "tilesets": [_tileset(roles, sheet)],
        "layers": layers,
    }


def _object(id: int, role: str, gid: int, at: Cell) -> Tree:
    # A tile object hangs from its bottom left corner.
    place = {"x": at[0] * _SIDE, "y": (at[1] + 1) * _SIDE, "width": _SIDE, "height": _SIDE}
    # Tiled puts a label over every named object, which would hide a crowd.
    name = role if role in (SPAWN, EXIT) else ""
    return {
        "id": id,
        "name": name,
        "type": role,
        "gid": gid,
        **place,
        "rotation": 0,
        "visible": True,
    }


def _properties(values: Mapping[str, str | int]) -> list[Tree]:
    return [
        {"name": name, "type": "int" if isinstance(value, int) else "string", "value": value}
        for name, value in values.items()
    ]


def _tileset(roles: list[str], sheet: str) -> Tree:
    rows = -(-len(roles) // _COLUMNS)
    return {
        "firstgid": 1,
        "name": "Roomwright",
        "tilewidth": _SIDE,
        "tileheight": _SIDE,
        "tilecount": rows * _COLUMNS,
        "columns": _COLUMNS,
        "margin": 0,
        "spacing": 0,
        "image": sheet,
        "imagewidth": _COLUMNS * _SIDE,
        "imageheight": rows * _SIDE,
        "tiles": [{"id": id, "type": role} for id, role in enumerate(roles)],
    }


def _as_xml(tree: Tree) -> bytes:
    root = _element(None, "map", tree, "type")
    for tileset in tree["tilesets"]:
        element = _element(root, "tileset", tileset, "image", "imagewidth", "imageheight")
        size = {key: tileset[f"image{key}"] for key in ("width", "height")}
        _element(element, "image", {"source": tileset["image"], **size})
        for tile in tileset["tiles"]:
            _element(element, "tile", tile)
    for layer in tree["layers"]:
        tag = "layer" if "data" in layer else "objectgroup"
        element = _element(root, tag, layer, "type", "x", "y", "opacity", "visible")
        for each in layer.get("objects", ()):
            _element(element, "object", each, "rotation", "visible")
        if "data" in layer:
            cells, width = layer["data"], layer["width"]
            rows = (",".join(map(str, cells[n : n + width])) for n in range(0, len(cells), width))
            _element(element, "data", {"encoding": "csv"}).text = "\n" + ",\n".join(rows) + "\n"
    ElementTree.indent(root, " ")
    text = ElementTree.tostring(root, encoding="unicode")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()


def _element(
    parent: ElementTree.Element | None, tag: str, keys: Tree, *left_out: str
) -> ElementTree.Element:
    element = ElementTree.Element(tag) if parent is None else ElementTree.SubElement(parent, tag)
    for key, value in keys.items():
        if key not in left_out and not isinstance(value, list):
            element.set(key, str(int(value) if isinstance(value, bool) else value))
    if "properties" in keys:
        holder = ElementTree.SubElement(element, "properties")
        for each in keys["properties"]:
            _element(holder, "property", each)
    return element


def _plain_sheet(tiles: Sequence[Tile], side: int, columns: int) -> bytes:
    """Lettered tokens, for a program that exports without the editor and its art."""
    from PIL import Image, ImageDraw

    sheet = Image.new("RGBA", (columns * side, -(-len(tiles) // columns) * side))
    draw = ImageDraw.Draw(sheet)
    for index, tile in enumerate(tiles):
        left, top = index % columns * side, index // columns * side
        box = left, top, left + side - 1, top + side - 1
        if tile == ("marker", _WALL_ROLE):
            draw.rectangle(box, "#5a5c88", "#3c3e62")
        else:
            draw.ellipse(box, "#b8384a" if tile.art == "sprite" else "#1f7f8c")
            letters = tile.name[:3].encode("ascii", "replace").decode().replace("\n", " ")
            draw.text((left + side // 4, top + side // 3), letters, "white")
    data = io.BytesIO()
    sheet.save(data, "PNG")
    return data.getvalue()
