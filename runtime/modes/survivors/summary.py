"""How a run went, as plain data."""

from dataclasses import dataclass

from runtime.engine.numbers.units import MILLI
from runtime.levels.vocabulary import Outcome
from runtime.modes.survivors.play.session import SurvivorsSession
from runtime.modes.survivors.setup import Setup
from runtime.modes.survivors.vocabulary import Gear


@dataclass(frozen=True)
class WeaponSummary:
    gear: Gear
    level: int
    damage: float
    """In points of life."""
    kills: int


@dataclass(frozen=True)
class Summary:
    setup: Setup
    seed: int
    outcome: Outcome | None
    """None for a run that goes on, or was given up."""
    ticks: int
    """The time survived, without the countdown, pauses or stopped time."""
    wave: int
    world: int
    stage: int
    level: int
    kills: int
    emeralds: int
    echoes: int
    tributes: int
    weapons: tuple[WeaponSummary, ...]
    """The one that dealt the most first."""


def summary_of(session: SurvivorsSession, setup: Setup) -> Summary:
    run = session.run
    weapons = sorted(run.build.weapons, key=lambda weapon: -weapon.dealt)
    return Summary(
        setup=setup,
        seed=run.seed,
        outcome=session.outcome,
        ticks=run.time,
        wave=run.wave,
        world=run.world_number,
        stage=run.stage,
        level=run.build.level,
        kills=run.kills,
        emeralds=run.emeralds,
        echoes=run.echoes,
        tributes=run.tributes,
        weapons=tuple(WeaponSummary(w.gear, w.level, w.dealt / MILLI, w.kills) for w in weapons),
    )
