"""The commands that act on the selection, on the clip in hand, or on the whole schematic."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from editor.actions import Actions
from editor.actions.registry import WhyNot
from editor.documents.clips import clip_on_clipboard, copy_to_clipboard
from editor.documents.schematic_document import Edited, SchematicDocument
from editor.tools.base import Tool
from editor.tools.clip import ClipTool
from editor.tools.layer import Cut, Layer
from editor.tools.schematic_surface import build, shift
from editor.widgets.schematic.state import SchematicState
from runtime.errors import InputError
from runtime.i18n import tr
from runtime.levels.schematic.box import Box, Position
from runtime.levels.schematic.edit.clip import copy, erase
from runtime.levels.schematic.edit.paint import hollow
from runtime.levels.schematic.edit.solids import Solid, cylinder, sphere
from runtime.levels.schematic.edit.transform import (
    mirror,
    mirror_part,
    reframe,
    rotate,
    rotate_part,
    trim,
)
from runtime.levels.schematic.model import Schematic

Turn = int | Literal["x", "z"]
"""Quarters of a turn, or the axis to mirror."""

_RESIZING = ("schematic.crop", "schematic.trim")


class SelectionCommands:
    def __init__(self, state: SchematicState, actions: Actions, why_not: WhyNot, box: Tool) -> None:
        self.draws_shells = False
        """Cylinders and spheres are hollow."""
        self._state = state
        self._actions = actions
        self._why_not = why_not
        self._box = box
        edits: dict[str, Callable[[Schematic, Solid], Edited]] = {
            "edit.delete": erase,
            "schematic.fill": lambda level, solid: build(level, solid, state.block),
            "schematic.hollow": hollow,
            "schematic.cylinder": partial(self._shape, cylinder),
            "schematic.sphere": partial(self._shape, sphere),
            "schematic.crop": lambda level, solid: (reframe(level, solid.box), None),
        }
        on_selection: dict[str, Callable[[], object]] = {
            **{id: partial(self._edit, id, change) for id, change in edits.items()},
            "edit.copy": self._copy,
            "edit.cut": self._cut,
            "edit.duplicate": lambda: self._hand_over(copy(state.level, self._selection)),
            "schematic.reach": partial(self._reach, 1),
            "schematic.reach_back": partial(self._reach, -1),
            "schematic.through": self._select_through,
            "schematic.lift": partial(self._lift, 1),
            "schematic.lower": partial(self._lift, -1),
        }
        anywhere: dict[str, Callable[[], object]] = {
            "edit.paste": self._paste,
            "edit.select_all": lambda: self._document.select(Solid(state.level.box)),
            "edit.select_none": lambda: self._document.select(None),
            "edit.rotate": partial(self._turn, "edit.rotate", 1),
            "edit.rotate_back": partial(self._turn, "edit.rotate_back", -1),
            "edit.flip_x": self._flip_across,
            "schematic.trim": partial(self._edit, "schematic.trim", lambda s, _: (trim(s), None)),
        }
        for id, run in on_selection.items():
            actions.bind(id, run, self._why_no_selection)
        for id, run in anywhere.items():
            actions.bind(id, run, why_not)
        actions.bind("edit.flip_y", partial(self._turn, "edit.flip_y", "z"), self._why_no_flip)

    @property
    def _document(self) -> SchematicDocument:
        return self._state.document

    @property
    def _selection(self) -> Solid:
        return self._document.selection or Solid()

    def escape(self) -> None:
        """Drops the clip in hand, or else the selection, or else takes the box."""
        if self._state.tool.is_carried or not self._selection:
            self._state.use(self._box)
        else:
            self._state.tool.cancel()
            self._document.select(None)

    def nudge(self, dx: int, dy: int) -> bool:
        if self._selection:
            self._move(self._state.layer.cut.offset(dx, dy))
        return bool(self._selection)

    def stretch_to(self, position: Position) -> None:
        """Selects the box from the selection, or else from the block last picked, to a block."""
        start = self._selection.box if self._selection else None
        focus = self._state.surface.focus
        box = Box.between(position, position if start else focus)
        self._document.select(Solid(box.around(start or box)))
        self._state.use(self._box)

    def _why_no_selection(self) -> str | None:
        return self._why_not() or (None if self._selection else tr("Select something first."))

    def _why_no_flip(self) -> str | None:
        is_upright = self._state.layer.cut is not Cut.TOP
        return self._why_not() or (
            tr("Blocks cannot be turned upside down. Go to the top cut.") if is_upright else None
        )

    def _edit(self, id: str, change: Callable[[Schematic, Solid], Edited]) -> None:
        self._state.tool_changed.emit()  # Ends any drag, whose selection this would outdate.
        solid = self._selection
        within = solid.box if solid and id not in _RESIZING else None
        self._document.edit(
            self._actions.title(id), lambda level: change(level, solid), within=within
        )

    def _shape(
        self, shape: Callable[[Box, bool], Solid], level: Schematic, solid: Solid
    ) -> Schematic:
        return build(level, shape(solid.box, self.draws_shells), self._state.block)

    def _move(self, offset: Position) -> None:
        solid = self._selection
        run = "nudge", solid.box.size
        self._document.edit(tr("Move"), partial(shift, solid, offset), run, within=solid.box)

    def _lift(self, step: int) -> None:
        layer, before = self._state.layer, self._selection.box
        self._move(layer.cut.offset(0, 0, step))
        if self._selection.box != before:
            self._state.go_to_layer(layer.index + step)

    def _reach(self, step: int) -> None:
        """As Shift and an arrow do in text: the selection's end follows the layer."""
        layer, box = self._state.layer, self._selection.box
        first, last = box.low[layer.cut], box.high[layer.cut] - 1
        moves_first = layer.index == first or (layer.index != last and step < 0)
        moving, fixed = (first, last) if moves_first else (last, first)
        self._state.go_to_layer(moving + step)
        now = self._state.layer
        self._document.select(now.solid(now.shadow(self._selection), fixed))

    def _select_through(self) -> None:
        layer = self._state.layer
        first = Layer(layer.cut, 0, layer.size)
        self._document.select(first.solid(layer.shadow(self._selection), layer.count - 1))

    def _copy(self) -> bool:
        try:
            copy_to_clipboard(copy(self._state.level, self._selection))
        except InputError as error:
            self._document.refused.emit(str(error))
            return False
        return True

    def _cut(self) -> None:
        if self._copy():
            self._edit("edit.cut", erase)

    def _paste(self) -> None:
        try:
            self._hand_over(clip_on_clipboard())
        except InputError as error:
            self._document.refused.emit(str(error))

    def _hand_over(self, clip: Schematic) -> None:
        self._state.use(ClipTool(self._state.surface, clip, partial(self._state.use, self._box)))

    def _flip_across(self) -> None:
        self._turn("edit.flip_x", "z" if self._state.layer.cut is Cut.SIDE else "x")

    def _turn(self, id: str, how: Turn) -> None:
        if isinstance(tool := self._state.tool, ClipTool):
            tool.clip = _turned(tool.clip, how)
            self._state.tool_changed.emit()
        else:
            self._edit(id, partial(_turn_selected, how))


def _turned(level: Schematic, how: Turn) -> Schematic:
    return rotate(level, how) if isinstance(how, int) else mirror(level, how)


def _turn_selected(how: Turn, level: Schematic, solid: Solid) -> Edited:
    """With nothing selected, or everything, the schematic itself turns."""
    if not solid or len(solid) == level.box.volume:
        whole = _turned(level, how)
        return whole, Solid(whole.box) if solid else None
    if isinstance(how, int):
        return rotate_part(level, solid, how)
    return mirror_part(level, solid, how)
