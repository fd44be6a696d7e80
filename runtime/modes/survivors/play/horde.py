"""How the four enemies of a wave behave. The game leaves that open, so all of it is ours.

Each hurts by its touch, and has one attack that is marked on the ground first:
a slime crouches, then pounces along a short line; a volatile stops and blows itself up; an
artillery lobs a shell over any wall; a sentinel holds still to fire a beam that walls stop.
"""

from typing import Final

from runtime.engine.entities import LANE_UNKNOWN, Hazard, HazardKind, Monster, Player
from runtime.engine.numbers.angles import ANGLE_MASK, angle_of, root, x_part, y_part
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CELL
from runtime.engine.space.motion import slide, walk
from runtime.engine.tick.contact import touch
from runtime.engine.tick.damage import kill
from runtime.engine.tick.hazards import has_room, lay
from runtime.engine.tick.monsters import advance_monster, bury_monsters
from runtime.engine.tick.roaming import way_round
from runtime.engine.world import NO_SOURCE, World
from runtime.levels.vocabulary import ShapeType
from runtime.modes.survivors.play.bestiary import (
    ARTILLERY,
    FASTEST,
    GHOST,
    SENTINEL,
    SLIME,
    VOLATILE,
    Breed,
)
from runtime.modes.survivors.play.run import Run
from runtime.modes.survivors.play.waves import spot_on_ring

# Enemies take turns to look around, each every fourth tick.
_LOOK_MASK: Final = 3
_ELBOW_ROOM: Final = CELL
# It starts to slow down this far behind another, and stops at the tightest.
_HEADWAY: Final = CELL * 3 // 2
_TIGHTEST: Final = CELL * 8 // 10
_NEIGHBOURS_FELT: Final = 16
_PUSH_SOFTNESS: Final = 8
_STRONGEST_PUSH: Final = CELL // 10
_ARMS_LENGTH: Final = CELL * 8 // 10
_POUNCE_TICKS: Final = 5


def advance_horde(run: Run) -> None:
    world, player, breeds = run.world, run.player, run.bestiary.breeds
    lost: i64 = run.tables.waves.farthest * 5 // 4 + CELL
    monsters = world.monsters
    # By index: a minion born in this tick acts from the next.
    for index in range(len(monsters)):
        monster = monsters[index]
        if monster.life == 0:
            continue
        breed = breeds[monster.spec.index]
        if breed.kind > GHOST:
            advance_monster(world, monster)
            continue
        dx, dy = player.x - monster.x, player.y - monster.y
        distance2 = dx * dx + dy * dy
        if distance2 > lost * lost and not monster.turn_at:
            monster.x, monster.y = spot_on_ring(run)
            continue
        if (world.tick + monster.id) & _LOOK_MASK == 0 and not monster.turn_at:
            _look(world, monster, breed, player, distance2)
        if monster.turn_at:
            _carry_on(world, monster, breed)
        else:
            _close_in(world, monster, breed, player, distance2)
        if monster.life > 0:
            touch(world, monster, player, distance2)


def bury(run: Run) -> None:
    """Removes the dead. An attack dies with its maker, unless it is a shell already in the air."""
    world, breeds = run.world, run.bestiary.breeds
    world.has_dead = False
    cut_short = {
        monster.id: True
        for monster in world.monsters
        if monster.life == 0 and breeds[monster.spec.index].kind != ARTILLERY
    }
    world.hazards = [h for h in world.hazards if h.owner not in cut_short or h.strike <= world.tick]
    bury_monsters(world)
    run.ghosts = [ghost for ghost in run.ghosts if ghost.life > 0]


def _look(world: World, monster: Monster, breed: Breed, player: Player, distance2: i64) -> None:
    reach = monster.spec.range
    monster.lane = LANE_UNKNOWN
    monster.sees_target = distance2 <= reach * reach and (
        breed.kind == ARTILLERY or world.terrain.sees(monster.x, monster.y, player.x, player.y)
    )
    _make_room(world, monster)
    is_ready = world.tick >= monster.global_ready and breed.blast > 0
    if monster.sees_target and is_ready and has_room(world, monster):
        _attack(world, monster, breed, player)


def _make_room(world: World, monster: Monster) -> None:
    """Sets its push: away from its neighbours, and its brake, behind one that is in its way.

    Without the brake, those behind would press a horde into one point.
    """
    push_x: i64 = 0
    push_y: i64 = 0
    gap: i64 = _HEADWAY
    for other in world.crowd.near(monster.x, monster.y, _HEADWAY, _NEIGHBOURS_FELT):
        dx, dy = monster.x - other.x, monster.y - other.y
        apart = root(dx * dx + dy * dy)
        if other is monster:
            continue
        if apart < _ELBOW_ROOM:
            # Two on the very same spot part by id.
            away = angle_of(dx, dy) if apart else (monster.id * 397) & ANGLE_MASK
            push_x += x_part(away, (_ELBOW_ROOM - apart) // _PUSH_SOFTNESS)
            push_y += y_part(away, (_ELBOW_ROOM - apart) // _PUSH_SOFTNESS)
        if apart < gap and x_part(monster.facing, dx) + y_part(monster.facing, dy) < -apart // 2:
            gap = apart
    monster.push_x = _clamped(push_x, _STRONGEST_PUSH)
    monster.push_y = _clamped(push_y, _STRONGEST_PUSH)
    slack = max(gap - _TIGHTEST, 0)
    monster.brake = monster.spec.speed - monster.spec.speed * slack // (_HEADWAY - _TIGHTEST)


def _close_in(world: World, monster: Monster, breed: Breed, player: Player, distance2: i64) -> None:
    stop: i64 = _ARMS_LENGTH
    if breed.kind >= ARTILLERY and monster.sees_target:
        stop = max(stop, monster.spec.range * 17 // 20)
    dx, dy = monster.push_x, monster.push_y
    if distance2 > stop * stop:
        monster.facing = way_round(world, monster, player)
        step = monster.spec.speed - monster.brake
        dx += x_part(monster.facing, step)
        dy += y_part(monster.facing, step)
    if dx or dy:
        slide(world.terrain, monster, _clamped(dx, FASTEST), _clamped(dy, FASTEST))


def _attack(world: World, monster: Monster, breed: Breed, player: Player) -> None:
    """While it stands committed to an attack, `turn_at` is when that strikes."""
    kind = breed.kind
    monster.global_ready = world.tick + breed.every
    monster.facing = angle_of(player.x - monster.x, player.y - monster.y)
    is_round = kind in (VOLATILE, ARTILLERY)
    hazard_kind = HazardKind.BLAST if is_round else HazardKind.ATTACK
    mark = Hazard(world.new_id(), hazard_kind, monster.x, monster.y)
    if is_round:
        mark.radius = breed.blast
    else:
        mark.shape, mark.angle, mark.girth = ShapeType.LINE, monster.facing, breed.blast
        reach = monster.spec.range * 3 // 2 if kind == SENTINEL else monster.spec.range
        mark.radius = world.terrain.open_length(monster.x, monster.y, mark.angle, reach)
    if kind == ARTILLERY:
        # Every other shell leads its target, so neither standing nor running straight is safe.
        lead: i64 = breed.warning * world.rng.below(2)
        mark.x, mark.y, mark.cover = player.x + player.vx * lead, player.y + player.vy * lead, False
    else:
        monster.turn_at = world.tick + breed.warning
    if kind == VOLATILE:
        monster.bursts_at = monster.turn_at
    lay(world, mark, monster, breed.warning, breed.damage)


def _carry_on(world: World, monster: Monster, breed: Breed) -> None:
    since = world.tick - monster.turn_at
    if since < 0:
        return
    if breed.kind == VOLATILE:
        kill(world, monster, NO_SOURCE)
    elif breed.kind == SLIME and since < _POUNCE_TICKS:
        # The mark has dealt the pounce's damage.
        monster.contact_ready = max(monster.contact_ready, world.tick + _POUNCE_TICKS)
        stride = min(monster.spec.range // _POUNCE_TICKS, FASTEST)
        walk(world.terrain, monster, monster.facing, stride)
    else:
        monster.turn_at = 0


def _clamped(number: i64, most: i64) -> i64:
    return max(-most, min(number, most))
