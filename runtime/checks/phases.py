"""A boss attacks, and each of its phases, attacks and rarities can come about."""

from collections.abc import Iterator

import numpy as np

from runtime.analysis.dodge.bosses import reachable
from runtime.checks.problem import Problem, Severity
from runtime.checks.survey import Survey
from runtime.engine.numbers.units import CERTAIN, MILLI, milli, ticks
from runtime.errors import quoted
from runtime.i18n import tr
from runtime.levels.boss import Boss
from runtime.levels.fields import plain_number
from runtime.levels.fight import MEASURES, Attack, Phase, attack_title, phase_title
from runtime.levels.vocabulary import Aim, Choice, Movement

_ENDLESS = float("inf")


def check(boss: Boss, survey: Survey) -> Iterator[Problem]:
    if not any(phase.attacks for phase in boss.phases):
        message = tr("The boss has no attacks. Add one to a phase.")
        yield Problem("no-attacks", Severity.WARNING, message)
    farthest, has_moved = _farthest(survey), False
    for p, phase in enumerate(boss.phases):
        title = quoted(phase_title(boss, p))
        if not _can_begin(boss, p, ticks(survey.ruleset.test.time_limit)):
            message = tr(
                "{phase} is never played: a later phase, or the end of the fight, comes first.",
                phase=title,
            )
            yield Problem("phase-unreachable", Severity.WARNING, message, phase=p)
        has_moved |= phase.movement is not Movement.STILL
        for a, attack in enumerate(phase.attacks):
            names = {"attack": quoted(attack_title(phase, a)), "phase": title}
            if _bounds(attack)[0] >= min(_bounds(attack)[1], farthest * (1 + has_moved)):
                message = tr("{attack} in {phase} is never used: no cell is in its range.", **names)
            elif _is_shadowed(phase, a):
                message = tr(
                    "{attack} in {phase} is never used: an earlier one is always chosen.", **names
                )
            else:
                yield from _slips(attack, survey, names, p, a)
                continue
            yield Problem("attack-unused", Severity.WARNING, message, phase=p, attack=a)
    total = sum(milli(rarity.chance) for rarity in boss.rarities)
    if boss.rarities and total != CERTAIN:
        message = tr(
            "The rarities' chances add up to {total}, not 100.", total=plain_number(total / MILLI)
        )
        yield Problem("rarity-total", Severity.WARNING, message)


def _slips(
    attack: Attack, survey: Survey, names: dict[str, str], p: int, a: int
) -> Iterator[Problem]:
    """Values that were surely meant to do something, and do nothing."""
    room, shape = survey.room, attack.shape
    given = set(shape.model_dump(exclude_defaults=True)) - {"type"}
    if given and given.isdisjoint(MEASURES[shape.type]):
        message = tr(
            "{attack} in {phase} sets {given}, but its shape reads {wanted}.",
            given=", ".join(sorted(given)),
            wanted=", ".join(MEASURES[shape.type]),
            **names,
        )
        yield Problem("ignored-value", Severity.WARNING, message, phase=p, attack=a)
    if attack.aim is Aim.FIXED and room.monster_count:
        x, y = room.groups[0].monsters[0].at
        if not any(room.contains((x + dx, y + dy)) for dx, dy in attack.points):
            message = tr(
                "{attack} in {phase} aims outside the arena: points count from the boss.", **names
            )
            yield Problem("ignored-value", Severity.WARNING, message, phase=p, attack=a)


def _farthest(survey: Survey) -> float:
    """From where the boss starts, to the far corner of a reachable cell."""
    room = survey.room
    if not room.monster_count:
        return _ENDLESS
    (x, y), (rows, columns) = room.groups[0].monsters[0].at, np.nonzero(reachable(room))
    return float(np.hypot(np.abs(columns - x) + 0.2, np.abs(rows - y) + 0.2).max(initial=0))


def _gate(phase: Phase) -> tuple[float, float]:
    """The percent of life, and the tick, at which it is due."""
    if phase.from_life is None:
        return 0, ticks(phase.from_time or 0)
    return phase.from_life, _ENDLESS if phase.from_time is None else ticks(phase.from_time)


def _can_begin(boss: Boss, index: int, time_limit: int) -> bool:
    """The boss goes to the last phase that is due, so this one must be due before any later."""
    life, tick = _gate(boss.phases[index]) if index else (100, 0)
    later = [_gate(phase) for phase in boss.phases[index + 1 :]]
    most_life = max((each for each, _ in later), default=0)
    first_tick = min([time_limit, *(each for _, each in later)])
    return (life > most_life and first_tick > 0) or (tick < first_tick and most_life < 100)


def _bounds(attack: Attack) -> tuple[float, float]:
    within, beyond = attack.when.within, attack.when.beyond
    return -1 if beyond is None else beyond, _ENDLESS if within is None else within


def _is_shadowed(phase: Phase, index: int) -> bool:
    """Whether earlier attacks that are always ready cover all of its distances."""
    if phase.choose is not Choice.DISTANCE:
        return False
    near, far = _bounds(phase.attacks[index])
    ready = (each for each in phase.attacks[:index] if each.cooldown <= phase.every)
    for start, end in sorted(map(_bounds, ready)):
        if start <= near:
            near = max(near, end)
    return near >= far
