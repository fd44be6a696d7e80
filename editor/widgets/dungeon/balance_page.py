"""Many bot runs over the pool, and what they show."""

import threading
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QProgressBar, QSpinBox, QStackedWidget, QWidget

from editor.actions import Actions
from editor.jobs import LatestJob, on_ui_thread, run_job
from editor.profile_link import ProfileLink
from editor.widgets.common import ElidedLabel, button, column, framed, label, row
from editor.widgets.dungeon.balance_charts import DepthChart, RewardChart, TollChart
from editor.widgets.dungeon.pool import Pool, load_pool
from editor.widgets.dungeon.reruns import last_replay
from editor.widgets.dungeon.seats import skill_box
from editor.widgets.play.viewer import ReplayViewer
from editor.widgets.workshop.parts.figures import grouped
from runtime.analysis.balance import CAVEAT, USUAL_RUNS, Balance, balance
from runtime.analysis.rating.results import SKILLS
from runtime.engine.bots import Skill
from runtime.engine.numbers.units import clock
from runtime.engine.replay import Replay
from runtime.i18n import tr, trn
from runtime.items.holdings import Currency
from runtime.limits import MAX_RUNS
from runtime.modes.expedition.run import PoolRoom
from runtime.workers import Workers, usable_cores

_MOST_PROCESSES = 8


class BalancePage(QWidget):
    level_requested = Signal(int)
    failed = Signal(object)

    def __init__(self, player: ProfileLink, pool: Pool, actions: Actions) -> None:
        super().__init__()
        self.balance: Balance | None = None
        self._player, self._pool, self._actions = player, pool, actions
        self._cancel: threading.Event | None = None
        self._rooms: list[PoolRoom] = []
        self._shown: PoolRoom | None = None
        self._rules, self._ruleset = player.expedition_rules, player.queue.ruleset
        self._replayer: LatestJob[Replay] = LatestJob(
            self, self._show_replay, self.failed.emit, in_process=True
        )
        self.depths, self.rewards, self.tolls = DepthChart(), RewardChart(), TollChart()
        self._invite()
        self.figures = label(role="strong", wrap=True)
        self.room = QComboBox()
        self.room.setAccessibleName(tr("Room"))
        self.room.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.room.currentIndexChanged.connect(self.tolls.highlight)
        self.tolls.chosen.connect(self.room.setCurrentIndex)
        self.tolls.opened.connect(self._review)
        self.review = button(tr("Open in Review"), self._review, glyph="gavel")
        self.watch = button(tr("Watch a run end here"), self._watch, glyph="movie-open-outline")
        self._choice = framed(row(self.room, self.review, self.watch))
        self._choice.hide()
        charts = row(column(self.depths, self.rewards), column(self.tolls, self._choice))
        for index in (0, 1):
            charts.setStretch(index, 1)
        notes = column(self.figures, label(tr(CAVEAT), "muted", wrap=True), spacing=2)
        self.figures.hide()
        layout = column(self._controls(), charts, notes)
        layout.setStretch(1, 1)
        self._results = framed(layout)
        self.viewer = ReplayViewer()
        self._watched = ElidedLabel(role="strong")
        back = button(tr("Back to the plots"), self._stop_watching, glyph="arrow-left")
        self._pages = QStackedWidget()
        self._pages.addWidget(self._results)
        self._pages.addWidget(framed(column(row(back, self._watched, None), self.viewer)))
        self.setLayout(column(self._pages))
        self.setFocusProxy(self.start)

    def why_not_run(self) -> str | None:
        return tr("The bots are playing.") if self._cancel else self._pool.why_unusable()

    def run(self) -> None:
        self._stop_watching()
        cancel = self._cancel = threading.Event()
        self._progress.setRange(0, 0)
        self._show_busy()
        failed = partial(self._finish, cancel, self.failed.emit)
        self._pool.link.ask(self, load_pool, partial(self._play, cancel), failed)

    def cancel(self) -> None:
        if self._cancel is not None:
            self._cancel.set()
            self._cancel = None
            self._show_busy()

    def _controls(self) -> QWidget:
        self.runs = QSpinBox(minimum=1, maximum=MAX_RUNS, value=USUAL_RUNS)
        self.skill = skill_box(Skill.REGULAR)
        self.party = QSpinBox(minimum=1, maximum=self._rules.lobby.capacity)
        self.seed = QSpinBox(maximum=999_999)
        self.start = self._actions.push_button("dungeon.bots", "primary")
        self._progress = QProgressBar(textVisible=False)
        self.stop = button(tr("Cancel"), self.cancel)
        self._busy = framed(row(self._progress, self.stop))
        self._busy.hide()
        line = row(margin=10)
        for title, field in (
            (tr("Runs"), self.runs),
            (tr("Skill"), self.skill),
            (tr("Party"), self.party),
            (tr("Seed"), self.seed),
        ):
            field.setAccessibleName(title)
            line.addLayout(row(label(title, "muted"), field, 6))
        line.addWidget(self.start)
        line.addWidget(self._busy, 100)
        line.addStretch(1)
        return framed(line, "card")

    def _invite(self) -> None:
        """What the plots say until they have figures."""
        for chart, text in (
            (self.depths, tr("Run the bots to see how deep a party gets.")),
            (self.rewards, tr("Run the bots to see what each round pays.")),
            (self.tolls, tr("Run the bots to see which rooms end the most runs.")),
        ):
            chart.say(tr("The bots are playing.") if self._cancel else text)

    def _show_busy(self) -> None:
        if self.balance is None:
            self._invite()
        had_focus = self.stop.hasFocus()
        self._busy.setVisible(self._cancel is not None)
        self._actions.refresh()
        if had_focus:
            self.start.setFocus()

    def _play(self, cancel: threading.Event, rooms: list[PoolRoom]) -> None:
        rules, ruleset = self._player.expedition_rules, self._player.queue.ruleset
        play = partial(
            balance,
            rooms,
            runs=self.runs.value(),
            skill=SKILLS[self.skill.currentIndex()],
            party=self.party.value(),
            seed=self.seed.value(),
            rules=rules,
            ruleset=ruleset,
            progress=lambda *counts: on_ui_thread(self, partial(self._advance, cancel, *counts)),
            cancel=cancel,
        )

        def work() -> Balance:
            with Workers(min(_MOST_PROCESSES, usable_cores()), niceness=10) as workers:
                return play(workers=workers)

        def show(result: Balance) -> None:
            self._rooms, self._rules, self._ruleset = rooms, rules, ruleset
            self._show_balance(result)

        finish = partial(self._finish, cancel)
        run_job(self, work, partial(finish, show), partial(finish, self.failed.emit))

    def _advance(self, cancel: threading.Event, done: int, total: int) -> None:
        if cancel is self._cancel and done:
            self._progress.setRange(0, total)
            self._progress.setValue(done)

    def _finish(
        self, cancel: threading.Event, then: Callable[..., object], outcome: object
    ) -> None:
        if cancel is self._cancel:
            self.cancel()
            then(outcome)

    def _show_balance(self, result: Balance) -> None:
        self.balance = result
        self._replayer.cancel()
        for chart in (self.depths, self.rewards, self.tolls):
            chart.show_balance(result)
        self.room.clear()
        self.room.addItems([" ".join(toll.name.split()) for toll in self.tolls.tolls])
        self._choice.setVisible(bool(self.tolls.tolls))
        self.figures.setText(
            trn(
                "In {n} run, on average: {time} of play, {experience} experience, {coins} coins "
                "and {gems} gems for each player.",
                "In {n} runs, on average: {time} of play, {experience} experience, {coins} coins "
                "and {gems} gems for each player.",
                len(result.runs),
                time=clock(result.mean_ticks),
                experience=grouped(result.rewards[Currency.EXPERIENCE]),
                coins=grouped(result.rewards[Currency.COINS]),
                gems=grouped(result.rewards[Currency.GEMS]),
            )
        )
        self.figures.show()

    def _review(self) -> None:
        self.level_requested.emit(self.tolls.tolls[self.room.currentIndex()].id)

    def _watch(self) -> None:
        """The shortest, since a room that ends a run early is the most suspect."""
        result, id = self.balance, self.tolls.tolls[self.room.currentIndex()].id
        assert result is not None
        ended = [run for run in result.runs if run.depth < len(run.visits)]
        run = min((e for e in ended if e.visits[-1].room == id), key=lambda each: each.depth)
        self._shown = next(each for each in self._rooms if each.id == id)
        self._watched.setText(tr("Playing the run again…"))
        self._pages.setCurrentIndex(1)
        settings = (result.skill, result.party, run.seed, self._rules, self._ruleset)
        self._replayer.request(partial(last_replay, self._rooms, *settings))

    def _show_replay(self, replay: Replay) -> None:
        room = self._shown
        assert room is not None
        self._watched.setText(tr("{room}, in round {n}", room=room.name, n=replay.round))
        self.viewer.load(room.room, replay, room.images, self._ruleset)
        self.viewer.setFocus()

    def _stop_watching(self) -> None:
        self._replayer.cancel()
        self.viewer.clear()
        self._pages.setCurrentWidget(self._results)
