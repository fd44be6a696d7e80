"""Recording a session's inputs, and playing them back with quick seeking."""

from typing import Final

from runtime.engine.controls import IDLE
from runtime.engine.replay import Choice, Replay, Track
from runtime.engine.session import Session
from runtime.engine.world import Snapshot

CHECKPOINT_TICKS: Final = 100

# Past this many integers, every other snapshot is let go, so a long replay only seeks more slowly.
_MOST_KEPT: Final = 1_000_000


class Recorder:
    """Steps a session and keeps what a replay needs."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.checkpoints: list[tuple[int, str]] = []
        self.choices: list[Choice] = []
        self._tracks: list[list[tuple[int, int]]] = [[] for _ in session.world.players]

    def step(self, inputs: list[int]) -> None:
        session = self.session
        if session.outcome is not None:
            return
        for track, controls in zip(self._tracks, inputs, strict=True):
            if track and track[-1][1] == controls:
                track[-1] = (track[-1][0] + 1, controls)
            else:
                track.append((1, controls))
        session.step(inputs)
        if session.world.tick % CHECKPOINT_TICKS == 0 or session.outcome is not None:
            self.checkpoints.append((session.world.tick, session.state_hash()))

    def choose(self, option: str) -> bool:
        is_taken = self.session.choose(option)
        if is_taken:
            self.choices.append(Choice(tick=self.session.world.tick, player=0, option=option))
        return is_taken

    def tracks(self) -> tuple[Track, ...]:
        return tuple(tuple(track) for track in self._tracks)


class Playback:
    """Plays a replay's inputs on a fresh session. It ends with the inputs or with the run."""

    def __init__(self, session: Session, replay: Replay) -> None:
        self.session = session
        self.replay = replay
        self.diverged_at: int | None = None
        """The first checkpoint, of those passed so far, that differs from the recording."""
        self._inputs = [
            [controls for held, controls in track for _ in range(held)] for track in replay.inputs
        ]
        self.length = max(len(inputs) for inputs in self._inputs)
        """In ticks. It shrinks if the run turns out to end sooner."""
        self._checkpoints = dict(replay.checkpoints)
        self._choices: dict[int, list[str]] = {}
        for choice in replay.choices:
            self._choices.setdefault(choice.tick, []).append(choice.option)
        self._snapshots: list[Snapshot] = [session.snapshot()]
        self._spacing = CHECKPOINT_TICKS
        self._kept = 0

    @property
    def tick(self) -> int:
        return self.session.world.tick

    @property
    def finished(self) -> bool:
        return self.tick >= self.length

    def step(self) -> None:
        if self.finished:
            return
        session, now = self.session, self.tick
        for option in self._choices.get(now, ()):
            session.choose(option)
        session.step([inputs[now] if now < len(inputs) else IDLE for inputs in self._inputs])
        if self.tick == now:  # A menu is open, and the recording has no answer to it.
            self.length = now
            self.diverged_at = now if self.diverged_at is None else self.diverged_at
            return
        now += 1
        if session.outcome is not None:
            self.length = now
        if now == len(self._snapshots) * self._spacing:
            self._keep(session.snapshot())
        expected = self._checkpoints.pop(now, None)
        if self.diverged_at is None and expected is not None and expected != session.state_hash():
            self.diverged_at = now

    def seek(self, tick: int) -> None:
        """Goes to a tick, from the nearest snapshot before it."""
        tick = max(0, min(tick, self.length))
        # From strictly before it, so that the tick's own events are there to be drawn.
        nearest = min(max(tick - 1, 0) // self._spacing, len(self._snapshots) - 1)
        if not nearest * self._spacing <= self.tick <= tick:
            self.session.restore(self._snapshots[nearest])
        while self.tick < tick and not self.finished:
            self.step()

    def finish(self) -> None:
        self.seek(self.length)

    def _keep(self, snapshot: Snapshot) -> None:
        self._snapshots.append(snapshot)
        self._kept += _size(snapshot)
        if self._kept > _MOST_KEPT and len(self._snapshots) > 2:
            self._snapshots = self._snapshots[::2]
            self._spacing *= 2
            self._kept = sum(map(_size, self._snapshots))


def _size(snapshot: Snapshot) -> int:
    return sum(len(values) for kind in snapshot for values in kind)
