"""Plays again the run in which a bot died."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from editor.jobs import LatestJob
from editor.ratings import Trial
from runtime.analysis.rating.runs import Death
from runtime.engine.numbers.units import TICKS_PER_SECOND
from runtime.engine.replay import Replay
from runtime.modes.dungeon.attempt import play

_LEAD_IN = 3 * TICKS_PER_SECOND


class DeathPlayer(QObject):
    played = Signal(Replay, int)
    """The run, and the tick to watch it from."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._start = 0
        self._job: LatestJob[Replay] = LatestJob(self, self._tell, in_process=True)

    def play(self, trial: Trial, death: Death) -> None:
        self._start = max(0, death.tick - _LEAD_IN)
        run = partial(play, trial.room, death.skill, seed=death.seed, ruleset=trial.ruleset)
        self._job.request(partial(run, round=trial.round, party=trial.party))

    def cancel(self) -> None:
        self._job.cancel()

    def _tell(self, replay: Replay) -> None:
        self.played.emit(replay, self._start)
