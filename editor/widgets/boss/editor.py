"""The boss editor: the arena with its toolbar, and the docks around it."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent

from editor.actions import Actions
from editor.actions.registry import WhyNot
from editor.settings import Settings
from editor.tools.base import Tool
from editor.tools.brush import Brush
from editor.tools.fill import Fill
from editor.tools.shape import Shape
from editor.widgets.boss.arena.canvas import ArenaCanvas
from editor.widgets.boss.arena.grab import Grab
from editor.widgets.boss.arena.page import ArenaKind, set_kind
from editor.widgets.boss.commands import PartCommands
from editor.widgets.boss.dodge.panel import DodgePanel
from editor.widgets.boss.inspector import Inspector
from editor.widgets.boss.outline import Outline, has_name
from editor.widgets.boss.preview.controller import Preview
from editor.widgets.boss.preview.timeline import TimelinePanel
from editor.widgets.boss.problems import ProblemsPanel
from editor.widgets.boss.state import BossState
from editor.widgets.boss.subject import Subject
from editor.widgets.boss.summoning.essences import EssencesPanel
from editor.widgets.boss.viewpoint import Viewpoint
from editor.widgets.canvas_keys import EnterReturnsFocus
from editor.widgets.common import column, framed
from editor.widgets.docked_editor import DockedEditor, History, Side
from runtime.checks import Problem
from runtime.engine.numbers.units import TICKS_PER_SECOND
from runtime.i18n import tr
from runtime.levels.area import Area

_DRAWING = ("tool.brush", "tool.eraser", "tool.fill", "tool.rectangle", "tool.ellipse")
_TOOLBAR = (
    ("tool.select", "boss.dummy", "boss.path"),
    ("boss.drawn", *_DRAWING),
    ("edit.undo", "edit.redo"),
    ("view.grid", "view.fit"),
    ("boss.summon",),
)
_STEPS = {
    "boss.step": 1,
    "boss.step_back": -1,
    "boss.skip": TICKS_PER_SECOND,
    "boss.skip_back": -TICKS_PER_SECOND,
}
_BOTTOM_HEIGHT = 256
_LAYOUT_KEY = "layout/boss_editor"


class BossEditor(DockedEditor):
    """One editor serves every boss's tab. It reads the state, and edits only through it."""

    summon_requested = Signal()
    open_requested = Signal(object)
    tool_changed = Signal()
    images_added = Signal(object)
    """For the document to keep, just before the edit that makes one a sprite."""

    def __init__(
        self, state: BossState, actions: Actions, settings: Settings, why_not: WhyNot
    ) -> None:
        super().__init__(actions, settings, why_not, _LAYOUT_KEY)
        self.state = state
        self.subject = Subject(self, state)
        self.canvas = canvas = ArenaCanvas(state)
        self.preview = Preview(state, canvas)
        self.grab_tool = Grab(state, canvas, self.preview)
        self.outline = Outline(state, self.subject, actions)
        self.inspector = Inspector(state, self.subject)
        self.timeline = TimelinePanel(state, self.preview)
        self.dodge = DodgePanel(state, canvas)
        self.essences = EssencesPanel(state)
        self.problems = ProblemsPanel(state)
        self.history = History(emptyLabel=tr("Opened"))
        self.tools: dict[str, Tool] = {
            "tool.select": self.grab_tool,
            "boss.dummy": self.preview.tools["dummy"],
            "boss.path": self.preview.tools["path"],
            "tool.brush": Brush(canvas.surface),
            "tool.eraser": Brush(canvas.surface, eraser=True),
            "tool.fill": Fill(canvas.surface),
            "tool.rectangle": Shape(canvas.surface, tr("Rectangle"), Area.rectangle),
            "tool.ellipse": Shape(canvas.surface, tr("Ellipse"), Area.ellipse),
        }
        self._tool_id = "tool.select"

        canvas.show_grid = settings.flag("view/boss_grid", True)
        canvas.layers = [
            canvas.paint_ground,
            self.dodge.paint_layer,
            lambda *view: canvas.paint_things(*view, ghost=self.preview.showing is not None),
            self.preview.paint_layer,
            self.grab_tool.paint_guides,
            canvas.paint_problems,
        ]
        self._commands = PartCommands(state, self.subject, self._bind)
        self._bind_boss()
        self._bind_view()
        self.setCentralWidget(framed(column(self._toolbar(_TOOLBAR), canvas, spacing=0)))
        self._arrange_docks()
        self.docks["dodge"].visibilityChanged.connect(self._review_dodging)
        canvas.escaped.connect(partial(self.use, "tool.select"))
        EnterReturnsFocus(self.inspector, canvas)
        self.subject.images_added.connect(self.images_added)
        self.subject.open_requested.connect(self.open_requested)
        self.outline.picked.connect(self._trigger_attack)
        self.problems.picked.connect(self._show_problem)
        self.subject.changed.connect(self._follow)
        state.changed.connect(self._follow)
        canvas.set_tool(self.tool)

    @property
    def tool(self) -> Tool:
        return self.tools[self._tool_id]

    @property
    def viewpoint(self) -> Viewpoint:
        preview = self.preview
        return Viewpoint(self.state.variant, self.subject.path, preview.script, preview.playhead)

    def resume(self, viewpoint: Viewpoint) -> None:
        """Drops all that was about the boss before. The state must already hold the new one."""
        self.preview.pause()
        self.dodge.analyst.forget()
        self.state.set_variant(viewpoint.variant)
        self.state.choose(viewpoint.script.phase)
        self.subject.choose(viewpoint.part)
        self.preview.resume(viewpoint.script, viewpoint.playhead)

    def use(self, id: str) -> None:
        self._tool_id = id
        self.canvas.set_tool(self.tool)
        self.canvas.setFocus()
        self._show_checks()
        self.tool_changed.emit()

    def show_problems(self, problems: list[Problem]) -> None:
        """They must be those of the boss that the state holds now."""
        self.problems.show_problems(problems)
        self.canvas.problems = problems
        self.canvas.update()
        self._count_problems(len(problems))

    def hideEvent(self, event: QHideEvent) -> None:
        self.canvas.cancel_gesture()
        super().hideEvent(event)

    def _checks(self) -> dict[str, bool]:
        return {
            **dict.fromkeys(("tool.box", "tool.wand"), False),
            **{id: id == self._tool_id for id in self.tools},
            "boss.drawn": self.state.boss.arena.map is not None,
            "view.grid": self.canvas.show_grid,
            "view.panels": self._hidden_layout is not None,
        }

    def _follow(self) -> None:
        self.canvas.is_arena_chosen = self.subject.path == ("arena",)
        if self._tool_id in _DRAWING and self._why_not_draw():
            self.use("tool.select")
        self._show_checks()
        self._actions.refresh()

    def _review_dodging(self) -> None:
        # Later, because Qt is in the middle of moving docks when it reports a change.
        QTimer.singleShot(0, self, self.dodge.refresh)

    def _trigger_attack(self) -> None:
        """A dummy with no path goes to where the chosen attack is used on it."""
        attack, rehearsal = self.state.attack, self.preview.rehearsal
        if attack is None or rehearsal is None or len(self.preview.script.route) > 1:
            return
        if not rehearsal.first_use(attack):
            self.preview.bring_into_band(attack)

    def _show_problem(self, problem: Problem) -> None:
        if problem.phase is not None:
            attack = () if problem.attack is None else ("attacks", problem.attack)
            self.subject.choose(("phases", problem.phase, *attack))
            self._trigger_attack()
        elif problem.at:
            self.subject.choose(("arena",))
            self.canvas.reveal(problem.at)

    def _bind_boss(self) -> None:
        def why_no_name() -> str | None:
            return None if has_name(self.subject.path) else tr("This part has no name.")

        for id in self.tools:
            needs = self._why_not_draw if id in _DRAWING else lambda: None
            self._bind(id, partial(self.use, id), needs)
        for id, ticks in _STEPS.items():
            self._bind(id, partial(self.preview.step, ticks))
        self._bind("boss.play", self.preview.play_pause)
        self._bind("boss.rename", self.outline.start_renaming, why_no_name)
        self._bind("boss.drawn", self._switch_drawn)
        self._bind("boss.summon", self.summon_requested.emit)

    def _switch_drawn(self) -> None:
        is_drawn = self.state.boss.arena.map is not None
        set_kind(self, self.state, ArenaKind.DISC if is_drawn else ArenaKind.MAP)
        self._show_checks()

    def _why_not_draw(self) -> str | None:
        arena = self.state.boss.arena
        if arena.schematic:
            return tr("The walls are the schematic's. Edit it, or make the arena a drawn map.")
        return tr("The arena is a disc. Make it a drawn map first.") if arena.is_disc else None

    def _bind_view(self) -> None:
        self._bind_canvas(self.canvas)
        self._bind("view.grid", self._switch_grid)

    def _switch_grid(self) -> None:
        self.canvas.show_grid = not self.canvas.show_grid
        self._settings.put("view/boss_grid", self.canvas.show_grid)
        self.canvas.update()

    def _arrange_docks(self) -> None:
        bottom = Side.BottomDockWidgetArea
        self._dock("outline", tr("Outline"), self.outline, Side.LeftDockWidgetArea)
        self._dock("inspector", tr("Inspector"), self.inspector, Side.RightDockWidgetArea)
        self._dock("timeline", tr("Timeline"), self.timeline, bottom)
        self._dock("dodge", tr("Dodging"), self.dodge, bottom, behind="timeline")
        self._dock("problems", tr("Problems"), self.problems, bottom, behind="timeline")
        self._dock("essences", tr("Essences"), self.essences, bottom, behind="timeline")
        self._dock("history", tr("History"), self.history, bottom, behind="timeline")

    def _size_docks(self) -> None:
        self.resizeDocks([self.docks["timeline"]], [_BOTTOM_HEIGHT], Qt.Orientation.Vertical)
        sides = [self.docks[name] for name in ("outline", "inspector")]
        self.resizeDocks(sides, [d.sizeHint().width() for d in sides], Qt.Orientation.Horizontal)
