"""Every warning leaves time to get away: a boss's attacks, blasts and global attacks."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from typing import TypeVar

import numpy as np

from runtime.analysis.dodge.bosses import reachable, threats_of
from runtime.analysis.dodge.result import Dodge
from runtime.analysis.dodge.solver import QUICK, solve
from runtime.analysis.dodge.threat import Threat, runner_of
from runtime.analysis.sight import Sightlines
from runtime.checks.problem import Fix, Problem, Severity
from runtime.checks.survey import Survey
from runtime.engine.numbers.units import CELL, centre_of, length, ticks
from runtime.engine.specs import AttackSpec
from runtime.errors import quoted
from runtime.i18n import tr, trn
from runtime.levels.area import Mask
from runtime.levels.boss import Boss
from runtime.levels.edit.values import with_value
from runtime.levels.fields import Cell, KeyPath, plain_number
from runtime.levels.fight import Attack, Fight, attack_title, phase_title
from runtime.levels.room import Room
from runtime.levels.vocabulary import Aim, Delivery, Movement
from runtime.limits import MAX_ROOM_SIDE
from runtime.modes.dungeon.boss_specs import attack_spec

LevelT = TypeVar("LevelT", Room, Boss)

# These bound the check on the largest files. `boss dodge` has no such bounds.
_CELLS_AROUND = 34
_MOST_OF_A_BOSS = 32
_MOST_CELLS_OF_A_ROOM = 16_000
_LEAST_COST = 500
_COST_OF_SIGHT = 4
_LONGEST_WARNING = ticks(60)


@dataclass(frozen=True)
class _Case:
    """One attack to judge, and where its warning is written, if the level holds it."""

    title: str
    threat: Threat
    origin: Cell
    path: KeyPath = ()
    group: int | None = None
    place: tuple[int, int] | tuple[None, None] = (None, None)
    range: float | None = None
    """If set, it is only used on a player in sight and this near."""
    is_global: bool = False


class _Judge:
    def __init__(self, survey: Survey) -> None:
        self._room = survey.room
        self._runner = runner_of(survey.ruleset)

    @cached_property
    def _masks(self) -> tuple[Mask, Mask]:
        return self._room.wall_mask(), reachable(self._room)

    def dodge(self, case: _Case) -> Dodge:
        walls, floor = self._masks
        x, y = case.origin
        cells = np.zeros_like(floor)
        if case.range is None:
            reach = _CELLS_AROUND + (max(case.threat.attack.beyond, 0) // CELL)
            cells[max(0, y - reach) : y + reach + 1, max(0, x - reach) : x + reach + 1] = True
            if floor.size > (2 * _CELLS_AROUND + 1) ** 2:
                stride = -(-reach // _CELLS_AROUND)
                cells &= (np.indices(cells.shape) % stride == 0).all(axis=0)
        else:
            reach = length(min(case.range, _CELLS_AROUND))
            window, seen = Sightlines(self._room).seen_from(case.origin, reach)
            cells[window] = seen
        return solve(walls, cells & floor, case.threat, self._runner, QUICK)


def check(survey: Survey) -> Iterator[Problem]:
    judge, spent = _Judge(survey), 0
    for case in _cases(survey):
        if spent >= _MOST_CELLS_OF_A_ROOM:
            return
        dodge = judge.dodge(case)
        cost = dodge.cell_count * (_COST_OF_SIGHT if case.is_global else 1)
        spent += max(cost, _LEAST_COST)
        # With no cover at all, `no-cover` has said so.
        if not (case.is_global and not dodge.ways):
            yield from _problems(case, dodge)


def check_boss(survey: Survey) -> Iterator[Problem]:
    judge = _Judge(survey)
    for _, _, placement in survey.room.placements():
        fight = survey.room.monsters[placement.type].fight or Fight()
        for case in islice(_attacks(fight, placement.at, (), None), _MOST_OF_A_BOSS):
            yield from _problems(case, judge.dodge(case))


def _cases(survey: Survey) -> Iterator[_Case]:
    room = survey.room
    blasts = {n: w for n, w in survey.ruleset.weapons.items() if w.delivery is Delivery.BLAST}
    roaming: set[tuple[str, int, int]] = set()
    for group, _, placement in room.placements():
        name, at = placement.type, placement.at
        monster, boss = room.monsters[name], (centre_of(at[0]), centre_of(at[1]))
        weapons = sorted({w.type.value for w in monster.weapons if w.chance} & blasts.keys())
        if not (monster.fight or monster.global_attack or weapons) or not survey.is_reachable(at):
            continue
        if monster.fight:
            yield from _attacks(monster.fight, at, ("monsters", name, "fight"), group)
        if strike := monster.global_attack:
            title = tr("The global attack of {monster}", monster=quoted(name))
            threat = Threat(_burst(Aim.BOSS, 2 * MAX_ROOM_SIDE, strike.warning), boss)
            path = ("monsters", name, "global_attack", "warning")
            yield _Case(title, threat, at, path, group, is_global=True)
        for weapon in weapons:
            is_still = monster.movement is Movement.STILL
            # One that moves can fire anywhere, so its neighbours would only say the same.
            district = weapon, at[0] // (2 * _CELLS_AROUND), at[1] // (2 * _CELLS_AROUND)
            if district not in roaming:
                roaming |= set() if is_still else {district}
                title = tr("The blast of {monster}", monster=quoted(name))
                threat = Threat(
                    _burst(Aim.PLAYER, blasts[weapon].radius, blasts[weapon].warning), boss
                )
                reach = monster.stats.range if is_still else None
                yield _Case(title, threat, at, group=group, range=reach)


def _burst(aim: Aim, radius: float, warning: float) -> AttackSpec:
    spec = attack_spec(Attack(aim=aim, cover=True))
    spec.size, spec.warning = length(radius), min(ticks(warning), _LONGEST_WARNING)
    return spec


def _attacks(fight: Fight, at: Cell, path: KeyPath, group: int | None) -> Iterator[_Case]:
    for (p, a), threat in threats_of(fight, at):
        title = tr(
            "{attack} in {phase}",
            attack=quoted(attack_title(fight.phases[p], a)),
            phase=quoted(phase_title(fight, p)),
        )
        yield _Case(title, threat, at, (*path, "phases", p, "attacks", a, "warning"), group, (p, a))


def _problems(case: _Case, dodge: Dodge) -> Iterator[Problem]:
    if not (dodge.unfair & ~dodge.doubtful).any():
        return
    count, fix = int(dodge.unfair.sum()), None
    if dodge.fair_warning is None:
        message = tr(
            "{attack} cannot be dodged from some cells, whatever its warning.", attack=case.title
        )
    else:
        fair = plain_number(dodge.fair_warning)
        message = trn(
            "{attack} cannot be dodged from {n} cell: it needs {fair} s and gives {warning} s.",
            "{attack} cannot be dodged from {n} cells: it needs {fair} s and gives {warning} s.",
            count,
            attack=case.title,
            warning=plain_number(dodge.warning),
            fair=fair,
        )
        if case.path:
            fix = Fix(tr("Warn for {seconds} s", seconds=fair), partial(_warn, case.path, fair))
    at = dodge.worst_cell
    yield Problem("unfair-attack", Severity.WARNING, message, at, fix, case.group, *case.place)


def _warn(path: KeyPath, seconds: float, level: LevelT) -> LevelT:
    if isinstance(level, Boss):
        return with_value(level, path, seconds)
    name = str(path[1])
    mended = with_value(level.monsters[name], path[2:], seconds)
    return level.changed(monsters=level.monsters | {name: mended})
