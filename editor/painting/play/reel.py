"""A replay made ready to watch: it is read ahead a little at a time, for marks and for seeking."""

import pickle
from dataclasses import dataclass
from time import perf_counter
from typing import ClassVar

from editor.painting.play.hud.strips import Hud
from editor.painting.play.scene import Scene
from editor.painting.play.session_scene import SessionScene
from runtime.engine.events import EventKind
from runtime.engine.recording import Playback
from runtime.engine.replay import DUNGEON, EXPEDITION, Replay
from runtime.engine.session import Session
from runtime.errors import InputError, quoted
from runtime.formats.images import Images
from runtime.i18n import tr
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset
from runtime.levels.vocabulary import Outcome, Pilot
from runtime.modes.dungeon.attempt import open_playback
from runtime.modes.dungeon.session import DungeonSession

_RUN_UP = 16
"""A seek plays this many ticks on screen first, so that beams and blasts are there to see."""
_CLOSE_CELL = 32
_OVERVIEW_CELL = 8
"""Pixels. Watching needs less detail than playing, and gains more from the whole room."""


@dataclass(frozen=True)
class GroupMark:
    tick: int
    index: int
    name: str


class SessionReel:
    """Of any mode. It takes two playbacks of one replay: one to show, and one to read ahead."""

    snapshot_ticks: ClassVar[int] = 25

    def __init__(self, name: str, shown: Playback, scout: Playback, scene: SessionScene) -> None:
        self.name, self.replay, self.scene = name, shown.replay, scene
        self._shown, self._scout = shown, scout
        self.groups: list[GroupMark] = []
        self.hits: list[tuple[int, int]] = []
        """The tick and the amount of each loss of life by the party."""
        self._snapshots: list[bytes] = []
        self._take_notes()

    @property
    def tick(self) -> int:
        return self._shown.tick

    @property
    def length(self) -> int:
        """It shrinks if the run turns out to end sooner than its inputs."""
        return min(self._scout.length, self._shown.length)

    @property
    def indexed(self) -> int:
        """The tick up to which the marks are known and seeking is instant."""
        return self._scout.tick

    @property
    def is_indexed(self) -> bool:
        return self._scout.finished

    @property
    def outcome(self) -> Outcome | None:
        """How it really ends. None until that is known, or if the inputs just stop."""
        return self._scout.session.outcome

    @property
    def diverged_at(self) -> int | None:
        """The tick by which playback has parted from the recording, if it has so far."""
        scout, replay = self._scout, self.replay
        if scout.diverged_at is None and scout.finished:
            ending = (scout.tick, self.outcome or Outcome.TIMEOUT)
            return None if ending == (replay.ticks, replay.outcome) else scout.tick
        return scout.diverged_at

    def fresh(self) -> "SessionReel":
        """Another of the same replay, at its start."""
        raise NotImplementedError

    def mark_title(self, group: GroupMark) -> str:
        raise NotImplementedError

    def _note_groups(self, session: Session) -> None:
        """Adds the marks that the tick just played calls for."""
        raise NotImplementedError

    def index(self, seconds: float, until: int | None = None) -> None:
        """Reads ahead for at most about that long."""
        scout, deadline = self._scout, perf_counter() + seconds
        while not scout.finished and (until is None or scout.tick < until):
            scout.step()
            self._take_notes()
            if perf_counter() >= deadline:
                return

    def step(self) -> None:
        if self.tick < self.length:
            self._shown.step()
            self.scene.observe()

    def seek(self, tick: int) -> None:
        """Takes no time up to `indexed`. Beyond it, everything in between has to be played."""
        shown = self._shown
        tick = max(0, min(tick, self.length))
        start = max(0, tick - _RUN_UP)
        if not start <= shown.tick <= tick:
            nearest = min(start // self.snapshot_ticks, len(self._snapshots) - 1)
            if not nearest * self.snapshot_ticks <= shown.tick <= start:
                shown.session.restore(pickle.loads(self._snapshots[nearest]))
            while shown.tick < start and not shown.finished:
                shown.step()
            self.scene.reset()
        while self.tick < min(tick, self.length):
            self.step()

    def _take_notes(self) -> None:
        session = self._scout.session
        world = session.world
        if world.tick % self.snapshot_ticks == 0:
            # As bytes, a crowded room's snapshots take a tenth of the memory.
            self._snapshots.append(pickle.dumps(session.snapshot()))
        self._note_groups(session)
        party = {player.id for player in world.players}
        for event in world.events:
            if event.kind is EventKind.HIT and event.unit in party:
                self.hits.append((world.tick, event.amount))


class Reel(SessionReel):
    scene: Scene

    def __init__(
        self,
        room: Room,
        replay: Replay,
        images: Images | None = None,
        ruleset: Ruleset | None = None,
    ) -> None:
        """Raises InputError if the replay cannot be played on this room."""
        if replay.mode not in (DUNGEON, EXPEDITION):
            raise InputError(tr("it is a replay of another mode, {mode}", mode=quoted(replay.mode)))
        self.room, self.images, self.ruleset = room, images, ruleset
        shown, scout = open_playback(room, replay, ruleset), open_playback(room, replay, ruleset)
        scene = Scene(room, shown.session, images, Hud(tags=_tags(replay)))
        super().__init__(room.name, shown, scout, scene)
        self.follow(False)

    def follow(self, closely: bool) -> None:
        """Frames the room as its pilot saw it, or else as a whole where that can be read."""
        self.scene.framing.least_cell = _CLOSE_CELL if closely else _OVERVIEW_CELL

    def fresh(self) -> "Reel":
        return Reel(self.room, self.replay, self.images, self.ruleset)

    def mark_title(self, group: GroupMark) -> str:
        if group.name:
            return tr("Group {number}: {name}", number=group.index + 1, name=group.name)
        return tr("Group {number}", number=group.index + 1)

    def _note_groups(self, session: Session) -> None:
        assert isinstance(session, DungeonSession)
        for event in session.world.events:
            if event.kind is EventKind.GROUP and session.stage.needs_exit:
                wave = session.stage.waves[event.amount]
                self.groups.append(GroupMark(session.world.tick, wave.index, wave.name))


def _tags(replay: Replay) -> tuple[str, ...]:
    tags = [tr("BOT")] if replay.pilot is Pilot.BOT else []
    return (*tags, tr("PRACTICE")) if replay.practice is not None else tuple(tags)
