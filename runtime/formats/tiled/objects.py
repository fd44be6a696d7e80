"""What an object of a Tiled map is, and where its middle lies.

An object takes what it does not say from its template, and its type from its tile. Both may lie
in other files, which may be missing.
"""

from bisect import bisect_right
from dataclasses import dataclass, field
from math import cos, radians, sin
from pathlib import Path, PureWindowsPath

from runtime.errors import InputError, quoted
from runtime.formats.base import MAX_FOREIGN_BYTES
from runtime.formats.foreign.model import Point, Thing
from runtime.formats.foreign.node import Budget, Node, linked_path, read_linked
from runtime.formats.tiled.xml_tree import parse_tiled
from runtime.i18n import tr

TILE_BITS = 0x0FFF_FFFF
"""The four bits above these flip or turn the tile."""

_MOST_LINKS = 1_000
_LONGEST_NAME = 250
_NOWHERE = Node(None, "", lambda _: 1)


@dataclass(frozen=True)
class _Tileset:
    name: str = ""
    anchor: Point = (0, 1)
    """Where an object's position lies within its picture."""
    offset: Point = (0, 0)
    tile_size: Point | None = None
    types: dict[int, str] = field(default_factory=dict)
    pictures: dict[int, str] = field(default_factory=dict)


class ObjectReader:
    def __init__(self, root: Node, cell: Point, notes: list[str], budget: Budget) -> None:
        if len(root["tilesets"].values()) > _MOST_LINKS:
            raise root["tilesets"].fault(tr("more than the limit of {limit}", limit=_MOST_LINKS))
        self._budget = budget
        self._cell = cell
        self._notes = notes
        self._entries = sorted(root["tilesets"], key=lambda entry: entry["firstgid"].whole(1))
        self._first_gids = [entry["firstgid"].whole(1) for entry in self._entries]
        self._files: dict[Path, Node] = {}
        self._tilesets: dict[object, _Tileset] = {}
        self._bytes_left = MAX_FOREIGN_BYTES

    def thing(self, node: Node, layer: str, offset: Point) -> Thing:
        template = self._linked(node["template"])
        base = template["object"]

        def get(key: str) -> Node:
            return node[key] or base[key]

        name = get("name").text()
        type = get("type").text() or get("class").text()
        stand_in = PureWindowsPath(node["template"].text()).stem if node["template"] else ""
        size = get("width").number(0), get("height").number(0)
        if gid := get("gid").whole(0) & TILE_BITS:
            entry = self._entry_of(gid) if node["gid"] else template["tileset"]
            tileset, tile = self._tileset(entry), gid - entry["firstgid"].whole(1)
            type = type or tileset.types.get(tile, "")
            stand_in = stand_in or tileset.pictures.get(tile) or f"{tileset.name} {tile}".strip()
            width, height = size if all(size) else tileset.tile_size or self._cell
            x = (0.5 - tileset.anchor[0]) * width + tileset.offset[0]
            y = (0.5 - tileset.anchor[1]) * height + tileset.offset[1]
        elif (points := get("polygon") or get("polyline")).values():
            self._budget.details(points)
            xs, ys = ([point[axis].number() for point in points] for axis in "xy")
            x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        else:
            x, y = size[0] / 2, size[1] / 2
        if not name.strip() and not type.strip():
            type = stand_in or layer
        angle = radians(get("rotation").number(0))
        centre = (
            node["x"].number(0) + offset[0] + x * cos(angle) - y * sin(angle),
            node["y"].number(0) + offset[1] + x * sin(angle) + y * cos(angle),
        )
        return Thing(name.strip()[:_LONGEST_NAME], type.strip()[:_LONGEST_NAME], centre)

    def _entry_of(self, gid: int) -> Node:
        index = bisect_right(self._first_gids, gid)
        return self._entries[index - 1] if index else _NOWHERE

    def _tileset(self, entry: Node) -> _Tileset:
        link = entry["source"]
        node = self._linked(link) if link else entry
        if not node:
            return _Tileset(PureWindowsPath(link.text()).stem)
        key = node.file, node.path
        if key not in self._tilesets:
            try:
                self._budget.details(node["tiles"])
                self._tilesets[key] = _read_tileset(node)
            except InputError as error:
                self._do_without(link.text() or node["name"].text(), error)
                self._tilesets[key] = _Tileset()
        return self._tilesets[key]

    def _linked(self, link: Node) -> Node:
        if not link.text():
            return _NOWHERE
        path = linked_path(link.file, link.text())
        if path not in self._files:
            if len(self._files) >= _MOST_LINKS or self._bytes_left < 0:
                cause = tr(
                    "its tilesets and templates are beyond the limit of {count} files or {size} MB",
                    count=_MOST_LINKS,
                    size=MAX_FOREIGN_BYTES >> 20,
                )
                raise link.error(cause)
            try:
                file = read_linked(path)
                self._bytes_left -= len(file.data)
                self._files[path] = parse_tiled(file)
            except InputError as error:
                self._do_without(link.text(), error)
                self._files[path] = _NOWHERE
        return self._files[path]

    def _do_without(self, name: str, error: InputError) -> None:
        note = tr(
            "Objects that use {name} may lack their type or be a cell off ({cause}).",
            name=quoted(name),
            cause=error.cause,
        )
        self._notes.append(note)


def _read_tileset(node: Node) -> _Tileset:
    alignment = node["objectalignment"].text("unspecified").replace("unspecified", "bottomleft")
    anchor = (
        0 if "left" in alignment else 1 if "right" in alignment else 0.5,
        0 if "top" in alignment else 1 if "bottom" in alignment else 0.5,
    )
    listed = node["tiles"]
    if isinstance(listed.value, dict):  # Before Tiled 1.2.
        tiles = {int(key[:10]): listed[key] for key in listed.value if key.isdecimal()}
    else:
        tiles = {tile["id"].whole(): tile for tile in listed}
    size = node["tilewidth"].number(0), node["tileheight"].number(0)
    return _Tileset(
        node["name"].text(),
        anchor,
        (node["tileoffset"]["x"].number(0), node["tileoffset"]["y"].number(0)),
        size if all(size) else None,
        {id: tile["type"].text() or tile["class"].text() for id, tile in tiles.items()},
        {id: PureWindowsPath(tile["image"].text()).stem for id, tile in tiles.items()},
    )
