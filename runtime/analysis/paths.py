"""Where things go in a room: the beats of patrols, and the way from the spawn to the exit."""

from dataclasses import dataclass
from itertools import pairwise
from math import dist

from runtime.checks.survey import Reach
from runtime.engine.entities import Player
from runtime.engine.numbers.angles import x_part, y_part
from runtime.engine.numbers.rng import stream
from runtime.engine.numbers.units import CELL, CELL_SHIFT, centre_of
from runtime.engine.space.navigation import NO_WAY, Navigator
from runtime.engine.tick.monsters import add_monster
from runtime.engine.tick.steering import steer
from runtime.engine.world import World
from runtime.levels.fields import Cell
from runtime.levels.monster import MonsterType, Stats
from runtime.levels.room import Placement, Room
from runtime.levels.ruleset import Ruleset
from runtime.levels.vocabulary import Movement
from runtime.modes.dungeon.armoury import engine_rules, monster_spec, ship_spec
from runtime.modes.dungeon.staging import terrain_of

PATROLS = (Movement.STRAIGHT, Movement.HORIZONTAL, Movement.VERTICAL)

_MOST_TICKS = 20_000


@dataclass(frozen=True)
class Path:
    corners: tuple[Cell, ...]
    repeats_from: int = 0
    """For a patrol, the corner to which its last leg brings it back."""

    @property
    def length(self) -> float:
        return sum(dist(a, b) for a, b in pairwise(self.corners))

    def beat(self) -> list[Cell]:
        """The cells of a patrol's endless loop, one for each step."""
        cells = []
        for (x0, y0), (x1, y1) in pairwise(self.corners[self.repeats_from :]):
            steps = max(abs(x1 - x0), abs(y1 - y0))
            cells += [
                (x0 + (x1 - x0) * n // steps, y0 + (y1 - y0) * n // steps) for n in range(steps)
            ]
        return cells or [self.corners[-1]]


def is_patrol(monster: MonsterType) -> bool:
    return monster.movement in PATROLS and monster.stats.propulsion > 0


class PatrolTracer:
    """Lets the engine steer a monster until it turns where it has turned before."""

    def __init__(self, room: Room, ruleset: Ruleset) -> None:
        self._room = room
        # A patrol takes the same path at any speed, so the fastest is traced.
        stats = Stats(propulsion=ruleset.combat.top_speed)
        self._specs = {
            each: monster_spec("", MonsterType(movement=each, stats=stats), {"": 0}, ruleset, 1)
            for each in PATROLS
        }
        navigator = Navigator(terrain_of(room))
        self._world = World(navigator, engine_rules(ruleset), [], stream(0, "world"))
        self._ship = Player(0, ship_spec(0, ruleset.ship, ruleset), 0, 0)

    def trace(self, placement: Placement) -> Path:
        """Anything but a patrol stays on its cell."""
        kind, corners = self._room.monsters[placement.type], [placement.at]
        if not is_patrol(kind) or self._room.is_wall(placement.at):
            return Path(tuple(corners))
        world, ship = self._world, self._ship
        monster = add_monster(world, self._specs[kind.movement], *map(centre_of, placement.at))
        turns: dict[tuple[Cell, int], int] = {}
        for _ in range(_MOST_TICKS):
            heading = monster.heading
            steer(world, monster, ship, 0)
            if monster.heading != heading:
                cell = monster.x >> CELL_SHIFT, monster.y >> CELL_SHIFT
                if cell != corners[-1]:
                    corners.append(cell)
                if (cell, heading) in turns:
                    return Path(tuple(corners), turns[cell, heading])
                turns[cell, heading] = len(corners) - 1
        return Path(tuple(corners))


def patrol_paths(room: Room, group: int, ruleset: Ruleset) -> list[Path]:
    tracer = PatrolTracer(room, ruleset)
    patrols = (m for m in room.groups[group].monsters if is_patrol(room.monsters[m.type]))
    return [tracer.trace(placement) for placement in patrols]


def route_to_exit(room: Room) -> Path | None:
    """The engine's way from the spawn to the nearest exit, if there is one."""
    reach = Reach(room)
    exits = [cell for cell in room.exits if reach.steps_to(cell) >= 0]
    if reach.spawn is None or not exits:
        return None
    # Walked backwards, as the search from the spawn is already done.
    field = reach.navigator.field_to(*reach.spawn)
    x, y = min(exits, key=reach.steps_to)
    corners, last = [], NO_WAY
    while (heading := field.heading_from(centre_of(x), centre_of(y))) != NO_WAY:
        if heading != last:
            corners.append((x, y))
        last = heading
        x, y = x + round(x_part(heading, CELL) / CELL), y + round(y_part(heading, CELL) / CELL)
    return Path((reach.spawn, *reversed(corners)))
