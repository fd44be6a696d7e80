"""Small builds, and the colour at a point of their picture."""

from dataclasses import replace

import numpy as np

from editor.painting.blocks.frame import Frame
from editor.painting.blocks.lattice import Lattice
from editor.painting.blocks.scene import Scene
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.state import BlockState

WHITE, RED, BLUE = "white_concrete", "red_concrete", "blue_concrete"


def placed(schematic, blocks):
    palette, grid = list(schematic.palette), schematic.blocks.copy()
    for (x, y, z), text in blocks.items():
        state = BlockState.parse(text)
        if state not in palette:
            palette.append(state)
        grid[y, z, x] = palette.index(state)
    return replace(schematic, palette=tuple(palette), blocks=grid)


def build(blocks, size=None):
    size = size or tuple(int(n) + 1 for n in np.max(list(blocks), 0))
    return placed(Schematic.empty(size), blocks)


def drawn(schematic, **options):
    scene = Scene(schematic, **options)
    return Frame(scene, Lattice(32, 19), scene.outline(schematic.box))


def colour_at(frame, x, y, z):
    """Red, green, blue and alpha where a point is, as the picture is turned."""
    row = (x + z - 2 * y - frame.area.y()) * frame.lattice.down
    column = (x - z - frame.area.x()) * frame.lattice.across
    pixel = int(frame.pixels[int(row), int(column)])
    return pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255, pixel >> 24
