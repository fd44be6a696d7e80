"""Judges one attack from every cell."""

from dataclasses import dataclass, replace

import numpy as np

from runtime.analysis.dodge.escape import LONGEST, NEVER, Escapes
from runtime.analysis.dodge.gauntlet import Gauntlet
from runtime.analysis.dodge.ground import Ground, Ints, centres
from runtime.analysis.dodge.marks import aim, in_band, is_aimed
from runtime.analysis.dodge.result import UNTRIGGERED, Dodge
from runtime.analysis.dodge.threat import Runner, Threat, tail_of
from runtime.engine.numbers.units import CELL_SHIFT, ticks
from runtime.levels.area import Mask
from runtime.levels.vocabulary import Aim

_COARSE, _FINE = CELL_SHIFT, CELL_SHIFT - 2
_SPARE_TICKS = ticks(1)
_RETRIES = 3


@dataclass(frozen=True)
class Effort:
    """Steps that each search may take. They bound the time without reading a clock."""

    verdict: int
    """For the cells that seem unfair."""
    polish: int
    """For the spare time of the others."""


THOROUGH = Effort(3_000_000, 400_000)
QUICK = Effort(600_000, 0)


@dataclass
class _Outcome:
    """For each start."""

    needed: Ints
    doubtful: Mask
    routes: list[bytes]
    fair: int | None


def solve(
    walls: Mask, cells: Mask, threat: Threat, runner: Runner, effort: Effort = THOROUGH
) -> Dodge:
    """Judges those of `cells` from which the attack can be triggered."""
    ground, reaction = Ground(walls, runner.step), ticks(runner.reaction)
    starts = _starts(ground, cells, threat)
    outcome = _judge(ground, starts, threat, reaction, effort)
    fair, tried = outcome.fair, threat.attack.warning
    for _ in range(_RETRIES):
        # A longer warning may still be pending when the next attack begins.
        if fair is None or fair <= tried or _span(threat, fair) == _span(threat, tried):
            break
        longer = replace(threat, attack=replace(threat.attack, warning=fair))
        tried, fair = fair, _judge(ground, starts, longer, reaction, QUICK).fair

    x, y, heading = starts
    cell_x, cell_y = x >> CELL_SHIFT, y >> CELL_SHIFT
    place = cell_y * walls.shape[1] + cell_x
    order = np.lexsort((-outcome.needed, place))
    worst = order[np.diff(place[order], prepend=-1) != 0]
    needed = np.full(walls.shape, UNTRIGGERED)
    needed.flat[place[worst]] = outcome.needed[worst]
    doubtful = needed > threat.attack.warning
    doubtful.flat[place[(outcome.needed > threat.attack.warning) & ~outcome.doubtful]] = False
    worst = worst[outcome.needed[worst] < NEVER]
    rows = np.column_stack([worst, cell_x[worst], cell_y[worst], heading[worst]]).tolist()
    ways = {(column, row): (held, outcome.routes[n]) for n, column, row, held in rows}
    return Dodge(threat.attack.warning, fair, reaction, needed, doubtful, ground, ways)


def _span(threat: Threat, warning: int) -> list[int]:
    return [len(sequel) for sequel in threat.sequels(warning)]


def _starts(ground: Ground, cells: Mask, threat: Threat) -> tuple[Ints, Ints, Ints]:
    """A standing player in each cell; against a predicted attack, also one running each way."""
    y, x = (centres(each) for each in np.nonzero(cells))
    used = in_band(threat.attack, threat.boss, x, y)
    headings = 9 if threat.attack.aim is Aim.PREDICTED else 1
    x, y = np.repeat(x[used], headings), np.repeat(y[used], headings)
    heading = np.arange(x.size) % headings
    from_x, from_y = ground.walk(x, y, np.where(heading > 0, (heading + 3) % 8 + 1, 0))
    has_run_up = (
        np.abs(x - from_x - ground.dx[heading]) + np.abs(y - from_y - ground.dy[heading]) < 3
    )
    return x[has_run_up], y[has_run_up], heading[has_run_up]


def _judge(
    ground: Ground, starts: tuple[Ints, Ints, Ints], threat: Threat, reaction: int, effort: Effort
) -> _Outcome:
    attack, (x, y, heading) = threat.attack, starts
    volleys = range(1 if is_aimed(attack) else attack.repeat)
    step = ground.dx[heading], ground.dy[heading]
    marks = [mark for n in volleys for mark in aim(attack, n, threat.boss, x, y, *step)]
    # Whether the first strike would hit, for each tick before the player can react.
    everyone, early = np.arange(x.size), np.zeros((reaction + 1, x.size), bool)
    for tick in range(reaction + 1):
        if tick and heading.any():
            x, y = ground.walk(x, y, heading)
        elif tick:
            early[tick] = early[0]
            continue
        for mark in marks:
            early[tick] |= mark.covers(ground, everyone, x, y)

    escapes = Escapes(ground, marks, x, y)
    sequels = threat.sequels(attack.warning)
    is_single = len(sequels[0]) == 1 and tail_of(attack) == 0
    allowed = attack.warning - reaction
    share = effort.verdict if is_single else effort.verdict // 4
    escapes.refine(allowed, share // 2, _COARSE)
    escapes.refine(allowed, share // 4, _FINE)
    if is_single:
        escapes.refine(0, effort.polish, _FINE)
    last_early = (early * np.arange(1, reaction + 2)[:, None]).max(axis=0)
    needed = np.where(escapes.ticks > 0, escapes.ticks + reaction, last_early)
    needed[needed > LONGEST] = NEVER
    most = int(needed.max(initial=0))
    if attack.warning <= reaction:
        needed = np.where(early[attack.warning], needed, np.minimum(needed, attack.warning))
    if is_single or not x.size:
        is_sure = escapes.searched | (escapes.least > allowed) | (escapes.ticks == escapes.least)
        return _Outcome(needed, ~is_sure, escapes.routes, most if most < NEVER else None)

    legs = [escapes.routes]
    first_wave = marks[: 1 if attack.stagger else len(marks) // len(volleys)]
    if len(first_wave) < len(marks):
        escapes = Escapes(ground, first_wave, x, y)
        escapes.refine(allowed, share, _COARSE)
        legs.append(escapes.routes)
        # With no spot clear of every mark, the first ones tell how long a warning may need to be.
        needed = np.where(needed < NEVER, needed, escapes.ticks + reaction)
    outcome = _Outcome(np.full(x.size, -1), np.zeros(x.size, bool), list(escapes.routes), None)
    longest = min(LONGEST, max(attack.warning, int(needed[needed < NEVER].max(initial=0))))
    longest = min(LONGEST, longest + _SPARE_TICKS)
    everywhere = np.ones(longest + 1, bool)
    for sequel in sequels:
        gauntlet = Gauntlet(ground, sequel, threat.boss, starts, reaction, longest)
        gauntlet.run(legs, *(4 * each // len(sequels) for each in (effort.verdict, effort.polish)))
        everywhere &= gauntlet.survives.all(axis=1)
        _keep_worst(outcome, gauntlet, attack.warning)
    if not everywhere[attack.warning]:
        everywhere[: attack.warning] &= len(sequels[0]) > 1
    outcome.fair = int(everywhere.argmax()) if everywhere.any() else None
    return outcome


def _keep_worst(outcome: _Outcome, gauntlet: Gauntlet, warning: int) -> None:
    survives = gauntlet.survives.copy()
    survives[:warning] &= survives[warning]
    needed = np.where(survives.any(axis=0), survives.argmax(axis=0), NEVER)
    for start in np.flatnonzero(needed > outcome.needed).tolist():
        outcome.routes[start] = gauntlet.routes.get(start, outcome.routes[start])
    outcome.doubtful = np.where(needed > outcome.needed, ~gauntlet.searched, outcome.doubtful)
    outcome.needed = np.maximum(outcome.needed, needed)
