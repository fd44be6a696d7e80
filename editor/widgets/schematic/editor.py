"""The schematic editor: a layer beside the isometric view, and the docks around them."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QSplitter

from editor.actions import Actions
from editor.actions.registry import WhyNot
from editor.documents.base import Change
from editor.settings import Settings
from editor.tools.clip import ClipTool
from editor.tools.layer import Cut
from editor.tools.spatial import PlaceAnchor
from editor.widgets.canvas import ZOOM_STEP
from editor.widgets.canvas_keys import EnterReturnsFocus
from editor.widgets.common import column, framed, row
from editor.widgets.docked_editor import DockedEditor, History, Side
from editor.widgets.schematic.commands import SelectionCommands
from editor.widgets.schematic.dialogs.replace import ReplaceDialog
from editor.widgets.schematic.dialogs.resize import ResizeDialog
from editor.widgets.schematic.iso_view import IsoView, Mark
from editor.widgets.schematic.layer_bar import CUTS, LayerBar, LayerSlider
from editor.widgets.schematic.layer_canvas import LayerCanvas
from editor.widgets.schematic.panels.inspector import Inspector
from editor.widgets.schematic.panels.loot import LootPanel
from editor.widgets.schematic.panels.materials import MaterialsPanel
from editor.widgets.schematic.panels.palette import BlockPalette
from editor.widgets.schematic.panels.problems import ProblemsPanel
from editor.widgets.schematic.state import SchematicState
from editor.widgets.schematic.toolbox import Toolbox
from runtime.i18n import tr
from runtime.levels.schematic.box import Position
from runtime.levels.schematic.edit.paint import replace
from runtime.levels.schematic.edit.solids import Solid
from runtime.levels.schematic.edit.transform import reframe

_TOOLBAR = (
    ("tool.box", "tool.wand"),
    ("tool.brush", "tool.eraser", "tool.fill", "tool.rectangle", "tool.ellipse", "schematic.line"),
    ("schematic.anchor",),
    ("mirror.x", "mirror.y"),
    ("edit.flip_x", "edit.flip_y", "edit.rotate", "room.resize"),
    ("edit.undo", "edit.redo"),
    ("view.grid", "view.fit"),
)
_VIEW_BUTTONS = ("schematic.left", "schematic.right", "schematic.cut_away")
_BOTTOM_HEIGHT = 110
_MOST_MARKS = 400
_LAYOUT_KEY = "layout/schematic_editor"
_GRID_KEY = "view/schematic_grid"


class SchematicEditor(DockedEditor):
    """One editor serves every schematic's tab, so the tool and the block in hand stay."""

    hovered = Signal(object)
    """The position under the mouse in either view, or None."""

    def __init__(
        self, state: SchematicState, actions: Actions, settings: Settings, why_not: WhyNot
    ) -> None:
        super().__init__(actions, settings, why_not, _LAYOUT_KEY)
        self.state = state
        self._pins: list[Mark] = []
        self.toolbox = Toolbox(state, actions, why_not)
        self.canvas = canvas = LayerCanvas(state)
        self.iso = IsoView()
        self.layer_bar = LayerBar(state, actions)
        self.slider = LayerSlider(state)
        self.palette_panel = BlockPalette(state, settings)
        self.inspector = Inspector(state, actions)
        self.problems = ProblemsPanel(state)
        self.materials = MaterialsPanel(state)
        self.loot = LootPanel(state)
        self.history = History(state.document.undo_stack)
        self.commands = SelectionCommands(state, actions, why_not, self.toolbox.tools["tool.box"])

        canvas.show_grid = settings.flag(_GRID_KEY, True)
        canvas.nudge = self.commands.nudge
        canvas.escaped.connect(self.commands.escape)
        canvas.picked.connect(self.toolbox.pick)
        canvas.hovered.connect(self._follow_mouse)
        self.iso.hovered.connect(self.hovered)
        self.iso.picked.connect(self._pick)
        self.palette_panel.chosen.connect(self._go_on_drawing)
        self.inspector.shell.edited.connect(partial(setattr, self.commands, "draws_shells"))
        self.materials.counted.connect(self.palette_panel.show_in_use)
        self.loot.rolled.connect(self._show_marks)
        for panel in (self.inspector, self.layer_bar, self.palette_panel.held):
            EnterReturnsFocus(panel, canvas)
        self._bind_edits()
        self._bind_view()
        self._arrange_views()
        self._arrange_docks()
        self.docks["loot"].visibilityChanged.connect(self._show_marks_soon)
        state.changed.connect(self._follow)
        state.standing_changed.connect(self._follow_standing)
        state.layer_changed.connect(self._follow_layer)
        state.tool_changed.connect(self._follow_tool)
        state.reveal_requested.connect(self.iso.look_at)

    def show_pins(self, pins: list[Mark]) -> None:
        """Where moderators have asked for changes."""
        self._pins = pins
        self._show_marks()

    def _checks(self) -> dict[str, bool]:
        state = self.state
        return {
            "tool.select": False,
            **{id: tool is state.tool for id, tool in self.toolbox.tools.items()},
            **{id: cut is state.layer.cut for id, cut in CUTS.items()},
            "schematic.cut_away": bool(state.cuts_away),
            "mirror.x": state.surface.mirror_x,
            "mirror.y": state.surface.mirror_y,
            "view.grid": self.canvas.show_grid,
            "view.panels": self._hidden_layout is not None,
        }

    def _follow(self, change: Change) -> None:
        state = self.state
        if change == Change.ALL:
            self.history.setStack(state.document.undo_stack)
            self.history.setEmptyLabel(state.document.beginning)
            self.iso.show_schematic(state.level)
        elif change & Change.MAP:
            self.iso.show_schematic(state.level, state.document.touched)
            if state.cuts_away is None and state.document.is_dragging:
                state.go_to(state.surface.focus)  # Or a roof would hide what is being drawn.
            if state.tool.pointer:
                self._follow_mouse()
        if change & Change.SELECTION:
            self._show_selection()
        if change & Change.THINGS:
            self._show_marks()
        if not state.document.is_dragging:
            self._actions.refresh()

    def _follow_standing(self) -> None:
        self._count_problems(len(self.state.standing.problems))
        self._show_marks()

    def _follow_layer(self) -> None:
        state, layer = self.state, self.state.layer
        if state.quarters != self.iso.quarters:
            self.iso.turn(state.quarters - self.iso.quarters)
        self.iso.set_cut(layer.index if state.cuts_away else None, layer.cut)
        self._show_checks()
        self._show_selection()
        self._follow_mouse()
        self._actions.refresh()

    def _follow_tool(self) -> None:
        self.canvas.setFocus()
        self._show_checks()
        self._show_selection()
        self._show_marks()

    def _follow_mouse(self) -> None:
        pointer = self.state.tool.pointer
        self.hovered.emit(pointer and self.state.layer.position(pointer.cell))
        if self.state.tool.is_carried:
            self._show_selection()

    def _show_selection(self) -> None:
        tool, layer, selection = self.state.tool, self.state.layer, self.state.document.selection
        if isinstance(tool, ClipTool) and tool.pointer:
            self.iso.set_selection(tool.box_at(tool.pointer.cell))
        elif selection or layer.cut is Cut.TOP or self.state.cuts_away:
            self.iso.set_selection(selection.box if selection else None)
        else:
            self.iso.set_selection(layer.box)  # An upright cut shows where it is.

    def _show_marks_soon(self) -> None:
        # Later, because Qt is in the middle of moving docks when it reports a change.
        QTimer.singleShot(0, self, self._show_marks)

    def _show_marks(self) -> None:
        problems = [
            Mark(each.block, "error" if each.is_error else "warning", "!")
            for each in self.state.standing.problems[:_MOST_MARKS]
            if each.block
        ]
        marks = [*self._pins, *self.loot.marks(rolled=self.docks["loot"].is_in_view), *problems]
        self.canvas.set_marks(marks)
        caption = tr("Anchor") if isinstance(self.state.tool, PlaceAnchor) else ""
        self.iso.set_marks([Mark(self.state.level.anchor, "success", caption), *marks])

    def _pick(self, position: Position) -> None:
        state = self.state
        if QApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.commands.stretch_to(position)
        else:
            state.hold(state.level.state_at(position))
            state.go_to(position)
            self._go_on_drawing()
            if not self.canvas.is_fitted:
                self.canvas.reveal(state.layer.cell(position))

    def _go_on_drawing(self) -> None:
        self.toolbox.leave_eraser()
        self.canvas.setFocus()

    def _bind_edits(self) -> None:
        self._bind_history(self.canvas, lambda: self.state.document.undo_stack)
        self._bind("room.resize", self._resize)
        self._bind("schematic.replace", self._replace)
        self._bind("schematic.find", self._find_block)

    def _show_step(self) -> None:
        """An undo in another layer would pass unseen."""
        layer, touched = self.state.layer, self.state.document.touched
        if touched and not touched.within(layer.box).volume:
            self.state.go_to_layer(touched.low[layer.cut])

    def _resize(self) -> None:
        def apply() -> None:
            frame, title = dialog.frame(), self._actions.title("room.resize")
            document.edit(title, lambda level: (reframe(level, frame), None))

        document = self.state.document
        dialog = ResizeDialog(self, document.level)
        dialog.accepted.connect(apply)
        dialog.open()

    def _replace(self) -> None:
        def apply() -> None:
            old = dialog.old()
            document.edit(tr("Replace blocks"), lambda level: replace(level, solid, old, new))

        self.canvas.cancel_gesture()
        document, new = self.state.document, self.state.block
        solid = document.selection or Solid(document.level.box)
        dialog = ReplaceDialog(self, document.level, solid, new)
        dialog.accepted.connect(apply)
        dialog.open()

    def _step_layer(self, step: int) -> None:
        layer = self.state.layer
        if not 0 <= layer.index + step < layer.count:
            advice = tr(
                "There is no further layer. {resize} adds some.",
                resize=self._actions.hint("room.resize"),
            )
            self.state.document.refused.emit(advice)
        self.state.go_to_layer(layer.index + step)

    def _find_block(self) -> None:
        self._bring_forward("palette")
        self.palette_panel.start_search()

    def _bind_view(self) -> None:
        self._bind_canvas(self.canvas)
        self._bind("view.zoom_in", partial(self._zoom, ZOOM_STEP))
        self._bind("view.zoom_out", partial(self._zoom, 1 / ZOOM_STEP))
        self._bind("view.fit", self.fit)
        self._bind("schematic.next", partial(self._step_layer, 1))
        self._bind("schematic.previous", partial(self._step_layer, -1))
        self._bind("schematic.left", partial(self.state.turn_view, -1))
        self._bind("schematic.right", partial(self.state.turn_view, 1))
        self._bind("schematic.cut_away", self._switch_cut_away)
        for id, cut in CUTS.items():
            self._bind(id, partial(self._set_cut, cut))
        for id in ("view.grid", "mirror.x", "mirror.y"):
            self._bind(id, self._read_switches)

    def fit(self) -> None:
        self.canvas.fit()
        self.iso.fit()

    def _zoom(self, factor: float) -> None:
        (self.iso if self.iso.underMouse() else self.canvas).zoom(factor)

    def _set_cut(self, cut: Cut) -> None:
        """The new cut goes through the block under the mouse."""
        state, pointer = self.state, self.state.tool.pointer
        self.canvas.cancel_gesture()
        if cut is not state.layer.cut:
            if pointer and state.level.box.holds(at := state.layer.position(pointer.cell)):
                state.surface.focus = at
            self.canvas.fit()
        state.set_cut(cut)

    def _switch_cut_away(self) -> None:
        self.state.cuts_away = not self.state.cuts_away
        self.state.layer_changed.emit()

    def _read_switches(self) -> None:
        surface, actions = self.state.surface, self._actions
        surface.mirror_x = actions["mirror.x"].isChecked()
        surface.mirror_y = actions["mirror.y"].isChecked()
        self.canvas.show_grid = actions["view.grid"].isChecked()
        self._settings.put(_GRID_KEY, self.canvas.show_grid)
        self.canvas.update()

    def _arrange_views(self) -> None:
        buttons = [self._actions.tool_button(id) for id in _VIEW_BUTTONS]
        for each in buttons:
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._actions["schematic.cut_away"].setIconText(tr("Cut away"))
        buttons[-1].setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        view_bar = framed(row(*buttons, None, margin=3, spacing=2), "panel")
        view_bar.setFixedHeight(self.layer_bar.sizeHint().height())
        flat = column(self.layer_bar, row(self.canvas, self.slider, spacing=0), spacing=0)
        flat.setStretch(1, 1)
        views = QSplitter(childrenCollapsible=False)
        views.addWidget(framed(flat, "panel"))
        views.addWidget(framed(column(view_bar, self.iso, spacing=0)))
        views.setSizes([10_000, 10_000])
        middle = column(self._toolbar(_TOOLBAR), views, spacing=0)
        middle.setStretchFactor(views, 1)
        self.setCentralWidget(framed(middle))

    def _arrange_docks(self) -> None:
        self.setCorner(Qt.Corner.BottomLeftCorner, Side.LeftDockWidgetArea)
        right, bottom = Side.RightDockWidgetArea, Side.BottomDockWidgetArea
        self._dock("palette", tr("Blocks"), self.palette_panel, Side.LeftDockWidgetArea)
        self._dock("inspector", tr("Inspector"), self.inspector, right)
        self._dock("materials", tr("Materials"), self.materials, right, behind="inspector")
        self._dock("loot", tr("Loot"), self.loot, right, behind="inspector")
        self._dock("problems", tr("Problems"), self.problems, bottom)
        self._dock("history", tr("History"), self.history, bottom, behind="problems")

    def _size_docks(self) -> None:
        self.resizeDocks([self.docks["problems"]], [_BOTTOM_HEIGHT], Qt.Orientation.Vertical)
        sides = [self.docks[name] for name in ("palette", "inspector")]
        self.resizeDocks(sides, [d.sizeHint().width() for d in sides], Qt.Orientation.Horizontal)
