"""Danger: the damage per second that the test ship can expect if it stays on a cell."""

from collections import Counter
from math import ceil

import numpy as np
from numpy.typing import NDArray

from runtime.analysis.paths import PatrolTracer
from runtime.analysis.sight import Sightlines
from runtime.engine.numbers.units import CELL, CERTAIN, MILLI, TICKS_PER_SECOND, length, milli
from runtime.levels.monster import MonsterType
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset
from runtime.levels.vocabulary import Delivery
from runtime.limits import MAX_ROOM_SIDE
from runtime.modes.dungeon.armoury import engine_rules, monster_spec

_EVERYWHERE = length(2 * MAX_ROOM_SIDE)
_SIGHT_BUDGET = 100_000
"""Cells of reach, summed over every place from which a monster looks. It bounds the work."""


def threats(monster: MonsterType, ruleset: Ruleset, round: int) -> dict[int, float]:
    """A type's expected damage per second, by how far it reaches in the engine's units."""
    childless = monster.model_copy(update={"children": None})
    spec, rules = monster_spec("", childless, {"": 0}, ruleset, round), engine_rules(ruleset)
    lands = max(rules.least_chance, spec.precision - milli(ruleset.ship.stats.dodge))
    critical = min(spec.critical, CERTAIN) / CERTAIN * (rules.critical_factor / MILLI - 1)
    luck = min(lands, CERTAIN) / CERTAIN * (1 + critical)

    per_tick = []
    for weapon in spec.weapons:
        damage = weapon.damage * (1 if weapon.delivery is Delivery.BLAST else luck)
        per_tick.append((spec.range, damage * weapon.chance / CERTAIN / weapon.cooldown))
    if strike := spec.global_attack:
        per_tick.append((_EVERYWHERE, strike.damage / strike.every))
    if pool := spec.poison:
        pulses = max(1, ceil(pool.duration / rules.pool_pulse))
        reach = spec.range if pool.under_target else pool.radius
        per_tick.append((reach, pool.damage * pulses / pool.every))
    by_reach: dict[int, float] = {}
    for reach, rate in per_tick:
        by_reach[reach] = by_reach.get(reach, 0) + rate * TICKS_PER_SECOND / MILLI
    return by_reach


def danger_map(room: Room, group: int, ruleset: Ruleset, round: int) -> NDArray[np.float32]:
    """Indexed `[y, x]`. Monsters count from where they appear, and patrols along their beat."""
    danger = np.zeros((room.height, room.width), np.float32)
    placements = room.groups[group].monsters
    lines, tracer = Sightlines(room), PatrolTracer(room, ruleset)
    rates = {n: threats(room.monsters[n], ruleset, round) for n in {m.type for m in placements}}
    for placement in placements:
        beat = tracer.trace(placement).beat()
        for reach, rate in rates[placement.type].items():
            cost = len(placements) * max(4, min(reach // CELL, max(danger.shape)))
            count = max(1, min(len(beat), _SIGHT_BUDGET // cost))
            posts = Counter(beat[n * len(beat) // count] for n in range(count))
            for cell, visits in posts.items():
                window, seen = lines.seen_from(cell, reach)
                danger[window] += seen * np.float32(rate * visits / count)
    return danger
