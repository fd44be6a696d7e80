"""LDtk projects, and the files of their separate levels."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from runtime.errors import InputError, quoted
from runtime.formats.base import MAX_FOREIGN_BYTES, Format, RawFile
from runtime.formats.foreign.model import (
    CellLayer,
    DistinctNames,
    Grid,
    Level,
    LevelEntry,
    Patch,
    Project,
    Thing,
    ThingLayer,
)
from runtime.formats.foreign.node import Budget, Node, linked_path, read_linked
from runtime.i18n import mark, tr

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_USUAL_CELL = 16
_MAX_LEVELS = 10_000


def _read(file: RawFile) -> Project:
    root = Node.of(file.source)
    if root["layerInstances"]:
        found = [("", root)]
    elif root["levels"] or root["worlds"]:
        found = list(_levels(root))
    else:
        raise root.error(tr("not an LDtk project: it has no list of levels"))
    if not found:
        raise root["levels"].error(tr("the project has no level"))
    cell = root["defaultGridSize"].whole(_USUAL_CELL, least=1)
    names = DistinctNames()
    entries = (
        LevelEntry(names.take(world + node["identifier"].text()), partial(_level, node, cell))
        for world, node in found
    )
    return Project(root.file, tuple(entries))


def _levels(root: Node) -> Iterator[tuple[str, Node]]:
    """Each level, after its world's name where there are several."""
    has_several = len(root["worlds"].values()) > 1
    count = 0
    for world in (root, *root["worlds"]):
        count += 1 + len(world["levels"].values())
        if count > _MAX_LEVELS:
            raise world.error(tr("more than the limit of {limit} levels", limit=_MAX_LEVELS))
        prefix = f"{world['identifier'].text()}/" if has_several and world is not root else ""
        for level in world["levels"]:
            yield prefix, level


def _level(node: Node, cell: int) -> Level:
    name, link = node["identifier"].text(), node["externalRelPath"]
    if link and not node["layerInstances"]:
        try:
            file = read_linked(linked_path(node.file, link.text()))
        except InputError as error:
            cause = tr(
                "the level's file {name} {cause}", name=quoted(link.text()), cause=error.cause
            )
            raise link.error(cause) from error
        node = Node.of(file.source)
    layers = node["layerInstances"]
    if not layers:
        raise layers.fault(tr("missing"))
    width, height = (ceil(node[key].whole(cell, least=1) / cell) for key in ("pxWid", "pxHei"))
    level = Level(name, node.file, Grid((cell, cell), (width, height)), layers.error)
    budget, names = Budget(), DistinctNames()
    budget.layers(layers)
    for layer in layers:
        title, grid = layer["__identifier"].text(), _grid(layer)
        if layer["__type"].text() == "Entities":
            budget.objects(layer["entityInstances"])
            things = tuple(_thing(entity, grid) for entity in layer["entityInstances"])
            level.thing_layers.append(ThingLayer(title, things))
            level.grid = grid
        else:
            is_logic = layer["__type"].text() == "IntGrid"
            patch = Patch(0, 0, _filled(layer, grid, is_logic, budget))
            level.layers.append(CellLayer(names.take(title), grid, (patch,), layer.error, is_logic))
    if _has_fields(node):
        level.notes.append(tr("Custom fields are left out."))
    return level


def _has_fields(level: Node) -> bool:
    entities = (each for layer in level["layerInstances"] for each in layer["entityInstances"])
    return any(each["fieldInstances"].values() for each in (level, *entities))


def _grid(layer: Node) -> Grid:
    cell = layer["__gridSize"].whole(least=1)
    size = layer["__cWid"].whole(least=1), layer["__cHei"].whole(least=1)
    x, y = ((layer[f"__pxTotalOffset{a}"] or layer[f"pxOffset{a}"]).number(0) for a in "XY")
    return Grid((cell, cell), size, (x, y))


def _thing(entity: Node, grid: Grid) -> Thing:
    """It stands in the cell that LDtk says, whatever its size and pivot."""
    cell = grid.cell[0]
    if entity["__grid"]:
        x, y = ((each + 0.5) * cell for each in entity["__grid"].pair())
    elif entity["px"]:
        x, y = entity["px"].pair()
    else:
        x, y = ((entity[key].number() + 0.5) * cell for key in ("__cx", "__cy"))
    return Thing("", entity["__identifier"].text(), (x + grid.offset[0], y + grid.offset[1]))


def _filled(layer: Node, grid: Grid, is_logic: bool, budget: Budget) -> NDArray[np.bool_]:
    import numpy as np

    from runtime.formats.foreign.cells import listed_cells

    assert grid.size is not None
    width, height = grid.size
    budget.cells(width * height, layer["__cWid"])
    # For a while, LDtk wrote both lists; before that, only `intGrid`.
    if is_logic and (layer["intGridCsv"].values() or not layer["intGrid"]):
        return listed_cells(layer["intGridCsv"], width * height).astype(bool).reshape(height, width)
    filled = np.zeros((height, width), dtype=bool)
    for key in ("intGrid",) if is_logic else ("gridTiles", "autoLayerTiles"):
        for entry in layer[key]:
            x, y = _cell_of(entry, width, int(grid.cell[0]))
            if 0 <= x < width and 0 <= y < height:  # A stamp's tiles may hang over the edge.
                filled[y, x] = True
    return filled


def _cell_of(entry: Node, width: int, cell: int) -> tuple[int, int]:
    match entry.value:
        case {"px": [int(x), int(y)]}:  # Nearly every entry, so it is spared the checks.
            return x // cell, y // cell
    if entry["px"]:
        left, top = entry["px"].pair()
        return int(left // cell), int(top // cell)
    # In the old list, values count from 0, and -1 is empty.
    y, x = divmod(entry["coordId"].whole(), width)
    return (x, y) if entry["v"].number(0) >= 0 else (-1, -1)


LDTK = Format(
    mark("LDtk project"),
    (".ldtk", ".ldtkl"),
    read=_read,
    recognises=lambda file: file.has_keys("jsonVersion", "layerInstances", "defs"),
    limit=MAX_FOREIGN_BYTES,
)
