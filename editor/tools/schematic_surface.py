"""A schematic's current layer as the tools see it."""

from collections.abc import Iterator
from functools import partial

from editor.documents.schematic_document import SchematicDocument
from editor.tools.base import Combine
from editor.tools.layer import Cut, Layer
from runtime.levels.area import Area
from runtime.levels.fields import Cell
from runtime.levels.schematic.blocks.forms import form_of
from runtime.levels.schematic.blocks.joining import JOINING_FORMS, joined
from runtime.levels.schematic.blocks.turning import SIDES, mirrored
from runtime.levels.schematic.box import Position
from runtime.levels.schematic.edit.clip import move
from runtime.levels.schematic.edit.paint import fill
from runtime.levels.schematic.edit.solids import Solid
from runtime.levels.schematic.model import Grid, Schematic
from runtime.levels.schematic.state import AIR, BlockState


class SchematicSurface:
    def __init__(self, document: SchematicDocument) -> None:
        self.document = document
        self.cut = Cut.TOP
        self.focus: Position = (0, 0, 0)
        """A block that each cut's current layer goes through."""
        self.block = BlockState.of("stone_bricks")
        """The block in hand."""
        self.mirror_x = False
        self.mirror_y = False
        self._patch: tuple[Grid | None, Layer | None, Area] = (None, None, Area())
        self._held: Solid | None = None

    @property
    def layer(self) -> Layer:
        size = self.document.level.size
        return Layer(self.cut, min(max(self.focus[self.cut], 0), size[self.cut] - 1), size)

    def footprint(self, area: Area) -> Area:
        whole = Area()
        for image, _ in self._images(area, AIR):
            whole |= image
        return whole

    def patch_at(self, cell: Cell) -> Area:
        blocks, layer = self.document.level.blocks, self.layer
        known_blocks, known_layer, patch = self._patch
        if known_blocks is not blocks or known_layer != layer or cell not in patch:
            patch = Area.flood(self.cut.stack(blocks)[layer.index], cell)
            self._patch = blocks, layer, patch
        return patch

    def draw(self, area: Area, erase: bool) -> None:
        # The original last, so that it wins where it meets its mirror image.
        images = [*self._images(area, AIR if erase else self.block)][::-1]

        def paint(level: Schematic) -> Schematic:
            for image, block in images:
                level = build(level, self.layer.solid(image), block)
            return level

        self.document.drag(paint)

    def select(self, area: Area, combine: Combine, through: int | None = None) -> None:
        """`through` is the layer at the selection's other end."""
        area = area.within(*self.layer.extent)
        chosen = self.layer.solid(area, through) if area else Solid()
        old = self.document.selection or Solid()
        if combine is not Combine.REPLACE:
            chosen = old | chosen if combine is Combine.ADD else old - chosen
        self.document.select(chosen)

    def is_selected(self, cell: Cell) -> bool:
        return self.layer.position(cell) in (self.document.selection or ())

    def drag_selection(self, dx: int, dy: int) -> None:
        if self._held is None and (dx or dy):
            self._held = self.document.selection
        if held := self._held:
            self.document.drag(partial(shift, held, self.cut.offset(dx, dy)), from_start=True)

    def finish(self, title: str) -> None:
        self._held = None
        self.document.end_drag(title)

    def abandon(self) -> None:
        self._held = None
        self.document.cancel_drag()

    def _images(self, area: Area, block: BlockState) -> Iterator[tuple[Area, BlockState]]:
        width, height = self.layer.extent
        if not (area := area.within(width, height)):
            return
        images = [(area, block)]
        if self.mirror_x:
            flipped = Area(width - area.left - area.width, area.top, area.mask[:, ::-1])
            images.append((flipped, mirrored(block, "z" if self.cut is Cut.SIDE else "x")))
        for each, state in images:
            yield each, state
            if self.mirror_y:
                flipped = Area(each.left, height - each.top - each.height, each.mask[::-1])
                yield flipped, mirrored(state, "z") if self.cut is Cut.TOP else state


def build(level: Schematic, solid: Solid, block: BlockState) -> Schematic:
    """Fills a solid as a player would.

    A door or a bed gets its other half. A fence, wall or pane joins its neighbours, unless its
    sides were chosen.
    """
    if block.get("half") == "lower":
        level = fill(level, solid.moved((0, 1, 0)), block.having(half="upper"))
    elif block.get("part") == "foot" and block.get("facing") in SIDES:
        x, z = SIDES[block.get("facing")]
        level = fill(level, solid.moved((x, 0, z)), block.having(part="head"))
    filled = fill(level, solid, block)
    has_sides = any(block.get(side) not in ("", "false", "none") for side in SIDES)
    joins = form_of(block) in JOINING_FORMS and not has_sides
    return joined(filled, solid.box) if joins else filled


def shift(solid: Solid, offset: Position, level: Schematic) -> tuple[Schematic, Solid]:
    """Moves a solid's blocks, but no further than the schematic's sides."""
    low, high = solid.box
    x, y, z = (min(max(offset[n], -low[n]), level.size[n] - high[n]) for n in range(3))
    return move(level, solid, (x, y, z)), solid.moved((x, y, z))
