"""Areas that warn before they hurt: blasts, global attacks, poison pools and bosses' attacks.

They are dodged by moving, never by a roll. Against them a unit is a point, and the edge hits.
"""

from runtime.engine.entities import Hazard, HazardKind, Player, Unit
from runtime.engine.events import EventKind
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CERTAIN
from runtime.engine.space.shapes import contains
from runtime.engine.space.terrain import Terrain
from runtime.engine.tick.damage import hurt
from runtime.engine.world import MOST_HAZARDS, World


def telegraph(
    world: World,
    kind: HazardKind,
    owner: Unit,
    x: i64,
    y: i64,
    radius: i64,
    warning: int,
    damage: int,
    duration: int = 0,
) -> None:
    if has_room(world, owner):
        hazard = Hazard(world.new_id(), kind, x, y)
        hazard.radius = radius
        lay(world, hazard, owner, warning, damage, duration)


def has_room(world: World, owner: Unit) -> bool:
    return len(world.hazards) < MOST_HAZARDS or isinstance(owner, Player)


def lay(
    world: World, hazard: Hazard, owner: Unit, warning: int, damage: int, duration: int = 0
) -> None:
    """Starts the warning of a hazard whose place and shape are set."""
    hazard.start = world.tick
    hazard.strike = world.tick + warning
    hazard.end = hazard.strike + max(duration - 1, 0)
    hazard.damage = damage
    hazard.owner = owner.id
    hazard.source = owner.spec.index
    hazard.friendly = isinstance(owner, Player)
    world.hazards.append(hazard)
    _announce(world, EventKind.TELEGRAPH, hazard)


def covers(terrain: Terrain, hazard: Hazard, x: i64, y: i64) -> bool:
    """Whether a hazard would hurt whoever stands at a point."""
    if hazard.kind is not HazardKind.GLOBAL:
        dx, dy = x - hazard.x, y - hazard.y
        if not contains(hazard.shape, hazard.radius, hazard.girth, hazard.angle, dx, dy):
            return False
    return not hazard.cover or terrain.sees(hazard.x, hazard.y, x, y)


def advance_hazards(world: World) -> None:
    tick = world.tick
    any_over = False
    for hazard in world.hazards:
        if tick == hazard.strike:
            _announce(world, EventKind.STRIKE, hazard)
        if tick >= hazard.strike and (tick - hazard.strike) % world.rules.pool_pulse == 0:
            _strike(world, hazard)
        any_over = any_over or tick >= hazard.end
    if any_over:
        world.hazards = [hazard for hazard in world.hazards if tick < hazard.end]


def _strike(world: World, hazard: Hazard) -> None:
    if hazard.friendly:
        for monster in world.monsters:
            _catch(world, hazard, monster)
    else:
        for player in world.players:
            _catch(world, hazard, player)


def _catch(world: World, hazard: Hazard, unit: Unit) -> None:
    if unit.life > 0 and covers(world.terrain, hazard, unit.x, unit.y):
        is_immune = hazard.element in unit.spec.immunities
        damage = hazard.damage * hazard.pierce // CERTAIN if is_immune else hazard.damage
        hurt(world, unit, damage, hazard.source)


def _announce(world: World, kind: EventKind, hazard: Hazard) -> None:
    name = hazard.kind.name.lower()
    world.emit(kind, hazard.x, hazard.y, hazard.id, hazard.radius, hazard.source, name)
