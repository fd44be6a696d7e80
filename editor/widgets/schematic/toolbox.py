"""The commands that choose a tool, and the block that it draws with."""

from functools import partial

from editor.actions import Actions
from editor.actions.registry import WhyNot
from editor.tools.base import Tool
from editor.tools.brush import Brush
from editor.tools.fill import Fill
from editor.tools.shape import Shape
from editor.tools.spatial import BlockWand, DeepSelect, Line, PlaceAnchor
from editor.widgets.schematic.state import SchematicState
from runtime.i18n import tr
from runtime.levels.area import Area
from runtime.levels.fields import Cell
from runtime.levels.schematic.blocks.turning import turned


class Toolbox:
    def __init__(self, state: SchematicState, actions: Actions, why_not: WhyNot) -> None:
        self._state = state
        surface = state.surface
        self.tools: dict[str, Tool] = {
            "tool.box": DeepSelect(surface),
            "tool.wand": BlockWand(surface),
            "tool.brush": Brush(surface),
            "tool.eraser": Brush(surface, eraser=True),
            "tool.fill": Fill(surface),
            "tool.rectangle": Shape(surface, tr("Rectangle"), Area.rectangle),
            "tool.ellipse": Shape(surface, tr("Ellipse"), Area.ellipse),
            "schematic.line": Line(surface),
            "schematic.anchor": PlaceAnchor(surface),
        }
        for id in self.tools:
            actions.bind(id, partial(self._choose, id), why_not)
        # There are no things for an arrow to pick, so its keys take the box.
        actions.bind("tool.select", partial(self.use, "tool.box"), why_not)
        actions.bind("schematic.turn_block", lambda: state.hold(turned(state.block, 1)), why_not)
        self.use("tool.brush")

    def use(self, id: str) -> None:
        self._state.use(self.tools[id])

    def pick(self, cell: Cell) -> None:
        """Takes up whatever would make another of what is on a cell."""
        state = self._state
        block = state.level.state_at(state.layer.position(cell))
        if block.is_air:
            self.use("tool.eraser")
        else:
            state.hold(block)
            self.leave_eraser()

    def leave_eraser(self) -> None:
        if self._state.tool is self.tools["tool.eraser"]:
            self.use("tool.brush")

    def _choose(self, id: str) -> None:
        # One key serves both shapes.
        is_again = id == "tool.rectangle" and self._state.tool is self.tools[id]
        self.use("tool.ellipse" if is_again else id)
