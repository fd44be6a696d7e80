"""Keeps the solver's answers up to date with the boss, one attack at a time."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from editor.jobs import LatestJob
from editor.widgets.boss.state import BossState
from runtime.analysis.dodge.bosses import dodge_attack
from runtime.analysis.dodge.result import Dodge
from runtime.analysis.dodge.threat import Runner
from runtime.levels.arena import Arena
from runtime.levels.boss import Tribute
from runtime.levels.fight import Phase

Place = tuple[int, int]


class _Question(NamedTuple):
    arena: Arena
    phases: tuple[Phase, ...]
    tributes: tuple[Tribute, ...]
    runner: Runner | None


class Analyst(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, state: BossState) -> None:
        super().__init__(parent)
        self.error = ""
        self._state = state
        self._runner: Runner | None = None
        self._answers: dict[Place, tuple[_Question, Dodge]] = {}
        self._asked: tuple[Place, _Question] | None = None
        self._job = LatestJob[Dodge](self, self._receive, self._fail, in_process=True)

    @property
    def places(self) -> list[Place]:
        phases = enumerate(self._state.boss.phases)
        return [(p, a) for p, phase in phases for a in range(len(phase.attacks))]

    @property
    def busy(self) -> bool:
        return self._job.busy

    def answer(self, place: Place) -> Dodge | None:
        """None unless it is about the boss as it is now."""
        question, dodge = self._answers.get(place, (None, None))
        return dodge if question == self._question(place) else None

    def last_answer(self, place: Place) -> Dodge | None:
        """It may be an edit behind, which keeps the map from blinking during a drag."""
        if place not in self._answers or self.error:
            return None
        question, dodge = self._answers[place]
        return dodge if question.arena == self._state.boss.arena else None

    def forget(self) -> None:
        self._job.cancel()
        self._answers, self._asked = {}, None

    def follow(self, runner: Runner) -> None:
        """Works out whatever is out of date, the chosen attack first."""
        self._runner, self.error, state = runner, "", self._state
        places = self.places
        self._answers = {place: self._answers[place] for place in places if place in self._answers}
        stale = [place for place in places if self.answer(place) is None]
        if stale:
            chosen = state.phase, state.attack or 0
            place = chosen if chosen in stale else stale[0]
            if self._asked != (asked := (place, self._question(place))) or not self.busy:
                self._asked = asked
                self._job.request(partial(dodge_attack, state.boss, state.variant, place, runner))
        else:
            self._job.cancel()
        self.changed.emit()

    def _question(self, place: Place) -> _Question:
        boss, tributes = self._state.boss, self._state.variant.tributes
        return _Question(
            boss.arena,
            boss.phases[place[0] : place[0] + 1],
            boss.tributes[:tributes],
            self._runner,
        )

    def _receive(self, dodge: Dodge) -> None:
        assert self._asked is not None and self._runner is not None
        place, question = self._asked
        self._answers[place] = question, dodge
        self.follow(self._runner)

    def _fail(self, error: Exception) -> None:
        self.error = str(error)
        self.changed.emit()
