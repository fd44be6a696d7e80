"""The middle of the screen: the proof, the room, or its changes since another revision."""

from collections.abc import Callable
from enum import IntEnum
from functools import partial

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
from review.records import Pin, PinKind, Thread
from runtime.analysis.rating.report import ExploitLine
from runtime.analysis.rating.runs import Death
from runtime.engine.replay import Replay
from runtime.errors import InputError
from runtime.formats.replay_json import parse_replay
from runtime.i18n import tr
from runtime.levels.fields import Cell


class Scene(IntEnum):
    PROOF = 0
    ROOM = 1
    CHANGES = 2


_ACTIONS = ("review.proof", "review.room", "review.changes")


class Stage(QWidget):
    pins_changed = Signal()

    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self._desk, self._actions = desk, actions
        self._loaded: tuple[object, ...] | None = None
        self._shows_proof = True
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
        self.changes.cell_chosen.connect(self.room_view.choose)
        self.viewer.moved.connect(self.pins_changed)
        self.room_view.cursor_moved.connect(self.pins_changed)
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

    @property
    def scene(self) -> Scene:
        return Scene(self.tabs.currentIndex())

    def why_not(self, scene: Scene) -> str | None:
        case = self._desk.case
        if scene is Scene.CHANGES and (case is None or case.baseline is None):
            return tr("This room has only one revision.")
        return None

    def show_scene(self, scene: Scene, focus: bool = False) -> None:
        if scene is Scene.PROOF and not self._shows_proof:
            self._load_proof()
        self.tabs.setCurrentIndex(scene)
        if focus:
            (self.viewer if scene is Scene.PROOF else self.room_view.canvas).setFocus()

    def show_cell(self, cell: Cell) -> None:
        if self.scene is Scene.PROOF:
            self.show_scene(Scene.ROOM)
        self.room_view.choose(cell)

    def show_thread(self, thread: Thread) -> None:
        # A moment belongs to the replay of its own revision. On any other, it is a place.
        case, tick = self._desk.case, thread.pin.tick
        if tick is not None and case is not None and case.revision == thread.revision:
            self.show_scene(Scene.PROOF)
            self.viewer.pause()
            self.viewer.seek(tick)
        elif thread.cell is not None:
            self.show_cell(thread.cell)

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
        if (case := self._desk.case) is not None:
            self.tabs.setCurrentIndex(Scene.PROOF)
            self._shows_proof = False
            self.viewer.load(case.room, replay, case.bundle.files, self._desk.link.ruleset)
            back = button(tr("Back to the proof"), partial(self.show_scene, Scene.PROOF), "flat")
            self.viewer.note.say(caption, back, tone="warning")
            self.tabs.setTabText(Scene.PROOF, tr("Other replay"))

    def pins(self) -> list[Pin]:
        """What a new thread could be pinned to just now, the likeliest first."""
        if self.scene is not Scene.PROOF:
            return [*self.room_view.pins(), Pin()]
        if self._shows_proof and self.viewer.reel is not None:
            return [Pin(PinKind.MOMENT, tick=self.viewer.tick), Pin()]
        return [Pin()]

    def _follow(self) -> None:
        case = self._desk.case
        if self._desk.is_loading:
            return
        loaded = (
            (case.level.id, case.revision, case.bundle, self._desk.link.ruleset) if case else None
        )
        if loaded != self._loaded:
            self._loaded = loaded
            self.room_view.show_room(case.room if case else None, case.bundle.files if case else {})
            self._load_proof()
        self.room_view.show_threads(case.threads if case else ())
        self.setEnabled(case is not None)
        for scene, id in zip(Scene, _ACTIONS, strict=True):
            why_not = self.why_not(scene)
            if why_not and self.scene is scene:
                self.tabs.setCurrentIndex(Scene.PROOF)
            self.tabs.setTabEnabled(scene, why_not is None)
            self.tabs.setTabToolTip(scene, tooltip(why_not or self._actions.hint(id)))

    def _load_proof(self) -> None:
        self._shows_proof = True
        self.tabs.setTabText(Scene.PROOF, tr("Proof"))
        if (case := self._desk.case) is None:
            self.viewer.clear()
        else:
            self.viewer.load(case.room, case.replay, case.bundle.files, self._desk.link.ruleset)

    def _show_tab(self) -> None:
        self._pages.setCurrentWidget(self.viewer if self.scene is Scene.PROOF else self.room_view)
        self.changes.setVisible(self.scene is Scene.CHANGES)
        self._paint_changes()
        self.pins_changed.emit()

    def _paint_changes(self) -> None:
        self.room_view.show_diff(self.changes.diff if self.scene is Scene.CHANGES else None)
