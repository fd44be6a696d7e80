"""The room editor: the canvas with its toolbar, and the docks around it."""

from functools import partial

from PySide6.QtCore import Qt, QTimer

from editor.actions import Actions
from editor.actions.registry import WhyNot
from editor.documents.document import Change, RoomDocument
from editor.documents.stamps import StampFile
from editor.documents.standing import Standing
from editor.queue_link import QueueLink
from editor.settings import Settings
from editor.tools.inks import MonsterInk
from editor.tools.place import Place
from editor.widgets.canvas_keys import EnterReturnsFocus
from editor.widgets.common import column, framed
from editor.widgets.difficulty.panel import FULL_HEIGHT, DifficultyPanel
from editor.widgets.docked_editor import DockedEditor, History, Side
from editor.widgets.room.drafts import keep_draft, name_room, name_selected_type
from editor.widgets.room.landmarks import paint_landmarks
from editor.widgets.room.layout.commands import bind_layout_commands
from editor.widgets.room.overlays.board import Overlays
from editor.widgets.room.panels.groups import GroupsPanel
from editor.widgets.room.panels.inspector import Inspector
from editor.widgets.room.panels.palette import Palette
from editor.widgets.room.panels.problems import ProblemsPanel
from editor.widgets.room.panels.stamps import StampsPanel
from editor.widgets.room.practice import PickStart
from editor.widgets.room.room_canvas import RoomCanvas
from editor.widgets.room.selection_commands import SelectionCommands
from editor.widgets.room.state import EditorState
from editor.widgets.room.toolbox import Toolbox
from runtime.i18n import tr
from runtime.levels.edit.things import placement_of

_TOOLBAR = (
    ("tool.select", "tool.box", "tool.wand"),
    ("tool.brush", "tool.eraser", "tool.fill", "tool.rectangle", "tool.ellipse"),
    ("mirror.x", "mirror.y"),
    ("edit.undo", "edit.redo"),
    ("view.grid", "view.fit"),
    ("overlay.range", "overlay.patrols", "overlay.route", "overlay.danger"),
)
_HEIGHTS = {"inspector": 480, "groups": 172, "problems": 134}
_LAYOUT_KEY = "layout/room_editor"


class RoomEditor(DockedEditor):
    """One editor serves every tab, so that the tool and the panels stay as the user left them."""

    def __init__(
        self,
        document: RoomDocument,
        standing: Standing,
        actions: Actions,
        settings: Settings,
        link: QueueLink,
        why_not: WhyNot,
    ) -> None:
        super().__init__(actions, settings, why_not, _LAYOUT_KEY)
        self.state = state = EditorState(self, document, standing)
        self.canvas = RoomCanvas(state)
        self.toolbox = Toolbox(state, actions, why_not)
        self.palette_panel = Palette(state, actions)
        self.stamps = StampsPanel(state, actions)
        self.inspector = Inspector(state, actions)
        self.groups = GroupsPanel(state, actions)
        self.problems = ProblemsPanel(state)
        self.history = History(document.undo_stack, emptyLabel=document.beginning)

        arrow = self.toolbox.tools["tool.select"]
        self._selection = SelectionCommands(state, actions, why_not, arrow, self._save_stamp)
        self.canvas.nudge = self._selection.nudge
        self.canvas.escaped.connect(self._escape)
        self.canvas.picked.connect(self.toolbox.pick)
        self.canvas.layers.append(partial(paint_landmarks, state))
        EnterReturnsFocus(self.inspector, self.canvas)
        keep_draft(self.inspector.room.name, state, name_room)
        keep_draft(self.inspector.monsters.name, state, name_selected_type)
        bind_layout_commands(self, state, actions, why_not)
        self.canvas.monster_opened.connect(self.open_designer)
        self.palette_panel.monster_opened.connect(self.open_designer)
        self._bind("room.monsters", lambda: self.open_designer(self._monster_in_mind()))
        self._bind("room.place_boss", self._place_boss)
        self.overlays = Overlays(state, self.canvas, actions, settings, why_not)
        self.difficulty = DifficultyPanel(state, self.canvas, actions, link, why_not)
        self._has_shown_difficulty = False
        self._bind_history(self.canvas, lambda: state.document.undo_stack)
        self._bind_groups()
        self._bind_view()
        legends = self.overlays.legend, self.difficulty.legend
        middle = column(self._toolbar(_TOOLBAR), self.canvas, *legends, spacing=0)
        middle.setStretchFactor(self.canvas, 1)
        self.setCentralWidget(framed(middle))
        self._arrange_docks()
        self.docks["difficulty"].visibilityChanged.connect(self._follow_difficulty)
        self.difficulty.wanted.connect(partial(self._bring_forward, "difficulty"))
        state.changed.connect(self._follow)
        state.standing_changed.connect(lambda: self._count_problems(len(state.standing.problems)))
        state.tool_changed.connect(self.canvas.setFocus)

    def show_document(self, document: RoomDocument, standing: Standing) -> None:
        self.canvas.cancel_gesture()
        self.history.setStack(document.undo_stack)
        self.history.setEmptyLabel(document.beginning)
        self.state.show_document(document, standing)

    def open_designer(self, name: str) -> None:
        from editor.widgets.monsters.designer import MonsterDesigner

        self.canvas.cancel_gesture()
        MonsterDesigner(self.window(), self.state, self._actions, name).open()

    def _place_boss(self) -> None:
        from editor.widgets.room.place_boss import PlaceBossDialog

        PlaceBossDialog(self.window(), self.state, self._settings).open()

    def _monster_in_mind(self) -> str:
        """The type of what is selected, or else of what is in hand."""
        tool = self.state.tool
        if chosen := self.state.document.selection.monsters:
            return placement_of(self.state.room, chosen[0]).type
        return tool.ink.name if isinstance(tool, Place) and isinstance(tool.ink, MonsterInk) else ""

    def _escape(self) -> None:
        if isinstance(self.state.tool, PickStart):
            self.state.tool.finish(None)
        else:
            self._selection.escape()

    def _arrange_docks(self) -> None:
        self.setCorner(Qt.Corner.BottomLeftCorner, Side.LeftDockWidgetArea)
        left, right = Side.LeftDockWidgetArea, Side.RightDockWidgetArea
        bottom = Side.BottomDockWidgetArea
        self._dock("palette", tr("Palette"), self.palette_panel, left)
        self._dock("stamps", tr("Stamps"), self.stamps, left, behind="palette")
        self._dock("inspector", tr("Inspector"), self.inspector, right)
        self._dock("groups", tr("Groups"), self.groups, right)
        self._dock("problems", tr("Problems"), self.problems, bottom)
        self._dock("difficulty", tr("Difficulty"), self.difficulty, bottom, behind="problems")
        self._dock("history", tr("History"), self.history, bottom, behind="problems")

    def _bind_groups(self) -> None:
        state, groups = self.state, self.groups

        def needs_group(offset: int) -> str | None:
            exists = 0 <= state.document.group + offset < len(state.room.groups)
            return None if exists else tr("There is no such group.")

        def choose(offset: int) -> None:
            groups.choose(state.document.group + offset)

        def reorder(offset: int) -> None:
            groups.reorder(state.document.group, state.document.group + offset)

        self._bind("group.add", groups.add)
        self._bind("group.remove", groups.remove, partial(needs_group, 0))
        for offset, chooser, mover in ((-1, "previous", "earlier"), (1, "next", "later")):
            self._bind(f"group.{chooser}", partial(choose, offset), partial(needs_group, offset))
            self._bind(f"group.{mover}", partial(reorder, offset), partial(needs_group, offset))

    def _bind_view(self) -> None:
        self._bind_canvas(self.canvas)
        for id in ("view.grid", "view.solo", "mirror.x", "mirror.y"):
            self._bind(id, self._read_switches)
        self._actions["view.grid"].setChecked(self._settings.flag("view/grid", True))
        self._read_switches()

    def _read_switches(self) -> None:
        surface, actions = self.state.surface, self._actions
        surface.solo = actions["view.solo"].isChecked()
        surface.mirror_x = actions["mirror.x"].isChecked()
        surface.mirror_y = actions["mirror.y"].isChecked()
        self.canvas.show_grid = actions["view.grid"].isChecked()
        self._settings.put("view/grid", self.canvas.show_grid)
        self.state.view_changed.emit()

    def _size_docks(self) -> None:
        sides = [self.docks[name] for name in ("palette", "inspector")]
        self.resizeDocks(sides, [d.sizeHint().width() for d in sides], Qt.Orientation.Horizontal)
        rows = [self.docks[name] for name in _HEIGHTS]
        self.resizeDocks(rows, list(_HEIGHTS.values()), Qt.Orientation.Vertical)

    def _reset_panels(self) -> None:
        super()._reset_panels()
        self._has_shown_difficulty = False

    def _save_stamp(self, file: StampFile) -> None:
        self.stamps.save(file)
        self._bring_forward("stamps")

    def _follow_difficulty(self) -> None:
        # Later, because a dock behind another tab is visible until Qt has laid the tabs out.
        QTimer.singleShot(0, self, self._review_difficulty)

    def _review_difficulty(self) -> None:
        dock = self.docks["difficulty"]
        self.difficulty.set_in_view(dock.is_in_view)
        if dock.is_in_view and not self._has_shown_difficulty:
            self._has_shown_difficulty = True
            if dock.height() < FULL_HEIGHT:
                self.resizeDocks([dock], [FULL_HEIGHT], Qt.Orientation.Vertical)

    def _follow(self, change: Change) -> None:
        if not self.state.document.is_dragging:
            self._actions.refresh()
