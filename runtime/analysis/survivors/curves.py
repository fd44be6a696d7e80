"""How a run's figures grow, read from the tables that the tick reads. In the units people use."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from typing import Final

from runtime.engine.numbers.units import CELL, CERTAIN, MILLI, TICKS_PER_SECOND
from runtime.i18n import mark, tr
from runtime.modes.survivors.tables import Tables, Wave
from runtime.modes.survivors.upgrades import FULL
from runtime.modes.survivors.vocabulary import WEAPONS, Enemy, Gear, Rarity, Upgrade
from runtime.modes.survivors.wording import title_of

WAVE: Final = mark("Wave level")
PLAYER_LEVEL: Final = mark("Player level")
WEAPON_LEVEL: Final = mark("Weapon level")
LUCK: Final = mark("Luck")

_MINUTE: Final = 60 * TICKS_PER_SECOND
_MOST_LUCK: Final = 100
_MOST_LEVELS: Final = 2000


class Topic(Enum):
    LIFE = auto()
    DAMAGE = auto()
    SPEED = auto()
    BUDGET = auto()
    MIX = auto()
    EMERALDS = auto()
    EXPERIENCE = auto()
    LEVEL = auto()
    WEAPONS = auto()
    RARITY = auto()


AXES: Final = dict.fromkeys(Topic, WAVE) | {
    Topic.EXPERIENCE: PLAYER_LEVEL,
    Topic.WEAPONS: WEAPON_LEVEL,
    Topic.RARITY: LUCK,
}


@dataclass(frozen=True)
class Curves:
    steps: range
    """What runs along the bottom: see `AXES`."""
    series: dict[str, list[float]]
    """By title, a value for each step."""


def curves(tables: Tables, topic: Topic, last: int = 40, targets: int = 3) -> Curves:
    """Up to the level `last`. Weapons have so many `targets` in reach."""
    steps = range(_MOST_LUCK + 1) if topic is Topic.RARITY else range(1, last + 1)
    if topic is Topic.EXPERIENCE:
        series = {tr("To the next level"): [float(tables.experience(n)) for n in steps]}
    elif topic is Topic.LEVEL:
        series = {tr("If every enemy is killed"): _levels_reached(tables, steps)}
    elif topic is Topic.WEAPONS:
        series = {title_of(gear): _damage_rates(tables, gear, steps, targets) for gear in WEAPONS}
    elif topic is Topic.RARITY:
        series = _columns(_rarity_odds(tables, luck) for luck in steps)
    else:
        series = _columns(_BY_WAVE[topic](tables, tables.wave(n)) for n in steps)
    return Curves(steps, series)


def _columns(rows: Iterable[dict[str, float]]) -> dict[str, list[float]]:
    columns: dict[str, list[float]] = {}
    for row in rows:
        for title, value in row.items():
            columns.setdefault(title, []).append(value)
    return columns


def _life(tables: Tables, wave: Wave) -> dict[str, float]:
    factors = {title_of(enemy): tables.enemies[enemy].life for enemy in Enemy}
    factors[tr("Scorpion")] = tables.scorpion.life
    return {title: wave.life * factor / MILLI**2 for title, factor in factors.items()}


def _damage(tables: Tables, wave: Wave) -> dict[str, float]:
    factors = {title_of(enemy): tables.enemies[enemy].power for enemy in Enemy}
    factors[title_of(Enemy.SLIME)] = MILLI  # It only touches.
    factors[tr("Scorpion")] = tables.scorpion.damage
    return {title: wave.contact_damage * factor / MILLI**2 for title, factor in factors.items()}


def _speed(tables: Tables, wave: Wave) -> dict[str, float]:
    speeds = {title_of(e): wave.top_speed * tables.enemies[e].speed / MILLI for e in Enemy}
    bonus = tables.upgrade_steps[Upgrade.SPEED] * FULL[Upgrade.SPEED]
    speeds[tr("Player")] = tables.player.speed
    speeds[tr("Player, upgraded")] = tables.player.speed * (100 + bonus) / 100
    return {title: speed * TICKS_PER_SECOND / CELL for title, speed in speeds.items()}


def _budget(tables: Tables, wave: Wave) -> dict[str, float]:
    return {
        tr("Each wave"): wave.budget,
        tr("Each minute"): wave.budget * _MINUTE / tables.waves.every,
    }


def _mix(tables: Tables, wave: Wave) -> dict[str, float]:
    weights = zip(Enemy, wave.weights, strict=True)
    return {title_of(enemy): 100 * weight / sum(wave.weights) for enemy, weight in weights}


def _emeralds(tables: Tables, wave: Wave) -> dict[str, float]:
    return {tr("For a kill"): wave.emeralds}


_BY_WAVE: Final[dict[Topic, Callable[[Tables, Wave], dict[str, float]]]] = {
    Topic.LIFE: _life,
    Topic.DAMAGE: _damage,
    Topic.SPEED: _speed,
    Topic.BUDGET: _budget,
    Topic.MIX: _mix,
    Topic.EMERALDS: _emeralds,
}


def _levels_reached(tables: Tables, steps: range) -> list[float]:
    """By the end of each wave level, with the budget spent at the mix's mean cost."""
    costs = [tables.enemies[enemy].cost for enemy in Enemy]
    levels: list[float] = []
    level, points = 1, 0.0
    for wave in map(tables.wave, steps):
        cost = sum(w * c for w, c in zip(wave.weights, costs, strict=True)) / sum(wave.weights)
        # The first wave level lasts for two periods.
        waves = (2 if wave.level == 1 else 1) * tables.waves.level_every / tables.waves.every
        points += waves * wave.budget / cost * tables.drops.shards
        while level < _MOST_LEVELS and points >= tables.experience(level):
            points -= tables.experience(level)
            level += 1
        levels.append(level)
    return levels


def _damage_rates(tables: Tables, gear: Gear, steps: range, targets: int) -> list[float]:
    """Damage a second, with common upgrades, when every attack lands."""
    weapon, rates = tables.weapons[gear], []
    damage = weapon.damage
    for level in steps:
        if gear is Gear.WHIP:
            hits = min(targets, weapon.count_at(level))
        elif gear is Gear.CROSSBOW:
            hits = targets * weapon.count_at(level)
        elif gear is Gear.CENSER and tables.switches.censer_hits_every_tick:
            hits = targets * weapon.hits
        else:
            hits = targets
        rates.append(damage * hits * TICKS_PER_SECOND / weapon.cooldown / MILLI)
        damage = weapon.upgraded(damage, Rarity.COMMON)
    return rates


def _rarity_odds(tables: Tables, luck: int) -> dict[str, float]:
    bounds = pairwise([0, *tables.rarity_thresholds(luck * MILLI), CERTAIN])
    return {
        title_of(rarity): 100 * (high - low) / CERTAIN
        for rarity, (low, high) in zip(Rarity, bounds, strict=True)
    }
