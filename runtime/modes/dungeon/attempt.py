"""Playing a room while recording it, and opening that recording again."""

from collections.abc import Sequence

from runtime.engine.bots import Skill, make_bot
from runtime.engine.numbers.units import RULES_VERSION
from runtime.engine.recording import Playback, Recorder
from runtime.engine.replay import SURVIVORS, Practice, Replay
from runtime.errors import InputError
from runtime.formats.ruleset_yaml import standard_ruleset
from runtime.i18n import tr
from runtime.levels.hashing import gameplay_hash
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset, Ship, ruleset_hash
from runtime.levels.vocabulary import Outcome, Pilot
from runtime.limits import MAX_PARTY, MAX_SEED
from runtime.modes.dungeon.session import DungeonSession, Stage
from runtime.modes.dungeon.staging import stage_room
from runtime.modes.expedition.staging import rewarded_session


class Attempt:
    """A run that records itself. With no options it is a test, whose clear is a proof."""

    def __init__(
        self,
        room: Room,
        ruleset: Ruleset | None = None,
        *,
        seed: int = 0,
        round: int | None = None,
        ships: Sequence[Ship] | None = None,
        practice: Practice | None = None,
    ) -> None:
        if abs(seed) > MAX_SEED:
            raise InputError(tr("the seed is beyond the limit of {limit}", limit=MAX_SEED))
        self.room = room
        self.ruleset = ruleset or standard_ruleset()
        self.seed = seed
        self.round = self.ruleset.test.round if round is None else round
        self.ships = tuple(ships or [self.ruleset.ship])
        self.practice = practice
        stage = stage_room(room, self.ruleset, self.round, self.ships, practice)
        self.session = self.open_session(stage)
        self._recorder = Recorder(self.session)

    def open_session(self, stage: Stage) -> DungeonSession:
        return DungeonSession(stage, self.seed)

    def step(self, inputs: list[int]) -> None:
        self._recorder.step(inputs)

    def replay(self, bot: Skill | None = None) -> Replay:
        """The run so far, as a human's unless `bot` piloted. One given up counts as a timeout."""
        return Replay(
            pilot=Pilot.HUMAN if bot is None else Pilot.BOT,
            bot="" if bot is None else bot.value,
            seed=self.seed,
            round=self.round,
            outcome=self.session.outcome or Outcome.TIMEOUT,
            ticks=self.session.world.tick,
            gameplay_hash=gameplay_hash(self.room),
            rules_version=RULES_VERSION,
            ruleset_hash=ruleset_hash(self.ruleset),
            practice=self.practice,
            loadouts=self.ships,
            checkpoints=tuple(self._recorder.checkpoints),
            inputs=self._recorder.tracks(),
        )


def play(
    room: Room,
    bot: Skill | str = Skill.REGULAR,
    *,
    seed: int = 0,
    round: int | None = None,
    party: int = 1,
    ruleset: Ruleset | None = None,
) -> Replay:
    """Lets a party of bots play a room to its end."""
    if not 1 <= party <= MAX_PARTY:
        raise InputError(tr("a party has from 1 to {limit} players", limit=MAX_PARTY))
    skill = Skill(bot)
    ruleset = ruleset or standard_ruleset()
    attempt = Attempt(room, ruleset, seed=seed, round=round, ships=[ruleset.ship] * party)
    bots = [make_bot(skill, seed, seat) for seat in range(len(attempt.ships))]
    while attempt.session.outcome is None:
        attempt.step([each.act(attempt.session) for each in bots])
    return attempt.replay(skill)


def open_playback(room: Room, replay: Replay, ruleset: Ruleset | None = None) -> Playback:
    """Sets a replay up on a room, whether or not it was recorded there."""
    if replay.mode == SURVIVORS:
        raise InputError(tr("this is the replay of a Survivors run, which is played in no room"))
    ruleset = ruleset or standard_ruleset()
    stage = stage_room(room, ruleset, replay.round, replay.loadouts, replay.practice)
    if replay.terms is not None:
        return Playback(rewarded_session(stage, replay.seed, replay.round, replay.terms), replay)
    return Playback(DungeonSession(stage, replay.seed), replay)
