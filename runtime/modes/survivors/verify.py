"""Whether a run's replay is what it says it is. Only playing it again can tell."""

from runtime.engine.numbers.units import clock
from runtime.engine.replay import Replay
from runtime.i18n import tr
from runtime.levels.vocabulary import Outcome
from runtime.modes.dungeon.proof import Verdict
from runtime.modes.survivors.attempt import open_survivors_playback
from runtime.modes.survivors.play.session import SurvivorsSession


def verify_run(replay: Replay) -> Verdict:
    """Valid if it plays as recorded, under the rules that it holds. It proves no level."""
    playback = open_survivors_playback(replay)
    playback.finish()
    session, played = playback.session, playback.tick
    assert isinstance(session, SurvivorsSession)
    if playback.diverged_at is not None:
        reason = tr(
            "Playback parts from the recording by {time} (tick {tick}).",
            time=clock(playback.diverged_at),
            tick=playback.diverged_at,
        )
        return Verdict(False, reason, played)
    outcome = session.outcome or Outcome.TIMEOUT
    time, wave = clock(session.run.time), session.run.wave
    if outcome is Outcome.CLEARED:
        reason = tr("The run is won at {time}, in wave {wave}.", time=time, wave=wave)
    elif outcome is Outcome.DIED:
        reason = tr("The player dies at {time}, in wave {wave}.", time=time, wave=wave)
    else:
        reason = tr("The run is left at {time}, in wave {wave}.", time=time, wave=wave)
    if (outcome, played) != (replay.outcome, replay.ticks):
        return Verdict(False, reason + " " + tr("The replay declares another ending."), played)
    return Verdict(True, reason, played)
