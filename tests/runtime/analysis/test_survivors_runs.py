import threading

import pytest

from runtime.analysis.survivors.runs import BotRun, Cohort, Plan, many_runs, result_of
from runtime.errors import InputError
from runtime.levels.vocabulary import Outcome
from runtime.modes.survivors.setup import Shortcut
from runtime.modes.survivors.vocabulary import Calling, Difficulty
from runtime.workers import Cancelled, Workers

PLAN = Plan(
    runs=2,
    callings=(Calling.DUELIST, Calling.MYSTIC),
    difficulties=(Difficulty.HARD,),
    shortcut=Shortcut(wave=5),
    most_ticks=400,
)


def test_a_curve_falls_with_deaths_alone():
    endings = [("died", 100), ("cleared", 150), ("died", 300), ("died", 300), ("timeout", 400)]
    runs = tuple(BotRun(0, Outcome(outcome), ticks, 1, 1, 1, 0) for outcome, ticks in endings)
    cohort = Cohort(Calling.REAPER, Difficulty.EASY, runs)
    assert cohort.curve == [(0, 1), (100, 0.8), (300, 0.4), (400, 0.4)]
    assert [cohort.surviving(tick) for tick in (99, 100, 299, 999)] == [1, 0.8, 0.8, 0.4]
    assert (cohort.win_rate, cohort.median_ticks) == (0.2, 300)


def test_the_figures_are_the_same_for_any_workers_and_a_run_can_be_played_again():
    steps = []
    alone = many_runs(PLAN, lambda *step: steps.append(step))
    with Workers(2) as workers:
        assert many_runs(PLAN, workers=workers) == alone
    assert steps == [(n, 4) for n in range(5)]
    assert [cohort.calling for cohort in alone.cohorts] == [Calling.DUELIST, Calling.MYSTIC]
    last = alone.cohorts[1].runs[1]
    assert result_of(PLAN.play(Calling.MYSTIC, Difficulty.HARD, last.seed)) == last


def test_it_can_be_cancelled():
    cancel = threading.Event()
    with pytest.raises(Cancelled):
        many_runs(PLAN, lambda done, _: done and cancel.set(), cancel)


@pytest.mark.parametrize("plan", [Plan(runs=0), Plan(runs=10_000), Plan(callings=())])
def test_no_run_or_too_many_are_refused(plan):
    with pytest.raises(InputError, match="number of runs"):
        many_runs(plan)
