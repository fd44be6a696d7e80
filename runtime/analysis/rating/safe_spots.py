"""Cells from which a group can be killed with no risk.

Geometry only suggests cells. Each is then played: a ship stands there, first holding its fire so
that anything that can come for it does, then shooting, with no shield and no dash. The cell is
safe if the group dies and nothing ever reaches the ship. Merely outgunning a group is no exploit.
"""

from dataclasses import dataclass, replace
from itertools import islice
from math import dist

from runtime.checks.survey import Reach
from runtime.engine import controls
from runtime.engine.bots import Skill, make_bot
from runtime.engine.events import EventKind
from runtime.engine.numbers.units import ticks
from runtime.engine.replay import Practice, Replay
from runtime.levels.fields import Cell
from runtime.levels.monster import MonsterType, PoolAim
from runtime.levels.room import Placement, Room
from runtime.levels.ruleset import Ruleset
from runtime.levels.vocabulary import Movement
from runtime.modes.dungeon.attempt import Attempt
from runtime.modes.dungeon.session import DungeonSession, Stage
from runtime.modes.dungeon.staging import stage_room

MOST_TRIED = 64
"""Cells played for each group, so a wide safe area is found only in part."""

_FIRST_TRIED = 16
_SEEDS = (1, 2)
_HOLD_FIRE = ticks(15)
_PATIENCE = ticks(20)
_MONSTERS_WEIGHED = 24
_CONTACT = (EventKind.HIT, EventKind.ABSORBED, EventKind.MISS, EventKind.REFLECTED)
_NOT_ALLOWED = controls.DIRECTION_MASK | controls.SHIELD | controls.DASH


@dataclass(frozen=True)
class SafeSpot:
    group: int
    cell: Cell
    evidence: Replay
    """A bot's practice run from that cell, up to the group's death."""


def find_safe_spots(
    room: Room, ruleset: Ruleset, round: int, group: int
) -> tuple[list[SafeSpot], int]:
    """The confirmed spots of a group that has monsters, and the ticks that it took to play them."""
    stage = stage_room(room, ruleset, round, practice=Practice(first_group=group))
    spots, played = [], 0
    queue = _candidates(room, room.groups[group].monsters, ruleset.ship.stats.range)
    for cell in islice(queue, MOST_TRIED):
        is_safe = True
        for seed in _SEEDS:
            is_safe, inputs = _camp(replace(stage, start=cell), seed)
            played += len(inputs)
            if not is_safe:
                break
        if is_safe:
            practice = Practice(first_group=group, start=cell)
            attempt = Attempt(room, ruleset, seed=_SEEDS[-1], round=round, practice=practice)
            for each in inputs:
                attempt.step([each])
            played += len(inputs)
            spots.append(SafeSpot(group, cell, attempt.replay(Skill.EXPERT)))
            x, y = cell
            beside = ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
            queue += [each for each in beside if each not in queue and not room.is_wall(each)]
    return sorted(spots, key=lambda spot: spot.cell), played


def _camp(stage: Stage, seed: int) -> tuple[bool, list[int]]:
    """Whether the first wave died without touching the ship, and the inputs that were played."""
    session, gunner = DungeonSession(stage, seed), make_bot(Skill.EXPERT, seed)
    world, ship = session.world, session.world.players[0].id
    inputs: list[int] = []
    give_up_at = _HOLD_FIRE + _PATIENCE
    placed = range(0)
    while session.wave == 0 and session.outcome is None and world.tick < give_up_at:
        wish = gunner.act(session) & ~_NOT_ALLOWED
        inputs.append(wish if world.tick >= _HOLD_FIRE else controls.IDLE)
        session.step(inputs[-1:])
        if world.monsters and not placed:
            placed = range(world.monsters[0].id, world.monsters[-1].id + 1)
        for event in world.events:
            if event.unit == ship and event.kind in _CONTACT:
                return False, inputs
            if event.kind is EventKind.HIT and event.unit in placed:
                give_up_at = world.tick + _PATIENCE
    return session.wave > 0, inputs


def _candidates(room: Room, group: tuple[Placement, ...], ship_range: float) -> list[Cell]:
    """Reachable cells with a shot at every monster that stays put, the least threatened first."""
    reach = Reach(room)
    monsters = [(room.monsters[each.type], each.at) for each in group[:_MONSTERS_WEIGHED]]
    fixed = [(kind, at) for kind, at in monsters if _stays_put(kind)]
    span = int(min(ship_range, 20)) + 1
    centres = [at for _, at in fixed[:1] or monsters]
    square = [(dx, dy) for dy in range(-span, span + 1) for dx in range(-span, span + 1)]
    cells = sorted({(x + dx, y + dy) for x, y in centres for dx, dy in square})
    cells = [
        cell
        for cell in cells
        if all(dist(cell, at) <= span for _, at in fixed)
        and reach.is_reachable(cell)
        and all(reach.sees(cell, at) for _, at in fixed)
    ]

    def promise(cell: Cell) -> tuple[bool, int, float]:
        threats = sum(dist(cell, track) <= _threat(kind) for kind, track in _tracks(cell, monsters))
        farthest = max(dist(cell, track) for _, track in _tracks(cell, monsters))
        return threats > 0, farthest > ship_range, farthest

    ranked = sorted(cells, key=promise)
    # The best few, and a spread of the rest, since walls shelter in ways that distance misses.
    best, rest = ranked[: _FIRST_TRIED // 2], ranked[_FIRST_TRIED // 2 :]
    likely = [cell for cell in rest if promise(cell)[:2] == promise(ranked[0])[:2]] or rest
    return best + likely[:: max(1, len(likely) // (_FIRST_TRIED // 2))][: _FIRST_TRIED // 2]


def _stays_put(kind: MonsterType) -> bool:
    return kind.movement is Movement.STILL or kind.stats.propulsion == 0


def _threat(kind: MonsterType) -> float:
    """How far it can hurt, in cells."""
    aimed = kind.weapons or (kind.poison and kind.poison.aim is PoolAim.TARGET)
    return max(kind.stats.range if aimed else 0, kind.poison.radius if kind.poison else 0)


def _tracks(cell: Cell, monsters: list[tuple[MonsterType, Cell]]) -> list[tuple[MonsterType, Cell]]:
    """Each monster where it comes nearest to a cell, taking a patrol along its line."""
    nearest = []
    for kind, (x, y) in monsters:
        patrol = None if _stays_put(kind) else kind.movement
        along_x, along_y = patrol is Movement.HORIZONTAL, patrol is Movement.VERTICAL
        nearest.append((kind, (cell[0] if along_x else x, cell[1] if along_y else y)))
    return nearest
