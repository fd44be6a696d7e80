"""Which runs enter a leaderboard, and in what order."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from runtime.engine.replay import Replay
from runtime.errors import InputError
from runtime.i18n import tr
from runtime.levels.hashing import canonical
from runtime.levels.vocabulary import Outcome
from runtime.modes.survivors.rules import SurvivorsRules, preset_of
from runtime.modes.survivors.setup import Setup
from runtime.modes.survivors.upgrades import FULL
from runtime.modes.survivors.vocabulary import Mode

if TYPE_CHECKING:
    from runtime.modes.survivors.replay import SurvivorsReplay
    from runtime.modes.survivors.summary import Summary


@dataclass(frozen=True)
class Result:
    """A run that is over. Its replay gives its outcome, its seed and its pilot. See `result_of`."""

    setup: Setup
    rules: SurvivorsRules
    replay: Replay
    wave: int
    level: int
    kills: int
    echoes: int
    """All that it collected, banked yet or not."""
    own_bosses: bool = False
    """Whether other bosses stood in for the scorpion or the Angel of Death."""
    ticks: int | None = None
    """The time survived, without the countdown and stopped time; if not given, the replay's."""


def result_of(summary: Summary, replay: SurvivorsReplay) -> Result:
    from runtime.modes.survivors.bosses import cast_of

    setting = replay.setting
    return Result(
        setup=setting.setup,
        rules=setting.rules,
        replay=replay,
        wave=summary.wave,
        level=summary.level,
        kills=summary.kills,
        echoes=summary.echoes,
        own_bosses=canonical(setting.bosses) != canonical(cast_of(None, setting.rules)),
        ticks=summary.ticks,
    )


def replayed(replay: Replay) -> Result:
    """What a replay's inputs really come to, whatever it says of itself."""
    from runtime.modes.survivors.attempt import open_survivors_playback
    from runtime.modes.survivors.play.session import SurvivorsSession
    from runtime.modes.survivors.replay import SurvivorsReplay
    from runtime.modes.survivors.summary import summary_of

    playback = open_survivors_playback(replay)
    session = playback.session
    assert isinstance(replay, SurvivorsReplay) and isinstance(session, SurvivorsSession)
    playback.finish()
    if playback.diverged_at is not None or (session.outcome or Outcome.TIMEOUT) != replay.outcome:
        raise InputError(tr("this replay no longer plays as it was recorded"))
    return result_of(summary_of(session, replay.setting.setup), replay)


def exclusion(result: Result) -> str:
    """Why a run enters no leaderboard, or nothing."""
    outcome = result.replay.outcome
    is_granted = any(rank > FULL[upgrade] for upgrade, rank in result.setup.upgrades.items())
    if is_granted or not result.setup.is_ranked or result.replay.practice is not None:
        return tr("This run used a shortcut, so it is not ranked.")
    if preset_of(result.rules) is None:
        return tr("This run's rules were neither of the two presets, so it is not ranked.")
    if result.own_bosses:
        return tr("This run had other bosses than the game's, so it is not ranked.")
    if outcome not in (Outcome.CLEARED, Outcome.DIED):
        return tr("This run was left before its end, so it is not ranked.")
    if result.setup.mode is Mode.CHALLENGE and outcome is Outcome.DIED:
        return tr("A Challenge is ranked only when it is won.")
    return ""


def standing_key(mode: Mode, wave: int, ticks: int) -> tuple[int, ...]:
    """The least is the best: the quickest win, or the highest wave and then the longest life."""
    return (ticks,) if mode is Mode.CHALLENGE else (-wave, -ticks)
