"""Which runs enter a leaderboard, and in what order."""

from dataclasses import dataclass

from runtime.engine.replay import Replay
from runtime.i18n import tr
from runtime.levels.vocabulary import Outcome
from runtime.modes.survivors.rules import SurvivorsRules, preset_of
from runtime.modes.survivors.setup import Setup
from runtime.modes.survivors.vocabulary import Mode


@dataclass(frozen=True)
class Result:
    """A run that is over. Its replay gives its outcome, its time, its seed and its pilot."""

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


def exclusion(result: Result) -> str:
    """Why a run enters no leaderboard, or nothing."""
    outcome = result.replay.outcome
    if not result.setup.is_ranked or result.replay.practice is not None:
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
