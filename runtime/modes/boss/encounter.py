"""A boss in one of its variants, as a monster type for a room or as a room of its own."""

from dataclasses import dataclass
from fractions import Fraction
from math import floor, prod
from typing import Any, ClassVar

from runtime.engine.numbers.rng import Rng
from runtime.engine.numbers.units import MILLI, milli
from runtime.errors import InputError, quoted, suggestion
from runtime.formats.boss_yaml import boss_rules
from runtime.i18n import tr
from runtime.levels import grid
from runtime.levels.arena import BOSS
from runtime.levels.boss import Boss, Rarity
from runtime.levels.fight import Fight, Minion, Phase
from runtime.levels.monster import MonsterType, Stats
from runtime.levels.room import Group, Placement, Room
from runtime.limits import MAX_STAT, MAX_WAVE


@dataclass(frozen=True)
class Variant:
    wave: int | None = None
    """By default, the file's own."""
    tributes: int = 0
    rarity: str = ""
    """By default, the first."""


PLAIN = Variant()


class ArenaRoom(Room):
    """A boss's arena. It has no exit: the boss's death clears it."""

    needs_exit: ClassVar[bool] = False


def arena_room(boss: Boss, variant: Variant = PLAIN) -> ArenaRoom:
    """An arena with no B gives a room with no monster, which the checks report."""
    rows, name = boss.arena.rows(), boss.name or "boss"
    placements = tuple(Placement(type=name, at=cell) for cell in grid.find(rows, BOSS))
    return ArenaRoom(
        name=boss.name,
        background=boss.background,
        map=tuple(row.replace(BOSS, grid.FLOOR) for row in rows),
        monsters={name: as_monster(boss, variant)},
        groups=(Group(name=name, monsters=placements[:1]),),
    )


def as_monster(
    boss: Boss, variant: Variant = PLAIN, units: tuple[Fraction, Fraction] | None = None
) -> MonsterType:
    """The boss with its wave, tributes and rarity worked in, so that it needs its file no more.

    A mode with curves of its own gives `units`, in place of `wave_units`.
    """
    life, damage = units or wave_units(boss, variant)
    rarity = rarity_named(boss, variant.rarity)
    if not 0 <= variant.tributes <= len(boss.tributes):
        raise InputError(tr("this boss takes from 0 to {most} tributes", most=len(boss.tributes)))
    tributes = boss.tributes[: variant.tributes]
    pace = prod((_exact(tribute.pace) for tribute in tributes), start=Fraction(1))
    own_damage = damage * _exact(rarity.stats)
    changes: dict[str, Any] = {
        "phases": tuple(_scaled_phase(phase, own_damage, pace) for phase in boss.phases),
        "minions": (*boss.minions, *(each for tribute in tributes for each in tribute.minions)),
        "monsters": {name: _scaled_minion(m, life, damage) for name, m in boss.monsters.items()},
        "contact": _times(boss.contact, own_damage),
        "scale": rarity.scale if boss.rarities else boss.scale,
    }
    fight = Fight.model_construct(
        **({key: getattr(boss, key) for key in Fight.model_fields} | changes)
    )
    stats = Stats(life=max(_times(boss.life, life * _exact(rarity.stats)), 0.001), dodge=boss.dodge)
    movement = boss.phases[0].movement if boss.phases else Phase().movement
    return MonsterType(
        sprite=boss.sprite, boss=True, stats=stats, movement=movement, fight=fight, loot=boss.loot
    )


def wave_units(boss: Boss, variant: Variant = PLAIN) -> tuple[Fraction, Fraction]:
    """What 1 life and 1 damage of the file are worth."""
    if boss.wave is None and variant.wave is not None:
        raise InputError(tr("this boss has no 'wave', so its life and damage do not depend on one"))
    wave, rules = boss.wave if variant.wave is None else variant.wave, boss_rules().waves
    if wave is None:
        return Fraction(1), Fraction(1)
    if not 1 <= wave <= MAX_WAVE:
        raise InputError(tr("the wave level must be from 1 to {limit}", limit=MAX_WAVE))
    life = wave * _exact(rules.life_per_level) - _exact(rules.life_less)
    return life, Fraction(max(1, floor(wave / _exact(rules.levels_per_damage))))


def rarity_named(boss: Boss, name: str) -> Rarity:
    if not name:
        return boss.rarities[0] if boss.rarities else Rarity()
    for rarity in boss.rarities:
        if rarity.name.casefold() == name.casefold():
            return rarity
    hint = suggestion(name, (rarity.name for rarity in boss.rarities))
    raise InputError(tr("unknown rarity {name}; {hint}", name=quoted(name), hint=hint))


def roll_rarity(boss: Boss, rng: Rng) -> Rarity:
    """By their chances, taken as shares of their sum."""
    ticket = rng.below(max(1, sum(milli(rarity.chance) for rarity in boss.rarities)))
    for rarity in boss.rarities:
        ticket -= milli(rarity.chance)
        if ticket < 0:
            return rarity
    return rarity_named(boss, "")


def echoes(boss: Boss, variant: Variant = PLAIN) -> tuple[int, int]:
    """The least and the most soul echoes that it drops. Halves round up."""
    rarity = rarity_named(boss, variant.rarity)
    sure = floor(
        boss.echoes * _exact(boss_rules().echo_growth) ** variant.tributes + Fraction(1, 2)
    )
    return sure + rarity.least_echoes, sure + max(rarity.least_echoes, rarity.most_echoes)


def _scaled_phase(phase: Phase, damage: Fraction, pace: Fraction) -> Phase:
    attacks = tuple(
        a.model_copy(update={"damage": _times(a.damage, damage)}) for a in phase.attacks
    )
    return phase.model_copy(update={"attacks": attacks, "every": _times(phase.every, 1 / pace)})


def _scaled_minion(minion: Minion, life: Fraction, damage: Fraction) -> Minion:
    stats = minion.stats
    scaled = stats.changed(
        life=max(_times(stats.life, life), 0.001), attack=_times(stats.attack, damage)
    )
    return minion.model_copy(update={"stats": scaled})


def _exact(number: float) -> Fraction:
    return Fraction(milli(number), MILLI)


def _times(number: float, factor: Fraction) -> float:
    return min(floor(milli(number) * factor) / MILLI, float(MAX_STAT))
