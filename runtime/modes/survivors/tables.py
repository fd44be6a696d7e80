"""Turns a ruleset into the integer tables of `figures.py`."""

from fractions import Fraction
from functools import cache, partial
from typing import Any, TypeVar

from runtime.engine.numbers.units import (
    CELL,
    CERTAIN,
    MILLI,
    TICKS_PER_SECOND,
    divide_rounding,
    milli,
    ticks,
)
from runtime.levels.fields import Model
from runtime.levels.schematic.rules import TierRules
from runtime.modes.survivors import figures, formulas
from runtime.modes.survivors.figures import LUCK_STEP, Tables, Wave
from runtime.modes.survivors.formulas import exact, half_up
from runtime.modes.survivors.measures import InEngine
from runtime.modes.survivors.rules import SurvivorsRules
from runtime.modes.survivors.sections import PassiveRules
from runtime.modes.survivors.vocabulary import Difficulty, Gear, SiteKind

__all__ = ["Tables", "Wave", "tables_for"]

TableT = TypeVar("TableT")


def tables_for(rules: SurvivorsRules, difficulty: Difficulty = Difficulty.MEDIUM) -> Tables:
    tiers = {
        tier: _table(figures.ScorpionTierTable, own) for tier, own in rules.scorpion.tiers.items()
    }
    return Tables(
        switches=_table(figures.SwitchTable, rules.switches),
        countdown=ticks(rules.countdown),
        waves=_spawning(rules),
        enemies={enemy: _table(figures.EnemyTable, own) for enemy, own in rules.enemies.items()},
        scorpion=_table(figures.ScorpionTable, rules.scorpion, tiers=tiers),
        echo_growth=milli(rules.echo_growth),
        ghosts=_table(figures.GhostTable, rules.ghosts),
        drops=_table(figures.DropTable, rules.drops),
        player=_player(rules),
        weapons={gear: _weapon(rules, gear) for gear in rules.weapons},
        passives={gear: _passive(own) for gear, own in rules.passives.items()},
        most_luck=milli(rules.rarity.most_luck),
        cells=dict(rules.cells),
        rare_chest=_loot(rules.loot.rare),
        legendary_chest=_loot(rules.loot.legendary),
        chests_in=[kind for kind in SiteKind if kind.value in rules.loot.found_in],
        places=_table(figures.PlaceTable, rules.places),
        prizes=_table(figures.PrizeTable, rules.prizes),
        upgrade_steps={upgrade: own.step for upgrade, own in rules.upgrades.items()},
        wave_rows=cache(partial(_wave, rules, Difficulty(difficulty))),
        experience_rows=cache(partial(formulas.experience, rules)),
        rarity_rows=cache(partial(_rarity_row, rules)),
    )


def _table(table: type[TableT], section: Model, **others: object) -> TableT:
    """A section's keys under the same names, each in its engine unit."""
    values: dict[str, Any] = {}
    for key, field in type(section).model_fields.items():
        unit = next((note.convert for note in field.metadata if isinstance(note, InEngine)), None)
        value = getattr(section, key)
        if isinstance(value, tuple):
            values[key] = [(unit or _plain)(item) for item in value]
        else:
            values[key] = (unit or (milli if field.annotation is float else _plain))(value)
    return table(**{**values, **others})


def _plain(value: Any) -> Any:
    return milli(value) if isinstance(value, float) else value


def _spawning(rules: SurvivorsRules) -> figures.SpawnTable:
    table = _table(figures.SpawnTable, rules.waves)
    if not rules.switches.waves_on_time:
        # The game waits for more whole seconds than its threshold.
        table.every = (table.every // TICKS_PER_SECOND + 1) * TICKS_PER_SECOND
    return table


def _player(rules: SurvivorsRules) -> figures.PlayerTable:
    table = _table(figures.PlayerTable, rules.player)
    if not rules.switches.shields_have_capacity:
        table.shield = table.shield_regeneration = 0
    if not rules.switches.revival_protects:
        table.revival_protection = 0
    return table


def _weapon(rules: SurvivorsRules, gear: Gear) -> figures.WeaponTable:
    damage = half_up(formulas.hit_damage(rules, gear) * MILLI)
    upgrade = milli(rules.balance.upgrade)
    return _table(figures.WeaponTable, rules.weapons[gear], damage=damage, upgrade=upgrade)


def _passive(passive: PassiveRules) -> figures.PassiveTable:
    base = milli(passive.base)
    return figures.PassiveTable(base, divide_rounding(base * milli(passive.chest), CERTAIN))


def _loot(tier: TierRules) -> figures.LootTable:
    return figures.LootTable(milli(tier.chance), tier.luck * MILLI, tier.shards)


def _wave(rules: SurvivorsRules, difficulty: Difficulty, level: int) -> Wave:
    acceleration = formulas.acceleration(rules, difficulty, level) * CELL
    return Wave(
        level=level,
        budget=formulas.budget(rules, level),
        life=half_up(formulas.life(rules, level) * MILLI),
        contact_damage=formulas.contact_damage(rules, level) * MILLI,
        acceleration=half_up(acceleration),
        top_speed=half_up(acceleration * exact(rules.growth.top_speed)),
        emeralds=formulas.emeralds(rules, level),
        weights=formulas.weights(rules, level),
    )


def _rarity_row(rules: SurvivorsRules, row: int) -> list[int]:
    return formulas.rarity_thresholds(rules, Fraction(row * LUCK_STEP, MILLI))
