"""Recording a session's inputs, and playing them back with quick seeking."""

from itertools import groupby
from typing import Final

from runtime.engine.controls import IDLE
from runtime.engine.replay import Replay, Track
from runtime.engine.session import Session
from runtime.engine.world import Snapshot

CHECKPOINT_TICKS: Final = 100


class Recorder:
    """Steps a session and keeps what a replay needs."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.checkpoints: list[tuple[int, str]] = []
        self._inputs: list[list[int]] = [[] for _ in session.world.players]

    def step(self, inputs: list[int]) -> None:
        session = self.session
        if session.outcome is not None:
            return
        for track, controls in zip(self._inputs, inputs, strict=True):
            track.append(controls)
        session.step(inputs)
        if session.world.tick % CHECKPOINT_TICKS == 0 or session.outcome is not None:
            self.checkpoints.append((session.world.tick, session.state_hash()))

    def tracks(self) -> tuple[Track, ...]:
        return tuple(
            tuple((len(list(held)), controls) for controls, held in groupby(inputs))
            for inputs in self._inputs
        )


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
        self._snapshots: list[Snapshot] = [session.snapshot()]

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
        session.step([inputs[now] if now < len(inputs) else IDLE for inputs in self._inputs])
        now += 1
        if session.outcome is not None:
            self.length = now
        if now == len(self._snapshots) * CHECKPOINT_TICKS:
            self._snapshots.append(session.snapshot())
        expected = self._checkpoints.pop(now, None)
        if self.diverged_at is None and expected is not None and expected != session.state_hash():
            self.diverged_at = now

    def seek(self, tick: int) -> None:
        """Goes to a tick, from the nearest snapshot before it."""
        tick = max(0, min(tick, self.length))
        # From strictly before it, so that the tick's own events are there to be drawn.
        nearest = min(max(tick - 1, 0) // CHECKPOINT_TICKS, len(self._snapshots) - 1)
        if not nearest * CHECKPOINT_TICKS <= self.tick <= tick:
            self.session.restore(self._snapshots[nearest])
        while self.tick < tick and not self.finished:
            self.step()

    def finish(self) -> None:
        self.seek(self.length)
