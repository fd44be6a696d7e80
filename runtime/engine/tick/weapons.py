"""Firing, and the flight of projectiles. Ships and monsters use the same weapons."""

from typing import Final

from runtime.engine.entities import HazardKind, Monster, Player, Shot, Unit
from runtime.engine.events import EventKind
from runtime.engine.numbers.angles import ANGLE_MASK, HALF_TURN, approach, x_part, y_part
from runtime.engine.numbers.native import i64
from runtime.engine.numbers.units import CELL
from runtime.engine.tick.damage import land_shot, reflect
from runtime.engine.tick.hazards import telegraph
from runtime.engine.world import MOST_SHOTS, World
from runtime.levels.vocabulary import Delivery

# A projectile outlives its shooter's range a little, so that one fired at the limit can arrive.
_CARRY: Final = CELL
_LARGEST_BODY: Final = CELL
_ALL: Final = -1


def fire(world: World, shooter: Unit, slot: int, damage: int, target: Unit | None) -> None:
    """Fires along `shooter.facing`. Without a target, it takes the first monster in line."""
    weapon = shooter.spec.weapons[slot]
    world.emit_at(EventKind.SHOT, shooter, weapon.name)
    if weapon.delivery is Delivery.PROJECTILE:
        # One always flies true, or a volley of an even count would pass a still target by.
        first = shooter.facing - weapon.arc * ((weapon.count - 1) // 2)
        for n in range(weapon.count):
            _launch(world, shooter, slot, damage, (first + n * weapon.arc) & ANGLE_MASK)
        return

    x, y, angle = shooter.x, shooter.y, shooter.facing
    if target is None:
        reach = world.terrain.open_length(x, y, angle, shooter.spec.range)
        target = _first_monster(world, world.monsters, x, y, angle, reach, 0)
        reach = max(reach - CELL // 16, 0)
        x, y = x + x_part(angle, reach), y + y_part(angle, reach)
    if target is not None:
        x, y = target.x, target.y
    if weapon.delivery is Delivery.BLAST:
        telegraph(world, HazardKind.BLAST, shooter, x, y, weapon.radius, weapon.warning, damage)
    else:
        _beam(world, shooter, weapon.name, x, y, damage, target)


def advance_shots(world: World) -> None:
    any_spent = False
    for shot in world.shots:
        step = min(shot.weapon.speed, shot.remaining)
        target = _struck_monster(world, shot, step) if shot.friendly else _struck(world, shot, step)
        if target is not None:
            _arrive(world, shot, target)
        else:
            shot.x += x_part(shot.angle, step)
            shot.y += y_part(shot.angle, step)
            shot.remaining -= step
            if shot.remaining == 0:
                world.emit(EventKind.SPARK, shot.x, shot.y, 0, 0, shot.source, shot.weapon.name)
        any_spent = any_spent or shot.remaining == 0
    if any_spent:
        world.shots = [shot for shot in world.shots if shot.remaining > 0]


def _beam(
    world: World, shooter: Unit, name: str, x: i64, y: i64, damage: int, target: Unit | None
) -> None:
    beam = world.emit_at(EventKind.BEAM, shooter, name)
    beam.to_x, beam.to_y = x, y
    if target is None:
        return
    if world.tick <= target.reflect_until:
        land_shot(world, shooter, reflect(world, target, damage), shooter.spec, target.spec.index)
    else:
        land_shot(world, target, damage, shooter.spec, shooter.spec.index)


def _launch(world: World, shooter: Unit, slot: int, damage: int, angle: i64) -> None:
    friendly = isinstance(shooter, Player)
    if friendly or len(world.shots) < MOST_SHOTS:
        shot = Shot(world.new_id(), shooter.spec, slot, shooter.x, shooter.y, angle)
        shot.damage = damage
        shot.friendly = friendly
        _set_course(world, shot)
        world.shots.append(shot)


def _set_course(world: World, shot: Shot) -> None:
    # Walls never move, so one ray at the start stands for a test in every tick.
    shot.remaining = world.terrain.open_length(
        shot.x, shot.y, shot.angle, shot.maker.range + _CARRY
    )


def _arrive(world: World, shot: Shot, target: Unit) -> None:
    if world.tick > target.reflect_until or shot.reflected:
        land_shot(world, target, shot.damage, shot.maker, shot.source)
        shot.remaining = 0
        return
    shot.damage = reflect(world, target, shot.damage)
    shot.angle = (shot.angle + HALF_TURN) & ANGLE_MASK
    shot.source = target.spec.index
    shot.friendly = not shot.friendly
    shot.reflected = True
    _set_course(world, shot)


def _struck(world: World, shot: Shot, step: i64) -> Unit | None:
    for player in world.players:
        if _contact(world, player, shot.x, shot.y, shot.angle, step, shot.weapon.radius) >= 0:
            return player
    return None


def _struck_monster(world: World, shot: Shot, step: i64) -> Unit | None:
    radius = shot.weapon.radius
    middle_x = shot.x + x_part(shot.angle, step >> 1)
    middle_y = shot.y + y_part(shot.angle, step >> 1)
    near = world.crowd.near(middle_x, middle_y, (step >> 1) + radius + _LARGEST_BODY, _ALL)
    return _first_monster(world, near, shot.x, shot.y, shot.angle, step, radius)


def _first_monster(
    world: World, monsters: list[Monster], x: i64, y: i64, angle: i64, reach: i64, radius: i64
) -> Monster | None:
    first: Monster | None = None
    nearest = 0
    for monster in monsters:
        along = _contact(world, monster, x, y, angle, reach, radius)
        if along >= 0 and (
            first is None or along < nearest or (along == nearest and monster.id < first.id)
        ):
            first, nearest = monster, along
    return first


def _contact(world: World, unit: Unit, x: i64, y: i64, angle: i64, reach: i64, radius: i64) -> int:
    """How far along a line of fire it touches a living unit; -1 if it does not."""
    if unit.life == 0 or unit.spec.indestructible:
        return -1
    along = approach(unit.x - x, unit.y - y, angle, reach, unit.spec.radius + radius)
    if along < 0:
        return -1
    # A large body may overlap a wall's corner, but cannot be hit through it.
    touch_x, touch_y = x + x_part(angle, along >> 1), y + y_part(angle, along >> 1)
    return along if world.terrain.sees(touch_x, touch_y, unit.x, unit.y) else -1
