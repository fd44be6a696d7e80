"""Works out the player's stats from its gear. It runs when the gear changes, not in each tick."""

from typing import Final

from runtime.engine.numbers.units import CELL, CERTAIN, divide_rounding
from runtime.modes.survivors.play.run import Run
from runtime.modes.survivors.vocabulary import Gear

TOP_SPEED: Final = CELL * 9 // 10
"""Walls hold only a body that moves less than a cell in a tick."""

_LEAST_GRAVITY: Final = CERTAIN // 5


def scaled(value: int, factor: int) -> int:
    """For a factor out of CERTAIN."""
    return divide_rounding(value * factor, CERTAIN)


def refresh(run: Run) -> None:
    build, tables = run.build, run.tables
    stats, own, prizes = build.stats, tables.player, tables.prizes
    flat_life = build.base_life + build.amount_of(Gear.BONUS_LIFE)
    stats.max_life = scaled(flat_life, CERTAIN + build.amount_of(Gear.EBONY_HEART))
    stats.max_shield = scaled(own.shield, CERTAIN + build.amount_of(Gear.SHIELDS))
    stats.shield_regeneration = own.shield_regeneration
    pace = build.base_speed + build.amount_of(Gear.SHADOW_STEP)
    stats.speed = min(scaled(own.speed, pace), TOP_SPEED)
    stats.luck = build.base_luck + build.amount_of(Gear.LUCK) + build.amount_of(Gear.TWILIGHT_COIN)
    stats.dodge = min(build.amount_of(Gear.DODGE), own.most_dodge)
    stats.critical = build.amount_of(Gear.CRITICAL) + build.arcane_critical * prizes.arcane_critical
    stats.vampirism = build.amount_of(Gear.VAMPIRISM)
    tempo = build.amount_of(Gear.ATTACK_SPEED) + build.arcane_tempo * prizes.arcane_tempo
    stats.attack_speed = CERTAIN + tempo
    stats.area = CERTAIN + build.arcane_area * prizes.arcane_area
    stats.experience = CERTAIN + build.amount_of(Gear.EXPERIENCE)
    stats.jump_strength = CERTAIN + build.amount_of(Gear.SHADOW_JUMP)
    stats.gravity = max(CERTAIN - build.amount_of(Gear.SHADOW_FLIGHT), _LEAST_GRAVITY)
    saved = build.amount_of(Gear.CHRONOMANCER_TOKEN)
    stats.hourglass_cut = min(saved, tables.places.hourglass_most_saved)
    stats.jumps = own.jumps
    if not tables.switches.jump_count_is_fixed:
        # The game adds up a default of one jump from every source of stats.
        shards = build.arcane_area + build.arcane_tempo + build.arcane_critical
        stats.jumps += len(build.passives) + shards

    # The spec is this run's own, and it is where the engine's painters and bosses look.
    run.player.spec.life = stats.max_life
    run.player.spec.speed = stats.speed
