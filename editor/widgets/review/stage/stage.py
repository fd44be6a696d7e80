"""The middle of the screen: the proof, the level, or its changes since another revision."""

from __future__ import annotations

from collections.abc import Callable
from enum import IntEnum
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from editor.actions import Actions
from editor.ratings import Rated
from editor.widgets.common import button, column, framed, row, tooltip
from editor.widgets.difficulty.death_player import DeathPlayer
from editor.widgets.play import ReplayViewer
from editor.widgets.review.case.desk import Desk
from editor.widgets.review.stage.changes import Changes
from editor.widgets.review.stage.room_view import RoomView
from review import Queue
from review.records import Block, Kind, Part, Pin, PinKind, Thread
from runtime.analysis.diff import RoomDiff
from runtime.analysis.dodge.result import Dodge
from runtime.analysis.rating.report import ExploitLine
from runtime.analysis.rating.runs import Death
from runtime.checks import Problem
from runtime.engine.replay import Replay
from runtime.errors import InputError
from runtime.formats.replay_json import parse_replay
from runtime.i18n import mark, tr
from runtime.levels.fields import Cell
from runtime.levels.schematic.model import Schematic

if TYPE_CHECKING:
    from editor.widgets.review.stage.schematic_view import SchematicView


class Scene(IntEnum):
    PROOF = 0
    ROOM = 1
    CHANGES = 2


_ACTIONS = ("review.proof", "review.room", "review.changes")
_TITLES = {Kind.ROOM: mark("Room"), Kind.BOSS: mark("Arena"), Kind.SCHEMATIC: mark("Schematic")}


class Stage(QWidget):
    pins_changed = Signal()
    thread_chosen = Signal(int)
    thread_requested = Signal()
    part_wanted = Signal(object)
    """A boss's phase or attack that the dossier should choose, or None."""

    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self._desk, self._actions = desk, actions
        self._loaded: tuple[object, ...] | None = None
        self._shows_proof = True
        self._shows_blocks = False
        self.part: Part | None = None
        self.viewer = ReplayViewer()
        self.room_view = RoomView()
        self._rated: Rated | None = None
        self._deaths = DeathPlayer(self)
        self._deaths.played.connect(self._watch_death)
        self.room_view.rating.death_chosen.connect(self._replay_death)
        self.room_view.rating.evidence_chosen.connect(self._watch_evidence)
        self.changes = Changes(desk)
        self.changes.hide()
        self.changes.compared.connect(self._paint_changes)
        self.changes.place_chosen.connect(self.show_place)
        self.viewer.moved.connect(self.pins_changed)
        self._listen_to(self.room_view)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.viewer)
        self._pages.addWidget(self.room_view)
        self.tabs = QTabBar(expanding=False, usesScrollButtons=False)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabs.setStyleSheet("QTabBar::tab:disabled { color: palette(placeholder-text) }")
        for title in (tr("Proof"), tr("Room"), tr("Changes")):
            self.tabs.addTab(title)
        self.tabs.currentChanged.connect(self._show_tab)
        self.play = actions.push_button("review.play", "flat")
        self.play.setMinimumWidth(40)
        bar = row(self.tabs, None, self.play, spacing=0)
        bar.setContentsMargins(2, 0, 6, 0)
        layout = column(framed(bar, "panel"), self._pages, self.changes, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        desk.changed.connect(self._follow)

    @cached_property
    def schematic_view(self) -> SchematicView:
        from editor.widgets.review.stage.schematic_view import SchematicView

        self._pages.addWidget(view := SchematicView())
        self._listen_to(view)
        return view

    @property
    def _view(self) -> RoomView | SchematicView:
        return self.schematic_view if self._shows_blocks else self.room_view

    @property
    def scene(self) -> Scene:
        return Scene(self.tabs.currentIndex())

    def why_not(self, scene: Scene) -> str | None:
        case = self._desk.case
        if scene is Scene.CHANGES and (case is None or case.baseline is None):
            return tr("This level has only one revision.")
        if scene is Scene.PROOF and case is not None and case.replay is None:
            return tr("A schematic is not played.")
        return None

    def show_scene(self, scene: Scene, focus: bool = False) -> None:
        if scene is Scene.PROOF and not self._shows_proof:
            self._load_proof()
        self.tabs.setCurrentIndex(scene)
        if focus:
            (self.viewer if scene is Scene.PROOF else self._view.canvas).setFocus()

    def show_place(self, place: Cell | Block) -> None:
        if self.scene is Scene.PROOF:
            self.show_scene(Scene.ROOM)
        self.schematic_view.choose(place) if len(place) == 3 else self.room_view.choose(place)

    def show_part(self, part: Part, dodge: Dodge | None, reveal: bool = True) -> None:
        """An attack is shown as where it can be dodged."""
        self.part = part
        self.room_view.show_dodge(dodge)
        if reveal and part[1:]:
            self.show_scene(Scene.ROOM)
        self.pins_changed.emit()

    def show_problem(self, problem: Problem) -> None:
        if problem.phase is not None:
            self.part_wanted.emit(
                tuple(n for n in (problem.phase, problem.attack) if n is not None)
            )
        if place := problem.block or problem.at:
            self.show_place(place)

    def show_thread(self, thread: Thread) -> None:
        # A moment belongs to the replay of its own revision. On any other, it is a place.
        case, tick = self._desk.case, thread.pin.tick
        if tick is not None and case is not None and case.revision == thread.revision:
            self.show_scene(Scene.PROOF)
            self.viewer.pause()
            self.viewer.seek(tick)
        elif place := thread.block or thread.cell:
            self.show_place(place)
        elif thread.part is not None:
            self.part_wanted.emit(thread.part)

    def fetch_and_watch(self, file: Callable[[Queue], bytes | None], caption: str) -> None:
        """Plays another replay of the revision on show, and says that it is not the proof."""
        loaded = self._loaded

        def read(queue: Queue) -> Replay:
            if (data := file(queue)) is None:
                raise InputError(tr("the queue does not hold that replay"))
            return parse_replay(data)

        def watch(replay: Replay) -> None:
            if loaded is self._loaded:
                self._watch(replay, caption)

        self._desk.link.ask(self, read, watch, lambda error: self._desk.complain(str(error)))

    def show_rating(self, rated: Rated | None) -> None:
        self._rated = rated
        self._deaths.cancel()
        self.room_view.rating.show_rating(rated.rating if rated else None)

    def show_exploit(self, line: ExploitLine) -> None:
        self.show_scene(Scene.ROOM)
        self.room_view.choose(line.cell)
        if line.evidence is not None:
            self._watch_evidence(line.evidence)

    def _watch_evidence(self, replay: Replay) -> None:
        self._watch(replay, tr("This is a bot on a safe spot, not the proof."))
        self.viewer.play()

    def _replay_death(self, death: Death) -> None:
        if self._rated is not None:
            self._deaths.play(self._rated.trial, death)

    def _watch_death(self, replay: Replay, tick: int) -> None:
        self._watch(replay, tr("This is a bot's run, not the proof."))
        self.viewer.seek(tick)
        self.viewer.play()

    def _watch(self, replay: Replay, caption: str) -> None:
        if (case := self._desk.case) is not None and case.room is not None:
            self.tabs.setCurrentIndex(Scene.PROOF)
            self._shows_proof = False
            self.viewer.load(case.room, replay, case.bundle.files, self._desk.link.ruleset)
            back = button(tr("Back to the proof"), partial(self.show_scene, Scene.PROOF), "flat")
            self.viewer.note.say(caption, back, tone="warning")
            self.tabs.setTabText(Scene.PROOF, tr("Other replay"))

    def pins(self) -> list[Pin]:
        """What a new thread could be pinned to just now, the likeliest first."""
        parts = [Pin(PinKind.PHASE, part=self.part[:1])] if self.part else []
        if self.part and self.part[1:]:
            parts.insert(0, Pin(PinKind.ATTACK, part=self.part))
        if self.scene is not Scene.PROOF:
            return [*parts, *self._view.pins(), Pin()]
        if self._shows_proof and self.viewer.reel is not None:
            return [Pin(PinKind.MOMENT, tick=self.viewer.tick), *parts, Pin()]
        return [*parts, Pin()]

    def _listen_to(self, view: RoomView | SchematicView) -> None:
        view.cursor_moved.connect(self.pins_changed)
        view.thread_chosen.connect(self.thread_chosen)
        view.thread_requested.connect(self.thread_requested)

    def _follow(self) -> None:
        case = self._desk.case
        if self._desk.is_loading:
            return
        loaded = (
            (case.level.id, case.revision, case.bundle, self._desk.link.ruleset) if case else None
        )
        if loaded != self._loaded:
            self._loaded, self.part = loaded, None
            self.part_wanted.emit(None)
            content = case.content if case else None
            if isinstance(content, Schematic):
                self.schematic_view.show_schematic(content)
            self._shows_blocks = isinstance(content, Schematic)
            self.room_view.show_room(case.room if case else None, case.bundle.files if case else {})
            self._load_proof()
            self.play.setVisible(not self._shows_blocks)
            self.tabs.setTabText(Scene.ROOM, tr(_TITLES[case.level.kind if case else Kind.ROOM]))
            self._show_tab()
        self._view.show_threads(case.threads if case else ())
        self.setEnabled(case is not None)
        for scene, id in zip(Scene, _ACTIONS, strict=True):
            why_not = self.why_not(scene)
            if why_not and self.scene is scene:
                self.tabs.setCurrentIndex(Scene.ROOM if self._shows_blocks else Scene.PROOF)
            self.tabs.setTabEnabled(scene, why_not is None)
            self.tabs.setTabToolTip(scene, tooltip(why_not or self._actions.hint(id)))

    def _load_proof(self) -> None:
        self._shows_proof = True
        self.tabs.setTabText(Scene.PROOF, tr("Proof"))
        if (case := self._desk.case) is None or case.room is None or case.replay is None:
            self.viewer.clear()
        else:
            self.viewer.load(case.room, case.replay, case.bundle.files, self._desk.link.ruleset)

    def _show_tab(self) -> None:
        self._pages.setCurrentWidget(self.viewer if self.scene is Scene.PROOF else self._view)
        self.changes.setVisible(self.scene is Scene.CHANGES)
        self._paint_changes()
        self.pins_changed.emit()

    def _paint_changes(self) -> None:
        diff = self.changes.diff if self.scene is Scene.CHANGES else None
        self.room_view.show_diff(diff if isinstance(diff, RoomDiff) else None)
        if self._shows_blocks:
            self.schematic_view.show_diff(None if isinstance(diff, RoomDiff) else diff)
