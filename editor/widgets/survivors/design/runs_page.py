"""Many bot runs, and how long each class lasts at each difficulty."""

import threading
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QComboBox, QProgressBar, QSpinBox, QWidget

from editor.jobs import on_ui_thread, run_job
from editor.widgets.common import allow, button, column, framed, label, row, show_error
from editor.widgets.dungeon.seats import skill_box
from editor.widgets.survivors.design.choices import RunChoices
from editor.widgets.survivors.design.survival import SurvivalView
from runtime.analysis.rating.results import SKILL_TITLES, SKILLS
from runtime.analysis.survivors.runs import CAVEAT, Plan, Survival, many_runs
from runtime.engine.bots import Skill
from runtime.engine.numbers.units import TICKS_PER_SECOND, clock
from runtime.i18n import tr, trn
from runtime.levels.vocabulary import Outcome
from runtime.modes.survivors.upgrades import FULL
from runtime.modes.survivors.vocabulary import Mode
from runtime.modes.survivors.wording import title_of
from runtime.workers import Workers, usable_cores

_MOST_PROCESSES = 8
_MOST_RUNS = 1000
_USUAL_RUNS = 5
_MINUTE = 60 * TICKS_PER_SECOND
_USUAL_MINUTES = 30
_MOST_MINUTES = 120


class RunsPage(QWidget):
    def __init__(self, choices: RunChoices) -> None:
        super().__init__()
        self.survival: Survival | None = None
        self._choices = choices
        self._cancel: threading.Event | None = None
        self.view = SurvivalView()
        self.figures = label(role="strong", wrap=True)
        self.stale = label(tr("The rules, structures or bosses have changed since."), "warning")
        notes = column(self.figures, row(label(tr(CAVEAT), "muted"), self.stale, None), spacing=2)
        layout = column(self._controls(), self.view, notes)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.start)
        choices.changed.connect(self._follow)
        self._follow()

    def plan(self) -> Plan:
        choices = self._choices
        return Plan(
            runs=self.runs.value(),
            skill=SKILLS[self.skill.currentIndex()],
            mode=list(Mode)[self.mode.currentIndex()],
            upgrades=FULL if self.upgrades.currentIndex() else {},
            seed=choices.seed,
            most_ticks=self.minutes.value() * _MINUTE,
            rules=choices.rules,
            structures=choices.structures,
            bosses=choices.bosses,
        )

    def run(self) -> None:
        plan, rules_title = self.plan(), self._choices.rules_title
        cancel = self._cancel = threading.Event()
        self.progress.setRange(0, 0)
        self._follow()
        self.stop.setFocus()

        def advance(done: int, total: int) -> None:
            on_ui_thread(self, partial(self._advance, cancel, done, total))

        def work() -> Survival:
            with Workers(min(_MOST_PROCESSES, usable_cores()), niceness=10) as workers:
                return many_runs(plan, advance, cancel, workers)

        finish = partial(self._finish, cancel)
        fail = partial(show_error, self, tr("The bots could not play"))
        run_job(
            self, work, partial(finish, partial(self._show, rules_title)), partial(finish, fail)
        )

    def cancel(self) -> None:
        if self._cancel is not None:
            self._cancel.set()
            self._cancel, had_focus = None, self.stop.hasFocus()
            self._follow()
            if had_focus:
                self.start.setFocus()

    def _controls(self) -> QWidget:
        self.runs = QSpinBox(minimum=1, maximum=_MOST_RUNS, value=_USUAL_RUNS)
        self.skill = skill_box(Skill.REGULAR)
        self.mode, self.upgrades = QComboBox(), QComboBox()
        self.mode.addItems([title_of(each) for each in Mode])
        self.upgrades.addItems([tr("No upgrades"), tr("Every upgrade")])
        self.upgrades.setAccessibleName(tr("Upgrades"))
        self.minutes = QSpinBox(minimum=1, maximum=_MOST_MINUTES, value=_USUAL_MINUTES)
        self.start = button(tr("Run the bots"), self.run, "primary", "robot-outline")
        self.progress = QProgressBar(textVisible=False)
        self._count = label(role="muted")
        self.stop = button(tr("Cancel"), self.cancel)
        self._busy = framed(row(self.progress, self._count, self.stop))
        line = row(margin=10)
        for title, field in (
            (tr("Runs of each"), self.runs),
            (tr("Minutes at most"), self.minutes),
            (tr("Skill"), self.skill),
            (tr("Mode"), self.mode),
        ):
            field.setAccessibleName(title)
            line.addLayout(row(label(title, "muted"), field, 4, spacing=6))
        line.addWidget(self.upgrades)
        line.addWidget(self.start)
        line.addWidget(self._busy, 100)
        line.addStretch(1)
        return framed(line, "card")

    def _follow(self) -> None:
        is_busy, choices = self._cancel is not None, self._choices
        self._busy.setVisible(is_busy)
        self.start.setVisible(not is_busy)
        allow(self.start, tr("The bots are playing.") if is_busy else choices.why_not_ready())
        self.figures.setVisible(self.survival is not None)
        if self.survival is None:
            invitation = tr("Run the bots to see how long each class lasts.")
            self.view.say(tr("The bots are playing.") if is_busy else invitation)
            self.stale.hide()
        else:
            plan, now = self.survival.plan, (choices.rules, choices.structures, choices.bosses)
            self.stale.setVisible((plan.rules, plan.structures, plan.bosses) != now)
        if not is_busy:
            self._count.clear()

    def _advance(self, cancel: threading.Event, done: int, total: int) -> None:
        if cancel is self._cancel:
            self._count.setText(tr("{done} of {total}", done=done, total=total))
            self.progress.setRange(0, total if done else 0)
            self.progress.setValue(done)

    def _finish(
        self, cancel: threading.Event, then: Callable[..., object], outcome: object
    ) -> None:
        if cancel is self._cancel:
            self.cancel()
            then(outcome)

    def _show(self, rules_title: str, survival: Survival) -> None:
        self.survival, plan = survival, survival.plan
        self.view.show_survival(survival)
        parts = [
            trn("{n} bot run", "{n} bot runs", plan.runs * len(survival.cohorts)),
            tr(SKILL_TITLES[plan.skill]),
            title_of(plan.mode),
            self.upgrades.itemText(bool(plan.upgrades)),
            rules_title,
            tr("Seed {seed}", seed=plan.seed),
        ]
        runs = [run for each in survival.cohorts for run in each.runs]
        if stopped := sum(run.outcome is Outcome.TIMEOUT for run in runs):
            time = clock(plan.most_ticks)
            parts.append(trn("{n} stopped at {time}", "{n} stopped at {time}", stopped, time=time))
        self.figures.setText(" · ".join(parts))
        self._follow()
