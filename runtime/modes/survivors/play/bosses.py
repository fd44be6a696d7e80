"""Bringing a boss into the world. Its fight is the engine's own."""

from typing import Final

from runtime.engine.numbers.rng import Rng
from runtime.engine.numbers.units import CERTAIN, centre_of
from runtime.engine.tick.monsters import add_monster
from runtime.modes.survivors.figures import ScorpionTable
from runtime.modes.survivors.play.bestiary import FINAL_BOSS, PORTAL_BOSS
from runtime.modes.survivors.play.run import Run
from runtime.modes.survivors.play.waves import open_spot
from runtime.modes.survivors.vocabulary import ScorpionTier

_TIERS: Final = list(ScorpionTier)


def tier_of(rarity: int) -> ScorpionTier:
    return _TIERS[rarity]


def roll_rarity(table: ScorpionTable, rng: Rng) -> int:
    """The rarest first. A normal one takes whatever chance the others leave."""
    ticket: int = rng.below(CERTAIN)
    for rarity in range(len(_TIERS) - 1, 0, -1):
        ticket -= table.tiers[_TIERS[rarity]].chance
        if ticket < 0:
            return rarity
    return 0


def raise_scorpion(run: Run) -> None:
    run.boss_at = 0
    run.boss_rarity = roll_rarity(run.tables.scorpion, run.wave_rng)
    x, y = open_spot(run, run.boss_x, run.boss_y)
    run.boss = add_monster(
        run.world, run.bestiary.spec(PORTAL_BOSS, run.wave, run.boss_rarity), x, y
    )


def raise_final_boss(run: Run) -> None:
    run.boss_rarity = 0
    x, y = open_spot(run, centre_of(0), centre_of(0))
    run.boss = add_monster(run.world, run.bestiary.spec(FINAL_BOSS, run.wave, run.tributes), x, y)
