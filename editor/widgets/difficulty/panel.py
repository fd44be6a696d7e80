"""The Difficulty panel: it keeps a rating of the room in front up to date while it is in view."""

from functools import partial

from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QScrollArea, QSpinBox

from editor.actions import Actions
from editor.actions.registry import WhyNot
from editor.documents.document import Change
from editor.queue_link import QueueLink
from editor.ratings import PoolDifficulty, Rated, Rater, Trial
from editor.widgets.common import (
    ElidedLabel,
    EmptyState,
    button,
    column,
    framed,
    label,
    row,
    set_role,
)
from editor.widgets.difficulty.death_player import DeathPlayer
from editor.widgets.difficulty.figures import place_in_pool
from editor.widgets.difficulty.heat import Heat, RatingMarks
from editor.widgets.difficulty.heat_legend import HeatLegend
from editor.widgets.difficulty.plots import small_font
from editor.widgets.difficulty.results_view import ResultsView
from editor.widgets.room.room_canvas import RoomCanvas
from editor.widgets.room.state import EditorState
from runtime.analysis.rating.relabel import relabelled
from runtime.analysis.rating.report import ExploitLine
from runtime.analysis.rating.results import CAVEAT, Ladder, Rating
from runtime.analysis.rating.runs import Death
from runtime.engine.replay import Replay
from runtime.i18n import tr
from runtime.levels.edit.selection import Selection
from runtime.limits import MAX_PARTY, MAX_ROUND

FULL_HEIGHT = 286
DELAY_MS = 600


class DifficultyPanel(QScrollArea):
    watch_requested = Signal(Replay, int)
    """A replay of the room in front, and the tick to start at."""
    wanted = Signal()
    """It has something to show, and should come to the front."""

    def __init__(
        self,
        state: EditorState,
        canvas: RoomCanvas,
        actions: Actions,
        link: QueueLink,
        why_not: WhyNot,
    ) -> None:
        super().__init__()
        self.rating: Rating | None = None
        """As shown, so perhaps of an earlier version of the room."""
        self._state = state
        self._actions = actions
        self._link = link
        self._is_in_view = False
        self._test_round = 1
        self._document = state.document
        self._trial: Trial | None = None
        self._rated: Trial | None = None
        self._climbed: str | None = None
        self._pool: PoolDifficulty | None = None
        self._rater = Rater(self)
        self._rater.progressed.connect(self._show_progress)
        self._delay = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._delay.timeout.connect(self._work)
        self._replaying = DeathPlayer(self)
        self._replaying.played.connect(self.watch_requested)

        self.marks = RatingMarks(canvas)
        canvas.underlays.append(self.marks.paint_ground)
        canvas.layers += [self.marks.paint_marks, self.marks.paint_legend]
        canvas.links.append(self.marks.link_at)
        self.marks.death_chosen.connect(self._replay_death)
        self.marks.evidence_chosen.connect(self._watch_evidence)
        self.legend = HeatLegend(self.marks)
        for heat in Heat:
            actions.bind(heat, partial(self._switch_heat, heat), why_not)
        actions.bind("room.rate", self.wanted.emit, why_not)
        self._build()
        state.changed.connect(self._follow)
        state.standing_changed.connect(self._refresh)

    def _build(self) -> None:
        self.round = self._number_box(tr("Round"), MAX_ROUND)
        self.party = self._number_box(tr("Party"), MAX_PARTY)
        self.status = ElidedLabel(role="muted")
        self.progress = QProgressBar()
        self.progress.setFixedWidth(70)
        self.cancel = button(tr("Cancel"), self._cancel, "flat")
        self.resume = button(tr("Rate"), self._work, "flat", "refresh")
        heats = row(*(self._actions.tool_button(heat) for heat in Heat), spacing=1)
        heading = row(
            *(label(tr("Round"), "muted"), self.round, 2, label(tr("Party"), "muted"), self.party),
            *(4, self.status, self.progress, self.cancel, self.resume),
            *(4, label(tr("Heat map"), "muted"), heats),
            spacing=5,
        )
        heading.setStretchFactor(self.status, 1)
        self.empty = EmptyState("robot-outline", "")
        self.results = ResultsView()
        self.results.tabs.currentChanged.connect(self._turn_page)
        self.results.exploits.chosen.connect(self._show_exploit)
        caveat = ElidedLabel(tr(CAVEAT), "muted")
        caveat.setFont(small_font())
        layout = column(heading, self.empty, self.results, caveat, spacing=3)
        layout.setContentsMargins(10, 4, 8, 4)
        for body in (self.empty, self.results):
            layout.setStretchFactor(body, 1)
        self.setWidget(framed(layout, "panel"))
        self.setWidgetResizable(True)
        self._show_state()

    def _number_box(self, name: str, most: int) -> QSpinBox:
        box = QSpinBox(minimum=1, maximum=most)
        box.setKeyboardTracking(False)
        box.setAccessibleName(name)
        box.setFixedWidth(box.fontMetrics().horizontalAdvance(str(most)) + 34)
        box.valueChanged.connect(lambda: self._refresh())
        return box

    def sizeHint(self) -> QSize:
        return QSize(400, 104)

    @property
    def is_stale(self) -> bool:
        return not (self._trial and self._rated and self._trial.key == self._rated.key)

    @property
    def is_busy(self) -> bool:
        return self._delay.isActive() or self._rater.is_busy

    def set_in_view(self, is_in_view: bool) -> None:
        if is_in_view == self._is_in_view:
            return
        self._is_in_view, self._trial = is_in_view, None
        if is_in_view:
            self._refresh()
        else:
            self._drop_work()
        self._show_state()

    def _follow(self, change: Change) -> None:
        if change & Change.SETTLED:
            self._refresh()

    def _refresh(self) -> None:
        state = self._state
        if not self._is_in_view or state.document.is_dragging:
            return
        if (test_round := state.standing.ruleset.test.round) != self._test_round:
            self._test_round = test_round
            self.round.setValue(test_round)
        old = self._trial
        trial = Trial(state.room, state.standing.ruleset, self.round.value(), self.party.value())
        if trial == old and state.document is self._document:
            return
        if state.document is not self._document or not state.room.spawns:
            self._document, old = state.document, None
            self.rating = self._rated = self._climbed = None
            self.results.rounds.say("")
        self._trial = trial
        if not state.room.spawns:
            self._drop_work()
            self.empty.message.setText(tr("Place the spawn, and bots will rate the room."))
        elif self._rater.knows(trial) and (old is None or old.key != trial.key):
            self._drop_work()
            self._work()
        elif old is None or old.key != trial.key:
            self._drop_work()
            self.empty.message.setText(tr("Bots are playing the room…"))
            self._delay.start()
        elif self.rating and self._rated and not self.is_stale:
            self._show_rating(Rated(self._rated, self.rating))
        self._show_state()

    def _drop_work(self) -> None:
        self._delay.stop()
        self._rater.cancel()
        self._replaying.cancel()
        self.progress.setValue(0)

    def _work(self) -> None:
        """Takes the next step: the rating, and then the rounds if they are in front."""
        trial = self._trial
        if trial is None or not trial.room.spawns:
            return
        self.progress.setValue(0)
        if self._state.document.is_dragging:
            self._delay.start()
        elif self.is_stale or (self._rated and self._rated.room is not trial.room):
            self._rater.rate(trial, self._take_rating, self._fail)
        elif self._wants_ladder():
            if self._climbed is None:
                self.results.rounds.say(tr("Bots are playing the later rounds…"))
            self._rater.climb(trial, partial(self._take_ladder, trial), self._fail)
        self._show_state()

    def _wants_ladder(self) -> bool:
        is_in_front = self.results.tabs.currentWidget() is self.results.rounds
        return is_in_front and self._is_ladder_stale()

    def _is_ladder_stale(self) -> bool:
        return self._trial is None or self._climbed != self._trial.ladder_key

    def _take_rating(self, rated: Rated) -> None:
        self._show_rating(rated)
        if self._pool is None:
            self._pool = PoolDifficulty.of(self._link)
            self._pool.changed.connect(self._show_place)
        self._pool.start()
        self._show_place()
        self._work()

    def _show_rating(self, rated: Rated) -> None:
        if (trial := self._trial) is not None:
            self.rating = relabelled(rated.rating, rated.trial.room, trial.room)
            self._rated = trial
            self.results.show_rating(self.rating, trial.room)

    def _take_ladder(self, trial: Trial, ladder: Ladder) -> None:
        self._climbed = trial.ladder_key
        self.results.rounds.show_ladder(ladder)
        self._show_state()

    def _show_place(self) -> None:
        pool, rated, chart = self._pool, self._rated, self.results.pool
        if pool is None or rated is None or self.rating is None:
            return
        if rated.is_test:
            difficulty, own = self.rating.difficulty, rated.gameplay_hash
            caption = place_in_pool(pool, own, difficulty)
            chart.show_place(caption, pool.difficulties(without=own), difficulty)
        else:
            text = tr(
                "The pool is rated at round {round} with one player. Choose those to compare.",
                round=rated.ruleset.test.round,
            )
            chart.say(text)

    def _cancel(self) -> None:
        self._drop_work()
        self._rater.stop()
        if self._pool is not None:
            self._pool.stop()
        self._say_instead(tr("Cancelled. Press Rate, or edit the room."))

    def _fail(self, error: Exception) -> None:
        self._say_instead(tr("The room cannot be rated: {cause}", cause=error))
        if self.is_stale:
            self.rating = self._rated = None
            self._show_state()

    def _say_instead(self, text: str) -> None:
        self.empty.message.setText(text)
        if self._climbed is None:
            self.results.rounds.say(text)
        self._show_state()

    def _show_progress(self, count: int, total: int) -> None:
        self.progress.setRange(0, total)
        self.progress.setValue(count)

    def _show_state(self) -> None:
        rating, is_stale, is_busy = self.rating, self.is_stale, self.is_busy
        self.empty.setVisible(rating is None)
        self.results.setVisible(rating is not None)
        self.results.set_stale(is_stale, self._climbed is not None and self._is_ladder_stale())
        self.progress.setVisible(is_busy)
        self.cancel.setVisible(is_busy)
        is_playable = self._trial is not None and bool(self._trial.room.spawns)
        self.resume.setVisible(is_playable and not is_busy and (is_stale or self._wants_ladder()))
        if rating is None:
            self.status.setText("")
        else:
            text = tr("Out of date") if is_stale else tr("Runs: {runs}", runs=rating.runs)
            set_role(self.status, "warning" if is_stale else "muted").setText(text)
        self.marks.set_stale(is_stale)
        self.marks.show_rating(rating if self._is_in_view else None)
        heats = [heat for heat in Heat if self._is_in_view and self._actions[heat].isChecked()]
        self.marks.show_heat(next(iter(heats), None))

    def _turn_page(self) -> None:
        self.marks.offer_evidence(self.results.tabs.currentWidget() is self.results.exploits)
        if not self.is_busy and not self.is_stale:
            self._work()

    def _switch_heat(self, chosen: Heat) -> None:
        # From the menu, with the panel out of view, it is always meant to come on.
        is_on = self._actions[chosen].isChecked() or not self._is_in_view
        for heat in Heat:
            self._actions[heat].setChecked(is_on and heat is chosen)
        if is_on:
            self.wanted.emit()
        self._show_state()

    def _show_exploit(self, line: ExploitLine) -> None:
        if not self._is_in_view:
            return
        self._state.document.select(Selection(), line.group)
        if line.evidence is not None:
            self._watch_evidence(line.evidence)
        else:
            self._state.surface.select_thing_at(line.cell)
            self._state.reveal(line.cell)

    def _watch_evidence(self, replay: Replay) -> None:
        self.watch_requested.emit(replay, 0)

    def _replay_death(self, death: Death) -> None:
        if (trial := self._rated) is not None:
            self._replaying.play(trial, death)
