"""Keeps a rehearsal in step with the boss being edited, and plays it on the canvas."""

from dataclasses import replace
from math import dist

from PySide6.QtCore import QEvent, QObject, QRect, QTimer, Signal
from PySide6.QtGui import QPainter

from editor.painting.camera import Camera
from editor.painting.play.rehearsal.showing import Showing
from editor.tools.base import Tool
from editor.widgets.boss.preview.tools import DummyTool, PathTool
from editor.widgets.boss.state import BossState
from editor.widgets.canvas import Canvas
from editor.widgets.play.clock import StepClock
from runtime.engine.numbers.units import CELL_SHIFT
from runtime.errors import InputError
from runtime.levels.fields import Cell
from runtime.modes.boss.rehearsal import Rehearsal, Script

_FIRST_SLICE, _SLICE = 0.1, 0.03
"""Seconds of playing ahead at a time. Only a fight with crowds of minions takes several."""


class Preview(QObject):
    moved = Signal()
    """The moment, the dummy or the fight changed, or playing began or ended."""
    recast = Signal()
    """There is a new rehearsal, or more is known of it."""

    def __init__(self, state: BossState, canvas: Canvas) -> None:
        super().__init__(canvas)
        self.state, self._canvas = state, canvas
        self.script = Script(state.phase)
        self.showing: Showing | None = None
        self.problem = ""
        """Why there is nothing to show."""
        self.loops = True
        self.tools: dict[str, Tool] = {"dummy": DummyTool(self), "path": PathTool(self)}
        self.playhead: int | None = None
        """The tick to show; None for the first use of the chosen attack, once that is known."""
        self.clock = StepClock(self)
        self.clock.ticked.connect(self._tick)
        self.clock.framed.connect(canvas.update)
        self._scouting = QTimer(self, singleShot=True, interval=0)
        self._scouting.timeout.connect(self._scout)
        state.changed.connect(self._rehearse)
        state.chosen.connect(self._follow_choice)
        canvas.installEventFilter(self)
        self._rehearse()

    @property
    def rehearsal(self) -> Rehearsal | None:
        return self.showing.rehearsal if self.showing else None

    @property
    def tick(self) -> int:
        return self.rehearsal.tick if self.rehearsal else 0

    @property
    def is_playing(self) -> bool:
        return self.clock.running

    @property
    def dummy_cell(self) -> Cell:
        """Where it is at this moment."""
        if (rehearsal := self.rehearsal) is None:
            return self.script.route[0] if self.script.route else (0, 0)
        return rehearsal.dummy.x >> CELL_SHIFT, rehearsal.dummy.y >> CELL_SHIFT

    def paint_layer(self, painter: QPainter, camera: Camera, viewport: QRect) -> None:
        if self.showing:
            self.showing.paint(
                painter, camera, viewport, self.clock.blend if self.is_playing else 1
            )

    def play_pause(self) -> None:
        if self.is_playing:
            self.pause()
        elif rehearsal := self.rehearsal:
            self.clock.start()
            self.seek(0 if rehearsal.tick >= rehearsal.length else rehearsal.tick)

    def pause(self) -> None:
        if self.is_playing:
            self.clock.stop()
            self._show()

    def step(self, ticks: int) -> None:
        self.pause()
        self.seek(self.tick + ticks)

    def seek(self, tick: int) -> None:
        self.playhead = max(0, min(tick, self.rehearsal.length if self.rehearsal else 0))
        self._show()

    def resume(self, script: Script, playhead: int | None) -> None:
        self.script, self.playhead = replace(script, phase=self.state.phase), playhead
        self._rehearse()

    def set_route(self, route: tuple[Cell, ...]) -> None:
        """One cell stands the dummy there; more give it a path."""
        if route != self.script.route:
            self.script = replace(self.script, route=route)
            self._rehearse()

    def set_clearing(self, clears: bool) -> None:
        """Sets a room-clearing effect off at this moment, or takes it back."""
        self.script = replace(self.script, clear_at=max(1, self.tick) if clears else None)
        self.playhead = max(1, self.tick)
        self._rehearse()

    def bring_into_band(self, attack: int) -> None:
        """Stands the dummy where it triggers an attack."""
        if self.rehearsal and (cell := self.rehearsal.cell_in_band(attack)):
            self.set_route((cell,))
            self._follow_choice()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide:
            self.pause()
        return False

    def _follow_choice(self) -> None:
        if self.state.phase != self.script.phase:
            self._rehearse()
        elif not self.is_playing and self.state.attack is not None and self.rehearsal:
            if self.rehearsal.first_use(self.state.attack) or not self.rehearsal.is_scouted:
                self.playhead = None
            self._show()

    def _rehearse(self) -> None:
        state = self.state
        if state.phase != self.script.phase:
            self.script = Script(state.phase, self.script.route)
            self.playhead = 0 if self.is_playing else None
        try:
            rehearsal = Rehearsal(state.room, state.ruleset, self.script)
        except InputError as error:
            self.showing, self.problem = None, str(error)
            self.clock.stop()
        else:
            self.problem = ""
            home = [axis >> CELL_SHIFT for axis in rehearsal.home]
            state.dummy_distance = max(dist(home, cell) for cell in rehearsal.script.route)
            if self.showing:
                self.showing.replace(rehearsal, state.images)
            else:
                self.showing = Showing(rehearsal, state.images)
        self._scout(_FIRST_SLICE)

    def _scout(self, seconds: float = _SLICE) -> None:
        if rehearsal := self.rehearsal:
            rehearsal.scout(seconds)
            if not rehearsal.is_scouted:
                self._scouting.start()
        self._show()
        self.recast.emit()

    def _show(self) -> None:
        if self.showing:
            rehearsal = self.showing.rehearsal
            use = rehearsal.first_use(self.state.attack)
            if use is None and rehearsal.is_scouted:
                use = rehearsal.first_use(None)
            if self.playhead is None and use:
                self.playhead = (use.start + use.first_strike) // 2
            self.showing.seek(self.playhead or 0)
        self._canvas.update()
        self.moved.emit()

    def _tick(self) -> None:
        if self.rehearsal and self.tick < self.rehearsal.length:
            self.seek(self.tick + 1)
        elif self.loops:
            self.seek(0)
        else:
            self.pause()
