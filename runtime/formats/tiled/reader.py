"""Reads a Tiled map."""

from runtime.errors import quoted
from runtime.formats.base import RawFile
from runtime.formats.foreign.cells import listed_cells, packed_cells
from runtime.formats.foreign.model import (
    CellLayer,
    DistinctNames,
    Grid,
    Level,
    LevelEntry,
    Patch,
    Point,
    Project,
    ThingLayer,
    check_room_size,
    listed,
)
from runtime.formats.foreign.node import Budget, Node
from runtime.formats.tiled.objects import TILE_BITS, ObjectReader
from runtime.formats.tiled.properties import GROUP, exported_room, is_ours, properties_of
from runtime.formats.tiled.xml_tree import parse_tiled
from runtime.i18n import tr

_LONGEST_NAME = 250


def read_map(file: RawFile) -> Project:
    root = parse_tiled(file)
    _screen(root)
    level = _MapReader(root, file.path.stem).read()
    return Project(root.file, (LevelEntry(level.name, lambda: level),))


def _screen(root: Node) -> None:
    type = _word(root["type"]) or "map"
    if type in ("tileset", "template"):
        raise root.error(tr("this is a Tiled tileset or template; open a map that uses it"))
    if type != "map" or not (root["tilewidth"] or root["layers"]):
        raise root.error(tr("not a Tiled map"))
    orientation = root["orientation"]
    match _word(orientation):
        case "orthogonal" | "":
            return
        case "hexagonal":
            cause = tr("this map is hexagonal, and a room needs square (orthogonal) cells")
        case "isometric":
            cause = tr("this map is isometric, and a room needs square (orthogonal) cells")
        case "staggered":
            cause = tr(
                "this map is staggered isometric, and a room needs square (orthogonal) cells"
            )
        case _:
            cause = tr(
                "its orientation is {name}, and a room needs square (orthogonal) cells",
                name=quoted(orientation.value),
            )
    raise orientation.error(cause)


def _word(node: Node) -> str:
    return node.text().strip().casefold()


class _MapReader:
    def __init__(self, root: Node, name: str) -> None:
        self._root = root
        size = None
        if not root["infinite"].flag():
            size = root["width"].whole(least=1), root["height"].whole(least=1)
            check_room_size(size, root["width"].error)
        cell = root["tilewidth"].whole(least=1), root["tileheight"].whole(least=1)
        self._budget = Budget()
        self._properties: dict[str, None] = {}
        self._note_properties(root)
        exported = exported_room(root)
        # A file's name may hold bytes that are no character.
        name = exported.name if exported else name.encode(errors="replace").decode()
        self._level = Level(name, root.file, Grid(cell, size), root.error, exported=exported)
        self._objects = ObjectReader(root, cell, self._level.notes, self._budget)
        self._names = DistinctNames()
        self._pictures: list[str] = []

    def read(self) -> Level:
        self._read_layers(self._root, "", (0, 0))
        notes = self._level.notes
        if self._pictures:
            notes.append(tr("Image layers are left out: {names}.", names=listed(self._pictures)))
        if names := listed(self._properties):
            notes.append(tr("Custom properties are left out: {names}.", names=names))
        return self._level

    def _read_layers(self, parent: Node, prefix: str, shift: Point) -> None:
        self._budget.layers(parent["layers"])
        for layer in parent["layers"]:
            name = layer["name"].text()[:_LONGEST_NAME]
            offset = shift[0] + layer["offsetx"].number(0), shift[1] + layer["offsety"].number(0)
            self._note_properties(layer)
            match _word(layer["type"]):
                case "group":
                    self._read_layers(layer, f"{prefix}{name}/", offset)
                case "tilelayer":
                    self._read_cells(layer, self._names.take(prefix + name), offset)
                case "objectgroup":
                    self._read_objects(layer, name, offset)
                case "imagelayer":
                    self._pictures.append(prefix + name)
                case unknown:
                    raise layer["type"].error(
                        tr("unknown type of layer {name}", name=quoted(unknown))
                    )

    def _read_cells(self, layer: Node, name: str, offset: Point) -> None:
        grid = self._level.grid
        if layer["chunks"] or (grid.size is None and not _has_data(layer)):
            patches = tuple(self._patch(chunk, layer) for chunk in layer["chunks"])
        else:
            patches = (self._patch(layer, layer),)
        shifted = Grid(grid.cell, grid.size, offset)
        self._level.layers.append(CellLayer(name, shifted, patches, layer.error))

    def _patch(self, block: Node, layer: Node) -> Patch:
        whole = self._level.grid.size or (None, None)
        width, height = block["width"].whole(whole[0], 0), block["height"].whole(whole[1], 0)
        self._budget.cells(max(width, 1) * max(height, 1), block["width"])
        data, encoding = block["data"], _word(layer["encoding"])
        if encoding == "base64" and not isinstance(data.value, list):
            cells = packed_cells(data, width * height, _word(layer["compression"]))
        elif encoding in ("", "csv", "base64"):
            cells = listed_cells(data, width * height)
        else:
            raise data.fault(tr("unknown encoding {name}", name=quoted(encoding)))
        filled = (cells & TILE_BITS).astype(bool).reshape(height, width)
        return Patch(block["x"].whole(0), block["y"].whole(0), filled)

    def _read_objects(self, layer: Node, name: str, offset: Point) -> None:
        self._budget.objects(layer["objects"])
        things = []
        for node in layer["objects"]:
            things.append(self._objects.thing(node, name, offset))
            self._note_properties(node)
        group = properties_of(layer).get(GROUP)
        if group is not None and group.text() == name:
            name = ""
        self._level.thing_layers.append(ThingLayer(name, tuple(things), group is not None))

    def _note_properties(self, owner: Node) -> None:
        self._budget.details(owner["properties"])
        self._properties.update((name, None) for name in properties_of(owner) if not is_ours(name))


def _has_data(layer: Node) -> bool:
    data = layer["data"].value
    return bool(data.strip() if isinstance(data, str) else data)
