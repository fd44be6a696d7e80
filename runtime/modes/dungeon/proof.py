"""Whether a replay proves that a room can be cleared. Only playing it again can say."""

from dataclasses import dataclass

from runtime.engine.numbers.units import clock
from runtime.engine.recording import Playback
from runtime.engine.replay import Replay
from runtime.errors import quoted
from runtime.formats.ruleset_yaml import standard_ruleset
from runtime.i18n import tr
from runtime.levels.hashing import gameplay_hash
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset, ruleset_hash
from runtime.levels.vocabulary import Outcome
from runtime.modes.dungeon.attempt import open_playback


@dataclass(frozen=True)
class Verdict:
    valid: bool
    reason: str
    ticks: int
    """How long it lasted when played again; 0 if it was not worth playing."""


def verify(room: Room, replay: Replay, ruleset: Ruleset | None = None) -> Verdict:
    """Is this a clear of this very room, under the rules of a test?"""
    ruleset = ruleset or standard_ruleset()
    if reason := why_not_a_test(room, replay, ruleset):
        return Verdict(False, reason, 0)
    playback = open_playback(room, replay, ruleset)
    playback.finish()
    return judge(playback, room.needs_exit)


def why_not_a_test(room: Room, replay: Replay, ruleset: Ruleset) -> str | None:
    """What rules a replay out before it is played, if anything does."""
    if replay.mode != "dungeon":
        return tr("It is a replay of another mode, {mode}.", mode=quoted(replay.mode))
    if replay.gameplay_hash != gameplay_hash(room):
        return tr("It was played on another room, or another version of this one.")
    if replay.practice is not None:
        return tr("It is practice, which is never a proof.")
    if replay.ruleset_hash != ruleset_hash(ruleset):
        return tr("It was played under another ruleset.")
    if replay.round != ruleset.test.round:
        return tr(
            "It was played at round {found}; a test is played at round {wanted}.",
            found=replay.round,
            wanted=ruleset.test.round,
        )
    if len(replay.loadouts) > 1:
        return tr("It was played by a party; a test is played alone.")
    if replay.loadouts[0] != ruleset.ship:
        return tr("It was played with another ship than the test ship.")
    if not room.spawns:
        return tr("The room has no spawn.")
    return None


def judge(playback: Playback, needs_exit: bool = True) -> Verdict:
    """The verdict on a playback that has reached its end."""
    outcome, time = playback.session.outcome, clock(playback.tick)
    if outcome is Outcome.CLEARED:
        return Verdict(True, tr("Cleared in {time}.", time=time), playback.tick)
    if outcome is Outcome.DIED:
        reason = tr("The ship is destroyed at {time}.", time=time)
    elif outcome is Outcome.TIMEOUT:
        reason = tr("Time runs out at {time}.", time=time)
    elif not needs_exit:
        reason = tr("Its inputs end at {time}, before the boss is beaten.", time=time)
    else:
        reason = tr("Its inputs end at {time}, before the exit is crossed.", time=time)
    if playback.diverged_at is not None:
        reason += " " + tr(
            "Playback parts from the recording by {time} (tick {tick}).",
            time=clock(playback.diverged_at),
            tick=playback.diverged_at,
        )
    return Verdict(False, reason, playback.tick)
