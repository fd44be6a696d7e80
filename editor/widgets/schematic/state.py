"""What the schematic editor's panels share: the schematic in front, its layer, the tool in hand."""

from PySide6.QtCore import QObject, Signal

from editor.documents.base import Change
from editor.documents.schematic_document import SchematicDocument, SchematicStanding
from editor.tools.base import Tool
from editor.tools.brush import Brush
from editor.tools.layer import Cut, Layer
from editor.tools.schematic_surface import SchematicSurface
from editor.widgets.schematic.viewpoint import LayerView
from runtime.levels.schematic.box import Position
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.state import BlockState


class SchematicState(QObject):
    changed = Signal(Change)
    """The front document's own event, or everything when another comes to the front."""
    standing_changed = Signal()
    layer_changed = Signal()
    """The cut, its layer, or how either is shown."""
    tool_changed = Signal()
    block_changed = Signal()
    reveal_requested = Signal(object)

    def __init__(
        self, parent: QObject, document: SchematicDocument, standing: SchematicStanding
    ) -> None:
        super().__init__(parent)
        self.document = document
        self.standing = standing
        self.surface = SchematicSurface(document)
        self.tool: Tool = Brush(self.surface)
        self.cuts_away: bool | None = None
        """None shows the whole build, until the user first changes layer or draws."""
        self.quarters = 0
        document.changed.connect(self.changed)
        standing.changed.connect(self.standing_changed)

    @property
    def level(self) -> Schematic:
        return self.document.level

    @property
    def layer(self) -> Layer:
        return self.surface.layer

    @property
    def block(self) -> BlockState:
        return self.surface.block

    @property
    def viewpoint(self) -> LayerView:
        return LayerView(self.surface.cut, self.surface.focus, self.cuts_away, self.quarters)

    def show_document(
        self, document: SchematicDocument, standing: SchematicStanding, viewpoint: LayerView | None
    ) -> None:
        self.document.changed.disconnect(self.changed)
        self.standing.changed.disconnect(self.standing_changed)
        self.document = self.surface.document = document
        self.standing = standing
        viewpoint = viewpoint or _first_viewpoint(document.level)
        self.surface.cut, self.surface.focus = viewpoint.cut, viewpoint.focus
        self.cuts_away, self.quarters = viewpoint.cuts_away, viewpoint.quarters
        document.changed.connect(self.changed)
        standing.changed.connect(self.standing_changed)
        self.changed.emit(Change.ALL)
        self.standing_changed.emit()
        self.layer_changed.emit()

    def use(self, tool: Tool) -> None:
        self.tool.cancel()
        self.tool = tool
        self.tool_changed.emit()

    def hold(self, block: BlockState) -> None:
        self.surface.block = block
        self.block_changed.emit()

    def set_cut(self, cut: Cut) -> None:
        self.surface.cut = cut
        self.layer_changed.emit()

    def turn_view(self, quarters: int) -> None:
        self.quarters = (self.quarters + quarters) % 4
        self.layer_changed.emit()

    def go_to(self, position: Position) -> None:
        """Each cut then goes through that block."""
        self.surface.focus = position
        self.cuts_away = self.cuts_away is not False
        self.layer_changed.emit()

    def go_to_layer(self, index: int) -> None:
        layer = self.layer
        index = min(max(index, 0), layer.count - 1)
        x, y, z = (index if n == layer.cut else at for n, at in enumerate(self.surface.focus))
        self.go_to((x, y, z))

    def reveal(self, position: Position) -> None:
        self.go_to(position)
        self.reveal_requested.emit(position)


def _first_viewpoint(level: Schematic) -> LayerView:
    """The layer above the floor says more than the floor, if anything is there."""
    width, height, length = level.size
    y = int(height > 1 and level.blocks[1].any())
    return LayerView(Cut.TOP, (width // 2, y, length // 2), None)
