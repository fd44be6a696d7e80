"""The schematic editor in the real window."""

import numpy as np
from PySide6.QtCore import QPointF

from editor.documents.schematic_file import SchematicFile
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.state import AIR, BlockState
from tests.editor.driver import NONE, Driver


def build(size, blocks=None, **details):
    """`blocks` maps positions to states as text."""
    states = {at: BlockState.parse(text) for at, text in (blocks or {}).items()}
    palette = tuple(dict.fromkeys([AIR, *states.values()]))
    grid = np.zeros((size[1], size[2], size[0]), np.uint16)
    for (x, y, z), state in states.items():
        grid[y, z, x] = palette.index(state)
    return Schematic(palette, grid, **{"name": "Hut", **details})


def blocks_of(level):
    return {
        (x, y, z): str(level.state_at((x, y, z))).removeprefix("minecraft:")
        for y, z, x in np.argwhere(level.blocks).tolist()
        if not level.state_at((x, y, z)).is_air
    }


class Builder(Driver):
    @property
    def bench(self):
        return self.create.benches[self.document.file.kind]

    @property
    def level(self):
        return self.document.level

    @property
    def blocks(self):
        return blocks_of(self.level)

    def edit(self, level):
        self.create.add_level(SchematicFile(level))
        self.qtbot.wait(10)

    def run(self, id):
        """As its menu entry does."""
        assert self.window.commands.why_not(id) is None
        self.window.commands[id].trigger()

    def hold(self, text):
        self.key("Ctrl+F")
        self.type(self.editor.palette_panel.search, text)
        self.key("Return")

    def click_block(self, position, modifiers=NONE):
        """On its top, in the isometric view."""
        iso, (x, y, z) = self.editor.iso, position
        self.wait_until(lambda: not iso.is_drawing)
        spot = QPointF(iso.place_of((x + 0.5, y + 1, z + 0.5))).toPoint()
        self.click(iso, spot, modifiers=modifiers)
